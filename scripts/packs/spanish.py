"""Spanish. A verb with a pronoun attached is kept only if it is frequent."""

import re
import string
from collections.abc import Iterator

from . import sources
from .families import Family, Role, Roles, roles_by_flag
from .frequencies import Usage
from .grading import MANY_FORMS
from .hunspell import Dictionary, Rule
from .notices import Credit
from .recipe import Recipe, small_letter_families, without_accents

# The dictionary's flags outside ASCII all attach pronouns.
ROLES = roles_by_flag(
    {Role.INFLECTION: "DEGIRSX", Role.WORD: "ABCFHJKLMNOPQTU" + string.ascii_lowercase},
    otherwise=Role.FORM_IF_FREQUENT,
)
UNSTRESSED = str.maketrans("áéíóú", "aeiou")
BEFORE_I = {"c": "qu", "g": "gu", "z": "c"}
# A pronoun puts an accent on a command's last syllable but one, as in "siéntate" and "dígame".
COMMAND = re.compile("(.*[áéíóú][^aeiouáéíóú]*[iu]?[ae]n?)(?:me|te|se|nos|l[aeo]s?)")
USED_COMMAND = 3.0


def roles(rule: Rule) -> Role:
    """The reflexive infinitive and gerund are among a verb's inflections."""
    is_reflexive = (rule.strip, rule.add) == ("", "se") or rule.add.endswith(("rse", "ndose"))
    return Role.FORM_IF_FREQUENT if is_reflexive else ROLES(rule)


def with_ending(word: str, ending: str) -> str:
    """For an ending in i, which keeps the word's last vowel and the sound before it."""
    stem = word[:-1].translate(UNSTRESSED)
    return stem[:-1] + BEFORE_I.get(stem[-1], stem[-1]) + ending + word[-1]


def families(dictionary: Dictionary, roles: Roles, usage: Usage) -> Iterator[Family]:
    """The dictionary has few diminutives, superlatives and commands with a pronoun.

    Those in use are added.
    """
    listed = list(small_letter_families(dictionary, roles, usage))
    yield from listed
    known = {form for family in listed for form in family.forms}
    names = {entry.word.lower() for entry in dictionary.entries if not entry.word.islower()}
    for word in sorted(known):
        if len(word) > 3 and word[-1] in "ao" and f"{word}s" in known and usage.is_used(word, 3.5):
            for derived in (with_ending(word, "it"), with_ending(word, "ísim")):
                if derived not in known and derived not in names and usage.is_used(derived, 2.5):
                    yield Family(derived, [derived, f"{derived}s"])
    verbs = {f for family in listed if len(family.forms) >= MANY_FORMS for f in family.forms}
    for word in usage.zipfs:
        if word not in known and word not in names and usage.is_used(word, USED_COMMAND):
            command = COMMAND.fullmatch(word)
            if command and command[1].translate(UNSTRESSED) in verbs:
                yield Family(word, [word])


RECIPE = Recipe(
    code="es",
    name="Spanish",
    source=sources.SPANISH,
    credits=[Credit(sources.SPANISH, "the dictionary of Santiago Bosio and others", "MPL-1.1")],
    vowels="aáeéiíoóuúüy",
    consonants="bcdfghjklmnñpqrstvwxz",
    roles=roles,
    families=families,
    has_stray_words=True,
    fold=lambda word: "ñ".join(map(without_accents, word.split("ñ"))),
)
