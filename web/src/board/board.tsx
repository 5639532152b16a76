// The board on the screen, for every mode: its tiles, and a route over them.

import type { ComponentChildren, HTMLAttributes } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell, Route, TileCounts } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { languageOf, type Settings, traitsOf } from "../settings/settings";
import { locale, t } from "../text/text";
import {
  bonusOf,
  columnsOf,
  isSameCell,
  labelOf,
  lettersOf,
  marksOf,
  placeOf,
  spelling,
  type Tile,
  tileAt,
  type Tiles,
  valueOf,
} from "./tile";

export const largestSide = 30;

const isDrawn = (tiles: Tiles) => Math.max(tiles.length, columnsOf(tiles)) <= largestSide;

/** For a screen reader. */
export function describe(tile: Tile, [row, column]: Cell, language: string): string {
  const kind = ({ "": "emptyTile", ".": "holeTile", "?": "anyTile" } as const)[lettersOf(tile)];
  const bonus = bonusOf(tile);
  const name = kind ? t(kind) : labelOf(tile, language);
  return `${t("rowAndColumn", row + 1, column + 1)}: ${name}${bonus ? `, ${t(`bonus:${bonus}`)}` : ""}`;
}

/** The tile at a point of the screen, if that is within `reach` cells of its middle. */
export function cellAt(tiles: Tiles, x: number, y: number, reach = 1): Cell | null {
  const box = document.getElementById("tiles")?.getBoundingClientRect();
  if (!box || !isDrawn(tiles)) return null;
  const down = ((y - box.top) / box.height) * tiles.length;
  const across = ((x - box.left) / box.width) * columnsOf(tiles);
  const cell: Cell = [Math.floor(down), Math.floor(across)];
  const isNear = Math.hypot(down - cell[0] - 0.5, across - cell[1] - 0.5) <= reach;
  return isNear && tiles[cell[0]]?.[cell[1]] !== undefined ? cell : null;
}

