"""The rules of a game, and its dice."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _engine
from ._arguments import Arguments, Path
from ._errors import Error
from ._running import run
from ._stored import Stored

# In the order of the engine's own.
_CHOICES = {"sharing": ("struck", "kept", "unique-doubled"), "q": ("qu", "qu-with-hint", "plain")}


@dataclass(frozen=True, kw_only=True)
class Rules(Stored):
    """Which words count, and for how much. The default is the classic game.

    `points` are for words of `points_from` letters, one more, and so on. Longer words get the
    last, plus `points_per_extra_letter` a letter. `sharing` is what becomes of a word that several
    players found.

    With letter `values`, a word is worth its best path: the tiles times their bonuses, then
    `percent_by_length` of that (for 0 letters, 1 letter and so on), and then `points` on top.
    """

    min_length: int = 3
    points: Sequence[int] = (1, 1, 2, 3, 5, 11)
    points_from: int = 3
    points_per_extra_letter: int = 0
    sharing: Literal["struck", "kept", "unique-doubled"] = "struck"
    wrap: bool = False
    diagonals: bool = True
    values: Mapping[str, int] = field(default_factory=dict, hash=False)
    percent_by_length: Sequence[int] = (100,)
    extra_for_several_letters: int = 0
    either_or_value: int | None = None
    q: Literal["qu", "qu-with-hint", "plain"] = "qu"

    @staticmethod
    def named(name: str) -> "Rules":
        """A preset, to read or to change with `dataclasses.replace`."""
        return rules_of(load_rules(name, "en"))

    @staticmethod
    def names() -> list[str]:
        """The names of the presets."""
        return _engine.Rules.names()

    def points_for(self, length: int) -> int:
        """What a word of so many letters is worth, apart from any letter values."""
        return native_rules(self).points_for(length)

    def __repr__(self) -> str:
        if presets := [name for name in self.names() if self.named(name) == self]:
            return f"Rules.named({presets[0]!r})"
        usual = Rules()._state()
        changes = (
            f"{key}={value!r}" for key, value in self._state().items() if value != usual[key]
        )
        return f"Rules({', '.join(changes)})"


def native_rules(rules: Rules) -> _engine.Rules:
    native = _engine.Rules()
    for name, value in rules._state().items():
        try:
            setattr(native, name, _CHOICES[name].index(value) if name in _CHOICES else value)
        except (TypeError, ValueError):
            raise Error(f"{name}: the rules cannot have {value!r} here") from None
    return native


def rules_of(native: _engine.Rules) -> Rules:
    fields = {field.name: getattr(native, field.name) for field in dataclasses.fields(Rules)}
    fields |= {name: choices[fields[name]] for name, choices in _CHOICES.items()}
    while (
        len(set(fields["points"][-2:])) == 1 < len(fields["points"])
        and not fields["points_per_extra_letter"]
    ):
        fields["points"].pop()  # The last repeats anyway.
    fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return Rules(**fields)


def load_rules(rules: str | Rules, language: str, **options: Any) -> _engine.Rules:
    own = native_rules(rules) if isinstance(rules, Rules) else None
    arguments = Arguments.of(rules=None if own else rules, **options)
    return run(lambda job: _engine.Rules.load(job, language, own), arguments, quick=True)


@dataclass(frozen=True)
class Dice(Stored):
    """Each die's faces, such as "a", "qu", "?" for any letter and "." for a blocker."""

    faces: Sequence[Sequence[str]]

    @staticmethod
    def named(name: str, language: str = "en") -> "Dice":
        """A built-in set."""
        return Dice.from_file(name, language)

    @staticmethod
    def names() -> list[str]:
        """The names of the built-in sets."""
        return _engine.dice_names()

    @staticmethod
    def from_file(path: Path, language: str = "en") -> "Dice":
        """Reads a die from each line."""
        dice = run(lambda job: _engine.load_dice(job, language), Arguments.of(dice=path))
        return Dice(tuple(map(tuple, dice)))

    def __iter__(self) -> Iterator[Sequence[str]]:
        """Each die, in a form that reads back as it: here, q is just q."""
        return (["[q]" if face == "q" else face for face in die] for die in self.faces)

    def __len__(self) -> int:
        return len(self.faces)
