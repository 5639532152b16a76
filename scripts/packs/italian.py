"""Italian. A verb with a pronoun attached, or cut short, is kept only if it is frequent."""

import re
from collections.abc import Iterator
from functools import cache

from . import sources
from .families import Family, Role, Roles
from .frequencies import Usage
from .hunspell import Dictionary, Rule
from .notices import Credit
from .recipe import Recipe, small_letter_families

PRONOUN_FLAGS = "DIKLMbchjlv"
# These have inflections and pronouns together.
MIXED_FLAGS = "BCEGHPZagmz"
PRONOUN = re.compile(r"(gli|[mtcvs]i|l[aeio]|ne)$")
# Inflections that only look as if they ended in a pronoun, as stripped>added.
INFLECTION = re.compile(r".*(s[st]i|nti|ssimi)|re>(vi|tti|cevi)|are>eci|enire>iene|ire>ne")
# Superlatives, adverbs, diminutives and compound numerals, and the prefixes ri-, stra- and pre-.
DERIVING_FLAGS = 'WyYN|!"@&()=Jde'
ROMAN_NUMERAL_FLAGS = "£$"
WITH_PRONOUN = re.compile(r"([aeiou]r|ndo|[aei]te|iamo)(glie?|[mtcvs][ie]|l[aeio]|ne){1,2}$")
# The Zipf frequency of a word that is taken though the dictionary lacks it.
USED = 1.8


@cache
def roles(rule: Rule) -> Role:
    if "'" in rule.add or rule.flag in ROMAN_NUMERAL_FLAGS:
        return Role.NOTHING
    if rule.flag in DERIVING_FLAGS:
        return Role.WORD if rule.flag in "JY" else Role.WORD_IF_USED
    has_pronoun = PRONOUN.search(rule.add) and not INFLECTION.fullmatch(f"{rule.strip}>{rule.add}")
    if rule.flag in PRONOUN_FLAGS or (rule.flag in MIXED_FLAGS and has_pronoun):
        return Role.FORM_IF_FREQUENT
    return Role.INFLECTION


def families(dictionary: Dictionary, roles: Roles, usage: Usage) -> Iterator[Family]:
    """The dictionary leaves out a word such as "stivale" if a verb with a pronoun spells it."""
    listed = list(small_letter_families(dictionary, roles, usage))
    yield from listed
    known = {form for family in listed for form in family.forms}
    names = {entry.word.lower() for entry in dictionary.entries if not entry.word.islower()}
    for word in usage.zipfs:
        pair = [word, f"{word[:-1]}i"]
        is_derived = word.endswith("ale") and len(word) > 6 and word[:-2] in known
        if is_derived and word not in names and all(usage.is_used(f, USED) for f in pair):
            yield Family(word, pair)
    for word in sources.ITALIAN_LIST.text("usr/share/dict/italian").splitlines():
        is_new = len(word) > 5 and word not in known and word not in names
        if (
            is_new
            and word[-1] in "aeioàò"
            and usage.is_used(word, USED)
            and not WITH_PRONOUN.search(word)
        ):
            yield Family(word, [word])


RECIPE = Recipe(
    code="it",
    name="Italian",
    source=sources.ITALIAN,
    credits=[
        Credit(
            sources.ITALIAN, "Italian Writing Aids, by Andrea Pescetti and others", "GPL-3.0-only"
        ),
        Credit(
            sources.ITALIAN_LIST,
            "the word list of Davide G. M. Salvetti",
            "GPL-3.0-only",
            "usr/share/doc/witalian/copyright",
        ),
    ],
    vowels="aàeèéiìoòuùy",
    consonants="bcdfghjklmnpqrstvwxz",
    roles=roles,
    families=families,
    has_stray_words=True,
)
