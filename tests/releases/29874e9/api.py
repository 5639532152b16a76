"""A program written against release 29874e9. It uses every public name, keyword and attribute of
the package, and prints api.py.out. It writes some files in the current folder.
"""

import dataclasses
import gzip
import warnings
from pathlib import Path

import boggle
import boggle.cluster
import distributed
from showing import show

WORDS = boggle.Dictionary.from_file(Path(__file__).parent / "../3efca51/words.txt")
SOLVER = boggle.Solver(WORDS)
EFFORT = {"threads": 2, "timeout": 200}
# Later releases may have a kind for what was "other".
KINDS = ("tiles-make-no-square", "dice-make-no-square", "needs-values", "incomplete")


def file(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def raised(action):
    try:
        action()
    except (boggle.Error, TypeError) as error:
        return error
    raise AssertionError("no error")


def show_refusal(label, action):
    error = raised(action)
    show(label, error, error.kind in KINDS and error.kind, str(error) != "")


def notices_of(action):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        action()
    return {(warning.category.__name__, Path(warning.filename).name) for warning in caught}


def texts(items):
    return [str(item) for item in items]


def package():
    names = """LANGUAGES VECTOR_PATH Board Dice Dictionary Distribution Error Estimate FileError
        Game Incomplete MissingFileError Notice Player Progress Puzzle Rules Ruling Score
        ScoredBoard Scores Solution Solver Statistics Word generate score solve solve_contest"""
    show("not exported", [name for name in names.split() if name not in boggle.__all__])
    show("about", boggle.__version__[0].isdigit(), boggle.VECTOR_PATH[0].isalpha())
    show("languages", {"en", "fr", "uk", "none"} <= set(boggle.LANGUAGES))
    show("solve", texts(boggle.solve(board="ca/ts", dictionary=WORDS, min_length=4, top=2)))
    show("score", boggle.score(board="catsxx", dictionary=WORDS, rules="word-hunt", size="2x3"))
    show("by default", boggle.score("qi/te", vocabulary="common"))
    show("generate", texts(boggle.generate(count=2, dictionary=WORDS, seed=1, min_words=60)))
    contest = "2\nquit\na\n2\nqi\nta\n0\n"
    show("contest", boggle.solve_contest(problem=contest, **EFFORT))
    show("contest's file", boggle.solve_contest(file("contest.txt", contest)))


def boards():
    board = boggle.Board("q[th]?/.[a|e]É")
    show("board", board, str(board), repr(board))
    show("equal", board == boggle.Board(str(board)), len({board, boggle.Board(str(board))}))
    show("rows", *texts(map(boggle.Board, (["qi", "te"], [["q", "th"], ["?", "."]]))))
    show("sizes", *(str(boggle.Board("abcd", size=size)) for size in (2, "1x4", (4, 1))))
    options = {"size": (1, 3), "language": "de", "rules": "classic", "plain_q": True}
    show("options", boggle.Board(board="qäß", **options))
    show("file", boggle.Board.from_file(path=file("board.txt", "qäß\n"), **options))
    show("values", boggle.Board("Q Ttl / A:5 E", rules=boggle.Rules.named("ruzzle")))
    show("svg", board.svg()[:4], board.svg(path=[(0, 0), (0, 1)]) != board.svg())
    show("in a notebook", "<svg" in board._repr_html_())
    puzzle = boggle.Puzzle(board="cats", planted={"cat": ((0, 0), (0, 1), (0, 2))}, size="1x4")
    show("puzzle", puzzle, isinstance(puzzle, boggle.Board))
    show("by a solver", boggle.Solver(WORDS, plain_q=True).board(board="qite", size=(1, 4)))


def dictionaries():
    options = {"language": "en", "exclude": ["dog"], "common": ["cat", "damn"], "clean": True}
    own = boggle.Dictionary(words=["cat", "Dog", "damn", "Paris"], **options)
    show("own", own, len(own), "CAT" in own, "dog" in own, 7 in own, own.has_prefix(prefix="pa"))
    show("left out", [own.left_out_by(word=word) for word in ("cat", "dog", "damn", "zzz")])
    show("built in", boggle.Dictionary.builtin(vocabulary="standard", edition=2, **options))
    show("edition 1", boggle.Dictionary.builtin("common", edition=1))
    Path("more.gz").write_bytes(gzip.compress(b"hen\ndog\n"))
    first = file("list.txt", "cat\nParis\n")
    show("files", boggle.Dictionary.from_file(first, "more.gz", keep_names=True, **options))
    merged = boggle.Dictionary.from_file(path="builtin:2", vocabulary="common", exclude="more.gz")
    show("merged", merged, merged.left_out_by("tain"))
    show(
        "several files", boggle.Dictionary(["cat", "hen", "pig"], exclude=[first, Path("more.gz")])
    )


def rules():
    show("names", {"classic", "ruzzle", "wordament", "squaredle"} <= set(boggle.Rules.names()))
    show("classic", boggle.Rules(), boggle.Rules() == boggle.Rules.named(name="classic"))
    show("changed", dataclasses.replace(boggle.Rules.named("party"), wrap=True))
    own = boggle.Rules(
        min_length=2,
        points=[5, 7],
        points_from=4,
        points_per_extra_letter=3,
        sharing="kept",
        wrap=True,
        diagonals=False,
        values={"a": 1, "c": 3, "h": 2, "t": 4},
        percent_by_length=[0, 0, 50, 100, 250],
        extra_for_several_letters=5,
        either_or_value=20,
        q="plain",
    )
    show("own", own.points_for(length=9), boggle.Solver(WORDS, own).score("[c:dl][a|e]/t[th]"))
    as_rules = boggle.Solver(WORDS, boggle.Rules(min_length=1, points=[1, 10, 100]))
    as_keywords = boggle.Solver(WORDS, min_length=1, points=[1, 10, 100])
    show("where points start", as_rules.score("ca/ts"), as_keywords.score("ca/ts"))
    show("keywords", boggle.Solver(WORDS, values={"a": 2}, wrap=True, no_diagonals=True).rules)
    show("file of values", boggle.Solver(WORDS, values=file("values.txt", "a 2\n")).rules.values)
    options = {"language": "en", "exclude": ["act"], "common": ["cat", "act"], "clean": True}
    solver = boggle.Solver(dictionary="builtin:2", rules="classic", vocabulary="common", **options)
    show("solver", solver.dictionary, boggle.Solver(["cat"]).dictionary)
    show("solver of a file", boggle.Solver(file("one.txt", "cat\n")).dictionary)

    named = boggle.Dice.named(name="dutch", language="nl")
    show(
        "dice",
        "super-big" in boggle.Dice.names(),
        len(named),
        named.faces[7],
        list(next(iter(named))),
    )
    show("dice file", boggle.Dice.from_file(path=file("dice.txt", "AQ\n[TH]?.\n"), language="en"))


def solving():
    solution = SOLVER.solve("qi/te")
    show("solution", solution, len(solution), texts(solution), "tie" in solution, "it" in solution)
    show("in a notebook", "quiet" in solution._repr_html_(), "quiet" in repr(solution))
    options = {"sort": "length", "top": 1, "through": (1, 0), "all_paths": True, "max_paths": 5}
    show(
        "options",
        SOLVER.solve(board="catsxx", size=(2, 3), tiles=True, on_progress=id, **options, **EFFORT),
    )
    french = boggle.Solver(["côte", "cote"], language="fr", common=["cote"])
    show("spellings", french.solve("co/te").words)
    show("by position", boggle.Word("a", 1, ((0, 0),), 1, True, ("a",), (((0, 0),),), False))

    points, words = SOLVER.score(board="catsxx", size="2x3", **EFFORT)
    show("score", points, words, SOLVER.score(boggle.Board("qi/te")) == boggle.Score(6, 4))
    given = iter(["cats", boggle.Board("qi/te"), ["se", "at"]])
    points, words = SOLVER.score_many(boards=given, size=2, **EFFORT)
    show("many", points, words, memoryview(points).format)
    show(
        "file", SOLVER.score_file(path=file("boards.txt", "catsxx\nseatxx\n"), size="2x3", **EFFORT)
    )


def judging():
    claims = ["Tie", "it", "zzz", "cat", "tie"]
    rulings = SOLVER.check_words(board="qite", words=claims, size=2, timeout=200)
    show("words", rulings, [bool(ruling) for ruling in rulings], all(r.reason for r in rulings))
    show("left out", boggle.Solver(["cat", "act"], exclude=["cat"]).check_words("ca/ts", ["cat"]))
    show("path", SOLVER.check_path(board="qite", path=[(1, 0), (0, 1), (1, 1)], size=2))
    show("no path", SOLVER.check_path("qi/te", [(0, 0), (5, 5)]).verdict)
    players = {"North": "quiet, tie", "South": ["tie"], "West": file("west.txt", "zzz\n")}
    show("game", SOLVER.judge(board="qite", players=players, size=2, top=1, **EFFORT))


def making():
    puzzles = SOLVER.generate(
        count=2,
        seed="2027-01-01",
        size=4,
        dice="original",
        min_words=30,
        max_words=90,
        min_points=40,
        max_points=150,
        min_longest=6,
        include=["plan", "net"],
        avoid=["tea"],
        no_dead_tiles=True,
        **EFFORT,
    )
    spelled = {
        word: [puzzles[0].tiles[row][column] for row, column in path]
        for word, path in puzzles[0].planted.items()
    }
    show("order", texts(puzzles), spelled)
    shape = boggle.Board(".??/???/??s")
    for spread in (["zebra", "lion"], file("week.txt", "zebra\nlion\n"), "week.txt"):
        made = SOLVER.generate(
            seed=1, template=shape, dice="frequency", repeats=True, spread=spread
        )
        show("spread", texts(made))
    faces = [["a", "th"], ["e", "?"], ["s", "."], ["t", "qu"]]
    for dice in (faces, boggle.Dice(faces=faces), file("own.txt", "A[TH]\nE?\nS.\nTQ\n")):
        show("own dice", texts(SOLVER.generate(3, seed=2, dice=dice)))
    show("one word", texts(SOLVER.generate(seed=3, include="quiet")), len(SOLVER.generate()))
    html = SOLVER.sheets(puzzles=[puzzles[0], "ca/ts"], title="Our week", timeout=200)
    show("sheets", html[:15], [part in html for part in ("Our week", str(puzzles[0]), "ca/ts")])

    dice = ["cx", "ax", "tx", "sx"]
    options = {"template": "c?/??", "goal": "words", "top": 1, "target": 7, "seed": 1}
    best = SOLVER.optimize(size=2, dice=dice, **options, **EFFORT)
    board, points, words = best[0]
    show("best", len(best), board.tiles[0][0], words, SOLVER.score(board) == (points, words))
    missed = raised(lambda: SOLVER.optimize(size=2, dice=dice, top=2, target=1000))
    show("target missed", type(missed), len(missed.partial), missed.partial[0].points)
    told = []
    SOLVER.optimize(size=3, time=1, on_progress=told.append)
    share, count, best = told[-1]
    show("progress", type(told[-1]), share, count > 0, SOLVER.score(best.board) == best[1:])


def statistics():
    figures = SOLVER.stats(boards=["cats", boggle.Board("qi/te"), "xxxx"], size=2, **EFFORT)
    show("statistics", figures, figures.likeliest["cat"])
    show("of a file", SOLVER.stats(file("some.txt", "cats\nseat\n")).best)
    rolls = SOLVER.stats(count=50, dice="big", seed=1, on_progress=id)
    show("of rolls", rolls.points, rolls.best)


def proofs():
    question = {"size": 2, "template": "??/?[a|e]", "at_least": 12, "goal": "words", "memory": 50}
    late = raised(lambda: SOLVER.prove(state="proof", timeout=1e-9, **question))
    show("stopped", late)
    proved = SOLVER.prove(state="proof", on_progress=id, **question, **EFFORT)
    show("proved", proved)
    show("stored", SOLVER.prove(state=Path("proof"), timeout=1e-9, **question) == proved)
    hours, low, high, sampled = estimate = SOLVER.estimate_proof(**question, **EFFORT)
    show("estimate", type(estimate), hours >= 0, low <= high, sampled > 0)
    told = []
    local = {
        "processes": False,
        "n_workers": 1,
        "dashboard_address": None,
        "host": "tcp://127.0.0.1",
    }
    with distributed.Client(**local) as client:
        shared = boggle.cluster.prove(
            solver=SOLVER,
            client=client,
            state="far",
            timeout=200,
            on_progress=told.append,
            **question,
        )
    show("on a cluster", shared == proved, 0 <= told[0].share <= 1)


def errors():
    for kind, base in (
        (boggle.Error, ValueError),
        (boggle.FileError, boggle.Error),
        (boggle.FileError, OSError),
        (boggle.MissingFileError, boggle.FileError),
        (boggle.MissingFileError, FileNotFoundError),
        (boggle.Incomplete, boggle.Error),
        (boggle.Notice, UserWarning),
    ):
        show("is a", kind.__name__, base.__name__, issubclass(kind, base))
    show("own error", boggle.Error("cause"), boggle.Error("cause").kind)
    show_refusal("no square", lambda: SOLVER.solve("abcde"))
    show_refusal("no square of dice", lambda: SOLVER.generate(dice=["ab", "cd"]))
    show_refusal("no values", lambda: SOLVER.score("c[a:dl]/ts"))
    show_refusal("in a file", lambda: SOLVER.score_file(file("bad.txt", "cats\nabc/de\n")))
    show_refusal("one of many", lambda: SOLVER.score_many(["cats", "abcde"]))
    show_refusal("no file", lambda: boggle.Dictionary.from_file("absent"))
    show_refusal("a folder", lambda: boggle.Dictionary.from_file("."))
    show_refusal("no preset", lambda: boggle.Solver(WORDS, "none"))
    show_refusal("unmet", lambda: SOLVER.generate(3, seed=1, dice=[["a", "b"]]))
    show_refusal("too late", lambda: SOLVER.score_many(["cats"], timeout=1e-9))
    partial = raised(lambda: SOLVER.solve("?" * 40_000, timeout=1e-9)).partial
    show("undecided", type(partial), len(partial.undecided) > 0)
    show("one text for many", type(raised(lambda: SOLVER.check_words("ca/ts", "cat"))))
    show("no such option", type(raised(lambda: boggle.solve("ca/ts", nothing=1))))
    show("notices", notices_of(lambda: boggle.Solver(file("odd.txt", "cat\nit's\n"))))
    show("no notices", notices_of(lambda: SOLVER.solve("ca/ts")))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for part in (
        package,
        boards,
        dictionaries,
        rules,
        solving,
        judging,
        making,
        statistics,
        proofs,
        errors,
    ):
        part()
