// The board that Solve is on, and those that the user has worked on before.

import { batch, computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { type Kept, type Mode, step } from "../address/history";
import { type Link, readLink, writeLink } from "../address/link";
import { boardOfLink, Desk, isFaultOfInput, type Origin, rolled, viewOfBoard } from "../board/desk";
import { blankOfSize, hasIdleMarks, isBlank, isSameCell, sizeOf, type Tiles } from "../board/tile";
import type { Cell } from "../engine/protocol";
import {
  changed,
  isStrands,
  type Settings,
  termsOf,
  traitsOf,
  usualSize,
} from "../settings/settings";
import { usualSettings } from "../storage/habits";
import { newId } from "../storage/records";
import * as schemas from "../storage/schemas";
import { kindOfRecord } from "../storage/store";
import { type Note, Refusal } from "../text/refusal";
import { Trail } from "../ui/trail";
import { act, tell } from "../ui/work";
import { progressOfLink, type Puzzle, untouched, viewOfProgress } from "./puzzle";

const mostKeptLength = 100_000;

/** It has `tiles` if its link lacks their bonuses. */
export const boardRecords = kindOfRecord(
  "board",
  v.object({ link: v.string(), tiles: schemas.maybe(schemas.tiles) }),
);

const unused = (settings: Settings): Puzzle => ({
  ...untouched,
  settings,
  tiles: blankOfSize(usualSize(settings)),
  isRolled: true,
});

export const puzzle = signal(unused({}));
/** A link's board could not be read, so the link and its text stay to be mended. */
export const broken = signal<{ text: string; faults: Note[] } | null>(null);
/** Until the user does something, the board is only there to look at. */
let isAutomatic = true;

const hasNoBoard = ({ tiles, isRolled }: Puzzle) => isRolled && isBlank(tiles);

const isBoardOf = (link: Link, tiles: Tiles) =>
  link.board === viewOfBoard(tiles, link.settings).board;

export const view = computed(() => {
  const own = puzzle.value;
  const { settings, tiles, id, isRolled } = own;
  const board = hasNoBoard(own) ? {} : { ...viewOfBoard(tiles, settings), ...viewOfProgress(own) };
  const kept = { id, isRolled, ...(hasIdleMarks(tiles, traitsOf(settings)) && { tiles }) };
  return broken.value ? null : { mode: "solve" as const, settings, ...board, kept };
});

/** A rolled board is worth keeping only once the player has found words on it. */
export function change(changes: Partial<Puzzle>): void {
  const next = { ...puzzle.value, ...changes };
  const isOwn = (!next.isRolled && !isBlank(next.tiles)) || next.have !== "" || next.peeks.size > 0;
  const id = next.id ?? (isOwn ? newId() : undefined);
  batch(() => {
    puzzle.value = { ...next, id };
    const link = view.value && writeLink(view.value);
    if (id && link && !isBlank(next.tiles) && link.length < mostKeptLength)
      boardRecords.change(id, { link, tiles: view.value?.kept.tiles ?? null });
  });
}

/** With the words that were ticked off since, in any tab. If its record is of another board by now, it lets go of that. */
function upToDate(own: Puzzle): Puzzle {
  const record = boardRecords.get(own.id ?? "");
  if (!record) return own;
  const link = readLink({ hash: record.link, search: "" });
  if (!isBoardOf(link, own.tiles)) return { ...own, id: undefined };
  const { have, peek } = viewOfProgress(own);
  const isAlike = have === (link.have ?? "") && peek === (link.peek ?? "");
  return isAlike ? own : { ...own, ...progressOfLink(link, own.tiles), through: own.through };
}

effect(() => void (puzzle.value = upToDate(puzzle.value)));

export const trail = new Trail(
  () => puzzle.value,
  (earlier) => {
    act();
    const { settings, id, have, peeks } = puzzle.value;
    const isSameRecord = id !== undefined && id === earlier.id;
    change({ ...(isSameRecord ? { ...earlier, have, peeks } : upToDate(earlier)), settings });
  },
);

/** What was asked of one board would give the next one away. */
const forOtherStrands = (origin: Origin) => ({
  peeks: untouched.peeks,
  settings: changed(puzzle.value.settings, origin === "edit" ? {} : { words: "", clue: "" }),
});

function put(tiles: Tiles, origin: Origin): void {
  const { isRolled } = puzzle.value;
  if (!hasNoBoard(puzzle.value)) trail.mark();
  const show = () => {
    [broken.value, isAutomatic] = [null, false];
    change({
      ...(origin !== "edit" && untouched),
      ...(isStrands(puzzle.value.settings) && forOtherStrands(origin)),
      tiles,
      through: null,
      isRolled: origin === "rolled",
    });
  };
  if (origin !== "edit" || isRolled) step(show);
  else show();
}

/** Lists only the words through this tile, or all of them again. */
export function pick(cell: Cell | null): void {
  if (isStrands(puzzle.value.settings)) return;
  trail.mark();
  change({ through: isSameCell(cell, puzzle.value.through) ? null : cell });
}

export const desk = new Desk({
  tiles: () => puzzle.value.tiles,
  settings: () => puzzle.value.settings,
  isRolled: () => puzzle.value.isRolled,
  put,
  choose: (settings) => change({ settings }),
  onPick: pick,
});

/** For Judge to start with. */
export const chosenTiles = () => (isAutomatic ? undefined : puzzle.value.tiles);

async function firstRoll(settings: Settings, stop: AbortSignal): Promise<Puzzle> {
  const own = unused(settings);
  if (isStrands(settings)) return own;
  return { ...own, tiles: await rolled(settings, sizeOf(own.tiles), stop) };
}

/** The last board that the user worked on, unless they have chosen other words since. */
function linkToResume(settings: Settings): Link | undefined {
  const [last] = boardRecords.all.value;
  const link = last && readLink({ hash: last.link, search: "" });
  return link?.settings.list === settings.list && link?.settings.language === settings.language
    ? link
    : undefined;
}

async function read(link: Link, kept: Kept, stop: AbortSignal) {
  const { settings } = link;
  try {
    if (link.board === undefined && !link.isCut) return { own: await firstRoll(settings, stop) };
    const { tiles, notices } = await boardOfLink(link, stop);
    const hash = writeLink(link);
    const {
      id = boardRecords.all.value.find((record) => record.link === hash)?.id,
      isRolled = false,
    } = kept;
    const stored = boardRecords.get(id ?? "")?.tiles;
    const marked = kept.tiles ?? (stored && isBoardOf(link, stored) ? stored : tiles);
    return {
      own: { id, isRolled, settings, tiles: marked, ...progressOfLink(link, tiles) },
      notices,
    };
  } catch (error) {
    if (error instanceof Refusal && link.board === undefined && !link.isCut)
      return { own: unused(settings), notices: [error.note] };
    if (!isFaultOfInput(error)) throw error;
    const cause: Note[] = link.isCut ? [] : [error.note];
    const faults: Note[] = [
      [link.isCut || link.size ? "linkIsCut" : "linkIsUnreadable"],
      ...cause,
      ["mendAsText"],
    ];
    return { own: unused(settings), broken: { text: link.board ?? "", faults } };
  }
}

export const open: Mode["open"] = async (given, kept, stop) => {
  const settings = given.isPlain ? usualSettings() : given.settings;
  const link = (given.isPlain && linkToResume(settings)) || { ...given, settings };
  const result = await read(link, kept, stop);
  return () => {
    if (!hasNoBoard(puzzle.value) && String(puzzle.value.tiles) !== String(result.own.tiles))
      trail.mark();
    [puzzle.value, broken.value] = [result.own, result.broken ?? null];
    isAutomatic = result.own.isRolled;
    tell(result.notices ?? []);
  };
};

export const enter: Mode["enter"] = (settings) => {
  broken.value = null;
  const own = puzzle.value;
  const isAlike = JSON.stringify(termsOf(own.settings)) === JSON.stringify(termsOf(settings));
  if (!hasNoBoard(own) && (!isAutomatic || own.id !== undefined || isAlike)) return;
  puzzle.value = unused(termsOf(settings));
  const link =
    linkToResume(settings) ??
    readLink({ hash: writeLink({ mode: "solve", settings: termsOf(settings) }), search: "" });
  act(async (stop) => (await open(link, {}, stop))());
};
