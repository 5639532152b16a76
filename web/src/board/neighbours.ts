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
