// The arrows of a word's route. One unit is one cell.

import type { Cell } from "../engine/protocol";

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** It spans the gap between two tiles, and leaves their letters clear. */
function arrow([row, column]: Cell, [nextRow, nextColumn]: Cell): SVGElement {
  const step = (change: number) => (Math.abs(change) > 1 ? -Math.sign(change) : change); // Wrapped.
  const [down, across] = [step(nextRow - row), step(nextColumn - column)];
  const half = down !== 0 && across !== 0 ? 0.32 : 0.21;
  return shape("path", {
    class: "arrow",
    d: `M${-half} -.035H${half - 0.19}V-.12L${half} 0L${half - 0.19} .12V.035H${-half}Z`,
    transform: `translate(${column + 0.5 + across / 2} ${row + 0.5 + down / 2}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  });
}

/** A corner of the step's tile that no diagonal arrow passes through, for its number. */
export function freeCorner(path: readonly Cell[], index: number): string {
  const [row, column] = path[index] ?? [0, 0];
  const linked = [path[index - 1], path[index + 1]].map(String);
  const isFree = (down: number, across: number) =>
    !linked.includes(String([row + down, column + across]));
  return isFree(-1, -1) ? "top left" : isFree(1, -1) ? "bottom left" : "bottom right";
}

export function drawArrows(canvas: SVGSVGElement, path: readonly Cell[]): void {
  canvas.replaceChildren(...path.slice(1).map((cell, index) => arrow(path[index] ?? cell, cell)));
}
