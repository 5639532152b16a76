"""The steps that all languages share, from a dictionary to a pack's contents."""

import itertools
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from . import corrections, grading, sources, twins
from .families import Family, Roles, expand
from .frequencies import Usage, key_of, usage_of
from .hunspell import Dictionary
from .notices import Credit, notice
from .writing import Pack, Rank

EDITION = 1
# How frequent an inflection of a child's word must be to join it in `basic`.
CHILDS_FORM = 2.0
OBSCURE = Rank("all", 8)
# A pattern for rude words also takes spellings that only wordfreq has, if they are this frequent.
RUDE_SPELLING = 1.5


def dictionary_of(source: sources.Npm) -> Dictionary:
    # The Dutch one writes ij as a single character.
    aff, dic = (source.text(f"index.{kind}").replace("ĳ", "ij") for kind in ("aff", "dic"))
    return Dictionary(unicodedata.normalize("NFC", aff), unicodedata.normalize("NFC", dic))


def without_accents(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))


def small_letter_families(dictionary: Dictionary, roles: Roles, usage: Usage) -> Iterator[Family]:
    for entry in dictionary.entries:
        if entry.word.islower() and entry.word.isalpha():
            yield from expand(dictionary, entry, roles, usage)


@dataclass(frozen=True)
class Recipe:
    code: str
    name: str
    source: sources.Npm
    credits: Sequence[Credit]
    # A word has only these letters, and one vowel at least.
    vowels: str
    consonants: str
    roles: Roles
    families: Callable[[Dictionary, Roles, Usage], Iterable[Family]] = small_letter_families
    # The letters of a word in small letters, as the engine plays them.
    fold: Callable[[str], str] = without_accents
    # How a hasty writer spells a word, if that is not how it is played.
    unaccented: Callable[[str], str] | None = None
    # Each way to write a word.
    spellings: Callable[[str], Iterable[str]] = lambda word: (word,)
    capitalises_nouns: bool = False
    # Whether the source has names, and parts of foreign phrases, as words with no inflections.
    has_stray_words: bool = False

    def played(self, word: str) -> str:
        return self.fold(word.lower())

    def word_pattern(self) -> re.Pattern[str]:
        letters = self.vowels + self.consonants
        first = letters + letters.upper() if self.capitalises_nouns else letters
        return re.compile(f"(?=.*[{self.vowels}{self.vowels.upper()}])[{first}][{letters}]+")


def written_family(term: str, dictionary: Dictionary, recipe: Recipe, usage: Usage) -> Family:
    """For `word`, `word,form,form` and `word/FLAGS`."""
    if "/" in term:
        return next(expand(dictionary, dictionary.entry(term), recipe.roles, usage))
    forms = term.split(",")
    return Family(forms[0], forms)


def families_of(recipe: Recipe, dictionary: Dictionary, usage: Usage) -> dict[str, list[str]]:
    """The forms of each headword, corrected."""
    is_word = recipe.word_pattern().fullmatch
    families: dict[str, list[str]] = {}
    for head, forms in recipe.families(dictionary, recipe.roles, usage):
        kept = [form for form in forms if is_word(form) and form not in dictionary.forbidden]
        families.setdefault(head, []).extend(kept)

    if recipe.has_stray_words:
        strays = [
            h for h, forms in families.items() if len(set(forms)) == 1 and h in usage.borrowed
        ]
        for head in strays:
            del families[head]

    # A headword goes with its forms, though another family may still have some of them.
    terms = corrections.terms(recipe.code, "not-words")
    for term in terms:
        if term.endswith("+"):
            families.pop(term[:-1], None)
    every_form = itertools.chain.from_iterable(families.values())
    unwanted = corrections.select([t for t in terms if not t.endswith("+")], {}, every_form)
    families = {head: [f for f in forms if f not in unwanted] for head, forms in families.items()}

    for term in corrections.terms(recipe.code, "added"):
        head, forms = written_family(term, dictionary, recipe, usage)
        families.setdefault(head, []).extend(filter(str.isalpha, forms))
    return {
        head: sorted({spelling for form in forms for spelling in recipe.spellings(form)})
        for head, forms in families.items()
        if forms
    }


def rude_words(
    recipe: Recipe, dictionary: Dictionary, families: Mapping[str, Sequence[str]], usage: Usage
) -> set[str]:
    """In small letters."""
    innocent_terms = corrections.terms(recipe.code, "innocent")
    listed = map(str.lower, json.loads(sources.NAUGHTY_WORDS.text(f"{recipe.code}.json")))
    terms = [f"{word}+" for word in listed if word not in innocent_terms]
    if recipe.capitalises_nouns:
        terms += [term.capitalize() for term in terms]
    for term in corrections.terms(recipe.code, "rude"):
        is_written_out = "/" in term or "," in term
        terms += written_family(term, dictionary, recipe, usage).forms if is_written_out else [term]

    known = [form.lower() for forms in families.values() for form in forms]
    known += [word for word, zipf in usage.zipfs.items() if zipf >= RUDE_SPELLING]
    rude = {word.lower() for word in corrections.select(terms, families, known)}
    rude = {spelling for word in rude for spelling in recipe.spellings(word)}
    innocent = set(map(recipe.played, corrections.select(innocent_terms, families, rude)))
    is_word = recipe.word_pattern().fullmatch
    return {word for word in rude if is_word(word) and recipe.played(word) not in innocent}


def build(recipe: Recipe) -> Pack:
    dictionary = dictionary_of(recipe.source)
    usage = usage_of(recipe.code)
    usage.trust(corrections.terms(recipe.code, "everyday"))
    families = families_of(recipe, dictionary, usage)

    capitalised = (entry.word for entry in dictionary.entries if not entry.word.islower())
    names = {key_of(word) for word in capitalised if word not in families}
    obscure = corrections.terms(recipe.code, "obscure")
    heads = {term[:-1] for term in obscure if term.endswith("+")} & families.keys()
    ranks = {form: OBSCURE for head in heads for form in families[head]}
    words = set(itertools.chain.from_iterable(families.values()))
    accented = twins.accented_twins(words, recipe.unaccented or recipe.fold, usage)
    graded = [forms for head, forms in families.items() if head not in heads]
    ranks |= grading.grade(graded, usage, names, accented.keys())
    twins.demote_plain(ranks, accented, usage)
    ranks |= dict.fromkeys(ranks.keys() & obscure, OBSCURE)
    for head in corrections.terms(recipe.code, "basic"):
        for form in families.get(head, [head]):
            if form == head or usage.zipf(form) >= max(CHILDS_FORM, usage.zipf(head) - 1):
                ranks[form] = Rank("basic", min(ranks[form].grade, 5))
    if recipe.capitalises_nouns:
        nouns = twins.likely_nouns(families, usage) | set(corrections.terms(recipe.code, "nouns"))
        twins.drop_small(ranks, nouns - set(corrections.terms(recipe.code, "not-nouns")))

    rude = rude_words(recipe, dictionary, families, usage)
    played = set(map(recipe.played, rude))
    for word in [word for word in ranks if recipe.played(word) in played]:
        ranks[word] = Rank("all", ranks[word].grade)
    return Pack(recipe.code, EDITION, ranks, rude, notice(recipe.name, recipe.credits))
