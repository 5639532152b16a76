// Puts the page together, and follows its address.

import { keptTiles } from "./address";
import { BoardPanel } from "./board/panel";
import { byId, say } from "./dom";
import { type Link, readLink } from "./link";
import { JudgeMode } from "./modes/judge";
import { MakeMode } from "./modes/make";
import { PlayMode } from "./modes/play";
import { SolveMode } from "./modes/solve";
import { workOffline } from "./offline";
import { ListPicker } from "./own-list";
import { type Mode, Page } from "./page";
import { setUpSettings } from "./settings";
import { type ModeName, modeNames } from "./store";

const page: Page = new Page(() => modes[page.store.state.mode]);
const { store } = page;
const lists = new ListPicker(page);
const panel = new BoardPanel(
  page,
  (cell): boolean => store.state.mode === "solve" && solve.pick(cell),
);
const solve = new SolveMode(page, panel, lists);
const modes: Record<ModeName, Mode> = {
  solve,
  play: new PlayMode(page, lists),
  judge: new JudgeMode(page, panel, lists),
  make: new MakeMode(page, lists),
};
let starting: Promise<void> | undefined;

/** It is tried again after a failure. */
function start(): Promise<void> {
  starting ??= Promise.all([page.engine.choices(), lists.start()]).then(
    ([choices]) =>
      setUpSettings(store, choices, (name) =>
        page.run(
          "board-message",
          "Rolling",
          name === "rules" ? () => panel.setUpForGame() : undefined,
        ),
      ),
    (error: unknown) => {
      starting = undefined;
      throw error;
    },
  );
  return starting;
}

function show(mode: ModeName): void {
  modes[store.state.mode].leave?.();
  for (const part of document.querySelectorAll<HTMLElement>("[data-modes]"))
    part.hidden = !part.dataset.modes?.includes(mode);
  for (const name of modeNames)
    byId(`to-${name}`, HTMLElement).setAttribute("aria-current", String(name === mode));
  document.body.dataset.mode = mode;
  store.update({ mode });
}

function followAddress(): void {
  let read: Link | undefined;
  page.open(async () => {
    await start();
    // On a second try, the settings are the user's by now.
    const link = read ?? readLink(location.hash);
    if (!read)
      store.update({ settings: location.hash.length > 1 ? link.settings : lists.usualSettings });
    read = link;
    show(link.mode);
    page.tell(link.ignored.map((part) => `ignored in the link: ${part}`));
    if (link.mode === "solve" || link.mode === "judge") await panel.follow(link, keptTiles());
    await modes[link.mode].enter?.(link);
  });
}

for (const mode of modeNames) {
  byId(`to-${mode}`, HTMLElement).onclick = () =>
    page.run("board-message", "Loading", async () => {
      show(mode);
      await modes[mode].enter?.();
    });
}
addEventListener("focusin", ({ target }) =>
  document.body.toggleAttribute("data-typing", (target as Element).matches("#players *, #order *")),
);
addEventListener("popstate", followAddress);
addEventListener("online", () => page.engine.hasFailed && page.refresh());
addEventListener("error", () =>
  say("page-message", "something went wrong. If it goes on, reload the page."),
);

if ("Tag" in WebAssembly && "DecompressionStream" in window && CSS.supports("width: 1cqw")) {
  byId("too-old", HTMLElement).remove();
  show("solve");
  followAddress();
  workOffline();
}
