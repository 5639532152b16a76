// The lines in which the page speaks.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { finishOpening } from "../address/history";
import { engine } from "../engine/client";
import { isFailedDownload, type Note } from "../text/refusal";
import { wordsFor } from "../text/wording";
import { t } from "../text/text";
import { retry, told, type Tone } from "./work";

const dismissed = signal<ReadonlySet<string>>(new Set());

/** After the engine or its words could not be loaded. */
export function tryAgain(): void {
  engine.attempts.value++;
  finishOpening();
  retry();
}

function Line({ note, tone }: { note: Note; tone: Tone }) {
  return (
    <span data-tone={tone}>
      {wordsFor(note)}
      {isFailedDownload(note) && (
        <button type="button" class="quiet" onClick={tryAgain}>
          {t("tryAgain")}
        </button>
      )}
    </span>
  );
}

type Notes = readonly (Note | false | null | undefined)[];

/** With `isMain`, it also tells how the user's last action went. Each screen has one such line. */
export function Messages(props: {
  id?: string;
  faults?: Notes;
  notices?: Notes;
  isMain?: boolean;
}) {
  const toned = (notes: Notes | undefined, tone: Tone) =>
    (notes ?? []).flatMap((note) => (note ? { note, tone } : []));
  const all = [
    ...(props.isMain ? told.value : []),
    ...toned(props.faults, "bad"),
    ...toned(props.notices, "plain"),
  ];
  const lines = new Map(all.map((line) => [wordsFor(line.note), line]));
  return (
    <p id={props.id} class="message wide" role="status">
      {Array.from(lines, ([text, line]) => (
        <Line key={text} {...line} />
      ))}
    </p>
  );
}

/** It stays until its cause is gone, or the user sends it away. Its children are remedies. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  if (dismissed.value.has(text)) return null;
  return (
    <div class="notice">
      <p>
        {text} {children}
      </p>
      <Remover
        label={t("dismiss")}
        onClick={() => (dismissed.value = new Set(dismissed.value).add(text))}
      />
    </div>
  );
}

export const Remover = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <button type="button" class="remove" aria-label={label} title={label} onClick={onClick}>
    ×
  </button>
);

/** For something that the user has saved, so it asks first. */
export const SavedRemover = ({ name, onClick }: { name: string; onClick: () => void }) => (
  <Remover
    label={t("removeSaved", name)}
    onClick={() => confirm(t("askToRemove", name)) && onClick()}
  />
);
