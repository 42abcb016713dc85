// How every hex of a map looks in its picture.

import type { XY } from "../../map/geometry";
import type { Grid } from "../draft/numbering";
import { type Crossing, featuresOf, lightFeatures } from "./hex-features";
import { type Homography, project } from "./homography";
import { centreOf, hexOf, pitch } from "./lattice";
import type { Raster } from "./raster";
import { mapping, type Task } from "./slices";
import { meanOf, type Row } from "./whitening";

export interface Survey {
  grid: Grid;
  /** By cell, scaled to vary about alike. Undefined for a hex that is off the picture. */
  rows: (Row | undefined)[];
  /** The row that the hex would have with a line across it. */
  crossed: (cell: number, crossing: Crossing) => Row;
}

/** A feature that varies less than this is noise, such as the colour of a black and white map. */
const leastSpread = 0.02;
/** A hex's colour counts for more than any one of the many measures of its texture. */
const colourWeight = 3;

/** `toPicture` only scales and shifts. */
export function* surveyOf(raster: Raster, grid: Grid, toPicture: Homography): Task<Survey> {
  const size = { x: pitch * toPicture[0], y: pitch * toPicture[4] };
  const pixelOf = (cell: number): XY =>
    project(toPicture, centreOf(grid.stagger, hexOf(grid, cell)));
  const cells = [...Array(grid.columns * grid.rows).keys()];
  const rows = yield* mapping(cells, (cell) => {
    const { x, y } = pixelOf(cell);
    const isOnIt = x >= 0 && y >= 0 && x <= raster.width && y <= raster.height;
    return isOnIt ? Float32Array.from(featuresOf(raster, { x, y }, size)) : undefined;
  });
  const known = rows.filter((row) => row !== undefined);
  const mean = meanOf(known);
  const scales = mean.map((middle, at) => {
    const variance =
      known.reduce((sum, row) => sum + ((row[at] ?? 0) - middle) ** 2, 0) / known.length;
    return (at < lightFeatures ? colourWeight : 1) / Math.sqrt(variance + leastSpread ** 2);
  });
  const scaled = (row: Row): Row => {
    for (let at = 0; at < row.length; at++)
      row[at] = ((row[at] ?? 0) - (mean[at] ?? 0)) * (scales[at] ?? 0);
    return row;
  };
  known.forEach(scaled);
  return {
    grid,
    rows,
    crossed: (cell, crossing) =>
      scaled(Float32Array.from(featuresOf(raster, pixelOf(cell), size, crossing))),
  };
}
