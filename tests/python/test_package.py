"""What is Python's own: its forms of input, errors, threads and signals."""

import dataclasses
import datetime
import doctest
import gzip
import inspect
import locale
import os
import pydoc
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import boggle
import numpy as np
import pytest

ROOT = Path(__file__).parent / "../.."
BEST = "pers/latg/sine/ters"
SLOW = ("e?t?s??r?a?" * 400000)[: 2000 * 2000]
solver = boggle.Solver()


def test_the_manuals_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "the manual", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > 0 == failed
    assert doctest.testmod(boggle) == (0, 2)


def test_all_that_is_public_has_a_docstring():
    for value in filter(callable, (getattr(boggle, name) for name in boggle.__all__)):
        members = [getattr(value, name) for name in vars(value) if not name.startswith("_")]
        for member in [value, *filter(inspect.isfunction, members)]:
            assert member.__doc__, member


def test_help_lists_the_options():
    for function, options in (
        (boggle.Solver, "no_diagonals vocabulary min_longest shard timeout"),
        (boggle.Solver.solve, "all_paths threads"),
        (boggle.Dictionary.from_file, "keep_names"),
    ):
        assert all(f"{option}: " in pydoc.render_doc(function) for option in options.split())


def test_data_stays_as_it_was_given():
    assert solver.board(solver.board("seat/").tiles).size == (1, 4)
    assert solver.board([["q", "th"]]).tiles == (("qu", "th"),)
    with pytest.warns(boggle.Notice, match="ice cream"):
        assert "ice" in boggle.Dictionary.builtin(exclude=["ice cream"])
    [player] = solver.judge("qi/te", {"a": ["[", "#tie"]}).players
    assert [ruling.word for ruling in player.words] == ["[", "#tie"]


def test_options_take_the_values_of_python_and_numpy():
    assert solver.solve(BEST, top=np.int8(2), tiles=np.True_, timeout=np.float32(99.5)).starts
    assert solver.generate(seed=datetime.date(2027, 1, 1)) == solver.generate(seed="2027-01-01")
    assert list(boggle.Dictionary(["cat", "text"], exclude={"text": 2}, common=False)) == ["cat"]
    assert solver.judge("qi/te", {"North": {"tie": 2}}).players[0].points == 1
    assert solver.check_path("qi/te", np.array([[1, 0], [0, 1], [1, 1]])).word == "tie"
    assert solver.check_path("qi/te", [(0, 0), (2**70, 0)]).verdict == "not-a-path"


def test_a_decimal_comma_in_the_locale(tmp_path, monkeypatch):
    command = ["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"]
    if not Path("/usr/share/i18n/locales/de_DE").exists():
        pytest.skip("it needs the package locales")
    subprocess.run(command, check=True)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    before = locale.setlocale(locale.LC_ALL)
    locale.setlocale(locale.LC_ALL, "de_DE.UTF-8")
    try:
        assert solver.stats(["qi/te", "xx/xx", "xx/xx", "xx/xx"], timeout=99.5).points.mean == 1.5
    finally:
        locale.setlocale(locale.LC_ALL, before)


def test_a_board_is_text_rows_or_a_board():
    rows = [["qu", "i"], ["t", "e"]]
    forms = ["qi/te", b"qi/te", "QI\nTE\n", rows, ("qi", "te"), np.array(rows), boggle.Board(rows)]
    assert [solver.score(board) for board in forms] == [(6, 4)] * len(forms)
    assert list(solver.score_many(iter(forms)).points) == [6] * len(forms)
    assert boggle.Board("qite", size=(1, 4)).tiles == (("qu", "i", "t", "e"),)
    assert boggle.Board([["th"], ["e"]]).tiles == (("th",), ("e",))
    assert eval(repr(boggle.Board("qż/ab", language="pl")), vars(boggle)) == boggle.Board(
        "qż/ab", language="pl"
    )


def test_a_board_keeps_its_own_q():
    plain = boggle.Board("q?/??", plain_q=True)
    [made] = solver.generate(template=plain)
    assert made.tiles[0][0] == "q"
    assert solver.stats([boggle.Board("qa/t.", plain_q=True)]).likeliest == {"qat": 1}
    french = boggle.Solver(["chat"], language="fr")
    assert french.prove(template=boggle.Board("ch/a?"))[0].board.tiles == (("c", "h"), ("a", "t"))


