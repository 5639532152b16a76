"""Pickles name their format, so that every later version can open them."""

import dataclasses
from typing import Any

from ._errors import Error


class Stored:
    """A pickle holds the arguments of `_restore`. By default they are a dataclass's fields."""

    __slots__ = ()
    _FORMAT = 1

    def _state(self) -> dict[str, Any]:
        assert dataclasses.is_dataclass(self)
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    @classmethod
    def _restore(cls, **state: Any) -> Any:
        return cls(**state)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (self._FORMAT, type(self), self._state())


def restore(version: int, kind: type[Stored], state: dict[str, Any]) -> Any:
    """Pickles call this by name, so it stays here."""
    if version > kind._FORMAT:
        raise Error(f"this pickle has format {version}; a newer boggle is needed to open it")
    return kind._restore(**state)
