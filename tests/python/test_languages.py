"""Packs, grades and definitions."""

import pickle

import boggle


def test_a_language_finds_its_pack_and_a_pickle_names_the_edition():
    solver = boggle.Solver(language="fr", vocabulary="basic")
    stored = pickle.dumps(solver)
    assert b"builtin:fr:1" in stored
    assert len(stored) < 2000
    for each in (solver, pickle.loads(stored)):
        (word,) = each.solve("et/ex")
        assert (word.text, word.grade) == ("été", 1)


def test_a_board_keeps_its_accents_through_a_pickle():
    solver = boggle.Solver(["Größe"], language="de", keep_accents=True)
    board = pickle.loads(pickle.dumps(solver.board("größe/")))
    assert board.size == (1, 5)
    assert "Größe" in solver.solve(board)


def test_a_pack_of_ones_own(tmp_path):
    boggle.Solver(["äta", "tät"], language="sv").pack(tmp_path / "own", basic=["äta"])
    words = boggle.Dictionary.from_file(tmp_path / "own", vocabulary="basic")
    assert (words.language, list(words)) == ("sv", ["äta"])
    assert list(pickle.loads(pickle.dumps(words))) == ["äta"]


def test_define():
    geese, unknown = boggle.define(["geese", "zzzq"])
    assert geese.base == "goose"
    assert "bird" in geese.definitions[0]
    assert unknown == ("zzzq", None, ())
    assert boggle.define("geese") == [geese]
