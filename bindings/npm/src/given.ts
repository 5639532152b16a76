// What JavaScript may give for each type of field. requests.ts names these.

export type Flag = boolean;
export type Text = string;
export type Texts = Iterable<string>;
export type Whole = number;
export type Wholes = readonly number[];
export type Seconds = number;
export type Seed = number | bigint | string;

/** A heading, or a number from 1. */
export type Column = string | number;

/** Row and column, from 0. */
export type Cell = readonly [number, number];
export type PathsInput = Iterable<Cell> | Iterable<Iterable<Cell>>;

/** Rows by columns, such as "3x4" or [3, 4]. */
export type SizeInput = string | number | Cell;

/** Text such as "pers/latg/sine/ters", rows of tiles, or a board that this package gave. */
export type BoardInput = string | readonly (string | readonly string[])[] | { text: string };
export type BoardsInput = Iterable<BoardInput>;

/** Four points as [x, y], in pixels. */
export type CornersInput = readonly (readonly [number, number])[];

/** A file's bytes, or in Node its path. */
export type FileInput = Uint8Array | ArrayBuffer | string;
export type FilesInput = FileInput | Blob | readonly (FileInput | Blob)[];

/** A path, in Node. */
export type FolderInput = string;

/** The words themselves, or a file of them. */
export type WordsInput = Texts | FileInput;

/** A preset, such as "big", "word-hunt" or "ruzzle". */
export type RulesInput = string;

/** Each letter's value, text such as "a=1,b=4", or a file. */
export type ValuesInput = Readonly<Record<string, number>> | FileInput;

/** A set's name, "frequency", each die's faces, or a file. */
export type DiceInput = FileInput | readonly (string | readonly string[])[];

/** By name, each player's words, or a text of them. */
export type PlayersInput = Record<string, string | Texts> | Map<string, string | Texts>;
