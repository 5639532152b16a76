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
import { Refusal } from "../text/refusal";
import { type Entry, sortedGroups } from "../words/groups";
import type { Calls, Context, Order, Plantable, Sheet } from "./protocol";
import { loadDefinitions, noticesOf, solverFor, withOnly } from "./solvers";

const mostSheets = 100;
/** The list of words to hide has said as much. */
const saidBefore = ["unlisted-word", "unlisted-words", "planted-rude-word", "planted-rare-word"];

/** In the box, spaces set words apart, except in a table, in definitions or in what may be a heading. */
function oneToALine(words: string): string {
  const text = words.trim();
  if (/\s[-–—=(]/.test(text)) return text;
  const hasTitle = /^\p{Lu}.*\n/u.test(text) && !/\n *\p{Lu}/u.test(text);
  return text.replace(/^[^\d:,;\t\n]+$/gm, (line, at) =>
    at === 0 && hasTitle ? line : line.replace(/(\p{L}) +(?=\p{L})/gu, "$1\n"),
  );
}

export async function plantable({ order }: Calls["plantable"][0], context: Context) {
  const { words = "", reading = "", planting } = order;
  if (planting === "none" || !words.trim()) return { words: [], notices: [] };
  const solver = await solverFor(context);
  const spread = new TextEncoder().encode(reading === "definitions" ? words : oneToALine(words));
  const isKind = reading === "plain" || reading === "definitions";
  const form = isKind ? ({ listFormat: reading } as const) : { column: reading || undefined };
  const found = solver.call("plantable", { spread, ...form }) as Plantable[];
  return { words: found, notices: noticesOf(solver.messages) };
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

export async function make({ order, seed }: Calls["make"][0], context: Context) {
  const words = (await plantable({ order }, context)).words.map(({ word }) => word);
  const count = order.count ? Number(order.count) : undefined;
  const { planting = "one", size = "5" } = order;
  if (planting !== "none" && words.length === 0) throw new Refusal(["noWordsToHide"]);
  if (planting === "one" && count && count > words.length)
    throw new Refusal(["moreBoardsThanWords", count, words.length]);
  const planted = planting === "one" ? { spread: words } : { include: words };
  const solver = await solverFor(context);
  const { puzzles, messages } = asFarAsItGets(solver, {
    ...conditionsOf(order),
    ...planted,
    size,
    count,
    seed,
  });
  if (puzzles.length > mostSheets) throw new Refusal(["tooManyBoards", mostSheets]);
  const sheets = puzzles.map((puzzle) => ({
    tiles: tilesFrom(puzzle.tiles, traitsOf(context.settings).qIsQu),
    hidden: puzzle.planted.map(({ word }) => word),
    locked: [],
  }));
  return { sheets, notices: noticesOf(messages).filter(({ code }) => !saidBefore.includes(code)) };
}

/** Each sheet's board, and a route for each hidden word that is still on it, listed or not. */
function routesOf(sheets: Sheet[], settings: Settings) {
  const played = (word: string) => word.replace(/[^\p{L}\p{M}]/gu, "");
  const words = sheets.flatMap(({ hidden }) => hidden.map(played)).filter(Boolean);
  return withOnly({ words }, { ...settings, "min-length": "1" }, (solver) =>
    sheets.map(({ tiles, hidden }) => {
      const text = textOf(tiles, traitsOf(settings));
      const rulings = hidden.length > 0 ? solver.checkWords(text, hidden.map(played)).words : [];
      const routes = hidden.map((word, i): Entry => {
        const path = rulings[i]?.path ?? [];
        return { word, points: 0, path, verdict: path.length > 0 ? undefined : "not-on-board" };
      });
      return { text, routes, planted: routes.filter(({ path }) => path.length > 0) };
    }),
  );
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

export async function print({ sheets, title, extra }: Calls["print"][0], context: Context) {
  if (extra === "clues") await loadDefinitions();
  const puzzles = (await routesOf(sheets, context.settings)).map(({ text, planted }) => ({
    text,
    planted: planted.map(({ word, path }) => ({ word, path })),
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
