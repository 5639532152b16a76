// Where Play is: in the lobby, in the history, or at a game. The games themselves are records.

import { computed, signal } from "@preact/signals";
import { type Mode, step } from "../address/history";
import { type Link, unveiled, veiled, type View } from "../address/link";
import { largestSide as largestDrawnSide } from "../board/board";
import { isFaultOfInput } from "../board/desk";
import { isLargerThan, sizeOf } from "../board/tile";
import { engine } from "../engine/client";
import { listFor } from "../engine/protocol";
import { type Hunt, huntOfLink, idOfHunt, viewOfHunt } from "../hunt/hunt";
import { huntRecords } from "../hunt/records";
import {
  changed,
  everyday,
  languageOf,
  pinned,
  type Settings,
  termsOf,
  wordsOf,
} from "../settings/settings";
import { askToKeep } from "../storage/database";
import { habits, remember } from "../storage/habits";
import { lists } from "../storage/lists";
import { Refusal } from "../text/refusal";
import { act, tell } from "../ui/work";
import { mostMissed, streakOf } from "./figures";
import {
  dailySettings,
  dayAt,
  type Game,
  idOfGame,
  isOver,
  pointsOf,
  type Rival,
  startOf,
  type Terms,
} from "./game";
import { gameRecords, streakRecords } from "./records";

const largestSide = 8;

/** A game, which need not have begun. */
export interface Table {
  terms: Terms;
  seconds: number;
  rival?: Rival;
  /** The mark on the challenge that led here. */
  by?: string;
  /** That challenge is the player's own. */
  isOwn?: boolean;
}

export const place = signal<"lobby" | "history" | Table | Hunt>("lobby");
/** For the next new board. */
export const settings = signal<Settings>({});
/** The screen keeps it running. */
export const now = signal(Date.now());

export const today = computed(() => dayAt(now.value));
export const seconds = computed(() => habits.value.seconds ?? 180);
export const streak = computed(() => {
  const former = streakRecords.all.value.filter(({ id }) => Date.parse(id) > 0);
  return streakOf(gameRecords.all.value, former, today.value);
});

const runningIds = computed(() =>
  gameRecords.all.value.flatMap((game) => (isOver(game, now.value) ? [] : game.id)).join(),
);
const gamesThatAre = (areOver: boolean) =>
  computed(() =>
    gameRecords.all.value
      .filter(({ id }) => runningIds.value.includes(id) !== areOver)
      .sort((a, b) => b.startedAt - a.startedAt),
  );
/** The latest come first. */
export const [running, finished] = [gamesThatAre(false), gamesThatAre(true)];
export const missed = computed(() => mostMissed(finished.value, wordsOf(settings.value)));

export const gameAt = ({ terms }: Table) => gameRecords.get(idOfGame(terms));

export const dailyGame = (day: string) =>
  gameRecords.all.value.find(
    ({ terms }) =>
      terms.day === day &&
      wordsOf(terms.settings) === wordsOf(dailySettings(languageOf(settings.value))),
  );

export function viewOfTable({ terms, seconds: timer, rival, by }: Table): View {
  const { size, day, board } = terms;
  return {
    mode: "play",
    settings: terms.settings,
    size,
    day,
    seconds: String(timer),
    beat: rival && String(rival.points),
    by,
    game: veiled(board),
  };
}

export const view = computed(() => {
  const at = place.value;
  if (typeof at === "string") return { mode: "play" as const, settings: settings.value, view: at };
  if ("hidden" in at) return { ...viewOfHunt(at), own: settings.value };
  const game = gameAt(at);
  return {
    ...viewOfTable(game ? { terms: game.terms, seconds: game.seconds } : at),
    own: settings.value,
  };
});

function show(at: typeof place.value): void {
  now.value = Date.now();
  place.value = at;
  const id = typeof at === "string" || "hidden" in at ? undefined : gameAt(at)?.id;
  if (id !== habits.value.game) remember({ game: id ?? null });
}

export function goTo(at: typeof place.value): void {
  act();
  step(() => show(at));
}

export function start(table: Table, practice?: string[]): void {
  const { terms, seconds: timer, rival } = table;
  if (!gameAt(table))
    gameRecords.change(idOfGame(terms), {
      terms,
      seconds: timer,
      ...startOf(terms, Date.now()),
      rival,
      practice,
    });
  show({ terms, seconds: timer });
}

export function end({ id }: { id: string }): void {
  gameRecords.change(id, { endedAt: Date.now() });
  askToKeep();
}

async function dealt(
  details: { day: string } | { practice: string[] },
  own: Settings,
  stop: AbortSignal,
) {
  const { text, tiles, planted } = await engine.ask("deal", details, everyday(own), stop);
  const terms = {
    settings: own,
    board: text,
    size: sizeOf(tiles),
    day: "day" in details ? details.day : undefined,
  };
  // The clock must not run while the words load.
  await engine.ask("answers", terms, own, stop);
  return { terms, planted: planted.map(({ word }) => word) };
}

