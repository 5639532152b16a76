// What the calls give, which is the program's JSON: see docs/formats.md.
// tests/javascript/types.test.js holds these to real results.

import type { Cell } from "./given.js";

export interface Board {
  /** One line that reads back as this board. */
  text: string;
  /** Such as "a", "qu", "a|e", "?", "." and "t:tl". */
  tiles: string[][];
}

export interface Puzzle extends Board {
  planted: { word: string; path: Cell[]; spangram?: boolean }[];
  /** The planted words are the whole board. */
  cover?: boolean;
}

/** Any call takes it as a board, and leaves its bonuses out unless the rules have values. */
export interface Scan {
  /** Its tiles, such as "t", "qu" and "a:dl". A "q" is plain. */
  board: string[][];
  /** The tiles to compare with the picture. */
  doubtful: Cell[];
  /** For each of those, the next likeliest tile. It may be empty. */
  second_guesses: string[];
  /** Those of the grid, as [x, y] in pixels, clockwise from its first tile. */
  corners: [number, number][];
  /** The board in one line, with a plain q. */
  text: string;
}

export interface CoverWord {
  word: string;
  path: Cell[];
  spangram: boolean;
  known?: boolean;
}

export interface Covers {
  /** Its text. */
  board: string;
  /** The likeliest first. It is empty if there is none, or under the option `hint`. */
  covers: { words: CoverWord[] }[];
  /** The tiles of one more word, row by row. */
  hint: { tiles: Cell[]; spangram: boolean } | null;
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
  /** With the built-in list, a pack, or the option `common`. */
  common?: boolean;
  /** From 1, the most frequent, to 9, the most obscure, where the list has grades. */
  grade?: number;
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

export interface Definitions {
  /** For "geese" the base is "goose". It is null for a word that has no definition. */
  words: { word: string; base: string | null; definitions: string[] }[];
}

export interface Packed {
  word_count: number;
  bytes: number;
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

export interface ScoredBoard extends Score {
  /** Its text. */
  board: string;
}

export interface Distribution {
  mean: number;
  median: number;
  min: number;
  max: number;
  standard_deviation: number;
  percentiles: Record<1 | 5 | 10 | 25 | 50 | 75 | 90 | 95 | 99, number>;
  histogram: { from: number; to: number; boards: number }[];
}

export interface Statistics {
  boards: number;
  complete: boolean;
  points: Distribution;
  words: Distribution;
  /** Null if there were no boards. */
  best: ScoredBoard | null;
  likeliest: { word: string; boards: number }[];
}

/** How long a proof would take. `low` and `high` bound `core_hours`. */
export interface Estimate {
  core_hours: number;
  low: number;
  high: number;
  sampled: number;
}

/** How far a call has got. Each command gives what it knows. */
export interface Progress {
  /** From 0 to 1. */
  share?: number;
  seconds_left?: number;
  boards?: number;
  best?: ScoredBoard;
}

/** What is wrong, where the remedy is up to the program. Later versions may add more. */
export type MessageKind =
  | "other"
  | "tiles-make-no-square"
  | "dice-make-no-square"
  | "several-boards"
  | "one-board"
  | "needs-values"
  | "q-may-be-plain";

export type MessageArgument = string | Message | MessageArgument[];

/** An error or a notice. Tell them apart by `code`, since the English may change. */
export interface Message {
  /** Such as "ragged-row". */
  code: string;
  arguments: MessageArgument[];
  kind: MessageKind;
  /** The file or the option that is meant, or empty. */
  source: string;
  /** From 1, or 0 if no one line is meant. */
  line: number;
  /** In English, without the place or the remedy. */
  cause: string;
  /** In English, with both. */
  text: string;
}

export interface About {
  version: string;
  /** The search code in use: "wasm-simd" or "portable". */
  vectorPath: string;
  /** What these options may be. */
  choices: Record<"rules" | "language" | "vocabulary" | "dice" | "list-format", string[]>;
}
