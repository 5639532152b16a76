"""Reads data/packs/corrections/. data/packs/README.md describes the notation."""

import fnmatch
import re
from collections.abc import Iterable, Mapping, Sequence

from .writing import ROOT

FOLDER = ROOT / "data" / "packs" / "corrections"


def terms(language: str, name: str) -> list[str]:
    path = FOLDER / language / f"{name}.txt"
    return re.sub("#.*", "", path.read_text("utf-8")).split() if path.exists() else []


def is_pattern(term: str) -> bool:
    return re.search(r"[*?[]", term) is not None


def select(
    terms: Sequence[str], families: Mapping[str, Sequence[str]], known: Iterable[str]
) -> set[str]:
    """The words that the terms stand for. Patterns are matched against `known`."""
    words: set[str] = set()
    for term in terms:
        if term.endswith("+"):
            words.update([term[:-1], *families.get(term[:-1], ())])
        elif not is_pattern(term):
            words.add(term)
    if patterns := [fnmatch.translate(term) for term in terms if is_pattern(term)]:
        words.update(filter(re.compile("|".join(patterns)).match, known))
    return words