export function playDaily(day: string): void {
  const game = dailyGame(day);
  if (game) return goTo(game);
  act(async (stop) => {
    const { terms } = await dealt({ day }, dailySettings(languageOf(settings.value)), stop);
    step(() => start({ terms, seconds: seconds.value }));
  });
}

/** A board for friends waits until each of them presses Start. */
export function playNew(kind: "alone" | "friends" | "practice"): void {
  const hasList = listFor(settings.value, lists.value) !== undefined;
  const own = termsOf(
    pinned(changed(settings.value, { clean: "1", ...(!hasList && { list: "" }) })),
  );
  const practice = kind === "practice" ? missed.value.slice(0, 40).map(([word]) => word) : [];
  act(async (stop) => {
    const { terms, planted } = await dealt({ practice }, own, stop);
    const table = { terms, seconds: seconds.value };
    step(() =>
      kind === "friends" ? show(table) : start(table, planted.length > 0 ? planted : undefined),
    );
  });
}

/** Links of format 2 do not say that they are of a daily board, and any link may say so falsely. */
async function dayOf(
  { settings: own, board }: Terms,
  claimed: string | undefined,
  stop: AbortSignal,
) {
  const [daily, latest] = [dailySettings(languageOf(own)), dayAt(Date.now())];
  const day = claimed && Date.parse(claimed) > 0 && claimed <= latest ? claimed : latest;
  if (
    idOfGame({ settings: daily, board, size: "" }) !== idOfGame({ settings: own, board, size: "" })
  )
    return undefined;
  const { text } = await engine.ask("deal", { day }, everyday(daily), stop);
  return text === board ? day : undefined;
}

async function tableOfLink(link: Link, stop: AbortSignal): Promise<Table> {
  const [board, { size = "", beat, by }] = [unveiled(link.game ?? ""), link];
  const cut = new Refusal(["challengeIsCut"]);
  if (!board || !size || isLargerThan(size, largestSide)) throw cut;
  const terms = { settings: termsOf(pinned(link.settings)), board, size };
  await engine
    .ask("parse", { texts: [board], size }, terms.settings, stop)
    .catch((error: unknown) => {
      throw isFaultOfInput(error) ? cut : error;
    });
  const timer = Number(link.seconds ?? 0);
  const known = gameRecords.get(idOfGame(terms));
  const isOwn =
    known &&
    beat !== undefined &&
    (by ? known.sent.has(by) : !known.rival && pointsOf(known) === Number(beat));
  const rival = beat === undefined || isOwn ? undefined : { points: Number(beat), seconds: timer };
  return {
    terms: known?.terms ?? { ...terms, day: await dayOf(terms, link.day, stop) },
    seconds: timer,
    rival,
    by,
    isOwn,
  };
}

async function checkedHunt(link: Link, stop: AbortSignal): Promise<Hunt> {
  const [hunt, cut] = [huntOfLink(link), new Refusal(["puzzleIsCut"])];
  if (!hunt || isLargerThan(hunt.size, largestDrawnSide)) throw cut;
  const { kind, board, size, hidden } = hunt;
  await engine
    .ask("hunt", { kind, board, size, hidden }, hunt.settings, stop)
    .catch((error: unknown) => {
      throw isFaultOfInput(error) ? cut : error;
    });
  return hunt;
}

const lastGame = (): Game | undefined => gameRecords.get(habits.value.game ?? "");

export const open: Mode["open"] = async (link, _, stop) => {
  if (link.game === undefined && !link.isCut) {
    return () => {
      settings.value = termsOf(link.settings);
      show(link.view === "history" ? "history" : link.view ? "lobby" : (lastGame() ?? "lobby"));
    };
  }
  try {
    if (link.kind) {
      const hunt = await checkedHunt(link, stop);
      return () => {
        if (!huntRecords.get(idOfHunt(hunt))) huntRecords.change(idOfHunt(hunt), hunt);
        show(hunt);
      };
    }
    const table = await tableOfLink(link, stop);
    return () => {
      const game = gameAt(table);
      if (game && table.rival) gameRecords.change(game.id, { rival: table.rival });
      if (Object.keys(settings.value).length === 0)
        settings.value = changed(link.settings, { edition: "", pack: "", clean: "" });
      show(table);
    };
  } catch (error) {
    if (!(error instanceof Refusal) || "code" in error.note || !error.note[0].endsWith("IsCut"))
      throw error;
    return () => {
      show("lobby");
      tell([error.note], "bad");
    };
  }
};

export const enter: Mode["enter"] = (others) => {
  settings.value = termsOf(others);
  const last = lastGame();
  show(place.value === "lobby" && last && !isOver(last, Date.now()) ? last : place.value);
};
