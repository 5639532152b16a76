"""Pictures. The manual's own screenshot serves here."""

import pickle
from pathlib import Path

import boggle
import pytest

PAGE = Path(__file__).parents[2] / "docs" / "page.png"


def test_a_path_and_bytes_give_the_board():
    scan = boggle.scan(PAGE)
    assert str(scan.board) == "[qu]est/lino/arpt/sdem"
    assert scan.doubtful == scan.second_guesses == ()
    assert scan == boggle.scan(PAGE.read_bytes()) == pickle.loads(pickle.dumps(scan))
    assert boggle.scan(str(PAGE), corners=scan.corners, size=(4, 4)).board == scan.board
    assert boggle.Board.from_file(PAGE) == scan.board
    assert boggle.solve(scan).points == boggle.solve("qest/lino/arpt/sdem").points


def test_bonuses_count_only_with_values():
    scan = boggle.Scan(boggle.Board("q[a:dw]/[qu]t", rules="ruzzle"), (), (), ())
    assert boggle.Solver(rules="ruzzle").board(scan) == scan.board
    with pytest.warns(boggle.Notice, match="bonuses are left out"):
        assert boggle.Solver().board(scan).tiles == (("q", "a"), ("qu", "t"))


def test_no_board_is_none_and_a_bad_file_an_error():
    with pytest.warns(boggle.Notice, match="no board of 9x9"):
        assert boggle.scan(PAGE, size=9) is None
    with pytest.raises(boggle.Error, match="cut off"):
        boggle.scan(PAGE.read_bytes()[:5000])
    with pytest.raises(FileNotFoundError):
        boggle.scan("no such file")


def test_a_timeout_is_not_taken_for_no_board():
    with pytest.raises(boggle.Incomplete, match="before the board in the picture was read"):
        boggle.scan(PAGE, timeout=1e-6)
