// In the worker: new boards to solve or to play. For a game, the settings have only clean and common
// words, so that those are what count.

import { BoggleError, type GenerateOptions, type Puzzle, type Solver } from "boggle-engine";
import { bonuses, gridOf, tilesFrom } from "../board/tile";
import { packOf, type Settings, sideOf, traitsOf } from "../settings/settings";
import { Refusal } from "../text/refusal";
import type { Calls, Context } from "./protocol";
import { solverFor } from "./solvers";

const fewestWords = 5;
const mostPracticeWords = 4;

/** They give more words than the usual ones. */
const richDice: Record<string, string> = {
  de: "german",
  es: "spanish",
  fr: "french",
  it: "italian",
  nl: "dutch-rich",
  pl: "polish",
  pt: "portuguese",
  ru: "russian",
};

const diceFor = (settings: Settings, size: string) =>
  size === "4x4" && !settings["keep-accents"] ? richDice[packOf(settings) ?? ""] : undefined;

export async function roll(order: Calls["roll"][0], context: Context) {
  const dice = diceFor(context.settings, order.size);
  const [board] = (await solverFor(context)).generate({ ...order, dice });
  return tilesFrom(board?.tiles ?? [], traitsOf(context.settings).qIsQu);
}

/** Past days' boards depend on all of this, so it stays as it is. */
function dailyBoard(solver: Solver, day: string, settings: Settings): Puzzle {
  const dice = diceFor(settings, "4x4");
  const wishes = dice ? { dice, minWords: 70, minLongest: 7 } : { minWords: 90, minLongest: 8 };
  return solver.generate({ ...wishes, seed: day, maxWords: 180, noDeadTiles: true })[0] as Puzzle;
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

function firstThatIsMet(solver: Solver, orders: GenerateOptions[]): Puzzle | undefined {
  for (const order of orders) {
    try {
      return solver.generate(order)[0];
    } catch (error) {
      if (!(error instanceof BoggleError)) throw error;
    }
  }
  return undefined;
}

/** Richer than nine rolls in ten, under whatever list and rules, with a long word and no idle tile. */
function livelyBoard(solver: Solver, shape: GenerateOptions): Puzzle {
  const rolls = solver.generate({ ...shape, count: 40, repeats: true });
  const counts = solver.scoreMany(rolls).map((score) => score.word_count);
  const [most = 0, , , fourth = 0] = [...counts].sort((a, b) => b - a);
  const order = { ...shape, minWords: Math.max(fourth, fewestWords), timeout: 1.5 };
  const board =
    firstThatIsMet(solver, [{ ...order, minLongest: 7, noDeadTiles: true }, order]) ??
    (most >= fewestWords ? rolls[counts.indexOf(most)] : undefined);
  if (!board) throw new Refusal(["tooFewWords"]);
  return board;
}

/** It has as many of the first of these words as it finds room for. */
function practiceBoard(solver: Solver, shape: GenerateOptions, missed: string[]): Puzzle {
  const words = missed
    .filter((word) => word.length >= solver.minLength && solver.hasWord(word))
    .slice(0, mostPracticeWords);
  const orders = words.map((_, fewer) => ({
    ...shape,
    dice: undefined,
    include: words.slice(0, words.length - fewer),
    timeout: 1,
  }));
  const board = firstThatIsMet(solver, orders);
  if (!board) throw new Refusal(["noPracticeBoard"]);
  return board;
}

export async function deal(details: Calls["deal"][0], context: Context): Promise<Puzzle> {
  const { settings } = context;
  const solver = await solverFor(context);
  if ("day" in details) return dailyBoard(solver, details.day, settings);
  const side = sideOf(settings);
  const shape =
    settings.rules === "ruzzle"
      ? { template: withBonuses(side) }
      : { size: side, dice: diceFor(settings, `${side}x${side}`) };
  return details.practice.length > 0
    ? practiceBoard(solver, shape, details.practice)
    : livelyBoard(solver, shape);
}
