// Entering a board. One unseen text field takes all the typing, so a tap on a tile raises no keyboard
// unless the board is being edited.

import { byId, say } from "../dom";
import type { Cell } from "../engine/protocol";
import type { Store } from "../store";
import {
  type Bonus,
  bonuses,
  columnsOf,
  lettersOf,
  type Tile,
  type Tiles,
  withBonus,
  withTile,
} from "./tile";
import { backspace, cellOf, closeBracket, type Draft, erase, nextRow, put, type } from "./typing";
import type { BoardView } from "./view";

interface Listeners {
  onEdit: (tiles: Tiles) => void;
  /** Returns whether the mode has a use for a picked tile. */
  onPick: (cell: Cell) => boolean;
  onPaste: (text: string) => void;
}

const entry = byId("entry", HTMLInputElement);
const editButton = byId("edit", HTMLButtonElement);
const tools = [...document.querySelectorAll<HTMLButtonElement>("[data-tool]")];
/** A phone's Backspace shows only as text that goes missing, so the field always has this. */
const filler = " ";

const isBonus = (tool: string): tool is Bonus => bonuses.some((bonus) => bonus === tool);

export class BoardEditor {
  /** Null while no tile is chosen. */
  private place: Omit<Draft, "tiles"> | null = null;
  private isEditing = false;
  /** What the next tap on a tile puts there. */
  private tool: string | null = null;
  private beforeComposition: Draft | null = null;
  private isTouch = false;

  constructor(
    private readonly store: Store,
    private readonly view: BoardView,
    private readonly listeners: Listeners,
  ) {
    const tray = byId("tray", HTMLElement);
    tray.addEventListener("pointerdown", (event) => (this.isTouch = event.pointerType !== "mouse"));
    // These leave the focus, and so a phone's keyboard, as it is.
    for (const target of [tray, editButton, ...tools])
      target.addEventListener("mousedown", (event) => entry.hidden || event.preventDefault());
    tray.addEventListener("click", (event) => {
      const cell = view.cellAt(event.clientX, event.clientY);
      if (cell && !entry.hidden) this.tap(cell);
    });
    for (const tool of tools) tool.onclick = () => this.use(tool.dataset.tool ?? "");
    editButton.onclick = () => (this.isEditing ? this.finish() : this.edit(this.place?.cursor));
    entry.onfocus = () => this.apply(this.draft);
    entry.onblur = () => this.place && this.apply(closeBracket(this.draft));
    entry.onkeydown = (event) => this.onKey(event);
    entry.oninput = (event) => this.onInput((event as InputEvent).isComposing);
    entry.addEventListener("compositionstart", () => (this.beforeComposition = this.draft));
    entry.addEventListener("compositionend", () => this.onInput(false));
    document.addEventListener("paste", (event) => {
      const isElsewhere =
        event.target !== entry && (event.target as Element).matches("input, textarea");
      if (isElsewhere || entry.hidden) return;
      event.preventDefault();
      listeners.onPaste(event.clipboardData?.getData("text") ?? "");
    });
  }

  get hasCursor(): boolean {
    return this.place !== null;
  }

  /** The board as it is to be shown, with any letters that wait for their bracket to close. */
  withBracket(tiles: Tiles): Tiles {
    const { bracket } = this.draft;
    return bracket === undefined
      ? tiles
      : withTile(tiles, cellOf(this.draft), `[${bracket.replaceAll(":", "∶")}`);
  }

  edit(cursor = 0): void {
    this.isEditing = true;
    this.apply({ tiles: this.store.state.tiles, cursor, isTyping: false });
    entry.focus({ preventScroll: true });
  }

  /** For a board that has been replaced. The keyboard's focus stays. */
  reset(): void {
    [this.isEditing, this.tool] = [false, null];
    this.place = document.activeElement === entry ? { cursor: 0, isTyping: false } : null;
    this.showPlace();
  }

  /** From the cursor on. */
  fill(row: readonly Tile[]): void {
    this.apply(row.reduce(put, this.draft));
  }

  showPlace(): void {
    const cell = this.place && cellOf(this.draft);
    this.view.mark("cursor", cell);
    byId("tools", HTMLElement).classList.toggle("idle", !this.place && !this.tool);
    editButton.textContent = this.isEditing ? "Done" : "Edit";
    for (const tool of tools)
      tool.setAttribute("aria-pressed", String(tool.dataset.tool === this.tool));
    if (!cell) return;
    entry.style.setProperty("--row", String(this.view.elementAt(cell) ? cell[0] : 0));
    entry.style.setProperty("--column", String(this.view.elementAt(cell) ? cell[1] : 0));
    byId("spoken", HTMLElement).textContent = this.view.describe(cell);
  }

