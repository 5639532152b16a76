"""Turns a graded word list into a pack, by running `boggle pack`."""

import subprocess
import tempfile
import unicodedata
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
DEFAULT_PROGRAM = ROOT / "scripts" / "run"

Vocabulary = Literal["basic", "common", "standard", "all"]
# Each lies within the next.
VOCABULARIES: tuple[Vocabulary, ...] = ("basic", "common", "standard", "all")
GRADES = range(1, 10)


class Rank(NamedTuple):
    """The narrowest vocabulary that has a word, and its grade from 1 (frequent) to 9 (obscure)."""

    vocabulary: Vocabulary
    grade: int


@dataclass(frozen=True)
class Pack:
    """The words are in their true spellings. A rude word need not be among them."""

    language: str
    edition: int
    words: Mapping[str, Rank]
    rude: Set[str]
    notice: str


def input_files(pack: Pack) -> list[tuple[str, list[str]]]:
    """Each option of `boggle pack` that takes a list, with that list."""
    files = [("--dict", list(pack.words))]
    for size, vocabulary in enumerate(VOCABULARIES[:-1], start=1):
        within = VOCABULARIES[:size]
        words = [word for word, rank in pack.words.items() if rank.vocabulary in within]
        if words:
            files.append((f"--{vocabulary}", words))
    grades: dict[int, list[str]] = {grade: [] for grade in GRADES}
    for word, rank in pack.words.items():
        grades[rank.grade].append(word)
    last = max(grade for grade in GRADES if grades[grade])
    files += [("--grade", grades[grade]) for grade in GRADES if grade <= last]
    if pack.rude:
        files.append(("--rude", list(pack.rude)))
    return files


def as_text(words: Iterable[str]) -> str:
    return unicodedata.normalize("NFC", "".join(f"{word}\n" for word in sorted(words)))


def write_pack(pack: Pack, output: Path, program: Path = DEFAULT_PROGRAM) -> None:
    """Raises `subprocess.CalledProcessError` if the program refuses the lists."""
    command = [str(program), "pack", "--language", pack.language, "--keep-accents", "--keep-names"]
    with tempfile.TemporaryDirectory() as folder:
        for number, (option, words) in enumerate(input_files(pack)):
            path = Path(folder, f"{number}{option}.txt")
            path.write_text(as_text(words), "utf-8", newline="\n")
            command += [option, str(path)]
        notice = Path(folder, "notice.txt")
        notice.write_text(pack.notice, "utf-8", newline="\n")
        command += ["--notice", str(notice), "--edition", str(pack.edition)]
        subprocess.run([*command, "--output", str(output)], check=True)
