// Runs the engine, one request at a time.

import { about, BoggleError, type GenerateOptions, type Puzzle, type Solver } from "boggle-engine";
import { lettersOf, sizeOf, textOf, tilesFrom, type Traits } from "../board/tile";
import { dailyBoard, livelyBoard } from "./dealing";
import { bestFirst, byLength, groupOf, missedGroups } from "./groups";
import type { Answer, Calls, Context, Request, Word } from "./protocol";
import { readerFor, solverFor } from "./solvers";
import { inPageWords, noticesInPageWords } from "./wording";

const mostSheets = 100;

const traitsOf = ({ language, plainQ, hasValues, minLength }: Solver): Traits => ({
  qIsQu: language === "en" && !plainQ,
  hasValues,
  minLength,
});

/** Gives words what a wildcard needs to show its letter. */
function addFolded(solver: Solver, board: string, words: Word[]): void {
  if (!/[?|]/.test(board)) return;
  for (const word of words) {
    if (word.path.length > 0 && /[^a-z]/.test(word.word))
      word.folded = solver.readBoard(`[${word.word.replace(/[^\p{L}\p{M}]/gu, "")}]`).tiles[0]?.[0];
  }
}

/** In the box, spaces set words apart, except in a table's row or what may be a heading. */
function oneToALine(words: string): string {
  const text = words.trim();
  const hasTitle = /^\p{Lu}.*\n/u.test(text) && !/\n *\p{Lu}/u.test(text);
  return text.replace(/^[^\d:,;\t\n]+$/gm, (line, at) =>
    at === 0 && hasTitle ? line : line.replace(/(\p{L}) +(?=\p{L})/gu, "$1\n"),
  );
}

/** What an order has made, even if that is not all, and the notices that go with it. */
function asFarAsItGets(solver: Solver, order: GenerateOptions) {
  try {
    return { puzzles: solver.generate(order), messages: solver.messages };
  } catch (error) {
    if (!(error instanceof BoggleError && error.detail)) throw error;
    const puzzles = error.partial as Puzzle[] | undefined;
    if (!puzzles?.length) throw error;
    return { puzzles, messages: [error.detail, ...solver.messages] };
  }
}

const calls: {
  [Kind in keyof Calls]: (request: Calls[Kind][0] & Context) => Promise<Calls[Kind][1]>;
} = {
  async load(context) {
    const { solver, messages } = await solverFor(context);
    return {
      wordCount: solver.wordCount,
      notices: noticesInPageWords(messages, context),
    };
  },

  async parse({ settings, text, size }) {
    const reader = await readerFor(settings);
    const { tiles } = reader.readBoard(text, { size });
    const notices = noticesInPageWords(reader.messages);
    let unfolded;
    try {
      if (/[^\0-~]/.test(text) && reader.language !== "tr")
        unfolded = (await readerFor({ language: "none" })).readBoard(text, {
          size: sizeOf(tiles),
        }).tiles;
    } catch {
      // It reads only in its own language.
    }
    return { tiles: tilesFrom(tiles, traitsOf(reader).qIsQu, unfolded), notices };
  },

  async read({ settings, tiles }) {
    const reader = await readerFor(settings);
    const traits = traitsOf(reader);
    const foreign = new Set(
      tiles.flatMap((row) => row.filter((tile) => /[^ -~]/.test(tile)).map(lettersOf)),
    );
    const fold = (letters: string) =>
      [letters, reader.readBoard(`[${letters}]`).tiles[0]?.[0] ?? letters] as const;
    return { text: textOf(tiles, traits), folded: new Map(Array.from(foreign, fold)), traits };
  },

  async roll({ size, minWords, maxWords, ...context }) {
    const { solver } = await solverFor(context);
    const [board] = solver.generate({ size, minWords, maxWords });
    return { tiles: tilesFrom(board?.tiles ?? [], traitsOf(solver).qIsQu) };
  },

  async solve({ board, through, ...context }) {
    const { solver } = await solverFor(context);
    const { hints } = context.settings;
    const { points, words, starts, uses } = solver.solve(board, {
      through: through ?? undefined,
      tiles: Boolean(hints),
    });
    addFolded(solver, board, words);
    return {
      points,
      count: words.length,
      outOf: through ? solver.score(board).word_count : undefined,
      marksCommon: words.some((word) => word.common === false),
      groups: solver.hasValues ? groupOf("Best first", bestFirst(words), true) : byLength(words),
      counts: starts && uses && { starts, uses },
    };
  },

  async check({ board, claim, ...context }) {
    const { solver } = await solverFor(context);
    const [typed] = typeof claim === "string" ? solver.checkWords(board, [claim]).words : [];
    const isAsTyped = typed && (typed.verdict !== "ok" || /[?|]/.test(board));
    const ruling = isAsTyped ? typed : solver.checkPath(board, typed?.path ?? (claim as never));
    addFolded(solver, board, [ruling]);
    return ruling;
  },

  async deal(request) {
    const settings = { ...request.settings, clean: "1", vocabulary: "common" };
    const { solver } = await solverFor({ settings, list: request.list });
    return "day" in request
      ? dailyBoard(solver, request.day)
      : livelyBoard(solver, request.side, request.settings.rules === "ruzzle");
  },

  async answers({ board, size, ...context }) {
    const solution = (await solverFor(context)).solver.solve(board, { size });
    return { tiles: solution.board, words: solution.words };
  },

  async judge({ board, players, ...context }) {
    const { solver } = await solverFor(context);
    const game = solver.judge(board, new Map(players));
    addFolded(solver, board, [...game.missed, ...game.players.flatMap(({ words }) => words)]);
    return { ...game, missed: missedGroups(game.missed) };
  },

  async make({ title, words, onEachBoard, settings, list, ...conditions }) {
    const { solver } = await solverFor({ settings, list });
    const planted = onEachBoard
      ? { include: words.split(/[\s,;]+/).filter(Boolean) }
      : { spread: new TextEncoder().encode(oneToALine(words)) };
    const order = { ...conditions, ...(words.trim() && planted) };
    const { puzzles, messages } = asFarAsItGets(solver, order);
    if (puzzles.length > mostSheets)
      throw new BoggleError(
        `those words need over ${mostSheets} boards. Give fewer, or make the boards larger.`,
      );
    const scores = solver.scoreMany(puzzles);
    return {
      puzzles: puzzles.map((puzzle, i) => ({ ...puzzle, points: 0, word_count: 0, ...scores[i] })),
      html: solver.sheets({ puzzles, title: title.trim() || undefined }),
      notices: noticesInPageWords(messages),
    };
  },
};

async function answerTo({ kind, ...details }: Request): Promise<Answer> {
  try {
    return kind === "choices" ? (await about()).choices : await calls[kind](details as never);
  } catch (error) {
    if (error instanceof BoggleError) {
      const words = error.detail ? inPageWords(error.detail, details) : error.message;
      return { error: words, isBroken: false };
    }
    const cause =
      error instanceof RangeError
        ? "that is too large for this browser's memory"
        : "the solver could not be started. Check your connection, and try again.";
    return { error: cause, isBroken: true };
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  void answerTo(data).then((answer) => postMessage(answer));
});