/** It spans the gap between two tiles, and leaves their letters clear. One unit is one cell. */
function Arrow({ from: [row, column], to }: { from: Cell; to: Cell }) {
  const step = (change: number) => (Math.abs(change) > 1 ? -Math.sign(change) : change); // Wrapped.
  const [down, across] = [step(to[0] - row), step(to[1] - column)];
  const half = down !== 0 && across !== 0 ? 0.32 : 0.21;
  return (
    <path
      class="arrow"
      d={`M${-half} -.035H${half - 0.19}V-.12L${half} 0L${half - 0.19} .12V.035H${-half}Z`}
      transform={`translate(${column + 0.5 + across / 2} ${row + 0.5 + down / 2}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
    />
  );
}

/** A found word's route. It breaks off at a wrapped edge. */
function Band({ path, spangram }: Omit<Route, "word">) {
  const moves = path.map(([row, column], index) => {
    const [above = NaN, beside = NaN] = path[index - 1] ?? [];
    const point = `${column + 0.5} ${row + 0.5}`;
    return `${Math.abs(row - above) < 2 && Math.abs(column - beside) < 2 ? "" : `M${point}`}L${point}`;
  });
  return <path class={spangram ? "band spangram" : "band"} d={moves.join("")} />;
}

/** A corner of the step's tile that no diagonal arrow passes through, for its number. */
function freeCorner(path: readonly Cell[], index: number): string {
  const [row, column] = path[index] ?? [0, 0];
  const isFree = (down: number, across: number) =>
    ![path[index - 1], path[index + 1]].some((cell) =>
      isSameCell(cell, [row + down, column + across]),
    );
  return isFree(-1, -1) ? "top left" : isFree(1, -1) ? "bottom left" : "bottom right";
}

interface TileProps {
  tile: Tile;
  row: number;
  column: number;
  language: string;
  marks: string;
  isLocked: boolean;
  /** The letters that it gives to the route's word, if it has a choice. */
  chosen?: string;
  step?: number;
  corner?: string;
  value?: string | number;
  starts?: number;
  uses?: number;
}

function DrawnTile(props: TileProps) {
  const {
    tile,
    row,
    column,
    language,
    marks,
    isLocked,
    chosen,
    step,
    corner,
    value,
    starts,
    uses,
  } = props;
  const draw = () => {
    const label = labelOf(chosen ?? tile, language);
    const bonus = bonusOf(tile);
    const hasCounts = label !== "" && starts !== undefined && uses !== undefined;
    const states = { hole: tile === ".", "on-route": step, locked: isLocked, "has-bonus": bonus };
    const heard = [
      describe(tile, [row, column], language),
      hasCounts && t("tileCounts", starts, uses),
      isLocked && t("locked"),
      marks.includes("hinted") && t("hint"),
      marks.includes("doubtful") && t("doubtful"),
    ];
    return (
      <div
        role="cell"
        class={
          ["tile", ...Object.keys(states).filter((name) => states[name as "hole"])].join(" ") +
          marks
        }
        style={{ "--letters": Math.max(1, label.length) }}
        aria-label={heard.filter(Boolean).join(", ")}
      >
        <span class={chosen ? "letters chosen" : "letters"}>{label}</span>
        {bonus && <span class={`bonus ${bonus}`}>{bonus.toUpperCase()}</span>}
        {step && <span class={`step ${corner ?? ""}`}>{step}</span>}
        {!step && hasCounts && <span class="starts">{starts}</span>}
        {!step && hasCounts && <span class="uses">{uses}</span>}
        {!step && !hasCounts && value !== undefined && <span class="value">{value}</span>}
      </div>
    );
  };
  return useMemo(draw, [...(Object.values(props) as unknown[]), locale()]);
}

export interface BoardProps {
  /** As the user gave them, or as the engine did. */
  tiles: Tiles;
  settings: Settings;
  route?: { path: readonly Cell[]; word?: string; folded?: string } | null;
  counts?: TileCounts;
  /** At most one tile has each. */
  marks?: Partial<Record<"cursor" | "picked" | "hinted", Cell | null>>;
  locked?: readonly number[];
  /** The words that are found, and the tiles of a hint. */
  bands?: readonly Route[];
  lit?: readonly Cell[];
  /** The tiles that may have been misread from a picture. */
  doubtful?: readonly Cell[];
  tray?: HTMLAttributes<HTMLDivElement>;
  children?: ComponentChildren;
}

export function Board({
  tiles,
  settings,
  route,
  counts,
  marks = {},
  locked,
  bands = [],
  lit = [],
  doubtful = [],
  tray,
  children,
}: BoardProps) {
  const { qIsQu, hasValues } = traitsOf(settings);
  const rows = isDrawn(tiles) ? tiles : [];
  const foreign = [
    ...new Set(rows.flat().filter((tile) => /[^ -~]/.test(tile) && !tile.startsWith("["))),
  ];
  const reading = useAnswer(
    "read",
    hasValues || foreign.length > 0 ? { tiles: [foreign] } : null,
    settings,
  ).value;
  const shown = (tile: Tile) => {
    const letters = lettersOf(tile);
    const own = letters === "Q" ? (qIsQu ? "qu" : "q") : (reading?.folded.get(letters) ?? letters);
    return own + (hasValues ? marksOf(tile) : "");
  };
  const path = rows.length > 0 ? (route?.path ?? []) : [];
  const steps = new Map(path.map((cell, index) => [placeOf(tiles, cell), index]));
  const word = route?.folded ?? route?.word;
  const spelled = word
    ? spelling(
        path.map((cell) => shown(tileAt(tiles, cell))),
        word,
      )
    : null;
  const values = new Map(Object.entries(reading?.values ?? {}));
  const litPlaces = new Set(lit.map((cell) => placeOf(tiles, cell)));
  const drawn = (given: Tile, row: number, column: number) => {
    const [tile, place] = [shown(given), placeOf(tiles, [row, column])];
    const index = steps.get(place);
    const own = Object.entries(marks).filter(([, cell]) => isSameCell(cell, [row, column]));
    if (litPlaces.has(place)) own.push(["hinted", null]);
    if (doubtful.some((cell) => isSameCell(cell, [row, column]))) own.push(["doubtful", null]);
    return (
      <DrawnTile
        {...{ tile, row, column, language: languageOf(settings) }}
        marks={own.map(([name]) => ` ${name}`).join("")}
        isLocked={locked?.includes(place) ?? false}
        chosen={index !== undefined && /[?|]/.test(tile) ? spelled?.[index] : undefined}
        step={index === undefined ? undefined : index + 1}
        corner={index === undefined ? undefined : freeCorner(path, index)}
        value={valueOf(tile) ?? values.get(lettersOf(tile))}
        starts={counts?.starts[row]?.[column]}
        uses={counts?.uses[row]?.[column]}
      />
    );
  };
  return (
    <div
      id="tray"
      role="group"
      aria-label={t("tiles")}
      style={{ "--rows": rows.length || 1, "--columns": columnsOf(rows) || 4 }}
      {...tray}
    >
      <div
        id="tiles"
        class={columnsOf(rows) > 10 ? "fine" : undefined}
        role="table"
        aria-label={t("tiles")}
      >
        {rows.map((line, row) => (
          <div class="row" role="row">
            {line.map((tile, column) => drawn(tile, row, column))}
          </div>
        ))}
      </div>
      {rows.length === 0 && (
        <p id="undrawn">{t("tooLargeToDraw", tiles.length, columnsOf(tiles))}</p>
      )}
      <svg id="route" aria-hidden="true" viewBox={`0 0 ${columnsOf(tiles)} ${tiles.length}`}>
        {rows.length > 0 && bands.map((band) => <Band {...band} />)}
        {path.slice(1).map((cell, index) => (
          <Arrow from={path[index] ?? cell} to={cell} />
        ))}
      </svg>
      {children}
    </div>
  );
}
