// The tiles: showing them, typing into them, and picking one.

import { byId, element, type Tone } from "../dom";
import type { Cell } from "../engine/protocol";
import { drawRoute } from "./route";

export const largestSide = 30;

interface Listeners {
  onEdit: () => void;
  onPick: (cell: Cell) => void;
  onPaste: (text: string) => void;
  onMessage: (text: string, tone?: Tone) => void;
}

export class BoardEditor {
  language = "en";
  /** As in engine/protocol.ts, or "" for a tile that is not filled in yet. */
  private tiles: string[][] = [];
  private inputs: HTMLInputElement[] = [];
  private current = 0;
  private readonly grid = byId("tiles", HTMLElement);
  private readonly canvas = byId("route", SVGSVGElement);

  constructor(private readonly listeners: Listeners) {
    byId("wildcard", HTMLElement).onclick = () => this.commit("?");
    byId("hole", HTMLElement).onclick = () => this.commit(".");
    byId("several", HTMLElement).onclick = () => {
      const input = this.focus(this.current);
      if (input) input.value = "[";
      this.explainBrackets();
    };
  }

  get rows(): number {
    return this.tiles.length;
  }

  get columns(): number {
    return this.tiles[0]?.length ?? 0;
  }

  /** Board text. Brackets make each tile read as exactly what it is. */
  get text(): string {
    const written = (tile: string) =>
      tile === "" ? "." : "?.".includes(tile) ? tile : `[${tile}]`;
    return this.tiles.map((row) => `${row.map(written).join("")}/`).join("");
  }

  labelAt([row, column]: Cell): string {
    const tile = this.tiles[row]?.[column] ?? "";
    if (tile === "ß") return tile;
    return tile === "."
      ? ""
      : tile.replace(/(?<=^|\|)./gu, (first) => first.toLocaleUpperCase(this.locale));
  }

  show(tiles: string[][]): void {
    const sameSize = tiles.length === this.rows && tiles[0]?.length === this.columns;
    this.tiles = tiles;
    if (!sameSize) this.rebuild();
    this.inputs.forEach((_, index) => this.paint(index));
  }

