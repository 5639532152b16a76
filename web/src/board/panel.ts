// The board that Solve and Judge share: its buttons, its history, and the ways to replace it.

import { replaceAddress } from "../address";
import { byId, numberIn, say } from "../dom";
import { Refusal } from "../engine/client";
import type { Cell } from "../engine/protocol";
import { type Link, withoutPunctuation, writeLink } from "../link";
import type { Page } from "../page";
import { sideOf } from "../settings";
import type { State } from "../store";
import { BoardEditor } from "./editor";
import { columnsOf, gridOf, lettersOf, marksOf, sizeOf, type Tiles } from "./tile";

const rows = byId("rows", HTMLInputElement);
const columns = byId("columns", HTMLInputElement);
const boardText = byId("board-text", HTMLTextAreaElement);
const undoButton = byId("undo", HTMLButtonElement);
const mostUndos = 200;

export class BoardPanel {
  private readonly editor: BoardEditor;
  private readonly earlier: Tiles[] = [];
  /** From before the rows or columns were cut, so that growing them again brings those tiles back. */
  private uncut: Tiles = [];
  /** Nothing of the user's own is on the board. */
  private isRolled = true;
  /** The next address is a new entry in the browser's history. */
  private isNewBoard = false;
  /** A link's board could not be read, so the link and its text stay to be mended. */
  private isBadLink = false;
  private folded = new Map<string, string>();

  constructor(
    private readonly page: Page,
    onPick: (cell: Cell) => boolean,
  ) {
    const { store, view } = page;
    this.editor = new BoardEditor(store, view, {
      onEdit: (tiles) => this.change(tiles, "edit"),
      onPick,
      onPaste: (text) => page.run("board-message", "Reading", () => this.paste(text)),
    });
    store.watch(["tiles", "traits", "mode"], (state) => this.isShown && this.draw(state));
    byId("roll", HTMLElement).onclick = () =>
      page.run("board-message", "Rolling", () => this.roll());
    byId("clear", HTMLElement).onclick = () => {
      this.change(
        store.state.tiles.map((row) => row.map(() => "")),
        "new",
      );
      this.editor.edit();
    };
    undoButton.onclick = () => this.undo();
    addEventListener("keydown", (event) => {
      const isInField = (event.target as Element).matches("input:not(#entry), textarea");
      if (!(event.ctrlKey || event.metaKey) || event.key !== "z" || isInField || !this.isShown)
        return;
      event.preventDefault();
      this.undo();
    });
    rows.onchange = columns.onchange = () => this.resize();
    boardText.oninput = () =>
      page.run("text-message", "Reading", () => this.open(boardText.value, "edit"));
  }

  private get isShown(): boolean {
    return ["solve", "judge"].includes(this.page.store.state.mode);
  }

  /** `kept` are the tiles that this entry of the browser's history had, blanks and all. */
  async follow({ board, size, through, isCut }: Link, kept: Tiles | undefined): Promise<void> {
    if (board === null && !isCut) return this.roll(sideOf(this.page.store.state.settings), "link");
    try {
      if (board === null) throw new Refusal("it ends before its board");
      const read = (text: string) => this.page.ask("parse", { text, size });
      const { tiles, notices } = await read(board).catch((error: unknown) => {
        if (!(error instanceof Refusal) || withoutPunctuation(board) === board) throw error;
        return read(withoutPunctuation(board));
      });
      this.set(kept ?? tiles, "link");
      this.page.store.update({
        through: through && tiles[through[0]]?.[through[1]] ? through : null,
      });
      this.page.tell(notices);
    } catch (error) {
      if (!(error instanceof Refusal) || this.page.engine.hasFailed) throw error;
      this.set(
        gridOf(4, 4, () => ""),
        "link",
      );
      this.isBadLink = true;
      boardText.value = board ?? "";
      byId("size-options", HTMLDetailsElement).open = true;
      const fault =
        isCut || size ? "this link seems to be cut short" : "this link's board cannot be read";
      say("board-message", [fault, error.message, "you can mend it under “Board as text”"]);
    }
  }

  /** For a visit that began in another mode. */
  async rollIfUnused(): Promise<void> {
    const { tiles, settings } = this.page.store.state;
    if (this.isRolled && tiles.flat().every((tile) => tile === ""))
      await this.roll(sideOf(settings), "link");
  }

  /** A board of the user's own stays, whatever the game. */
  async setUpForGame(): Promise<void> {
    const { tiles, settings } = this.page.store.state;
    const side = sideOf(settings);
    if (!this.isShown || sizeOf(tiles) === `${side}x${side}`) return;
    if (tiles.flat().every((tile) => tile === ""))
      this.set(
        gridOf(side, side, () => ""),
        "new",
      );
    else if (this.isRolled) await this.roll(side);
  }

