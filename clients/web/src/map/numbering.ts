// The labels that are printed on a hex map. The wire has its own, which nobody is shown.

import type { Axis, HexMap, Sheet } from "#wire/board";

export type Numbered = Pick<HexMap, "columns" | "rows" | "numbering">;

const nameOn = (axis: Axis | undefined, along: number, across: number): string =>
  axis?.names[axis.first + axis.step * along + (axis.shifts[across] ?? 0)] ?? "";

function labelOn(sheet: Sheet, column: number, row: number): string {
  return sheet.pattern.replace(/\{(column|row)\}/g, (_, axis) =>
    axis === "column"
      ? nameOn(sheet.columnNames, column, row)
      : nameOn(sheet.rowNames, row, column),
  );
}

const digitsOf = ({ columns, rows }: Numbered): number => (columns > 99 || rows > 99 ? 3 : 2);

/** As in `Place.hex`. Cells number the hexes row by row from 0. */
export function wireLabel(map: Numbered, cell: number): string {
  const parts = [cell % map.columns, Math.floor(cell / map.columns)];
  return parts.map((part) => String(part + 1).padStart(digitsOf(map), "0")).join("");
}

export function printedLabel(map: Numbered, cell: number): string {
  const [column, row] = [(cell % map.columns) + 1, Math.floor(cell / map.columns) + 1];
  for (const sheet of map.numbering) {
    const [across, down] = [column - sheet.firstColumn, row - sheet.firstRow];
    if (across >= 0 && across < sheet.columns && down >= 0 && down < sheet.rows)
      return labelOn(sheet, across, down);
  }
  return wireLabel(map, cell);
}

/** The printed label of a `Place.hex`. Anything else comes back as it is. */
export function hexName(map: Numbered | undefined, hex: string): string {
  if (!map?.numbering.length) return hex;
  const digits = digitsOf(map);
  const [column, row] = [Number(hex.slice(0, digits)), Number(hex.slice(digits))];
  const isOnMap = column >= 1 && column <= map.columns && row >= 1 && row <= map.rows;
  return isOnMap ? printedLabel(map, (row - 1) * map.columns + column - 1) : hex;
}

const indexes = new WeakMap<Numbered, Map<string, number>>();

/** The cell with this printed label. Case and spaces around it do not matter. */
export function cellNamed(map: Numbered, label: string): number | undefined {
  const folded = (text: string): string => text.trim().toUpperCase();
  let index = indexes.get(map);
  if (!index) {
    index = new Map();
    for (let cell = map.columns * map.rows - 1; cell >= 0; cell--)
      index.set(folded(printedLabel(map, cell)), cell);
    indexes.set(map, index);
  }
  return index.get(folded(label));
}
