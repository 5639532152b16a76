// Tracing a word: by dragging, by tapping its tiles in turn, or with the arrow keys and Space. A
// straight word needs only its two ends.

import { signal } from "@preact/signals";
import type { Cell } from "../engine/protocol";
import { languageOf, type Settings } from "../settings/settings";
import { spoken } from "../ui/work";
import { cellAt, describe } from "./board";
import { inLineWith, lineBetween, touches } from "./neighbours";
import { columnsOf, isSameCell, movedBy, tileAt, type Tiles } from "./tile";

interface Listeners {
  onChange: (path: readonly Cell[]) => void;
  /** Such a path needs no second tap to end it. */
  isWord?: (path: readonly Cell[]) => boolean;
  onWord: (path: readonly Cell[]) => void;
}

/** In cells from a tile's middle. Less than a half lets a diagonal pass between two tiles. */
const reach = 0.42;

export class Tracer {
  /** It lingers a moment, so that a word's verdict is drawn first. */
  readonly drawnPath = signal<readonly Cell[]>([]);
  readonly cursor = signal<Cell>([0, 0]);
  private path: readonly Cell[] = [];
  private drag: {
    pointer: number;
    x: number;
    y: number;
    from: Cell;
    isTap: boolean;
    endsWord: boolean;
  } | null = null;

  /** For the tray. */
  readonly handlers = {
    class: "tracing",
    tabIndex: 0,
    onPointerDown: (event: PointerEvent) => this.onDown(event),
    onPointerMove: (event: PointerEvent) => this.onMove(event),
    onPointerUp: (event: PointerEvent) => this.onUp(event),
    onPointerCancel: () => this.drag && this.clear(),
    onKeyDown: (event: KeyboardEvent) => this.onKey(event),
  };

  /** The settings say which tiles touch. */
  constructor(
    private readonly tiles: Tiles,
    private readonly settings: Settings,
    private readonly listeners: Listeners,
  ) {}

  submit(): void {
    const path = this.path;
    [this.path, this.drag] = [[], null];
    if (path.length > 0) this.listeners.onWord(path);
    setTimeout(() => (this.drawnPath.value = this.path), 120);
  }

  private clear(): void {
    this.drag = null;
    this.set([]);
  }

  private set(path: readonly Cell[]): void {
    this.path = this.drawnPath.value = path;
    this.listeners.onChange(path);
  }

  private touches(from: Cell, to: Cell): boolean {
    return touches(
      from,
      to,
      { rows: this.tiles.length, columns: columnsOf(this.tiles) },
      this.settings,
    );
  }

  /** Over a wrapped edge, even a straight word goes tile by tile. */
  private get isByLines(): boolean {
    return Boolean(this.settings.straight) && !this.settings.wrap;
  }

  private lineTo(cell: Cell): Cell[] | undefined {
    const line = this.path[0] && lineBetween(this.path[0], cell);
    const [first, second] = line ?? [];
    return first && second && !this.touches(first, second) ? undefined : line;
  }

  private indexOf(cell: Cell): number {
    return this.path.findIndex((step) => isSameCell(step, cell));
  }

  /** A tile of the path cuts it there, and one that is out of reach starts another. */
  private choose(cell: Cell): void {
    if (tileAt(this.tiles, cell) === ".") return;
    if (this.isByLines) return this.set(this.lineTo(cell) ?? [cell]);
    const [path, index] = [this.path, this.indexOf(cell)];
    const last = path.at(-1);
    if (index >= 0) this.set(path.slice(0, index + 1));
    else this.set(last && this.touches(last, cell) ? [...path, cell] : [cell]);
  }

  private onDown({ pointerId, clientX: x, clientY: y, button, currentTarget }: PointerEvent): void {
    const from = cellAt(this.tiles, x, y);
    if (!from || this.drag || button !== 0) return;
    (currentTarget as Element).setPointerCapture(pointerId);
    this.drag = {
      pointer: pointerId,
      x,
      y,
      from,
      isTap: true,
      endsWord: isSameCell(from, this.path.at(-1)),
    };
    this.choose(from);
  }

  private onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    const { drag } = this;
    if (drag?.pointer !== pointerId) return;
    // A quick finger may cross a whole tile between two events.
    const steps = Math.ceil(Math.hypot(clientX - drag.x, clientY - drag.y) / 8);
    const crossed = Array.from({ length: steps }, (_, step) => {
      const at = (from: number, to: number) => from + ((to - from) * (step + 1)) / steps;
      return cellAt(this.tiles, at(drag.x, clientX), at(drag.y, clientY), reach);
    });
    for (const cell of crossed) {
      if (!cell || (drag.isTap && isSameCell(cell, drag.from))) continue;
      // A drag starts afresh, whatever was tapped before it.
      if (drag.isTap) this.set(tileAt(this.tiles, drag.from) === "." ? [] : [drag.from]);
      drag.isTap = false;
      const [before, last] = [this.path.at(-2), this.path.at(-1)];
      if (
        !this.isByLines &&
        last &&
        (this.indexOf(cell) < 0 ? this.touches(last, cell) : isSameCell(cell, before))
      )
        this.choose(cell);
    }
    const under = this.isByLines && !drag.isTap && cellAt(this.tiles, clientX, clientY);
    const line = under && this.lineTo(inLineWith(drag.from, under));
    if (line) this.set(line.filter(([row, column]) => this.tiles[row]?.[column] !== undefined));
    [drag.x, drag.y] = [clientX, clientY];
  }

  private onUp({ pointerId }: PointerEvent): void {
    const { drag } = this;
    if (drag?.pointer !== pointerId) return;
    this.drag = null;
    if (this.listeners.isWord?.(this.path)) return this.submit();
    if (drag.isTap && !drag.endsWord) return;
    if (this.path.length > 1) this.submit();
    else this.clear();
  }

  private onKey(event: KeyboardEvent): void {
    const moved = movedBy(event.key, this.tiles, this.cursor.value);
    if (moved) {
      this.cursor.value = moved;
      spoken.value = describe(tileAt(this.tiles, moved), moved, languageOf(this.settings));
    } else if (event.key === " ") {
      this.choose(this.cursor.value);
      if (this.listeners.isWord?.(this.path)) this.submit();
    } else if (event.key === "Enter") this.submit();
    else if (event.key === "Escape") this.clear();
    else if (event.key === "Backspace") this.set(this.path.slice(0, -1));
    else return;
    event.preventDefault();
  }
}
