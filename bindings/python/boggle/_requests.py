"""The fields of each request. Do not edit: `scripts/types` writes this from commands/."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from . import _given as given


@dataclass(frozen=True, kw_only=True)
class WholeRules:
    min_length: int = 3
    points: Sequence[int] = (1, 1, 2, 3, 5, 11)
    points_from: int = 3
    points_per_extra_letter: int = 0
    sharing: Literal["struck", "kept", "unique-doubled"] = "struck"
    wrap: bool = False
    diagonals: bool = True
    values: Mapping[str, int] = field(default_factory=dict, hash=False)
    percent_by_length: Sequence[int] = (100,)
    extra_for_several_letters: int = 0
    either_or_value: int | None = None
    q: Literal["qu", "qu-with-hint", "plain"] = "qu"
    straight: bool = False
    backwards: bool = True
    spangram: bool = False


class WordFields(TypedDict, total=False):
    """Which words count.

    column: The column of a table that has the words: its heading, or its number.
    list_format: The kind of a file of words, where that is in doubt.
    exclude: Leave these words out.
    vocabulary: How much of the built-in list or a pack counts (default all).
    common: These are the common words, in place of the built-in marks.
    clean: Rude words do not count, and generate keeps them off the board.
    language: The language of the words and the letters.
    keep_accents: A letter with an accent is a tile of its own.
    keep_names: Keep a list's capitalised entries.
    """

    column: given.Column | None
    list_format: Literal["plain", "table", "json", "definitions", "hunspell"] | None
    exclude: given.WordsInput | None
    vocabulary: Literal["common", "standard", "all", "basic"] | None
    common: given.WordsInput | None
    clean: given.Flag | None
    language: given.Text | None
    keep_accents: given.Flag | None
    keep_names: given.Flag | None


class RuleFields(WordFields, total=False):
    """The rules.

    min_length: The fewest letters in a word.
    points: Points from the minimum length up; the last repeats.
    values: Letter values, over the preset's; scrabble is the language's own.
    plain_q: q is just q, and Qu is [qu].
    wrap: Opposite edges touch.
    no_diagonals: A tile has only four neighbours.
    straight: A word runs in one straight line, and q is plain.
    no_backwards: A straight word runs right, or straight down.
    column: The column of a table that has the words: its heading, or its number.
    list_format: The kind of a file of words, where that is in doubt.
    exclude: Leave these words out.
    vocabulary: How much of the built-in list or a pack counts (default all).
    common: These are the common words, in place of the built-in marks.
    clean: Rude words do not count, and generate keeps them off the board.
    language: The language of the words and the letters.
    keep_accents: A letter with an accent is a tile of its own.
    keep_names: Keep a list's capitalised entries.
    """

    min_length: given.Whole | None
    points: given.Wholes | None
    values: given.ValuesInput | None
    plain_q: given.Flag | None
    wrap: given.Flag | None
    no_diagonals: given.Flag | None
    straight: given.Flag | None
    no_backwards: given.Flag | None


class EffortFields(TypedDict, total=False):
    """For any command.

    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    threads: given.Whole | None
    timeout: given.Seconds | None


class BoardFields(EffortFields, total=False):
    """Read a board, and give its text and its tiles.

    size: Rows by columns, for a picture or for one run of tiles.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    size: given.SizeInput | None


class CheckFields(EffortFields, total=False):
    """Rule on words, or settle a game between players.

    size: Rows by columns, for a picture or for one run of tiles.
    column: The column of a table that has the words: its heading, or its number.
    list_format: The kind of a file of words, where that is in doubt.
    any_word: Rule on the board alone, for names and phrases.
    top: How many missed words to keep (default: all, but 10 in text).
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    size: given.SizeInput | None
    column: given.Column | None
    list_format: Literal["plain", "table", "json", "definitions", "hunspell"] | None
    any_word: given.Flag | None
    top: given.Whole | None


class ContestFields(EffortFields, total=False):
    """Solve input in the contest format.

    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """


class CoverFields(EffortFields, total=False):
    """Find words that use every tile once, as in Strands.

    size: Rows by columns, for a picture or for one run of tiles.
    known: These words are in the answer.
    clue: What the words are about, in English.
    top: How many covers (default 1).
    hint: Show only the tiles of one more word.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    size: given.SizeInput | None
    known: given.Texts | None
    clue: given.Text | None
    top: given.Whole | None
    hint: given.Flag | None


class DefineFields(EffortFields, total=False):
    """Give short definitions of English words.

    language: Only English has definitions.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    language: given.Text | None


