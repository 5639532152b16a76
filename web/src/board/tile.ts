// Tiles as the user gave them, before any language has folded them.

import type { Cell } from "../engine/protocol";
import type { Traits } from "../settings/settings";

/**
 * In the engine's notation, such as "ż", "a|e", "?", "." or "t:tl". Two are the page's own: "" is
 * not filled in yet, and "Q" is the game's Q tile, which may stand for Qu.
 */
export type Tile = string;
export type Tiles = readonly (readonly Tile[])[];

export const bonuses = ["dl", "tl", "dw", "tw"] as const;
export type Bonus = (typeof bonuses)[number];

export const lettersOf = (tile: Tile) => tile.replace(/:.*/, "");
export const marksOf = (tile: Tile) => tile.slice(lettersOf(tile).length);
export const bonusOf = (tile: Tile) => bonuses.find((bonus) => tile.endsWith(`:${bonus}`));
export const valueOf = (tile: Tile) => /:(\d+)/.exec(tile)?.[1];
export const columnsOf = (tiles: Tiles) => tiles[0]?.length ?? 0;
export const sizeOf = (tiles: Tiles) => `${tiles.length}x${columnsOf(tiles)}`;
export const isLargerThan = (size: string, side: number) =>
  size.split("x").some((own) => Number(own) > side);
export const isBlank = (tiles: Tiles) => tiles.every((row) => row.every((tile) => tile === ""));
export const tileAt = (tiles: Tiles, [row, column]: Cell) => tiles[row]?.[column] ?? "";
export const placeOf = (tiles: Tiles, [row, column]: Cell) => row * columnsOf(tiles) + column;
export const cellsOf = (tiles: Tiles) =>
  tiles.flatMap((line, row) => line.map((_, column): Cell => [row, column]));
export const isSameCell = (a?: Cell | null, b?: Cell | null) =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];

export function withTile(tiles: Tiles, [row, column]: Cell, tile: Tile): Tiles {
  return tiles.map((line, r) =>
    r === row ? line.map((old, c) => (c === column ? tile : old)) : line,
  );
}

/** The same bonus again takes it off. */
export function withBonus(tile: Tile, bonus: Bonus): Tile {
  return tile.replace(/:[dt][lw]$/, "") + (bonusOf(tile) === bonus ? "" : `:${bonus}`);
}

export function gridOf(
  rows: number,
  columns: number,
  tileAt: (row: number, column: number) => Tile,
): Tiles {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => tileAt(row, column)),
  );
}

export const blankTiles = (rows: number, columns = rows) => gridOf(rows, columns, () => "");

/** Such as "8x6", or "4" for a square. */
export const blankOfSize = (size: string) =>
  blankTiles(...(size.split("x").map(Number) as [number]));

/** Where an arrow key leads, or null for any other key. */
export function movedBy(key: string, tiles: Tiles, from: Cell): Cell | null {
  const columns = columnsOf(tiles);
  const moves: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  const move = moves[key];
  if (move === undefined) return null;
  const place = placeOf(tiles, from) + move;
  return place >= 0 && place < tiles.length * columns
    ? [Math.floor(place / columns), place % columns]
    : from;
}

/** Bonuses or values that the rules have no use for. */
export const hasIdleMarks = (tiles: Tiles, { hasValues }: Traits) =>
  !hasValues && tiles.some((row) => row.some(marksOf));

/** A tile that is not filled in is a hole. Marks are left out where the rules have no use for them. */
export function textOf(tiles: Tiles, { qIsQu, hasValues }: Traits): string {
  const written = (tile: Tile) => {
    const [letters, marks] = [lettersOf(tile), hasValues ? marksOf(tile) : ""];
    if (letters === "" || letters === ".") return ".";
    if (letters === "Q") return marks ? `[${qIsQu ? "qu" : "q"}${marks}]` : "q";
    const isPlain = /^[^q\u1100-\u11ff]$/u.test(letters) || (letters === "q" && !qIsQu);
    return isPlain && !marks ? letters : `[${letters}${marks}]`;
  };
  return tiles.map((row) => row.map(written).join("")).join("/") + (tiles.length === 1 ? "/" : "");
}

/** From the engine's tiles. `unfolded` are the same with their accents, where those are known. */
export function tilesFrom(folded: Tiles, qIsQu: boolean, unfolded: Tiles = folded): Tiles {
  const ownQ = qIsQu ? "qu" : "q";
  return folded.map((line, row) =>
    line.map((tile, column) => {
      const given = unfolded[row]?.[column] ?? tile;
      if (lettersOf(tile) === ownQ) return `Q${marksOf(tile)}`;
      return /[^ -~]/.test(given) ? given : tile;
    }),
  );
}

export function labelOf(tile: Tile, language: string): string {
  const letters = lettersOf(tile);
  if (letters === "." || letters === "ß") return letters.replace(".", "");
  const locale = language === "tr" ? "tr" : "en";
  return letters.replace(/(^-?|\|)./gu, (start) => start.toLocaleUpperCase(locale));
}

/** The letters of `word` that each tile of its path gives, or null if they do not spell it. */
export function spelling(tiles: readonly Tile[], word: string): string[] | null {
  const [tile, ...rest] = tiles.map(lettersOf);
  if (tile === undefined) return word === "" ? [] : null;
  const faces = tile === "?" ? Array.from(word).slice(0, 1) : tile.replaceAll("-", "").split("|");
  for (const face of faces) {
    const others = word.startsWith(face) && spelling(rest, word.slice(face.length));
    if (others) return [face, ...others];
  }
  return null;
}
