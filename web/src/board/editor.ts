// Entering a board. One unseen text field takes all the typing, so a tap on a tile raises no keyboard
// unless the board is being edited.

import { signal } from "@preact/signals";
import type { Cell } from "../engine/protocol";
import { languageOf, type Settings, traitsOf } from "../settings/settings";
import type { Phrase } from "../text/format";
import { spoken } from "../ui/work";
import { describe } from "./board";
import {
  type Bonus,
  bonuses,
  lettersOf,
  movedBy,
  placeOf,
  type Tile,
  tileAt,
  type Tiles,
  withBonus,
  withTile,
} from "./tile";
import {
  addBonus,
  backspace,
  cellOf,
  closeBracket,
  countOf,
  type Draft,
  erase,
  nextRow,
  put,
  type,
} from "./typing";

/** The board that is edited. */
export interface Edited {
  tiles(): Tiles;
  settings(): Settings;
  onEdit(tiles: Tiles): void;
  /** A mode without it has no use for a tap but to edit. */
  onPick?(cell: Cell): void;
  /** Beside a picture, any tap edits, and a new letter keeps its tile's bonus. */
  isMending?(): boolean;
  onPaste?(text: string): void;
}

/** A phone's Backspace shows only as text that goes missing, so the field always has this. */
const filler = " ";

export const isBonus = (tool: string | null): tool is Bonus =>
  bonuses.some((bonus) => bonus === tool);

/** A keyboard that composes gives all its text anew at each key. */
interface Composition {
  /** Where that text is typed from, less its first `spent` units. */
  start: Draft;
  spent: number;
  /** The text and the board after the last key. */
  text: string;
  result: Draft;
}

export class Editor {
  /** Null while no tile is chosen. */
  readonly place = signal<Omit<Draft, "tiles"> | null>(null);
  readonly isEditing = signal(false);
  /** What the next tap on a tile puts there. */
  readonly tool = signal<string | null>(null);
  field: HTMLInputElement | null = null;
  private composition: Composition | null = null;

  constructor(private readonly board: Edited) {}

  get draft(): Draft {
    const tiles = this.board.tiles();
    const place = this.place.value ?? { cursor: 0, isTyping: false };
    return { ...place, tiles, cursor: Math.min(place.cursor, countOf(tiles)) };
  }

  /** A bonus now goes to the tile that was just typed. */
  get isInMidTyping(): boolean {
    const { tiles, cursor, isTyping } = this.draft;
    return isTyping && cursor > 0 && cursor < countOf(tiles);
  }

  private get isMending(): boolean {
    return this.board.isMending?.() ?? false;
  }

  /** With any letters after a "[" made into a tile. */
  private get closedDraft(): Draft {
    return closeBracket(this.draft, this.isMending);
  }

  private get tapsEdit(): boolean {
    return this.isEditing.value || this.isMending || !this.board.onPick;
  }

  /** What a tap on a tile will do, unless that is up to the mode. */
  get hint(): Phrase | undefined {
    const tool = this.tool.value;
    if (this.draft.bracket !== undefined) return ["typeInBrackets"];
    if (tool) return isBonus(tool) ? ["tapForBonus", tool.toUpperCase()] : ["tapToChange"];
    if (this.isInMidTyping && traitsOf(this.board.settings()).hasValues) return ["typeBonus"];
    return this.tapsEdit ? ["tapToType"] : undefined;
  }

  edit(cursor = this.place.value?.cursor ?? 0): void {
    this.isEditing.value = true;
    this.tool.value = null;
    this.apply({ tiles: this.board.tiles(), cursor, isTyping: false });
    this.field?.focus({ preventScroll: true });
  }

  finish(): void {
    this.field?.blur();
    this.reset();
  }

  /** For a board that has been replaced. The keyboard's focus stays. */
  reset(): void {
    [this.isEditing.value, this.tool.value] = [false, null];
    this.place.value =
      document.activeElement === this.field ? { cursor: 0, isTyping: false } : null;
  }

  /** From the cursor on. */
  fill(row: readonly Tile[]): void {
    this.apply(row.reduce((draft, tile) => put(draft, tile, this.isMending), this.draft));
  }

  tap(cell: Cell, isTouch: boolean): void {
    if (this.place.value) this.apply(this.closedDraft);
    const tiles = this.board.tiles();
    const here = { tiles, cursor: placeOf(tiles, cell), isTyping: false };
    if (this.tool.value) return this.useAt(this.tool.value, here);
    if (this.tapsEdit || lettersOf(tileAt(tiles, cell)) === "") return this.edit(here.cursor);
    this.board.onPick?.(cell);
    if (isTouch) return this.finish();
    this.apply({ ...here, tiles: this.board.tiles() });
    this.field?.focus({ preventScroll: true });
  }

