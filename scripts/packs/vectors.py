"""Word vectors from spaCy's large English model, made small."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import sources

Vectors = NDArray[np.float64]

DIMENSIONS = 96
MASK = (1 << 64) - 1


def model_folder() -> Path:
    return sources.VECTORS.folder() / "en_core_web_lg" / f"en_core_web_lg-{sources.VECTORS.version}"


def key_of(word: str) -> int:
    """spaCy knows a word by its MurmurHash64A, with the seed 1."""
    factor = 0xC6A4A7935BD1E995
    data = word.encode()
    key = 1 ^ len(data) * factor & MASK
    for at in range(0, len(data), 8):
        block = int.from_bytes(data[at : at + 8], "little")
        if at + 8 <= len(data):
            block = block * factor & MASK
            block = (block ^ block >> 47) * factor & MASK
        key = (key ^ block) * factor & MASK
    key = (key ^ key >> 47) * factor & MASK
    return key ^ key >> 47


def numbers_in(packed: bytes) -> Iterator[int]:
    """Of a large MessagePack map that has only whole numbers."""
    at = 5
    while at < len(packed):
        size = 0 if packed[at] < 0x80 else 1 << packed[at] - 0xCC
        yield int.from_bytes(packed[at + 1 : at + 1 + size], "big") if size else packed[at]
        at += 1 + size


def unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def vectors_of(words: Iterable[str]) -> dict[str, Vectors]:
    """Those that it has, each of length 1."""
    folder = model_folder() / "vocab"
    assert json.loads((folder / "vectors.cfg").read_text("utf-8"))["mode"] == "default"
    numbers = numbers_in((folder / "key2row").read_bytes())
    rows = dict(zip(numbers, numbers, strict=True))
    table = np.load(folder / "vectors", mmap_mode="r")
    found = {word: rows.get(key_of(word)) for word in words}
    return {word: unit(table[row].astype(float)) for word, row in found.items() if row is not None}


def shrunk(vectors: Vectors, typical: Vectors) -> NDArray[np.uint8]:
    """Two bits for each of the main dimensions of the typical ones, four to a byte."""
    mean = typical.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(typical.T))
    main = (vectors - mean) @ axes[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** 0.25
    # A random turn gives every dimension the same spread, so that the same four levels suit all.
    turn, _ = np.linalg.qr(np.random.default_rng(1).normal(size=(DIMENSIONS, DIMENSIONS)))
    levels = np.clip(np.floor(unit(main) @ turn * DIMENSIONS**0.5) + 2, 0, 3).astype(np.uint8)
    return np.asarray(levels.reshape(len(vectors), -1, 4) @ np.array([1, 4, 16, 64], np.uint8))
