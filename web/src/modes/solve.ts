// Solving: every word on the board that is typed, pasted or rolled.

import { BoardEditor } from "../board/editor";
import { byId, counted } from "../dom";
import { Cancelled, type Engine } from "../engine/client";
import type { Board, Cell } from "../engine/protocol";
import { readLink, writeLink } from "../link";
import { readList } from "../list-file";
import { numberIn, setUpSettings } from "../settings-form";
import type { Store } from "../store";
import { WordList } from "../word-list";

const rows = byId("rows", HTMLInputElement);
const columns = byId("columns", HTMLInputElement);
const boardText = byId("board-text", HTMLTextAreaElement);
const wordToCheck = byId("check", HTMLInputElement);
const listFile = byId("list-file", HTMLInputElement);
const throughChip = byId("through", HTMLButtonElement);

export class SolveMode {
  private readonly editor = new BoardEditor({
    onEdit: () => this.pick(null),
    onPick: (cell) => this.pick(String(cell) === String(this.store.state.through) ? null : cell),
    onPaste: (text) => this.act("board-message", () => this.open(text)),
    onMessage: (text, tone) => this.store.say("board-message", text, tone),
  });
  private readonly words = new WordList((path) => this.editor.showRoute(path));

  constructor(
    private readonly store: Store,
    private readonly engine: Engine,
  ) {}

  async start(): Promise<void> {
    const choices = await this.engine.ask("choices", {});
    setUpSettings(this.store, choices, () => this.act("board-message", () => this.solve()));
    this.editor.resize(4, 4);
    this.watch();
    this.listen();
    this.followLink();
  }

  private watch(): void {
    const { store, editor } = this;
    store.watch(["running"], ({ running }) =>
      byId("results", HTMLElement).setAttribute("aria-busy", String(running !== null)),
    );
    store.watch(["settings"], ({ settings }) => (editor.language = settings.language ?? "en"));
    store.watch(
      ["solution"],
      ({ solution }) => solution === "loading" || this.words.show(solution),
    );
    store.watch(["minLength"], ({ minLength }) => {
      byId("min-length", HTMLInputElement).placeholder = String(minLength ?? "");
    });
    store.watch(["boardText"], ({ boardText: board, settings, through }) => {
      history.replaceState(null, "", writeLink({ board, settings, through }));
      if (document.activeElement !== boardText) boardText.value = board ?? "";
      editor.showPick(through);
      throughChip.hidden = through === null;
      if (through)
        throughChip.textContent = `Through ${editor.labelAt(through)} at ${through[0] + 1},${through[1] + 1} · show all`;
    });
    store.watch(["hasOwnList"], ({ hasOwnList }) => {
      byId("vocabulary", HTMLSelectElement).disabled = hasOwnList;
      byId("legend", HTMLElement).hidden = hasOwnList;
      byId("builtin", HTMLElement).hidden = !hasOwnList;
      if (!hasOwnList) listFile.value = "";
    });
  }

  private listen(): void {
    const { editor } = this;
    addEventListener("hashchange", () => this.followLink());
    byId("roll", HTMLElement).onclick = () => this.act("roll-message", () => this.roll());
    byId("clear", HTMLElement).onclick = () => {
      editor.clear();
      this.pick(null);
    };
    throughChip.onclick = () => this.pick(null);
    rows.onchange = columns.onchange = () => {
      editor.resize(numberIn(rows) ?? editor.rows, numberIn(columns) ?? editor.columns);
      [rows.value, columns.value] = [String(editor.rows), String(editor.columns)];
      this.pick(null);
    };
    boardText.oninput = () => this.act("text-message", () => this.open(boardText.value));
    wordToCheck.oninput = () => {
      const wasSolving = this.engine.busy;
      this.act("check-message", async () =>
        wasSolving ? this.solve() : this.words.choose(await this.check()),
      );
    };
    listFile.onchange = () => {
      const file = listFile.files?.[0];
      this.store.say("file-message", "");
      if (file) this.act("file-message", () => this.loadList(file));
    };
    byId("builtin", HTMLElement).onclick = () => {
      this.useList(new Uint8Array());
      this.act("file-message", () => this.solve());
    };
  }

