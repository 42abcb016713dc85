// Where the hexes of a grid lie, on the map and beyond its edges.

import { Stagger } from "#wire/board";
import { towards, type XY } from "../../map/geometry";
import { hexRadius } from "../../map/hex-board";
import { type Grid, zigzagOf } from "../draft/numbering";

/** Counted from 0, at the top left of the map. */
export interface Hex {
  column: number;
  row: number;
}

export const staggers = [
  Stagger.EVEN_COLUMNS_LOW,
  Stagger.ODD_COLUMNS_LOW,
  Stagger.EVEN_ROWS_RIGHT,
  Stagger.ODD_ROWS_RIGHT,
];

/** The distance between the centres of neighbours, in the board's coordinates. */
export const pitch = hexRadius * Math.sqrt(3);

export const isPointy = (stagger: Stagger): boolean => zigzagOf({ stagger }) === "columns";

/** 1 if that column, or with pointy tops that row, is offset by half a hex. */
export const offsetOf = (stagger: Stagger, file: number): number =>
  (file + Number(stagger === Stagger.ODD_COLUMNS_LOW || stagger === Stagger.ODD_ROWS_RIGHT)) & 1;

/** As on a `HexBoard`. */
export function centreOf(stagger: Stagger, { column, row }: Hex): XY {
  const [file, rank] = isPointy(stagger) ? [row, column] : [column, row];
  const along = hexRadius * (1 + 1.5 * file);
  const across = pitch * (rank + 0.5 + offsetOf(stagger, file) / 2);
  return isPointy(stagger) ? { x: across, y: along } : { x: along, y: across };
}

export function hexNearest(stagger: Stagger, { x, y }: XY): Hex {
  const isTurned = isPointy(stagger);
  const along = (isTurned ? y : x) / hexRadius - 1;
  const across = (isTurned ? x : y) / pitch;
  const rankIn = (file: number): number => Math.floor(across - offsetOf(stagger, file) / 2);
  const distanceTo = (file: number): number =>
    (along - 1.5 * file) ** 2 +
    3 * (across - rankIn(file) - 0.5 - offsetOf(stagger, file) / 2) ** 2;
  const before = Math.floor(along / 1.5);
  const file = distanceTo(before) <= distanceTo(before + 1) ? before : before + 1;
  return isTurned ? { column: rankIn(file), row: file } : { column: file, row: rankIn(file) };
}

/** Unit steps towards the six neighbours. */
export const directionsOf = (stagger: Stagger): XY[] =>
  [0, 1, 2, 3, 4, 5].map((turn) =>
    towards({ x: 0, y: 0 }, 60 * turn + (isPointy(stagger) ? 30 : 0), 1),
  );

export const cornersOf = (stagger: Stagger, hex: Hex): XY[] =>
  [0, 1, 2, 3, 4, 5].map((turn) =>
    towards(centreOf(stagger, hex), 60 * turn + (isPointy(stagger) ? 0 : 30), hexRadius),
  );

/** Top left, bottom right, top right and bottom left: the order in which they are picked. */
export const cornerHexes = ({ columns, rows }: { columns: number; rows: number }): Hex[] => [
  { column: 0, row: 0 },
  { column: columns - 1, row: rows - 1 },
  { column: columns - 1, row: 0 },
  { column: 0, row: rows - 1 },
];

/** Cells number the hexes row by row from 0. */
export const hexOf = ({ columns }: { columns: number }, cell: number): Hex => ({
  column: cell % columns,
  row: Math.floor(cell / columns),
});

/** Of the whole board. */
export function sizeOf({ columns, rows, stagger }: Grid): XY {
  const along = (files: number): number => hexRadius * (1.5 * files + 0.5);
  const across = (ranks: number): number => pitch * (ranks + 0.5);
  return isPointy(stagger)
    ? { x: across(columns), y: along(rows) }
    : { x: along(columns), y: across(rows) };
}

export const staggerNames: [Stagger, string][] = [
  [Stagger.EVEN_COLUMNS_LOW, "Flat tops, even columns lower"],
  [Stagger.ODD_COLUMNS_LOW, "Flat tops, odd columns lower"],
  [Stagger.EVEN_ROWS_RIGHT, "Pointy tops, even rows to the right"],
  [Stagger.ODD_ROWS_RIGHT, "Pointy tops, odd rows to the right"],
];

export function neighboursOf(grid: Grid, cell: number): number[] {
  const { columns, rows, stagger } = grid;
  const { column, row } = hexOf(grid, cell);
  const side = 2 * offsetOf(stagger, isPointy(stagger) ? row : column) - 1;
  const steps = [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
    [-1, side],
    [1, side],
  ];
  return steps.flatMap(([along = 0, across = 0]) => {
    const [x, y] = isPointy(stagger)
      ? [column + across, row + along]
      : [column + along, row + across];
    return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : [];
  });
}
