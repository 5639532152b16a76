"""Word lists."""

import os
from collections.abc import Iterable, Iterator
from typing import Any, Literal, TypeAlias

from . import _engine
from ._arguments import Arguments, Path, Words, encoded, several
from ._errors import Error
from ._running import run
from ._stored import Stored

Vocabulary: TypeAlias = Literal["common", "standard", "all"]


class Dictionary(Stored):
    """A set of words that never changes. Threads may share one.

    `Dictionary(words)` takes the words as they are, names too. Each way to make one takes:

    language: how letters are folded, such as "fr".
    exclude: words to leave out, or a file of them.
    common: the common words, in place of the built-in marks.
    clean: leave out rude words, and keep them off generated boards.
    """

    __slots__ = ("_arguments", "_native")

    def __init__(
        self,
        words: Iterable[str],
        *,
        language: str | None = None,
        exclude: Words | None = None,
        common: Words | None = None,
        clean: bool = False,
    ) -> None:
        arguments = Arguments.of(language=language, exclude=exclude, common=common, clean=clean)
        arguments.words = [
            encoded(word) for word in several(words, "words (for a file, use from_file)")
        ]
        self._load(arguments)

    @classmethod
    def builtin(
        cls,
        vocabulary: Vocabulary | None = None,
        *,
        edition: int | None = None,
        language: str | None = None,
        exclude: Words | None = None,
        common: Words | None = None,
        clean: bool = False,
    ) -> "Dictionary":
        """The built-in English list. Name an edition to keep a seed's boards for good."""
        lists = None if edition is None else f"builtin:{edition}"
        options = {"language": language, "exclude": exclude, "common": common, "clean": clean}
        return cls.__new__(cls)._load(Arguments.of(dict=lists, vocabulary=vocabulary, **options))

    @classmethod
    def from_file(
        cls,
        path: Path,
        *more: Path,
        language: str | None = None,
        exclude: Words | None = None,
        common: Words | None = None,
        clean: bool = False,
        vocabulary: Vocabulary | None = None,
        keep_names: bool = False,
    ) -> "Dictionary":
        """Merges lists in any common form, gzip too. The str "builtin" is the built-in one.

        Capitalised entries are skipped as names, unless `keep_names` is set.
        """
        options = {"language": language, "exclude": exclude, "common": common, "clean": clean}
        arguments = Arguments.of(vocabulary=vocabulary, keep_names=keep_names, **options)
        for file in (path, *more):
            is_builtins_namesake = not isinstance(file, str) and os.fspath(file).startswith(
                "builtin"
            )
            arguments.add("dict", f"./{file}" if is_builtins_namesake else os.fspath(file))
        return cls.__new__(cls)._load(arguments)

    def _load(self, arguments: Arguments) -> "Dictionary":
        self._native, files = run(
            lambda job: (_engine.Words.load(job), job.take_files()), arguments
        )
        self._arguments = Arguments(arguments.options, files, arguments.words)
        return self

    def _state(self) -> dict[str, Any]:
        """All that it was made from, with the built-in list's edition named."""
        options, words = self._arguments.options, self._arguments.words
        builtin = (b"dict", b"builtin")
        if words is None and b"dict" not in dict(options):
            options = [*options, builtin]
        pinned = (b"dict", b"builtin:%d" % _engine.newest_edition)
        options = [pinned if option == builtin else option for option in options]
        return {"options": options, "files": self._arguments.files, "words": words}

    @classmethod
    def _restore(cls, **state: Any) -> "Dictionary":
        restored = cls.__new__(cls)
        restored._arguments = Arguments(**state)
        restored._native = _engine.Words.load(restored._arguments.job())
        return restored

    @property
    def language(self) -> str:
        """The code of the language in which its letters are folded."""
        return self._native.language()

    def has_prefix(self, prefix: str) -> bool:
        """Whether some word starts with these letters, or is just them."""
        return self._native.has_prefix(encoded(prefix))

    def left_out_by(self, word: str) -> str | None:
        """The choice that keeps a listed word out: "vocabulary", "clean" or "exclude"."""
        return self._native.left_out_by(encoded(word)) or None

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._native.contains(encoded(word))

    def __iter__(self) -> Iterator[str]:
        return iter(self._native.all())

    def __len__(self) -> int:
        return self._native.size()

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words, language {self.language!r}>"


def dictionary_of(words: Dictionary | Words | None, **options: Any) -> Dictionary:
    options = {
        name: value for name, value in options.items() if value is not None and value is not False
    }
    if words is None:
        return Dictionary.builtin(**options)
    if isinstance(words, str | os.PathLike):
        return Dictionary.from_file(words, **options)
    if not isinstance(words, Dictionary):
        return Dictionary(words, **options)
    if options:
        raise Error(
            f"{', '.join(options)}: give this to the Dictionary itself, which is already made"
        )
    return words
