// The browser's address and history. Either may refuse a change, which then costs nothing else.

import type { Tiles } from "./board/tile";

const format = 1;
const mostKeptTiles = 10_000;
let retry: number | undefined;

/** `tiles` go with the entry, since a link has no way to write a blank one. */
export function replaceAddress(hash: string, tiles?: Tiles, isNewEntry = false): void {
  clearTimeout(retry);
  const state =
    tiles && tiles.length * (tiles[0]?.length ?? 0) <= mostKeptTiles ? { format, tiles } : null;
  const write = (to: string) => {
    try {
      if (isNewEntry && to !== location.hash) history.pushState(state, "", to);
      else history.replaceState(state, "", to);
      return true;
    } catch {
      return false;
    }
  };
  // Firefox takes no address over 1 MiB, and Safari only 100 changes in 10 seconds.
  if (write(hash) || (hash.length > 500_000 && write("#"))) return;
  retry = window.setTimeout(() => replaceAddress(hash, tiles, isNewEntry), 3000);
}

export function keptTiles(): Tiles | undefined {
  const state = history.state as { format?: number; tiles?: Tiles } | null;
  return state?.format === format ? state.tiles : undefined;
}
