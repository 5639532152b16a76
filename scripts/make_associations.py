#!/usr/bin/env python3
"""Rewrites the file by which `cover` ranks English words. It needs NumPy.

data/english/README.md describes the file. The first run downloads 340 MB.
"""

import itertools
import math
import struct
from collections import defaultdict
from collections.abc import Mapping

import numpy as np
from packs import definitions_wordnet as wordnet
from packs import frequencies, notices, sources, vectors, word_pairs
from packs.english import ranked_words, rude_words
from packs.writing import ROOT, Rank

OUTPUT = ROOT / "data" / "packs" / "en-associations.bin"
MOST_WORDS = 60_000
MOST_PAIRS = 250_000
# Above this frequency nearly every word is one of grammar, whatever else WordNet says that it is.
GRAMMAR = 5.7


class Lemmas:
    """What WordNet knows of words and phrases."""

    def __init__(self) -> None:
        self.of: dict[str, set[str]] = defaultdict(set)
        self.things: set[str] = set()
        for part in wordnet.FILES:
            for synset in wordnet.synsets_of(part).values():
                words = [word for word, _ in synset.words]
                self.of[part].update(words)
                if synset.file in wordnet.THING_FILES | wordnet.HOMELY_FILES:
                    self.things.update(words)

    def is_plural(self, word: str) -> bool:
        stems = (word[:-1], word[:-2], word[:-3] + "y")
        return word.endswith("s") and not self.of["noun"].isdisjoint(stems)

    def pairs(self) -> set[tuple[str, str]]:
        """The neighbours in its phrases, also with the last word in the plural."""
        phrases = {w.lower().replace("-", "_") for words in self.of.values() for w in words}
        forms = (phrase + ending for phrase in phrases for ending in ("", "s"))
        return {pair for form in forms for pair in itertools.pairwise(form.split("_"))}


def as_theme_word(word: str, zipf: float, rank: Rank, lemmas: Lemmas, thingness: float) -> float:
    """The logarithm of its chance. The weights were fitted to real puzzles."""
    if word in lemmas.of["noun"]:
        form = 1.6
    elif word in lemmas.of["verb"] or word in lemmas.of["adjective"]:
        form = 0.8
    else:
        form = -1.3 if word.endswith("ed") else 0
    familiarity = 0.6 * (rank.vocabulary == "basic") - 0.5 * max(rank.grade - 6, 0)
    use = 1.1 * min(zipf, 3) + 0.55 * (min(max(zipf, 3), 5) - 3)
    length = 0.15 * min(len(word) - 6, 0) - 0.3 * max(len(word) - 6, 0)
    return form + familiarity + use + length + 4.6 * thingness - 15.6


def as_parts_of_phrases(zipfs: Mapping[str, float], lemmas: Lemmas) -> dict[str, float]:
    """Their chances. A few phrases are like running text, and most are of nouns and adjectives."""

    def weight(word: str, zipf: float) -> float:
        names = (
            word in lemmas.of["noun"] or word in lemmas.of["adjective"] or lemmas.is_plural(word)
        )
        return math.exp(1.9 * min(zipf, 5.2) + 1.5 * (names and len(word) > 2 and zipf < GRAMMAR))

    weights = {word: weight(word, zipf) for word, zipf in zipfs.items()}
    total = sum(weights.values())
    return {word: 0.9 * weights[word] / total + 0.1 * 10 ** (zipfs[word] - 9) for word in zipfs}


def key_of(word: str) -> int:
    """The two halves of its FNV-1a, folded into one."""
    key = 0xCBF29CE484222325
    for byte in word.encode():
        key = (key ^ byte) * 0x100000001B3 % (1 << 64)
    return (key >> 32) ^ key % (1 << 32)


def cost_of(logarithm: float) -> int:
    return min(max(round(-8 * logarithm), 0), 255)


def notice() -> str:
    vector_sources = (vectors.model_folder() / "LICENSES_SOURCES").read_text("utf-8")
    sections = {
        "Notice of WordNet": "\n".join(wordnet.licence()),
        f"Notice of {sources.SPEECH}": sources.SPEECH.text(
            "usr/share/doc/pocketsphinx-en-us/copyright"
        ).partition("\nFiles: doc/")[0],
        f"Notice of {sources.VECTORS}": (vectors.model_folder() / "LICENSE").read_text("utf-8")
        + vector_sources[vector_sources.index("# Explosion Vectors") :].partition("```")[0],
        f"Notice of {sources.WORDFREQ}": notices.wordfreq_credits(),
        "CC-BY-SA-4.0": notices.licence_text("CC-BY-SA-4.0"),
    }
    summary = (
        "The associations of English words, for the boggle engine, under CC-BY-SA-4.0. They are "
        "adapted from the data of wordfreq, by Robyn Speer; from Explosion's word vectors; from "
        "the language model of CMU Sphinx; and from Princeton University's WordNet."
    )
    return notices.joined([summary], sections)


def main() -> None:
    ranks = ranked_words(rude_words())
    table = frequencies.table("en", 1.5)
    own = vectors.vectors_of(word for word in table if word in ranks and word.isascii())
    by_key = {key_of(word): word for word in reversed(list(own)[:MOST_WORDS])}
    words = [by_key[key] for key in sorted(by_key)]
    zipfs = {word: table[word] for word in words}
    lemmas = Lemmas()

    typical = [word for word in words if zipfs[word] > 2.5]
    typical_vectors = np.array([own[word] for word in typical])
    mean = typical_vectors.mean(axis=0)
    thing = vectors.unit(np.mean([own[w] for w in typical if w in lemmas.things], axis=0) - mean)
    small = vectors.shrunk(np.array([own[word] for word in words]), typical_vectors)

    part = as_parts_of_phrases(zipfs, lemmas)
    following = word_pairs.chances_of_next()
    chances = {pair: 0.4 * chance for pair, chance in following.items()}
    chances.update({pair: max(chances.get(pair, 0), 0.004) for pair in lemmas.pairs()})
    gains = {
        (first, second): math.log1p(chance / part[second])
        for (first, second), chance in chances.items()
        if first in part and second in part
    }
    # A pair is worth keeping for how much it gains, and how often.
    worth = {
        pair: (gain - 1) * math.sqrt(part[pair[0]] * chances[pair]) for pair, gain in gains.items()
    }
    index = {word: i for i, word in enumerate(words)}
    followers: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for pair in sorted(worth, key=lambda pair: (-worth[pair], pair))[:MOST_PAIRS]:
        followers[pair[0]].append((index[pair[1]], cost_of(-gains[pair])))

    records, pairs = bytearray(), bytearray()
    for word, vector in zip(words, small, strict=True):
        theme = as_theme_word(
            word, zipfs[word], ranks[word], lemmas, float((own[word] - mean) @ thing)
        )
        ending = math.log(following.get((word, word_pairs.END), 0.1) / 0.1)
        costs = (cost_of(theme), cost_of(math.log(part[word])), cost_of(1.5 * ending))
        pairs += b"".join(struct.pack("<HB", *pair) for pair in sorted(followers[word]))
        records += struct.pack("<II3B", key_of(word), len(pairs) // 3, *costs)
        records += vector.tobytes()
    head = f"boggle associations 1\n{notice()}\0".encode()
    OUTPUT.write_bytes(head + struct.pack("<II", len(words), len(pairs) // 3) + records + pairs)
    print(f"{OUTPUT.name}: {len(words):,} words and {len(pairs) // 3:,} pairs")


if __name__ == "__main__":
    main()
