"""A fast Boggle solver.

>>> import boggle
>>> boggle.solve("qi/te")
<Solution of Board('qi/te'): 4 words, 6 points: quiet, quite, quit, ...>

Keep a Solver for anything more: many boards, your own words, rulings and puzzles.
"""

from . import _engine
from ._board import Board, Puzzle
from ._dictionary import Dictionary
from ._errors import Error, FileError, Incomplete, MissingFileError, Notice
from ._results import (
    CoverWord,
    Definition,
    Distribution,
    Estimate,
    Game,
    Hint,
    Player,
    Progress,
    Ruling,
    Scan,
    Score,
    ScoredBoard,
    Scores,
    Solution,
    Statistics,
    Word,
)
from ._rules import Dice, Rules
from ._shortcuts import define, generate, scan, score, solve, solve_contest
from ._solver import Solver

__all__ = [
    "LANGUAGES",
    "VECTOR_PATH",
    "Board",
    "CoverWord",
    "Definition",
    "Dice",
    "Dictionary",
    "Distribution",
    "Error",
    "Estimate",
    "FileError",
    "Game",
    "Hint",
    "Incomplete",
    "MissingFileError",
    "Notice",
    "Player",
    "Progress",
    "Puzzle",
    "Rules",
    "Ruling",
    "Scan",
    "Score",
    "ScoredBoard",
    "Scores",
    "Solution",
    "Solver",
    "Statistics",
    "Word",
    "define",
    "generate",
    "scan",
    "score",
    "solve",
    "solve_contest",
]

__version__: str = _engine.version()
#: The codes that `language` takes.
LANGUAGES: tuple[str, ...] = tuple(_engine.languages())
#: The search code in use, such as "avx2".
VECTOR_PATH: str = _engine.vector_path()

# Pickles and tracebacks then name the package, and none of its files.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
