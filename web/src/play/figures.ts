// What the player's games add up to.

import { wordsOf } from "../settings/settings";
import { daysBefore, type Game } from "./game";

/** Days in a row on which the daily board was begun and gave a word, up to today or yesterday. */
export function streakOf(
  games: readonly Game[],
  former: readonly { id: string; days: number }[],
  today: string,
): number {
  const counts = ({ isOnItsDay, words }: Game) => isOnItsDay && words.size > 0;
  const days = new Set(games.filter(counts).map(({ terms }) => terms.day));
  const wasPlayed = (day: string) =>
    days.has(day) || former.some((run) => day <= run.id && day > daysBefore(run.id, run.days));
  const last = wasPlayed(today) ? today : daysBefore(today, 1);
  let length = 0;
  while (wasPlayed(daysBefore(last, length))) length++;
  return length;
}

/** Of its targets, from 0 to 1. */
export function shareFound({ targets, words }: Game): number | undefined {
  return targets?.length
    ? targets.filter((word) => words.has(word)).length / targets.length
    : undefined;
}

/** Of finished games in one language: the targets that were missed over twice as often as found, and how often. */
export function mostMissed(
  games: readonly Game[],
  language: string,
): [word: string, times: number][] {
  const tallies = new Map<string, { missed: number; found: number }>();
  for (const { terms, targets = [], words } of games) {
    for (const word of wordsOf(terms.settings) === language ? targets : []) {
      const tally = tallies.get(word) ?? { missed: 0, found: 0 };
      tally[words.has(word) ? "found" : "missed"]++;
      tallies.set(word, tally);
    }
  }
  const lead = ({ missed, found }: { missed: number; found: number }) => missed - 2 * found;
  return [...tallies]
    .filter(([, tally]) => lead(tally) > 0)
    .sort(
      ([a, first], [b, second]) =>
        lead(second) - lead(first) || Math.min(b.length, 4) - Math.min(a.length, 4),
    )
    .map(([word, { missed }]) => [word, missed]);
}
