// Describes how each hex of a picture looks, as a row of numbers.

import type { XY } from "../../map/geometry";
import type { Raster } from "./raster";

/** A hex is first reduced to a square of this many cells a side. */
const side = 24;
/** The share of a hex's width that is looked at, which keeps clear of its grid lines. */
const reach = 0.88;
const shares = [0.03, 0.1, 0.25, 0.75, 0.9, 0.97];
const bins = 256;

const insideOf = (radius: number): number[] =>
  [...Array(side * side).keys()].filter(
    (at) =>
      Math.hypot((at % side) + 0.5 - side / 2, Math.floor(at / side) + 0.5 - side / 2) < radius,
  );
const [disc, inner, core] = [insideOf(side / 2), insideOf(side / 2 - 2), insideOf(side / 4)];
/** The ninth of the square that each cell is in. */
const ninths = Uint8Array.from(Array(side * side).keys(), (at) => {
  const third = (line: number): number => Math.min(Math.max(Math.floor((line - 3) / 6), 0), 2);
  return 3 * third(Math.floor(at / side)) + third(at % side);
});
const ninthSizes = Array.from(
  Array(9).keys(),
  (ninth) => inner.filter((at) => ninths[at] === ninth).length,
);

/** Right, down, and the two diagonals. */
const ways = [1, side, side + 1, side - 1];

/** The first features are the hex's middling lightness and colour, which uneven light shifts. */
export const lightFeatures = 3;
export const featureCount = lightFeatures + 3 * (shares.length + 2) + 6 * ways.length;

const logs = Float32Array.from(Array(1024).keys(), (value) => Math.log(value / 4 + 24));

// Reused from hex to hex.
const channels = [0, 1, 2].map(() => new Float32Array(side * side)) as [
  Float32Array,
  Float32Array,
  Float32Array,
];
const counts = new Uint16Array(bins);
const sums = new Float32Array(9);

/** A line across a hex, such as a road. Lengths are in hexes, and angles in turns. */
export interface Crossing {
  colour: [number, number, number];
  width: number;
  angle: number;
  /** From the centre. */
  offset: number;
}

function coverOf({ width, angle, offset }: Crossing, at: number): number {
  const [x, y] = [(at % side) + 0.5 - side / 2, Math.floor(at / side) + 0.5 - side / 2];
  const across = x * Math.cos(2 * Math.PI * angle) + y * Math.sin(2 * Math.PI * angle);
  const cells = side / reach;
  return Math.min(
    Math.max(((width * cells) / 2 - Math.abs(across - offset * cells)) / 1.5 + 0.5, 0),
    1,
  );
}

/** Fills `channels` with lightness, redness and blueness. As logarithms, light only adds to them. */
function reduce({ width, height, data }: Raster, centre: XY, size: XY, crossing?: Crossing): void {
  const edgesOf = (middle: number, length: number, most: number): number[] =>
    Array.from({ length: side + 1 }, (_, edge) =>
      Math.min(Math.max(Math.round(middle + (edge / side - 0.5) * length * reach), 0), most - 1),
    );
  const [xs, ys] = [edgesOf(centre.x, size.x, width), edgesOf(centre.y, size.y, height)];
  const [light, redness, blueness] = channels;
  for (const at of disc) {
    const left = xs[at % side] ?? 0;
    const top = ys[(at / side) | 0] ?? 0;
    const right = Math.max(xs[(at % side) + 1] ?? 0, left + 1);
    const bottom = Math.max(ys[((at / side) | 0) + 1] ?? 0, top + 1);
    let red = 0,
      green = 0,
      blue = 0;
    for (let y = top; y < bottom; y++) {
      for (let pixel = 4 * (y * width + left); pixel < 4 * (y * width + right); pixel += 4) {
        red += data[pixel] ?? 0;
        green += data[pixel + 1] ?? 0;
        blue += data[pixel + 2] ?? 0;
      }
    }
    const cover = crossing ? coverOf(crossing, at) : 0;
    const scale = (4 * (1 - cover)) / ((right - left) * (bottom - top));
    red = logs[(red * scale + 4 * cover * (crossing?.colour[0] ?? 0)) | 0] ?? 0;
    green = logs[(green * scale + 4 * cover * (crossing?.colour[1] ?? 0)) | 0] ?? 0;
    blue = logs[(blue * scale + 4 * cover * (crossing?.colour[2] ?? 0)) | 0] ?? 0;
    light[at] = 0.3 * red + 0.55 * green + 0.15 * blue;
    redness[at] = red - green;
    blueness[at] = blue - (red + green) / 2;
  }
}

/** The median, and then the values below which each of `shares` lies. */
function quantilesOf(values: Float32Array): number[] {
  let least = Infinity,
    most = -Infinity;
  for (const at of disc) {
    least = Math.min(least, values[at] ?? 0);
    most = Math.max(most, values[at] ?? 0);
  }
  const scale = (bins - 1) / (most - least || 1);
  counts.fill(0);
  for (const at of disc) {
    const bin = (((values[at] ?? 0) - least) * scale) | 0;
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  for (let bin = 1; bin < bins; bin++) counts[bin] = (counts[bin] ?? 0) + (counts[bin - 1] ?? 0);
  return [0.5, ...shares].map((share) => {
    let bin = 0;
    while ((counts[bin] ?? Infinity) < share * disc.length) bin++;
    return least + bin / scale;
  });
}

function meanOf(values: Float32Array, cells: number[]): number {
  let sum = 0;
  for (const at of cells) sum += values[at] ?? 0;
  return sum / cells.length;
}

/** Keeps small differences apart, without letting a black line outweigh all else. */
const softened = (value: number): number => Math.asinh(value / 0.03) * 0.1;

/**
 * How much the lightness bends over `step`: in the whole hex, in its middling ninth, and in a calm
 * ninth. A texture fills every ninth, and a road only a few.
 */
function roughnessOf(light: Float32Array, step: number): number[] {
  sums.fill(0);
  for (const at of inner) {
    const ninth = ninths[at] ?? 0;
    const rise = (light[at + step] ?? 0) - (light[at] ?? 0);
    sums[ninth] = (sums[ninth] ?? 0) + Math.abs(rise);
  }
  let whole = 0;
  for (let ninth = 0; ninth < 9; ninth++) {
    whole += sums[ninth] ?? 0;
    sums[ninth] = (sums[ninth] ?? 0) / (ninthSizes[ninth] ?? 1);
  }
  const middle = sums[4] ?? 0;
  sums.sort();
  return [whole / inner.length, middle, ((sums[1] ?? 0) + (sums[2] ?? 0) + (sums[3] ?? 0)) / 3].map(
    softened,
  );
}

/** `size` is how many pixels across and down the distance between two hexes takes. */
export function featuresOf(raster: Raster, centre: XY, size: XY, crossing?: Crossing): number[] {
  reduce(raster, centre, size, crossing);
  const spreads = channels.map(quantilesOf);
  const features = spreads.map(([median = 0]) => median);
  for (const [index, values] of channels.entries()) {
    const [median = 0, ...others] = spreads[index] ?? [];
    for (const value of [...others, meanOf(values, disc), meanOf(values, core)])
      features.push(softened(value - median));
  }
  for (const way of ways)
    features.push(...roughnessOf(channels[0], way), ...roughnessOf(channels[0], 2 * way));
  return features;
}
