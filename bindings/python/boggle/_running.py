"""Runs the engine so that Ctrl-C stops it, and passes on what it has to tell."""

import json
import sys
import threading
import warnings
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from . import _engine
from ._errors import Error, Incomplete, Notice, of_message
from ._given import words_of
from ._requests import WORD_LISTS

Result = TypeVar("Result")
Work = Callable[[_engine.Call], Result]

_HEED_SECONDS = 0.1
#: Work that waits for a file cannot be stopped, so it is left behind after this long.
_STOP_SECONDS = 1.0
#: These would come with nearly every puzzle.
_UNSHOWN = ("drew-seed", "using-edition")


def new_call(
    engine: _engine.Engine | None,
    options: Mapping[str, Any],
    watch: Callable[..., object] | None = None,
) -> _engine.Call:
    """An option that is False is left out, as one that is None is."""
    request = {
        name: None if value is False else words_of(value) if name in WORD_LISTS else value
        for name, value in options.items()
    }
    return _engine.Call(engine, request, watch)


def run_command(
    engine: _engine.Engine | None,
    name: str,
    options: Mapping[str, Any],
    build: Callable[[Any, list[_engine.Board]], Result],
    *,
    watch: Callable[..., object] | None = None,
    is_brief: bool = False,
    unshown: str | None = None,
) -> Result:
    """`build` makes the result from the command's JSON, and the boards that it has indices of."""

    def work(call: _engine.Call) -> Result:
        text, boards = _engine.command(call, name, True)
        return build(json.loads(text), boards)

    call = new_call(engine, options, watch)
    return run(call, work, is_brief=is_brief or is_of_one_board(options), unshown=unshown)


def is_of_one_board(request: Mapping[str, Any]) -> bool:
    """A player's file may be a pipe, which keeps the call waiting."""
    return "board" in request and "player" not in request


def run(
    call: _engine.Call, work: Work[Result], *, is_brief: bool = False, unshown: str | None = None
) -> Result:
    """Work that is usually brief stays on this thread, and the engine stops to hear Ctrl-C."""
    try:
        result = work(call) if is_brief else _on_another_thread(call, work)
    except Error:
        if news := call.take_news():
            pass_on(news[0], "null", news[2], None, unshown)
        raise
    if news := call.take_news():
        pass_on(*news, result, unshown)
    return result


def pass_on(
    notices: str,
    shortfall: str,
    stop: BaseException | None,
    result: object,
    unshown: str | None = None,
) -> None:
    """Warns of each notice. If the call did not finish, raises why, with the result so far."""
    for notice in json.loads(notices):
        if notice["code"] not in (*_UNSHOWN, unshown):
            warnings.warn(of_message(Notice, notice), stacklevel=_depth_in_package())
    if stop is None and (why := json.loads(shortfall)):
        stop = of_message(Incomplete, why)
    if stop is not None:
        vars(stop)["partial"] = result
        raise stop


def _on_another_thread(call: _engine.Call, work: Work[Result]) -> Result:
    """A thread in the engine may wait long for a file or for other threads, and hear nothing."""
    outcome: Future[Result] = Future()

    def do_work() -> None:
        try:
            outcome.set_result(work(call))
        except BaseException as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=do_work, name="boggle", daemon=True).start()
        while not wait([outcome], _HEED_SECONDS).done:
            call.heed()
    except BaseException as interruption:
        call.cancel()
        if wait([outcome], _STOP_SECONDS).done and not outcome.exception():
            vars(interruption)["partial"] = outcome.result()
        raise
    return outcome.result()


def _depth_in_package() -> int:
    """So that a warning blames the user's own line."""
    depth, frame = 1, sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        depth, frame = depth + 1, frame.f_back
    return depth
