#!/usr/bin/env python3
"""Rewrites the built-in list's pack, its rude words and its notice, from Debian's scowl package.

data/english/README.md describes the files.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from packs.english import DATA, SCOWL, ranked_words, rude_words
from packs.writing import DEFAULT_PROGRAM, ROOT, Pack, as_text, write_pack

EDITION = 3
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")


def wanted_files(program: Path) -> dict[Path, bytes]:
    rude = rude_words()
    notice = COPYRIGHT.read_text("utf-8")
    # The rude words stay out of the pack, since they apply to users' lists too.
    pack = Pack("en", EDITION, ranked_words(rude), rude=frozenset(), notice=notice)
    with tempfile.TemporaryDirectory() as folder:
        packed = Path(folder, "en.pack")
        write_pack(pack, packed, program)
        return {
            ROOT / "data" / "packs" / f"en-{EDITION}.pack": packed.read_bytes(),
            DATA / "rude.txt": as_text(rude).encode(),
            DATA / "SCOWL-COPYRIGHT": notice.encode(),
        }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only say whether they are current")
    parser.add_argument(
        "--program", type=Path, default=DEFAULT_PROGRAM, help="the boggle that writes the pack"
    )
    options = parser.parse_args()
    if not SCOWL.is_dir():
        print("make_word_list: install the scowl package first", file=sys.stderr)
        return 2
    try:
        files = wanted_files(options.program)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"make_word_list: {error}", file=sys.stderr)
        return 2
    stale = [path for path, data in files.items() if not path.exists() or path.read_bytes() != data]
    if options.check and stale:
        print("make_word_list: out of date:", *(path.name for path in stale), file=sys.stderr)
        return 1
    for path in stale:
        path.write_bytes(files[path])
    return 0


if __name__ == "__main__":
    sys.exit(main())
