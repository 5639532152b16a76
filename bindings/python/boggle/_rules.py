"""The rules of a game, and its dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from . import _engine
from ._given import FileInput
from ._requests import WholeRules
from ._running import new_call, run, run_command
from ._stored import Stored


class Rules(WholeRules, Stored):
    """Which words count, and for how much. The default is the classic game.

    `points` are for words of `points_from` letters, one more, and so on. Longer words get the
    last, plus `points_per_extra_letter` a letter. `sharing` is what becomes of a word that several
    players found. `min_length` does not move `points_from`, as the keyword of Solver does.

    With letter `values`, a word is worth its best path: the tiles times their bonuses, then
    `percent_by_length` of that (for 0 letters, 1 letter and so on), and then `points` on top.
    """

    @staticmethod
    def named(name: str) -> "Rules":
        """A preset, to read or to change with `dataclasses.replace`."""
        return rules_of(with_rules(wordless("en"), rules=name))

    @staticmethod
    def names() -> list[str]:
        """The names of the presets."""
        return _engine.rules_names()

    def points_for(self, length: int) -> int:
        """What a word of so many letters is worth, apart from any letter values."""
        return with_rules(wordless("en"), rules=self).points_for(length)

    @property
    def _native(self) -> dict[str, Any]:
        """What a request holds in its place."""
        return self._state()

    def __repr__(self) -> str:
        if presets := [name for name in self.names() if self.named(name) == self]:
            return f"Rules.named({presets[0]!r})"
        usual = Rules()._state()
        changes = (
            f"{key}={value!r}" for key, value in self._state().items() if value != usual[key]
        )
        return f"Rules({', '.join(changes)})"


@cache
def wordless(language: str) -> _engine.Engine:
    """For reading boards, dice and rules, which have a language but need no words."""
    return _engine.open_engine(new_call(None, {"words": [], "language": language}), {})


def with_rules(engine: _engine.Engine, **options: Any) -> _engine.Engine:
    return run(new_call(engine, options), _engine.with_rules, is_brief=True)


def rules_of(engine: _engine.Engine) -> Rules:
    fields = run_command(engine, "describe", {}, lambda told, _: told["rules"], is_brief=True)
    points = fields["points"]
    while len(points) > 1 and points[-1] == points[-2] and not fields["points_per_extra_letter"]:
        points.pop()  # The last repeats anyway.
    fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return Rules(**fields)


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
    def from_file(path: FileInput, language: str = "en") -> "Dice":
        """Reads a die from each line."""
        dice = run(new_call(wordless(language), {"dice": path}), _engine.load_dice)
        return Dice(tuple(map(tuple, dice)))

    def __iter__(self) -> Iterator[Sequence[str]]:
        """Each die, in a form that reads back as it: here, q is just q."""
        return (["[q]" if face == "q" else face for face in die] for die in self.faces)

    def __len__(self) -> int:
        return len(self.faces)
