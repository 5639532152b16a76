"""Polish."""

from . import sources
from .families import Role, roles_by_flag
from .notices import Credit
from .recipe import Recipe, without_accents

NEGATION = "b"

RECIPE = Recipe(
    code="pl",
    name="Polish",
    source=sources.POLISH,
    credits=[Credit(sources.POLISH, "the dictionary of Marek Futrega and others", "MPL-2.0")],
    vowels="aąeęioóuy",
    consonants="bcćdfghjklłmnńprsśtwzźż",
    roles=roles_by_flag({Role.WORD: NEGATION}),
    fold=str,
    unaccented=lambda word: without_accents(word).replace("ł", "l"),
    has_stray_words=True,
)
