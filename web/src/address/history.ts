// Keeps the address and the screen in step, through Back, Forward and a reload.

import { batch, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Tiles } from "../board/tile";
import type { Settings } from "../settings/settings";
import type { Phrase } from "../text/format";
import { act, tell } from "../ui/work";
import { type Link, type ModeName, readLink, type View, writeLink } from "./link";

/** What goes with an entry of the history, and is not for others to see. */
export interface Kept {
  /** Of the record that is on the screen. */
  id?: string;
  isRolled?: boolean;
  /** Format 1 had these, since its links could not write a blank tile. */
  tiles?: Tiles;
}

export interface Mode {
  /** Gets ready to show a link, and returns what shows it. */
  open(link: Link, kept: Kept, stop: AbortSignal): Promise<() => void>;
  /** From another mode. It takes that one's settings, unless it has work under way. */
  enter(settings: Settings): void;
  /** What is on the screen. Null leaves the address as it is. */
  view: ReadonlySignal<(View & { kept?: Kept }) | null>;
  Screen: FunctionComponent;
}

const format = 2;

export const mode = signal<ModeName>("solve");
/** How many addresses have been opened. */
export const visits = signal(0);
/** The address is not on the screen yet, so it must not be written over. */
const isOpening = signal(true);
let modes: Record<ModeName, Mode>;
let isStep = false;
let retry: number | undefined;

/** Makes a change that Back undoes. */
export function step(change: () => void): void {
  isStep = true;
  try {
    batch(() => {
      change();
      isOpening.value = false;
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
  const { settings } = modes[mode.value].view.value ?? readLink(location);
  act();
  step(() => {
    if (name !== mode.value || isOpening.value) modes[name].enter(settings);
    mode.value = name;
    visits.value++;
  });
}

/** It also tries again after a failure, and otherwise does nothing. */
export function finishOpening(): void {
  if (isOpening.value) openAddress();
}

function openAddress(): void {
  clearTimeout(retry);
  isOpening.value = true;
  const link = readLink(location);
  const state = history.state as (Kept & { format?: number }) | null;
  const kept = state && Number(state.format) <= format ? state : {};
  if (visits.value === 0) mode.value = link.mode;
  act(async (stop) => {
    const show = await modes[link.mode].open(link, kept, stop);
    stop.throwIfAborted();
    batch(() => {
      [mode.value, isOpening.value] = [link.mode, false];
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
