// The ground of a hex map, as lists of labels.

import { create } from "@bufbuild/protobuf";
import { GroundSchema, type HexMap, HexMapSchema } from "#wire/board";
import { HexBoard } from "../../map/hex-board";
import type { Beyond, HexSheet, Layers, Pair } from "./draft";
import { printingOf } from "./numbering";
import { runsOf, withRoad } from "./roads";
import { textIn } from "./toml";

type Size = Pick<HexSheet, "columns" | "rows">;

const digitsOf = ({ columns, rows }: Size): number => (columns > 99 || rows > 99 ? 3 : 2);

/** The column and row of "0304", "03.04" or 304, on the map or off it. */
function hexIn(value: unknown, size: Size): Pair | undefined {
  const digits = digitsOf(size);
  const text = textIn(value).trim();
  const label = /^\d+$/.test(text) ? text.padStart(2 * digits, "0") : text;
  const [, column, row] = new RegExp(`^(\\d{1,${digits}})\\.?(\\d{${digits}})$`).exec(label) ?? [];
  return column && row ? [Number(column), Number(row)] : undefined;
}

/** The label on a map of size `to`, whose labels may be longer. Undefined if it is off that map. */
export function labelIn(value: unknown, from: Size, to = from): string | undefined {
  const [column = 0, row = 0] = hexIn(value, from) ?? [];
  if (column < 1 || column > to.columns || row < 1 || row > to.rows) return undefined;
  return [column, row].map((part) => String(part).padStart(digitsOf(to), "0")).join("");
}

/** Like `labelIn`, but allows a hex off the map, so long as its label has enough digits. */
export function relabelled(value: unknown, from: Size, to: Size): string | undefined {
  const most = 10 ** digitsOf(to) - 1;
  return labelIn(value, from, { columns: most, rows: most });
}

export const hexsideOf = (first: string, second: string): string =>
  [first, second].sort().join("/");

const gridOf = ({ columns, rows, stagger }: HexSheet): HexBoard =>
  new HexBoard(create(HexMapSchema, { columns, rows, stagger }), undefined);

function mapped(layers: Layers, change: (items: string[], name: string) => string[]): Layers {
  const entries = Object.entries(layers).map(
    ([name, items]) => [name, change(items, name)] as const,
  );
  return Object.fromEntries(entries.filter(([, items]) => items.length > 0));
}

/** Removes the items from the named layer, or without a name from every layer. */
export function erased(layers: Layers, items: string[], name?: string): Layers {
  const gone = new Set(items);
  return mapped(layers, (own, each) =>
    (name ?? each) === each ? own.filter((item) => !gone.has(item)) : own,
  );
}

export const added = (layers: Layers, items: string[], name: string): Layers =>
  items.length === 0
    ? layers
    : { ...layers, [name]: [...new Set([...(layers[name] ?? []), ...items])] };

export function layersOf(pairs: [name: string, item: string][]): Layers {
  const layers = new Map<string, string[]>();
  for (const [name, item] of pairs) if (!layers.get(name)?.push(item)) layers.set(name, [item]);
  return Object.fromEntries(layers);
}

/** `bare` is the default terrain. */
export function sheetOf(map: HexMap, bare: string, defaultElevation: number): HexSheet {
  const board = new HexBoard(map, undefined);
  const terrain: [string, string][] = [];
  const elevation: [string, string][] = [];
  for (const cell of map.cells.keys()) {
    const { terrain: names = [], elevation: metres = 0 } = board.ground(cell) ?? {};
    if (names.join() !== bare) for (const name of names) terrain.push([name, board.label(cell)]);
    if (metres !== defaultElevation) elevation.push([String(metres), board.label(cell)]);
  }
  const { columns, rows, stagger, hexsides } = map;
  return {
    kind: "hex",
    columns,
    rows,
    stagger,
    defaultElevation,
    elevationBlocks: map.elevationBlocks,
    roads: map.roads.map(({ hexes }) => hexes).filter((road) => road.length > 1),
    terrain: layersOf(terrain),
    elevation: layersOf(elevation),
    hexsides: layersOf(
      hexsides.map((each) => [each.feature, hexsideOf(each.firstHex, each.secondHex)]),
    ),
  };
}

