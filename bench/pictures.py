#!/usr/bin/env python3
"""Measures `scan` on labelled pictures, each kind apart.

LABELS is a table with tabs between its columns. `file` is a picture beside the table, and `kind` is
any name. `board` is its board as `scan` should print it, or empty if it has none. `bonus_board`
takes its place where there is one.
"""

import argparse
import csv
import json
import re
import statistics
import subprocess
import time
from collections import Counter, defaultdict
from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[1] / "build" / "boggle"


def tiles_of(board: str) -> list[list[str]]:
    rows = (re.findall(r"\[.*?\]|.", row) for row in board.split("/") if row)
    return [[tile.strip("[]") for tile in row] for row in rows]


def tally(
    label: list[list[str]], found: list[list[str]], doubtful: list[list[int]]
) -> Counter[str]:
    """In a grid of another shape, every tile is wrong, and none counts as doubted."""
    tiles = sum(map(len, label))
    counts = Counter(pictures=1, whole=int(found == label), tiles=tiles, doubtful=len(doubtful))
    if list(map(len, label)) != list(map(len, found)):
        return counts + Counter(misshapen=1, wrong=tiles)
    for row, line in enumerate(label):
        for column, tile in enumerate(line):
            if tile != found[row][column]:
                counts.update(wrong=1, doubted=int([row, column] in doubtful))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, metavar="LABELS")
    labels = parser.parse_args().labels
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = []
    with labels.open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            command = [str(PROGRAM), "scan", "--format=json", str(labels.parent / row["file"])]
            started = time.perf_counter()
            run = subprocess.run(command, capture_output=True, text=True, check=False)
            seconds.append(time.perf_counter() - started)
            if run.returncode > 1:
                raise SystemExit(run.stderr)
            scan, label = json.loads(run.stdout), row.get("bonus_board") or row["board"]
            totals[row["kind"]] += tally(tiles_of(label), scan["board"], scan["doubtful"])
            if scan["board"] != tiles_of(label):
                print(f"{row['file']}: read {scan.get('text', 'no board')}, not {label or 'none'}")
    for kind, total in totals.items():
        print(
            f"{kind}: {total['whole']} of {total['pictures']} wholly right, "
            f"{total['misshapen']} with a wrong grid; {total['wrong']} of {total['tiles']} tiles "
            f"wrong, {total['doubted']} of them among the {total['doubtful']} doubtful"
        )
    print(f"Median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
