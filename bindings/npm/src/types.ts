// What the calls take and give. The results are the program's JSON: see docs/formats.md.

/** Row and column, from 0. */
export type Cell = readonly [number, number];

/** Text such as "pers/latg/sine/ters", rows of tiles, or a board that this package gave. */
export type BoardInput = string | readonly (string | readonly string[])[] | Pick<Board, "text">;

/** A file's bytes, or in Node its path. */
export type FileInput = Uint8Array | ArrayBuffer | string;

/** The words themselves, or a file of them. */
export type WordsInput = Iterable<string> | FileInput;

export interface RuleOptions {
  /** A preset, such as "big", "word-hunt" or "ruzzle". The default is "classic". */
  rules?: string;
  minLength?: number;
  /** From the minimum length up. The last repeats. */
  points?: readonly number[];
  /** Letter values, over the preset's. */
  values?: Readonly<Record<string, number>> | FileInput;
  /** q is just q, and Qu is [qu]. */
  plainQ?: boolean;
  /** Opposite edges touch. */
  wrap?: boolean;
  noDiagonals?: boolean;
}

export interface SolverOptions extends RuleOptions {
  /** In place of the built-in list. They are taken as they are, names too. */
  words?: Iterable<string>;
  /** Word lists to merge, in any common form. "builtin" or "builtin:1" is the built-in one. */
  dict?: FileInput | Blob | readonly (FileInput | Blob)[];
  exclude?: WordsInput | Blob;
  /** The common words, in place of the built-in marks. */
  common?: WordsInput | Blob;
  vocabulary?: "common" | "standard" | "all";
  /** Rude words do not count, and `generate` keeps them off the board. */
  clean?: boolean;
  /** How letters are folded, such as "fr". */
  language?: string;
  /** Keep a list's capitalised entries. */
  keepNames?: boolean;
}

export interface CallOptions {
  /** Rows by columns, such as "3x4" or [3, 4]. */
  size?: string | number | Cell;
  /** In seconds. The call then throws, with what it has as the error's `partial`. */
  timeout?: number;
}

export interface SolveOptions extends CallOptions {
  sort?: "alpha" | "points" | "length";
  /** Keep only this many of the best words. */
  top?: number;
  /** Only words that can use this tile. */
  through?: Cell;
  allPaths?: boolean;
  maxPaths?: number;
  /** Count the words that start on each tile, and that use it. */
  tiles?: boolean;
}

export interface GenerateOptions extends CallOptions {
  /** It gives the same boards again, on any system. */
  seed?: number | bigint | string;
  count?: number;
  /** A set's name, "frequency", each die's faces, or a file. */
  dice?: FileInput | readonly (string | readonly string[])[];
  /** Independent rolls, which may repeat. */
  repeats?: boolean;
  /** Its letters, holes and bonuses stay, and ? is free. */
  template?: BoardInput;
  minWords?: number;
  maxWords?: number;
  minPoints?: number;
  maxPoints?: number;
  /** Some word has at least this many letters. */
  minLongest?: number;
  /** Planted on each board. */
  include?: Iterable<string>;
  /** Each is planted on one of a few boards, or of `count`. */
  spread?: WordsInput;
  avoid?: WordsInput;
  noDeadTiles?: boolean;
}

export interface Board {
  /** One line that reads back as this board. */
  text: string;
  /** Such as "a", "qu", "a|e", "?", "." and "t:tl". */
  tiles: string[][];
}

export interface Puzzle extends Board {
  planted: { word: string; path: Cell[] }[];
}

export interface Score {
  points: number;
  word_count: number;
}

export interface Word {
  word: string;
  points: number;
  length: number;
  path: Cell[];
  /** With the built-in list, or the option `common`. */
  common?: boolean;
  /** If the list has several. */
  spellings?: string[];
  paths?: Cell[][];
  more_paths?: boolean;
}

export interface Solution extends Score {
  board: string[][];
  words: Word[];
  undecided: string[];
  starts?: number[][];
  uses?: number[][];
}

export type Verdict =
  | "not-a-path"
  | "too-short"
  | "not-in-dictionary"
  | "not-on-board"
  | "reuses-tile"
  | "undecided"
  | "repeated"
  | "shared"
  | "ok";

export interface Ruling {
  word: string;
  verdict: Verdict;
  points: number;
  path: Cell[];
  left_out_by?: "vocabulary" | "clean" | "exclude";
  /** For the player. The wording may change. */
  reason: string;
}

export interface Rulings {
  points: number;
  words: Ruling[];
}

export interface Game {
  players: (Rulings & { name: string })[];
  winners: string[];
  /** Best first. */
  missed: Word[];
  undecided: string[];
}
