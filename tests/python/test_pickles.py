"""Pickles open, whole. test_releases.py opens those that earlier releases wrote."""

import gzip
import pickle

import boggle
import pytest


def samples():
    solver = boggle.Solver(["quiet", "quit", "tie", "tit"], rules="party")
    return [
        boggle.Board("[q]q/[a|e]?"),
        boggle.Board("q[qu]/[t:tl][a:5]", rules="ruzzle"),
        boggle.Board("żó/ć.", language="pl"),
        solver.generate(seed=1, include="quiet", size=3)[0],
        solver.solve("qi/te", all_paths=True, tiles=True),
        solver.score("qi/te"),
        solver.score_many(["qi/te"]),
        solver.check_words("qi/te", ["tie", "tit"]),
        solver.judge("qi/te", {"North": "tie", "South": ["tie", "quit"]}),
        solver.stats(["qi/te"]),
        boggle.Rules.named("wordament"),
        boggle.Dice.named("original"),
        boggle.Dictionary(["côté", "cote"], language="fr"),
        boggle.Dictionary.builtin("common", edition=2, clean=True),
        solver,
    ]


def contents(value):
    if isinstance(value, boggle.Solver):
        return contents(value.dictionary), value.rules
    if isinstance(value, boggle.Dictionary):
        return list(value), value.language
    return type(value), value, getattr(value, "planted", None)


def test_a_round_trip():
    for value in samples():
        assert contents(pickle.loads(pickle.dumps(value))) == contents(value)


def test_a_dictionary_needs_its_files_no_more(tmp_path):
    (tmp_path / "list.gz").write_bytes(gzip.compress(b"oath\nhat\ntao\n"))
    (tmp_path / "common.txt").write_text("hat")
    words = boggle.Dictionary.from_file(
        tmp_path / "list.gz", common=tmp_path / "common.txt", exclude=["tao"]
    )
    for file in tmp_path.iterdir():
        file.unlink()
    copy = pickle.loads(pickle.dumps(words))
    found = boggle.solve("oa/ht", dictionary=copy)
    assert [(word.text, word.common) for word in found] == [("hat", True), ("oath", False)]


def test_the_built_in_list_is_pickled_by_its_edition():
    stored = pickle.dumps(boggle.Dictionary.builtin())
    assert b"builtin:3" in stored and len(stored) < 500


def test_an_error_crosses_processes():
    with pytest.raises(boggle.Incomplete) as raised:
        boggle.generate(size=2, include="planets")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), str(copy), copy.partial) == (boggle.Incomplete, str(raised.value), [])
