import type { Cell } from "../engine/protocol";
import type { Settings } from "../settings/settings";

/** A finger cannot wait for the engine's ruling. web/tests/rules.test.js holds this to it. */
export function touches(
  from: Cell,
  to: Cell,
  { rows, columns }: { rows: number; columns: number },
  settings: Settings,
): boolean {
  const gapOn = (axis: 0 | 1, side: number) => {
    const gap = Math.abs(from[axis] - to[axis]);
    return settings.wrap ? Math.min(gap, side - gap) : gap;
  };
  const [down, across] = [gapOn(0, rows), gapOn(1, columns)];
  return settings["no-diagonals"] ? down + across === 1 : Math.max(down, across) === 1;
}

/** The cells from one to the other, if they are in a row, a column or a diagonal. */
export function lineBetween([row, column]: Cell, to: Cell): Cell[] | undefined {
  const [down, across] = [to[0] - row, to[1] - column];
  if (down !== 0 && across !== 0 && Math.abs(down) !== Math.abs(across)) return undefined;
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, step) => [
    row + step * Math.sign(down),
    column + step * Math.sign(across),
  ]);
}

/** The cell nearest to another that is in line with the first. It may be off the board. */
export function inLineWith([row, column]: Cell, near: Cell): Cell {
  const [down, across] = [near[0] - row, near[1] - column];
  if (2 * Math.abs(down) <= Math.abs(across)) return [row, near[1]];
  if (2 * Math.abs(across) <= Math.abs(down)) return [near[0], column];
  const steps = Math.round((Math.abs(down) + Math.abs(across)) / 2);
  return [row + steps * Math.sign(down), column + steps * Math.sign(across)];
}
