// Boards to play. The solver is to have only clean and common words, so that those are what count.

import { type Board, BoggleError, type Solver } from "boggle-engine";
import { bonuses, gridOf } from "../board/tile";

const fewestWords = 5;

/** Past days' boards depend on all of this, so it stays as it is. */
export function dailyBoard(solver: Solver, day: string): Board {
  const order = { seed: day, minWords: 90, maxWords: 180, minLongest: 8, noDeadTiles: true };
  return solver.generate(order)[0] as Board;
}

/** Ruzzle's boards have one of each bonus. */
function withBonuses(side: number): string[][] {
  const places = Array.from({ length: side * side }, Math.random);
  const order = [...places].sort((a, b) => a - b);
  return gridOf(side, side, (row, column) => {
    const bonus = bonuses[order.indexOf(places[row * side + column] ?? 0)];
    return bonus ? `?:${bonus}` : "?";
  }) as string[][];
}

/** Richer than nine rolls in ten, under whatever list and rules, with a long word and no idle tile. */
export function livelyBoard(solver: Solver, side: number, hasBonuses: boolean): Board {
  const shape = hasBonuses ? { template: withBonuses(side) } : { size: side };
  const rolls = solver.generate({ ...shape, count: 40, repeats: true });
  const counts = solver.scoreMany(rolls).map((score) => score.word_count);
  const ranked = [...counts].sort((a, b) => b - a);
  const minWords = Math.max(ranked[3] ?? 0, fewestWords);
  for (const wishes of [{ minLongest: 7, noDeadTiles: true }, {}]) {
    try {
      return solver.generate({ ...shape, ...wishes, minWords, timeout: 1.5 })[0] as Board;
    } catch (error) {
      if (!(error instanceof BoggleError)) throw error;
    }
  }
  if ((ranked[0] ?? 0) >= fewestWords) return rolls[counts.indexOf(ranked[0] ?? 0)] as Board;
  throw new BoggleError("these words and rules give too few words for a game");
}
