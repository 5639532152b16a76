"""Spellings that differ only by an accent or a capital. The engine shows the best-graded one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set

from .frequencies import Usage, key_of
from .grading import better
from .writing import GRADES, Rank

# By how many Zipfs an accented word leads its plain twin when the twin's count is in doubt, when
# it is the one to show, and when misspellings can explain the whole count.
IN_DOUBT, LIKELIER, FAR_LIKELIER = -0.4, 0.3, 0.8

# By how many Zipfs a form must lead the rest of a German word's family to be read as a noun.
NOUN_LEAD = 0.7
# An infinitive or a declined adjective is frequent in its own right, so it takes more.
STRONG_NOUN_LEAD = 1.2
# A word with no such family, as "zeit" is, gives way to a noun with another form this close to it.
BORNE_OUT = 1.5


def accented_twins(
    words: Set[str], unaccented: Callable[[str], str], usage: Usage
) -> dict[str, str]:
    """For each word that may be a misspelling, the most frequent word that it may stand for."""
    twins: dict[str, str] = {}
    for word in sorted((w for w in words if w in usage.zipfs), key=lambda w: (usage.zipf(w), w)):
        plain = unaccented(word)
        is_twin = plain in words and key_of(plain) != key_of(word)
        if is_twin and usage.zipf(word) - usage.zipf(plain) >= IN_DOUBT:
            twins[plain] = word
    return twins


def demote_plain(ranks: dict[str, Rank], twins: Mapping[str, str], usage: Usage) -> None:
    """Puts "cosi" behind "così"."""
    for plain, accented in twins.items():
        lead = round(usage.zipf(accented) - usage.zipf(plain), 2)
        if lead >= LIKELIER:
            vocabulary, grade = ranks[plain]
            if lead >= FAR_LIKELIER and vocabulary == "basic" and plain not in usage.trusted:
                vocabulary = "common"
            ranks[plain] = Rank(vocabulary, max(grade, min(ranks[accented].grade + 1, GRADES[-1])))


def likely_nouns(families: Mapping[str, Sequence[str]], usage: Usage) -> set[str]:
    """The words in small letters that are less likely than the noun that they also spell.

    Frequencies ignore case. But "schule" is far more frequent than the forms of "schulen" that are
    no nouns, so most of its uses must be those of "Schule".
    """
    small = {form for forms in families.values() for form in forms if form.islower()}
    # For each noun, the frequency of the likeliest of its forms that is nothing else.
    nouns: dict[str, float] = defaultdict(float)
    for head, forms in families.items():
        if not head.islower():
            support = max((usage.zipf(f) for f in forms if f.lower() not in small), default=0)
            for form in map(str.lower, forms):
                nouns[form] = max(nouns[form], support)

    # The most that each word's own family can explain.
    explained: dict[str, float] = defaultdict(float)
    for head, forms in families.items():
        if not head.islower() or not (shared := nouns.keys() & forms):
            continue
        support = max((usage.zipf(form) for form in forms if form not in shared), default=0)
        is_adjective = f"{head}em" in forms or (
            not head.endswith("n") and any(form.endswith("em") for form in forms)
        )
        # Any infinitive is a noun too, as "essen" is.
        is_infinitive = head.endswith("n") and head.capitalize() in families
        for form in shared:
            if form == head and (is_adjective or is_infinitive):
                most = usage.zipf(form)
            elif not support:
                # "Abends" is a noun only as a genitive, so "abends" stays.
                is_head = form.capitalize() in families
                is_noun = is_head and usage.zipf(form) - nouns[form] < BORNE_OUT
                most = 0 if is_noun else usage.zipf(form)
            else:
                most = support + (STRONG_NOUN_LEAD if form == head or is_adjective else NOUN_LEAD)
            explained[form] = max(explained[form], most)
    return {form for form, most in explained.items() if usage.zipf(form) > most}


def drop_small(ranks: dict[str, Rank], words: Iterable[str]) -> None:
    """The noun is played alike, so it stands for both."""
    for word in words:
        noun = word.capitalize()
        if word in ranks and noun in ranks:
            ranks[noun] = better(ranks[noun], ranks.pop(word))
