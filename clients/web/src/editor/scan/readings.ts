// From hexes picked on a picture to the map that it shows: its size, numbering and place.

import { gap, type XY } from "../../map/geometry";
import type { Grid } from "../draft/numbering";
import { numberIn, tableIn } from "../draft/toml";
import { fitted, type Homography, inverse, project } from "./homography";
import { type Candidate, inferNumbering, mostTelling, probesOf } from "./infer-numbering";
import { centreOf, type Hex, hexNearest, hexOf, isPointy, pitch } from "./lattice";
import type { Layout } from "./layouts";
import { distortionOf, faultIn, isUpright } from "./point-faults";
import type { Evidence, PrintedGrid } from "./printed-grid";
import type { Task } from "./slices";
import { sampleOf } from "./whitening";

export interface Reading extends Layout {
  /** From the board's coordinates to the picture's pixels. */
  toPicture: Homography;
  /** Whether the picture has lines where the hexsides lie, all over the map. */
  followsLines: boolean;
  /** Set if it was worked out from labels. */
  numbered?: Candidate;
}

/** A photograph from 45 degrees has less. */
const mostDistortion = 0.55;
const mostTried = 24;
const leastCertainty = 12;

export const centresOf = ({ stagger, hexes }: Layout): XY[] =>
  hexes.map((hex) => centreOf(stagger, hex));

/** The hex, and then those of the map that are near it. */
function blockAt({ columns, rows }: Layout, hex: Hex, side: number): Hex[] {
  const lines = (middle: number, count: number): number[] =>
    [0, 1, -1, 2, -2, 3, -3]
      .map((step) => middle + step)
      .filter((line) => line >= 0 && line < count)
      .slice(0, side);
  return lines(hex.column, columns).flatMap((column) =>
    lines(hex.row, rows).map((row) => ({ column, row })),
  );
}

/** While the points are rough, so is the size of a hex, and only a small block of them can fit. */
const searches = [
  { side: 2, reach: 0.4, certainty: 3 },
  { side: 3, reach: 0.4, certainty: 4 },
  { side: 4, reach: 0.4, certainty: 6 },
];
const lastSearch = { side: 4, reach: 0.06, certainty: 6 };

/** Moves each point to the centre of its printed hex. */
function snapped(layout: Layout, points: XY[], printed: PrintedGrid): Homography {
  let moved = points;
  for (const search of [...searches, lastSearch]) {
    const toPicture = fitted(centresOf(layout), moved);
    moved = (search === lastSearch ? moved : points).map((near, index) => {
      const block = blockAt(layout, layout.hexes[index] ?? { column: 0, row: 0 }, search.side);
      return printed.centreNear(toPicture, layout.stagger, block, near, search) ?? near;
    });
  }
  return fitted(centresOf(layout), moved);
}

/** Scattered by the golden ratio, since every so many cells could all be in one column. */
const scatteredOver = (layout: Layout): Hex[] =>
  Array.from({ length: Math.min(layout.columns * layout.rows, 200) }, (_, index) =>
    hexOf(layout, Math.floor(((index * 0.618034) % 1) * layout.columns * layout.rows)),
  );

/** All over the map, since any guess fits near the points themselves. */
function evidenceFor(layout: Layout, toPicture: Homography, printed: PrintedGrid): Evidence {
  return printed.evidenceFor(toPicture, layout.stagger, scatteredOver(layout));
}

/** Without `snaps`, the points stay just where they are. */
export function readingOf(
  layout: Layout,
  points: XY[],
  printed: PrintedGrid,
  snaps: boolean,
): Reading {
  const given = fitted(centresOf(layout), points);
  const moved = snaps ? snapped(layout, points, printed) : given;
  const followsLines = evidenceFor(layout, moved, printed).certainty > leastCertainty;
  return { ...layout, toPicture: followsLines ? moved : given, followsLines };
}