  /** With no tile chosen, a tool waits for one. So does a bonus, which then stays in hand. */
  use(tool: string): void {
    if (isBonus(tool) && !this.tool.value && this.isInMidTyping)
      this.apply(addBonus(this.draft, tool));
    else if (this.place.value && !isBonus(tool)) this.useAt(tool, this.closedDraft);
    else this.tool.value = tool === this.tool.value ? null : tool;
  }

  onFocus(): void {
    this.apply(this.draft);
  }

  onBlur(): void {
    if (this.place.value) this.apply(this.closedDraft);
  }

  onKey(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const { draft } = this;
    const moved = movedBy(event.key, draft.tiles, cellOf(draft));
    if (moved)
      this.apply({
        tiles: this.closedDraft.tiles,
        cursor: placeOf(draft.tiles, moved),
        isTyping: false,
      });
    else if (event.key === "Backspace") this.apply(backspace(draft, this.isMending));
    else if (event.key === "Delete") this.apply(erase(draft, this.isMending));
    else if (event.key === "Escape") this.reset();
    else if (event.key === "Enter") this.onEnter(draft);
    else return;
    event.preventDefault();
  }

  onInput(isComposing: boolean): void {
    const value = this.field?.value ?? filler;
    const text = value.replace(filler, "");
    const { start, spent } = this.startOfText();
    this.composition = null;
    if (value === "" && !isComposing && spent === 0)
      return this.apply(backspace(start, this.isMending));
    const settings = this.board.settings();
    const spaceIsHole = settings.rules === "squaredle";
    // A phone's clipboard key inserts text with no paste event.
    if (
      start.bracket === undefined &&
      /\S[\s/]+\S/.test(text) &&
      !isComposing &&
      this.board.onPaste
    ) {
      this.apply(this.draft);
      return this.board.onPaste(text);
    }
    const keyboard = {
      ...traitsOf(settings),
      language: languageOf(settings),
      spaceIsHole,
      keepsBonus: this.isMending,
    };
    const typed =
      text.length < spent
        ? backspace(start, this.isMending)
        : type(start, text.slice(spent), keyboard);
    // An accent that waits for its letter is no mistake.
    this.apply(isComposing ? { ...typed, problem: undefined } : typed, isComposing);
    if (!isComposing) return;
    const result = this.draft;
    this.composition =
      text.length < spent
        ? { start: result, spent: text.length, text, result }
        : { start, spent, text, result };
  }

  /** If anything else has changed the board in mid-composition, the text so far is spent. */
  private startOfText(): Pick<Composition, "start" | "spent"> {
    const { draft, composition } = this;
    if (!composition) return { start: draft, spent: 0 };
    const { tiles, cursor, bracket } = composition.result;
    const isAsLeft =
      cursor === draft.cursor && bracket === draft.bracket && String(tiles) === String(draft.tiles);
    return isAsLeft ? composition : { start: draft, spent: composition.text.length };
  }

  private apply({ tiles, ...place }: Draft, isComposing = this.composition !== null): void {
    this.place.value = place;
    if (tiles !== this.board.tiles()) {
      [this.isEditing.value, this.tool.value] = [true, null];
      this.board.onEdit(tiles);
    }
    if (this.field && !isComposing && this.field.value !== filler) this.field.value = filler;
    const cell = cellOf(this.draft);
    spoken.value = describe(tileAt(tiles, cell), cell, languageOf(this.board.settings()));
  }

  private useAt(tool: string, draft: Draft): void {
    if (!isBonus(tool)) {
      this.tool.value = null;
      if (tool !== "[") return this.apply(put(draft, tool, this.isMending));
      this.edit(draft.cursor);
      return this.apply({ ...draft, bracket: "" });
    }
    const tile = tileAt(draft.tiles, cellOf(draft));
    if (tile !== ".")
      this.board.onEdit(withTile(draft.tiles, cellOf(draft), withBonus(tile, tool)));
    if (document.activeElement !== this.field) this.place.value = null;
  }

  private onEnter(draft: Draft): void {
    if (draft.bracket !== undefined) this.apply(this.closedDraft);
    else if (this.tool.value) this.useAt(this.tool.value, draft);
    else if (draft.isTyping) this.apply(nextRow(draft));
    else this.board.onPick?.(cellOf(draft));
  }
}
