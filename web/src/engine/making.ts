// In the worker: boards to order, changes to them, and their sheets.

import {
  BoggleError,
  type GenerateOptions,
  type Message,
  type Puzzle,
  type Solver,
} from "boggle-engine";
import { placeOf, textOf, tilesFrom } from "../board/tile";
import { type Settings, traitsOf } from "../settings/settings";
import { type Note, Refusal } from "../text/refusal";
import { type Entry, sortedGroups } from "../words/groups";
import type { Calls, Context, Order, Plantable, Route, Sheet } from "./protocol";
import { loadData, noticesOf, readerFor, solverFor } from "./solvers";
import { foldedBy } from "./solving";

const mostSheets = 100;
const largestSheet = 30;
/** The list of words to hide has said as much. */
const saidBefore = ["unlisted-word", "unlisted-words", "planted-rude-word", "planted-rare-word"];

export async function plantable({ order }: Calls["plantable"][0], context: Context) {
  const { words = "", reading = "", planting, kind, spangram = "" } = order;
  const solver = await solverFor(context);
  const read = (spread: Uint8Array | string[], form = {}) =>
    (solver.call("plantable", { spread, ...form }) as Plantable[]).map((word) => ({
      ...word,
      length: kind === "strands" ? Array.from(foldedBy(solver, word.word)).length : 0,
    }));
  const letters = /^[\p{L}\p{M}][\p{L}\p{M}\s'’.,!?-]*$/u;
  const hasSpangram = kind === "strands" && spangram.trim() !== "";
  const [spanning] =
    hasSpangram && letters.test(spangram.trim()) ? read([spangram.replace(/[!?.,\s]+$/, "")]) : [];
  const faults: Note[] = hasSpangram && !spanning ? [["badSpangram"]] : [];
  if ((planting === "none" && !kind) || !words.trim())
    return { words: [], spangram: spanning, notices: faults };
  const isKind = ["plain", "table", "definitions"].includes(reading);
  const found = read(
    new TextEncoder().encode(words),
    isKind ? { listFormat: reading } : { column: reading || undefined },
  );
  return { words: found, spangram: spanning, notices: [...faults, ...noticesOf(solver.messages)] };
}

function conditionsOf(order: Order): GenerateOptions {
  const number = (name: string) => (order[name] ? Number(order[name]) : undefined);
  return {
    minWords: number("min-words"),
    maxWords: number("max-words"),
    minLongest: number("longest"),
    noDeadTiles: order["no-dead-tiles"] === "1",
  };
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

function optionsFor(order: Order, words: string[], spangram?: string): GenerateOptions {
  const count = order.count ? Number(order.count) : undefined;
  const { kind, planting = "one", size = "5", side, rows = "8", columns = "6" } = order;
  if ((kind || planting !== "none") && words.length === 0)
    throw new Refusal([kind ? "giveSomeWords" : "noWordsToHide"]);
  if (kind === "search") return { include: words, count, size: side || undefined };
  if (kind === "strands") {
    if (!spangram) throw new Refusal([order.spangram?.trim() ? "badSpangram" : "giveASpangram"]);
    const cover = words.filter((word) => word.toLowerCase() !== spangram.toLowerCase());
    return { cover, spangram, size: `${rows || 8}x${columns || 6}` };
  }
  if (planting === "one" && count && count > words.length)
    throw new Refusal(["moreBoardsThanWords", count, words.length]);
  return {
    ...conditionsOf(order),
    ...(planting === "one" ? { spread: words } : { include: words }),
    size,
    count,
  };
}

export async function make({ order, seed }: Calls["make"][0], context: Context) {
  const { words, spangram } = await plantable({ order }, context);
  const options = optionsFor(
    order,
    words.map(({ word }) => word),
    spangram?.word,
  );
  const { puzzles, messages } = asFarAsItGets(await solverFor(context), { ...options, seed });
  if (puzzles.some(({ tiles }) => tiles.length > largestSheet))
    throw new Refusal(["tooManyForASheet"]);
  if (puzzles.length > mostSheets) throw new Refusal(["tooManyBoards", mostSheets]);
  const sheets = puzzles.map((puzzle) => ({
    tiles: tilesFrom(puzzle.tiles, traitsOf(context.settings).qIsQu),
    // In a link, a comma ends a word.
    hidden: puzzle.planted.map(({ word }) => word.replaceAll(",", "")),
    locked: [],
  }));
  return { sheets, notices: noticesOf(messages).filter(({ code }) => !saidBefore.includes(code)) };
}

/** In the order of the words, listed or not. One that is not on the board has an empty path. */
function routesOn(reader: Solver, board: string, hidden: string[], kind?: string): Route[] {
  if (hidden.length === 0) return [];
  if (kind !== "strands") {
    const rulings = reader.checkWords(board, hidden, { anyWord: true }).words;
    return hidden.map((word, index) => ({ word, path: rulings[index]?.path ?? [] }));
  }
  const found = reader.cover(board, { known: hidden, words: hidden.length }).covers[0]?.words ?? [];
  const paths = new Map(found.map(({ word, path }) => [foldedBy(reader, word), path]));
  return hidden.map((word, index) => ({
    word,
    path: paths.get(foldedBy(reader, word)) ?? [],
    spangram: index === 0,
  }));
}

/** Each sheet's board, and the routes of its hidden words. */
async function routesOf(sheets: Sheet[], settings: Settings, kind?: string) {
  const reader = await readerFor(settings);
  return sheets.map(({ tiles, hidden }) => {
    const text = textOf(tiles, traitsOf(settings));
    const all = routesOn(reader, text, hidden, kind);
    const routes = all.map(({ word, path }): Entry => ({
      word,
      points: 0,
      path,
      verdict: path.length > 0 ? undefined : "not-on-board",
    }));
    return { text, routes, planted: all.filter(({ path }) => path.length > 0) };
  });
}

export async function hunt({ kind, board, size, hidden }: Calls["hunt"][0], { settings }: Context) {
  const reader = await readerFor(settings);
  const { text, tiles } = reader.readBoard(board, { size });
  const routes = routesOn(reader, text, hidden, kind);
  if (routes.some(({ path }) => path.length === 0)) throw new Refusal(["puzzleIsCut"]);
  return { tiles, routes };
}

/** A clean solver refuses a template that spells a rude word outside the words that it is to have. */
function rudeWordOn(solver: Solver, template: string, include: string[]) {
  try {
    solver.generate({ template, include, seed: 0, timeout: 0.2 });
    return [];
  } catch (error) {
    if (!(error instanceof BoggleError)) throw error;
    const [reason] = error.detail?.arguments ?? [];
    return (reason as Message | undefined)?.code === "template-spells"
      ? [["hasRudeWord"] as const]
      : [];
  }
}

export async function inspect({ sheets, shown }: Calls["inspect"][0], context: Context) {
  const solver = await solverFor(context);
  const boards = await routesOf(sheets, context.settings);
  const board = boards[shown];
  const words = board ? solver.solve(board.text).words : [];
  return {
    sheets: boards.map(({ text, routes }) => ({ ...solver.score(text), hidden: routes })),
    words: words.map(({ word }) => word),
    groups: sortedGroups(words, "length", solver.hasValues),
    notices:
      board && context.settings.clean
        ? rudeWordOn(
            solver,
            board.text,
            board.planted.map(({ word }) => word),
          )
        : [],
  };
}

export async function reroll({ sheet, order }: Calls["reroll"][0], context: Context) {
  const traits = traitsOf(context.settings);
  const isLocked = (row: number, column: number) =>
    sheet.locked.includes(placeOf(sheet.tiles, [row, column]));
  const free = sheet.tiles.map((tiles, row) =>
    tiles.map((tile, column) => (isLocked(row, column) ? tile : "?")),
  );
  if (!free.flat().includes("?")) throw new Refusal(["allLocked"]);
  const solver = await solverFor(context);
  const [board] = solver.generate({
    ...conditionsOf(order),
    template: textOf(free, traits),
    include: sheet.hidden,
  });
  return tilesFrom(board?.tiles ?? [], traits.qIsQu);
}

export async function print({ sheets, title, extra, kind }: Calls["print"][0], context: Context) {
  if (extra === "clues") await loadData("definitions");
  const puzzles = (await routesOf(sheets, context.settings, kind)).map(({ text, planted }) => ({
    text,
    planted,
    cover: kind === "strands",
  }));
  const solver = await solverFor(context);
  const look = {
    title: title.trim() || undefined,
    wordBank: extra === "bank",
    clues: extra === "clues",
  };
  return {
    html: solver.sheets({ puzzles, ...look }),
    notices: noticesOf(solver.messages),
  };
}
