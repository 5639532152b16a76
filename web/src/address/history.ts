// Keeps the address and the screen in step, through Back, Forward and a reload.

import { batch, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Tiles } from "../board/tile";
import { changed, type Settings } from "../settings/settings";
import type { Phrase } from "../text/format";
import { act, spoken, tell } from "../ui/work";
import { type Link, type ModeName, readLink, type View, writeLink } from "./link";

/** What goes with an entry of the history, and is not for others to see. */
export interface Kept {
  /** Of the record that is on the screen. */
  id?: string;
  isRolled?: boolean;
  /** If the link lacks some: bonuses that the rules have no use for, or in format 1 blank tiles. */
  tiles?: Tiles;
}

export interface Mode {
  /** Gets ready to show a link, and returns what shows it. */
  open(link: Link, kept: Kept, stop: AbortSignal): Promise<() => void>;
  /** From another mode. It takes that one's settings, unless it has work under way. */
  enter(settings: Settings): void;
  /** What is on the screen, and the user's `own` settings if those differ. Null leaves the address as it is. */
  view: ReadonlySignal<(View & { kept?: Kept; own?: Settings }) | null>;
  Screen: FunctionComponent;
}

const format = 2;

export const mode = signal<ModeName>("solve");
/** How many addresses have been opened. */
export const visits = signal(0);
/** The mode has nothing to show but why: the page is starting, or an address could not be opened. */
export const isEmpty = signal(true);
/** The address is not on the screen yet, so it must not be written over. */
const isOpening = signal(true);
let modes: Record<ModeName, Mode>;
let opening: object | undefined;
let isStep = false;
let retry: number | undefined;

/** Makes a change that Back undoes. */
export function step(change: () => void): void {
  isStep = true;
  try {
    batch(() => {
      change();
      isOpening.value = isEmpty.value = false;
    });
  } finally {
    isStep = false;
  }
}

/** A browser may refuse, which then costs nothing else. */
function write(hash: string, kept: Kept | undefined, isNew: boolean): void {
  clearTimeout(retry);
  const state = { format, ...kept };
  const isAsItIs =
    hash === location.hash && JSON.stringify(state) === JSON.stringify(history.state);
  if (isAsItIs && !location.search) return;
  const attempt = (to: string) => {
    try {
      const entry = [state, "", location.pathname + to] as const;
      if (isNew && to !== location.hash) history.pushState(...entry);
      else history.replaceState(...entry);
      return true;
    } catch {
      return false;
    }
  };
  // Firefox takes no address over 1 MiB, and Safari only 100 changes in 10 seconds.
  if (attempt(hash) || (hash.length > 500_000 && attempt("#"))) return;
  retry = window.setTimeout(() => write(hash, kept, isNew), 3000);
}

export function switchTo(name: ModeName): void {
  const view = isEmpty.value ? null : modes[mode.value].view.value;
  const settings = changed(view?.own ?? (view ?? readLink(location)).settings, {
    edition: "",
    pack: "",
  });
  spoken.value = "";
  step(() => {
    act();
    if (name !== mode.value || isEmpty.value) modes[name].enter(settings);
    mode.value = name;
    visits.value++;
  });
}

/** After a failure. */
export function finishOpening(): void {
  if (isEmpty.value) openAddress();
}

function openAddress(): void {
  clearTimeout(retry);
  isOpening.value = true;
  const link = readLink(location);
  const state = history.state as (Kept & { format?: number }) | null;
  const kept = state && Number(state.format) <= format ? state : {};
  const own = (opening = {});
  if (isEmpty.value) mode.value = link.mode;
  act(async (stop) => {
    // The user has gone on with what is still on the screen.
    stop.onabort = () => opening === own && !isEmpty.value && (isOpening.value = false);
    const show = await modes[link.mode].open(link, kept, stop).catch((error: unknown) => {
      if (!stop.aborted) [mode.value, isEmpty.value] = [link.mode, true];
      throw error;
    });
    stop.throwIfAborted();
    batch(() => {
      [mode.value, isOpening.value, isEmpty.value] = [link.mode, false, false];
      visits.value++;
      tell(link.ignored.map((part): Phrase => ["ignoredInLink", part]));
      if (link.isNewer) tell([["newerLink"]]);
      show();
    });
  });
}

export function followAddress(all: Record<ModeName, Mode>): void {
  modes = all;
  addEventListener("popstate", openAddress);
  openAddress();
  effect(() => {
    const view = modes[mode.value].view.value;
    if (view && !isOpening.value) write(writeLink(view), view.kept, isStep);
  });
}

/** For others to open. */
export const addressOf = (view: View) => location.origin + location.pathname + writeLink(view);
