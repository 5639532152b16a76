"""French, in its classical spelling."""

from collections.abc import Iterator

from . import sources
from .families import Family, Role, Roles, expand
from .frequencies import Usage
from .hunspell import Dictionary, Rule
from .notices import Credit
from .recipe import Recipe, without_accents

# The flag that fixes an entry's case, which marks symbols and abbreviations.
SYMBOL = "||"
METRIC_PREFIXES = "Um"


def roles(rule: Rule) -> Role:
    if "'" in rule.add:
        return Role.NOTHING
    return Role.WORD_IF_USED if rule.flag == METRIC_PREFIXES else Role.INFLECTION


def families(dictionary: Dictionary, roles: Roles, usage: Usage) -> Iterator[Family]:
    for entry in dictionary.entries:
        if entry.word.islower() and SYMBOL not in entry.flags and "U." not in entry.flags:
            # A unit's plural is among the rules for its prefixes.
            plural = ("S.",) if METRIC_PREFIXES in entry.flags else ()
            yield from expand(dictionary, entry._replace(flags=entry.flags + plural), roles, usage)


RECIPE = Recipe(
    code="fr",
    name="French",
    source=sources.FRENCH,
    credits=[
        Credit(sources.FRENCH, "Grammalecte's dictionary, by Olivier R. and others", "MPL-2.0")
    ],
    vowels="aàâäeéèêëiîïoôöuùûüyÿæœ",
    consonants="bcçdfghjklmnñpqrstvwxz",
    roles=roles,
    families=families,
    has_stray_words=True,
    fold=lambda word: without_accents(word).replace("œ", "oe").replace("æ", "ae"),
)
