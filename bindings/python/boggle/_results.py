"""What a solver gives. Cells are (row, column), from 0."""

import html
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from ._board import Board
from ._given import Cell
from ._likeliest import Likeliest
from ._stored import Stored

Json: TypeAlias = dict[str, Any]
Route: TypeAlias = tuple[Cell, ...]
Verdict: TypeAlias = Literal[
    "not-a-path",
    "too-short",
    "not-in-dictionary",
    "not-on-board",
    "reuses-tile",
    "undecided",
    "repeated",
    "shared",
    "ok",
]


def _rows(rows: list[Any]) -> tuple[Any, ...]:
    return tuple(map(tuple, rows))


class Score(NamedTuple):
    """What a board is worth."""

    points: int
    words: int


class Scores(NamedTuple):
    """Two arrays of 64-bit numbers. `numpy.asarray` takes each without a copy.

    `pandas.DataFrame(scores._asdict())` makes a table of them.
    """

    points: "array[int]"
    words: "array[int]"


class ScoredBoard(NamedTuple):
    """A board, and what it is worth."""

    board: Board
    points: int
    words: int

    @staticmethod
    def _of(scored: Json, boards: list[Board]) -> "ScoredBoard":
        return ScoredBoard(boards[scored["board"]], scored["points"], scored["word_count"])

    @staticmethod
    def _of_each(scored: list[Json], boards: list[Board]) -> list["ScoredBoard"]:
        return [ScoredBoard._of(each, boards) for each in scored]


class Estimate(NamedTuple):
    """What a proof may cost, with a 95% interval, from a sample of its parts."""

    core_hours: float
    low: float
    high: float
    sampled: int

    @staticmethod
    def _of(estimate: Json, _boards: list[Board]) -> "Estimate":
        hours = (float(estimate[key]) for key in ("core_hours", "low", "high"))
        return Estimate._make((*hours, estimate["sampled"]))


class Definition(NamedTuple):
    """For "geese" the base is "goose". A word with no definition has None for it."""

    word: str
    base: str | None
    definitions: tuple[str, ...]

    @staticmethod
    def _of_each(defined: Json, _boards: object) -> list["Definition"]:
        return [
            Definition(each["word"], each["base"], tuple(each["definitions"]))
            for each in defined["words"]
        ]


class CoverWord(NamedTuple):
    """One word of a cover. A phrase has no spaces."""

    word: str
    path: Route
    spangram: bool

    @staticmethod
    def _of_covers(found: Json, _boards: object) -> list[tuple["CoverWord", ...]]:
        return [
            tuple(CoverWord(w["word"], _rows(w["path"]), w["spangram"]) for w in cover["words"])
            for cover in found["covers"]
        ]


class Hint(NamedTuple):
    """The tiles of one word of a cover, row by row."""

    tiles: Route
    spangram: bool

    @staticmethod
    def _of(found: Json, _boards: object) -> "Hint | None":
        hint = found["hint"]
        return Hint(_rows(hint["tiles"]), hint["spangram"]) if hint else None


@dataclass(frozen=True, slots=True)
class Scan(Stored):
    """The board in a picture, with its bonuses and a plain q. Check its `doubtful` tiles.

    A solver takes it as a board, and leaves the bonuses out unless its rules have values.
    `second_guesses` has the next likeliest tile for each doubtful one, or an empty string.
    `corners` are those of the grid in pixels, clockwise from its first tile.
    """

    board: Board
    doubtful: Route
    second_guesses: tuple[str, ...]
    corners: tuple[tuple[int, int], ...]

    @property
    def _native(self) -> Json:
        return {"text": str(self.board), "doubtful": self.doubtful}

    @staticmethod
    def _of(found: Json, boards: list[Board]) -> "Scan | None":
        if not found["corners"]:
            return None
        return Scan(
            boards[found["board"]],
            _rows(found["doubtful"]),
            tuple(found["second_guesses"]),
            _rows(found["corners"]),
        )


class Progress(NamedTuple):
    """How far a call has got: the share of a huge board or a proof, or the boards and the best."""

    share: float | None
    boards: int
    best: ScoredBoard | None


@dataclass(frozen=True, slots=True)
class Word(Stored):
    """A word on a board. Where tiles have values, `path` is its best one.

    `common` is None if the list has no such marks. `spellings` has all of them, if the list has
    several. `paths` and `more_paths` are for the option `all_paths`. `grade` runs from 1, the most
    frequent, to 9, and is None if the list has no grades.
    """

    _FORMAT = 2

    text: str
    points: int
    path: Route
    length: int
    common: bool | None = None
    spellings: tuple[str, ...] = ()
    paths: tuple[Route, ...] = ()
    more_paths: bool = False
    grade: int | None = None

    @staticmethod
    def _of(word: Json) -> "Word":
        return Word(
            word["word"],
            word["points"],
            _rows(word["path"]),
            word["length"],
            word.get("common"),
            tuple(word.get("spellings", ())),
            tuple(map(_rows, word.get("paths", ()))),
            word.get("more_paths", False),
            word.get("grade"),
        )

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Word({self.text!r}, points={self.points}, path={self.path})"


