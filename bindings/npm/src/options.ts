// JavaScript's options, as the program's: names with dashes, and values as text.

import { fileAt } from "boggle-engine/internal/system";
import { BoggleError } from "./error.js";
import { unpacked } from "./unpack.js";

export interface Arguments {
  options: [name: string, value: string][];
  files: Map<string, Uint8Array>;
  words?: unknown[];
}

const isBytes = (value: unknown) => value instanceof ArrayBuffer || ArrayBuffer.isView(value);
const isSeveral = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value && !isBytes(value);

/** A string is refused, since its letters would pass for the items. */
export function listOf(values: unknown, name: string): unknown[] {
  if (isSeveral(values)) return Array.from(values);
  throw new TypeError(`${name}: expected an array, but found ${typeof values}`);
}

export function textOfBoard(board: unknown): string {
  if (typeof board === "string") return board;
  if (Array.isArray(board)) return JSON.stringify(board);
  if (typeof board === "object" && board !== null && "text" in board)
    return textOfBoard(board.text);
  throw new TypeError(`expected a board's text or rows, but found ${typeof board}`);
}

export function cellOf(cell: unknown): number[] {
  const indices = listOf(cell, "a cell");
  if (indices.length !== 2 || !indices.every(Number.isInteger))
    throw new TypeError(`expected [row, column], but found ${JSON.stringify(cell)}`);
  return indices.map((index) => Math.max(-1, Math.min(index as number, 1e9)));
}

function textOf(name: string, value: unknown): string {
  if (name === "template") return textOfBoard(value);
  if (name === "through")
    return cellOf(value)
      .map((index) => index + 1)
      .join();
  if (name === "size" && isSeveral(value)) return Array.from(value).join("x");
  if (name === "points" && isSeveral(value)) return Array.from(value).join();
  if (name === "values" && typeof value === "object" && value !== null) {
    const entries = isSeveral(value) ? Array.from(value) : Object.entries(value);
    return entries.map((entry) => listOf(entry, name).join("=")).join();
  }
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  throw new TypeError(`${name}: expected text, a number or a boolean, but found ${typeof value}`);
}

const takesWords = (name: string) => ["exclude", "common", "avoid", "spread"].includes(name);

/** Brackets keep a face of several letters whole. */
function lineOfDie(die: unknown): string {
  if (typeof die === "string") return die;
  return listOf(die, "dice")
    .map((face) => String(face).replace(/^[^[].+/u, "[$&]"))
    .join(" ");
}

function bytesOf(name: string, value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (isSeveral(value) && name === "dice")
    return new TextEncoder().encode(Array.from(value, lineOfDie).join("\n"));
  if (isSeveral(value) && takesWords(name))
    return new TextEncoder().encode(Array.from(value).join("\n"));
  if (typeof value !== "string") return undefined;
  if (name === "dice" || name === "values")
    return /[./]/.test(value) && !value.includes("=") ? fileAt(value) : undefined;
  return takesWords(name) || (name === "dict" && !/^builtin(:|$)/.test(value))
    ? fileAt(value)
    : undefined;
}

/** Each option with one value, since some take several. */
function entriesOf(options: unknown): [string, unknown][] {
  if (typeof options !== "object" || options === null || Array.isArray(options))
    throw new TypeError("expected an object of options");
  return Object.entries(options).flatMap(([key, value]: [string, unknown]) => {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (value === undefined || value === null) return [];
    if (!isSeveral(value)) return [[name, value]];
    const items = name === "values" ? value : Array.from(value);
    if (name !== "dict" && name !== "include") {
      const isEmpty = takesWords(name) && name !== "spread" && Array.from(items).length === 0;
      return isEmpty ? [] : [[name, items]];
    }
    if (name === "dict" && Array.from(items).length === 0)
      throw new BoggleError("dict: expected a word list, but found none");
    return Array.from(items, (item): [string, unknown] => [name, item]);
  });
}

/** `called` is what errors call the file. */
function add(given: Arguments, name: string, value: unknown, called = `<${name}>`): void {
  const bytes = bytesOf(name, value);
  if (name === "words") given.words = listOf(value, name);
  else if (!bytes) given.options.push([name, textOf(name, value)]);
  else {
    let file = typeof value === "string" ? value : called;
    for (let n = 2; given.files.has(file) || /^builtin(:|$)/.test(file); n++)
      file = `${called} (${n})`;
    given.files.set(file, bytes);
    given.options.push([name, file]);
  }
}

export function argumentsOf(options: unknown): Arguments {
  const given: Arguments = { options: [], files: new Map() };
  for (const [name, value] of entriesOf(options)) add(given, name, value);
  return given;
}

/** The same, where a file may also be a Blob, or gzip. */
export async function loadedArgumentsOf(options: unknown): Promise<Arguments> {
  const given: Arguments = { options: [], files: new Map() };
  for (const [name, value] of entriesOf(options)) {
    if (value instanceof Blob) {
      const called = "name" in value && typeof value.name === "string" ? value.name : `<${name}>`;
      add(given, name, await unpacked(value, called), called);
    } else add(given, name, value);
  }
  for (const [file, bytes] of given.files) {
    if (bytes[0] === 0x1f)
      given.files.set(file, await unpacked(new Blob([bytes as BlobPart]), file));
  }
  return given;
}
