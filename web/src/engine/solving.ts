// In the worker: the words of a board, and what is known of one of them.

import { BoggleError, type Covers, type Solver, type Word } from "boggle-engine";
import { isSameCell, textOf } from "../board/tile";
import { languageOf, traitsOf } from "../settings/settings";
import { type Entry, groupOf, sortedGroups } from "../words/groups";
import type { Calls, Context, Solution } from "./protocol";
import { loadData, noticesOf, solverFor, withOnly } from "./solvers";

const coverSeconds = 15;

/** A board that is just this word. */
const tileOf = (word: string) => `[${word.replace(/[^\p{L}\p{M}]/gu, "")}]`;

/** The letters that its tiles would have. */
export const foldedBy = (solver: Solver, word: string) =>
  solver.readBoard(tileOf(word)).tiles[0]?.[0] ?? "";

/** Gives words what a wildcard needs to show its letter. */
export function addFolded(solver: Solver, board: string, words: Entry[]): void {
  if (!/[?|]/.test(board)) return;
  for (const word of words) {
    if (word.path.length > 0 && /[^a-z]/.test(word.word)) word.folded = foldedBy(solver, word.word);
  }
}

export async function solve(details: Calls["solve"][0], context: Context): Promise<Solution> {
  const { tiles, through, have, hasCounts, sort, grade = 9 } = details;
  const solver = await solverFor(context);
  const board = textOf(tiles, traitsOf(context.settings));
  const isWhole = have.length === 0 && grade === 9;
  const options = { through: through ?? undefined, tiles: hasCounts };
  const all = solver.solve(board, { ...options, tiles: hasCounts && isWhole });
  addFolded(solver, board, all.words);
  const words = all.words.filter((word) => (word.grade ?? 0) <= grade);
  const rest = isWhole
    ? all
    : await withOnly(
        { words: words.map(({ word }) => word), exclude: have.length > 0 ? have : undefined },
        context.settings,
        (own) => own.solve(board, options),
      );
  const left = new Set(rest.words.map(({ word }) => word));
  const isLeft = (word: Word) => left.has(word.word);
  const had = words.filter((word) => !isLeft(word)).map((word) => ({ ...word, isHad: true }));
  const isStray = ({ verdict }: { verdict: string }) => !["ok", "repeated"].includes(verdict);
  return {
    points: words.reduce((sum, word) => sum + word.points, 0),
    word_count: words.length,
    outOf: through ? solver.score(board).word_count : grade < 9 ? all.word_count : undefined,
    marksCommon: words.some((word) => word.common === false),
    hasGrades: all.words.some((word) => word.grade !== undefined),
    groups: [
      ...sortedGroups(
        words.filter(isLeft),
        sort ?? (solver.hasValues ? "points" : "length"),
        solver.hasValues,
      ),
      ...groupOf(["wordsYouHave"], had, false),
    ],
    counts: rest.starts && rest.uses && { starts: rest.starts, uses: rest.uses },
    had: had.length,
    strays:
      have.length > 0
        ? solver
            .checkWords(board, have)
            .words.filter(isStray)
            .map(({ word }) => word)
        : [],
  };
}

/** A good word comes back as the list spells it, and `spelling` is the one that was typed. */
export async function check({ board, claim }: Calls["check"][0], context: Context) {
  const solver = await solverFor(context);
  const [typed] = typeof claim === "string" ? solver.checkWords(board, [claim]).words : [];
  const ruling: Calls["check"][1] = typed ?? solver.checkPath(board, claim as never);
  if (ruling.verdict !== "ok") return ruling;
  const [listed] = solver.solve(tileOf(ruling.word)).words;
  const isTyped = (spelling: string) =>
    spelling.toLowerCase() === ruling.word.normalize().toLowerCase();
  const known = {
    ...listed,
    ...ruling,
    word: listed?.word ?? ruling.word,
    spelling: listed?.spellings?.find(isTyped),
  };
  addFolded(solver, board, [known]);
  return known;
}

export async function cover({ tiles, ...facts }: Calls["cover"][0], context: Context) {
  if (languageOf(context.settings) === "en") await loadData("associations");
  const solver = await solverFor(context);
  const answerOf = ({ covers: [first], hint }: Covers, faults: Calls["cover"][1]["faults"]) => {
    const words = first?.words ?? [];
    const index = words.findIndex(({ path }) =>
      path.some((cell) => isSameCell(cell, hint?.tiles[0])),
    );
    return { words, hint: index < 0 ? undefined : index, faults };
  };
  try {
    const found = solver.cover(textOf(tiles, traitsOf(context.settings)), {
      ...facts,
      timeout: coverSeconds,
    });
    return answerOf(found, noticesOf(solver.messages));
  } catch (error) {
    if (!(error instanceof BoggleError && error.detail && error.partial)) throw error;
    return answerOf(error.partial as Covers, noticesOf([error.detail]));
  }
}

export async function answers({ board, size }: Calls["answers"][0], context: Context) {
  const solver = await solverFor(context);
  const solution = solver.solve(board, { size });
  addFolded(solver, board, solution.words);
  return { tiles: solution.board, words: solution.words };
}

export const define = async ({ word }: Calls["define"][0]) =>
  (await loadData("definitions")).define(word).words[0];
