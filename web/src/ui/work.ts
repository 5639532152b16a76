// Work that the user has asked for, and the line that tells how it went.

import { batch, signal } from "@preact/signals";
import { isFailedDownload, type Note, Refusal } from "../text/refusal";

export type Tone = "bad" | "good" | "plain";

/** It lasts until the user's next action. */
export const told = signal<readonly { note: Note; tone: Tone }[]>([]);
export const isActing = signal(false);
/** For a screen reader alone. */
export const spoken = signal("");

type Work = (stop: AbortSignal) => Promise<void>;

let running: AbortController | undefined;
/** The last work, if it failed only for want of a download. */
let toRetry: Work | undefined;

export function tell(notes: readonly Note[], tone: Tone = "plain"): void {
  if (notes.length > 0) told.value = [...told.peek(), ...notes.map((note) => ({ note, tone }))];
}

/** Stops the work before, and starts this, if there is any. */
export function act(work?: Work): void {
  running?.abort();
  toRetry = undefined;
  const own = (running = work && new AbortController());
  batch(() => {
    if (told.peek().length > 0) told.value = [];
    isActing.value = own !== undefined;
  });
  if (!work || !own) return;
  work(own.signal)
    .catch((error: unknown) => {
      if (own.signal.aborted) return;
      if (!(error instanceof Refusal)) return reportError(error);
      if (isFailedDownload(error.note)) toRetry = work;
      tell([error.note], "bad");
    })
    .finally(() => {
      if (running === own) isActing.value = false;
    });
}

export function retry(): void {
  if (toRetry) act(toRetry);
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
