// Reads `[map.numbering]` as the server does. A draft is saved with its printed labels at each
// keystroke, which cannot wait for the server.

import { create } from "@bufbuild/protobuf";
import { type Axis, AxisSchema, type HexMap, type Sheet, SheetSchema, Stagger } from "#wire/board";
import { type Numbered, printedLabel } from "../../map/numbering";
import { type HexSheet, type Pair, pairIn } from "./draft";
import {
  isTable,
  keywordIn,
  listIn,
  numberIn,
  type TomlTable,
  tableIn,
  tablesIn,
  textIn,
} from "./toml";

export type Grid = Pick<HexSheet, "columns" | "rows" | "stagger" | "numbering">;
export type AxisKey = "columns" | "rows";

export const usualPattern = "{column}{row}";
export const usualFirst = ({ columns, rows }: Grid): string =>
  columns > 99 || rows > 99 ? "001" : "01";

/** The axis whose lines zigzag, and so may be staggered or slanted. */
export const zigzagOf = ({ stagger }: Pick<Grid, "stagger">): AxisKey =>
  stagger === Stagger.EVEN_ROWS_RIGHT || stagger === Stagger.ODD_ROWS_RIGHT ? "columns" : "rows";

export const slantsOf = (axis: AxisKey): [string, string] =>
  axis === "rows" ? ["down", "up"] : ["right", "left"];

/** A lone name stands for `{ from = name }`. */
export const axisIn = (value: unknown): TomlTable =>
  isTable(value) ? tableIn(value) : { from: value };

class NumberingFault extends Error {}

function refuse(why: string): never {
  throw new NumberingFault(why);
}

/** Turns the numbers of an axis into its names. Letters count from A as 0. */
export interface Numerals {
  nameOf: (number: number) => string;
  numberOf: (name: string) => number | undefined;
}

export const digitsOf = (width: number): Numerals => ({
  nameOf: (number) => String(number).padStart(width, "0"),
  numberOf: (name) => (/^\d{1,5}$/.test(name) ? Number(name) : undefined),
});

/** `keys` may have `skip` and `after_z`. The letters have the case of `sample`. */
export function lettersOf(keys: TomlTable, sample: string): Numerals {
  const skipped = listIn(keys.skip).map(keywordIn);
  const alphabet = Array.from("abcdefghijklmnopqrstuvwxyz")
    .filter((letter) => !skipped.includes(letter))
    .map((letter) => (sample === sample.toLowerCase() ? letter : letter.toUpperCase()));
  if (alphabet.length < 2 || alphabet.length + skipped.length !== 26)
    refuse("Name each letter that is left out once, as in I, O.");
  const doubles = keywordIn(keys.after_z) !== "ab";
  const nameOf = (number: number): string => {
    const [letter, laps] = [alphabet[number % alphabet.length] ?? "?", number / alphabet.length];
    if (doubles) return letter.repeat(Math.max(Math.floor(laps), 0) + 1);
    return (laps >= 1 ? nameOf(Math.floor(laps) - 1) : "") + letter;
  };
  const numberOf = (name: string): number | undefined => {
    const places = Array.from(name, (letter) => alphabet.indexOf(letter));
    const number = doubles
      ? (name.length - 1) * alphabet.length + (places[0] ?? -1)
      : places.reduce((sum, place) => sum * alphabet.length + place + 1, 0) - 1;
    return name.length <= 8 && nameOf(number) === name ? number : undefined;
  };
  return { nameOf, numberOf };
}

/** Numbers keep their width, as in 1209, except beside letters, as in K9. */
export const usualDigits = (from: string, isBesideLetters: boolean): number =>
  isBesideLetters && !from.startsWith("0") ? 1 : from.length;

function numeralsOf(keys: TomlTable, from: string, isBesideLetters: boolean): Numerals {
  if (!/^\d{1,5}$/.test(from)) return lettersOf(keys, from);
  if (keys.skip ?? keys.after_z) refuse("Letters are skipped, but these are numbers.");
  return digitsOf(numberIn(keys.digits) ?? usualDigits(from, isBesideLetters));
}

/** `start` is where the sheet's first line across the axis is on the map, from 0. */
export function shiftsOf(
  keys: TomlTable,
  grid: Grid,
  axis: AxisKey,
  start: number,
  lines: number,
): number[] {
  if ((keys.slant ?? keys.stagger) === undefined) return [];
  if (axis !== zigzagOf(grid)) refuse(`On these hexes the ${axis} cannot be staggered or slanted.`);
  const isOdd = [Stagger.ODD_COLUMNS_LOW, Stagger.ODD_ROWS_RIGHT].includes(grid.stagger);
  const drop = (line: number): number => (start + line + Number(isOdd)) >> 1;
  const way = slantsOf(axis).indexOf(keywordIn(keys.slant));
  return Array.from({ length: lines }, (_, line) => {
    const slanted = way < 0 ? 0 : drop(0) - drop(line) + way * line;
    return (numberIn(keys.step) ?? 1) * slanted + (numberIn(keys.stagger) ?? 0) * (line % 2);
  });
}

