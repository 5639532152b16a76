"""Runs the engine so that Ctrl-C stops it, and passes on what it has to tell."""

import sys
import threading
import warnings
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from . import _engine
from ._arguments import Arguments
from ._errors import Error, Incomplete, Notice

Result = TypeVar("Result")
Work = Callable[[_engine.Job], Result]
Watcher = Callable[[_engine.Job], object]

_WATCH_SECONDS = 0.1
#: Work that waits for a file cannot be stopped, so it is left behind after this long.
_STOP_SECONDS = 1.0


def run(
    work: Work[Result],
    arguments: Arguments,
    *,
    quick: bool = False,
    watch: Watcher | None = None,
    reword: Callable[[str], str] = str,
) -> Result:
    """Work that is usually `quick` is tried on this thread first, for a moment.

    `watch` is called now and then while it runs, and `reword` on each notice.
    """
    job = arguments.job(quick)
    try:
        result = work(job) if quick else _on_another_thread(work, job, watch)
    except Error:
        _warn(list(map(reword, job.notices())))
        raise
    if quick and job.shortfall():
        return run(work, arguments, watch=watch, reword=reword)
    _warn(list(map(reword, job.notices())))
    if job.shortfall():
        incomplete = Incomplete(job.shortfall())
        incomplete.partial = result
        raise incomplete
    return result


def _on_another_thread(work: Work[Result], job: _engine.Job, watch: Watcher | None) -> Result:
    """Only a thread that is not in the engine can hear Ctrl-C."""
    outcome: Future[Result] = Future()

    def do_work() -> None:
        try:
            outcome.set_result(work(job))
        except BaseException as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=do_work, name="boggle", daemon=True).start()
        while not wait([outcome], _WATCH_SECONDS).done:
            if watch:
                watch(job)
    except BaseException as interruption:
        job.cancel()
        if wait([outcome], _STOP_SECONDS).done and not outcome.exception():
            vars(interruption)["partial"] = outcome.result()
        raise
    return outcome.result()


def _warn(notices: list[str]) -> None:
    """Blames the caller's line, however deep in the package this is."""
    level, frame = 1, sys._getframe()
    while notices and frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for notice in notices:
        warnings.warn(notice, Notice, stacklevel=level)
