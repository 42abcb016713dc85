// Counts the hexes between the corners of a map, from the rhythm of its grid lines.

import { gap, type XY } from "../../map/geometry";
import { type Homography, project } from "./homography";
import { isPointy, offsetOf, staggers } from "./lattice";
import { type Layout, layoutOf } from "./layouts";
import type { PrintedGrid } from "./printed-grid";
import type { Task } from "./slices";

/** Samples of the picture, each way. That is enough for 255 hexes. */
const size = 768;
const mostSteps = size / 3;

/** A wave's phases at each sample, if it has so many periods between the corners. */
function waveOf(periods: number): [Float32Array, Float32Array] {
  const angles = Float32Array.from(
    Array(size).keys(),
    (at) => (2 * Math.PI * periods * (at + 0.5)) / size,
  );
  return [angles.map(Math.cos), angles.map(Math.sin)];
}

/** How much of a wave there is in a row of complex numbers. */
function amplitudeIn(real: Float32Array, imaginary: Float32Array, periods: number): number {
  const [cos, sin] = waveOf(periods);
  let [x, y] = [0, 0];
  for (let at = 0; at < size; at++) {
    x += (real[at] ?? 0) * (cos[at] ?? 0) - (imaginary[at] ?? 0) * (sin[at] ?? 0);
    y += (real[at] ?? 0) * (sin[at] ?? 0) + (imaginary[at] ?? 0) * (cos[at] ?? 0);
  }
  return Math.hypot(x, y);
}

/** For each line of samples, their sum with those weights. */
const summed = (lines: Float32Array[], weights: Float32Array): Float32Array =>
  Float32Array.from(lines, (line) => {
    let sum = 0;
    for (let at = 0; at < size; at++) sum += (line[at] ?? 0) * (weights[at] ?? 0);
    return sum;
  });

/** The likeliest numbers of steps from the first file of hexes to the last. */
function fileSteps(files: Float32Array[]): number[] {
  const profile = summed(files, new Float32Array(size).fill(1));
  const amplitudes = Array.from(Array(mostSteps).keys(), (steps) =>
    amplitudeIn(profile, new Float32Array(size), steps),
  );
  // Patches of terrain make slow waves stronger, so each is compared with those beside it.
  const prominence = (steps: number): number => {
    const near = amplitudes.slice(Math.max(1, steps - 5), steps + 6).sort((a, b) => a - b);
    return (amplitudes[steps] ?? 0) / ((near[near.length >> 1] ?? 0) + 1e-6);
  };
  const peaks = [...amplitudes.keys()]
    .slice(2)
    .sort((a, b) => prominence(b) - prominence(a))
    .slice(0, 3);
  // Thin lines have overtones that are as strong as the wave itself.
  const roots = peaks.flatMap((steps) => [1, 2, 3].map((overtone) => Math.round(steps / overtone)));
  return [...new Set(roots)].filter((steps) => steps > 1);
}

/**
 * `toPicture` takes the corners of a unit square to the centres of the corner hexes. `corners` are
 * those of the square that were picked.
 */
export function* countedLayouts(
  printed: PrintedGrid,
  toPicture: Homography,
  corners: XY[],
): Task<Layout[]> {
  const rows: Float32Array[] = [];
  for (let row = 0; row < size; row++) {
    const at = (column: number): XY =>
      project(toPicture, { x: (column + 0.5) / size, y: (row + 0.5) / size });
    rows.push(new Float32Array(size).map((_, column) => printed.edgeAt(at(column))));
    yield row / size;
  }
  const columns = rows.map((_, column) => Float32Array.from(rows, (row) => row[column] ?? 0));
  const span = (x: number, y: number): number =>
    gap(
      project(toPicture, { x: 0.5 - x / 2, y: 0.5 - y / 2 }),
      project(toPicture, { x: 0.5 + x / 2, y: 0.5 + y / 2 }),
    );
  const found: { layout: Layout; amplitude: number }[] = [];
  for (const stagger of staggers) {
    const [files, ranks] = isPointy(stagger) ? [rows, columns] : [columns, rows];
    const aspect = isPointy(stagger) ? span(1, 0) / span(0, 1) : span(0, 1) / span(1, 0);
    const [along, across] = isPointy(stagger) ? (["y", "x"] as const) : (["x", "y"] as const);
    for (const steps of fileSteps(files)) {
      // The other two waves of a hex grid run across its diagonals.
      const shear = (offsetOf(stagger, steps) - offsetOf(stagger, 0)) / 2;
      const waves = [1, -1].map((way) =>
        waveOf(shear + (way * steps) / 2).map((wave) => summed(ranks, wave)),
      );
      const expected = (steps * aspect * Math.sqrt(3)) / 2;
      for (
        let count = Math.ceil(0.75 * expected);
        count < Math.min(1.35 * expected, mostSteps);
        count++
      ) {
        const picked = corners.map((corner) => corner[along] * steps);
        const halves = corners.map(
          (corner) => 2 * corner[across] * count + offsetOf(stagger, corner[along] * steps),
        );
        const amplitude = Math.min(
          ...waves.map(([real, imaginary]) =>
            real && imaginary ? amplitudeIn(real, imaginary, count) : 0,
          ),
        );
        found.push(
          ...layoutOf(stagger, picked, halves, 0).map((layout) => ({ layout, amplitude })),
        );
      }
      yield 1;
    }
  }
  return found
    .sort((a, b) => b.amplitude - a.amplitude)
    .slice(0, 12)
    .map(({ layout }) => layout);
}
