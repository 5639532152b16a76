"""Which word follows which, from the language model of CMU Sphinx."""

import math
import struct

import numpy as np
from numpy.typing import NDArray

from . import sources

END = "</s>"


def chances_of_next() -> dict[tuple[str, str], float]:
    """How likely the second word is after the first. It is END where a sentence ends.

    The file is a trie of trigrams, last word first. It has their counts, three tables of 65,536
    logarithms, a record for each word, packed records for the pairs and the triples, and the words.
    """
    data = sources.SPEECH.data("usr/share/pocketsphinx/model/en-us/en-us.lm.bin")
    word_count, _, triple_count = struct.unpack_from("<3I", data, 20)
    logarithms = np.frombuffer(data, "<f4", 1 << 16, 36) * math.log(1.0001)
    at = 36 + 3 * 4 * (1 << 16)
    first_pairs = np.frombuffer(data, "<u4", 3 * (word_count + 1), at)[2::3]
    at += 12 * (word_count + 1)
    words = [word.decode() for word in data.rsplit(b"\0", word_count + 1)[1:-1]]

    word_bits, pair_count = word_count.bit_length(), int(first_pairs[-1])
    width = word_bits + 32 + triple_count.bit_length()
    packed = np.frombuffer(data, np.uint8, pair_count * width // 8 + 1, at)
    bits = np.unpackbits(packed, count=pair_count * width, bitorder="little").reshape(-1, width)

    def field(first: int, size: int) -> NDArray[np.int64]:
        return np.asarray(bits[:, first : first + size] @ (1 << np.arange(size)))

    seconds = np.repeat(np.arange(word_count), np.diff(first_pairs))
    chances = np.exp(logarithms[field(word_bits + 16, 16)])
    return {
        (words[first], words[second]): chance
        for first, second, chance in zip(
            field(0, word_bits).tolist(), seconds.tolist(), chances.tolist(), strict=True
        )
    }
