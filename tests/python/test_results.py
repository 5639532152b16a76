"""The classes of results have all that the commands give, and go into pandas."""

import json
import pickle
import subprocess
import sys

import boggle
import pandas as pd
import pytest

solver = boggle.Solver(
    ["côte", "cote", "toc", "ceo"], language="fr", common=["toc"], exclude=["ceo"]
)


class Watched(dict):
    """An object of JSON that knows which of its keys were never looked at."""

    def __init__(self, members):
        super().__init__(members)
        self.unread = set(members)

    def __getitem__(self, key):
        self.unread.discard(key)
        return super().__getitem__(key)

    def get(self, key, default=None):
        return self[key] if key in self else default  # noqa: SIM401

    def items(self):
        self.unread.clear()
        return super().items()


@pytest.mark.parametrize(
    ("call", "left_out"),
    [
        (lambda: solver.solve("co/te", all_paths=True, tiles=True), set()),
        (lambda: solver.check_words("co/te", ["toc", "ceo"]), {"points"}),  # The rulings' sum.
        (lambda: solver.judge("co/te", {"North": ["toc", "ceo"]}), set()),
        (lambda: solver.board("co/te"), {"text"}),  # The index of the only board.
        (lambda: solver.generate(size=2, dice="frequency", include="toc"), set()),
        (lambda: solver.optimize(size=2), set()),
        (lambda: solver.prove(size=2), set()),
        (lambda: solver.estimate_proof(size=2), set()),
        (lambda: solver.stats(["co/te"]), {"complete"}),  # Or else Incomplete is raised.
    ],
)
def test_each_key_of_the_json_is_kept(call, left_out, monkeypatch):
    objects, loads = [], json.loads

    def watch(members):
        objects.append(Watched(members))
        return objects[-1]

    monkeypatch.setattr(json, "loads", lambda text: loads(text, object_hook=watch))
    monkeypatch.setattr("boggle._running.pass_on", lambda *_: None)
    call()
    assert objects and set().union(*(each.unread for each in objects)) == left_out


def test_a_score_has_each_key_too():
    assert list(solver.call("score", board="co/te")) == ["board", "points", "word_count"]


def test_top_keeps_the_likeliest_words():
    boards = ["co/te", "to/cx"]
    assert solver.stats(boards, top=1).likeliest == {"toc": 2}
    assert solver.stats(boards, top=0) == solver.stats(boards)


def test_the_likeliest_words_are_a_dict_and_make_a_table():
    figures = boggle.Solver(["word", "row"]).stats(["wo/rd", "ro/wx"])
    for likeliest in (figures.likeliest, pickle.loads(pickle.dumps(figures)).likeliest):
        assert pd.DataFrame(likeliest).to_dict("list") == {
            "word": ["row", "word"],
            "boards": [2, 1],
        }
        plain = {"row": 2, "word": 1}
        assert dict(likeliest) == json.loads(json.dumps(likeliest)) == plain
        assert likeliest["word"] == 1 and pd.Series(likeliest).equals(pd.Series(plain))
        assert pd.DataFrame([likeliest]).equals(pd.DataFrame([plain]))
        assert pd.DataFrame(likeliest, index=[0]).equals(pd.DataFrame([plain]))


def test_pandas_stays_optional():
    script = "import boggle, sys; boggle.Solver().stats(count=1); print('pandas' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