export function hexMapOf(sheet: HexSheet, bare: string): HexMap {
  const { columns, rows, stagger, defaultElevation, elevationBlocks } = sheet;
  const grid = gridOf(sheet);
  const painted = new Map<string, { terrain: string[]; elevation: number }>();
  const groundAt = (label: string): { terrain: string[]; elevation: number } => {
    const ground = painted.get(label) ?? { terrain: [], elevation: defaultElevation };
    painted.set(label, ground);
    return ground;
  };
  for (const [name, labels] of Object.entries(sheet.terrain))
    for (const label of labels) groundAt(label).terrain.push(name);
  for (const [metres, labels] of Object.entries(sheet.elevation))
    for (const label of labels) groundAt(label).elevation = Number(metres);

  const grounds = [create(GroundSchema, { terrain: [bare], elevation: defaultElevation })];
  const indices = new Map<string, number>();
  const cells = new Array<number>(columns * rows).fill(0);
  for (const [label, { terrain, elevation }] of painted) {
    const key = `${elevation} ${terrain.join()}`;
    if (!indices.has(key)) {
      indices.set(key, grounds.length);
      grounds.push(create(GroundSchema, { terrain: terrain.length ? terrain : [bare], elevation }));
    }
    cells[grid.cellOf(label)] = indices.get(key) ?? 0;
  }
  const hexsides = Object.entries(sheet.hexsides).flatMap(([feature, sides]) =>
    sides
      .map((side) => side.split("/"))
      .map(([firstHex, secondHex]) => ({ feature, firstHex, secondHex })),
  );
  const roads = sheet.roads.map((hexes) => ({ hexes }));
  return create(HexMapSchema, {
    columns,
    rows,
    stagger,
    grounds,
    cells,
    hexsides,
    roads,
    elevationBlocks,
    numbering: printingOf(sheet).map.numbering,
  });
}

const largest: Size = { columns: 999, rows: 999 };

/** A hex or a hexside as it is labelled on a map of size `to`, or none if it is off that map. */
function itemOn(item: string, from: Size, to: Size): string[] {
  const labels = item.split("/").map((label) => labelIn(label, from, to));
  return labels.includes(undefined) ? [] : [labels.sort().join("/")];
}

/**
 * Sets aside hexes that end up off the map, and hexsides and links of roads whose hexes are no
 * longer neighbours.
 */
export function reshaped(sheet: HexSheet, changes: Partial<HexSheet>): HexSheet {
  const next = { ...sheet, ...changes };
  const grid = gridOf(next);
  const kept = (item: string): string[] =>
    itemOn(item, largest, next).filter((own) => {
      const [first = "", second] = own.split("/");
      return !second || grid.neighbours(grid.cellOf(first)).includes(grid.cellOf(second));
    });
  const beyond: Beyond = { terrain: {}, elevation: {}, hexsides: {} };
  for (const key of ["terrain", "elevation", "hexsides"] as const) {
    const all = Object.entries(sheet.beyond?.[key] ?? {}).reduce(
      (layers, [name, items]) => added(layers, items, name),
      mapped(sheet[key], (items) => items.flatMap((item) => itemOn(item, sheet, largest))),
    );
    next[key] = mapped(all, (items) => items.flatMap(kept));
    beyond[key] = mapped(all, (items) => items.filter((item) => kept(item).length === 0));
  }
  const fits = (from: string, to: string): boolean => kept(`${from}/${to}`).length > 0;
  const own = sheet.roads.map((road) => road.flatMap((hex) => itemOn(hex, sheet, largest)));
  const aside = sheet.beyond?.roads ?? [];
  next.roads = aside
    .flatMap((road) => runsOf(road, fits))
    .reduce(
      withRoad,
      own.flatMap((road) => runsOf(road, fits)),
    )
    .map((road) => road.flatMap(kept));
  beyond.roads = [...own, ...aside].flatMap((road) => runsOf(road, (from, to) => !fits(from, to)));
  return { ...next, beyond };
}

export const wiped = (sheet: HexSheet): HexSheet => ({
  ...sheet,
  terrain: {},
  elevation: {},
  hexsides: {},
  roads: [],
  beyond: undefined,
  provenance: undefined,
});

/** Hexes with no height of their own rise or sink with it. */
export const withDefaultElevation = (sheet: HexSheet, metres: number): HexSheet => ({
  ...sheet,
  defaultElevation: metres,
  elevation: mapped(sheet.elevation, (hexes, level) => (Number(level) === metres ? [] : hexes)),
});