@dataclass(frozen=True)
class Solution(Stored):
    """The words on a board, which iterating gives too. It draws itself in a notebook.

    `word_count` and `points` count the words that `top` cut. With the option `tiles`, `starts` and
    `uses` count the words on each tile. `undecided` is empty unless the search was stopped.
    """

    board: Board
    points: int
    word_count: int
    words: tuple[Word, ...]
    undecided: tuple[str, ...] = ()
    starts: tuple[tuple[int, ...], ...] = ()
    uses: tuple[tuple[int, ...], ...] = ()

    @staticmethod
    def _of(board: Board, solution: Json) -> "Solution":
        words = tuple(map(Word._of, solution["words"]))
        starts, uses = (_rows(solution.get(key, [])) for key in ("starts", "uses"))
        totals = solution["points"], solution["word_count"]
        return Solution(board, *totals, words, tuple(solution["undecided"]), starts, uses)

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return any(word in (own, own.text, *own.spellings) for own in self.words)

    def _best_first(self) -> list[Word]:
        return sorted(self.words, key=lambda word: (-word.points, -word.length))

    def _totals(self) -> str:
        words, points = self.word_count, self.points
        return f"{words:,} word{'s' * (words != 1)}, {points:,} point{'s' * (points != 1)}"

    def __repr__(self) -> str:
        best = [word.text for word in self._best_first()[:3]] + ["..."] * (len(self) > 3)
        return f"<Solution of {self.board!r}: {self._totals()}{': ' * bool(best)}{', '.join(best)}>"

    def _repr_html_(self) -> str:
        words = self._best_first()
        columns = self.board.size[1]
        drawn = 6 if max(self.board.size) <= 10 else 0
        listed = drawn + 500
        routes = "".join(
            f'<div style="width:{max(1.6 * columns, 7)}em;text-align:center">'
            f"{self.board.svg(word.path)}{html.escape(word.text)} ({word.points})</div>"
            for word in words[:drawn]
        )
        others = ", ".join(
            f"{html.escape(word.text)} ({word.points})" for word in words[drawn:listed]
        )
        if len(words) > listed:
            others += f", and {len(words) - listed:,} more"
        return (
            f"<div>{self.board._repr_html_()}<p><b>{self._totals()}</b></p>"
            f'<div style="display:flex;flex-wrap:wrap;gap:1em">{routes}</div>'
            + f"<details><summary>The other words</summary>{others}</details>" * bool(others)
            + "</div>"
        )


@dataclass(frozen=True, slots=True)
class Ruling(Stored):
    """On a word that a player claims. It is true if the word is good.

    `reason` is the verdict in words for the player, and its wording may change.
    """

    word: str
    verdict: Verdict
    points: int
    path: Route
    reason: str
    left_out_by: str | None = None

    @staticmethod
    def _of(ruling: Json) -> "Ruling":
        outcome = ruling["verdict"], ruling["points"], _rows(ruling["path"]), ruling["reason"]
        return Ruling(ruling["word"], *outcome, ruling.get("left_out_by"))

    @staticmethod
    def _of_each(rulings: Json, _boards: list[Board]) -> list["Ruling"]:
        return list(map(Ruling._of, rulings["words"]))

    def __bool__(self) -> bool:
        return self.verdict == "ok"


@dataclass(frozen=True)
class Player(Stored):
    """One player's outcome."""

    name: str
    points: int
    words: tuple[Ruling, ...]


@dataclass(frozen=True)
class Game(Stored):
    """A settled game. `missed` has the words that nobody found, best first."""

    players: tuple[Player, ...]
    winners: tuple[str, ...]
    missed: tuple[Word, ...]
    undecided: tuple[str, ...] = ()

    @staticmethod
    def _of(game: Json, _boards: list[Board]) -> "Game":
        players = tuple(
            Player(player["name"], player["points"], tuple(map(Ruling._of, player["words"])))
            for player in game["players"]
        )
        missed = tuple(map(Word._of, game["missed"]))
        return Game(players, tuple(game["winners"]), missed, tuple(game["undecided"]))

    def __repr__(self) -> str:
        points = ", ".join(f"{player.name} {player.points}" for player in self.players)
        return f"<Game: {points}; won by {' and '.join(self.winners) or 'nobody yet'}>"


@dataclass(frozen=True)
class Distribution(Stored):
    """Of many boards' points or words. Each bin of `histogram` is (from, to, boards)."""

    mean: float
    median: float
    min: int
    max: int
    standard_deviation: float
    percentiles: dict[int, int]
    histogram: tuple[tuple[int, int, int], ...]

    @staticmethod
    def _of(values: Json) -> "Distribution":
        percentiles = {int(percent): value for percent, value in values["percentiles"].items()}
        bins = tuple((bin["from"], bin["to"], bin["boards"]) for bin in values["histogram"])
        middle, ends = (values["mean"], values["median"]), (values["min"], values["max"])
        return Distribution(*middle, *ends, values["standard_deviation"], percentiles, bins)

    def __repr__(self) -> str:
        return f"<mean {self.mean:.1f}, median {self.median}, from {self.min} to {self.max}>"


@dataclass(frozen=True)
class Statistics(Stored):
    """What many boards are like. `likeliest` counts each word's boards, the likeliest first."""

    boards: int
    points: Distribution
    words: Distribution
    likeliest: dict[str, int]
    best: ScoredBoard | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "likeliest", Likeliest(self.likeliest))

    @staticmethod
    def _of(figures: Json, boards: list[Board]) -> "Statistics":
        points, words = Distribution._of(figures["points"]), Distribution._of(figures["words"])
        likeliest = {word["word"]: word["boards"] for word in figures["likeliest"]}
        best = figures["best"] and ScoredBoard._of(figures["best"], boards)
        return Statistics(figures["boards"], points, words, likeliest, best)

    def __repr__(self) -> str:
        return f"<Statistics of {self.boards:,} boards: points {self.points}, words {self.words}>"
