"""Expands a dictionary's entries into families: a headword with its inflected forms."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from .frequencies import Usage
from .hunspell import Dictionary, Entry, Rule

# The Zipf frequencies that an optional form, and an optional derived word, must have.
FREQUENT_FORM = 3.5
USED_WORD = 1.8


class Family(NamedTuple):
    head: str
    forms: list[str]


class Role(Enum):
    """What an affix rule makes."""

    INFLECTION = auto()
    # Such as a verb with a pronoun attached.
    FORM_IF_FREQUENT = auto()
    # A word of its own, whose frequency owes nothing to its stem's.
    WORD = auto()
    # For rules that also make many words that nobody says.
    WORD_IF_USED = auto()
    NOTHING = auto()


Roles = Callable[[Rule], Role]


def roles_by_flag(flags: dict[Role, Iterable[str]], otherwise: Role = Role.INFLECTION) -> Roles:
    roles = {flag: role for role, group in flags.items() for flag in group}
    return lambda rule: roles.get(rule.flag, otherwise)


def expand(dictionary: Dictionary, entry: Entry, roles: Roles, usage: Usage) -> Iterator[Family]:
    """The entry's own family, and then those of the words derived from it."""
    bare = [entry.word] if dictionary.stands_alone(entry.flags) else []
    inflected: list[tuple[str, Rule]] = []
    frequent: list[str] = []
    derived: dict[tuple[Role, str], list[str]] = {}
    prefixed: list[tuple[Role, Family]] = []
    for form, rule in dictionary.suffixed(entry.word, entry.flags):
        role = roles(rule)
        if role is Role.INFLECTION:
            inflected.append((form, rule))
        elif role is Role.FORM_IF_FREQUENT:
            frequent += [form] if usage.is_used(form, FREQUENT_FORM) else []
        elif role is not Role.NOTHING:
            derived.setdefault((role, rule.flag), []).append(form)
    own = bare + [form for form, _ in inflected] + frequent

    for flag in entry.flags:
        if prefix := dictionary.prefixes.get(flag):
            for head, rule in prefix.apply(entry.word):
                role = roles(rule)
                if role is Role.NOTHING or not dictionary.stands_alone(rule.continuation):
                    continue
                forms = [head] if bare else []
                forms += [
                    rule.add + form[len(rule.strip) :]
                    for form, suffix in inflected
                    if prefix.combines
                    and dictionary.suffixes[suffix.flag].combines
                    and form.startswith(rule.strip)
                ]
                forms += [form for form, _ in dictionary.suffixed(head, rule.continuation)]
                prefixed.append((role, Family(head, forms)))

    if own:
        yield Family(entry.word, own)
    suffixed = [(role, Family(min(forms, key=len), forms)) for (role, _), forms in derived.items()]
    for role, family in suffixed + prefixed:
        if family.forms and (
            role is not Role.WORD_IF_USED or usage.is_used(family.head, USED_WORD)
        ):
            yield family
