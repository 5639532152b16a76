"""Gives each word a vocabulary and a grade, from its own frequency and from its family's."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache

from .frequencies import Usage, key_of
from .writing import VOCABULARIES, Rank, Vocabulary

# The lowest score of each grade but the last.
GRADE_FLOORS = (5.0, 4.4, 3.8, 3.2, 2.6, 2.0, 1.4, 0.5)

# For each vocabulary, pairs of the least frequencies that a form and its family must have.
VOCABULARY_FLOORS: dict[Vocabulary, tuple[tuple[float, float], ...]] = {
    "basic": ((3.9, 4.1), (3.4, 4.6)),
    "common": ((2.2, 3.0), (1.0, 3.4)),
    "standard": ((0, 2.0),),
}

# A family with this many forms is a verb, or the like.
MANY_FORMS = 20
# A form of this length may owe its frequency to chance, unless it is very frequent.
SHORT, BEYOND_DOUBT = 4, 4.2


@cache
def rank_of(form: float, family: float) -> Rank:
    """A rare form gets up to half way to its family's frequency."""
    score = max(form, (form + family) / 2 - 0.3)
    grade = 1 + sum(score < floor for floor in GRADE_FLOORS)
    for vocabulary, floors in VOCABULARY_FLOORS.items():
        if any(form >= for_form and family >= for_family for for_form, for_family in floors):
            return Rank(vocabulary, grade)
    return Rank("all", grade)


def better(one: Rank, other: Rank) -> Rank:
    vocabulary = min(one.vocabulary, other.vocabulary, key=VOCABULARIES.index)
    return Rank(vocabulary, min(one.grade, other.grade))


def total(zipfs: Iterable[float]) -> float:
    uses = math.fsum(10**zipf for zipf in zipfs if zipf)
    return round(math.log10(uses), 2) if uses else 0


def own_frequencies(
    keys: Set[str], usage: Usage, names: Set[str], plain: Set[str]
) -> dict[str, float]:
    """A form that may be counted for something else is believed as far as its family bears it out.

    A local name alone is weak evidence, for nearly any word may be somebody's surname. So is
    shortness, though most short strings are initials, or a word somewhere else.
    """
    zipfs = {key: usage.zipfs[key] for key in keys if key in usage.zipfs}
    doubts: dict[str, float] = {}
    for key, zipf in zipfs.items():
        if key in usage.trusted:
            continue
        if key in usage.borrowed:
            doubts[key] = 1.9
        elif key in plain and len(keys) > 1:
            doubts[key] = zipf - 1.5
        elif len(key) < SHORT and zipf < BEYOND_DOUBT:
            doubts[key] = zipf - 1.2
        elif (key in names and len(keys) > 1) or (
            len(key) == SHORT and zipf < BEYOND_DOUBT and len(keys) > 5
        ):
            doubts[key] = zipf - 0.7
    support = max((zipf for key, zipf in zipfs.items() if key not in doubts), default=0)
    for key, unsupported in doubts.items():
        margin = 0.5 if key in usage.borrowed or key in plain else 1
        zipfs[key] = min(zipfs[key], max(support + margin, unsupported))
    return zipfs


def family_frequency(keys: Set[str], zipfs: Mapping[str, float], shares: Counter[str]) -> float:
    """A rare verb must not look frequent because a few of its forms are also a frequent noun's."""
    unshared = {key: zipf for key, zipf in zipfs.items() if shares[key] == 1}
    if len(keys) < MANY_FORMS:
        return max(zipfs.values()) if all(shares[k] > 1 for k in keys) else total(unshared.values())
    # Of so many forms, one will be spelt like something else, and so will the short ones.
    surest = sorted(zipf for key, zipf in unshared.items() if len(key) > SHORT)[:-1]
    own = min(total(unshared.values()), total(surest) + 0.6 if surest else 1.9)
    return max(own, total(sorted(zipf for key, zipf in zipfs.items() if len(key) > SHORT)[:-6]))


def grade(
    families: Sequence[Sequence[str]], usage: Usage, names: Set[str], plain: Set[str] = frozenset()
) -> dict[str, Rank]:
    """`names` are the keys of proper names, and `plain` those of words with an accented twin."""
    shares = Counter(
        key for forms in families for key in set(map(key_of, forms)) if key in usage.zipfs
    )
    ranks: dict[str, Rank] = {}
    for forms in families:
        keys = set(map(key_of, forms))
        zipfs = own_frequencies(keys, usage, names, plain)
        family = family_frequency(keys, zipfs, shares)
        if len(keys) >= MANY_FORMS:
            for key in zipfs.keys() - usage.trusted:
                if len(key) <= SHORT and zipfs[key] < BEYOND_DOUBT:
                    zipfs[key] = min(zipfs[key], family + 1)
        for form in forms:
            own = zipfs.get(key_of(form), 0)
            rank = rank_of(own, max(family, own))
            ranks[form] = better(rank, ranks[form]) if form in ranks else rank
    return ranks


def counts(ranks: Mapping[str, Rank]) -> list[int]:
    """The size of each vocabulary, with those within it."""
    added = Counter(rank.vocabulary for rank in ranks.values())
    return [sum(added[name] for name in VOCABULARIES[:size]) for size in range(1, 5)]
