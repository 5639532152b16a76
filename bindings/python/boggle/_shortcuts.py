"""Calls that need no solver to be made first."""

import os
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from . import _engine
from ._board import Board, Puzzle
from ._given import BoardInput, FileInput, Unpack, lists_options, several
from ._requests import ContestFields, RuleFields, ScanFields
from ._results import Definition, Json, Scan, Score, Solution
from ._running import run_command
from ._solver import Solver

Result = TypeVar("Result")

_OF_THE_SOLVER = {"dictionary", "rules", *RuleFields.__annotations__}


def _once(method: Callable[..., Result], first: object, options: dict[str, Any]) -> Result:
    own = {name: options.pop(name) for name in _OF_THE_SOLVER & options.keys()}
    return method(Solver(**own), first, **options)


def solve(board: BoardInput, **options: Any) -> Solution:
    """Finds every word on a board. It takes the options of Solver, and of its `solve`."""
    return _once(Solver.solve, board, options)


def score(board: BoardInput, **options: Any) -> Score:
    """A board's points and number of words. For many boards, keep a Solver."""
    return _once(Solver.score, board, options)


def generate(count: int | None = None, **options: Any) -> list[Puzzle]:
    """Makes new boards. It takes the options of Solver, and of its `generate`."""
    return _once(Solver.generate, count, options)


def define(words: str | Iterable[str]) -> list[Definition]:
    """Short definitions of one English word, or of each of several. It needs no network."""
    asked = [words] if isinstance(words, str) else several(words, "words")
    return run_command(None, "define", {"words": asked}, Definition._of_each)


@lists_options
def scan(
    picture: FileInput | bytes | bytearray | memoryview, **options: Unpack[ScanFields]
) -> Scan | None:
    """Reads the board in a PNG or a JPEG, given as a path or as its bytes. There may be none."""
    file: object = picture
    if isinstance(picture, (bytes, bytearray, memoryview)):
        file = {"text": bytes(picture), "name": "<picture>"}

    def build(found: Json, boards: list[_engine.Board]) -> Scan | None:
        return Scan._of(found, [Board._of(board, plain_q=True) for board in boards])

    return run_command(None, "scan", dict(file=file, **options), build)


@lists_options
def solve_contest(problem: str | os.PathLike[str], **options: Unpack[ContestFields]) -> str:
    """Answers a text in the contest format, or a `pathlib.Path` that has one."""
    file = problem if isinstance(problem, os.PathLike) else {"text": problem, "name": "<input>"}
    return run_command(None, "contest", dict(file=file, **options), lambda text, _: str(text))