class GenerateFields(EffortFields, total=False):
    """Make boards and puzzles that meet your conditions.

    word_bank: A sheet lists its planted words.
    clues: A sheet has their definitions as clues.
    size: Rows by columns (default: what the dice fill, or 4x4).
    template: Its letters, holes and bonuses stay; ? is free.
    dice: The dice to roll.
    seed: A number or any text. It gives the same boards again.
    repeats: Independent rolls, which may repeat.
    min_words: At least this many words.
    max_words: At most this many words.
    min_points: At least this many points.
    max_points: At most this many points.
    min_longest: Some word has at least this many letters.
    include: Plant these words on each board.
    spread: Plant each of these words on one of the boards.
    column: The column of a table that has the words: its heading, or its number.
    list_format: The kind of a file of words, where that is in doubt.
    avoid: None of these words is on the board.
    no_dead_tiles: Some word uses each tile.
    cover: Together they use every tile once.
    spangram: One more, which touches two opposite sides.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    word_bank: given.Flag | None
    clues: given.Flag | None
    size: given.SizeInput | None
    template: given.BoardInput | None
    dice: given.DiceInput | None
    seed: given.Seed | None
    repeats: given.Flag | None
    min_words: given.Whole | None
    max_words: given.Whole | None
    min_points: given.Whole | None
    max_points: given.Whole | None
    min_longest: given.Whole | None
    include: given.Texts | None
    spread: given.WordsInput | None
    column: given.Column | None
    list_format: Literal["plain", "table", "json", "definitions", "hunspell"] | None
    avoid: given.WordsInput | None
    no_dead_tiles: given.Flag | None
    cover: given.Texts | None
    spangram: given.Text | None


class OptimizeFields(EffortFields, total=False):
    """Search for the highest-scoring boards.

    size: Rows by columns (default: what the dice fill, or 4x4).
    template: Its letters, holes and bonuses stay; ? is free.
    dice: Only boards that these dice can show.
    seed: A number or any text. It gives the same boards again.
    goal: Default: points.
    include: Only boards that hold these words.
    top: How many boards (default 1).
    target: Stop on reaching this many points or words.
    time: Search for this long (default: until more seems useless).
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    size: given.SizeInput | None
    template: given.BoardInput | None
    dice: given.DiceInput | None
    seed: given.Seed | None
    goal: Literal["points", "words"] | None
    include: given.Texts | None
    top: given.Whole | None
    target: given.Whole | None
    time: given.Seconds | None


class PackFields(EffortFields, total=False):
    """Save the words as a pack, which opens quickly.

    basic: The words of the basic vocabulary.
    standard: Those of the standard one.
    grade: The words of grade 1; give it again for 2, and so on. The rest have 9.
    rude: The words that --clean is to leave out.
    notice: Credits and licences, to keep in the pack.
    edition: Its number (default 1).
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    basic: given.WordsInput | None
    standard: given.WordsInput | None
    grade: given.WordsInput | None
    rude: given.WordsInput | None
    notice: given.FileInput | None
    edition: given.Whole | None


class PlantableFields(EffortFields, total=False):
    """Show which words generate would take from a list.

    spread: The words to plant.
    column: The column of a table that has the words: its heading, or its number.
    list_format: The kind of a file of words, where that is in doubt.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    spread: given.WordsInput | None
    column: given.Column | None
    list_format: Literal["plain", "table", "json", "definitions", "hunspell"] | None


class ProveFields(EffortFields, total=False):
    """List the best boards, with a proof that there are no others.

    size: Rows by columns.
    template: ? is any letter of the list, and [a|e] one of those; all else stays.
    at_least: List every board with this much (default: the best).
    goal: Default: points.
    state: Record finished work in this folder, and go on from it.
    shard: Do only the K-th of N shares of the work, into the state.
    memory: Megabytes for each thread (default 1000).
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    size: given.SizeInput | None
    template: given.BoardInput | None
    at_least: given.Whole | None
    goal: Literal["points", "words"] | None
    state: given.FolderInput | None
    shard: given.Text | None
    memory: given.Whole | None


class ScanFields(EffortFields, total=False):
    """Read the board in a screenshot or a photo.

    size: Rows by columns, if it gets them wrong.
    corners: The grid's outer corners in pixels, if it misses the grid.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    size: given.SizeInput | None
    corners: given.CornersInput | None


class ScoreFields(EffortFields, total=False):
    """Score many boards, one a line.

    size: Rows by columns, for boards given as one run of tiles.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    size: given.SizeInput | None


class SheetsFields(EffortFields, total=False):
    """Put puzzles and their answers on a page to print.

    title: It heads each sheet.
    word_bank: A sheet lists its planted words.
    clues: A sheet has their definitions as clues.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    title: given.Text | None
    word_bank: given.Flag | None
    clues: given.Flag | None


class SolveFields(EffortFields, total=False):
    """List every word on a board.

    size: Rows by columns, for a picture or for one run of tiles.
    sort: Default: alpha, but the best first in text.
    top: Keep only this many of the best words.
    through: Only words that can use this tile.
    all_paths: List each word's paths.
    max_paths: At most this many a word (default 100).
    tiles: Count the words that start on each tile, and that use it.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    size: given.SizeInput | None
    sort: Literal["alpha", "points", "length"] | None
    top: given.Whole | None
    through: given.Cell | None
    all_paths: given.Flag | None
    max_paths: given.Whole | None
    tiles: given.Flag | None


class StatsFields(EffortFields, total=False):
    """Describe many boards: those of a file, or rolls.

    count: Roll this many boards, and read none.
    size: Rows by columns (default: what the dice fill, or 4x4).
    dice: The dice to roll.
    seed: A number or any text. It gives the same boards again.
    top: How many of the likeliest words to keep; 0 is all.
    threads: How many threads to use.
    timeout: Give up after this many seconds.
    """

    count: given.Whole | None
    size: given.SizeInput | None
    dice: given.DiceInput | None
    seed: given.Seed | None
    top: given.Whole | None


WORD_LISTS = {
    "avoid",
    "basic",
    "common",
    "cover",
    "exclude",
    "grade",
    "include",
    "known",
    "rude",
    "spread",
    "standard",
    "word",
    "words",
}
