// Starts the page.

import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { followAddress, mode } from "./address/history";
import { App, hasFailed, modes } from "./app";
import { engine } from "./engine/client";
import { workOffline } from "./offline";
import { takeOverFormat1 } from "./storage/format-1";
import { habits } from "./storage/habits";
import { openLists } from "./storage/lists";
import { openStore } from "./storage/store";
import { browsersLanguage, dateOf, readIn } from "./text/text";
import { catchLostFocus } from "./ui/focus";
import { tryAgain } from "./ui/notes";

/** A browser's store can hang. What it has then comes in when it answers. */
const patienceMilliseconds = 5000;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function openStorage(): Promise<void> {
  await openStore();
  await takeOverFormat1();
  await openLists();
}

async function start(root: HTMLElement): Promise<void> {
  setTimeout(() => engine.start());
  await Promise.race([openStorage(), pause(patienceMilliseconds)]);
  const language = computed(() => habits.value.textLanguage ?? browsersLanguage());
  await readIn(language.value);
  effect(() => void readIn(language.value));
  followAddress(modes);
  // A browser takes long over its first date, so that gets a task of its own.
  if (mode.value === "play") await pause(0).then(() => dateOf(0));
  await pause(0);
  render(<App />, root);
  document.getElementById("too-old")?.remove();
  catchLostFocus(root);
  addEventListener("online", tryAgain);
  addEventListener("error", () => (hasFailed.value = true));
  workOffline();
}

if ("Tag" in WebAssembly && "DecompressionStream" in window && CSS.supports("width: 1cqw")) {
  void start(document.body.appendChild(document.createElement("div")));
}
