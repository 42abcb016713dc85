// Scores suggested terrain against a drawn map's own.

import type { Grid } from "../../../../clients/web/src/editor/draft/numbering";
import type { Guess } from "../../../../clients/web/src/editor/scan/classify";
import { composed, scaling } from "../../../../clients/web/src/editor/scan/homography";
import { centreOf, pitch } from "../../../../clients/web/src/editor/scan/lattice";
import { inSlices } from "../../../../clients/web/src/editor/scan/slices";
import { type Survey, surveyOf } from "../../../../clients/web/src/editor/scan/survey";
import type { DrawnMap } from "./drawn-maps";
import type { Random } from "./random";

/** The grid is out by 6% of a hex across and down at the corners, as after careless lining up. */
export function surveyAskew({ raster, toPicture }: DrawnMap, grid: Grid): Promise<Survey> {
  const last = centreOf(grid.stagger, { column: grid.columns, row: grid.rows });
  const slip = 0.06 * pitch;
  const askew = scaling(1 + (2 * slip) / last.x, 1 + (2 * slip) / last.y, -slip, -slip);
  return inSlices(surveyOf(raster, grid, composed(askew, toPicture)));
}

/** `count` of each terrain, picked blindly, so some have roads or lettering on them. */
export function examplesOf(terrain: string[], count: number, random: Random): Map<number, string> {
  return new Map(
    [...new Set(terrain)].flatMap((kind) =>
      terrain
        .flatMap((own, cell) => (own === kind ? { cell, order: random.next() } : []))
        .sort((a, b) => a.order - b.order)
        .slice(0, count)
        .map(({ cell }) => [cell, kind] as const),
    ),
  );
}

/** Of the hexes that are not examples. */
export interface Score {
  cells: number[];
  wrong: number[];
  doubtful: number[];
}

export function scoreOf(
  terrain: string[],
  examples: Map<number, string>,
  guesses: (Guess | undefined)[],
): Score {
  const cells = [...terrain.keys()].filter((cell) => !examples.has(cell));
  return {
    cells,
    wrong: cells.filter((cell) => guesses[cell]?.kind !== terrain[cell]),
    doubtful: cells.filter((cell) => guesses[cell]?.isDoubtful),
  };
}
