// In the worker: boards in pictures.

import { tilesFrom } from "../board/tile";
import { traitsOf } from "../settings/settings";
import type { Calls, Context } from "./protocol";
import { loadData } from "./solvers";

export async function scan({ file, ...help }: Calls["scan"][0], { settings }: Context): Promise<Calls["scan"][1]> {
  const reader = await loadData("reader");
  // A file may be too large for memory. Its start is enough for the engine to refuse it.
  const found = reader.scan(await file.slice(0, 101_000_000).arrayBuffer(), help);
  if (!found) return { miss: [help.corners ? "noBoardInCorners" : "noBoardInPicture"] };
  const own = (tiles: string[][]) => tilesFrom(tiles, traitsOf(settings).qIsQu);
  const doubts = found.doubtful.map((cell, index) => {
    const guesses = [found.board[cell[0]]?.[cell[1]] ?? "", found.second_guesses[index] ?? ""];
    return { cell, guesses: own([guesses.filter(Boolean)]).flat() };
  });
  return { tiles: own(found.board), doubts, corners: found.corners };
}
