"""The solver."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from . import _bulk, _engine, _requests
from ._board import Board, Puzzle
from ._dictionary import Dictionary, dictionary_of
from ._given import (
    BoardInput,
    Cell,
    FileInput,
    RulesInput,
    Unpack,
    WordsInput,
    is_file,
    lists_options,
    several,
    words_of,
)
from ._results import (
    CoverWord,
    Estimate,
    Game,
    Hint,
    Json,
    Progress,
    Ruling,
    Score,
    ScoredBoard,
    Scores,
    Solution,
    Statistics,
)
from ._rules import Rules, rules_of, with_rules
from ._running import is_of_one_board, new_call, pass_on, run, run_command
from ._stored import Stored

OnProgress: TypeAlias = Callable[[Progress], object]
Result = TypeVar("Result")

_new_tuple = tuple.__new__  # A third of the time of Score(...).


class Solver(Stored):
    """A word list under some rules. Keep it between boards. Threads may share one.

    In its methods, `threads` is by default one for each core. After `timeout` seconds, Incomplete
    is raised. `on_progress` is given a Progress about ten times a second. Bad input raises Error.
    """

    __slots__ = ("_dictionary", "_engine", "_rules")

    @lists_options
    def __init__(
        self,
        dictionary: Dictionary | WordsInput | None = None,
        rules: RulesInput = "classic",
        **options: Unpack[_requests.RuleFields],
    ) -> None:
        """`dictionary` is a Dictionary, a file or the words. By default it is the built-in list.

        `rules` is Rules, or the name of a preset such as "big". The options change these two.
        """
        rest: dict[str, Any] = dict(options)
        for_words = {
            key: rest.pop(key) for key in _requests.WordFields.__annotations__ if key in rest
        }
        self._dictionary = dictionary_of(dictionary, **for_words)
        self._engine = with_rules(self._dictionary._engine, rules=rules, **rest)
        self._rules = rules_of(self._engine)

    @property
    def dictionary(self) -> Dictionary:
        """Its words, which another solver may share."""
        return self._dictionary

    @property
    def rules(self) -> Rules:
        """Its rules, with the options applied."""
        return self._rules

    def call(self, name: str, /, **request: object) -> Any:
        """Runs any command by its name, and gives its JSON as plain lists and dicts."""
        return run(
            _engine.Call(self._engine, request, None),
            lambda call: json.loads(_engine.command(call, name, False)[0]),
            is_brief=is_of_one_board(request),
        )

    @lists_options
    def pack(self, path: FileInput, **options: Unpack[_requests.PackFields]) -> None:
        """Saves its words as a pack, which `Dictionary.from_file` opens quickly."""
        self._run("pack", lambda *_: None, output=path, **options)

    @lists_options
    def board(self, board: BoardInput, **options: Unpack[_requests.BoardFields]) -> Board:
        """Reads a board in this solver's language, under its rules."""
        if isinstance(board, Board):
            return board
        return self._run("board", lambda _, boards: boards[0], board=board, **options)

    @lists_options
    def solve(
        self,
        board: BoardInput,
        *,
        on_progress: OnProgress | None = None,
        **options: Unpack[_requests.SolveFields],
    ) -> Solution:
        """Finds every word, with its points and its path."""

        def build(solution: Json, boards: list[Board]) -> Solution:
            read = boards[solution["board"]]
            return Solution._of(board if isinstance(board, Board) else read, solution)

        return self._run("solve", build, on_progress, board=board, **options)

    @lists_options
    def score(self, board: BoardInput, **options: Unpack[_requests.ScoreFields]) -> Score:
        """The points and the number of words, much faster than `solve`."""
        totals, news = _engine.score(self._engine, board, options)
        score = _new_tuple(Score, totals)
        if news:
            pass_on(*news, score)
        return score

    @lists_options
    def score_many(
        self, boards: Iterable[BoardInput], **options: Unpack[_requests.ScoreFields]
    ) -> Scores:
        """The fastest way to score boards: a list, a generator, an array or the lines of a file."""
        if is_file(boards):
            raise TypeError("expected several boards; for one use score, and for a path score_file")
        return _bulk.score_many(new_call(self._engine, options), boards)

    @lists_options
    def score_file(self, path: FileInput, **options: Unpack[_requests.ScoreFields]) -> Scores:
        """Scores a board from each line, as the program's `score` does. It may be gzip."""
        call = new_call(self._engine, dict(file=os.fsencode(path), **options))
        return run(call, lambda call: _bulk.scores_of(_engine.score_file(call)))

    @lists_options
    def check_words(
        self,
        board: BoardInput,
        words: Iterable[str],
        *,
        any_word: bool = False,
        **options: Unpack[_requests.BoardFields],
    ) -> list[Ruling]:
        """A ruling on each word that a player claims. With `any_word`, on the board alone."""
        claims = several(words, "words")
        return self._run(
            "check", Ruling._of_each, board=board, word=claims, any_word=any_word, **options
        )

    @lists_options
    def check_path(
        self,
        board: BoardInput,
        path: Iterable[Cell],
        *,
        any_word: bool = False,
        **options: Unpack[_requests.BoardFields],
    ) -> Ruling:
        """The word that a traced path spells, and the points of that very path."""
        paths = [several(path, "path")]
        return self._run(
            "check", Ruling._of_each, board=board, path=paths, any_word=any_word, **options
        )[0]

    @lists_options
    def judge(
        self,
        board: BoardInput,
        players: Mapping[str, str | Iterable[str] | os.PathLike[str]],
        **options: Unpack[_requests.CheckFields],
    ) -> Game:
        """Settles a game. Each player has a list of words, a text of them, or a `pathlib.Path`."""
        sheets = {name: words_of(words) for name, words in dict(players).items()}
        return self._run("check", Game._of, board=board, player=sheets, **options)

    @lists_options
    def cover(
        self, board: BoardInput, **options: Unpack[_requests.CoverFields]
    ) -> list[tuple[CoverWord, ...]]:
        """Ways to use every tile exactly once, the likeliest first. There may be none."""
        if options.get("hint"):
            raise TypeError("for a hint, use cover_hint")
        return self._run("cover", CoverWord._of_covers, board=board, **options)

    @lists_options
    def cover_hint(
        self, board: BoardInput, **options: Unpack[_requests.CoverFields]
    ) -> Hint | None:
        """The tiles of one word of the likeliest cover that is not `known`, if there is one."""
        return self._run("cover", Hint._of, board=board, **{**options, "hint": True})

    @lists_options
    def generate(
        self, count: int | None = None, **options: Unpack[_requests.GenerateFields]
    ) -> list[Puzzle]:
        """Makes `count` different boards, or one. Raises Incomplete if it cannot."""
        request = self._with_own_template(dict(count=count, format="lines", **options))
        return run_command(self._engine, "generate", request, self._puzzles)

    @lists_options
    def sheets(
        self, puzzles: Iterable[BoardInput], **options: Unpack[_requests.SheetsFields]
    ) -> str:
        """One HTML page to print: a sheet for each board, and then the answers."""
        given = list(map(_with_planted, several(puzzles, "puzzles")))
        return self._run("sheets", lambda page, _: str(page), puzzles=given, **options)

    @lists_options
    def optimize(
        self, *, on_progress: OnProgress | None = None, **options: Unpack[_requests.OptimizeFields]
    ) -> list[ScoredBoard]:
        """The best boards that a random search finds, best first. It proves nothing."""
        return self._run("optimize", ScoredBoard._of_each, on_progress, **options)

    @lists_options
    def prove(
        self, *, on_progress: OnProgress | None = None, **options: Unpack[_requests.ProveFields]
    ) -> list[ScoredBoard]:
        """Every board with `at_least` this much, or else the best ones, proved to be all.

        A shard gives no boards. `boggle.cluster.prove` does the same on a Dask cluster.
        """
        return self._run("prove", ScoredBoard._of_each, on_progress, estimate=False, **options)

    @lists_options
    def estimate_proof(self, **options: Unpack[_requests.ProveFields]) -> Estimate:
        """Times a random sample of the work of `prove`."""
        return self._run("prove", Estimate._of, estimate=True, **options)

    @lists_options
    def stats(
        self,
        boards: FileInput | Iterable[BoardInput] | None = None,
        *,
        on_progress: OnProgress | None = None,
        **options: Unpack[_requests.StatsFields],
    ) -> Statistics:
        """Describes the `boards` of a file or an iterable, or else `count` fair rolls.

        By default it keeps all the likeliest words.
        """
        request: dict[str, Any] = {**options, "top": options.get("top") or 0}
        if is_file(boards):
            request["file"] = boards
        elif boards is not None:
            request["boards"] = map(self._as_own, several(boards, "boards"))
        return self._run("stats", Statistics._of, on_progress, **request)

    def _run(
        self,
        name: str,
        build: Callable[[Any, list[Board]], Result],
        on_progress: OnProgress | None = None,
        /,
        **request: Any,
    ) -> Result:
        def watch(share: float | None, boards: int, best: Any) -> None:
            if on_progress:
                best = best and ScoredBoard(self._board(best[0]), *best[1:])
                on_progress(Progress(share, boards, best))

        return run_command(
            self._engine,
            name,
            self._with_own_template(request),
            lambda result, boards: build(result, list(map(self._board, boards))),
            watch=watch,
        )

    def _board(self, native: _engine.Board) -> Board:
        return Board._of(native, self._engine.has_plain_q())

    def _puzzles(self, made: list[Json], boards: list[_engine.Board]) -> list[Puzzle]:
        return [self._puzzle(each, boards[each["text"]]) for each in made]

    def _puzzle(self, made: Json, board: _engine.Board) -> Puzzle:
        spangram = next((own["word"] for own in made["planted"] if "spangram" in own), None)
        puzzle = Puzzle._of(board, self._engine.has_plain_q() or spangram is not None)
        puzzle.planted = {own["word"]: tuple(map(tuple, own["path"])) for own in made["planted"]}
        puzzle.is_cover, puzzle.spangram = "cover" in made, spangram
        return puzzle

    def _as_own(self, board: Any) -> Any:
        """A Board that has another language or another q is read again, tile by tile."""
        own = self._engine.language(), self._engine.has_plain_q()
        if not isinstance(board, Board) or (board.language, board._plain_q) == own:
            return board
        return [[tile if tile in "?." else f"[{tile}]" for tile in row] for row in board.tiles]

    def _with_own_template(self, request: dict[str, Any]) -> dict[str, Any]:
        if "template" not in request:
            return request
        return {**request, "template": self._as_own(request["template"])}

    def _state(self) -> dict[str, Any]:
        return {"dictionary": self._dictionary, "rules": self._rules}

    def __repr__(self) -> str:
        return f"Solver({self._dictionary!r}, {self._rules!r})"


def _with_planted(board: BoardInput) -> Json:
    if not isinstance(board, Puzzle):
        return {"tiles": board}
    planted = [
        {"word": word, "path": path, "spangram": word == board.spangram}
        for word, path in board.planted.items()
    ]
    return {"tiles": board, "planted": planted, "cover": board.is_cover}
