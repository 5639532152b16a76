// The round that Judge is on. The evenings themselves are records.

import { computed, signal } from "@preact/signals";
import { type Mode, step } from "../address/history";
import { boardOfLink, Desk, isFaultOfInput, viewOfBoard } from "../board/desk";
import { blankTiles, columnsOf, isBlank, type Tiles } from "../board/tile";
import { type Settings, termsOf } from "../settings/settings";
import { chosenTiles } from "../solve/state";
import { askToKeep } from "../storage/database";
import { type Changes, item, newId } from "../storage/records";
import type { Note } from "../text/refusal";
import { t } from "../text/text";
import { Trail } from "../ui/trail";
import { act, tell } from "../ui/work";
import {
  type Evening,
  firstRound,
  hasBoard,
  hasWords,
  newEvening,
  playersOf,
  roundsOf,
  tilesOf,
} from "./evening";
import { eveningRecords } from "./records";

export const place = signal({ id: "", round: firstRound });
/** Those of a round that has none stored yet. */
const carried = signal<{ settings: Settings; tiles?: Tiles }>({ settings: {} });

export const evening = computed((): Evening => eveningRecords.get(place.value.id) ?? newEvening);
export const settingsOf = (round: string) =>
  evening.value.settings.get(round) ?? carried.value.settings;
export const settings = computed(() => settingsOf(place.value.round));
export const tiles = computed(() => {
  const { round } = place.value;
  return (
    evening.value.tiles.get(round) ??
    carried.value.tiles ??
    tilesOf(newEvening, round, settings.value)
  );
});

export const view = computed(() => ({
  mode: "judge" as const,
  settings: settings.value,
  evening: place.value.id,
  round: place.value.round,
  ...(!isBlank(tiles.value) && viewOfBoard(tiles.value, settings.value)),
}));

/** Any change also stores what the round has only been showing. */
export function change(changes: Changes<Evening>): void {
  const { id, round } = place.value;
  const own = evening.value;
  eveningRecords.change(id, {
    ...(!own.settings.has(round) && { settings: item(round, settings.value) }),
    ...(!own.tiles.has(round) &&
      carried.value.tiles && { tiles: item(round, carried.value.tiles) }),
    ...changes,
  });
}

const putTiles = (own: Tiles) => change({ tiles: item(place.value.round, own) });

const trails = new Map<string, Trail<Tiles>>();

/** Each round has its own. */
export function trail(): Trail<Tiles> {
  const key = JSON.stringify(place.value);
  const own = trails.get(key) ?? new Trail(() => tiles.value, putTiles);
  trails.set(key, own);
  return own;
}

export const desk = new Desk({
  tiles: () => tiles.value,
  settings: () => settings.value,
  isRolled: () => false,
  put(own, origin) {
    const { round } = place.value;
    const isJudged = hasBoard(evening.value, round) && hasWords(evening.value, round);
    if (origin !== "edit" && isJudged && !confirm(t("askToReplaceBoard"))) return;
    trail().mark();
    putTiles(own);
  },
  choose: (own) => change({ settings: item(place.value.round, own) }),
});

function show(
  id: string,
  round: string,
  start: typeof carried.value = { settings: settings.value },
): void {
  [carried.value, place.value] = [start, { id, round }];
  desk.editor.reset();
}

const lastRoundOf = (own: Evening) => roundsOf(own).at(-1) ?? firstRound;

export function goTo(id: string, round = lastRoundOf(eveningRecords.get(id) ?? newEvening)): void {
  act();
  step(() => show(id, round));
}

/** With the same rules, on a board of the same size. */
export function nextRound(): void {
  const [own, { id }] = [evening.value, place.value];
  const last = lastRoundOf(own);
  if (last !== place.value.round && !hasWords(own, last)) return goTo(id, last);
  const round = newId();
  eveningRecords.change(id, {
    settings: item(round, settings.value),
    tiles: item(round, blankTiles(tiles.value.length, columnsOf(tiles.value))),
  });
  askToKeep();
  goTo(id, round);
}

/** With the same players and target. */
export function nextEvening(): void {
  const [own, id] = [evening.value, newId()];
  const names = playersOf(own).map(
    (player, index) => [index.toString(36), own.players.get(player) ?? ""] as const,
  );
  eveningRecords.change(id, {
    players: new Map(names),
    target: own.target,
    settings: item(firstRound, settings.value),
  });
  goTo(id);
}

const latest = () => eveningRecords.all.value.at(0);

/** For a link that names no evening: the round that has its board, or else one that is free for it. */
function roundFor(board: Tiles | undefined): { id: string; round: string } {
  const own = latest();
  if (!own) return { id: newId(), round: firstRound };
  const last = lastRoundOf(own);
  const hasIt = (round: string) => JSON.stringify(own.tiles.get(round)) === JSON.stringify(board);
  const same = board && roundsOf(own).reverse().find(hasIt);
  return { id: own.id, round: same ?? (board && hasBoard(own, last) ? newId() : last) };
}

export const open: Mode["open"] = async (link, kept, stop) => {
  const { evening: id = "", round = firstRound } = link;
  const known = eveningRecords.get(id);
  if (known?.tiles.has(round) && roundsOf(known).includes(round))
    return () => show(id, round, link);
  let board: Tiles | undefined;
  const faults: Note[] = link.isCut ? [["linkIsCut"]] : [];
  try {
    if (link.board !== undefined) board = kept.tiles ?? (await boardOfLink(link, stop)).tiles;
  } catch (error) {
    if (!isFaultOfInput(error)) throw error;
    faults.push([link.size ? "linkIsCut" : "linkIsUnreadable"], error.note);
  }
  return () => {
    const at = id ? { id, round: known ? round : firstRound } : roundFor(board);
    show(at.id, at.round, { settings: link.settings, tiles: board });
    // A round that is new is stored only once the user changes it.
    const own = eveningRecords.get(at.id);
    if (board && own && roundsOf(own).includes(at.round) && !hasBoard(own, at.round))
      change({ tiles: item(at.round, board), settings: item(at.round, link.settings) });
    tell(faults, "bad");
  };
};

export const enter: Mode["enter"] = (others) => {
  const own = place.value.id ? undefined : latest();
  const { id, round } = own ? { id: own.id, round: lastRoundOf(own) } : place.value;
  const stored = eveningRecords.get(id) ?? newEvening;
  const isBegun = hasBoard(stored, round) || hasWords(stored, round);
  const board = carried.value.tiles ?? chosenTiles();
  const keepsOwn = isBegun || carried.value.tiles !== undefined;
  show(
    id || newId(),
    round,
    keepsOwn
      ? carried.value
      : { settings: termsOf(others), tiles: stored === newEvening ? board : undefined },
  );
};
