// What the page asks of the engine, and what it gets back.

import type * as engine from "boggle-engine";
import type { Tiles, Traits } from "../board/tile";

export type { Cell } from "boggle-engine";

/** By their names in a link, with their values as text. A flag is "1". */
export type Settings = Readonly<Record<string, string>>;

export interface OwnList {
  id: string;
  file: File;
}

export interface Word extends Pick<
  engine.Word,
  "word" | "points" | "path" | "common" | "spellings"
> {
  /** As the tiles spell it, if that differs and some tile is a wildcard or an either-or. */
  folded?: string;
}

export interface WordGroup {
  title: string;
  note: string;
  count: number;
  showsPoints: boolean;
  /** Each is a Word[] as JSON. Text crosses from the worker quickly, however much there is. */
  pages: string[];
}

export interface TileCounts {
  starts: number[][];
  uses: number[][];
}

export interface Solution {
  points: number;
  count: number;
  /** Of the whole board, if these are only the words through one tile. */
  outOf?: number;
  marksCommon: boolean;
  groups: WordGroup[];
  counts?: TileCounts;
}

export type Ruling = engine.Ruling & Word;
export type Game = Omit<engine.Game, "missed"> & { missed: WordGroup[] };
export type Order = Pick<
  engine.GenerateOptions,
  "size" | "count" | "minWords" | "maxWords" | "minLongest" | "noDeadTiles"
> & {
  title: string;
  words: string;
  /** Every word is on every board, and not just on one. */
  onEachBoard: boolean;
};
export type Puzzle = engine.Puzzle & engine.Score;

/** Each has its details, and its answer. */
export interface Calls {
  load: [object, { wordCount: number; notices: string[] }];
  parse: [{ text: string; size?: string }, { tiles: Tiles; notices: string[] }];
  /** `folded` has the letters that the language changes. */
  read: [{ tiles: Tiles }, { text: string; folded: Map<string, string>; traits: Traits }];
  roll: [{ size: string; minWords?: number; maxWords?: number }, { tiles: Tiles }];
  solve: [{ board: string; through: engine.Cell | null }, Solution];
  /** A good word comes back as the list spells it. */
  check: [{ board: string; claim: string | readonly engine.Cell[] }, Ruling];
  /** A board to play: that of the day, or a new one. */
  deal: [{ day: string } | { side: number }, engine.Board];
  answers: [{ board: string; size: string }, { tiles: Tiles; words: engine.Word[] }];
  judge: [{ board: string; players: [name: string, words: string][] }, Game];
  make: [Order, { puzzles: Puzzle[]; html: string; notices: string[] }];
}

export interface Context {
  settings: Settings;
  list: OwnList | null;
}

export type Request = { kind: "choices" } | ({ kind: keyof Calls } & Context);
/** `isBroken` if the engine failed, and the input was not at fault. */
export type Answer = object | { error: string; isBroken: boolean };
