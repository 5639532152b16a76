// Takes over what the page stored in format 1. The old records stay as they are, and are merged in
// on each visit, so that work in a tab that still runs that version is not lost either.

import { openDB } from "idb";
import * as v from "valibot";
import { firstRound, keyOf } from "../judge/evening";
import { eveningRecords } from "../judge/records";
import { idOfGame, startOf } from "../play/game";
import { gameRecords, streakRecords } from "../play/records";
import { termsOf } from "../settings/settings";
import { habitRecords } from "./habits";
import { keepFile, listRecords } from "./lists";
import { idFor } from "./records";
import { day, maybe, path, settings, time, whole } from "./schemas";
import { absorb, allRecords } from "./store";

const game = v.object({
  settings,
  board: v.string(),
  size: v.string(),
  seconds: whole,
  startedAt: time,
  isOver: v.boolean(),
  found: v.array(v.object({ word: v.string(), points: whole, path, common: maybe(v.boolean()) })),
  hints: whole,
  day: maybe(day),
  beat: maybe(whole),
});

function valueIn<Value>(record: unknown, schema: v.GenericSchema<unknown, Value>) {
  const { success, output } = v.safeParse(
    v.object({ format: v.literal(1), value: schema }),
    record,
  );
  return success ? output.value : undefined;
}

function stored<Value>(key: string, schema: v.GenericSchema<unknown, Value>) {
  try {
    return valueIn(JSON.parse(localStorage.getItem(`boggle-${key}`) ?? "null"), schema);
  } catch {
    return undefined;
  }
}

function* games() {
  for (const key of ["daily", "game"]) {
    const old = stored(key, game);
    if (!old) continue;
    const { board, size, seconds, startedAt, beat } = old;
    const terms = { settings: termsOf(old.settings), board, size, day: old.day };
    yield gameRecords.former(idOfGame(terms), {
      terms,
      seconds,
      ...startOf(terms, startedAt),
      endedAt: old.isOver ? startedAt : undefined,
      words: new Map(old.found.map(({ word, ...find }) => [word, find])),
      formerHints: old.hints,
      rival: beat === undefined ? undefined : { points: beat, seconds },
    });
    if (key === "game") yield habitRecords.former("", { game: idOfGame(terms) });
  }
  const streak = stored("streak", v.object({ day, days: whole }));
  if (streak) yield streakRecords.former(streak.day, { days: streak.days });
}

const isKnown = (key: string) => allRecords().some(([own]) => own === key);

/** Other words make another evening, so that those of two devices never replace each other. */
function takeOverPlayers(): void {
  const players = stored("players", v.array(v.tuple([v.string(), v.string()])));
  const id = idFor(JSON.stringify(players ?? ""));
  if (!players || isKnown(`evening ${id}`)) return;
  eveningRecords.change(id, {
    players: new Map(players.map(([name], index) => [index.toString(36), name])),
    words: new Map(players.map(([, text], index) => [keyOf(firstRound, index.toString(36)), text])),
  });
}

/** Its own database has just one list. */
async function withOldDatabase(use: "get" | "delete"): Promise<unknown> {
  try {
    const old = await openDB("boggle", 1, { upgrade: (made) => made.createObjectStore("files") });
    return await (old[use]("files", "list") as Promise<unknown>).finally(() => old.close());
  } catch {
    return undefined;
  }
}

export async function takeOverFormat1(): Promise<void> {
  const words = stored("words", settings);
  absorb([...games(), ...(words?.list ? [habitRecords.former("", { words })] : [])]);
  addEventListener("storage", () => absorb(games()));
  takeOverPlayers();
  const bytes = v.instance(ArrayBuffer);
  const list = valueIn(await withOldDatabase("get"), v.object({ id: v.string(), bytes }));
  if (!list) return;
  const record = listRecords.former(list.id, { formerId: list.id });
  if (!isKnown(record[0])) {
    await keepFile(list.id, list.bytes);
    absorb([record]);
  } else if (!listRecords.get(list.id)) await withOldDatabase("delete");
}
