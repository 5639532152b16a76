"""The package gives the program's answers. See tests/bindings/README.md."""

import json
import os
import subprocess
import sysconfig
from pathlib import Path

import boggle
import pytest

CASES = json.loads((Path(__file__).parent / "../bindings/cases.json").read_text(encoding="utf-8"))
pytestmark = pytest.mark.filterwarnings("ignore::boggle.Notice")


def printed_by(command):
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    env = {**os.environ, "PATH": path}
    return subprocess.run(["bash", "-c", command], env=env, capture_output=True, text=True).stdout


def keywords(options):
    return {name.replace("-", "_"): value for name, value in options.items()}


def present(**keys):
    return {key: value for key, value in keys.items() if value is not None and value != ()}


def word_json(word):
    paths = present(paths=word.paths, more_paths=word.more_paths) if word.paths else {}
    marks = present(common=word.common, grade=word.grade, spellings=word.spellings)
    return dict(
        word=word.text, points=word.points, length=word.length, path=word.path, **marks, **paths
    )


def rulings_json(rulings):
    words = [
        dict(
            word=r.word,
            verdict=r.verdict,
            points=r.points,
            path=r.path,
            reason=r.reason,
            **present(left_out_by=r.left_out_by),
        )
        for r in rulings
    ]
    return {"points": sum(ruling.points for ruling in rulings), "words": words}


def answer_to(case):
    own = keywords(case.get("solver", {}))
    solver = boggle.Solver(own.pop("dict", None) or own.pop("words", None), **own)
    board, options = case.get("board"), keywords(case.get("options", {}))
    match case["call"]:
        case "any":
            return solver.call(case["command"], **case["request"])
        case "solve":
            found = solver.solve(board, **options)
            return dict(
                board=found.board.tiles,
                points=found.points,
                word_count=found.word_count,
                words=list(map(word_json, found)),
                undecided=found.undecided,
                **present(starts=found.starts, uses=found.uses),
            )
        case "score":
            return "{}\t{}\n".format(*solver.score(board, **options))
        case "score-many":
            return "".join(map("{}\t{}\n".format, *solver.score_many(case["boards"], **options)))
        case "check-words":
            return rulings_json(solver.check_words(board, case["words"], **options))
        case "check-path":
            return rulings_json([solver.check_path(board, case["path"], **options)])
        case "judge":
            game = solver.judge(board, case["players"], **options)
            return {
                "players": [
                    {"name": p.name, **rulings_json(p.words), "points": p.points}
                    for p in game.players
                ],
                "winners": game.winners,
                "missed": list(map(word_json, game.missed)),
                "undecided": game.undecided,
            }
        case "generate":
            return "".join(f"{puzzle}\n" for puzzle in solver.generate(**options))
        case "sheets":
            title = options.pop("title")
            return solver.sheets(solver.generate(**options), title=title)


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in case.get("files", {}).items():
        Path(name).write_bytes(text.encode())
    if "error" in case:
        with pytest.raises(boggle.Error) as raised:
            answer_to(case)
        assert str(raised.value) == case["error"]
        return
    answer, printed = answer_to(case), printed_by(case["program"])
    if isinstance(answer, str) and case["call"] != "any":
        assert answer == printed != ""
    else:
        assert json.loads(json.dumps(answer)) == json.loads(printed)


def test_the_classes_of_the_other_commands():
    solver = boggle.Solver()
    best = solver.optimize(size=(2, 3), top=3, seed=1)
    lines = "".join(f"{board}\t{points}\t{words}\n" for board, points, words in best)
    assert lines == printed_by("boggle optimize --size 2x3 --top 3 --seed 1")

    figures = solver.stats(count=500, seed=2, dice="original")
    printed = json.loads(
        printed_by("boggle stats --count 500 --seed 2 --dice original --format json")
    )
    assert (figures.points.mean, figures.words.percentiles[90], str(figures.best.board)) == (
        printed["points"]["mean"],
        printed["words"]["percentiles"]["90"],
        printed["best"]["board"],
    )
    assert solver.stats(solver.generate(500, seed=2, dice="original", repeats=True)) == figures

    (best,) = solver.cover("pers/latg/sine/ters", known=["sets"])
    assert {word.word for word in best} == {"replastering", "sets"}
    hint = solver.cover_hint("pers/latg/sine/ters", known=["replastering"])
    assert hint == boggle.Hint(((0, 3), (1, 2), (2, 3), (3, 3)), False)
    assert solver.cover("qz/xe") == []

    sample = Path(__file__).parent / "../../examples/contest.txt"
    assert (
        boggle.solve_contest(sample)
        == boggle.solve_contest(sample.read_text())
        == printed_by(f"boggle contest '{sample}'")
    )
