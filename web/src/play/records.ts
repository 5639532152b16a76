import * as v from "valibot";
import { collection, day, maybe, path, settings, time, whole, words } from "../storage/schemas";
import { kindOfRecord } from "../storage/store";
import type { Game } from "./game";

export const gameRecords = kindOfRecord<Game>(
  "game",
  v.object({
    terms: v.object({ settings, board: v.string(), size: v.string(), day: maybe(day) }),
    seconds: whole,
    startedAt: time,
    isOnItsDay: maybe(v.boolean()),
    endedAt: maybe(time),
    words: collection(
      v.object({ points: whole, path, common: maybe(v.boolean()), folded: maybe(v.string()) }),
    ),
    hints: collection(whole),
    formerHints: maybe(whole),
    targets: maybe(words),
    practice: maybe(words),
    rival: maybe(v.object({ points: whole, seconds: whole })),
    sent: collection(v.boolean()),
  }),
);

/** By its last day: a streak from before the page kept every game. */
export const streakRecords = kindOfRecord(
  "streak",
  v.object({ days: v.pipe(whole, v.maxValue(10_000)) }),
);
