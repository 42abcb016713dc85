// Maps one plane onto another, as a camera does.

import type { XY } from "../../map/geometry";

/** A 3 by 3 matrix, row by row. */
export type Homography = [number, number, number, number, number, number, number, number, number];

export const identity: Homography = [1, 0, 0, 0, 1, 0, 0, 0, 1];

export const scaling = (x: number, y: number, left = 0, top = 0): Homography => [
  x,
  0,
  left,
  0,
  y,
  top,
  0,
  0,
  1,
];

/** Not positive for a point that is beyond the horizon. */
export const depthOf = (map: Homography, { x, y }: XY): number => map[6] * x + map[7] * y + map[8];

export function project(map: Homography, point: XY): XY {
  const [{ x, y }, depth] = [point, depthOf(map, point)];
  return {
    x: (map[0] * x + map[1] * y + map[2]) / depth,
    y: (map[3] * x + map[4] * y + map[5]) / depth,
  };
}

/** `first`, and then `second`. */
export function composed(first: Homography, second: Homography): Homography {
  const at = (row: number, column: number): number =>
    [0, 1, 2].reduce(
      (sum, k) => sum + (second[3 * row + k] ?? 0) * (first[3 * k + column] ?? 0),
      0,
    );
  return identity.map((_, index) => at(Math.floor(index / 3), index % 3)) as Homography;
}

export function inverse([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  const determinant = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
  const adjugate = [
    [e * i - f * h, c * h - b * i, b * f - c * e],
    [f * g - d * i, a * i - c * g, c * d - a * f],
    [d * h - e * g, b * g - a * h, a * e - b * d],
  ];
  return adjugate.flat().map((each) => each / determinant) as Homography;
}

/** What becomes of a unit step to the right of the point, and of one down. */
export function stepsAt(map: Homography, point: XY): [XY, XY] {
  const [{ x, y }, depth] = [project(map, point), depthOf(map, point)];
  return [
    { x: (map[0] - map[6] * x) / depth, y: (map[3] - map[6] * y) / depth },
    { x: (map[1] - map[7] * x) / depth, y: (map[4] - map[7] * y) / depth },
  ];
}

/** How much lengths grow near the point, taking all directions together. */
export function scaleAt(map: Homography, point: XY): number {
  const [across, down] = stepsAt(map, point);
  return Math.sqrt(Math.abs(across.x * down.y - across.y * down.x));
}

/** Takes the three axes to the first three points, and their sum to the fourth if there is one. */
function basisOf([a, b, c, d]: XY[]): Homography {
  if (!a || !b || !c) throw new Error("a basis has three points or four");
  const corners: Homography = [a.x, b.x, c.x, a.y, b.y, c.y, 1, 1, 1];
  if (!d) return corners;
  const back = inverse(corners);
  const { x, y } = project(back, d);
  const depth = depthOf(back, d);
  return composed([x * depth, 0, 0, 0, y * depth, 0, 0, 0, depth], corners);
}

/**
 * Takes each point of `from` to that of `to`. Two points scale each axis, three also turn and
 * shear, and four add perspective. No three may be in a line.
 */
export function fitted(from: XY[], to: XY[]): Homography {
  const [[a, b], [p, q]] = [from, to];
  if (from.length > 2 || !a || !b || !p || !q) return composed(inverse(basisOf(from)), basisOf(to));
  // A map of one row or column gives the scale on one axis only.
  const scales = (["x", "y"] as const).map((axis) =>
    Math.abs(b[axis] - a[axis]) < 1 ? undefined : (q[axis] - p[axis]) / (b[axis] - a[axis]),
  );
  const [across = scales[1] ?? 0, down = across] = scales;
  return scaling(across, down, p.x - a.x * across, p.y - a.y * down);
}
