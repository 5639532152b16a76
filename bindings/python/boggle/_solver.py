"""The solver."""

import json
import os
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import Any, Literal, TypeAlias

from . import _bulk, _engine
from ._arguments import Arguments, Cell, Path, Size, Words, cell_of, encoded, is_path, several
from ._board import AnyBoard, Board, Puzzle, given
from ._dictionary import Dictionary, Vocabulary, dictionary_of
from ._errors import Error
from ._results import (
    Estimate,
    Game,
    Progress,
    Ruling,
    Score,
    ScoredBoard,
    Scores,
    Solution,
    Statistics,
)
from ._rules import Dice, Rules, load_rules, rules_of
from ._running import Watcher, run
from ._stored import Stored

#: A set's name, "frequency", a file, or each die's faces.
AnyDice: TypeAlias = Path | Dice | Iterable[Iterable[str]]
OnProgress: TypeAlias = Callable[[Progress], object]

_new_tuple = tuple.__new__  # A third of the time of Score(...).


class Solver(Stored):
    """A word list under some rules. Keep it between boards. Threads may share one.

    dictionary: a Dictionary, a file or the words themselves. By default, the built-in list.
    rules: a preset's name, such as "big" or "ruzzle", or Rules. The next six options change them.
    points: from the minimum length up. The last repeats.
    values: letter values, or a file of them.
    plain_q: q is just q, and Qu is [qu].
    wrap: opposite edges touch.
    language, vocabulary, exclude, common, clean: as for a Dictionary, where none is given.

    In its methods, `size` shapes a board that is one run of tiles, and `threads` is by default one
    for each core. After `timeout` seconds, Incomplete is raised. `on_progress` is given a Progress
    about ten times a second. Bad input raises Error.
    """

    __slots__ = ("_dictionary", "_engine", "_rules")

    def __init__(
        self,
        dictionary: Dictionary | Words | None = None,
        rules: str | Rules = "classic",
        *,
        min_length: int | None = None,
        points: Sequence[int] | None = None,
        values: Mapping[str, int] | Path | None = None,
        plain_q: bool = False,
        wrap: bool = False,
        no_diagonals: bool = False,
        language: str | None = None,
        vocabulary: Vocabulary | None = None,
        exclude: Words | None = None,
        common: Words | None = None,
        clean: bool = False,
    ) -> None:
        self._dictionary = dictionary_of(
            dictionary,
            language=language,
            vocabulary=vocabulary,
            exclude=exclude,
            common=common,
            clean=clean,
        )
        native = load_rules(
            rules,
            self._dictionary.language,
            min_length=min_length,
            points=points,
            values=values,
            plain_q=plain_q,
            wrap=wrap,
            no_diagonals=no_diagonals,
        )
        self._rules = rules_of(native)
        self._engine = _engine.Engine(self._dictionary._native, native)

    @property
    def dictionary(self) -> Dictionary:
        """Its words, which another solver may share."""
        return self._dictionary

    @property
    def rules(self) -> Rules:
        """Its rules, with the options applied."""
        return self._rules

    def board(self, board: AnyBoard, *, size: Size | None = None) -> Board:
        """Reads a board in this solver's language, under its rules."""
        if isinstance(board, Board):
            return board
        read = given(board)
        return self._board(
            run(lambda job: self._engine.board(job, read), Arguments.of(size=size), quick=True)
        )

    def solve(
        self,
        board: AnyBoard,
        *,
        size: Size | None = None,
        sort: Literal["alpha", "points", "length"] | None = None,
        top: int | None = None,
        through: Cell | None = None,
        all_paths: bool = False,
        max_paths: int | None = None,
        tiles: bool = False,
        threads: int | None = None,
        timeout: float | None = None,
        on_progress: OnProgress | None = None,
    ) -> Solution:
        """Finds every word, with its points and its path.

        top: keep only this many of the best words.
        through: only words that can use this tile.
        all_paths: list each word's paths, up to `max_paths` (100).
        tiles: count the words that start on each tile, and that use it.
        """
        arguments, read = self._options(locals(), "board"), given(board)

        def work(job: _engine.Job) -> Solution:
            native, solution = self._engine.solve(job, read)
            return Solution._of(
                board if isinstance(board, Board) else self._board(native), json.loads(solution)
            )

        return run(work, arguments, quick=True, watch=self._watcher(on_progress))

    def score(
        self,
        board: AnyBoard,
        *,
        size: Size | None = None,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> Score:
        """The points and the number of words, much faster than `solve`."""
        if size is None is timeout is threads and (totals := self._engine.try_score(board)):
            return _new_tuple(Score, totals)
        return self._score(given(board), Arguments.of(size=size, threads=threads, timeout=timeout))

    def _score(self, board: bytes | _engine.Board, arguments: Arguments) -> Score:
        if not arguments.options and (totals := self._engine.try_score(board)):
            return _new_tuple(Score, totals)
        return run(lambda job: Score(*self._engine.score(job, board)), arguments, quick=True)

    def score_many(
        self,
        boards: Iterable[AnyBoard],
        *,
        size: Size | None = None,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> Scores:
        """The fastest way to score boards: a list, a generator, an array or the lines of a file."""
        if is_path(boards):
            raise TypeError("expected several boards; for one use score, and for a path score_file")
        return _bulk.score_many(self._engine, boards, timeout, size=size, threads=threads)

    def score_file(
        self,
        path: Path,
        *,
        size: Size | None = None,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> Scores:
        """Scores a board from each line, as the program's `score` does. It may be gzip."""
        arguments, file = self._options(locals(), "path"), os.fsencode(path)
        return run(lambda job: _bulk.scores_of(self._engine.score_file(job, file)), arguments)

    def check_words(
        self,
        board: AnyBoard,
        words: Iterable[str],
        *,
        size: Size | None = None,
        timeout: float | None = None,
    ) -> list[Ruling]:
        """A ruling on each word that a player claims."""
        read, entries = given(board), [encoded(word) for word in several(words, "words")]

        def work(job: _engine.Job) -> list[Ruling]:
            rulings = json.loads(self._engine.check_words(job, read, entries))
            return [Ruling._of(ruling) for ruling in rulings["words"]]

        return run(work, Arguments.of(size=size, timeout=timeout), quick=True)

    def check_path(
        self, board: AnyBoard, path: Iterable[Cell], *, size: Size | None = None
    ) -> Ruling:
        """The word that a traced path spells, and the points of that very path."""
        read, cells = given(board), [cell_of(cell) for cell in several(path, "path")]
        rulings = run(
            lambda job: self._engine.check_path(job, read, cells),
            Arguments.of(size=size),
            quick=True,
        )
        return Ruling._of(json.loads(rulings)["words"][0])

    def judge(
        self,
        board: AnyBoard,
        players: Mapping[str, str | Iterable[str] | PurePath],
        *,
        size: Size | None = None,
        top: int | None = None,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> Game:
        """Settles a game. Each player has a list of words, a text of them, or a `pathlib.Path`.

        `top` is how many of the missed words to keep.
        """
        arguments, read = self._options(locals(), "board", "players"), given(board)
        sheets = [
            [encoded(name), os.fsencode(words), b""]
            if isinstance(words, os.PathLike)
            else [
                encoded(name),
                b"",
                encoded(words if isinstance(words, str) else "\n".join(words)),
            ]
            for name, words in dict(players).items()
        ]
        return run(
            lambda job: Game._of(json.loads(self._engine.judge(job, read, sheets))), arguments
        )

    def generate(
        self,
        count: int | None = None,
        *,
        seed: int | str | None = None,
        size: Size | None = None,
        dice: AnyDice | None = None,
        repeats: bool = False,
        template: AnyBoard | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        min_points: int | None = None,
        max_points: int | None = None,
        min_longest: int | None = None,
        include: str | Iterable[str] | None = None,
        spread: Words | None = None,
        avoid: Words | None = None,
        no_dead_tiles: bool = False,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> list[Puzzle]:
        """Makes `count` different boards to order, or one. Raises Incomplete if it cannot.

        seed: it gives the same boards again, as in the program.
        repeats: independent rolls, which may repeat.
        template: its letters, holes and bonuses stay, and ? is free.
        min_longest: some word has at least this many letters.
        include: words to plant on each board.
        spread: words to plant each on one of a few boards, or of `count`.
        avoid: words that must not be on the board.
        no_dead_tiles: some word uses each tile.
        """
        arguments = self._options(locals())
        return run(
            lambda job: [self._puzzle(*made) for made in self._engine.generate(job)], arguments
        )

    def sheets(
        self,
        puzzles: Iterable[AnyBoard],
        *,
        title: str = "Word puzzle",
        timeout: float | None = None,
    ) -> str:
        """One HTML page to print: a sheet for each board, and then the answers."""
        boards = [
            (self.board(puzzle)._native, list(getattr(puzzle, "planted", {}).items()))
            for puzzle in several(puzzles, "puzzles")
        ]
        return run(
            lambda job: self._engine.sheets(job, boards, encoded(title)),
            Arguments.of(timeout=timeout),
        )

    def optimize(
        self,
        *,
        size: Size | None = None,
        template: AnyBoard | None = None,
        dice: AnyDice | None = None,
        goal: Literal["points", "words"] = "points",
        top: int = 1,
        target: int | None = None,
        time: float | None = None,
        seed: int | str | None = None,
        threads: int | None = None,
        timeout: float | None = None,
        on_progress: OnProgress | None = None,
    ) -> list[ScoredBoard]:
        """The `top` best boards that a random search finds, best first. It proves nothing.

        It runs for `time` seconds, or until it reaches `target`, or else until its runs agree.
        """
        arguments = self._options(locals())
        watch = self._watcher(on_progress)
        return run(
            lambda job: list(map(self._scored, self._engine.optimize(job))), arguments, watch=watch
        )

    def prove(
        self,
        *,
        size: Size | None = None,
        template: AnyBoard | None = None,
        at_least: int | None = None,
        goal: Literal["points", "words"] = "points",
        state: Path | None = None,
        memory: int | None = None,
        threads: int | None = None,
        timeout: float | None = None,
        on_progress: OnProgress | None = None,
    ) -> list[ScoredBoard]:
        """Every board with `at_least` this much, or else the best ones, proved to be all.

        template: ? is any letter of the list, and [a|e] one of those.
        state: a folder that records finished work, so that the same call goes on from it.
        memory: megabytes for each thread.

        `boggle.cluster.prove` does the same on a Dask cluster.
        """
        prover = self._prover(
            size=size, template=template, at_least=at_least, goal=goal, state=state, memory=memory
        )
        arguments = Arguments.of(threads=threads, timeout=timeout)
        ledger = run(prover.open, Arguments())
        return run(
            lambda job: list(map(self._scored, ledger.run(job))),
            arguments,
            watch=self._watcher(on_progress),
        )

    def estimate_proof(
        self, *, threads: int | None = None, timeout: float | None = None, **question: Any
    ) -> Estimate:
        """Times a random sample of the work of `prove`, whose options it takes."""
        prover = self._prover(**question)
        return run(
            lambda job: Estimate(*prover.estimate(job)),
            Arguments.of(threads=threads, timeout=timeout),
        )

    def _prover(self, **question: Any) -> _engine.Prover:
        return run(lambda job: _engine.Prover.prepare(self._engine, job), self._options(question))

    def stats(
        self,
        boards: Path | Iterable[AnyBoard] | None = None,
        *,
        count: int | None = None,
        dice: AnyDice | None = None,
        seed: int | str | None = None,
        size: Size | None = None,
        threads: int | None = None,
        timeout: float | None = None,
        on_progress: OnProgress | None = None,
    ) -> Statistics:
        """Describes the `boards` of a file or an iterable, or else `count` fair rolls."""
        arguments = self._options(locals(), "boards")
        if (boards is None) == (count is None) or (count is None and (dice, seed) != (None, None)):
            raise Error("give either boards, or a count of rolls with their dice and seed")
        if boards is None or isinstance(boards, str | os.PathLike):
            file = os.fsencode(boards or "")
        else:
            file = arguments.file("boards", b"\n".join(map(self._line, boards)))

        def work(job: _engine.Job) -> Statistics:
            best, figures = self._engine.stats(job, file)
            return Statistics._of(self._scored(best) if best else None, json.loads(figures))

        return run(work, arguments, watch=self._watcher(on_progress))

    def _options(self, variables: dict[str, Any], *others: str) -> Arguments:
        """A method's own variables, less the `others`, are the options of its call."""
        others += ("self", "on_progress")
        options = {name: value for name, value in variables.items() if name not in others}
        if options.get("seed", 0) is None:
            options["seed"] = secrets.randbits(64)
        if (template := options.get("template")) is not None:
            options["template"] = (
                self._text(template) if isinstance(template, Board) else given(template)
            )
        return Arguments.of(**options)

    def _line(self, board: AnyBoard) -> bytes:
        if isinstance(board, str) and "\n" not in board.rstrip():
            return encoded(board.rstrip())
        return encoded(self._text(self.board(board)))

    def _text(self, board: Board) -> str:
        """It reads back as this board here, whichever way the board itself had read q."""
        if board._plain_q == (self._rules.q == "plain"):
            return str(board)
        return "/".join(
            "".join(tile if tile in "?." else f"[{tile}]" for tile in row) for row in board.tiles
        )

    def _board(self, native: _engine.Board) -> Board:
        return Board._of(native, self._rules.q == "plain")

    def _puzzle(
        self, native: _engine.Board, planted: Iterable[tuple[str, Iterable[Cell]]]
    ) -> Puzzle:
        puzzle = Puzzle._of(native, self._rules.q == "plain")
        puzzle.planted = {word: tuple(path) for word, path in planted}
        return puzzle

    def _scored(self, scored: _engine.ScoredBoard) -> ScoredBoard:
        return ScoredBoard(self._board(scored.board()), *scored.score())

    def _watcher(self, on_progress: OnProgress | None) -> Watcher | None:
        if on_progress is None:
            return None

        def watch(job: _engine.Job) -> None:
            share, boards, best = job.progress()
            on_progress(Progress(share, boards, self._scored(best) if best else None))

        return watch

    def _state(self) -> dict[str, Any]:
        return {"dictionary": self._dictionary, "rules": self._rules}

    def __repr__(self) -> str:
        return f"Solver({self._dictionary!r}, {self._rules!r})"
