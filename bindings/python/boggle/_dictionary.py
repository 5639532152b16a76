"""Word lists."""

import os
from collections.abc import Iterable, Iterator
from typing import Any

from . import _engine
from ._errors import Error
from ._given import FileInput, Unpack, is_file, lists_options, several
from ._requests import WordFields
from ._running import new_call, run
from ._stored import Stored


class Dictionary(Stored):
    """A set of words that never changes. Threads may share one."""

    __slots__ = ("_call", "_engine")
    _FORMAT = 2

    @lists_options
    def __init__(self, words: Iterable[str], **options: Unpack[WordFields]) -> None:
        """Takes the words as they are, names too."""
        self._load(words=several(words, "words (for a file, use from_file)"), **options)

    @classmethod
    @lists_options
    def builtin(
        cls,
        vocabulary: str | None = None,
        /,
        *,
        edition: int | None = None,
        **options: Unpack[WordFields],
    ) -> "Dictionary":
        """The built-in English list, or the pack of `language`.

        Name an edition of the English one to keep a seed's boards for good. For a pack's, give
        `from_file` a name such as "builtin:fr:1".
        """
        lists = None if edition is None else [f"builtin:{edition}"]
        chosen = {} if vocabulary is None else {"vocabulary": vocabulary}
        return cls.__new__(cls)._load(dict=lists, **{**options, **chosen})

    @classmethod
    @lists_options
    def from_file(
        cls, path: FileInput, *more: FileInput, **options: Unpack[WordFields]
    ) -> "Dictionary":
        """Merges packs, and lists in any common form. The str "builtin" is the built-in one."""
        return cls.__new__(cls)._load(dict=list(map(_name_of, (path, *more))), **options)

    def _load(self, **options: Any) -> "Dictionary":
        self._call = new_call(None, options)
        self._engine = run(self._call, lambda call: _engine.open_engine(call, {}))
        return self

    def _state(self) -> dict[str, Any]:
        """All that it was made from, with the edition of each of our lists named."""
        request = self._call.request()
        if "words" not in request:
            request["dict"] = list(map(self._engine.pinned_name, request["dict"] or [b""]))
        return {"request": request, "files": self._call.kept_files()}

    @classmethod
    def _restore(cls, **state: Any) -> "Dictionary":
        request = state["request"] if "request" in state else _request_of_format_1(**state)
        restored = cls.__new__(cls)
        restored._call = _engine.Call(None, request, None)
        restored._engine = _engine.open_engine(restored._call, dict(state["files"]))
        return restored

    @property
    def language(self) -> str:
        """The code of the language in which its letters are folded, such as "de+accents"."""
        return self._engine.language()

    def has_prefix(self, prefix: str) -> bool:
        """Whether some word starts with these letters, or is just them."""
        return self._engine.has_prefix(prefix)

    def left_out_by(self, word: str) -> str | None:
        """The choice that keeps a listed word out: "vocabulary", "clean" or "exclude"."""
        return self._engine.left_out_by(word) or None

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._engine.contains(word)

    def __iter__(self) -> Iterator[str]:
        return iter(self._engine.words())

    def __len__(self) -> int:
        return self._engine.word_count()

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words, language {self.language!r}>"


def _name_of(file: FileInput) -> bytes:
    name = os.fsencode(file)
    is_namesake = isinstance(file, os.PathLike) and name.startswith(b"builtin")
    return b"./" + name if is_namesake else name


def _request_of_format_1(
    options: list[tuple[bytes, bytes]], words: list[bytes] | None, files: object
) -> dict[str, Any]:
    """It has the options as on a command line, where those for files may repeat."""
    request: dict[str, Any] = {} if words is None else {"words": words}
    for name, value in options:
        if name == b"dict":
            request.setdefault("dict", []).append(value)
        elif name in (b"exclude", b"common"):
            request.setdefault(name.decode(), []).append({"file": value})
        else:
            request[name.decode()] = value
    return request


def dictionary_of(words: Any, **options: Any) -> Dictionary:
    if words is None:
        return Dictionary.builtin(**options)
    if is_file(words):
        return Dictionary.from_file(words, **options)
    if not isinstance(words, Dictionary):
        return Dictionary(words, **options)
    if given := [
        name for name, value in options.items() if value is not None and value is not False
    ]:
        raise Error(
            f"{', '.join(given)}: give this to the Dictionary itself, which is already made"
        )
    return words
