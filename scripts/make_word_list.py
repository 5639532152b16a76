#!/usr/bin/env python3
"""Rewrites the lists in data/english/ from Debian's scowl package and the corrections there.

data/english/README.md describes the files. With --check, it only says whether they are current.
"""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
DATA = Path(__file__).resolve().parent.parent / "data" / "english"
VOCABULARIES = ("common", "standard", "all")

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

# Each word, and the first vocabulary that has it.
Edition = dict[str, str]


def scowl_words(lists: str, largest_size: int) -> set[str]:
    """The entries that are all lower-case letters once their accents are dropped."""
    words: set[str] = set()
    for path in SCOWL.glob(f"{lists}-words.*"):
        if int(path.suffix[1:]) <= largest_size:
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
            words.update(re.findall(r"(?m)^[a-z]+$", re.sub("[\u0300-\u036f]", "", text)))
    return words


def with_ending(word: str, ending: str, known: set[str]) -> list[str]:
    """The regular spellings that are known. A doubled consonant wins: "rapped", not "raped"."""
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


def newest_edition() -> tuple[Edition, set[str]]:
    """And the rude words, with those that only larger lists have."""
    common, standard, every = (
        set().union(*(scowl_words(lists, sizes[level]) for lists, sizes in SIZES.items()))
        for level in range(len(VOCABULARIES))
    )
    known = scowl_words("*", 95)
    added = corrections("added.txt", known) | plain_plurals("added.txt")
    every = (every | added) - corrections("not-words.txt", known)
    rude = corrections("rude.txt", known | added) | plain_plurals("rude.txt")
    rude -= corrections("innocent.txt", known)
    common = (common | corrections("everyday.txt", every)) - corrections("obscure.txt", every)

    edition = dict.fromkeys(every, "all")
    edition.update(dict.fromkeys((standard | added) & every - rude, "standard"))
    edition.update(dict.fromkeys(common & every - rude, "common"))
    return edition, rude


def first_edition() -> Edition:
    """From the files as they stand, so that it stays the same whatever SCOWL does."""
    edition: Edition = {}
    for vocabulary in VOCABULARIES:
        edition.update(dict.fromkeys((DATA / f"{vocabulary}.txt").read_text().split(), vocabulary))
    initials = {vocabulary[0]: vocabulary for vocabulary in VOCABULARIES}
    for line in (DATA / "edition-1.txt").read_text().splitlines():
        if line[0] == "-":
            del edition[line[1:]]
        else:
            edition[line[1:]] = initials[line[0].lower()]
    return edition


def difference(old: Edition, new: Edition) -> list[str]:
    changed = sorted(word for word in old.keys() | new.keys() if old.get(word) != new.get(word))
    return [old.get(word, "-")[0].upper() + word for word in changed]


def main() -> int:
    if not SCOWL.is_dir():
        print("make_word_list: install the scowl package first", file=sys.stderr)
        return 2
    edition, rude = newest_edition()
    lists = {name: sorted(w for w in edition if edition[w] == name) for name in VOCABULARIES}
    lists |= {"rude": sorted(rude), "edition-1": difference(first_edition(), edition)}
    files = {DATA / f"{name}.txt": "\n".join(lines) + "\n" for name, lines in lists.items()}
    files[DATA / "SCOWL-COPYRIGHT"] = Path("/usr/share/doc/scowl/copyright").read_text("utf-8")
    if sys.argv[1:] == ["--check"]:
        stale = [path.name for path, text in files.items() if path.read_text("utf-8") != text]
        if stale:
            print("make_word_list: out of date:", *stale, file=sys.stderr)
        return 1 if stale else 0
    for path, text in files.items():
        path.write_text(text, "utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