def test_many_boards_in_batches(monkeypatch, tmp_path):
    monkeypatch.setattr("boggle._bulk._BATCH", 150)
    boards = [str(board) for board in solver.generate(400, seed=1)]
    points, words = solver.score_many((board for board in boards), threads=2)
    assert list(zip(points, words, strict=True)) == [solver.score(board) for board in boards]
    assert np.asarray(points).dtype == np.int64
    assert solver.score_many(np.array(boards)) == (points, words)
    path = tmp_path / "bräden.txt.gz"
    path.write_bytes(gzip.compress("\r\n".join(boards).encode()))
    assert solver.score_file(path) == (points, words)
    for bad in ("abc/de", ["abc", "de"]):
        with pytest.raises(boggle.Error, match=r"^boards\[400\]"):
            solver.score_many([*boards, bad])
    assert list(solver.score_many([]).words) == []


def test_word_lists(tmp_path):
    words = boggle.Dictionary(iter(["oath", "Pea", "tao", "word"]), exclude=["word", "Tao"])
    assert (len(words), "PEA" in words, 3 in words, words.has_prefix("oa")) == (
        2,
        True,
        False,
        True,
    )
    assert words.left_out_by("tao") == "exclude"
    (tmp_path / "list.txt").write_text("oath\nParis\nhat\n")
    with pytest.warns(boggle.Notice) as notices:
        assert sorted(boggle.Dictionary.from_file(tmp_path / "list.txt")) == ["hat", "oath"]
    assert notices[0].filename == __file__ and notices[0].message.code
    odd = tmp_path / os.fsdecode(b"\xff.txt")
    odd.write_text("hat\n")
    assert list(boggle.Dictionary(["hat", "pea"], exclude=str(odd))) == ["pea"]
    assert len(boggle.Dictionary.builtin("common")) < len(boggle.Dictionary.builtin())


def test_rules_and_dice_of_ones_own():
    for name in boggle.Rules.names():
        assert boggle.score("re/at", rules=boggle.Rules.named(name)) == boggle.score(
            "re/at", rules=name
        )
    assert boggle.Rules() == boggle.Rules.named("classic")
    rules = dataclasses.replace(boggle.Rules(), points=[10], min_length=5)
    assert boggle.score("qi/te", rules=rules) == (20, 2)
    assert boggle.generate(seed=3, dice=boggle.Dice.named("big")) == boggle.generate(
        seed=3, dice="big"
    )
    [board] = boggle.generate(dice=["aa", ["th"], ["qu"], "bb"])
    assert sorted(sum(board.tiles, ())) == ["a", "b", "qu", "th"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: solver.score("ab\0/cd"),
        lambda: solver.score("a\ud800/cd"),
        lambda: solver.score_many(["ab/cd", "a\ud800/cd"]),
        lambda: solver.solve([]),
        lambda: solver.solve((rows := [], rows.extend([rows, rows]))[0]),
        lambda: solver.solve("ab/cd", top=10**400),
        lambda: solver.call("juggle"),
        lambda: boggle.Dice.named("frequency"),
        lambda: solver.solve("ab/cd", through=(2**70, 0)),
        lambda: solver.solve("ab/cd", top=-1),
        lambda: solver.solve("ab/cd", timeout=float("nan")),
        lambda: solver.solve(boggle.Board("ab/cd", language="fr")),
        lambda: solver.judge("ab/cd", {}),
        lambda: solver.stats(),
        lambda: solver.sheets(["a" * 31 * 31]),
        lambda: boggle.Dictionary(["no good"]),
        lambda: boggle.Dictionary.from_file("a\0b"),
        lambda: boggle.Solver(rules=boggle.Rules(points=[])),
        lambda: boggle.Solver(rules=boggle.Rules(min_length=2**40)),
        lambda: boggle.Solver(rules=boggle.Rules(sharing="all")),
        lambda: boggle.Solver(boggle.Dictionary(["a"]), clean=True),
        lambda: boggle.Board("ab/cd", language="xx"),
    ],
)
def test_bad_input_is_an_error(call):
    with pytest.raises(boggle.Error):
        call()


