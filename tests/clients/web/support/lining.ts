// Lines a drawn map up as a person would, without a page.

import { Stagger } from "#wire/board";
import { type Grid, printingOf } from "../../../../clients/web/src/editor/draft/numbering";
import { inverse, project } from "../../../../clients/web/src/editor/scan/homography";
import {
  centreOf,
  cornerHexes,
  type Hex,
  hexNearest,
  hexOf,
  pitch,
} from "../../../../clients/web/src/editor/scan/lattice";
import { PrintedGrid } from "../../../../clients/web/src/editor/scan/printed-grid";
import type { Reading } from "../../../../clients/web/src/editor/scan/readings";
import { inSlices } from "../../../../clients/web/src/editor/scan/slices";
import {
  type Picks,
  type Solution,
  solveHexes,
} from "../../../../clients/web/src/editor/scan/solve";
import { gap, towards } from "../../../../clients/web/src/map/geometry";
import { printedLabel } from "../../../../clients/web/src/map/numbering";
import type { DrawnMap } from "./drawn-maps";
import type { Random } from "./random";

const labelOf = (grid: Grid, { column, row }: Hex): string =>
  printedLabel(printingOf(grid).map, row * grid.columns + column);

export const labelsOf = (grid: Grid): string[] =>
  Array.from({ length: grid.columns * grid.rows }, (_, cell) => labelOf(grid, hexOf(grid, cell)));

/** The first `count` corners, each missed by `miss` of a hex. */
export function picksOn(
  map: DrawnMap,
  grid: Grid,
  count: number,
  random: Random,
  miss = 0.2,
): Picks {
  const marks = cornerHexes(grid)
    .slice(0, count)
    .map((hex) => ({
      at: project(
        map.toPicture,
        towards(centreOf(grid.stagger, hex), random.between(0, 360), miss * pitch),
      ),
      label: labelOf(grid, hex),
    }));
  return { marks, setsGrid: true, snaps: true, answers: [] };
}

/** The draft starts with a small map that has nothing to do with the picture. */
export const solved = ({ raster }: DrawnMap, picks: Picks): Promise<Solution> =>
  inSlices(
    solveHexes(
      picks,
      { columns: 5, rows: 5, stagger: Stagger.EVEN_COLUMNS_LOW },
      new PrintedGrid(raster, 1),
    ),
  );

/** Answers each question truly. */
export async function lineUp(
  map: DrawnMap,
  grid: Grid,
  picks: Picks,
): Promise<Reading | undefined> {
  const { reading, question } = await solved(map, picks);
  if (!question || picks.answers.length > 3) return reading;
  const label = labelOf(
    grid,
    hexNearest(grid.stagger, project(inverse(map.toPicture), question.at)),
  );
  return lineUp(map, grid, { ...picks, answers: [...picks.answers, { at: question.at, label }] });
}

/** How far the worst corner is from its place, in hexes. */
export function errorOf(reading: Reading, map: DrawnMap): number {
  const errors = cornerHexes(reading).map((hex) => {
    const centre = centreOf(reading.stagger, hex);
    return gap(project(inverse(map.toPicture), project(reading.toPicture, centre)), centre);
  });
  return Math.max(...errors) / pitch;
}
