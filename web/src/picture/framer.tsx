// The dialog in which the user drags four corners onto the grid.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { largestSide } from "../board/board";
import { t } from "../text/text";
import { NumberField } from "../ui/fields";
import { Messages } from "../ui/notes";
import { isActing, told } from "../ui/work";
import { Preview } from "./preview";
import type { Framing, Scanner } from "./scanner";

const steps: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function Handle(props: { scanner: Scanner; framing: Framing; index: number }) {
  const { scanner, framing, index } = props;
  const { width, height } = framing.picture;
  const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);
  const [x = 0, y = 0] = framing.corners[index] ?? [];
  /** From the pointer to the corner, so that a finger need not hide it. */
  const grip = useRef<[number, number] | null>(null);
  const moveTo = (newX: number, newY: number) => {
    const corners = framing.corners.map((corner, at): [number, number] =>
      at === index ? [within(newX, width), within(newY, height)] : corner,
    );
    scanner.framing.value = { ...framing, corners };
  };
  const placeOf = ({ clientX, clientY, currentTarget }: PointerEvent): [number, number] => {
    const box = (currentTarget as Element).parentElement?.getBoundingClientRect() ?? new DOMRect();
    return [
      ((clientX - box.left) / box.width) * width,
      ((clientY - box.top) / box.height) * height,
    ];
  };
  return (
    <button
      type="button"
      class="handle"
      aria-label={t("cornerNumber", index + 1)}
      style={{
        left: `${(100 * within(x, width)) / width}%`,
        top: `${(100 * within(y, height)) / height}%`,
      }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        const [pointerX, pointerY] = placeOf(event);
        grip.current = [x - pointerX, y - pointerY];
      }}
      onPointerMove={(event) => {
        const [pointerX, pointerY] = placeOf(event);
        if (grip.current) moveTo(pointerX + grip.current[0], pointerY + grip.current[1]);
      }}
      onPointerUp={() => (grip.current = null)}
      onPointerCancel={() => (grip.current = null)}
      onKeyDown={(event) => {
        const step = steps[event.key];
        if (!step) return;
        event.preventDefault();
        const length = Math.max(width, height) / (event.shiftKey ? 20 : 100);
        moveTo(x + step[0] * length, y + step[1] * length);
      }}
    />
  );
}

export function Framer({ scanner, framing }: { scanner: Scanner; framing: Framing }) {
  const { picture, corners, fault } = framing;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const sides = useSignal({ rows: "", columns: "" });
  const { rows, columns } = sides.value;
  const side = (id: "rows" | "columns") => (
    <NumberField
      id={`picture-${id}`}
      label={t(id)}
      min={2}
      max={largestSide}
      placeholder={t("asSeen")}
      value={sides.value[id]}
      onChange={(value) => (sides.value = { ...sides.value, [id]: value })}
    />
  );
  const size = rows || columns ? `${rows || columns}x${columns || rows}` : undefined;
  return (
    <dialog
      id="framer"
      ref={dialog}
      aria-labelledby="framer-help"
      onClose={() => scanner.stopFraming()}
    >
      <Messages id="framer-message" faults={[fault, ...told.value.map(({ note }) => note)]} />
      <p id="framer-help">{t("dragCorners")}</p>
      <Preview id="framed" picture={picture} box={[0, 0, picture.width, picture.height]}>
        <svg aria-hidden="true" viewBox={`0 0 ${picture.width} ${picture.height}`}>
          <polygon points={corners.join(" ")} />
        </svg>
        {corners.map((_, index) => (
          <Handle {...{ scanner, framing, index }} />
        ))}
      </Preview>
      <div class="fields">
        {side("rows")}
        {side("columns")}
      </div>
      <div class="buttons">
        <button
          id="read-framed"
          class="primary"
          aria-disabled={isActing.value}
          onClick={() => scanner.readFramed(size)}
        >
          {t("readTheGrid")}
        </button>
        <button id="stop-framing" onClick={() => dialog.current?.close()}>
          {t("dismiss")}
        </button>
      </div>
    </dialog>
  );
}
