"""What goes wrong, and what is worth a warning."""

import errno
import json
from typing import Any, TypeVar

#: A call that has these faults is written wrongly, whatever its data.
_TYPE_ERRORS = ("wrong-type", "no-such-option", "needs-board")


class Coded(Exception):
    """`code` tells messages apart, such as "ragged-row", and `arguments` fill in their wording."""

    code = ""
    arguments: tuple[Any, ...] = ()
    source = ""
    line = 0


class Error(Coded, ValueError):
    """Bad input. The message names the place and the cause.

    `code` and `arguments` say the same to a program. `source` and `line` are the place, or else ""
    and 0. `kind` names a problem that has a known remedy, such as "tiles-make-no-square".
    """

    kind = "other"


class FileError(Error, OSError):
    """A file cannot be opened."""


class MissingFileError(FileError, FileNotFoundError):
    """There is no such file."""


class Incomplete(Error):
    """A timeout, or conditions that were not met. `partial` is the result as far as it got."""

    kind = "incomplete"
    partial: Any = None


class Notice(Coded, UserWarning):
    """Input was skipped or reinterpreted. It has `code`, `arguments`, `source` and `line`."""


Kind = TypeVar("Kind", bound=Coded)


def of_message(kind: type[Kind], message: dict[str, Any]) -> Kind:
    made = kind(message["text"])
    made.code, made.arguments = message["code"], tuple(message["arguments"])
    made.source, made.line = message["source"], message["line"]
    return made


def error_of(text: str, error_number: int) -> Exception:
    """The native module raises what this makes of a message's JSON."""
    message = json.loads(text)
    if message["code"] in _TYPE_ERRORS:
        return TypeError(message["text"])
    kind = {0: Error, errno.ENOENT: MissingFileError}.get(error_number, FileError)
    error = of_message(kind, message)
    error.kind = message["kind"]
    return error