function axisOf(sheet: TomlTable, grid: Grid, axis: AxisKey, first: Pair, size: Pair): Axis {
  const keys = axisIn(sheet[axis]);
  const other = axisIn(sheet[axis === "rows" ? "columns" : "rows"]).from;
  const [along, across] = axis === "columns" ? ([0, 1] as const) : ([1, 0] as const);
  const written = textIn(keys.from) || usualFirst(grid);
  const name = keys.negative === true ? written.replace(/^-/, "") : written;
  const numerals = numeralsOf(keys, name, typeof other === "string" && /[^\d-]/.test(other));
  const nameOf = (number: number): string =>
    (number < 0 ? "-" : "") + numerals.nameOf(Math.abs(number));
  const start = /^(\d+|\D{1,3})$/.test(name) ? numerals.numberOf(name) : undefined;
  if (start === undefined) refuse(`"${written}" is not a number or a letter, such as 01, A or AA.`);
  const from = name === written ? start : -start;
  const step = numberIn(keys.step) ?? 1;
  const shifts = shiftsOf(keys, grid, axis, first[across] - 1, size[across]);
  const span = step * (size[along] - 1);
  const least = from + Math.min(0, span) + Math.min(0, ...shifts);
  const most = from + Math.max(0, span) + Math.max(0, ...shifts);
  if (least < 0 && keys.negative !== true)
    refuse(`The ${axis} would run ${-least} past ${nameOf(0)}: start them higher.`);
  if (nameOf(Math.max(most, -least)).length > 8)
    refuse(`The ${axis} would run to over eight letters.`);
  const names = Array.from({ length: most - least + 1 }, (_, index) => nameOf(least + index));
  return create(AxisSchema, { names, first: from - least, step, shifts });
}

function sheetOf(keys: TomlTable, grid: Grid): Sheet {
  const pattern = textIn(keys.pattern) || usualPattern;
  const rest = pattern.replace("{column}", "").replace("{row}", "");
  if (rest.length !== pattern.length - usualPattern.length || /[{}/\p{C}]/u.test(rest))
    refuse('The pattern must have {column} and {row} once each, and no "/".');
  if (new TextEncoder().encode(pattern).length > 32) refuse("The pattern is too long.");
  const first = pairIn(keys.first) ?? [1, 1];
  const room: Pair = [grid.columns + 1 - first[0], grid.rows + 1 - first[1]];
  const size = pairIn(keys.size) ?? room;
  if (Math.min(...first, ...size) < 1 || size[0] > room[0] || size[1] > room[1])
    refuse("A numbered sheet runs off the map.");
  return create(SheetSchema, {
    pattern,
    firstColumn: first[0],
    firstRow: first[1],
    columns: size[0],
    rows: size[1],
    columnNames: axisOf(keys, grid, "columns", first, size),
    rowNames: axisOf(keys, grid, "rows", first, size),
  });
}

const overlap = (a: Sheet, b: Sheet): boolean =>
  a.firstColumn < b.firstColumn + b.columns &&
  b.firstColumn < a.firstColumn + a.columns &&
  a.firstRow < b.firstRow + b.rows &&
  b.firstRow < a.firstRow + a.rows;

function numbered(grid: Grid, common: TomlTable): Numbered {
  const { columns, rows } = grid;
  const own = common.sheet === undefined ? [] : tablesIn(common.sheet);
  const numbering = (own.length ? own : [{}]).map((each) => sheetOf({ ...common, ...each }, grid));
  const area = numbering.reduce((sum, each) => sum + each.columns * each.rows, 0);
  const clash = numbering.some((a, index) => numbering.slice(0, index).some((b) => overlap(a, b)));
  if (clash) refuse("Two numbered sheets overlap: change where one starts, or its size.");
  if (area !== columns * rows) refuse("The numbered sheets must cover the whole map.");
  const map = { columns, rows, numbering };
  const seen = new Set<string>();
  for (let cell = 0; cell < columns * rows; cell++) {
    const label = printedLabel(map, cell);
    if (seen.has(label.toUpperCase()))
      refuse(`Two hexes would be ${label}: put a separator in the pattern, or start from 01.`);
    seen.add(label.toUpperCase());
  }
  return map;
}

/** A map with a fault in its numbering is numbered as if it had none. */
export interface Printing {
  map: Numbered;
  fault?: string;
}

const known = new WeakMap<TomlTable, { shape: string; printing: Printing }>();

/** Whether the server, which has read `map`, gives each hex the same label. */
export function agreesWith(grid: Grid, map: HexMap): boolean {
  const own = printingOf(grid).map;
  return map.cells.every((_, cell) => printedLabel(own, cell) === printedLabel(map, cell));
}

export function printingOf(grid: Grid): Printing {
  const { columns, rows, stagger, numbering } = grid;
  let printing: Printing = { map: { columns, rows, numbering: [] } };
  if (!numbering) return printing;
  const [shape, kept] = [`${columns} ${rows} ${stagger}`, known.get(numbering)];
  if (kept?.shape === shape) return kept.printing;
  try {
    printing = { map: numbered(grid, numbering) };
  } catch (error) {
    if (!(error instanceof NumberingFault)) throw error;
    printing.fault = error.message;
  }
  known.set(numbering, { shape, printing });
  return printing;
}
