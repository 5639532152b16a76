// The board on the screen, for every mode: its tiles, a route, and the line below it.

import { byId, counted, element } from "../dom";
import type { Cell, TileCounts, Word } from "../engine/protocol";
import { drawArrows, freeCorner } from "./route";
import {
  bonusOf,
  columnsOf,
  labelOf,
  lettersOf,
  sizeOf,
  spelling,
  type Tile,
  type Tiles,
  valueOf,
} from "./tile";

export const largestSide = 30;

const bonusNames = {
  dl: "double letter",
  tl: "triple letter",
  dw: "double word",
  tw: "triple word",
};
const tray = byId("tray", HTMLElement);
const grid = byId("tiles", HTMLElement);
const canvas = byId("route", SVGSVGElement);
const caption = byId("caption", HTMLElement);

export class BoardView {
  private tiles: Tiles = [];
  private language = "en";
  private counts: TileCounts | undefined;
  private path: readonly Cell[] = [];
  /** What the route's tiles stand for. */
  private spelled: string[] | null = null;
  private cells: HTMLElement[][] = [];

  get rows(): number {
    return this.tiles.length;
  }

  get columns(): number {
    return columnsOf(this.tiles);
  }

  /** `tiles` are folded, or else as typed. */
  show(tiles: Tiles, language: string): void {
    const isResized = sizeOf(tiles) !== sizeOf(this.tiles);
    [this.tiles, this.language] = [tiles, language];
    if (isResized) this.rebuild();
    this.showWord(null);
    this.paint();
  }

  showCounts(counts: TileCounts | undefined): void {
    this.counts = counts;
    this.paint();
  }

  /** `word` is folded, so that a wildcard can show its letter. */
  showRoute(path: readonly Cell[], word = ""): void {
    const changed = [...this.path, ...path];
    this.path = path;
    this.spelled = word
      ? spelling(
          path.map((cell) => this.tileAt(cell)),
          word,
        )
      : null;
    this.paint(changed);
    drawArrows(canvas, this.cells.length > 0 ? path : []);
  }

  /** With its points, and a link that is asked for nothing until it is followed. */
  showWord(word: Word | null, note = word ? counted(word.points, "point") : ""): void {
    this.showRoute(word?.path ?? [], word?.folded ?? word?.word);
    caption.replaceChildren();
    if (!word) return;
    const link = element("a", "", "Definition");
    const href = `https://en.wiktionary.org/wiki/${encodeURIComponent(word.word)}`;
    Object.assign(link, { id: "definition", href, target: "_blank", rel: "noreferrer" });
    link.hidden = word.word.includes("/"); // A whole board.
    caption.append(element("b", "", word.word), element("span", "", note), link);
  }

  /** At most one tile has each mark. */
  mark(name: "cursor" | "picked" | "hinted", cell: Cell | null): void {
    grid.querySelector(`.${name}`)?.classList.remove(name);
    if (cell) this.elementAt(cell)?.classList.add(name);
  }

  elementAt([row, column]: Cell): HTMLElement | undefined {
    return this.cells[row]?.[column];
  }

  tileAt([row, column]: Cell): Tile {
    return this.tiles[row]?.[column] ?? "";
  }

  labelAt(cell: Cell): string {
    return labelOf(this.tileAt(cell), this.language);
  }

  /** For a screen reader. */
  describe(cell: Cell): string {
    const tile = this.tileAt(cell);
    const bonus = bonusOf(tile);
    const name = { "": "empty", ".": "hole", "?": "any letter" }[lettersOf(tile)];
    return `Row ${cell[0] + 1}, column ${cell[1] + 1}: ${name ?? this.labelAt(cell)}${bonus ? `, ${bonusNames[bonus]}` : ""}`;
  }

  /** The tile at a point of the screen, if that is within `reach` cells of its middle. */
  cellAt(x: number, y: number, reach = 1): Cell | null {
    const box = grid.getBoundingClientRect();
    const [down, across] = [
      ((y - box.top) / box.height) * this.rows,
      ((x - box.left) / box.width) * this.columns,
    ];
    const cell: Cell = [Math.floor(down), Math.floor(across)];
    const isNear = Math.hypot(down - cell[0] - 0.5, across - cell[1] - 0.5) <= reach;
    return isNear && this.elementAt(cell) ? cell : null;
  }

  /** Where an arrow key leads, or null for any other key. */
  moved([row, column]: Cell, key: string): Cell | null {
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.columns,
      ArrowDown: this.columns,
    };
    const move = moves[key];
    if (move === undefined) return null;
    const index = row * this.columns + column + move;
    const next: Cell = [Math.floor(index / this.columns), index % this.columns];
    return this.elementAt(next) ? next : [row, column];
  }

  private rebuild(): void {
    const isDrawn = Math.max(this.rows, this.columns) <= largestSide;
    this.cells = isDrawn ? this.tiles.map((row) => row.map(() => element("div", "tile"))) : [];
    const rows = this.cells.map((cells) => element("div", "row", ...cells));
    for (const row of rows) row.setAttribute("role", "row");
    for (const cell of this.cells.flat()) cell.setAttribute("role", "cell");
    grid.replaceChildren(...rows);
    byId("undrawn", HTMLElement).textContent = isDrawn
      ? ""
      : `${this.rows} × ${this.columns} is too large to draw.`;
    tray.style.setProperty("--rows", String(isDrawn ? this.rows : 1));
    tray.style.setProperty("--columns", String(isDrawn ? this.columns : 4));
    canvas.setAttribute("viewBox", `0 0 ${this.columns} ${this.rows}`);
  }

  private paint(cells = this.cells.flatMap((row, r) => row.map((_, c): Cell => [r, c]))): void {
    const steps = new Map(this.path.map((cell, index) => [String(cell), index]));
    for (const cell of cells) {
      const drawn = this.elementAt(cell);
      if (drawn) this.paintTile(drawn, cell, steps.get(String(cell)));
    }
  }

  private paintTile(drawn: HTMLElement, cell: Cell, step: number | undefined): void {
    const tile = this.tileAt(cell);
    const standsFor = step !== undefined && /[?|]/.test(tile) && this.spelled?.[step];
    const label = standsFor ? labelOf(standsFor, this.language) : this.labelAt(cell);
    const count = (grid?: number[][]) =>
      step === undefined && label ? grid?.[cell[0]]?.[cell[1]] : undefined;
    const parts = Object.entries({
      [standsFor ? "letters chosen" : "letters"]: label,
      [`bonus ${bonusOf(tile) ?? ""}`]: bonusOf(tile)?.toUpperCase(),
      value: step === undefined && !this.counts ? valueOf(tile) : undefined,
      starts: count(this.counts?.starts),
      uses: count(this.counts?.uses),
      [`step ${freeCorner(this.path, step ?? 0)}`]: step === undefined ? undefined : step + 1,
    }).filter(([, text]) => text !== undefined);
    const key = tile + JSON.stringify(parts);
    if (drawn.dataset.key === key) return;
    drawn.dataset.key = key;
    drawn.replaceChildren(...parts.map(([name, text]) => element("span", name, String(text))));
    drawn.style.setProperty("--letters", String(Math.max(1, label.length)));
    drawn.classList.toggle("hole", tile === ".");
    drawn.classList.toggle("on-route", step !== undefined);
    const [starts, uses] = [count(this.counts?.starts), count(this.counts?.uses)];
    const hint =
      starts === undefined ? "" : `, starts ${counted(starts, "word")}, is in ${uses ?? 0}`;
    drawn.setAttribute("aria-label", this.describe(cell) + hint);
  }
}
