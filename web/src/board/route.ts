// Draws a word's route over the tiles. One unit is one cell.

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

/** It takes a corner that no diagonal arrow passes through. */
function badge([row, column]: Cell, index: number, path: Cell[]): SVGElement {
  const linked = [path[index - 1], path[index + 1]].map(String);
  const corners: Cell[] = [
    [-1, -1],
    [-1, 1],
    [1, -1],
  ];
  const [down, across] = corners.find(
    ([r, c]) => !linked.includes(String([row + r, column + c])),
  ) ?? [1, 1];
  const [x, y] = [column + 0.5 + 0.31 * across, row + 0.5 + 0.31 * down];
  const number = shape("text", { x, y });
  number.textContent = String(index + 1);
  const group = shape("g", { class: "step" });
  group.append(shape("circle", { cx: x, cy: y, r: 0.115 }), number);
  return group;
}

export function drawRoute(canvas: SVGSVGElement, path: Cell[]): void {
  const arrows = path.slice(1).map((cell, index) => arrow(path[index] ?? cell, cell));
  canvas.replaceChildren(...arrows, ...path.map(badge));
}
