"""Russian. A word with ё is there with е too."""

from collections.abc import Iterator

from . import sources
from .families import Family, Roles, roles_by_flag
from .frequencies import Usage, key_of
from .hunspell import Dictionary
from .notices import Credit
from .recipe import Recipe, small_letter_families


def families(dictionary: Dictionary, roles: Roles, usage: Usage) -> Iterator[Family]:
    """The dictionary has most headwords in both spellings, which make one family."""
    for head, forms in small_letter_families(dictionary, roles, usage):
        yield Family(key_of(head), forms)


RECIPE = Recipe(
    code="ru",
    name="Russian",
    source=sources.RUSSIAN,
    credits=[Credit(sources.RUSSIAN, "the dictionary of Alexander I. Lebedev", "BSD-3-Clause")],
    vowels="аеёиоуыэюя",
    consonants="бвгджзйклмнпрстфхцчшщъь",
    roles=roles_by_flag({}),
    families=families,
    fold=str,
    spellings=lambda word: (word, word.replace("ё", "е")),
)
