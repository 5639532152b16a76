"""What a user may give for each kind of option. _requests.py names these."""

import inspect
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar, Union, get_args

if TYPE_CHECKING:
    from typing_extensions import Unpack as Unpack

    from ._board import Board
    from ._results import Scan
    from ._rules import Rules
elif sys.version_info >= (3, 11):
    from typing import Unpack as Unpack
else:

    class Unpack(Generic[TypeVar("Fields")]):
        """Python 3.10 lacks it."""


Flag: TypeAlias = bool
Whole: TypeAlias = int
Wholes: TypeAlias = Iterable[int]
Seconds: TypeAlias = float
Seed: TypeAlias = int | str
Text: TypeAlias = str
#: A heading, or a number from 1.
Column: TypeAlias = str | int
Texts: TypeAlias = str | Iterable[str]
#: Row and column, from 0.
Cell: TypeAlias = tuple[int, int]
#: Rows by columns: (3, 4), "3x4", or 4 for a square.
SizeInput: TypeAlias = tuple[int, int] | str | int
#: Four points as (x, y), in pixels.
CornersInput: TypeAlias = Iterable[tuple[float, float]] | str
FileInput: TypeAlias = str | os.PathLike[str]
FolderInput: TypeAlias = FileInput
#: A file of words, several files, or the words themselves.
WordsInput: TypeAlias = FileInput | Iterable[str] | Iterable[os.PathLike[str]]
ValuesInput: TypeAlias = Mapping[str, int] | FileInput
#: A set's name, "frequency", a file, a Dice, or each die's faces.
DiceInput: TypeAlias = FileInput | Iterable[Iterable[str]]
RulesInput: TypeAlias = Union[str, "Rules"]
#: Text such as "pers/latg/sine/ters", rows of tiles, a Board, or a Scan.
BoardInput: TypeAlias = Union[str, Iterable[Iterable[str]], "Board", "Scan"]

Method = TypeVar("Method", bound=Callable[..., Any])


def lists_options(method: Method) -> Method:
    """Adds the options that it unpacks to its docstring, for `help`."""
    [fields] = get_args(method.__annotations__["options"])
    options = (fields.__doc__ or "").partition("\n\n")[2]
    method.__doc__ = f"{inspect.cleandoc(method.__doc__ or '')}\n\n{inspect.cleandoc(options)}"
    return method


def is_file(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike)


def words_of(given: object) -> object:
    """Those of a mapping, such as a Counter, are its keys. The engine would take it for a file."""
    return list(given) if isinstance(given, Mapping) else given


def several(values: Any, name: str) -> list[Any]:
    """A str is refused, since it would pass for one item, or its letters for the items."""
    if is_file(values) or not isinstance(values, Iterable):
        raise TypeError(f"{name}: expected a list or the like, but found {type(values).__name__}")
    return list(values)
