"""Opens pickles.bin, which release 29874e9 wrote, and prints pickles.py.out.

`pickles.py --write` is how that release wrote it.
"""

import contextlib
import gzip
import pickle
import sys
import tempfile
from pathlib import Path

import boggle
from showing import show

FILE = Path(__file__).with_name("pickles.bin")


def error_of(action):
    try:
        action()
    except boggle.Error as error:
        return error
    raise AssertionError("no error")


def dictionary_of_files():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("list.gz").write_bytes(gzip.compress(b"Oath\nhat\ntao\n", mtime=0))
        Path("more.csv").write_text("rank,word\n1,hot\n2,oat\n")
        Path("common.txt").write_text("hat\n")
        return boggle.Dictionary.from_file(
            "list.gz", "more.csv", common="common.txt", exclude=["tao"], keep_names=True
        )


def samples():
    solver = boggle.Solver(["quiet", "quit", "tie", "tit"], rules="party")
    best = solver.prove(template="qi/t?")[0]
    return {
        "board": boggle.Board("[q]q/[a|e]?"),
        "board with values": boggle.Board("q[qu]/[t:tl][a:5]", rules="ruzzle"),
        "Polish board": boggle.Board("żó/ć.", language="pl"),
        "puzzle": solver.generate(seed=1, include="quiet", size=3)[0],
        "solution": solver.solve("qi/te", all_paths=True, tiles=True),
        "score": solver.score("qi/te"),
        "scores": solver.score_many(["qi/te"]),
        "rulings": solver.check_words("qi/te", ["tie", "tit"]),
        "game": solver.judge("qi/te", {"North": "tie", "South": ["tie", "quit"]}),
        "statistics": solver.stats(["qi/te"]),
        "scored board": best,
        "estimate": boggle.Estimate(2.0, 1.0, 3.0, 40),
        "progress": boggle.Progress(0.5, 7, best),
        "rules": boggle.Rules.named("wordament"),
        "dice": boggle.Dice.named("original"),
        "own words": boggle.Dictionary(["côté", "cote"], language="fr"),
        "files": dictionary_of_files(),
        "built in": boggle.Dictionary.builtin(),
        "built in, narrowed": boggle.Dictionary.builtin("common", edition=1, clean=True),
        "built in, folded as French": boggle.Dictionary.builtin(language="fr"),
        "solver": solver,
        "error": error_of(lambda: solver.solve("abcde")),
        "missing file": error_of(lambda: boggle.Dictionary.from_file("absent")),
        "unreadable file": error_of(lambda: boggle.Dictionary.from_file(".")),
        "incomplete": error_of(lambda: solver.generate(3, seed=1, dice=[["a", "b"]])),
        "notice": boggle.Notice("skipped"),
    }


def main():
    stored = pickle.loads(FILE.read_bytes())
    for label, value in stored.items():
        show(label, value)
    show("as text", *(str(stored[name]) for name in ("board", "board with values", "puzzle")))
    show("kept wording", stored["rulings"][1].reason, str(stored["error"]), stored["error"].kind)
    show("the solver solves", stored["solver"].score(stored["scored board"].board))
    found = boggle.solve("oa/ht", dictionary=stored["files"])
    show("the marks stay", [(word.text, word.common) for word in found])
    show("equal", stored["rules"] == boggle.Rules.named("wordament"), stored["score"] == (6, 3))


if sys.argv[1:] == ["--write"]:
    FILE.write_bytes(pickle.dumps(samples()))
else:
    main()
