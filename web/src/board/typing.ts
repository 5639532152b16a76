// What each key does to a board. Nothing here changes in place, so a composition can be typed anew
// at each step, from where it began.

import type { Cell } from "../engine/protocol";
import type { Phrase } from "../text/format";
import {
  type Bonus,
  bonuses,
  bonusOf,
  columnsOf,
  lettersOf,
  marksOf,
  type Tile,
  type Tiles,
  withBonus,
  withTile,
} from "./tile";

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
  problem?: Phrase;
}

export interface Keyboard {
  qIsQu: boolean;
  language: string;
  hasValues: boolean;
  /** The game's boards have gaps, which people type as spaces. */
  spaceIsHole: boolean;
  /** A new letter only mends the old one. */
  keepsBonus: boolean;
}

export const countOf = (tiles: Tiles) => tiles.length * columnsOf(tiles);

export function cellOf({ tiles, cursor }: Draft): Cell {
  const index = Math.min(cursor, countOf(tiles) - 1);
  return [Math.floor(index / columnsOf(tiles)), index % columnsOf(tiles)];
}

function tileAt(draft: Draft): Tile {
  const [row, column] = cellOf(draft);
  return draft.tiles[row]?.[column] ?? "";
}

/** A bonus that waits for its letter gets it. One of another letter goes with that, unless it is kept. */
export function put(draft: Draft, tile: Tile, keepsBonus: boolean): Draft {
  const { tiles, cursor } = draft;
  if (cursor >= countOf(tiles)) return { tiles, cursor, isTyping: true, problem: ["boardIsFull"] };
  const old = tileAt(draft);
  const mayKeep = keepsBonus || ["", tile].includes(lettersOf(old));
  const marks = tile !== "." && mayKeep && !marksOf(tile) ? marksOf(old) : "";
  return {
    tiles: withTile(tiles, cellOf(draft), tile + marks),
    cursor: cursor + 1,
    isTyping: true,
  };
}

/** The tile that was just typed gets it. If it has it already, it loses it, unless it is kept. */
export function addBonus({ tiles, cursor }: Draft, bonus: Bonus, keepsBonus = false): Draft {
  const last = { tiles, cursor: Math.max(0, cursor - 1), isTyping: true };
  const tile = tileAt(last);
  const stays = tile === "." || (keepsBonus && bonusOf(tile) === bonus);
  return {
    ...last,
    cursor,
    tiles: stays ? tiles : withTile(tiles, cellOf(last), withBonus(tile, bonus)),
  };
}

export function erase(draft: Draft, keepsBonus: boolean): Draft {
  const cursor = Math.min(draft.cursor, countOf(draft.tiles) - 1);
  const marks = keepsBonus ? marksOf(tileAt(draft)) : "";
  return { tiles: withTile(draft.tiles, cellOf(draft), marks), cursor, isTyping: false };
}

export function backspace(draft: Draft, keepsBonus: boolean): Draft {
  const { tiles, bracket } = draft;
  if (bracket !== undefined)
    return { ...draft, bracket: bracket ? bracket.slice(0, -1) : undefined };
  const goesBack = draft.isTyping || lettersOf(tileAt(draft)) === "";
  const cursor = Math.max(0, draft.cursor - (goesBack ? 1 : 0));
  return { ...erase({ tiles, cursor, isTyping: false }, keepsBonus), isTyping: true };
}

export function closeBracket(draft: Draft, keepsBonus: boolean): Draft {
  const { tiles, cursor, isTyping, bracket } = draft;
  if (bracket === undefined) return draft;
  if (
    /^(-?[\p{L}\p{M}]+-?|[\p{L}\p{M}]+(\|[\p{L}\p{M}]+)+)(:\d{1,6})?(:[dt][lw])?$/u.test(bracket) &&
    !/^-.*-/.test(bracket)
  )
    return put(draft, bracket, keepsBonus);
  return {
    tiles,
    cursor,
    isTyping,
    problem: bracket ? ["notATileInBrackets", bracket] : undefined,
  };
}

/** After a whole row, the cursor is on the next already. */
export function nextRow({ tiles, cursor }: Draft): Draft {
  const columns = columnsOf(tiles);
  return { tiles, cursor: Math.ceil(cursor / columns) * columns, isTyping: true };
}

function press(
  draft: Draft,
  key: string,
  { qIsQu, hasValues, spaceIsHole, keepsBonus }: Keyboard,
): Draft {
  const { tiles, cursor, isTyping, bracket } = draft;
  if (bracket !== undefined)
    return key === "]" ? closeBracket(draft, keepsBonus) : { ...draft, bracket: bracket + key };
  if (key === "u" && draft.expectsU) return { tiles, cursor, isTyping };
  if (key === "q") return { ...put(draft, "Q", keepsBonus), expectsU: qIsQu };
  if (/^\p{L}/u.test(key)) return put(draft, key, keepsBonus);
  if ("?*".includes(key)) return put(draft, "?", keepsBonus);
  if (".#_".includes(key) || (key === " " && spaceIsHole)) return put(draft, ".", false);
  const bonus = hasValues && isTyping && bonuses[Number(key) - 1];
  if (bonus) return addBonus(draft, bonus, keepsBonus);
  if (key === "[") return { tiles, cursor, isTyping, bracket: "" };
  if (key === "/") return nextRow(draft);
  if (/[\s,;]/.test(key)) return { tiles, cursor, isTyping };
  return { tiles, cursor, isTyping, problem: ["notATile", key] };
}

export function type(draft: Draft, text: string, keyboard: Keyboard): Draft {
  const lower = text.normalize().toLocaleLowerCase(keyboard.language === "tr" ? "tr" : "en");
  let problem: Phrase | undefined;
  for (const key of lower.match(/\p{L}\p{M}*|./gsu) ?? []) {
    draft = press(draft, key, keyboard);
    problem ??= draft.problem;
  }
  return { ...draft, problem };
}
