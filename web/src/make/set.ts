// A set of sheets as plain data: its order, and then its boards.

import type { View } from "../address/link";
import { cellsOf, placeOf, sizeOf, textOf, tileAt, type Tiles } from "../board/tile";
import { type Cell, kinds, type Order, type Sheet } from "../engine/protocol";
import {
  changed,
  everyday,
  languageOf,
  ruleNames,
  type Settings,
  termsOf,
  traitsOf,
} from "../settings/settings";

export interface SheetSet {
  settings: Settings;
  /** The form, by the names of its fields. */
  order: ReadonlyMap<string, string>;
  /** While its boards are being made. */
  seed?: string;
  /** By `keyOf` their index. */
  sheets: ReadonlyMap<string, Sheet>;
  title?: string;
  /** What a sheet shows of its hidden words. */
  extra?: "bank" | "clues";
}

export const newSet = (settings: Settings): SheetSet => ({
  settings,
  order: new Map(),
  sheets: new Map(),
});

export const orderOf = ({ order }: SheetSet): Order => Object.fromEntries(order);

/** The fields of the form that give just these words and phrases. */
export const asList = (words: readonly string[]) => ({
  words: words.join("\n"),
  reading: words.some((word) => word.includes(" ")) ? "table" : "",
});

export const keyOf = (index: number) => String(index).padStart(3, "0");

export const sheetsOf = ({ sheets }: SheetSet) =>
  [...sheets].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, sheet]) => sheet);

export const keyed = (sheets: readonly Sheet[]) =>
  new Map(sheets.map((sheet, index) => [keyOf(index), sheet]));

/** Undefined for boards on which every word counts. */
export const kindOf = ({ order }: SheetSet) => kinds.find((kind) => kind === order.get("kind"));

/** Only English has clues. */
export const extraOf = ({ extra, settings }: SheetSet) =>
  extra === "clues" && languageOf(settings) !== "en" ? undefined : extra;

export const isEveryday = ({ order }: SheetSet) => order.get("everyday") !== "0";

/** Those that its boards are made and answered by. */
export function settingsOf(set: SheetSet): Settings {
  const [kind, { order }] = [kindOf(set), set];
  // These two have rules of their own.
  const words = changed(set.settings, Object.fromEntries(ruleNames.map((name) => [name, ""])));
  if (kind === "strands")
    return termsOf({ ...words, rules: "strands", clean: isEveryday(set) ? "1" : "" });
  if (kind === "search") {
    const ways = ["no-backwards", "no-diagonals"].map(
      (name) => [name, order.get(name) ?? ""] as const,
    );
    return termsOf({ ...words, straight: "1", clean: "1", ...Object.fromEntries(ways) });
  }
  return termsOf(isEveryday(set) ? { ...everyday(set.settings), clean: "1" } : set.settings);
}

/** It has the boards themselves, so it gives the same sheets whatever was done to them by hand. */
export function viewOfSheets(set: SheetSet): View {
  const [sheets, settings] = [sheetsOf(set), settingsOf(set)];
  const written = ({ hidden, tiles }: Sheet) =>
    `${hidden.join()}~${textOf(tiles, traitsOf(settings))}`;
  const size = sizeOf(sheets[0]?.tiles ?? []);
  return {
    mode: "make",
    settings,
    size,
    kind: kindOf(set),
    title: set.title,
    with: extraOf(set),
    sheets: String(sheets.length),
    set: sheets.map(written).join("~"),
  };
}

/** Undefined if the link is not whole. */
export function sheetsOfLink({
  set = "",
  sheets,
  size,
}: View): { hidden: string[]; text: string }[] | undefined {
  const parts = set.split("~");
  if (!size || parts.length !== 2 * Number(sheets)) return undefined;
  return Array.from({ length: parts.length / 2 }, (_, index) => ({
    hidden: parts[2 * index]?.split(",").filter(Boolean) ?? [],
    text: parts[2 * index + 1] ?? "",
  }));
}

const placesOf = ({ tiles }: Sheet, cells: readonly Cell[]) =>
  cells.map((cell) => placeOf(tiles, cell));

export const areLocked = (sheet: Sheet, cells: readonly Cell[]) =>
  placesOf(sheet, cells).every((place) => sheet.locked.includes(place));

/** Locks these tiles, or frees them if all are locked. */
export function withLocks(sheet: Sheet, cells: readonly Cell[]): Sheet {
  const places = placesOf(sheet, cells);
  const others = sheet.locked.filter((place) => !places.includes(place));
  return { ...sheet, locked: areLocked(sheet, cells) ? others : [...others, ...places] };
}

/** A tile that was typed is locked, and one that was erased is free. */
export function withEdit(sheet: Sheet, tiles: Tiles): Sheet {
  const isLocked = (tile: string, cell: Cell) =>
    tile === tileAt(sheet.tiles, cell) ? areLocked(sheet, [cell]) : tile !== "";
  const cells = cellsOf(tiles).filter((cell) => isLocked(tileAt(tiles, cell), cell));
  return { ...sheet, tiles, locked: placesOf(sheet, cells) };
}

export function difference(before: readonly string[], after: readonly string[]) {
  const [old, now] = [new Set(before), new Set(after)];
  return {
    came: after.filter((word) => !old.has(word)),
    went: before.filter((word) => !now.has(word)),
  };
}
