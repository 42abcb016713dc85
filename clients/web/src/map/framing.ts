// Moves a camera so that some points of the board are all in view.

import { zoomIdentity, type ZoomTransform } from "d3-zoom";
import { between, type XY } from "./geometry";

/** In pixels: room for a counter at each side, and for a caption below. */
const margin = { side: 40, top: 50, bottom: 90 };

/** The least change to `now` that shows them, at no more than the scale of `usual`. */
export function framing(points: XY[], size: XY, now: ZoomTransform, usual: number): ZoomTransform {
  if (points.length === 0) return now;
  const extent = (axis: keyof XY): [number, number] =>
    points.reduce<[number, number]>(
      ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])],
      [Infinity, -Infinity],
    );
  const [[left, right], [top, bottom]] = [extent("x"), extent("y")];
  const room = {
    x: Math.max(size.x - 2 * margin.side, size.x / 2),
    y: Math.max(size.y - margin.top - margin.bottom, size.y / 2),
  };
  const corner = { x: (size.x - room.x) / 2, y: Math.min(margin.top, size.y / 4) };
  const scale = Math.min(usual, room.x / (right - left), room.y / (bottom - top));
  // A camera that is a little too far out is left alone, so that it does not pump at each beat.
  const k = now.k <= scale && now.k > scale * 0.7 ? now.k : scale;
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const offset = (axis: keyof XY, least: number, most: number): number => {
    const unmoved = now[axis] + (now.k - k) * middle[axis];
    return Math.min(
      Math.max(unmoved, corner[axis] - least * k),
      corner[axis] + room[axis] - most * k,
    );
  };
  const [x, y] = [offset("x", left, right), offset("y", top, bottom)];
  return x === now.x && y === now.y && k === now.k ? now : zoomIdentity.translate(x, y).scale(k);
}

export function partWay(from: ZoomTransform, to: ZoomTransform, share: number): ZoomTransform {
  if (share >= 1 || from === to) return to;
  const { x, y } = between(from, to, share);
  return zoomIdentity.translate(x, y).scale(from.k + (to.k - from.k) * share);
}
