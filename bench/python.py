"""python bench/python.py WORD_LIST: times the Python package beside its own program."""

import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import boggle

PROGRAM = Path(sysconfig.get_path("scripts")) / "boggle"
BOARDS = 1_000_000
ROUNDS = 5


def best_times(*jobs: Callable[[], object]) -> list[float]:
    """The jobs take turns."""
    best = [float("inf")] * len(jobs)
    for _ in range(ROUNDS):
        for i, job in enumerate(jobs):
            start = time.perf_counter()
            job()
            best[i] = min(best[i], time.perf_counter() - start)
    return best


def compare(words: str, file: Path, threads: int) -> None:
    boards = file.read_text().split()
    command = [str(PROGRAM), "score", str(file), "--dict", words, f"--threads={threads}"]
    printed = subprocess.check_output(command, text=True).split()[1::3]
    if list(map(int, printed)) != list(boggle.Solver(words).score_many(boards).points):
        sys.exit("the answers differ")
    program, many, single = best_times(
        lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
        lambda: boggle.Solver(words).score_many(boards, threads=threads),
        lambda: (
            threads == 1 and sum(points for points, _ in map(boggle.Solver(words).score, boards))
        ),
    )
    print(f"threads={threads}: program {program:.2f} s, score_many {many / program:.2f}x")
    if threads == 1:
        print(f"score, a board at a time: {single / program:.2f}x")


with tempfile.TemporaryDirectory() as folder:
    rolls = Path(folder) / "boards.txt"
    rolls.write_bytes(
        subprocess.check_output([PROGRAM, "generate", "--seed=1", f"--count={BOARDS}"])
    )
    for count in (1, 2):
        compare(sys.argv[1], rolls, count)
