// What the page asks of the engine, and what it gets back.

import type * as engine from "boggle-engine";
import type { Tile, Tiles } from "../board/tile";
import type { Settings } from "../settings/settings";
import type { Note } from "../text/refusal";
import type { Entry, WordGroup } from "../words/groups";

export type { Cell } from "boggle-engine";

export interface OwnList {
  id: string;
  formerId?: string;
  file: File;
}

/** The one that the settings name, if this browser has it. */
export const listFor = ({ list }: Settings, lists: readonly OwnList[]) =>
  list === undefined
    ? undefined
    : (lists.find(({ id }) => id === list) ??
      lists.find(({ id, formerId }) =>
        [id, formerId].some((one) => one?.startsWith(list.slice(0, 9))),
      ));

export interface TileCounts {
  starts: number[][];
  uses: number[][];
}

export interface Solution extends engine.Score {
  /** Of the whole board, if these are only some of its words. */
  outOf?: number;
  marksCommon: boolean;
  hasGrades: boolean;
  groups: WordGroup[];
  /** Of the words that the player does not have yet. */
  counts?: TileCounts;
  had: number;
  /** What the player says that they have, and is no word on this board. */
  strays: string[];
}

export interface Round {
  tiles: Tiles;
  settings: Settings;
  /** By player. */
  words: string[];
}

export interface Judgement {
  /** By player. */
  points: number[];
  groups: WordGroup[];
  notices: Note[];
}

/** The form of Make, with each value as text. */
export type Order = Readonly<Record<string, string>>;

/** The puzzles in which only the hidden words count. */
export const kinds = ["search", "strands"] as const;
export type Kind = (typeof kinds)[number];

export type Route = Pick<engine.CoverWord, "word" | "path"> & Partial<engine.CoverWord>;

export interface Plantable {
  word: string;
  /** The tiles that it takes, where q is plain. */
  length: number;
  listed: boolean;
  left_out_by?: engine.Ruling["left_out_by"];
}

export interface Sheet {
  tiles: Tiles;
  hidden: string[];
  /** The places of the tiles that a new roll keeps, counted in reading order. */
  locked: number[];
}

export type Corners = engine.Scan["corners"];

export interface Doubt {
  cell: engine.Cell;
  /** What it was read as, and what else it may be. */
  guesses: Tile[];
}

export interface Scanned {
  tiles: Tiles;
  doubts: Doubt[];
  corners: Corners;
}

/** Each has its details, and its answer. */
export interface Calls {
  /** `letters` are those past a to z in a sample of the user's own list. */
  load: [object, { wordCount: number; notices: Note[]; letters: string }];
  /** Refuses a file that is no word list. */
  identify: [{ file: File }, { id: string; formerId: string }];
  parse: [{ texts: string[]; size?: string }, { boards: Tiles[]; notices: Note[] }];
  scan: [{ file: File; corners?: Corners; size?: string }, Scanned | { miss: Note }];
  /** The letters that the language changes, and each letter's value. */
  read: [{ tiles: Tiles }, { folded: Map<string, string>; values: Record<string, number> }];
  roll: [{ size: string; minWords?: number; maxWords?: number }, Tiles];
  solve: [
    {
      tiles: Tiles;
      through: engine.Cell | null;
      have: string[];
      hasCounts: boolean;
      sort?: string;
      grade?: number;
    },
    Solution,
  ];
  check: [{ board: string; claim: string | readonly engine.Cell[] }, Entry & engine.Ruling];
  define: [{ word: string }, engine.Definitions["words"][number] | undefined];
  /** The likeliest, and which of its words to hint at. */
  cover: [
    { tiles: Tiles; known: string[]; words?: number; clue?: string },
    { words: Route[]; hint?: number; faults: Note[] },
  ];
  /** Refuses a board that lacks one of its words. */
  hunt: [
    { kind: Kind; board: string; size: string; hidden: string[] },
    { tiles: Tiles; routes: Route[] },
  ];
  /** A board to play: that of a day, or a new one that has as many of these words as it can. */
  deal: [{ day: string } | { practice: string[] }, engine.Puzzle];
  answers: [{ board: string; size: string }, { tiles: Tiles; words: engine.Word[] }];
  /** Only the round that is `shown` has its groups. */
  judge: [
    {
      names: string[];
      rounds: Round[];
      shown: number;
      overruled: [word: string, counts: boolean][];
    },
    (Judgement | { fault: Note } | null)[],
  ];
  plantable: [{ order: Order }, { words: Plantable[]; spangram?: Plantable; notices: Note[] }];
  make: [{ order: Order; seed: string }, { sheets: Sheet[]; notices: Note[] }];
  /** Each sheet's score and hidden words, and all the words of the one that is `shown`. */
  inspect: [
    { sheets: Sheet[]; shown: number },
    {
      sheets: (engine.Score & { hidden: Entry[] })[];
      words: string[];
      groups: WordGroup[];
      notices: Note[];
    },
  ];
  reroll: [{ sheet: Sheet; order: Order }, Tiles];
  print: [
    { sheets: Sheet[]; title: string; extra?: string; kind?: Kind },
    { html: string; notices: Note[] },
  ];
}

export interface Context {
  settings: Settings;
  lists: readonly OwnList[];
}

export type Request = { kind: keyof Calls; details: object } & Context;
export type Reply =
  /** Its words are loaded, so from now on it may be worth stopping. */
  | { hasBegun: true }
  /** `files` are those that it has fetched on demand. */
  | { answer: unknown; files: string[] }
  /** `isBroken` if the engine failed, and the input was not at fault. */
  | { fault: Note; isBroken: boolean };
