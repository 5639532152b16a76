"""Scores any number of boards, a batch at a time, so that only their scores are kept."""

from array import array
from collections.abc import Iterable
from functools import partial
from itertools import islice

from . import _engine
from ._given import BoardInput
from ._results import Scores
from ._running import run

_BATCH = 1 << 20


def scores_of(pairs: bytes) -> Scores:
    numbers = array("q", pairs)
    return Scores(numbers[0::2], numbers[1::2])


def score_many(call: _engine.Call, boards: Iterable[BoardInput]) -> Scores:
    done, rest = scores_of(b""), iter(boards)

    def add(batch: _engine.Batch, _call: _engine.Call) -> Scores:
        for numbers, more in zip(done, scores_of(batch.score()), strict=True):
            numbers.extend(more)
        return done

    try:
        while True:
            some = tuple(islice(rest, _BATCH))
            batch = _engine.Batch(call, some, len(done.points))
            run(call, partial(add, batch), is_brief=batch.is_light())
            if len(some) < _BATCH:
                return done
    except KeyboardInterrupt as stop:
        vars(stop)["partial"] = done
        raise
