"""What goes wrong, and what is worth a warning."""

import errno
from typing import Any


class Error(ValueError):
    """Bad input. The message names the place and the cause.

    `kind` names a problem that has a known remedy, such as "tiles-make-no-square".
    `source` and `line` are the place, or else "" and 0.
    """

    kind = "other"
    source = ""
    line = 0


class FileError(Error, OSError):
    """A file cannot be opened."""


class MissingFileError(FileError, FileNotFoundError):
    """There is no such file."""


class Incomplete(Error):
    """A timeout, or an order that was not met. `partial` is the result as far as it got."""

    kind = "incomplete"
    partial: Any = None


class Notice(UserWarning):
    """Input was skipped or reinterpreted."""


def error_of(message: str, kind: str, source: str, line: int, error_number: int) -> Error:
    """The native module raises what this returns."""
    error = {0: Error, errno.ENOENT: MissingFileError}.get(error_number, FileError)(message)
    error.kind, error.source, error.line = kind, source, line
    return error
