// In the worker: boards in pictures.

import { Refusal } from "../text/refusal";
import type { Calls } from "./protocol";
import { loadData } from "./solvers";

/** Just past the engine's limit. A file may be too large for memory, and so much is enough to have it refused. */
const mostBytes = 101_000_000;

export async function scan({ file, ...help }: Calls["scan"][0]): Promise<Calls["scan"][1]> {
  const reader = await loadData("reader");
  const bytes = await file
    .slice(0, mostBytes)
    .arrayBuffer()
    .catch(() => {
      throw new Refusal(["cannotReadFile"]);
    });
  const found = reader.scan(bytes, help);
  if (!found) return { miss: [help.corners ? "noBoardInCorners" : "noBoardInPicture"] };
  const doubts = found.doubtful.map((cell, index) => {
    const guesses = [found.board[cell[0]]?.[cell[1]] ?? "", found.second_guesses[index] ?? ""];
    return { cell, guesses: guesses.filter(Boolean) };
  });
  return { tiles: found.board, doubts, corners: found.corners };
}
