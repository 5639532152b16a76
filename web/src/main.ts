// Makes the store and the engine, and starts the mode.

import { showMessage } from "./dom";
import { Engine } from "./engine/client";
import { SolveMode } from "./modes/solve";
import { Store } from "./store";

const store = new Store();
store.watch(["messages"], ({ messages }) => {
  for (const [line, { text, tone }] of Object.entries(messages)) showMessage(line, text, tone);
});

new SolveMode(store, new Engine())
  .start()
  .catch((error: unknown) => store.say("board-message", String(error)));
