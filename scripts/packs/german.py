"""German.

The spelling dictionary capitalises nouns and names alike, and leaves most compounds to its rules.
The German-English dictionary Ding tells which are nouns, and which compounds are usual.
"""

import itertools
import re
from collections.abc import Container, Iterator, Mapping

from . import sources
from .families import Family, Role, Roles, expand, roles_by_flag
from .frequencies import Usage, key_of
from .hunspell import Dictionary, Entry
from .notices import Credit
from .recipe import Recipe, without_accents

# The feminine, -lich, -chen, -ung, -bar, un- and ver- make new words. The lower-case flags that
# make nothing are for the parts of compounds.
ROLES = roles_by_flag({Role.WORD: "FLMJBUV", Role.NOTHING: "ijgkem"})
FEMININE, FIRST_PART = "F", "j"
NOUN_ENDING = re.compile(r"(ung|heit|keit|schaft|tion|ität|ismus|erei|[^n]nis)(en|se|sen)?$")
DING_NOUN = re.compile(r"(?:^|; |\) |\b[a-zäöüß]+ )\s*([A-ZÄÖÜ][a-zäöüßé]+) {([mfn,]+|pl)}")
# A compound that ends in one of these is likely to be a place or a surname.
NAME_ENDING = re.compile(
    "Bach|Bauer|Baum|Bayer|Berg|Brunnen|Brücke|Burg|Dorf|Feld|Franke|Franken|Furt|Garten|"
    "Hafen|Hain|Haus|Heide|Heim|Hesse|Holz|Horn|Horst|Kirche|Land|Mann|Mark|Markt|Meer|Meier|"
    "Moor|Müller|Münster|Platz|Stadt|Stein|Straße|Trasse|Wald|Weiler"
)
SHORTEST_PART, SHORTEST_LAST_PART = 3, 4
# Ding's own words of this length are mostly jargon, foreign or cut short.
SHORT = 5
# The Zipf frequency that a compound needs if only Ding has it, and if neither dictionary has.
USED_COMPOUND, USED_UNLISTED_COMPOUND = 1.0, 2.0


def ding_nouns(text: str) -> tuple[dict[str, set[str]], set[str]]:
    """The nouns with their genders, which for a plural is "pl", and then the names of places."""
    nouns: dict[str, set[str]] = {}
    names: set[str] = set()
    for line in text.splitlines():
        german, _, english = line.partition(" :: ")
        is_geography = "[geogr.]" in german or "[astron.]" in german
        for part, translation in zip(german.split(" | "), english.split(" | "), strict=False):
            # English capitalises the name of a place, and also that of its people.
            is_name = is_geography and translation.removeprefix("the ")[:1].isupper()
            for word, genders in DING_NOUN.findall(part):
                if is_name:
                    names.add(word)
                else:
                    nouns.setdefault(word, set()).update(genders.split(","))
    return nouns, names - nouns.keys()


def last_parts(word: str) -> list[str]:
    """The nouns that a compound might end with, the longest first."""
    return [word[i:].capitalize() for i in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)]


def is_noun(entry: Entry, family: Family, nouns: Container[str]) -> bool:
    head, forms = family
    if head in nouns or FEMININE in entry.flags or NOUN_ENDING.search(head):
        return True
    # A name has no ending but the -s of its genitive.
    declines = any(form not in (head, f"{head}s") for form in forms)
    return declines and any(word in nouns for word in forms + last_parts(head))


def declined(word: str, nouns: Mapping[str, set[str]], known: Mapping[str, list[str]]) -> list[str]:
    """A compound declines as its last part does, which has the same gender."""
    forms = [word]
    if "pl" in nouns[word] and word.endswith(("e", "er", "el")):
        forms.append(f"{word}n")
    for part in last_parts(word):
        if part in known and (nouns[word] - {"pl"}) & nouns.get(part, set()):
            return forms + [word[: -len(part)] + form.lower() for form in known[part]]
    return forms


def used_compounds(
    first_parts: Mapping[str, str],
    known: Mapping[str, list[str]],
    skip: Container[str],
    usage: Usage,
) -> Iterator[Family]:
    """The words in use that are a first part, found by its key, and a form of a noun."""
    endings = {
        key_of(form): (head, form)
        for head, forms in known.items()
        if head.istitle() and len(head) >= SHORTEST_LAST_PART and not NAME_ENDING.fullmatch(head)
        for form in forms
    }
    for key in usage.zipfs:
        if key not in skip and usage.is_used(key, USED_UNLISTED_COMPOUND):
            for i in range(SHORTEST_PART, len(key)):
                if key[:i] in first_parts and key[i:] in endings:
                    head, form = (first_parts[key[:i]] + part.lower() for part in endings[key[i:]])
                    yield Family(head, [form])
                    break


def families(dictionary: Dictionary, roles: Roles, usage: Usage) -> Iterator[Family]:
    nouns, names = ding_nouns(sources.DING.text("usr/share/trans/de-en"))
    known: dict[str, list[str]] = {}
    for entry in dictionary.entries:
        if dictionary.options["ONLYINCOMPOUND"] in entry.flags or entry.word in names:
            continue
        expanded = list(expand(dictionary, entry, roles, usage))
        if expanded and (entry.word.islower() or is_noun(entry, expanded[0], nouns)):
            for head, forms in expanded:
                known.setdefault(head, []).extend(forms)
    yield from itertools.starmap(Family, known.items())

    seen = {form for forms in known.values() for form in forms}
    # A singular comes before its plural, which it may then have among its forms.
    for word in sorted(nouns, key=lambda word: (nouns[word] == {"pl"}, word)):
        forms = declined(word, nouns, known)
        if word in seen:
            forms = [f for f in forms if f not in seen and usage.is_used(f, USED_COMPOUND)]
        elif len(word) <= SHORT or not usage.is_used(word, USED_COMPOUND):
            continue
        seen.update(forms)
        yield Family(word, forms)

    first_parts = {
        key_of(entry.word): entry.word
        for entry in dictionary.entries
        if FIRST_PART in entry.flags and entry.word.istitle() and entry.word not in names
    }
    taken = {key_of(word) for word in seen | names}
    for family in used_compounds(first_parts, known, taken, usage):
        if family.head not in names:
            yield family


def fold(word: str) -> str:
    return without_accents(word.translate(TWO_LETTERS))


TWO_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})

RECIPE = Recipe(
    code="de",
    name="German",
    source=sources.GERMAN,
    credits=[
        Credit(sources.GERMAN, "igerman98, by Björn Jacke", "GPL-3.0-only"),
        Credit(
            sources.DING,
            "Ding, by Frank Richter",
            "GPL-3.0-only",
            "usr/share/doc/trans-de-en/copyright",
        ),
    ],
    vowels="aäeéioöuüy",
    consonants="bcdfghjklmnpqrsßtvwxz",
    roles=ROLES,
    families=families,
    fold=fold,
    capitalises_nouns=True,
)
