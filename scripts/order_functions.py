#!/usr/bin/env python3
"""Copies a WebAssembly module with its similar functions side by side. It needs WABT.

gzip looks back only 32 KB, so this makes the download about a twelfth smaller.
"""

import math
import re
import subprocess
import sys
from collections import defaultdict

# The most called come first, where their numbers take one byte.
MOST_CALLED = 100
# How much less a function counts for each one that has been placed since.
FADING = 0.95
# A run of instructions that more functions have is nearly always in reach anyway.
MOST_USERS = 100


def runs_in(function: str) -> list[tuple[str, ...]]:
    """Of three instructions, without the names of labels, which the module does not store."""
    bare = re.sub(r"\$[BLTI]\d+|;;.*|\(;.*?;\)|\$[pl](?=\d)", "", function)
    lines = [line.strip() for line in bare.splitlines()]
    return list(dict.fromkeys(zip(lines, lines[1:], lines[2:], strict=False)))


def by_likeness(functions: list[str]) -> list[str]:
    """Next comes the one that shares the most of its runs with those just before."""
    runs = list(map(runs_in, functions))
    users: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for index, own in enumerate(runs):
        for run in own:
            users[run].append(index)
    likeness = dict.fromkeys(range(len(functions)), 0.0)
    counted: dict[tuple[str, ...], float] = defaultdict(float)
    ordered: list[str] = []
    while likeness:
        best = max(likeness, key=likeness.__getitem__)
        del likeness[best]
        ordered.append(functions[best])
        weight = FADING ** -len(ordered)
        for run in runs[best]:
            gain = (weight - counted[run]) / math.log(1 + len(users[run]))
            counted[run] = weight
            for index in users[run] if len(users[run]) <= MOST_USERS else ():
                if index in likeness:
                    likeness[index] += gain / (len(runs[index]) + 10)
    return ordered


def main(source: str, target: str) -> None:
    command = ["wasm2wat", "--enable-exceptions", "--generate-names", source]
    parts = re.split(r"(?m)^(?=  \()", subprocess.check_output(command, text=True))
    places = [i for i, part in enumerate(parts) if part.startswith("  (func")][MOST_CALLED:]
    for place, function in zip(places, by_likeness([parts[i] for i in places]), strict=True):
        parts[place] = function
    command = ["wat2wasm", "--enable-exceptions", "-", "--output", target]
    subprocess.run(command, input="".join(parts), text=True, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
