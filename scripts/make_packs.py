#!/usr/bin/env python3
"""Rebuilds the packs in data/packs/ from their pinned sources and the corrections there."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from packs import dutch, french, german, italian, polish, portuguese, russian, spanish
from packs.grading import counts
from packs.recipe import build
from packs.sources import SourceError
from packs.writing import DEFAULT_PROGRAM, ROOT, VOCABULARIES, write_pack

LANGUAGES = (french, german, spanish, italian, dutch, portuguese, polish, russian)
RECIPES = {language.RECIPE.code: language.RECIPE for language in LANGUAGES}


def is_current(code: str, program: Path, *, write: bool) -> bool:
    pack = build(RECIPES[code])
    path = ROOT / "data" / "packs" / f"{code}-{pack.edition}.pack"
    with tempfile.TemporaryDirectory() as folder:
        write_pack(pack, Path(folder, path.name), program)
        content = Path(folder, path.name).read_bytes()
    if write:
        path.write_bytes(content)
    sizes = (f"{n:,} {name}" for n, name in zip(counts(pack.words), VOCABULARIES, strict=True))
    print(f"{path.name}: {len(content):,} bytes", *sizes, f"{len(pack.rude):,} rude", sep=", ")
    return path.exists() and path.read_bytes() == content


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"of {', '.join(RECIPES)}")
    parser.add_argument("--check", action="store_true", help="compare, and do not write")
    parser.add_argument("--program", type=Path, default=DEFAULT_PROGRAM, help="the boggle to run")
    options = parser.parse_args()
    if unknown := [code for code in options.codes if code not in RECIPES]:
        parser.error(f"no recipe for {', '.join(unknown)}")
    try:
        codes = options.codes or RECIPES
        stale = [c for c in codes if not is_current(c, options.program, write=not options.check)]
    except (OSError, SourceError, subprocess.CalledProcessError) as error:
        print(f"make_packs: {error}", file=sys.stderr)
        return 2
    if stale:
        print("make_packs: out of date:", *stale, file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
