"""Reads a Hunspell dictionary and applies its affix rules. It makes no compounds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple


class Entry(NamedTuple):
    word: str
    flags: tuple[str, ...]
    notes: str = ""


class Rule(NamedTuple):
    flag: str
    strip: str
    add: str
    # The flags that the new form has in its turn.
    continuation: tuple[str, ...]


@dataclass
class AffixClass:
    """The rules of one flag, by the condition that the affixed end of a word must meet."""

    is_prefix: bool
    combines: bool
    rules: dict[re.Pattern[str], list[Rule]] = field(default_factory=dict)
    # How many letters of a word decide which rules fit it.
    reach: int = 1
    known_ends: dict[str, list[Rule]] = field(default_factory=dict)

    def add(self, rule: Rule, condition: str) -> None:
        letters = re.findall(r"\[[^]]*]|.", condition)
        pattern = "".join(c if c == "." else as_pattern(c) for c in letters)
        pattern = f"^{pattern}" if self.is_prefix else f"{pattern}$"
        self.rules.setdefault(re.compile(pattern), []).append(rule)
        self.reach = max(self.reach, len(letters), len(rule.strip))

    def apply(self, word: str) -> list[tuple[str, Rule]]:
        end = word[: self.reach] if self.is_prefix else word[-self.reach :]
        if end not in self.known_ends:
            has = end.startswith if self.is_prefix else end.endswith
            met = (rules for condition, rules in self.rules.items() if condition.search(end))
            self.known_ends[end] = [rule for rules in met for rule in rules if has(rule.strip)]
        if self.is_prefix:
            return [(rule.add + word[len(rule.strip) :], rule) for rule in self.known_ends[end]]
        return [(word.removesuffix(rule.strip) + rule.add, rule) for rule in self.known_ends[end]]


def as_pattern(letters: str) -> str:
    """For one letter, or for a set in brackets, where a hyphen is no range."""
    return letters.replace("-", r"\-") if len(letters) > 1 else re.escape(letters)


class Dictionary:
    """`entries` leaves out the words that the dictionary forbids, which are in `forbidden`."""

    def __init__(self, aff: str, dic: str) -> None:
        rows = [line.split() for line in aff.splitlines()]
        self.options = {row[0]: row[1] for row in rows if len(row) > 1}
        self.suffixes: dict[str, AffixClass] = {}
        self.prefixes: dict[str, AffixClass] = {}
        for row in rows:
            if row and row[0] in ("PFX", "SFX"):
                self.add_affix(row)
        lines = dic.splitlines()[1:]
        entries = [self.entry(line) for line in lines if line and line[0] not in "\t #"]
        forbids = self.options.get("FORBIDDENWORD")
        self.entries = [entry for entry in entries if forbids not in entry.flags]
        self.forbidden = {entry.word for entry in entries if forbids in entry.flags}
        self.forbidden -= {entry.word for entry in self.entries}

    def split_flags(self, text: str) -> tuple[str, ...]:
        return tuple(re.findall("..", text) if self.options.get("FLAG") == "long" else text)

    def entry(self, line: str) -> Entry:
        text, _, notes = line.partition("\t")
        word, _, flags = text.strip().partition("/")
        return Entry(word, self.split_flags(flags), notes)

    def add_affix(self, row: list[str]) -> None:
        kind, flag, strip, addition, *rest = row
        classes = self.prefixes if kind == "PFX" else self.suffixes
        if flag not in classes:
            classes[flag] = AffixClass(is_prefix=kind == "PFX", combines=row[2] == "Y")
            return
        add, _, continuation = addition.partition("/")
        strip, add = ("" if text == "0" else text for text in (strip, add))
        rule = Rule(flag, strip, add, self.split_flags(continuation))
        classes[flag].add(rule, rest[0] if rest else ".")

    def stands_alone(self, flags: tuple[str, ...]) -> bool:
        """False for a stem that needs an affix, and for a part of a compound."""
        return not any(self.options.get(name) in flags for name in ("NEEDAFFIX", "ONLYINCOMPOUND"))

    def suffixed(self, word: str, flags: tuple[str, ...]) -> Iterator[tuple[str, Rule]]:
        """Each form, with the rule of its first suffix. As in Hunspell, a second may follow."""
        for flag in flags:
            if flag in self.suffixes:
                for form, rule in self.suffixes[flag].apply(word):
                    if not rule.continuation or self.stands_alone(rule.continuation):
                        yield form, rule
                    for second in rule.continuation:
                        if second in self.suffixes:
                            for longer, last in self.suffixes[second].apply(form):
                                if self.stands_alone(last.continuation):
                                    yield longer, rule
