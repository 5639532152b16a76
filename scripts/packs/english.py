"""The built-in English list, from Debian's scowl package and data/english/corrections/."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from .english_forms import american_spellings, regular_forms
from .writing import ROOT, Rank, Vocabulary

SCOWL = Path("/usr/share/dict/scowl")
DATA = ROOT / "data" / "english"

# SCOWL's lists, and the largest size of each that counts as common, standard and all.
SIZES = {
    "english": (50, 70, 80),
    "american": (50, 70, 80),
    "variant_1": (50, 70, 80),
    "british": (35, 70, 80),
    "british_z": (35, 70, 80),
    "variant_2": (0, 70, 80),
    "british_variant_1": (0, 70, 80),
    "variant_3": (0, 0, 80),
    "british_variant_2": (0, 0, 80),
}

# The grade of the words of each size. No size has 3, which is for the other words of `basic`.
SIZE_GRADES = {10: 1, 20: 2, 35: 4, 40: 5, 50: 6, 55: 7, 60: 7, 70: 8, 80: 9}
VOCABULARY_GRADES: dict[Vocabulary, range] = {
    "basic": range(1, 4),
    "common": range(1, 7),
    "standard": range(7, 9),
    "all": range(9, 10),
}

# The endings that each mark of basic.txt stands for.
BASIC_ENDINGS = {
    "=": (),
    "-": (),
    "n": ("s",),
    "v": ("s", "ed", "ing"),
    "i": ("s", "ing"),
    "a": ("er", "est"),
}


@cache
def entries_of(path: Path) -> list[str]:
    """The entries that are all lower-case letters once their accents are dropped."""
    text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
    return re.findall(r"(?m)^[a-z]+$", re.sub("[\u0300-\u036f]", "", text))


def scowl_words(lists: str, largest_size: int) -> set[str]:
    paths = (path for path in SCOWL.glob(f"{lists}-words.*") if size_of(path) <= largest_size)
    return {word for path in paths for word in entries_of(path)}


def size_of(path: Path) -> int:
    return int(path.suffix[1:])


def with_ending(word: str, ending: str, known: set[str]) -> list[str]:
    """The regular spellings that are known. A doubled consonant wins: "rapped", not "raped".

    The words and the rude words of released editions depend on exactly these rules.
    """
    if word + word[-1] + ending in known and ending != "s":
        return [word + word[-1] + ending]
    if ending == "s":
        forms = [word + "es"] if re.search("(s|x|z|ch|sh)$", word) else [word + "s"]
        forms += [word + "es"] if word.endswith("o") else []
        forms += [word + "zes"] if word.endswith("z") else []
        forms += [word[:-1] + "ies"] if re.search("[^aeiou]y$", word) else []
    elif re.search("[^aeiou]y$", word) and ending != "ing":
        forms = [word[:-1] + "i" + ending]
    else:
        forms = [word.removesuffix("e") + ending]
    return [form for form in forms if form in known]


def forms_of(kind: str, word: str, known: set[str]) -> Iterable[str]:
    if kind == "*":
        return [word, *(other for other in known if word in other)]
    if kind == "a":
        return with_ending(word, "er", known) + with_ending(word, "est", known)
    endings = {"=": [], "n": ["s"], "v": ["s", "ed", "ing"]}[kind]
    return [word, *(form for ending in endings for form in with_ending(word, ending, known))]


def rows_of(name: str) -> Iterator[tuple[str, str]]:
    for line in (DATA / "corrections" / name).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            kind, *words = line.split()
            yield from ((kind, word) for word in words)


def corrections(name: str, known: set[str]) -> set[str]:
    return {form for kind, word in rows_of(name) for form in forms_of(kind, word, known)}


def plain_plurals(name: str) -> set[str]:
    """For words too new for SCOWL to have their plurals."""
    nouns = (word for kind, word in rows_of(name) if kind == "n")
    return {
        re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|x|z|ch|sh)$", r"\1e", noun)) + "s"
        for noun in nouns
        if not re.search("(?<=[aeo])ch$", noun)
    }


def vocabularies() -> dict[str, Vocabulary]:
    """Each word, and the first of common, standard and all that has it, rude or not."""
    common, standard, every = (
        set().union(*(scowl_words(lists, sizes[level]) for lists, sizes in SIZES.items()))
        for level in range(3)
    )
    known = scowl_words("*", 95)
    added = added_words(known)
    every = (every | added) - corrections("not-words.txt", known)
    common = (common | corrections("everyday.txt", every)) - corrections("obscure.txt", every)

    words: dict[str, Vocabulary] = dict.fromkeys(every, "all")
    words.update(dict.fromkeys((standard | added) & every, "standard"))
    words.update(dict.fromkeys(common & every, "common"))
    return words


def added_words(known: set[str]) -> set[str]:
    return corrections("added.txt", known) | plain_plurals("added.txt")


def rude_words() -> set[str]:
    """With those that only larger lists have."""
    known = scowl_words("*", 95)
    rude = corrections("rude.txt", known | added_words(known)) | plain_plurals("rude.txt")
    return rude - corrections("innocent.txt", known)


def other_spellings() -> set[str]:
    """The words that SCOWL has only as British spellings or as variants."""
    return scowl_words("*", 95) - scowl_words("english", 95) - scowl_words("american", 95)


def basic_words(common: set[str]) -> set[str]:
    rows = list(rows_of("basic.txt"))
    basic = {word for _, word in rows}
    for kind, word in rows:
        for ending in BASIC_ENDINGS[kind]:
            basic.update(regular_forms(word, ending))
    basic &= common
    spellings = common & other_spellings()
    basic |= {word for word in spellings if basic.intersection(american_spellings(word))}
    return basic - {word for kind, word in rows if kind == "-"}


def size_grades() -> dict[str, int]:
    """The grade of the smallest size that has each word."""
    grades: dict[str, int] = {}
    for size, grade in sorted(SIZE_GRADES.items(), reverse=True):
        for lists in SIZES:
            grades.update(dict.fromkeys(entries_of(SCOWL / f"{lists}-words.{size}"), grade))
    return grades


def ranked_words(rude: set[str]) -> dict[str, Rank]:
    """The newest edition. A rude word is only in `all`, with the grade it would have otherwise."""
    words = vocabularies()
    common = {word for word, vocabulary in words.items() if vocabulary == "common"}
    words.update(dict.fromkeys(basic_words(common - rude), "basic"))
    grades = size_grades()
    ranks: dict[str, Rank] = {}
    for word, vocabulary in words.items():
        allowed = VOCABULARY_GRADES[vocabulary]
        # What SCOWL lacks was added for being new or clipped, which does not make it obscure.
        grade = min(max(grades.get(word, SIZE_GRADES[60]), allowed[0]), allowed[-1])
        ranks[word] = Rank("all" if word in rude else vocabulary, grade)
    return ranks
