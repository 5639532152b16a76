// The fields of each request. Do not edit: `scripts/types` writes this from commands/.

import type * as given from "./given.js";

/** Which words count. */
export interface WordFields {
  /** Use this word list, or merge several; builtin[:LANGUAGE][:EDITION] is one of ours. */
  dict?: given.FilesInput;
  /** The column of a table that has the words: its heading, or its number. */
  column?: given.Column;
  /** The kind of a file of words, where that is in doubt. */
  listFormat?: "plain" | "table" | "json" | "definitions" | "hunspell";
  /** Use just these words, as they are, names too. */
  words?: given.Texts;
  /** Leave these words out. */
  exclude?: given.WordsInput;
  /** How much of the built-in list or a pack counts (default all). */
  vocabulary?: "common" | "standard" | "all" | "basic";
  /** These are the common words, in place of the built-in marks. */
  common?: given.WordsInput;
  /** Rude words do not count, and generate keeps them off the board. */
  clean?: given.Flag;
  /** The language of the words and the letters. */
  language?: given.Text;
  /** A letter with an accent is a tile of its own. */
  keepAccents?: given.Flag;
  /** Keep a list's capitalised entries. */
  keepNames?: given.Flag;
}

/** The rules. */
export interface RuleFields {
  /** A preset (default classic). */
  rules?: given.RulesInput;
  /** The fewest letters in a word. */
  minLength?: given.Whole;
  /** Points from the minimum length up; the last repeats. */
  points?: given.Wholes;
  /** Letter values, over the preset's; scrabble is the language's own. */
  values?: given.ValuesInput;
  /** q is just q, and Qu is [qu]. */
  plainQ?: given.Flag;
  /** Opposite edges touch. */
  wrap?: given.Flag;
  /** A tile has only four neighbours. */
  noDiagonals?: given.Flag;
  /** A word runs in one straight line, and q is plain. */
  straight?: given.Flag;
  /** A straight word runs right, or straight down. */
  noBackwards?: given.Flag;
}

/** For any command. */
export interface EffortFields {
  /** How many threads to use. */
  threads?: given.Whole;
  /** Give up after this many seconds. */
  timeout?: given.Seconds;
}

/** Read a board, and give its text and its tiles. */
export interface BoardFields {
  /** Such as pers/latg/sine/ters. */
  board?: given.BoardInput;
  /** Read the board from a file of text, or a picture. */
  file?: given.FileInput;
  /** Rows by columns, for a picture or for one run of tiles. */
  size?: given.SizeInput;
  /** Those of the grid in the picture, as for scan. */
  corners?: given.CornersInput;
}

/** Rule on words, or settle a game between players. */
export interface CheckFields {
  /** Such as pers/latg/sine/ters. */
  board?: given.BoardInput;
  /** Read the board from a file of text, or a picture. */
  file?: given.FileInput;
  /** Rows by columns, for a picture or for one run of tiles. */
  size?: given.SizeInput;
  /** Those of the grid in the picture, as for scan. */
  corners?: given.CornersInput;
  /** Words to rule on. */
  word?: given.Texts;
  /** A traced path to rule on. */
  path?: given.PathsInput;
  /** Each player's words. */
  player?: given.PlayersInput;
  /** The column of a table that has the words: its heading, or its number. */
  column?: given.Column;
  /** The kind of a file of words, where that is in doubt. */
  listFormat?: "plain" | "table" | "json" | "definitions" | "hunspell";
  /** Rule on the board alone, for names and phrases. */
  anyWord?: given.Flag;
  /** How many missed words to keep (default: all, but 10 in text). */
  top?: given.Whole;
}

/** Solve input in the contest format. */
export interface ContestFields {
  /** The words, and then the grids. */
  file?: given.FileInput;
}

/** Find words that use every tile once, as in Strands. */
export interface CoverFields {
  /** Such as pers/latg/sine/ters. */
  board?: given.BoardInput;
  /** Read the board from a file of text, or a picture. */
  file?: given.FileInput;
  /** Rows by columns, for a picture or for one run of tiles. */
  size?: given.SizeInput;
  /** Those of the grid in the picture, as for scan. */
  corners?: given.CornersInput;
  /** Exactly this many words, with the spangram. */
  words?: given.Whole;
  /** These words are in the answer. */
  known?: given.Texts;
  /** What the words are about, in English. */
  clue?: given.Text;
  /** How many covers (default 1). */
  top?: given.Whole;
  /** Show only the tiles of one more word. */
  hint?: given.Flag;
}

