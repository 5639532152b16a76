// The picture that a board was read from. It is kept in memory alone, and goes nowhere.

import { computed, signal } from "@preact/signals";
import type { Origin } from "../board/desk";
import { columnsOf, gridOf, lettersOf, placeOf, sizeOf, tileAt, type Tiles } from "../board/tile";
import { engine } from "../engine/client";
import type { Calls, Cell, Corners, Doubt, Scanned } from "../engine/protocol";
import { type Settings, traitsOf } from "../settings/settings";
import { isFailedDownload, type Note, Refusal } from "../text/refusal";
import { act, tell } from "../ui/work";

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

/** The user's own tile stays wherever a picture has been read alike twice. */
function withMends(read: Tiles, readBefore: Tiles, mended: Tiles): Tiles {
  if (sizeOf(read) !== sizeOf(readBefore)) return read;
  return gridOf(read.length, columnsOf(read), (...cell) =>
    tileAt(tileAt(read, cell) === tileAt(readBefore, cell) ? mended : read, cell),
  );
}

// A picture may be pasted far down the page. These wait until its outcome is drawn.
const revealBoard = () => requestAnimationFrame(() => scrollTo(0, 0));
const revealMessage = () =>
  requestAnimationFrame(() =>
    document.getElementById("board-message")?.scrollIntoView({ block: "end" }),
  );

export class Scanner {
  readonly framing = signal<Framing | null>(null);
  private readonly source = signal<Source | null>(null);
  /** The places of the doubtful tiles that the user has said are right. */
  private readonly approved = signal<readonly number[]>([]);

  readonly shown = computed(() => {
    const source = this.source.value;
    return source?.versions.has(keyOf(this.target.tiles())) ? source : null;
  });

  readonly doubts = computed((): Doubt[] => {
    const tiles = this.target.tiles();
    const { hasValues } = traitsOf(this.target.settings());
    return (this.shown.value?.doubts ?? []).filter(
      ({ cell, guesses: [first = "", second = ""] }) =>
        tileAt(tiles, cell) === first &&
        (hasValues || lettersOf(first) !== lettersOf(second)) &&
        !this.approved.value.includes(placeOf(tiles, cell)),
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
    this.approved.value = [...this.approved.value, placeOf(this.target.tiles(), cell)];
  }

  close(): void {
    this.source.value = null;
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
    const isAgain = before?.picture === picture;
    const tiles = isAgain
      ? withMends(scanned.tiles, before.tiles, this.target.tiles())
      : scanned.tiles;
    const versions = new Set([keyOf(tiles)]);
    this.source.value = picture && { ...scanned, picture, versions };
    [this.approved.value, this.framing.value] = [[], null];
    this.target.replace(tiles, isAgain ? "edit" : "new");
    revealBoard();
  }
}