  resize(rows: number, columns: number): void {
    this.show(
      Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => this.tiles[row]?.[column] ?? ""),
      ),
    );
  }

  clear(): void {
    this.show(this.tiles.map((row) => row.map(() => "")));
    this.focus(0);
  }

  showPick(cell: Cell | null): void {
    this.mark("picked", cell ? [cell] : []);
  }

  showRoute(path: Cell[]): void {
    this.mark("on-route", path);
    drawRoute(this.canvas, this.inputs.length > 0 ? path : []);
  }

  private get locale(): string {
    return this.language === "tr" ? "tr" : "en";
  }

  private cellAt(index: number): Cell {
    return [Math.floor(index / this.columns), index % this.columns];
  }

  private mark(className: string, cells: Cell[]): void {
    const marked = new Set(cells.map(([row, column]) => row * this.columns + column));
    this.inputs.forEach((input, index) => input.classList.toggle(className, marked.has(index)));
  }

  private rebuild(): void {
    const drawn = Math.max(this.rows, this.columns) <= largestSide;
    this.inputs = Array.from({ length: drawn ? this.rows * this.columns : 0 }, (_, index) =>
      this.makeInput(index),
    );
    this.current = 0;
    this.grid.replaceChildren(
      ...(drawn
        ? this.inputs
        : [element("p", "undrawn", `${this.rows} × ${this.columns} is too large to draw.`)]),
    );
    const tray = byId("tray", HTMLElement).style;
    tray.setProperty("--rows", String(drawn ? this.rows : 1));
    tray.setProperty("--columns", String(drawn ? this.columns : 4));
    this.canvas.setAttribute("viewBox", `0 0 ${this.columns} ${this.rows}`);
  }

  private makeInput(index: number): HTMLInputElement {
    const input = element("input", "tile");
    Object.assign(input, { autocomplete: "off", autocapitalize: "characters", spellcheck: false });
    input.tabIndex = index === 0 ? 0 : -1; // One stop for Tab. The arrow keys do the rest.
    input.onfocus = () => {
      this.current = index;
      for (const other of this.inputs) other.tabIndex = other === input ? 0 : -1;
      input.select();
    };
    input.onclick = () => {
      if (input.value.startsWith("[")) return;
      input.select();
      this.listeners.onPick(this.cellAt(index));
    };
    input.onblur = () => {
      if (input.value.startsWith("[")) this.closeBracket(input, 0);
    };
    input.onkeydown = (event) => this.onKey(event, input);
    input.oninput = (event) => this.onInput(event as InputEvent, input);
    input.onpaste = (event) => {
      event.preventDefault();
      this.listeners.onPaste(event.clipboardData?.getData("text") ?? "");
    };
    return input;
  }

  private paint(index: number): void {
    const input = this.inputs[index];
    const [row, column] = this.cellAt(index);
    const isHole = this.tiles[row]?.[column] === ".";
    if (!input) return;
    input.value = this.labelAt([row, column]);
    input.style.setProperty("--letters", String(Math.max(1, input.value.length)));
    input.classList.toggle("hole", isHole);
    input.setAttribute(
      "aria-label",
      `Row ${row + 1}, column ${column + 1}${isHole ? ", hole" : ""}`,
    );
    if (input === document.activeElement) input.select();
  }

  private focus(index: number): HTMLInputElement | undefined {
    const input = this.inputs[index];
    input?.focus();
    return input;
  }

  private commit(tile: string, move = 1): void {
    const [row, column] = this.cellAt(this.current);
    this.tiles[row]?.splice(column, 1, tile);
    this.paint(this.current);
    if (move !== 0) this.focus(this.current + move);
    this.listeners.onEdit();
  }

  private explainBrackets(): void {
    this.inputs[this.current]?.style.setProperty("--letters", "3");
    this.listeners.onMessage(
      "type letters, such as th, or a|e for either. Then press Enter.",
      "plain",
    );
  }

  private closeBracket(input: HTMLInputElement, move: number): void {
    const letters = input.value.replace(/[[\]]/g, "").toLocaleLowerCase(this.locale);
    if (/^[\p{L}\p{M}]+(\|[\p{L}\p{M}]+)*$/u.test(letters)) {
      this.commit(letters, move);
      return;
    }
    this.paint(this.current);
    this.listeners.onMessage(
      letters && `“${letters}” is no tile. Write letters, such as th or a|e.`,
    );
  }

  private onKey(event: KeyboardEvent, input: HTMLInputElement): void {
    const inBracket = input.value.startsWith("[");
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.columns,
      ArrowDown: this.columns,
    };
    const move = moves[event.key];
    if (event.key === "Enter" && inBracket) this.closeBracket(input, 1);
    else if (inBracket) return;
    else if (event.key === "Enter") this.listeners.onPick(this.cellAt(this.current));
    else if (move !== undefined) this.focus(this.current + move);
    else if (event.key === "Backspace" && input.value === "") {
      this.focus(this.current - 1);
      this.commit("", 0);
    } else return;
    event.preventDefault();
  }

  private onInput(event: InputEvent, input: HTMLInputElement): void {
    if (event.data === "[") input.value = "[";
    if (input.value.startsWith("[")) {
      if (input.value.endsWith("]")) this.closeBracket(input, 1);
      else this.explainBrackets();
      return;
    }
    const typed = (
      event.data ?? (event.inputType.startsWith("delete") ? "" : input.value)
    ).normalize();
    const isLetter = /^\p{L}\p{M}*$/u.test(typed);
    if (event.isComposing && !isLetter) return; // An accent, waiting for its letter.

    const letter = typed.toLocaleLowerCase(this.locale);
    if (typed === "") this.commit("", 0);
    else if (isLetter) this.commit(letter === "q" && this.language === "en" ? "qu" : letter);
    else if (typed === "?" || typed === "*") this.commit("?");
    else if (typed === "." || typed === "#") this.commit(".");
    else {
      this.paint(this.current);
      if (typed.length > 2)
        this.listeners.onPaste(typed); // From a phone's clipboard key.
      else if (!" /,".includes(typed))
        this.listeners.onMessage(
          `“${typed}” is no tile. Type a letter, ? for any, or . for a hole.`,
        );
    }
  }
}