/** Give short definitions of English words. */
export interface DefineFields {
  /** An inflected form gives its base word's. */
  words?: given.Texts;
  /** Only English has definitions. */
  language?: given.Text;
}

/** Make boards and puzzles that meet your conditions. */
export interface GenerateFields {
  /** Default: lines. jsonl has the answers; html is to print. */
  format?: "lines" | "jsonl" | "html";
  /** It heads each sheet, in html. */
  title?: given.Text;
  /** A sheet lists its planted words. */
  wordBank?: given.Flag;
  /** A sheet has their definitions as clues. */
  clues?: given.Flag;
  /** Rows by columns (default: what the dice fill, or 4x4). */
  size?: given.SizeInput;
  /** Its letters, holes and bonuses stay; ? is free. */
  template?: given.BoardInput;
  /** The dice to roll. */
  dice?: given.DiceInput;
  /** A number or any text. It gives the same boards again. */
  seed?: given.Seed;
  /** How many different boards (default 1). */
  count?: given.Whole;
  /** Independent rolls, which may repeat. */
  repeats?: given.Flag;
  /** At least this many words. */
  minWords?: given.Whole;
  /** At most this many words. */
  maxWords?: given.Whole;
  /** At least this many points. */
  minPoints?: given.Whole;
  /** At most this many points. */
  maxPoints?: given.Whole;
  /** Some word has at least this many letters. */
  minLongest?: given.Whole;
  /** Plant these words on each board. */
  include?: given.Texts;
  /** Plant each of these words on one of the boards. */
  spread?: given.WordsInput;
  /** The column of a table that has the words: its heading, or its number. */
  column?: given.Column;
  /** The kind of a file of words, where that is in doubt. */
  listFormat?: "plain" | "table" | "json" | "definitions" | "hunspell";
  /** None of these words is on the board. */
  avoid?: given.WordsInput;
  /** Some word uses each tile. */
  noDeadTiles?: given.Flag;
  /** Together they use every tile once. */
  cover?: given.Texts;
  /** One more, which touches two opposite sides. */
  spangram?: given.Text;
  /** Default: alpha, but the best first in text. */
  sort?: "alpha" | "points" | "length";
  /** Keep only this many of the best words. */
  top?: given.Whole;
  /** Only words that can use this tile. */
  through?: given.Cell;
  /** List each word's paths. */
  allPaths?: given.Flag;
  /** At most this many a word (default 100). */
  maxPaths?: given.Whole;
  /** Count the words that start on each tile, and that use it. */
  tiles?: given.Flag;
}

/** Search for the highest-scoring boards. */
export interface OptimizeFields {
  /** Rows by columns (default: what the dice fill, or 4x4). */
  size?: given.SizeInput;
  /** Its letters, holes and bonuses stay; ? is free. */
  template?: given.BoardInput;
  /** Only boards that these dice can show. */
  dice?: given.DiceInput;
  /** A number or any text. It gives the same boards again. */
  seed?: given.Seed;
  /** Default: points. */
  goal?: "points" | "words";
  /** Only boards that hold these words. */
  include?: given.Texts;
  /** How many boards (default 1). */
  top?: given.Whole;
  /** Stop on reaching this many points or words. */
  target?: given.Whole;
  /** Search for this long (default: until more seems useless). */
  time?: given.Seconds;
}

/** Save the words as a pack, which opens quickly. */
export interface PackFields {
  /** Where to write it. */
  output?: given.FileInput;
  /** The words of the basic vocabulary. */
  basic?: given.WordsInput;
  /** Those of the standard one. */
  standard?: given.WordsInput;
  /** The words of grade 1; give it again for 2, and so on. The rest have 9. */
  grade?: given.WordsInput;
  /** The words that --clean is to leave out. */
  rude?: given.WordsInput;
  /** Credits and licences, to keep in the pack. */
  notice?: given.FileInput;
  /** Its number (default 1). */
  edition?: given.Whole;
}

