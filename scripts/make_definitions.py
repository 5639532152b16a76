#!/usr/bin/env python3
"""Rewrites the English definitions from Debian's wordnet-base and scowl packages.

data/english/README.md describes the file.
"""

import argparse
import gzip
import io
import sys
import zlib
from collections.abc import Mapping

from packs.definitions import Entry, Lexicon, lines_of
from packs.definitions_wordnet import WORDNET
from packs.english import SCOWL, ranked_words, rude_words
from packs.writing import ROOT, VOCABULARIES, Rank

OUTPUT = ROOT / "data" / "packs" / "en-definitions.gz"


def compressed(text: bytes) -> bytes:
    """With no name, time or system in the header, whatever the version of Python."""
    buffer = io.BytesIO()
    with gzip.GzipFile(filename="", mode="wb", fileobj=buffer, mtime=0) as file:
        file.write(text)
    return buffer.getvalue()


def is_current(text: bytes) -> bool:
    """Compares the texts, since versions of zlib compress differently."""
    try:
        return gzip.decompress(OUTPUT.read_bytes()) == text
    except (OSError, EOFError, zlib.error):
        return False


def print_coverage(entries: Mapping[str, Entry], ranks: Mapping[str, Rank]) -> None:
    for size, vocabulary in enumerate(VOCABULARIES, start=1):
        words = [word for word, rank in ranks.items() if rank.vocabulary in VOCABULARIES[:size]]
        defined = sum(word in entries for word in words)
        print(f"{vocabulary}: {defined:,} of {len(words):,} words, {defined / len(words):.1%}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only say whether it is current")
    options = parser.parse_args()
    if not SCOWL.is_dir() or not WORDNET.is_dir():
        print("make_definitions: install scowl and wordnet-base first", file=sys.stderr)
        return 2
    rude = rude_words()
    ranks = ranked_words(rude)
    entries = Lexicon(ranks, rude).entries()
    basic = (word for word, rank in ranks.items() if rank.vocabulary == "basic")
    if missing := sorted(word for word in basic if word not in entries):
        print("make_definitions: these basic words have none:", *missing, file=sys.stderr)
        return 1
    text = "".join(f"{line}\n" for line in lines_of(entries)).encode()
    if not is_current(text):
        if options.check:
            print("make_definitions: out of date:", OUTPUT.name, file=sys.stderr)
            return 1
        OUTPUT.write_bytes(compressed(text))
    if not options.check:
        print_coverage(entries, ranks)
    return 0


if __name__ == "__main__":
    sys.exit(main())
