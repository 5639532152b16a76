"""Calls that need no solver to be made first."""

import inspect
import os
from collections.abc import Callable
from typing import Any, TypeVar

from . import _engine
from ._arguments import Arguments, encoded
from ._board import AnyBoard, Puzzle
from ._results import Score, Solution
from ._running import run
from ._solver import Solver

Result = TypeVar("Result")

_OF_THE_SOLVER = set(inspect.signature(Solver).parameters)


def _once(method: Callable[..., Result], first: object, options: dict[str, Any]) -> Result:
    own = {name: options.pop(name) for name in _OF_THE_SOLVER & options.keys()}
    return method(Solver(**own), first, **options)


def solve(board: AnyBoard, **options: Any) -> Solution:
    """Finds every word on a board. It takes the options of Solver, and of its `solve`."""
    return _once(Solver.solve, board, options)


def score(board: AnyBoard, **options: Any) -> Score:
    """A board's points and number of words. For many boards, keep a Solver."""
    return _once(Solver.score, board, options)


def generate(count: int | None = None, **options: Any) -> list[Puzzle]:
    """Makes boards to order. It takes the options of Solver, and of its `generate`."""
    return _once(Solver.generate, count, options)


def solve_contest(
    problem: str | os.PathLike[str], *, threads: int | None = None, timeout: float | None = None
) -> str:
    """Answers a text in the contest format, or a `pathlib.Path` that has one."""
    arguments = Arguments.of(threads=threads, timeout=timeout)
    is_file = isinstance(problem, os.PathLike)
    file = os.fsencode(problem) if is_file else arguments.file("input", encoded(problem))
    return run(lambda job: _engine.contest(job, file), arguments)
