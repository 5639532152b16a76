"""Proofs on a Dask cluster. It needs the extra: `pip install ".[cluster]"`."""

import asyncio
import contextlib
import functools
import pickle
import time
from collections.abc import Callable, Iterator
from typing import Any

from . import _engine
from ._arguments import Arguments, Path
from ._errors import Incomplete
from ._results import Progress, ScoredBoard
from ._running import run
from ._solver import OnProgress, Solver

try:
    import distributed
except ImportError as missing:
    raise ImportError("boggle.cluster needs Dask: install the package distributed") from missing

__all__ = ["prove"]

#: A task is sized to take about this long, which is also about what a lost worker costs.
_TASK_SECONDS = 2.0


@functools.lru_cache(maxsize=2)
def _prover_of(job: bytes) -> _engine.Prover:
    solver, question = pickle.loads(job)
    prover: _engine.Prover = solver._prover(**question)
    return prover


def _prove_parts(job: bytes, parts: list[int]) -> tuple[str, float]:
    """Runs on a worker. Gives the records, and the seconds that a part took."""
    prover = _prover_of(job)
    started = time.monotonic()
    return prover.prove_parts(parts), (time.monotonic() - started) / len(parts)


@contextlib.contextmanager
def _connected(client: Any) -> Iterator[Any]:
    connect: Callable[..., Any] = distributed.Client
    if isinstance(client, distributed.Client):
        yield client
    else:
        local = {"threads_per_worker": 1, "dashboard_address": None} if client is None else {}
        with connect(client, set_as_default=False, **local) as own:
            yield own


def _share_out(
    client: Any, job: bytes, ledger: _engine.ProofState, goes_on: Callable[[], bool]
) -> None:
    """Keeps each thread two tasks ahead. Dask does again those that a lost worker had."""
    wait: Callable[..., Any] = distributed.wait
    # As a task's result, and not as scattered data, it outlives any worker.
    shared = client.submit(bytes, job)
    running: set[Any] = set()
    parts_in_task = 1
    try:
        while goes_on():
            room = 2 * sum(client.nthreads().values()) + 2
            while len(running) < room and (parts := ledger.take_parts(parts_in_task)):
                running.add(client.submit(_prove_parts, shared, parts, pure=False))
            if not running:
                return
            with contextlib.suppress(asyncio.TimeoutError):
                wait(running, timeout=1, return_when="FIRST_COMPLETED")
            for task in [task for task in running if task.done()]:
                records, seconds = task.result()
                ledger.add(records)
                running.remove(task)
                parts_in_task = max(
                    1, min(parts_in_task + 1, int(_TASK_SECONDS / max(seconds, 1e-3)))
                )
    finally:
        client.cancel(list(running))


def prove(
    solver: Solver | None = None,
    client: "distributed.Client | str | None" = None,
    *,
    state: Path | None = None,
    timeout: float | None = None,
    on_progress: OnProgress | None = None,
    **question: Any,
) -> list[ScoredBoard]:
    """As `Solver.prove`, through a Client or a scheduler's address, or else on a local cluster.

    Workers need this package, and no files. The `state` is kept here, and is the program's own.
    """
    solver = solver or Solver()
    ledger = run(solver._prover(state=state, **question).open, Arguments())
    started = time.monotonic()

    def goes_on() -> bool:
        if on_progress:
            on_progress(Progress(ledger.share_done(), 0, None))
        return timeout is None or time.monotonic() - started < timeout

    if ledger.share_done() < 1:
        with _connected(client) as connected, connected.as_current():
            _share_out(connected, pickle.dumps((solver, question)), ledger, goes_on)
    boards = list(map(solver._scored, ledger.boards()))
    if ledger.share_done() < 1:
        incomplete = Incomplete("the proof was stopped, so the list is not complete")
        incomplete.partial = boards
        raise incomplete
    return boards
