"""Boards."""

import html
import json
from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from . import _engine
from ._errors import Error
from ._given import BoardInput, Cell, FileInput, RulesInput, SizeInput
from ._rules import Rules, with_rules, wordless
from ._running import run_command
from ._stored import Stored

Kind = TypeVar("Kind", bound="Board")


class Board(Stored):
    """A rectangle of tiles that never changes. A solver also takes the text or the rows themselves.

    `size` shapes one run of tiles. `rules` and `plain_q` say how q and bonuses are read.
    """

    _native: _engine.Board
    _plain_q: bool

    def __init__(
        self,
        board: BoardInput,
        *,
        size: SizeInput | None = None,
        language: str = "en",
        rules: RulesInput = "classic",
        plain_q: bool = False,
    ) -> None:
        self._read({"board": board, "size": size}, language, rules, plain_q)

    @staticmethod
    def from_file(
        path: FileInput,
        *,
        size: SizeInput | None = None,
        language: str = "en",
        rules: RulesInput = "classic",
        plain_q: bool = False,
    ) -> "Board":
        """Reads a file that has one board, as text or as a picture."""
        board = Board.__new__(Board)
        board._read({"file": path, "size": size}, language, rules, plain_q)
        return board

    def _read(
        self, request: dict[str, Any], language: str, rules: RulesInput, plain_q: bool
    ) -> None:
        # Letter values say only that bonuses are read, so English ones do for any language.
        if isinstance(rules, str) and language != "en":
            rules = Rules.named(rules)
        engine = with_rules(wordless(language), rules=rules, plain_q=plain_q)
        self._plain_q = engine.has_plain_q()
        self._native = run_command(
            engine, "board", request, lambda _, boards: boards[0], unshown="worthless-letters"
        )

    @classmethod
    def _of(cls: type[Kind], native: _engine.Board, plain_q: bool) -> Kind:
        board = cls.__new__(cls)
        board._native, board._plain_q = native, plain_q
        return board

    def _state(self) -> dict[str, Any]:
        return {"board": str(self), "language": self.language, "plain_q": self._plain_q}

    @property
    def size(self) -> tuple[int, int]:
        """Rows and columns."""
        return self._native.size()

    @property
    def language(self) -> str:
        """The code of the language in which its letters were folded."""
        return self._native.language()

    @cached_property
    def tiles(self) -> tuple[tuple[str, ...], ...]:
        """By row and column: "a", "qu", "a|e", "?" for any letter, "." for a hole, "t:tl"."""
        return tuple(map(tuple, json.loads(self._native.tiles())))

    def svg(self, path: Iterable[Cell] = ()) -> str:
        """A picture of up to 30 by 30 tiles, with a word's path on it."""
        return self._native.svg(path)

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        text = str(self)
        if len(text) > 1000:
            return "<{} of {}x{}>".format(type(self).__name__, *self.size)
        language = f", language={self.language!r}" * (self.language != "en")
        return f"{type(self).__name__}({text!r}{language}{', plain_q=True' * self._plain_q})"

    def _repr_html_(self) -> str:
        try:
            return f'<div style="width:{min(2.5 * self.size[1], 40)}em">{self.svg()}</div>'
        except Error:
            return html.escape(repr(self))

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.tiles)


class Puzzle(Board):
    """A board that `generate` made. `planted` has the path of each word that was put on it.

    With `is_cover`, those words are the whole board, and one may be its `spangram`.
    """

    def __init__(
        self,
        board: BoardInput,
        *,
        planted: dict[str, tuple[Cell, ...]] | None = None,
        is_cover: bool = False,
        spangram: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(board, **options)
        self.planted = planted or {}
        self.is_cover = is_cover
        self.spangram = spangram

    def _state(self) -> dict[str, Any]:
        cover = {"is_cover": True, "spangram": self.spangram} if self.is_cover else {}
        return {**super()._state(), "planted": self.planted, **cover}
