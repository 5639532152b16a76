"""How often words are used, from wordfreq's data.

A frequency is on the Zipf scale: the base-10 logarithm of a word's uses in a billion words. So 3
is once in a million. The lists stop at 1, and a word that they lack has 0.
"""

import gzip
import io
import statistics
from collections.abc import Iterable, Iterator
from functools import cache

from . import sources

# A name is about as frequent in all of these as in any one.
PANEL = ("cs", "de", "en", "es", "fi", "fr", "it", "nl", "pl", "sv")


def buckets(packed: bytes) -> Iterator[list[str]]:
    """Reads wordfreq's MessagePack: a header, then a list of words for each hundredth of a Zipf."""
    header = b"\x82\xa6format\xa2cB\xa7version\x01"
    stream = io.BytesIO(packed[packed.index(header) + len(header) :])
    length_bytes = {0xD9: 1, 0xDA: 2, 0xDC: 2, 0xDD: 4}

    def length(tag: int, short_form: int) -> int:
        if tag in length_bytes:
            return int.from_bytes(stream.read(length_bytes[tag]), "big")
        return tag - short_form

    while tag := stream.read(1):
        count = length(tag[0], 0x90)
        yield [stream.read(length(stream.read(1)[0], 0xA0)).decode() for _ in range(count)]


@cache
def table(language: str, lowest: float = 0) -> dict[str, float]:
    """Case-folded words, the most frequent first."""
    path = sources.WORDFREQ.folder() / "wordfreq" / "data" / f"large_{language}.msgpack.gz"
    zipfs: dict[str, float] = {}
    for index, words in enumerate(buckets(gzip.decompress(path.read_bytes()))):
        zipf = (900 - index) / 100
        if zipf < lowest:
            break
        zipfs.update(dict.fromkeys(words, zipf))
    return zipfs


def key_of(word: str) -> str:
    """The spelling under which a word is counted. People often write ё as е, and œ as oe."""
    return word.casefold().replace("ё", "е").replace("œ", "oe")


@cache
def english_names() -> frozenset[str]:
    """Case-folded. It leaves out those that are words too, such as "Bar"."""
    words = {line.partition("/")[0] for line in sources.ENGLISH.text("index.dic").splitlines()}
    return frozenset({word.casefold() for word in words if word.istitle()} - words)


class Usage:
    """The frequencies of one language, and what other languages' say about them."""

    def __init__(self, own: dict[str, float], borrowed: frozenset[str] = frozenset()) -> None:
        self.zipfs: dict[str, float] = {}
        for word, zipf in own.items():
            self.zipfs.setdefault(key_of(word), zipf)
        # The keys that seem to owe their frequency to English or to a name.
        self.borrowed = borrowed
        # The keys whose frequency is their own, whatever it seems.
        self.trusted: frozenset[str] = frozenset()

    def trust(self, words: Iterable[str]) -> None:
        self.trusted |= set(map(key_of, words))
        self.borrowed -= self.trusted

    def zipf(self, word: str) -> float:
        return self.zipfs.get(key_of(word), 0)

    def is_used(self, word: str, zipf: float) -> bool:
        """Whether it is that frequent in its own right."""
        return self.zipf(word) >= zipf and key_of(word) not in self.borrowed


def usage_of(language: str) -> Usage:
    own = table(language)
    english = table("en", 1.5)
    others = [table(other, 1.5) for other in PANEL if other != language]
    names = english_names()

    def is_borrowed(word: str, zipf: float) -> bool:
        if word not in names and english.get(word, 0) < zipf + 0.9:
            return False
        return statistics.median(other.get(word, 0) for other in others) > zipf - 0.7

    return Usage(own, frozenset(word for word, zipf in own.items() if is_borrowed(word, zipf)))
