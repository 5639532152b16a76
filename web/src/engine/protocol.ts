// What the page asks of the engine, and what it gets back.

/** Row and column, from 0. */
export type Cell = [number, number];

/** Options by their names on the command line, with their values as text. A flag is "1". */
export type Settings = Readonly<Record<string, string>>;

export interface Board {
  text: string;
  /** Such as "a", "qu", "a|e", "?" and ".". */
  tiles: string[][];
}

export interface Word {
  word: string;
  points: number;
  length: number;
  path: Cell[];
  common?: boolean;
  spellings?: string[];
}

export interface WordGroup {
  length: number;
  points: number;
  count: number;
  /** Each is a Word[] as JSON. Text crosses from the worker quickly, however much there is. */
  pages: string[];
}

export interface Solution {
  points: number;
  count: number;
  groups: WordGroup[];
}

export interface Ruling {
  /** Only "ok" is good. */
  verdict: string;
  reason: string;
  points: number;
  path: Cell[];
}

interface OnBoard {
  settings: Settings;
  board: string;
}

export interface Calls {
  choices: [object, Record<string, string[]>];
  prepare: [{ settings: Settings }, { words: number; notices: string[]; minLength: number }];
  parse: [OnBoard, Board];
  solve: [OnBoard & { through: Cell | null }, Solution];
  check: [OnBoard & { word: string }, { words: [Ruling] }];
  roll: [{ settings: Settings; order: Settings }, Board];
}

/** The kinds of error that have a remedy. See boggle::Problem. */
export type Problem =
  | "other"
  | "tiles-make-no-square"
  | "dice-make-no-square"
  | "several-boards"
  | "one-board"
  | "needs-values"
  | "q-may-be-plain";

export type Request = { kind: keyof Calls; list?: Uint8Array };
export type Answer = object | { error: string; kind?: Problem };
