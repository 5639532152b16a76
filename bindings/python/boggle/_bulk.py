"""Scores any number of boards, a part at a time, so that only their scores are kept."""

import re
import time
from array import array
from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any

from . import _engine
from ._arguments import Arguments
from ._board import AnyBoard, given
from ._errors import Error, Incomplete
from ._results import Scores
from ._running import run

_PART = 1 << 20


def scores_of(pairs: bytes) -> Scores:
    numbers = array("q", pairs)
    return Scores(numbers[0::2], numbers[1::2])


def _score_part(engine: _engine.Engine, boards: tuple[AnyBoard, ...], job: _engine.Job) -> Scores:
    return scores_of(engine.score_many(job, boards, given))


def _renumbered(text: str, before: int) -> str:
    return re.sub(r"^boards\[(\d+)", lambda found: f"boards[{int(found[1]) + before}", text)


def score_many(
    engine: _engine.Engine, boards: Iterable[AnyBoard], timeout: float | None, **options: Any
) -> Scores:
    done = Scores(array("q"), array("q"))
    rest = iter(boards)
    started = time.monotonic()
    left = timeout
    try:
        while part := tuple(islice(rest, _PART)):
            if timeout and done.points:
                left = max(timeout - (time.monotonic() - started), 1e-9)
            arguments = Arguments.of(timeout=left, **options)
            reword = partial(_renumbered, before=len(done.points))
            scores = run(
                partial(_score_part, engine, part), arguments, quick=len(part) < 100, reword=reword
            )
            _extend(done, scores)
    except (Error, KeyboardInterrupt) as stop:
        if isinstance(stop, Error):
            stop.args = (_renumbered(str(stop), len(done.points)),)
            stop.source = _renumbered(stop.source, len(done.points))
        if isinstance(stop, Incomplete | KeyboardInterrupt):
            _extend(done, getattr(stop, "partial", ((), ())))
            vars(stop)["partial"] = done
        raise
    return done


def _extend(done: Scores, more: Iterable[Iterable[int]]) -> None:
    for numbers, others in zip(done, more, strict=True):
        numbers.extend(others)
