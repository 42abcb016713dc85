// Where a popover goes, so that it hides as little as it can of what it is about.

import type { Box, XY } from "../map/geometry";
import { middleOf } from "../map/labels";

export const edgePixels = 4;

function cornersRound(about: Box, size: XY): Record<"above" | "below" | "left" | "right", XY> {
  const middle = middleOf(about);
  const above = { x: middle.x - size.x / 2, y: about.top - size.y };
  const left = { x: about.left - size.x, y: middle.y - size.y / 2 };
  return { above, below: { ...above, y: about.bottom }, left, right: { ...left, x: about.right } };
}

/**
 * Its top left corner, in pixels: above or below `about` if there is room, or else beside it. It
 * keeps off all of `wider` too, if it can.
 */
export function cornerFor(
  about: Box,
  size: XY,
  room: XY,
  prefersBelow: boolean,
  wider = about,
): XY {
  const fitsOn = (axis: keyof XY) => (corner: XY) =>
    corner[axis] > 0 && corner[axis] + size[axis] < room[axis];
  const clearOf = (box: Box): XY | undefined => {
    const { above, below, left, right } = cornersRound(box, size);
    const sides = middleOf(about).x < middleOf(box).x ? [left, right] : [right, left];
    return (
      (prefersBelow ? [below, above] : [above, below]).find(fitsOn("y")) ?? sides.find(fitsOn("x"))
    );
  };
  const best =
    clearOf(wider) ??
    clearOf(about) ??
    cornersRound(about, size)[middleOf(about).y < room.y / 2 ? "below" : "above"];
  const within = (axis: keyof XY): number =>
    Math.max(edgePixels, Math.min(best[axis], room[axis] - size[axis] - edgePixels));
  return { x: within("x"), y: within("y") };
}
