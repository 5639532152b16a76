// The board of Solve or of Judge, and the ways to replace it.

import { linkIn, type View, withoutPunctuation } from "../address/link";
import { engine } from "../engine/client";
import type { Cell } from "../engine/protocol";
import { Scanner } from "../picture/scanner";
import {
  changed,
  isStrands,
  type Settings,
  traitsOf,
  usualSize,
  withChoice,
} from "../settings/settings";
import { Refusal } from "../text/refusal";
import { act, tell } from "../ui/work";
import { Editor } from "./editor";
import {
  blankOfSize,
  blankTiles,
  columnsOf,
  gridOf,
  isBlank,
  placeOf,
  sizeOf,
  textOf,
  type Tile,
  tileAt,
  type Tiles,
  withTile,
} from "./tile";

/** A board that is "new" is the user's own, and no change to the one before. */
export type Origin = "edit" | "new" | "rolled";

export interface Holder {
  tiles(): Tiles;
  settings(): Settings;
  isRolled(): boolean;
  put(tiles: Tiles, origin: Origin): void;
  choose(settings: Settings): void;
  onPick?: (cell: Cell) => void;
}

export class Desk {
  readonly editor: Editor;
  readonly scanner: Scanner;
  /** From before the rows or columns were cut, so that growing them again brings those tiles back. */
  private uncut?: { whole: Tiles; cut: Tiles };

  constructor(readonly holder: Holder) {
    const scanner = new Scanner({ ...holder, replace: this.replace.bind(this) });
    this.scanner = scanner;
    this.editor = new Editor({
      ...holder,
      onEdit: (tiles) => this.edit(tiles),
      onPaste: (text) => this.paste(text),
      isMending: () => scanner.shown.value !== null,
    });
  }

  /** Says what a doubtful tile is. */
  settle(cell: Cell, tile: Tile): void {
    const tiles = this.holder.tiles();
    if (tile === tileAt(tiles, cell)) this.scanner.approve(cell);
    else this.edit(withTile(tiles, cell, tile));
  }

  /** A board of the user's own stays whatever the game, and the next one has the game's size. */
  choose(name: string, value: string): void {
    const { holder } = this;
    const settings = withChoice(holder.settings(), name, value);
    const size = usualSize(settings);
    act();
    if (name !== "rules") return holder.choose(settings);
    const fits = sizeOf(holder.tiles()) === sizeOf(blankOfSize(size));
    holder.choose(changed(settings, { next: fits ? "" : size }));
    // Rolled letters are never a Strands board.
    if (
      isStrands(settings)
        ? holder.isRolled() || isBlank(holder.tiles())
        : !fits && isBlank(holder.tiles())
    )
      this.replace(blankOfSize(size), "new");
    else if (!fits && holder.isRolled()) this.roll();
  }

  roll(): void {
    const settings = this.holder.settings();
    act(async (stop) =>
      this.replace(await rolled(settings, sizeOf(this.nextBlank), stop), "rolled"),
    );
  }

  clear(): void {
    act();
    this.replace(this.nextBlank, "new");
    this.editor.edit(0);
  }

  resize(rows: number, columns: number): void {
    const tiles = this.holder.tiles();
    const isCut = this.uncut && String(this.uncut.cut) === String(tiles);
    const whole = this.uncut && isCut ? this.uncut.whole : tiles;
    const cut = gridOf(rows, columns, (row, column) => whole[row]?.[column] ?? "");
    act();
    this.replace(cut, isCut ? "edit" : "new");
    this.uncut = { whole, cut };
  }

  readText(text: string): void {
    act((stop) => this.open(text, "edit", stop));
  }

  /** Up to a row of tiles goes in at the cursor. Anything else is a whole board, or a link to one. */
  paste(text: string): void {
    const link = linkIn(text);
    if (link) return void (location.hash = link);
    act(async (stop) => {
      const row = await this.rowIn(text.trim(), stop);
      if (!row) return this.open(text, "new", stop);
      if (!this.editor.place.value) throw new Refusal(["chooseTileToPaste"]);
      this.editor.fill(row);
    });
  }

  private async rowIn(text: string, stop: AbortSignal) {
    const groups = text.split(/[ \t,;]+/);
    const mayBeRow =
      !/[\n\r/]/.test(text) && (groups.length === 1 || groups.some((group) => group.length === 1));
    if (!mayBeRow || text.length > 1000) return undefined;
    const read = await engine
      .ask("parse", { texts: [`${text}/`] }, this.holder.settings(), stop)
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
    const row = read?.boards.flat(2) ?? [];
    return row.length > 0 && row.length <= columnsOf(this.holder.tiles()) ? row : undefined;
  }

  private get nextBlank(): Tiles {
    const [tiles, { next }] = [this.holder.tiles(), this.holder.settings()];
    return next ? blankOfSize(next) : blankTiles(tiles.length, columnsOf(tiles));
  }

  private async open(text: string, origin: Origin, stop: AbortSignal): Promise<void> {
    const { boards, notices } = await engine.ask(
      "parse",
      { texts: [text] },
      this.holder.settings(),
      stop,
    );
    for (const tiles of boards) this.replace(tiles, origin);
    tell(notices);
  }

  private edit(tiles: Tiles): void {
    act();
    this.scanner.follow(tiles);
    this.holder.put(tiles, "edit");
  }

  private replace(tiles: Tiles, origin: Origin): void {
    const { holder } = this;
    holder.put(tiles, origin);
    if (holder.settings().next) holder.choose(changed(holder.settings(), { next: "" }));
    this.editor.reset();
  }
}

export function rolled(settings: Settings, size: string, stop: AbortSignal): Promise<Tiles> {
  const [minWords, maxWords] = [settings["min-words"], settings["max-words"]].map((text) =>
    text ? Number(text) : undefined,
  );
  return engine.ask("roll", { size, minWords, maxWords }, settings, stop);
}

/** A board's part of a link. Its text has a hole for each tile that is not filled in. */
export function viewOfBoard(
  tiles: Tiles,
  settings: Settings,
): Pick<View, "size" | "board" | "blank"> {
  const blank = tiles.flat().flatMap((tile, place) => (tile === "" ? place : []));
  return { size: sizeOf(tiles), board: textOf(tiles, traitsOf(settings)), blank: blank.join() };
}

export async function boardOfLink({ board = "", size, blank, settings }: View, stop: AbortSignal) {
  const read = (text: string) => engine.ask("parse", { texts: [text], size }, settings, stop);
  const { boards, notices } = await read(board).catch((error: unknown) => {
    if (!isFaultOfInput(error) || withoutPunctuation(board) === board) throw error;
    return read(withoutPunctuation(board));
  });
  const [tiles = []] = boards;
  const blanks = new Set(blank?.split(",").map(Number));
  const isBlankAt = (tile: string, cell: Cell) => tile === "." && blanks.has(placeOf(tiles, cell));
  return {
    tiles: tiles.map((line, row) =>
      line.map((tile, column) => (isBlankAt(tile, [row, column]) ? "" : tile)),
    ),
    notices,
  };
}

export const isFaultOfInput = (error: unknown): error is Refusal =>
  error instanceof Refusal && "code" in error.note;
