// A game, as it is kept between visits, and the streak of daily ones.

import type { Settings, Word } from "../engine/protocol";
import { Slot } from "../storage";

export interface Game {
  settings: Settings;
  board: string;
  size: string;
  /** 0 is no timer. */
  seconds: number;
  /** By the wall clock, in milliseconds. Null until its tiles are shown. */
  startedAt: number | null;
  isOver: boolean;
  found: Word[];
  hints: number;
  /** Of a daily board, such as "2027-01-01". */
  day?: string;
  /** The points of the friend who sent it. */
  beat?: number;
}

/** They stay as they are, so that a day's board is the same for everyone, in every version. */
export const dailySettings: Settings = { edition: "2", clean: "1" };

const dayMilliseconds = 86_400_000;
const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);
const dayBefore = (day: string) => dayAt(Date.parse(day) - dayMilliseconds);
/** In UTC, so that it changes for everyone at once. */
export const today = () => dayAt(Date.now());

export const pointsOf = (game: Game) => game.found.reduce((sum, word) => sum + word.points, 0);

/** Null without a timer. */
export function secondsLeft({ seconds, startedAt }: Game): number | null {
  if (seconds === 0) return null;
  return Math.max(
    0,
    Math.min(seconds, Math.ceil(seconds - (Date.now() - (startedAt ?? Date.now())) / 1000)),
  );
}

const isWhole = (game: Game) =>
  typeof game.board === "string" &&
  typeof game.settings === "object" &&
  game.found.every((word) => word.path.length > 0 && word.points >= 0);

const latest = new Slot<Game | null>("game", "this game", (game) => game === null || isWhole(game));
/** Apart from the latest, so that another game does not take its place. */
const daily = new Slot<Game>("daily", "this game", isWhole);
const streak = new Slot<{ day: string; days: number }>(
  "streak",
  "your streak",
  ({ day, days }) => days > 0 && Date.parse(day) > 0,
);

export const latestGame = () => latest.load() ?? null;
export const putAway = () => latest.save(null);

export function dailyGame(): Game | undefined {
  const game = daily.load();
  return game?.day === today() ? game : undefined;
}

/** Days in a row on which a word of the daily board was found, up to today or yesterday. */
export function streakDays(): number {
  const kept = streak.load();
  return kept && kept.day >= dayBefore(today()) ? kept.days : 0;
}

export function save(game: Game): void {
  latest.save(game);
  if (!game.day) return;
  daily.save(game);
  const kept = streak.load();
  if (game.found.length > 0 && (!kept || kept.day < game.day))
    streak.save({ day: game.day, days: kept?.day === dayBefore(game.day) ? kept.days + 1 : 1 });
}
