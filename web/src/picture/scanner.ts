// The picture that a board was read from. It is kept in memory alone, and goes nowhere.

import { computed, type Signal, signal } from "@preact/signals";
import type { Origin } from "../board/desk";
import { isSameCell, lettersOf, tileAt, type Tiles } from "../board/tile";
import { engine } from "../engine/client";
import type { Calls, Cell, Corners, Doubt, Scanned } from "../engine/protocol";
import { type Settings, traitsOf } from "../settings/settings";
import { isFailedDownload, type Note, Refusal } from "../text/refusal";
import { act, tell } from "../ui/work";
import { carriedOver } from "./mends";

export interface Picture {
  file: File;
  /** Upright, and no larger than a screen needs. */
  preview: HTMLCanvasElement;
  /** In the file's own pixels, as corners are. */
  width: number;
  height: number;
}

interface Source extends Scanned {
  picture: Picture;
  /** Each board that the user's mending has made of it. The picture shows only beside those. */
  versions: Set<string>;
  /** The doubtful tiles that the user has said are right. */
  approved: Signal<Cell[]>;
}

/** A picture whose grid the user is pointing out. */
export interface Framing {
  picture: Picture;
  corners: Corners;
  fault?: Note;
}

interface Target {
  tiles(): Tiles;
  settings(): Settings;
  replace(tiles: Tiles, origin: Origin): void;
}

const previewSide = 1600;
/** Each may hold a preview of 10 MB. */
const mostSources = 4;

async function pictureOf(file: File): Promise<Picture> {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const scale = Math.min(1, previewSide / Math.max(width, height));
  const preview = document.createElement("canvas");
  [preview.width, preview.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const pen = preview.getContext("2d");
  if (pen) pen.imageSmoothingQuality = "high";
  pen?.drawImage(bitmap, 0, 0, preview.width, preview.height);
  bitmap.close();
  return { file, preview, width, height };
}

/** A square in the middle, to start from. */
function middleOf({ width, height }: Picture): Corners {
  const reach = 0.35 * Math.min(width, height);
  const corner = (x: number, y: number): [number, number] => [
    width / 2 + x * reach,
    height / 2 + y * reach,
  ];
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

const keyOf = (tiles: Tiles) => JSON.stringify(tiles);

// A picture may be pasted far down the page. These wait until its outcome is drawn.
const revealBoard = () => requestAnimationFrame(() => scrollTo(0, 0));
const revealMessage = () =>
  requestAnimationFrame(() =>
    document.getElementById("board-message")?.scrollIntoView({ block: "end" }),
  );

export class Scanner {
  readonly framing = signal<Framing | null>(null);
  /** The latest comes first. An earlier one shows again with its board, as after an undo. */
  private readonly sources = signal<readonly Source[]>([]);

  readonly shown = computed(() => {
    const sources = this.sources.value;
    if (sources.length === 0) return null;
    const key = keyOf(this.target.tiles());
    return sources.find(({ versions }) => versions.has(key)) ?? null;
  });

  readonly doubts = computed((): Doubt[] => {
    const tiles = this.target.tiles();
    const { hasValues } = traitsOf(this.target.settings());
    const source = this.shown.value;
    if (!source) return [];
    return source.doubts.filter(
      ({ cell, guesses: [first = "", second = ""] }) =>
        tileAt(tiles, cell) === first &&
        (hasValues || lettersOf(first) !== lettersOf(second)) &&
        !source.approved.value.some((approved) => isSameCell(approved, cell)),
    );
  });

  constructor(private readonly target: Target) {}

  /** The engine reads it first, so that its limits and its messages hold in every browser. */
  read(file: File): void {
    this.framing.value = null;
    act(async (stop) => {
      const scanned = await this.scan({ file }, stop);
      // A browser may not be able to show what the engine could read.
      const picture = await pictureOf(file).catch(() => null);
      stop.throwIfAborted();
      if ("tiles" in scanned) this.show(picture, scanned);
      else this.askForCorners(picture, scanned.miss);
    });
  }

  startFraming(): void {
    const source = this.shown.value;
    if (source) this.framing.value = { picture: source.picture, corners: source.corners };
  }

  stopFraming(): void {
    if (this.framing.value) act();
    this.framing.value = null;
  }

  readFramed(size: string | undefined): void {
    const framing = this.framing.value;
    if (!framing) return;
    const { picture, corners } = framing;
    this.framing.value = { ...framing, fault: undefined };
    act(async (stop) => {
      const scanned = await this.scan({ file: picture.file, corners, size }, stop);
      if ("tiles" in scanned) this.show(picture, scanned);
      else this.framing.value &&= { ...this.framing.value, fault: scanned.miss };
    });
  }

  /** Before an edit, so that the picture stays. */
  follow(edited: Tiles): void {
    this.shown.value?.versions.add(keyOf(edited));
  }

  approve(cell: Cell): void {
    const approved = this.shown.value?.approved;
    if (approved) approved.value = [...approved.value, cell];
  }

  close(): void {
    this.sources.value = [];
  }

  private scan(request: Calls["scan"][0], stop: AbortSignal) {
    return engine.ask("scan", request, this.target.settings(), stop).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      revealMessage();
      throw isFailedDownload(error.note) ? new Refusal(["cannotLoadReader"]) : error;
    });
  }

  private askForCorners(picture: Picture | null, fault: Note): void {
    tell([fault], "bad");
    this.framing.value = picture && { picture, corners: middleOf(picture), fault };
  }

  private show(picture: Picture | null, scanned: Scanned): void {
    const before = this.shown.value;
    const again =
      before?.picture === picture
        ? carriedOver(scanned.tiles, before.tiles, {
            tiles: this.target.tiles(),
            approved: before.approved.value,
          })
        : undefined;
    const [tiles, approved] = [again?.tiles ?? scanned.tiles, signal(again?.approved ?? [])];
    if (picture) {
      const source = { ...scanned, picture, versions: new Set([keyOf(tiles)]), approved };
      this.sources.value = [source, ...this.sources.value].slice(0, mostSources);
    }
    this.framing.value = null;
    this.target.replace(tiles, again ? "edit" : "new");
    revealBoard();
  }
}