  private get draft(): Draft {
    const { tiles } = this.store.state;
    const place = this.place ?? { cursor: 0, isTyping: false };
    return { ...place, tiles, cursor: Math.min(place.cursor, tiles.length * columnsOf(tiles)) };
  }

  private apply({ tiles, problem, ...place }: Draft): void {
    const bracketChanged = place.bracket !== this.place?.bracket;
    this.place = place;
    if (tiles !== this.store.state.tiles) {
      this.isEditing = true;
      this.listeners.onEdit(tiles);
    } else if (bracketChanged) this.store.update({ tiles });
    if (!this.beforeComposition && entry.value !== filler) entry.value = filler;
    if (place.bracket !== undefined)
      say("board-message", "type letters such as th, a|e or re-, and then Enter", "plain");
    else if (problem !== undefined || bracketChanged) say("board-message", problem ?? "");
    this.showPlace();
  }

  private finish(): void {
    entry.blur();
    this.reset();
  }

  private tap(cell: Cell): void {
    this.apply(closeBracket(this.draft));
    const { tiles } = this.store.state;
    const here = { tiles, cursor: cell[0] * columnsOf(tiles) + cell[1], isTyping: false };
    const isEmpty = lettersOf(tiles[cell[0]]?.[cell[1]] ?? "") === "";
    if (this.tool) this.useAt(this.tool, here);
    else if (this.isEditing || isEmpty || !this.listeners.onPick(cell)) this.edit(here.cursor);
    else if (this.isTouch) this.finish();
    else {
      this.apply(here);
      entry.focus({ preventScroll: true });
    }
  }

  /** With no tile chosen, a tool waits for one. A bonus always does, and stays in hand. */
  private use(tool: string): void {
    if (this.place && !isBonus(tool)) return this.useAt(tool, closeBracket(this.draft));
    this.tool = tool === this.tool ? null : tool;
    const hint = isBonus(tool)
      ? `tap each tile that has ${tool.toUpperCase()}; a second tap takes it off`
      : "now tap the tile to change";
    say("board-message", this.tool ? hint : "", "plain");
    this.showPlace();
  }

  private useAt(tool: string, draft: Draft): void {
    if (!isBonus(tool)) {
      this.tool = null;
      if (tool !== "[") return this.apply(put(draft, tool));
      this.edit(draft.cursor);
      return this.apply({ ...draft, bracket: "" });
    }
    const [row, column] = cellOf(draft);
    const tile = draft.tiles[row]?.[column] ?? "";
    if (tile !== ".")
      this.listeners.onEdit(withTile(draft.tiles, [row, column], withBonus(tile, tool)));
    if (document.activeElement !== entry) this.place = null;
    this.showPlace();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const { draft } = this;
    const moved = this.view.moved(cellOf(draft), event.key);
    if (moved) {
      const { tiles } = closeBracket(draft);
      this.apply({ tiles, cursor: moved[0] * columnsOf(tiles) + moved[1], isTyping: false });
    } else if (event.key === "Backspace") this.apply(backspace(draft));
    else if (event.key === "Delete") this.apply(erase(draft));
    else if (event.key === "Escape") this.reset();
    else if (event.key === "Enter") this.onEnter(draft);
    else return;
    event.preventDefault();
  }

  private onEnter(draft: Draft): void {
    if (draft.bracket !== undefined) this.apply(closeBracket(draft));
    else if (this.tool) this.useAt(this.tool, draft);
    else if (draft.isTyping) this.apply(nextRow(draft));
    else this.listeners.onPick(cellOf(draft));
  }

  private onInput(isComposing: boolean): void {
    const start = this.beforeComposition ?? this.draft;
    if (!isComposing) this.beforeComposition = null;
    const text = entry.value.replace(filler, "");
    if (entry.value === "" && !isComposing) return this.apply(backspace(start));
    // A phone's clipboard key inserts text with no paste event.
    if (start.bracket === undefined && /\S[\s/]+\S/.test(text) && !isComposing) {
      entry.value = filler;
      return this.listeners.onPaste(text);
    }
    const { traits, settings } = this.store.state;
    const typed = type(start, text, { qIsQu: traits.qIsQu, language: settings.language ?? "en" });
    // An accent that waits for its letter is no mistake.
    this.apply(isComposing ? { ...typed, problem: undefined } : typed);
  }
}
