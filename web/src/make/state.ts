// The set that Make is on, and the making of its boards. The sets themselves are records.

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { mode, type Mode, step } from "../address/history";
import { withoutPunctuation, writeLink } from "../address/link";
import { largestSide } from "../board/board";
import { isFaultOfInput } from "../board/desk";
import { isLargerThan } from "../board/tile";
import { workshop, engine } from "../engine/client";
import { pinned, termsOf } from "../settings/settings";
import { askToKeep } from "../storage/database";
import { type Changes, newId } from "../storage/records";
import { collection, maybe, settings, tiles, whole, words } from "../storage/schemas";
import { kindOfRecord } from "../storage/store";
import { type Note, Refusal } from "../text/refusal";
import { act, tell } from "../ui/work";
import {
  asList,
  keyed,
  newSet,
  orderOf,
  settingsOf,
  type SheetSet,
  sheetsOfLink,
  viewOfSheets,
} from "./set";

export const setRecords = kindOfRecord<SheetSet>(
  "set",
  v.object({
    settings,
    order: collection(v.string()),
    seed: maybe(v.string()),
    sheets: collection(v.object({ tiles, hidden: words, locked: v.array(whole) })),
    title: maybe(v.string()),
    extra: maybe(v.picklist(["bank", "clues"])),
  }),
);

export const place = signal({ id: "", showsSheets: false });
/** It stands for a set that is not stored yet. */
const blank = signal(newSet({}));
/** By set: how its last order went. */
export const outcomes = signal<ReadonlyMap<string, { fault?: Note; notices?: Note[] }>>(new Map());
const making = new Map<string, AbortController>();

export const set = computed((): SheetSet => setRecords.get(place.value.id) ?? blank.value);
export const showsSheets = computed(() => place.value.showsSheets && set.value.sheets.size > 0);

export const view = computed(() => {
  const { id } = place.value;
  const form = { mode: "make" as const, settings: set.value.settings, draft: id };
  return showsSheets.value
    ? { ...viewOfSheets(set.value), kept: { id }, own: set.value.settings }
    : form;
});

const report = (id: string, outcome: { fault?: Note; notices?: Note[] }) =>
  (outcomes.value = new Map(outcomes.value).set(id, outcome));

/** Boards that were made stay as they are, so a change to their order starts another set. */
export function changeOrder(changes: Changes<SheetSet>): void {
  const { settings: own, order, sheets, title, extra } = set.value;
  const id = sheets.size > 0 ? newId() : place.value.id;
  making.get(id)?.abort();
  batch(() => {
    if (!setRecords.get(id)) setRecords.change(id, { settings: own, order, title, extra });
    setRecords.change(id, { seed: null, ...changes });
    place.value = { id, showsSheets: false };
    report(id, {});
  });
}

/** It goes on in any mode, and starts again with the same seed after a reload. */
async function make(id: string): Promise<void> {
  const own = setRecords.get(id);
  if (!own?.seed || making.get(id)?.signal.aborted === false) return;
  const stop = new AbortController();
  making.set(id, stop);
  try {
    const { sheets, notices } = await workshop.ask(
      "make",
      { order: orderOf(own), seed: own.seed },
      settingsOf(own),
      stop.signal,
    );
    if (setRecords.get(id)?.seed !== own.seed) return;
    setRecords.change(id, { sheets: keyed(sheets), seed: null, settings: pinned(own.settings) });
    report(id, { notices });
    askToKeep();
    const show = () => (place.value = { id, showsSheets: true });
    if (place.value.id === id && mode.value === "make") step(show);
    else if (place.value.id === id) show();
  } catch (error) {
    if (stop.signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    setRecords.change(id, { seed: null });
    report(id, { fault: error.note });
  } finally {
    stop.abort();
  }
}

export function placeOrder(): void {
  act();
  changeOrder({ seed: newId() });
  void make(place.value.id);
}

function show(id: string, wantsSheets: boolean): void {
  place.value = { id, showsSheets: wantsSheets };
  void make(id);
}

export function goTo(id: string, wantsSheets: boolean): void {
  act();
  step(() => show(id, wantsSheets));
}

export function startAfresh(): void {
  blank.value = newSet(set.value.settings);
  goTo(newId(), false);
}

export const open: Mode["open"] = async (link, kept, stop) => {
  const toForm =
    (id: string, faults: Note[] = []) =>
    () => {
      blank.value = newSet(termsOf(link.settings));
      show(id, false);
      tell(faults, "bad");
    };
  if (link.set === undefined && !link.isCut) return toForm(link.draft ?? newId());
  const hash = writeLink(link);
  const known =
    setRecords.get(kept.id ?? "") ??
    setRecords.all.value.find(
      (own) => own.sheets.size > 0 && writeLink(viewOfSheets(own)) === hash,
    );
  if (known) return () => show(known.id, true);
  const given = sheetsOfLink(link);
  const cut = toForm(newId(), [["setIsCut"]]);
  if (!given || isLargerThan(link.size ?? "", largestSide)) return cut;
  try {
    const { boards } = await engine.ask(
      "parse",
      { texts: given.map(({ text }) => text), size: link.size },
      link.settings,
      stop,
    );
    const sheets = boards.map((own, index) => ({
      tiles: own,
      hidden: given[index]?.hidden ?? [],
      locked: [],
    }));
    const hidden = [...new Set(given.flatMap((sheet) => sheet.hidden))];
    const [rows = "", columns = ""] = link.size?.split("x") ?? [];
    const {
      "no-backwards": noBackwards = "",
      "no-diagonals": noDiagonals = "",
      clean,
    } = link.settings;
    const ofKind = {
      search: { side: rows, "no-backwards": noBackwards, "no-diagonals": noDiagonals },
      strands: { spangram: hidden[0] ?? "", rows, columns, everyday: clean ? "" : "0" },
    }[link.kind ?? ""] ?? { size: rows, everyday: "0" };
    const order = {
      kind: link.kind ?? "",
      ...ofKind,
      ...asList(hidden.slice(link.kind === "strands" ? 1 : 0)),
    };
    return () => {
      const id = newId();
      const extra = link.with as SheetSet["extra"];
      setRecords.change(id, {
        settings: termsOf(link.settings),
        order: new Map(Object.entries(order) as [string, string][]),
        sheets: keyed(sheets),
        title: link.title,
        extra,
      });
      show(id, true);
    };
  } catch (error) {
    if (!isFaultOfInput(error)) throw error;
    const bare = withoutPunctuation(link.set ?? "");
    return bare === link.set ? cut : open({ ...link, set: bare }, kept, stop);
  }
};

export const enter: Mode["enter"] = (others) => {
  blank.value = newSet(termsOf(others));
  const [last] = place.value.id ? [] : setRecords.all.value;
  if (last?.sheets.size === 0 && last.order.get("words")) show(last.id, false);
  else show(place.value.id || newId(), place.value.showsSheets);
};