  /** Cancels what came before. An error shows in the message line next to its cause. */
  private act(messageLine: string, action: () => Promise<void>): void {
    const { store } = this;
    const running = Symbol();
    const isLatest = () => store.state.running === running;
    this.engine.cancel();
    for (const line of ["board-message", "text-message", "roll-message"]) store.say(line, "");
    store.update({ running });
    void action()
      .catch(async (error: unknown) => {
        if (error instanceof Cancelled) return;
        store.say(messageLine, error instanceof Error ? error.message : String(error));
        // The board that stays may have lost its search to this action.
        await this.solve().catch(() => isLatest() && store.update({ solution: null }));
      })
      .finally(() => {
        if (isLatest()) store.update({ running: null });
      });
  }

  private pick(through: Cell | null): void {
    this.store.update({ through });
    this.act("board-message", () => this.solve());
  }

  private async prepare(): Promise<void> {
    const { words, notices, minLength } = await this.engine.prepare(this.store.state.settings);
    const own = this.store.state.hasOwnList ? [`${counted(words, "word")} from your list.`] : [];
    this.store.say("list-message", [...own, ...notices].join(" "), "plain");
    this.store.update({ minLength });
  }

  private async solve(): Promise<void> {
    const { settings } = this.store.state;
    const board = await this.engine.ask("parse", { settings, board: this.editor.text });
    const picked = this.store.state.through;
    const through = picked && board.tiles[picked[0]]?.[picked[1]] ? picked : null;
    this.store.update({ boardText: board.text, through });

    const route = await this.check();
    const solution = await this.engine.ask("solve", { settings, board: board.text, through });
    this.store.update({ solution });
    this.words.choose(route);
  }

  /** Returns the word's route. */
  private async check(): Promise<Cell[]> {
    await this.prepare();
    const word = wordToCheck.value.trim();
    const request = { settings: this.store.state.settings, board: this.editor.text, word };
    const ruling = word ? (await this.engine.ask("check", request)).words[0] : null;
    this.store.say(
      "check-message",
      ruling?.reason ?? "",
      ruling?.verdict === "ok" ? "good" : "bad",
    );
    return ruling?.path ?? [];
  }

  private async show(board: Board, through: Cell | null = null): Promise<void> {
    this.editor.show(board.tiles);
    rows.value = String(this.editor.rows);
    columns.value = String(this.editor.columns);
    this.store.update({ through });
    await this.solve();
  }

  private async open(board: string, through: Cell | null = null): Promise<void> {
    const { settings } = this.store.state;
    await this.show(await this.engine.ask("parse", { settings, board }), through);
  }

  private async roll(): Promise<void> {
    await this.prepare();
    const order: Record<string, string> = {
      size: `${this.editor.rows}x${this.editor.columns}`,
      seed: String(crypto.getRandomValues(new Uint32Array(1))[0]),
    };
    for (const name of ["min-words", "max-words"]) {
      const value = numberIn(byId(name, HTMLInputElement));
      if (value !== null) order[name] = String(value);
    }
    await this.show(await this.engine.ask("roll", { settings: this.store.state.settings, order }));
  }

  private followLink(): void {
    const { board, settings, through, ignored } = readLink(location.hash);
    this.store.update({ settings });
    this.act("board-message", () => (board === null ? this.roll() : this.open(board, through)));
    if (ignored.length > 0)
      this.store.say("board-message", `ignored in the link: ${ignored.join(", ")}`);
  }

  private useList(list: Uint8Array): void {
    this.engine.useList(list);
    this.store.update({ hasOwnList: list.length > 0 });
  }

  private async loadList(file: File): Promise<void> {
    try {
      this.useList(await readList(file));
      await this.prepare();
    } catch (error) {
      if (!(error instanceof Cancelled)) this.useList(new Uint8Array());
      throw error;
    }
    await this.solve();
  }
}
