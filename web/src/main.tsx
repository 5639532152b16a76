// Starts the page.

import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { followAddress } from "./address/history";
import { App, hasFailed, modes } from "./app";
import { workOffline } from "./offline";
import { takeOverFormat1 } from "./storage/format-1";
import { habits } from "./storage/habits";
import { openLists } from "./storage/lists";
import { openStore } from "./storage/store";
import { browsersLanguage, readIn } from "./text/text";
import { catchLostFocus } from "./ui/focus";
import { tryAgain } from "./ui/notes";

/** A browser's store can hang. What it has then comes in when it answers. */
const patienceMilliseconds = 5000;

async function openStorage(): Promise<void> {
  await openStore();
  await takeOverFormat1();
  await openLists();
}

async function start(root: HTMLElement): Promise<void> {
  await Promise.race([
    openStorage(),
    new Promise((resolve) => setTimeout(resolve, patienceMilliseconds)),
  ]);
  const language = computed(() => habits.value.textLanguage ?? browsersLanguage());
  await readIn(language.value);
  effect(() => void readIn(language.value));
  followAddress(modes);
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