/**
 * Those that fit the picture about as well as the best, in order: by its grid lines if it has any,
 * and otherwise by how little they distort it.
 */
export function* likeliest(layouts: Layout[], points: XY[], printed: PrintedGrid): Task<Reading[]> {
  const plausible = layouts
    .flatMap((layout) => {
      const centres = centresOf(layout);
      if (faultIn(centres, points)) return [];
      const toPicture = fitted(centres, points);
      const distortion = distortionOf(toPicture, centres);
      const fits = distortion < mostDistortion && isUpright(toPicture, centres);
      return fits ? { layout, cost: distortion + layout.oddness } : [];
    })
    .sort((a, b) => a.cost - b.cost)
    .slice(0, mostTried);
  const judged: { reading: Reading; cost: number; strength: number; border: number }[] = [];
  for (const { layout, cost } of plausible) {
    const reading = readingOf(layout, points, printed, true);
    const { strength } = evidenceFor(layout, reading.toPicture, printed);
    // Grids that differ only in which columns are low have the same lines, but for their edges.
    const border = printed.evidenceFor(
      reading.toPicture,
      layout.stagger,
      sampleOf(probesOf(layout), 400),
    ).strength;
    judged.push({ reading, cost, strength: reading.followsLines ? strength : 0, border });
    yield judged.length / plausible.length;
  }
  const strongest = Math.max(...judged.map(({ strength }) => strength));
  const rank = ({ cost, border }: { cost: number; border: number }): number =>
    cost - (strongest > 0 ? (0.05 * border) / strongest : 0);
  return judged
    .filter(({ cost, strength }) =>
      strongest > 0 ? strength > 0.8 * strongest : cost < (judged[0]?.cost ?? 0) + 0.06,
    )
    .sort((a, b) => rank(a) - rank(b))
    .map(({ reading }) => reading);
}

/**
 * One for each numbering that gives the picked hexes these labels. Shifting every second column's
 * numbers is left to the choice of which columns are low, unless the numbers go up in twos.
 */
export function numberedReadings(reading: Reading, labels: string[]): Reading[] {
  const { columns, rows, stagger } = reading;
  const grid: Grid = { columns, rows, stagger };
  const clues = reading.hexes.map((hex, index) => ({ ...hex, label: labels[index] ?? "" }));
  return inferNumbering(grid, clues)
    .candidates.filter(({ numbering }) => {
      const keys = tableIn(numbering[isPointy(stagger) ? "columns" : "rows"]);
      return (keys.stagger !== undefined) === (Math.abs(numberIn(keys.step) ?? 1) === 2);
    })
    .map((numbered) => ({ ...reading, numbered }));
}

/** Undefined unless the point is near the centre of one of its hexes. */
export function labelUnder(
  { toPicture, stagger, columns, rows, numbered }: Reading,
  pixel: XY,
): string | undefined {
  const point = project(inverse(toPicture), pixel);
  const { column, row } = hexNearest(stagger, point);
  const isOnMap = column >= 0 && row >= 0 && column < columns && row < rows;
  const isCentral = gap(point, centreOf(stagger, { column, row })) < 0.3 * pitch;
  return isOnMap && isCentral ? numbered?.labelAt({ column, row }) : undefined;
}

export interface Question {
  at: XY;
  /** What may be printed there. */
  labels: string[];
}

/** The hex that best tells the readings apart. Undefined if they agree. */
export function questionFor(readings: Reading[]): Question | undefined {
  const [best] = readings;
  if (!best || readings.length === 1) return undefined;
  const labelsAt = (pixel: XY): string[] => {
    const labels = readings.flatMap((reading) => labelUnder(reading, pixel) ?? []);
    return labels.length === readings.length ? labels : [];
  };
  const pixels = probesOf(best).map((hex) => project(best.toPicture, centreOf(best.stagger, hex)));
  const at = mostTelling(pixels, labelsAt);
  return at && { at, labels: [...new Set(labelsAt(at))].sort() };
}
