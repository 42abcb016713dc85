// What the points that have been picked so far come to.

import type { Stagger } from "#wire/board";
import type { XY } from "../../map/geometry";
import { cellNamed } from "../../map/numbering";
import { type Grid, printingOf } from "../draft/numbering";
import { countedLayouts } from "./count-hexes";
import { fitted, type Homography } from "./homography";
import { notALabel } from "./infer-numbering";
import { partsOf, tidyLabel } from "./label-parts";
import { cornerHexes, hexOf } from "./lattice";
import { layoutsFor } from "./layouts";
import { areInALine, faultIn, inALine } from "./point-faults";
import type { PrintedGrid } from "./printed-grid";
import {
  centresOf,
  labelUnder,
  likeliest,
  numberedReadings,
  type Question,
  questionFor,
  type Reading,
  readingOf,
} from "./readings";
import type { Task } from "./slices";

export const cornerNames = ["Top left", "Bottom right", "Top right", "Bottom left"];
const unitCorners: XY[] = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

export interface Mark {
  /** In the picture's pixels. */
  at?: XY;
  label: string;
}

export interface Picks {
  /** One for each of `cornerNames`. */
  marks: Mark[];
  /** Whether the marks decide the map's size and numbering. Otherwise it keeps its own. */
  setsGrid: boolean;
  snaps: boolean;
  /** Overrules what the picture suggests. */
  stagger?: Stagger;
  /** To questions. */
  answers: Required<Mark>[];
}

export interface Solution {
  /** From the board's coordinates to the picture's pixels. */
  toPicture?: Homography;
  reading?: Reading;
  question?: Question;
  /** What is wrong. */
  fault?: string;
  /** What is still to do, if it is more than picking the next point. */
  need?: string;
}

interface Placed extends Required<Mark> {
  corner: number;
}

const placedIn = ({ marks }: Picks): Placed[] =>
  marks.flatMap(({ at, label }, corner) => (at ? { at, label: tidyLabel(label), corner } : []));
const pointsOf = (placed: Placed[]): XY[] => placed.map(({ at }) => at);
const cornersOf = (placed: Placed[], all: XY[]): XY[] =>
  placed.flatMap(({ corner }) => all[corner] ?? []);

/** In the order of `cornerNames`. */
export const tableCorners = (size: XY): XY[] =>
  unitCorners.map(({ x, y }) => ({ x: x * size.x, y: y * size.y }));

/** `size` is the board's. */
export function solveTable(picks: Picks, size: XY): Solution {
  const placed = placedIn(picks);
  if (placed.length < 2) return {};
  const corners = cornersOf(placed, tableCorners(size));
  const fault = faultIn(corners, pointsOf(placed));
  return fault ? { fault } : { toPicture: fitted(corners, pointsOf(placed)) };
}

/** A mark with no label is on its corner hex. */
function onPresentGrid(picks: Picks, grid: Grid, printed: PrintedGrid): Solution {
  const [placed, { map }] = [placedIn(picks), printingOf(grid)];
  const stray = placed.find(({ label }) => label && cellNamed(map, label) === undefined);
  if (stray)
    return {
      fault: `This map has no hex ${stray.label}. Mend that, or let these hexes set its size and numbers.`,
    };
  const hexes = placed.flatMap(({ label, corner }) =>
    label ? hexOf(grid, cellNamed(map, label) ?? 0) : (cornerHexes(grid)[corner] ?? []),
  );
  const layout = {
    columns: grid.columns,
    rows: grid.rows,
    stagger: grid.stagger,
    hexes,
    oddness: 0,
  };
  const fault = faultIn(centresOf(layout), pointsOf(placed));
  if (fault) return { fault };
  const reading = readingOf(layout, pointsOf(placed), printed, picks.snaps);
  return { reading, toPicture: reading.toPicture };
}

function* counted(picks: Picks, printed: PrintedGrid): Task<Solution> {
  const placed = placedIn(picks);
  if (placed.length < 3)
    return {
      need: "Type their printed numbers. Or pick the top right hex, to have the hexes counted.",
    };
  const [corners, points] = [cornersOf(placed, unitCorners), pointsOf(placed)];
  const fault = faultIn(corners, points);
  if (fault) return { fault };
  const layouts = yield* countedLayouts(printed, fitted(corners, points), corners);
  const allowed = layouts.filter(({ stagger }) => stagger === (picks.stagger ?? stagger));
  const [reading] = yield* likeliest(allowed, points, printed);
  return reading?.followsLines
    ? { reading }
    : {
        need: "The hexes could not be counted. Type each number, or column and row, as in 30.20.",
      };
}

function* labelled(picks: Picks, placed: Placed[], printed: PrintedGrid): Task<Solution> {
  const labels = placed.map(({ label }) => label);
  const odd = labels.find((label) => partsOf(label).length === 0);
  if (odd !== undefined) return { fault: notALabel(odd) };
  if (new Set(labels).size < labels.length)
    return { fault: "Two of the hexes have the same number." };
  if (areInALine(pointsOf(placed))) return { fault: inALine };
  const layouts = layoutsFor(labels).filter(
    ({ stagger }) => stagger === (picks.stagger ?? stagger),
  );
  let readings: Reading[] = [];
  for (const reading of yield* likeliest(layouts, pointsOf(placed), printed)) {
    readings.push(...numberedReadings(reading, labels));
    yield 1;
  }
  for (const { at, label } of picks.answers) {
    const left = readings.filter((reading) => labelUnder(reading, at) === label);
    if (left.length > 0) readings = left;
  }
  return readings[0]
    ? { reading: readings[0], question: questionFor(readings) }
    : {
        fault:
          "No grid has those numbers in those places. Check each against its hex, and that none are swapped.",
      };
}

export function* solveHexes(picks: Picks, grid: Grid, printed: PrintedGrid): Task<Solution> {
  const placed = placedIn(picks);
  if (placed.length < 2) return {};
  if (!picks.setsGrid) return onPresentGrid(picks, grid, printed);
  const named = placed.filter(({ label }) => label);
  const blank = named.length > 0 ? placed.find(({ label }) => !label) : undefined;
  const need =
    blank && `Type the number of the ${cornerNames[blank.corner]?.toLowerCase() ?? ""} hex.`;
  if (named.length === 1) return { need };
  const solution = yield* named.length > 0
    ? labelled(picks, named, printed)
    : counted(picks, printed);
  let { reading } = solution;
  if (reading && !picks.snaps)
    reading = {
      ...reading,
      ...readingOf(reading, pointsOf(named.length > 0 ? named : placed), printed, false),
    };
  return { need, ...solution, reading, toPicture: reading?.toPicture };
}
