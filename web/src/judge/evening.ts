// An evening at a table, as plain data. A new one has two players and one round, before anything is stored.

import { blankTiles, isBlank, type Tiles } from "../board/tile";
import { type Settings, sideOf } from "../settings/settings";

export interface Evening {
  /** By id: each one's name, which may be empty. */
  players: ReadonlyMap<string, string>;
  /** The ids of those who have left. */
  gone: ReadonlyMap<string, boolean>;
  /** By round. */
  tiles: ReadonlyMap<string, Tiles>;
  settings: ReadonlyMap<string, Settings>;
  /** By `keyOf` a round and a player. */
  words: ReadonlyMap<string, string>;
  /** By word: whether the table has ruled that it counts. */
  overruled: ReadonlyMap<string, boolean>;
  target?: number;
}

export const firstRound = "0";
export const mostPlayers = 12;

export const newEvening: Evening = {
  players: new Map(),
  gone: new Map(),
  tiles: new Map(),
  settings: new Map(),
  words: new Map(),
  overruled: new Map(),
};

export const keyOf = (round: string, player: string) => `${round} ${player}`;

/** An id is that of the first ones, or the time when it was added. */
const inOrder = (ids: string[]) =>
  [...new Set(ids)].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));

export const playersOf = ({ players, gone }: Evening) =>
  inOrder(["0", "1", ...players.keys()]).filter((id) => !gone.has(id));

export const roundsOf = ({ settings }: Evening) => inOrder([firstRound, ...settings.keys()]);

export const wordsOf = (evening: Evening, round: string) =>
  playersOf(evening).map((player) => evening.words.get(keyOf(round, player)) ?? "");

export const tilesOf = (evening: Evening, round: string, settings: Settings) =>
  evening.tiles.get(round) ?? blankTiles(sideOf(settings));

export const hasWords = (evening: Evening, round: string) =>
  wordsOf(evening, round).some((text) => text.trim());

export const hasBoard = (evening: Evening, round: string) =>
  !isBlank(evening.tiles.get(round) ?? []);

/** By player, from each round's points. */
export const totalsOf = (players: number, rounds: readonly (readonly number[] | undefined)[]) =>
  Array.from({ length: players }, (_, player) =>
    rounds.reduce((sum, points) => sum + (points?.[player] ?? 0), 0),
  );

export function leadersOf(points: readonly number[]): number[] {
  const best = Math.max(...points);
  return points.flatMap((own, player) => (own === best ? player : []));
}
