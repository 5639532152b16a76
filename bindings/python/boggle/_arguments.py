"""Python's values, as the program's options: names with dashes, and values as text."""

import json
import operator
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from . import _engine

Path: TypeAlias = str | os.PathLike[str]
#: A file of words, or the words themselves.
Words: TypeAlias = Path | Iterable[str]
#: Row and column, from 0.
Cell: TypeAlias = tuple[int, int]
#: Rows by columns: (3, 4), "3x4", or 4 for a square.
Size: TypeAlias = tuple[int, int] | str | int

_TAKE_WORDS = ("exclude", "common", "avoid", "spread")


def encoded(text: object) -> bytes:
    """A lone surrogate gets through, so that the engine can say where it is."""
    if isinstance(text, bytes):
        return text
    if not isinstance(text, str):
        raise TypeError(f"expected a str, but found {type(text).__name__}")
    return text.encode(errors="surrogatepass")


def is_path(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike)


def several(values: Any, name: str) -> list[Any]:
    """A str is refused, since its letters would pass for the items."""
    if is_path(values) or not isinstance(values, Iterable):
        raise TypeError(f"{name}: expected a list or the like, but found {type(values).__name__}")
    return list(values)


def cell_of(cell: Any) -> Cell:
    """A cell that is far off any board is brought nearer, to fit the engine's numbers."""
    indices = [max(-1, min(operator.index(index), 10**9)) for index in several(cell, "a cell")]
    if len(indices) != 2:
        raise TypeError(f"expected (row, column), but found {cell!r}")
    return indices[0], indices[1]


def text_of_rows(rows: Any) -> bytes:
    if isinstance(rows, str | bytes):
        return encoded(rows)
    listed = [
        row if isinstance(row, str) else several(row, "a row") for row in several(rows, "a board")
    ]
    return json.dumps(listed).encode()


def _line_of(die: Any) -> str:
    """Brackets keep a face of several letters whole."""
    if isinstance(die, str):
        return die
    return " ".join(re.sub(r"^[^[].+", r"[\g<0>]", face) for face in die)


def _text_of(name: str, value: Any) -> bytes:
    if is_path(value):
        return encoded(value) if name in ("seed", "template") else os.fsencode(value)
    if name == "through":
        return b"%d,%d" % tuple(index + 1 for index in cell_of(value))
    if isinstance(value, Mapping):
        return encoded(",".join(f"{letter}={points}" for letter, points in value.items()))
    if isinstance(value, Iterable):
        return encoded(("x" if name == "size" else ",").join(map(str, value)))
    return encoded(str(value).lower() if str(value) in ("True", "False") else str(value))


@dataclass
class Arguments:
    options: list[tuple[bytes, bytes]] = field(default_factory=list)
    files: list[tuple[bytes, bytes]] = field(default_factory=list)
    words: list[bytes] | None = None

    @classmethod
    def of(cls, **options: Any) -> "Arguments":
        """An option that is None or False is left out."""
        arguments = cls()
        for name, value in options.items():
            if value is not None and value is not False:
                arguments.add(name.replace("_", "-"), value)
        return arguments

    def add(self, name: str, value: Any) -> None:
        if name == "include":
            words = [value] if isinstance(value, str) else several(value, name)
            self.options += [(b"include", encoded(word)) for word in words]
            return
        if name in _TAKE_WORDS and not is_path(value):
            words = several(value, name)
            if not words and name != "spread":
                return
            if words and all(isinstance(word, os.PathLike) for word in words):
                self.options += [(name.encode(), os.fsencode(path)) for path in words]
                return
            value = self.file(name, b"\n".join(map(encoded, words)))
        elif name == "dice" and not is_path(value):
            value = self.file(name, encoded("\n".join(map(_line_of, value))))
        self.options.append((name.encode(), _text_of(name, value)))

    def file(self, name: str, contents: bytes) -> bytes:
        """Returns the name that stands for these bytes."""
        self.files.append((f"<{name}>".encode(), contents))
        return self.files[-1][0]

    def job(self, quick: bool = False) -> _engine.Job:
        return _engine.Job(self.options, self.files, self.words, quick)
