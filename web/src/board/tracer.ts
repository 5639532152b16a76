// Tracing a word: by dragging, by tapping its tiles in turn, or with the arrow keys and Space.

import { byId } from "../dom";
import type { Cell, Settings } from "../engine/protocol";
import { touches } from "./neighbours";
import { isSameCell } from "./tile";
import type { BoardView } from "./view";

interface Listeners {
  onChange: (path: readonly Cell[]) => void;
  onWord: (path: readonly Cell[]) => void;
}

const tray = byId("tray", HTMLElement);
/** In cells from a tile's middle. Less than a half lets a diagonal pass between two tiles. */
const reach = 0.42;

export class Tracer {
  /** Null while there is no game. */
  private settings: Settings | null = null;
  private path: Cell[] = [];
  private drag: {
    pointer: number;
    x: number;
    y: number;
    isTap: boolean;
    endsWord: boolean;
  } | null = null;
  private cursor: Cell = [0, 0];

  constructor(
    private readonly view: BoardView,
    private readonly listeners: Listeners,
  ) {
    tray.addEventListener("pointerdown", (event) => this.onDown(event));
    tray.addEventListener("pointermove", (event) => this.onMove(event));
    tray.addEventListener("pointerup", (event) => this.onUp(event));
    tray.addEventListener("pointercancel", () => this.drag && this.clear());
    tray.addEventListener("keydown", (event) => this.settings && this.onKey(event));
    tray.addEventListener(
      "focus",
      () => tray.matches(":focus-visible") && this.moveTo(this.cursor),
    );
    tray.addEventListener("blur", () => view.mark("cursor", null));
  }

  get isTracing(): boolean {
    return this.path.length > 0;
  }

  /** The settings say which tiles touch. Null ends the tracing. */
  use(settings: Settings | null): void {
    [this.settings, this.path, this.drag, this.cursor] = [settings, [], null, [0, 0]];
    tray.classList.toggle("tracing", settings !== null);
    if (settings) tray.tabIndex = 0;
    else tray.removeAttribute("tabindex");
  }

  submit(): void {
    const { path } = this;
    [this.path, this.drag] = [[], null];
    if (path.length > 0) this.listeners.onWord(path);
  }

  clear(): void {
    this.drag = null;
    this.set([]);
  }

  private set(path: Cell[]): void {
    this.path = path;
    this.listeners.onChange(path);
  }

  private touches(from: Cell, to: Cell): boolean {
    return touches(from, to, this.view, this.settings ?? {});
  }

  private indexOf(cell: Cell): number {
    return this.path.findIndex((step) => isSameCell(step, cell));
  }

  /** A tile of the path cuts it there, and one that is out of reach starts another. */
  private choose(cell: Cell): void {
    if (this.view.tileAt(cell) === ".") return;
    const [index, last] = [this.indexOf(cell), this.path.at(-1)];
    if (index >= 0) this.set(this.path.slice(0, index + 1));
    else this.set(last && this.touches(last, cell) ? [...this.path, cell] : [cell]);
  }

  private onDown({ pointerId, clientX: x, clientY: y, button }: PointerEvent): void {
    const cell = this.view.cellAt(x, y);
    if (!this.settings || !cell || this.drag || button !== 0) return;
    tray.setPointerCapture(pointerId);
    this.drag = {
      pointer: pointerId,
      x,
      y,
      isTap: true,
      endsWord: isSameCell(cell, this.path.at(-1)),
    };
    this.choose(cell);
  }

  private onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    const { drag } = this;
    if (drag?.pointer !== pointerId) return;
    // A quick finger may cross a whole tile between two events.
    const steps = Math.ceil(Math.hypot(clientX - drag.x, clientY - drag.y) / 8);
    const crossed = Array.from({ length: steps }, (_, step) => {
      const at = (from: number, to: number) => from + ((to - from) * (step + 1)) / steps;
      return this.view.cellAt(at(drag.x, clientX), at(drag.y, clientY), reach);
    });
    for (const cell of crossed) {
      const last = this.path.at(-1);
      if (!cell || !last) continue;
      if (this.indexOf(cell) < 0 ? this.touches(last, cell) : isSameCell(cell, this.path.at(-2))) {
        this.choose(cell);
        drag.isTap = false;
      }
    }
    [drag.x, drag.y] = [clientX, clientY];
  }

  private onUp({ pointerId }: PointerEvent): void {
    const { drag } = this;
    if (drag?.pointer !== pointerId) return;
    this.drag = null;
    if (drag.isTap && !drag.endsWord) return;
    if (this.path.length > 1) this.submit();
    else this.clear();
  }

  private moveTo(cell: Cell): void {
    this.cursor = cell;
    this.view.mark("cursor", cell);
    byId("spoken", HTMLElement).textContent = this.view.describe(cell);
  }

  private onKey(event: KeyboardEvent): void {
    const moved = this.view.moved(this.cursor, event.key);
    if (moved) this.moveTo(moved);
    else if (event.key === " ") this.choose(this.cursor);
    else if (event.key === "Enter") this.submit();
    else if (event.key === "Escape") this.clear();
    else if (event.key === "Backspace") this.set(this.path.slice(0, -1));
    else return;
    event.preventDefault();
  }
}
