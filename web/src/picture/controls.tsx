// The ways to give a picture, and to check what was read from it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { visits } from "../address/history";
import type { Desk } from "../board/desk";
import { bonusOf, labelOf, type Tile } from "../board/tile";
import { languageOf } from "../settings/settings";
import { t } from "../text/text";
import { takeFile } from "../ui/fields";
import { Framer } from "./framer";
import type { Scanner } from "./scanner";

/** A spreadsheet copies its cells as a picture too, and a file manager copies a file's name. */
export function pictureIn(clipboard: DataTransfer | null): File | undefined {
  const file = clipboard?.files[0];
  const text = clipboard?.getData("text").trim();
  return file && (!text || text.endsWith(file.name)) ? file : undefined;
}

function useDrops(scanner: Scanner): void {
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent) => {
      const isForField = (event.target as Element).matches("input[type=file]");
      if (isForField || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) scanner.read(file);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      document.addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [scanner]);
}

function Chooser(props: { id: string; label: string; scanner: Scanner; capture?: "environment" }) {
  const { id, label, scanner, capture } = props;
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <button id={id} title={t("aboutPictures")} onClick={() => field.current?.click()}>
        {label}
      </button>
      <input
        id={`${id}-file`}
        ref={field}
        type="file"
        accept="image/png,image/jpeg"
        capture={capture}
        hidden
        onChange={(event) => takeFile(event.currentTarget, (file) => scanner.read(file))}
      />
    </>
  );
}

function Doubts({ desk }: { desk: Desk }) {
  const { scanner, holder } = desk;
  const doubts = scanner.doubts.value;
  const nameOf = (tile: Tile) => {
    const label = labelOf(tile, languageOf(holder.settings())) || t("hole");
    return [label, bonusOf(tile)?.toUpperCase()].filter(Boolean).join(" ");
  };
  return (
    <div id="doubts">
      <p class="message" role="status" tabIndex={-1}>
        {doubts.length > 0 ? t("doubtfulTiles", doubts.length) : t("compareWithPicture")}
      </p>
      {doubts.slice(0, 3).map(({ cell, guesses }) => (
        <div
          key={String(cell)}
          class="buttons"
          role="group"
          aria-label={t("rowAndColumn", cell[0] + 1, cell[1] + 1)}
        >
          <span aria-hidden="true">{t("rowAndColumn", cell[0] + 1, cell[1] + 1)}</span>
          {guesses.map((tile) => (
            <button
              onClick={() => {
                document.querySelector<HTMLElement>("#doubts > p")?.focus({ preventScroll: true });
                desk.settle(cell, tile);
              }}
            >
              {nameOf(tile)}
            </button>
          ))}
        </div>
      ))}
      <div class="buttons">
        <button id="move-corners" onClick={() => scanner.startFraming()}>
          {t("moveCorners")}
        </button>
        <button id="close-picture" onClick={() => scanner.close()}>
          {t("closePicture")}
        </button>
      </div>
    </div>
  );
}

/** It comes first among the controls, so that it is next to the board. */
export function PictureCheck({ desk }: { desk: Desk }) {
  const { scanner } = desk;
  const framing = scanner.framing.value;
  useLayoutEffect(() => () => void (scanner.framing.value = null), [scanner, visits.value]);
  return (
    <>
      {scanner.shown.value && <Doubts desk={desk} />}
      {framing && <Framer {...{ scanner, framing }} />}
    </>
  );
}

export function PictureButtons({ scanner }: { scanner: Scanner }) {
  useDrops(scanner);
  return (
    <div id="picture-buttons" class="buttons">
      <Chooser id="take-photo" label={t("takePhoto")} scanner={scanner} capture="environment" />
      <Chooser id="choose-picture" label={t("choosePicture")} scanner={scanner} />
    </div>
  );
}
