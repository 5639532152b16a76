// A game as plain data, and what follows from it.

import type { Word } from "boggle-engine";
import { packLanguages, pinned, type Settings, termsOf } from "../settings/settings";
import { idFor } from "../storage/records";
import type { Entry } from "../words/groups";

/** What makes two games the same one. */
export interface Terms {
  settings: Settings;
  board: string;
  size: string;
  /** Of a daily board, such as "2027-01-01". */
  day?: string;
}

/** A friend's result. */
export interface Rival {
  points: number;
  seconds: number;
}

export interface Game {
  terms: Terms;
  /** 0 is no timer. */
  seconds: number;
  /** By the wall clock, in milliseconds. */
  startedAt: number;
  /** It is a daily board, and was begun on its day on some device. */
  isOnItsDay?: boolean;
  /** If the player ended it. */
  endedAt?: number;
  /** In the order in which they were found. */
  words: ReadonlyMap<string, Omit<Entry, "word">>;
  /** By word, how many of its letters have been shown. The latest is last. */
  hints: ReadonlyMap<string, number>;
  /** Those taken before the page kept their words. */
  formerHints?: number;
  /** What the player is measured against. */
  targets?: string[];
  /** Those that were planted for the player to learn. */
  practice?: string[];
  rival?: Rival;
  /** The marks on the challenges that the player has sent. */
  sent: ReadonlyMap<string, boolean>;
}

export const idOfGame = ({ settings, board }: Terms) =>
  idFor(JSON.stringify([termsOf(pinned(settings)), board]));

/** They stay as they are, so that a day's board is the same for everyone, in every version. */
export const dailySettings = (language: string): Settings =>
  packLanguages.includes(language)
    ? { pack: "1", language, clean: "1" }
    : { edition: "2", clean: "1" };

export const dayMilliseconds = 86_400_000;
/** In UTC, so that it changes for everyone at once. */
export const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);
export const daysBefore = (day: string, days: number) =>
  dayAt(Date.parse(day) - days * dayMilliseconds);

export const startOf = ({ day }: Terms, startedAt: number) => ({
  startedAt,
  isOnItsDay: day === dayAt(startedAt) || undefined,
});

export const pointsOf = ({ words }: Game) =>
  [...words.values()].reduce((sum, word) => sum + word.points, 0);

export const hintsTaken = ({ hints, formerHints = 0 }: Game) =>
  [...hints.values()].reduce((sum, letters) => sum + letters, formerHints);

/** Null without a timer. */
export function secondsLeft({ seconds, startedAt, endedAt }: Game, now: number): number | null {
  const left = Math.ceil(seconds - ((endedAt ?? now) - startedAt) / 1000);
  return seconds === 0 ? null : Math.max(0, Math.min(seconds, left));
}

export const isOver = (game: Game, now: number) =>
  game.endedAt !== undefined || secondsLeft(game, now) === 0;

/** The common words, if the list knows them. */
export function targetsOf(answers: readonly Word[]): readonly Word[] {
  const common = answers.filter((word) => word.common);
  return common.length > 0 ? common : answers;
}

/** The best known come first, so that those are the ones to practise. */
export const targetsToKeep = (answers: readonly Word[]) =>
  [...targetsOf(answers)]
    .sort((a, b) => (a.grade ?? 0) - (b.grade ?? 0))
    .slice(0, 1000)
    .map(({ word }) => word);

/** The word that is being hinted at, and how many of its letters show. */
export function currentHint({ hints, words }: Game): readonly [string, number] | undefined {
  const last = [...hints].at(-1);
  return last && !words.has(last[0]) ? last : undefined;
}

/** Another letter of the current word, or the first of a new one. Undefined if none is left. */
export function nextHint(
  game: Game,
  targets: readonly Word[],
  chance: number,
): readonly [string, number] | undefined {
  const [word, letters = 0] = currentHint(game) ?? [];
  if (word !== undefined && letters < Array.from(word).length) return [word, letters + 1];
  const open = targets.filter((target) => !game.words.has(target.word));
  const fresh = open.filter((target) => !game.hints.has(target.word));
  const pool =
    [fresh.filter(({ length }) => length > 4), fresh, open].find((some) => some.length > 0) ?? [];
  const next = pool[Math.floor(chance * pool.length)]?.word;
  return next === undefined ? undefined : [next, game.hints.get(next) ?? 1];
}
