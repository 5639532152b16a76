// The worker's solvers. A list is loaded once, and then serves under any rules.

import { type Message, Solver, type SolverOptions } from "boggle-engine";
import { packOf, ruleNames, type Settings } from "../settings/settings";
import { type Context, listFor } from "./protocol";

const data: Record<string, () => Promise<unknown>> = {
  de: () => import("boggle-engine/packs/de"),
  es: () => import("boggle-engine/packs/es"),
  fr: () => import("boggle-engine/packs/fr"),
  it: () => import("boggle-engine/packs/it"),
  nl: () => import("boggle-engine/packs/nl"),
  pl: () => import("boggle-engine/packs/pl"),
  pt: () => import("boggle-engine/packs/pt"),
  ru: () => import("boggle-engine/packs/ru"),
  associations: () => import("boggle-engine/packs/associations"),
  definitions: () => import("boggle-engine/packs/definitions"),
  reader: () => import("boggle-engine/packs/reader"),
};

/** Those that have been fetched on demand, by the names that vite.config.ts gives their files. */
export const fetched = new Set<string>();

async function fetchData(name: string): Promise<void> {
  await data[name]?.();
  fetched.add(name);
}

export interface Loaded {
  solver: Solver;
  /** Of its word list. */
  messages: readonly Message[];
}

function cache(most: number) {
  const kept = new Map<string, Loaded>();
  return async (name: unknown, make: () => Promise<Loaded>) => {
    const key = JSON.stringify(name);
    const value = kept.get(key) ?? (await make());
    kept.delete(key);
    kept.set(key, value);
    for (const [old, { solver }] of [...kept].slice(0, -most)) {
      solver.dispose();
      kept.delete(old);
    }
    return value;
  };
}

const [lists, games, readers] = [cache(3), cache(4), cache(4)];

const rulesOf = (settings: Settings) =>
  Object.fromEntries(ruleNames.map((name) => [name, settings[name]]));

const lettersOf = (settings: Settings): SolverOptions => ({
  language: settings.language,
  keepAccents: settings["keep-accents"] === "1",
});

async function create(options: SolverOptions): Promise<Loaded> {
  const solver = await Solver.create(options);
  return { solver, messages: solver.messages };
}

const toUnpack: Solver[] = [];

/** A first board needs no unpacking. It is done between requests, where none can cut it off. */
export function unpackWords(): void {
  for (const solver of toUnpack.splice(0)) {
    solver.hasWord("");
    solver.dispose();
  }
}

export async function loadedFor({ settings, lists: own }: Context): Promise<Loaded> {
  const list = listFor(settings, own);
  const pack = list ? undefined : packOf(settings);
  const builtin = {
    dict: ["builtin", pack, pack ? settings.pack : (settings.edition ?? 3)]
      .filter(Boolean)
      .join(":"),
    vocabulary: settings.vocabulary as never,
  };
  const words = {
    ...lettersOf(settings),
    clean: settings.clean === "1",
    ...(list ? { dict: list.file } : builtin),
  };
  const name = [words, list?.id];
  return games([name, rulesOf(settings)], async () => {
    const { solver, messages } = await lists(name, async () => {
      if (pack) await fetchData(pack);
      const loaded = await create(words);
      if (!list && settings.edition === "1") fetched.add("packed-en-1");
      toUnpack.push(loaded.solver.withRules({}));
      return loaded;
    });
    const ruled = solver.withRules(rulesOf(settings));
    return { solver: ruled, messages: [...messages, ...ruled.messages] };
  });
}

export const solverFor = async (context: Context) => (await loadedFor(context)).solver;

/** It has no words, so it is ready at once. */
export async function readerFor(settings: Settings): Promise<Solver> {
  const options = { ...lettersOf(settings), ...rulesOf(settings), words: [] };
  return (await readers(options, () => create(options))).solver;
}

const holders = new Map<string, Solver>();

/** From then on, every solver has these data. */
export async function loadData(name: "associations" | "definitions" | "reader"): Promise<Solver> {
  await fetchData(name);
  const solver = holders.get(name) ?? (await Solver.create({ words: [] }));
  holders.set(name, solver);
  return solver;
}

/** Uses a solver that has just these words. */
export async function withOnly<Result>(
  words: Pick<SolverOptions, "words" | "exclude">,
  settings: Settings,
  use: (solver: Solver) => Result,
): Promise<Result> {
  const solver = await Solver.create({ ...lettersOf(settings), ...rulesOf(settings), ...words });
  try {
    return use(solver);
  } finally {
    solver.dispose();
  }
}

const meaningless = ["drew-seed", "using-edition", "builtin-is-english", "left-dice"];

/** A source stays only if it is one that the user has named, and not the engine's for an option. */
export const forUser = (message: Message, sources: readonly string[] = []): Message =>
  sources.includes(message.source) ? message : { ...message, source: "" };

export const noticesOf = (messages: readonly Message[], sources?: readonly string[]) =>
  messages.filter(({ code }) => !meaningless.includes(code)).map((one) => forUser(one, sources));
