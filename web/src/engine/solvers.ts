// The worker's solvers. A list is loaded once, and then serves under any rules.

import { type Message, Solver, type SolverOptions } from "boggle-engine";
import type { Context, Settings } from "./protocol";

const ofRules = ["rules", "min-length", "wrap", "no-diagonals", "plain-q"];
const mostKept = 5;

export interface Loaded {
  solver: Solver;
  /** Of its word list. */
  messages: readonly Message[];
}

function cache<Value>(most: number) {
  const kept = new Map<string, Value>();
  return async (name: unknown, make: () => Promise<Value> | Value) => {
    const key = JSON.stringify(name);
    const value = kept.get(key) ?? (await make());
    kept.delete(key);
    kept.set(key, value);
    for (const old of [...kept.keys()].slice(0, -most)) kept.delete(old);
    return value;
  };
}

const lists = cache<Loaded>(mostKept);
const games = cache<Solver>(mostKept);

async function load(
  words: SolverOptions,
  listId: string | undefined,
  settings: Settings,
): Promise<Loaded> {
  const name = [words, listId];
  const { solver, messages } = await lists(name, async () => {
    const made = await Solver.create(words);
    return { solver: made, messages: made.messages };
  });
  const rules = Object.fromEntries(ofRules.map((option) => [option, settings[option]]));
  return { solver: await games([name, rules], () => solver.withRules(rules)), messages };
}

export function solverFor({ settings, list }: Context): Promise<Loaded> {
  const builtin = {
    dict: settings.edition ? `builtin:${settings.edition}` : "builtin",
    vocabulary: settings.vocabulary as never,
  };
  const words = {
    language: settings.language,
    clean: settings.clean === "1",
    ...(list ? { dict: list.file } : builtin),
  };
  return load(words, list?.id, settings);
}

/** It has no words, so it is ready at once. */
export async function readerFor(settings: Settings): Promise<Solver> {
  return (await load({ language: settings.language, words: [] }, undefined, settings)).solver;
}