/** Show which words generate would take from a list. */
export interface PlantableFields {
  /** The words to plant. */
  spread?: given.WordsInput;
  /** The column of a table that has the words: its heading, or its number. */
  column?: given.Column;
  /** The kind of a file of words, where that is in doubt. */
  listFormat?: "plain" | "table" | "json" | "definitions" | "hunspell";
}

/** List the best boards, with a proof that there are no others. */
export interface ProveFields {
  /** Rows by columns. */
  size?: given.SizeInput;
  /** ? is any letter of the list, and [a|e] one of those; all else stays. */
  template?: given.BoardInput;
  /** List every board with this much (default: the best). */
  atLeast?: given.Whole;
  /** Default: points. */
  goal?: "points" | "words";
  /** Record finished work in this folder, and go on from it. */
  state?: given.FolderInput;
  /** Do only the K-th of N shares of the work, into the state. */
  shard?: given.Text;
  /** Megabytes for each thread (default 1000). */
  memory?: given.Whole;
  /** Only time a random sample of the work. */
  estimate?: given.Flag;
}

/** Read the board in a screenshot or a photo. */
export interface ScanFields {
  /** A PNG or a JPEG. */
  file?: given.FileInput;
  /** Rows by columns, if it gets them wrong. */
  size?: given.SizeInput;
  /** The grid's outer corners in pixels, if it misses the grid. */
  corners?: given.CornersInput;
}

/** Score many boards, one a line. */
export interface ScoreFields {
  /** A board on each line. */
  file?: given.FileInput;
  /** Just one board. */
  board?: given.BoardInput;
  /** The boards themselves. */
  boards?: given.BoardsInput;
  /** Rows by columns, for boards given as one run of tiles. */
  size?: given.SizeInput;
}

/** Put puzzles and their answers on a page to print. */
export interface SheetsFields {
  /** Boards, or the puzzles that generate gave. */
  puzzles?: given.BoardsInput;
  /** It heads each sheet. */
  title?: given.Text;
  /** A sheet lists its planted words. */
  wordBank?: given.Flag;
  /** A sheet has their definitions as clues. */
  clues?: given.Flag;
}

/** List every word on a board. */
export interface SolveFields {
  /** Such as pers/latg/sine/ters. */
  board?: given.BoardInput;
  /** Read the board from a file of text, or a picture. */
  file?: given.FileInput;
  /** Rows by columns, for a picture or for one run of tiles. */
  size?: given.SizeInput;
  /** Those of the grid in the picture, as for scan. */
  corners?: given.CornersInput;
  /** Default: alpha, but the best first in text. */
  sort?: "alpha" | "points" | "length";
  /** Keep only this many of the best words. */
  top?: given.Whole;
  /** Only words that can use this tile. */
  through?: given.Cell;
  /** List each word's paths. */
  allPaths?: given.Flag;
  /** At most this many a word (default 100). */
  maxPaths?: given.Whole;
  /** Count the words that start on each tile, and that use it. */
  tiles?: given.Flag;
}

/** Describe many boards: those of a file, or rolls. */
export interface StatsFields {
  /** A board on each line. */
  file?: given.FileInput;
  /** The boards themselves. */
  boards?: given.BoardsInput;
  /** Roll this many boards, and read none. */
  count?: given.Whole;
  /** Rows by columns (default: what the dice fill, or 4x4). */
  size?: given.SizeInput;
  /** The dice to roll. */
  dice?: given.DiceInput;
  /** A number or any text. It gives the same boards again. */
  seed?: given.Seed;
  /** How many of the likeliest words to keep; 0 is all. */
  top?: given.Whole;
}

/** By the name of its command. */
export interface Requests {
  board: BoardFields;
  check: CheckFields;
  choices: object;
  contest: ContestFields;
  cover: CoverFields;
  define: DefineFields;
  describe: object;
  generate: GenerateFields;
  optimize: OptimizeFields;
  pack: PackFields;
  plantable: PlantableFields;
  prove: ProveFields;
  scan: ScanFields;
  score: ScoreFields;
  sheets: SheetsFields;
  solve: SolveFields;
  stats: StatsFields;
}
