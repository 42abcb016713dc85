// What the dialog that lines a picture up says.

import type { Board } from "../../map/board";
import { stepsAt } from "./homography";
import { staggerNames } from "./lattice";
import type { Reading } from "./readings";
import { cornerNames, type Picks, type Solution } from "./solve";

export function nextStepIn(
  { fault, need, question, toPicture }: Solution,
  { marks }: Picks,
  board: Board,
): string {
  const next = marks.findIndex(({ at }) => !at);
  const corner = cornerNames[next]?.toLowerCase();
  if (fault) return "Drag a point to move it, or drop it and pick it again.";
  if (need) return need;
  if (corner === undefined) {
    if (question) return "One more number is needed, to tell some grids apart.";
    return "If the grid fits, choose Use this. If not, drag a point.";
  }
  if (toPicture) return `If the grid fits, choose Use this. If not, pick the ${corner} corner too.`;
  return board.kind === "hex"
    ? `Pick the middle of the ${corner} hex, and type its number if it has one.`
    : `Pick the table's ${corner} corner.`;
}

export function summaryOf(
  { columns, rows, stagger, numbered, followsLines }: Reading,
  { setsGrid }: Picks,
): string {
  const kind = staggerNames.find(([each]) => each === stagger)?.[1] ?? "";
  const last = { column: columns - 1, row: rows - 1 };
  return [
    `${columns} columns by ${rows} rows${setsGrid ? "" : ", as before"}. ${kind}.`,
    numbered &&
      `Numbered from ${numbered.labelAt({ column: 0, row: 0 })} to ${numbered.labelAt(last)}.`,
    followsLines && "It lies on the printed grid.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** About a fit that can be used, but may be a mistake. */
export function cautionFor(
  { toPicture, reading }: Solution,
  { marks }: Picks,
  board: Board,
): string | undefined {
  if (!toPicture || reading?.followsLines) return undefined;
  const [across = 1, down = 1] = stepsAt(toPicture, {
    x: board.width / 2,
    y: board.height / 2,
  }).map(({ x, y }) => Math.hypot(x, y));
  const stretch = Math.round(100 * (Math.max(across / down, down / across) - 1));
  if (!reading)
    return stretch < 10
      ? undefined
      : `This stretches the picture by ${stretch}%. Check the table's width and depth.`;
  return marks.every(({ at }) => at)
    ? "No printed grid was found under this one. If the map has one, check the points and their numbers."
    : "It does not yet lie on a printed grid.";
}
