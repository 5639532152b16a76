// The board of Solve or of Judge, beside the picture that it was read from, if there is one.

import type { BoardProps } from "../board/board";
import type { Desk } from "../board/desk";
import { EditableBoard } from "../board/editable";
import { boxAround, Preview } from "./preview";

export function DeskBoard({ desk, ...board }: BoardProps & { desk: Desk }) {
  const source = desk.scanner.shown.value;
  const doubtful = desk.scanner.doubts.value.map(({ cell }) => cell);
  return (
    <div class={source ? "beside-picture" : undefined}>
      {source && <Preview id="picture" picture={source.picture} box={boxAround(source.corners)} />}
      <EditableBoard {...board} editor={desk.editor} doubtful={doubtful} />
    </div>
  );
}
