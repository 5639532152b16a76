// What Solve has on the screen, as plain data.

import { type Link, unveiled, veiled, type View } from "../address/link";
import type { Tiles } from "../board/tile";
import type { Cell } from "../engine/protocol";
import type { Settings } from "../settings/settings";

export interface Puzzle {
  /** Of its record, once the user has worked on it. */
  id?: string;
  settings: Settings;
  tiles: Tiles;
  isRolled: boolean;
  through: Cell | null;
  /** The words that the player has found in a game elsewhere, as they typed them. */
  have: string;
  /** By hidden word: how many of its letters show, if that is more than one. */
  peeks: ReadonlyMap<string, number>;
}

export const untouched = {
  id: undefined,
  through: null,
  have: "",
  peeks: new Map<string, number>(),
};

export const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];

export const lettersShown = ({ peeks }: Pick<Puzzle, "peeks">, word: string) =>
  peeks.get(word) ?? 1;

/** Undefined once all of it shows. */
export function maskOf(word: string, shown: number): string | undefined {
  const letters = Array.from(word);
  return shown < letters.length
    ? letters.map((letter, i) => (i < shown ? letter : "·")).join("")
    : undefined;
}

/** Ticks a word off, or takes its tick away. */
export function withTick(have: string, spellings: readonly string[], isHad: boolean): string {
  const bare = (word: string) => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const others = wordsIn(have).filter((word) => !spellings.map(bare).includes(bare(word)));
  return [...others, ...(isHad ? spellings.slice(0, 1) : [])].join(", ");
}

export function viewOfProgress({
  through,
  have,
  peeks,
}: Puzzle): Pick<View, "through" | "have" | "peek"> {
  return {
    through: through?.map((index) => index + 1).join(),
    have: wordsIn(have).join(),
    peek: veiled(Array.from(peeks, (peek) => peek.join(":")).join()),
  };
}

export function progressOfLink({ through, have = "", peek = "" }: Link, tiles: Tiles) {
  const [row = -1, column = -1] = through?.split(",").map((text) => Number(text) - 1) ?? [];
  const peeks = (unveiled(peek) ?? "").matchAll(/([^,:]+):(\d+)/g);
  return {
    through: tiles[row]?.[column] === undefined ? null : ([row, column] as Cell),
    have: wordsIn(have).join(", "),
    peeks: new Map(Array.from(peeks, ([, word = "", count]) => [word, Number(count)])),
  };
}