@pytest.mark.parametrize(
    "call",
    [
        lambda: solver.score(None),
        lambda: solver.score(object()),
        lambda: solver.generate(format="html"),
        lambda: solver.prove(size=2, estimate=True),
        lambda: solver.score_many([], colour=True),
        lambda: solver.score_many("ab/cd"),
        lambda: solver.score_many([1]),
        lambda: solver.check_words("ab/cd", "cab"),
        lambda: solver.check_path("ab/cd", [(0.5, 1)]),
        lambda: boggle.Dictionary("words.txt"),
        lambda: boggle.solve("ab/cd", colour=True),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError):
        call()


def test_an_error_has_a_code_and_arguments():
    with pytest.raises(boggle.Error) as raised:
        solver.solve("ab/cd", sort="size")
    error = raised.value
    assert (error.code, error.source) == ("not-a-choice", "sort")
    assert error.arguments == (["alpha", "points", "length"], "size")


def test_a_missing_file_is_both_kinds_of_error(tmp_path):
    with pytest.raises(FileNotFoundError, match="absent.txt: cannot be opened") as raised:
        boggle.Solver(tmp_path / "absent.txt")
    assert isinstance(raised.value, boggle.Error)


def test_a_timeout_gives_what_was_done():
    with pytest.raises(boggle.Incomplete) as raised:
        solver.generate(10**12, repeats=True, timeout=0.05)
    assert f"made {len(raised.value.partial)} of" in str(raised.value)
    assert raised.value.code == "made-some-of"


def test_a_solution_draws_itself_with_its_text_as_text():
    page = boggle.solve(BEST)._repr_html_()
    assert page.count("<svg") == 7 and "plastering" in page
    word = boggle.Word("<b>", 1, (), 3)
    assert "<b> " not in boggle.Solution(boggle.Board("a/b"), 1, 1, (word,))._repr_html_()
    assert "<svg" not in boggle.solve("x" * 40 * 40)._repr_html_()


def test_threads_share_a_solver():
    boards = solver.generate(300, seed=5)
    expected = [(solver.score(board), solver.solve(board)) for board in boards]
    with ThreadPoolExecutor(4) as pool:
        assert (
            list(pool.map(lambda board: (solver.score(board), solver.solve(board)), boards))
            == expected
        )


def test_python_runs_while_the_engine_does():
    class Enough(Exception):
        pass

    def on_progress(progress):
        if progress.best and any(thread.name == "boggle" for thread in threading.enumerate()):
            raise Enough

    with pytest.raises(Enough):
        solver.optimize(time=60, on_progress=on_progress)


def test_one_board_is_solved_once_on_the_callers_thread():
    class Enough(Exception):
        pass

    def on_progress(_progress):
        assert all(thread.name != "boggle" for thread in threading.enumerate())
        assert solver.score("qi/te").points == 6
        raise Enough

    with pytest.raises(Enough) as raised:
        solver.solve(SLOW, all_paths=True, tiles=True, on_progress=on_progress)
    assert raised.value.partial.undecided


def run_script(script):
    return subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60
    )


@pytest.mark.parametrize(
    "call",
    [
        "optimize(time=1000)",
        "stats(count=10**12)",
        "generate(10**6, min_words=1200)",
        "score_many(['????/????/????/????'] * 10**6)",
        "solve(('e?t?s??r?a?' * 400000)[:2000 * 2000], all_paths=True, tiles=True)",
    ],
)
def test_ctrl_c_stops_it(call):
    ended = run_script(f"""
import boggle, os, signal, threading
solver = boggle.Solver()
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    solver.{call}
except KeyboardInterrupt:
    for thread in threading.enumerate():
        if thread.name == "boggle":
            thread.join()
    print(solver.score("qi/te").points)
""")
    assert (ended.stdout, ended.stderr) == ("6\n", "")


@pytest.mark.parametrize("board", [repr(BEST), "'?' * 10**6"])
def test_python_may_exit_while_a_daemon_thread_is_in_the_engine(board):
    ended = run_script(f"""
import boggle, threading, time
def work(solver=boggle.Solver()):
    while True:
        solver.score({board})
threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
""")
    assert (ended.returncode, ended.stderr) == (0, "")


def test_ctrl_c_stops_a_wait_for_a_players_file(tmp_path):
    ended = run_script(f"""
import boggle, os, pathlib, signal, threading
pipe = pathlib.Path({str(tmp_path)!r}, "pipe")
os.mkfifo(pipe)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    boggle.Solver().judge("te/as", {{"North": pipe}})
except KeyboardInterrupt:
    print("stopped")
""")
    assert ended.stdout == "stopped\n"


def test_words_to_spread_may_be_a_list_of_one_file(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("cat\n")
    assert list(boggle.Solver().generate(spread=[words], seed=1)[0].planted) == ["cat"]


@pytest.mark.parametrize("value", [None, False, 1])
def test_a_misspelt_option_is_refused_whatever_its_value(value):
    with pytest.raises(TypeError, match="min_word"):
        boggle.Solver().generate(min_word=value)
