// A board that can be typed on, and the buttons that go with it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/text";
import { asTyped } from "../ui/fields";
import type { Trail } from "../ui/trail";
import { Board, type BoardProps, cellAt, largestSide } from "./board";
import type { Editor } from "./editor";
import { withTile } from "./tile";
import { cellOf } from "./typing";

/** It leaves the focus, and so a phone's keyboard, as it is. */
export const keepFocus = { onMouseDown: (event: Event) => event.preventDefault() };

export function EditableBoard({ editor, ...board }: BoardProps & { editor: Editor }) {
  const isTouch = useRef(false);
  const { draft } = editor;
  const cursor = editor.place.value && cellOf(draft);
  const tiles =
    draft.bracket === undefined
      ? board.tiles
      : withTile(board.tiles, cellOf(draft), `[${draft.bracket.replaceAll(":", "∶")}`);
  const [row, column] = cursor && Math.max(...cursor) < largestSide ? cursor : [0, 0];
  useLayoutEffect(() => {
    const { field } = editor;
    const end = () => editor.onInput(false);
    field?.addEventListener("compositionend", end);
    return () => field?.removeEventListener("compositionend", end);
  }, [editor]);
  const tray = {
    ...keepFocus,
    onPointerDown: (event: PointerEvent) => (isTouch.current = event.pointerType !== "mouse"),
    onClick: ({ clientX, clientY }: MouseEvent) => {
      const cell = cellAt(tiles, clientX, clientY);
      if (cell) editor.tap(cell, isTouch.current);
    },
  };
  return (
    <Board {...board} {...{ tiles, tray }} marks={{ ...board.marks, cursor }}>
      <input
        id="entry"
        {...asTyped}
        ref={(field) => void (editor.field = field ?? editor.field)}
        style={{ "--row": row, "--column": column }}
        aria-label={t("typeTheBoard")}
        aria-description={t("boardKeys")}
        enterkeyhint="next"
        onFocus={() => editor.onFocus()}
        onBlur={() => editor.onBlur()}
        onKeyDown={(event) => editor.onKey(event)}
        onInput={(event) => editor.onInput(event.isComposing)}
      />
    </Board>
  );
}

export const EditButton = ({ editor }: { editor: Editor }) => (
  <button
    id="edit"
    {...keepFocus}
    onClick={() => (editor.isEditing.value ? editor.finish() : editor.edit())}
  >
    {t(editor.isEditing.value ? "done" : "edit")}
  </button>
);

/** Ctrl-Z and Ctrl-Y do the same, outside fields that have their own. */
export function UndoButtons<State>({ trail, editor }: { trail: Trail<State>; editor: Editor }) {
  const go = (way: "earlier" | "later") => {
    trail.go(way);
    editor.reset();
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const isInField = (event.target as Element).matches("input:not(#entry), textarea");
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInField) return;
      event.preventDefault();
      go(key === "z" && !event.shiftKey ? "earlier" : "later");
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [trail, editor]);
  const button = (id: "undo" | "redo", way: "earlier" | "later") => (
    <button
      id={id}
      class="icon"
      title={t(id)}
      aria-label={t(id)}
      aria-disabled={trail[way].value.length === 0}
      onClick={() => go(way)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11" />
      </svg>
    </button>
  );
  return (
    <>
      {button("undo", "earlier")}
      {button("redo", "later")}
    </>
  );
}