  /** Has the engine read the tiles, and puts them in the address. Null if there is no board. */
  async read(): Promise<string | null> {
    const { store } = this.page;
    const { tiles } = store.state;
    if (this.isBadLink) return null;
    const { text, folded, traits } = await this.page.ask("read", { tiles });
    this.folded = folded;
    store.update({ traits });
    if (document.activeElement !== boardText) boardText.value = text;
    const { mode, settings, through } = store.state;
    replaceAddress(
      writeLink({ mode, settings, through, size: sizeOf(tiles), board: text }),
      tiles,
      this.isNewBoard,
    );
    this.isNewBoard = false;
    if (!traits.hasValues && tiles.some((row) => row.some(marksOf)))
      this.page.tell(["this board's bonuses count only in Ruzzle and Wordament"]);
    return text;
  }

  private draw({ tiles, traits, settings }: State): void {
    const shown = (tile: string) => {
      const letters = lettersOf(tile);
      const own =
        letters === "Q" ? (traits.qIsQu ? "qu" : "q") : (this.folded.get(letters) ?? letters);
      return own + (traits.hasValues ? marksOf(tile) : "");
    };
    this.page.view.show(
      this.editor.withBracket(tiles.map((row) => row.map(shown))),
      settings.language ?? "en",
    );
    this.editor.showPlace();
    [rows.value, columns.value] = [String(tiles.length), String(columnsOf(tiles))];
    byId("bonuses", HTMLElement).hidden = !traits.hasValues;
    undoButton.setAttribute("aria-disabled", String(this.earlier.length === 0));
  }

  private set(tiles: Tiles, kind: "edit" | "new" | "link" | "undo"): void {
    const old = this.page.store.state.tiles;
    if (
      kind !== "undo" &&
      old.some((row) => row.some(Boolean)) &&
      this.earlier.push(old) > mostUndos
    )
      this.earlier.shift();
    this.isNewBoard ||= kind === "new" || (kind === "edit" && this.isRolled);
    [this.isRolled, this.isBadLink, this.uncut] = [false, false, []];
    this.page.store.update({ tiles, through: null });
    if (kind !== "edit") this.editor.reset();
  }

  private change(tiles: Tiles, kind: "edit" | "new" | "undo"): void {
    this.set(tiles, kind);
    this.page.refresh();
  }

  private undo(): void {
    const tiles = this.earlier.pop();
    if (tiles) this.change(tiles, "undo");
  }

  private resize(): void {
    const { tiles } = this.page.store.state;
    const whole = this.uncut.length > 0 ? this.uncut : tiles;
    const size = [numberIn(rows) ?? tiles.length, numberIn(columns) ?? columnsOf(tiles)] as const;
    this.change(
      gridOf(...size, (row, column) => whole[row]?.[column] ?? ""),
      "new",
    );
    this.uncut = whole;
  }

  private async open(text: string, kind: "edit" | "new"): Promise<void> {
    const { tiles, notices } = await this.page.ask("parse", { text });
    this.set(tiles, kind);
    this.page.tell(notices);
  }

  /** Up to a row of tiles goes in at the cursor. Anything else is a whole board. */
  private async paste(text: string): Promise<void> {
    const groups = text.trim().split(/[ \t,;]+/);
    const mayBeRow =
      !/[\n\r/]/.test(text.trim()) &&
      (groups.length === 1 || groups.some((group) => group.length === 1));
    if (mayBeRow && text.length < 1000) {
      const row = await this.page
        .ask("parse", { text: `${text.trim()}/` })
        .catch((error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
        });
      const tiles = row?.tiles.flat() ?? [];
      if (tiles.length > 0 && tiles.length <= columnsOf(this.page.store.state.tiles)) {
        if (!this.editor.hasCursor)
          throw new Refusal("choose the tile where those letters start, and paste again");
        this.editor.fill(tiles);
        return;
      }
    }
    await this.open(text, "new");
  }

  private async roll(side?: number, kind: "new" | "link" = "new"): Promise<void> {
    const size = side ? `${side}x${side}` : sizeOf(this.page.store.state.tiles);
    const [minWords, maxWords] = ["min-words", "max-words"].map(
      (id) => numberIn(byId(id, HTMLInputElement)) ?? undefined,
    );
    const { tiles } = await this.page.ask("roll", { size, minWords, maxWords });
    this.set(tiles, kind);
    this.isRolled = true;
  }
}
