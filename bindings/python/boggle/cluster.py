"""Proofs on a Dask cluster. It needs the extra: `pip install ".[cluster]"`."""

import asyncio
import contextlib
import functools
import json
import pickle
import time
from collections.abc import Callable, Iterator
from typing import Any

from . import _engine
from ._errors import Incomplete
from ._given import Unpack, lists_options
from ._requests import ProveFields
from ._results import Progress, ScoredBoard
from ._running import new_call, run
from ._solver import OnProgress, Solver

try:
    import distributed
except ImportError as missing:
    raise ImportError("boggle.cluster needs Dask: install the package distributed") from missing

__all__ = ["prove"]

#: A task is sized to take about this long, which is also about what a lost worker costs.
_TASK_SECONDS = 2.0
#: Of a worker's memory, for the bounds. Python needs some, and Dask pauses a worker at 80%.
_SHARE_OF_MEMORY = 0.4
#: How often the memory is halved for parts that kill their workers, before the proof gives up.
_MOST_HALVINGS = 5


def _megabytes_here(wanted: int) -> int:
    """What each thread of this worker can have."""
    worker = distributed.get_worker()
    limit = worker.memory_manager.memory_limit
    return (
        min(wanted, int(_SHARE_OF_MEMORY * limit / worker.state.nthreads / 1e6))
        if limit
        else wanted
    )


@functools.lru_cache(maxsize=2)
def _proof_of(job: bytes, megabytes: int) -> _engine.Proof:
    solver, question = pickle.loads(job)
    return _engine.Proof.open(new_call(solver._engine, {**question, "memory": megabytes}))


def _prove_parts(job: bytes, parts: list[int], wanted: int, halvings: int) -> tuple[str, float]:
    """Runs on a worker. Gives the records, and the seconds that a part took."""
    proof = _proof_of(job, max(1, _megabytes_here(wanted) >> halvings))
    started = time.monotonic()
    return proof.prove_parts(parts), (time.monotonic() - started) / len(parts)


@contextlib.contextmanager
def _connected(client: Any) -> Iterator[Any]:
    connect: Callable[..., Any] = distributed.Client
    if isinstance(client, distributed.Client):
        yield client
    else:
        local = {"threads_per_worker": 1, "dashboard_address": None} if client is None else {}
        with connect(client, set_as_default=False, **local) as own:
            yield own


def _share_out(client: Any, job: bytes, proof: _engine.Proof, goes_on: Callable[[], bool]) -> bool:
    """Keeps each thread two tasks ahead, and returns whether all are done."""

    # A local function is sent as its code, so the scheduler needs no package to unpickle it.
    def prove_parts(*arguments: Any) -> tuple[str, float]:
        from boggle.cluster import _prove_parts

        return _prove_parts(*arguments)

    def submit(parts: list[int]) -> None:
        task = client.submit(prove_parts, shared, parts, proof.megabytes(), halvings, pure=False)
        running[task] = parts, halvings

    wait: Callable[..., Any] = distributed.wait
    # As a task's result, and not as scattered data, it outlives any worker.
    shared = client.submit(bytes, job)
    running: dict[Any, tuple[list[int], int]] = {}
    parts_in_task, halvings = 1, 0
    try:
        while goes_on():
            room = 2 * sum(client.nthreads().values()) + 2
            while len(running) < room and (parts := proof.take_parts(parts_in_task)):
                submit(parts)
            if not running:
                return True
            with contextlib.suppress(asyncio.TimeoutError):
                wait(list(running), timeout=1, return_when="FIRST_COMPLETED")
            for task in [task for task in running if task.done()]:
                parts, halvings_then = running.pop(task)
                try:
                    records, seconds = task.result()
                except (distributed.KilledWorker, MemoryError) as failure:
                    # Dask itself has tried a lost worker's tasks again, a few times.
                    halvings = max(halvings, halvings_then + 1)
                    if halvings > _MOST_HALVINGS:
                        raise _out_of_memory() from failure
                    submit(parts)
                    continue
                proof.add(records)
                fitting = int(_TASK_SECONDS / max(seconds, 1e-3))
                parts_in_task = max(1, min(parts_in_task + 1, fitting))
        return False
    finally:
        client.cancel(list(running))


def _out_of_memory() -> Incomplete:
    error = Incomplete(
        "a part kills its workers even with little memory, so the list is not complete"
    )
    error.code = "workers-killed"
    return error


@lists_options
def prove(
    solver: Solver | None = None,
    client: "distributed.Client | str | None" = None,
    *,
    on_progress: OnProgress | None = None,
    **options: Unpack[ProveFields],
) -> list[ScoredBoard]:
    """As `Solver.prove`, through a Client or a scheduler's address, or else on a local cluster.

    Workers need this package, and no files. The `state` is kept here, and is the program's own.
    Each thread takes less than `memory` if its worker's limit calls for that.
    """
    own = solver or Solver()
    request = own._with_own_template(dict(options))
    timeout, started = request.pop("timeout", None), time.monotonic()
    call = new_call(own._engine, request)
    proof = run(call, _engine.Proof.open)
    job = pickle.dumps((own, {**request, "state": None, "shard": None}))

    def goes_on() -> bool:
        if on_progress:
            on_progress(Progress(proof.share_done(), 0, None))
        return timeout is None or time.monotonic() - started < timeout

    def result(is_finished: bool, call: _engine.Call) -> list[ScoredBoard]:
        text, boards = proof.result(call, is_finished)
        return ScoredBoard._of_each(json.loads(text), list(map(own._board, boards)))

    is_finished = proof.share_done() == 1
    try:
        if not is_finished:
            with _connected(client) as connected, connected.as_current():
                is_finished = _share_out(connected, job, proof, goes_on) or proof.share_done() == 1
    except BaseException as stop:
        vars(stop)["partial"] = result(False, call)
        raise
    return run(call, functools.partial(result, is_finished))
