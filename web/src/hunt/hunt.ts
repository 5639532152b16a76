// A word search or a Strands board to play, as plain data. Only its hidden words count.

import { unveiled, veiled, type View } from "../address/link";
import { placeOf, tileAt, type Tiles } from "../board/tile";
import type { Cell, Kind, Route } from "../engine/protocol";
import { pinned, type Settings, termsOf } from "../settings/settings";
import { idFor } from "../storage/records";

export interface Hunt {
  kind: Kind;
  settings: Settings;
  board: string;
  size: string;
  /** In Strands, the first is the spangram. */
  hidden: string[];
  title?: string;
}

export interface Headway {
  found: ReadonlyMap<string, boolean>;
  /** By word: how many hints at it were taken. */
  hints: ReadonlyMap<string, number>;
}

export const idOfHunt = ({ kind, board, hidden }: Hunt) => idFor([kind, board, ...hidden].join());

export const viewOfHunt = ({ kind, settings, board, size, hidden, title }: Hunt): View => ({
  mode: "play",
  ...{ settings, size, kind, title },
  game: veiled(`${hidden.join()}~${board}`),
});

/** Undefined if the link is not whole. */
export function huntOfLink({ kind, settings, size, title, game = "" }: View): Hunt | undefined {
  const [words, board] = unveiled(game)?.split("~") ?? [];
  if (!words || !board || !size) return undefined;
  const hidden = [...new Set(words.split(","))];
  return { kind: kind as Kind, settings: termsOf(pinned(settings)), board, size, hidden, title };
}

/** The word that a path spells, and whether it is on that word's own tiles. */
export function wordAlong(
  path: readonly Cell[],
  kind: Kind,
  tiles: Tiles,
  routes: readonly Route[],
) {
  const spelled = (cells: readonly Cell[]) => cells.map((cell) => tileAt(tiles, cell)).join();
  const places = (cells: readonly Cell[]) =>
    String(cells.map((cell) => placeOf(tiles, cell)).sort());
  const readings = kind === "search" ? [path, [...path].reverse()] : [path];
  const [route] = readings.flatMap((cells) =>
    routes.filter((own) => spelled(own.path) === spelled(cells)),
  );
  return route && { route, isInPlace: kind === "search" || places(route.path) === places(path) };
}

/** The word of the last hint, until it is found. Then the next, with the spangram last. */
export function wordToHint({ found, hints }: Headway, routes: readonly Route[]) {
  const left = routes.filter(({ word }) => !found.has(word));
  return (
    left.find(({ word }) => hints.has(word)) ?? left.find(({ spangram }) => !spangram) ?? left[0]
  );
}
