// Carries the user's mending over to a new reading of the same picture.

import { cellsOf, columnsOf, gridOf, isSameCell, tileAt, type Tiles } from "../board/tile";
import type { Cell } from "../engine/protocol";

/** Takes a cell of the new reading to where it was in the old one, which may be outside that. */
type Shift = (cell: Cell) => Cell;

const lettersIn = (tiles: Tiles) => cellsOf(tiles).filter((cell) => tileAt(tiles, cell) !== ".");

/** None, unless most of the smaller reading is in the other: the picture may have several boards. */
function shiftBetween(read: Tiles, before: Tiles): Shift | undefined {
  const [cells, cellsBefore] = [lettersIn(read), lettersIn(before)];
  const votes = new Map<string, number>();
  let most = Math.min(cells.length, cellsBefore.length) / 2;
  let best: Shift | undefined;
  for (const cell of cells) {
    for (const old of cellsBefore) {
      if (tileAt(read, cell) !== tileAt(before, old)) continue;
      const [down, across] = [old[0] - cell[0], old[1] - cell[1]];
      const count = (votes.get(`${down} ${across}`) ?? 0) + 1;
      votes.set(`${down} ${across}`, count);
      if (count > most) [most, best] = [count, ([row, column]) => [row + down, column + across]];
    }
  }
  return best;
}

/** What the user has made of a reading. */
interface Checked {
  tiles: Tiles;
  /** The doubtful tiles that they have said are right. */
  approved: Cell[];
}

/** `read` with each tile that the user had mended or approved in `before`, if that is the same board. */
export function carriedOver(read: Tiles, before: Tiles, checked: Checked): Checked | undefined {
  const shift = shiftBetween(read, before);
  if (!shift) return undefined;
  const isApproved = (cell: Cell) => checked.approved.some((old) => isSameCell(old, shift(cell)));
  const tiles = gridOf(read.length, columnsOf(read), (...cell) => {
    const own = tileAt(checked.tiles, shift(cell));
    return own !== tileAt(before, shift(cell)) || isApproved(cell) ? own : tileAt(read, cell);
  });
  return { tiles, approved: cellsOf(read).filter(isApproved) };
}
