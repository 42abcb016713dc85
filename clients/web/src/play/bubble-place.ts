// Where a popover goes, so that it hides as little as it can of what it is about.

import type { Box, XY } from "../map/geometry";

export const edgePixels = 4;

/** Its top left corner: above or below `about` if there is room, or else beside it. In pixels. */
export function cornerFor(about: Box, size: XY, room: XY, prefersBelow: boolean): XY {
  const middle = { x: (about.left + about.right) / 2, y: (about.top + about.bottom) / 2 };
  const above = { x: middle.x - size.x / 2, y: about.top - size.y };
  const below = { ...above, y: about.bottom };
  const left = { x: about.left - size.x, y: middle.y - size.y / 2 };
  const right = { ...left, x: about.right };
  const fitsOn = (axis: keyof XY) => (corner: XY) =>
    corner[axis] > 0 && corner[axis] + size[axis] < room[axis];
  const best =
    (prefersBelow ? [below, above] : [above, below]).find(fitsOn("y")) ??
    [right, left].find(fitsOn("x")) ??
    (middle.y < room.y / 2 ? below : above);
  const within = (axis: keyof XY): number =>
    Math.max(edgePixels, Math.min(best[axis], room[axis] - size[axis] - edgePixels));
  return { x: within("x"), y: within("y") };
}
