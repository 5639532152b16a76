"""Dutch: OpenTaal's dictionary, and the compounds of its word list."""

from collections.abc import Iterator

from . import sources
from .families import Family, Role, Roles, expand
from .frequencies import Usage
from .hunspell import Dictionary, Rule
from .notices import Credit
from .recipe import Recipe

# The flag that fixes an entry's case. On a short word, it marks a symbol or an abbreviation.
SYMBOL = "Kc"
# The word list's own words of this length are mostly abbreviations, and parts of foreign phrases.
SHORT = 4


def roles(rule: Rule) -> Role:
    """The flags in C make compounds, and those in G the names of streets."""
    if rule.flag[0] in "CG" or rule.flag == "PN":
        return Role.NOTHING
    return Role.WORD if rule.flag[0] in "PY" or rule.flag == "Zm" else Role.INFLECTION


def families(dictionary: Dictionary, roles: Roles, usage: Usage) -> Iterator[Family]:
    seen = {entry.word for entry in dictionary.entries}
    for entry in dictionary.entries:
        if entry.word.islower() and (SYMBOL not in entry.flags or len(entry.word) > 3):
            for family in expand(dictionary, entry, roles, usage):
                seen.update(family.forms)
                yield family
    for word in sources.DUTCH_LIST.text("usr/share/dict/dutch").replace("ĳ", "ij").splitlines():
        if word not in seen and len(word) > SHORT:
            yield Family(word, [word])


RECIPE = Recipe(
    code="nl",
    name="Dutch",
    source=sources.DUTCH,
    credits=[
        Credit(sources.DUTCH, "OpenTaal's dictionary", "BSD-3-Clause"),
        Credit(
            sources.DUTCH_LIST,
            "OpenTaal's word list",
            "BSD-3-Clause",
            "usr/share/doc/wdutch/copyright",
        ),
    ],
    vowels="aàâäeéèêëiîïoôöuûüy",
    consonants="bcçdfghjklmnñpqrstvwxz",
    roles=roles,
    families=families,
    has_stray_words=True,
)
