// Why some points on a picture cannot be lined up with their places on the board.

import { gap, type XY } from "../../map/geometry";
import { fitted, type Homography, scaleAt, stepsAt } from "./homography";

/** A triangle that is flatter than this gives a tilt that is mostly error. */
const leastHeight = 0.02;

/** For each three: the height of their triangle for its length, and negative if they turn left. */
function turnsOf(points: XY[]): number[] {
  const triples =
    points.length > 3 ? points.map((_, out) => points.filter((_, at) => at !== out)) : [points];
  return triples.map(([a, b, c]) =>
    a && b && c
      ? ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) /
        Math.max(gap(a, b), gap(b, c), gap(c, a), 1) ** 2
      : 0,
  );
}

export const inALine =
  "Three of the points are in a line, or two are in one place. Pick one near each corner.";

export const areInALine = (points: XY[]): boolean =>
  points.length > 2 && turnsOf(points).some((turn) => Math.abs(turn) < leastHeight);

export function faultIn(onBoard: XY[], onPicture: XY[]): string | undefined {
  if (onBoard.length === 2) {
    const [across, , , , down] = fitted(onBoard, onPicture);
    if (across > 0 && down > 0) return undefined;
    return "These two points would mirror the picture or squash it flat. Pick the top left and bottom right corners.";
  }
  if (areInALine(onPicture) || areInALine(onBoard)) return inALine;
  const wanted = turnsOf(onBoard);
  const flips = turnsOf(onPicture).filter((turn, index) => turn * (wanted[index] ?? 0) < 0).length;
  if (flips === 0) return undefined;
  return flips === wanted.length
    ? "These points would mirror the picture. Two opposite corners may be swapped."
    : "The points are in the wrong order, so the picture would be folded. Check which corner each is.";
}

export const middleOf = (points: XY[]): XY => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** 0 if the picture is only turned and scaled, and about 0.1 if it is stretched by a tenth. */
export function distortionOf(toPicture: Homography, onBoard: XY[]): number {
  const [a, b] = stepsAt(toPicture, middleOf(onBoard));
  const [across, down] = [Math.hypot(a.x, a.y), Math.hypot(b.x, b.y)];
  const scales = onBoard.map((point) => scaleAt(toPicture, point));
  const perspective = Math.log(Math.max(...scales) / Math.min(...scales));
  return (
    Math.abs(Math.log(across / down)) +
    Math.abs(a.x * b.x + a.y * b.y) / across / down +
    perspective / 4
  );
}

/** Whether the board's top is nearest to the picture's. */
export function isUpright(toPicture: Homography, onBoard: XY[]): boolean {
  const [{ x, y }] = stepsAt(toPicture, middleOf(onBoard));
  return x > Math.abs(y);
}
