// What each key does to a board. Nothing here changes in place, so a composition can be typed anew
// at each step, from where it began.

import type { Cell } from "../engine/protocol";
import { columnsOf, lettersOf, marksOf, type Tile, type Tiles, withTile } from "./tile";

export interface Draft {
  tiles: Tiles;
  /** Counted in reading order. It is one past the end once the last tile is typed. */
  cursor: number;
  /** The cursor got here by typing, so Backspace takes back the tile before it. */
  isTyping: boolean;
  /** The last key made a Qu, which a u only confirms. */
  expectsU?: boolean;
  /** The letters since a "[". */
  bracket?: string;
  problem?: string;
}

export interface Keyboard {
  qIsQu: boolean;
  language: string;
}

const countOf = (tiles: Tiles) => tiles.length * columnsOf(tiles);

export function cellOf({ tiles, cursor }: Draft): Cell {
  const index = Math.min(cursor, countOf(tiles) - 1);
  return [Math.floor(index / columnsOf(tiles)), index % columnsOf(tiles)];
}

function tileAt(draft: Draft): Tile {
  const [row, column] = cellOf(draft);
  return draft.tiles[row]?.[column] ?? "";
}

/** A bonus stays where it is, since it belongs to the place. */
export function put(draft: Draft, tile: Tile): Draft {
  const { tiles, cursor } = draft;
  if (cursor >= countOf(tiles)) {
    const problem = "the board is full. Choose a tile to change, or add rows under Size.";
    return { tiles, cursor, isTyping: true, problem };
  }
  const marks = marksOf(tile) || tile === "." ? "" : marksOf(tileAt(draft)).replace(/:\d+/, "");
  return {
    tiles: withTile(tiles, cellOf(draft), tile + marks),
    cursor: cursor + 1,
    isTyping: true,
  };
}

export function erase(draft: Draft): Draft {
  const cursor = Math.min(draft.cursor, countOf(draft.tiles) - 1);
  return { tiles: withTile(draft.tiles, cellOf(draft), ""), cursor, isTyping: false };
}

export function backspace(draft: Draft): Draft {
  const { tiles, bracket } = draft;
  if (bracket !== undefined)
    return { ...draft, bracket: bracket ? bracket.slice(0, -1) : undefined };
  const goesBack = draft.isTyping || lettersOf(tileAt(draft)) === "";
  const cursor = Math.max(0, draft.cursor - (goesBack ? 1 : 0));
  return { ...erase({ tiles, cursor, isTyping: false }), isTyping: true };
}

export function closeBracket(draft: Draft): Draft {
  const { tiles, cursor, isTyping, bracket } = draft;
  if (bracket === undefined) return draft;
  if (
    /^(-?[\p{L}\p{M}]+-?|[\p{L}\p{M}]+(\|[\p{L}\p{M}]+)+)(:\d{1,6})?(:[dt][lw])?$/u.test(bracket) &&
    !/^-.*-/.test(bracket)
  )
    return put(draft, bracket);
  const problem = bracket && `“${bracket}” is no tile. Write letters, such as th, a|e or re-.`;
  return { tiles, cursor, isTyping, problem };
}

/** After a whole row, the cursor is on the next already. */
export function nextRow({ tiles, cursor }: Draft): Draft {
  const columns = columnsOf(tiles);
  return { tiles, cursor: Math.ceil(cursor / columns) * columns, isTyping: true };
}

function press(draft: Draft, key: string, { qIsQu }: Keyboard): Draft {
  const { tiles, cursor, isTyping, bracket } = draft;
  if (bracket !== undefined)
    return key === "]" ? closeBracket(draft) : { ...draft, bracket: bracket + key };
  if (key === "u" && draft.expectsU) return { tiles, cursor, isTyping };
  if (key === "q") return { ...put(draft, "Q"), expectsU: qIsQu };
  if (/^\p{L}/u.test(key)) return put(draft, key);
  if ("?*".includes(key)) return put(draft, "?");
  if (".#_".includes(key)) return put(draft, ".");
  if (key === "[") return { tiles, cursor, isTyping, bracket: "" };
  if (key === "/") return nextRow(draft);
  if (/[\s,;]/.test(key)) return { tiles, cursor, isTyping };
  const problem = `“${key}” is no tile. Type a letter, ? for any, or . for a hole.`;
  return { tiles, cursor, isTyping, problem };
}

export function type(draft: Draft, text: string, keyboard: Keyboard): Draft {
  const lower = text.normalize().toLocaleLowerCase(keyboard.language === "tr" ? "tr" : "en");
  let problem: string | undefined;
  for (const key of lower.match(/\p{L}\p{M}*|./gsu) ?? []) {
    draft = press(draft, key, keyboard);
    problem ??= draft.problem;
  }
  return { ...draft, problem };
}
