// The labels of the ground itself: hex numbers and heights, and a table's rulers and areas.

import { spaced } from "../game/format";
import type { Board } from "./board";
import type { Frame } from "./canvas";
import { boundsOf, boxContains, encloses, gap, type XY } from "./geometry";
import type { HexBoard } from "./hex-board";
import { elevationsOf } from "./hex-ground";
import type { Label } from "./labels";
import { printedLabel } from "./numbering";
import type { Feature, TableBoard } from "./table-board";
import { gridSpacing } from "./table-ground";
import { isWater, styleOf } from "./terrain";

export type View = Pick<Frame, "box" | "scale">;

/** Above this scale every hex has its number. */
export const leastNumberedScale = 0.42;

const heightCells = new WeakMap<HexBoard, Set<number>>();

/** The hexes to label with a height: enough to cover all raised ground, without labelling each. */
function spotHeights(board: HexBoard): Set<number> {
  const [lowest] = elevationsOf(board);
  const heightOf = (cell: number): number | undefined => board.ground(cell)?.elevation;
  const levelWith = (cell: number): number[] =>
    board.neighbours(cell).filter((other) => heightOf(other) === heightOf(cell));
  const [spots, served] = [new Set<number>(), new Set<number>()];
  for (const cell of board.map.cells.keys()) {
    if (heightOf(cell) === lowest || served.has(cell)) continue;
    spots.add(cell);
    for (const near of levelWith(cell))
      for (const each of levelWith(near)) served.add(each).add(near);
  }
  return spots;
}

function hexLabels(board: HexBoard, { box, scale }: View): Label[] {
  if (scale <= leastNumberedScale) return [];
  const withHeight = heightCells.get(board) ?? spotHeights(board);
  heightCells.set(board, withHeight);
  const hasMotif = board.map.grounds.map(({ terrain }) =>
    terrain.some((name) => styleOf(name).motif && !isWater(name)),
  );
  const spotsIn = (cell: number, ...downs: number[]): XY[] => {
    const { x, y } = board.centre(cell);
    return downs.map((down) => ({ x: x * scale, y: (y + down) * scale }));
  };
  const cells = board.cellsIn(box);
  const heights = cells
    .filter((cell) => withHeight.has(cell))
    .map((cell): Label => ({
      kind: "height",
      wordings: [`${board.ground(cell)?.elevation ?? 0} m`],
      spots: spotsIn(cell, 22),
    }));
  const numbers = cells.map((cell): Label => ({
    kind: hasMotif[board.map.cells[cell] ?? 0] ? "hexOnMotif" : "hex",
    wordings: [printedLabel(board.map, cell)],
    spots: spotsIn(cell, -31, -36),
  }));
  return [...heights, ...numbers];
}

function rulers(board: TableBoard, scale: number): Label[] {
  const { width, depth } = board.map;
  const labels: Label[] = [];
  for (let length = 0; length <= Math.max(width, depth); length += gridSpacing(board)) {
    const at = length * board.scale * scale;
    const wordings = [String(Number(length.toPrecision(6)))];
    if (length <= width) labels.push({ kind: "ruler", wordings, spots: [{ x: at, y: -9 }] });
    if (length > 0 && length <= depth)
      labels.push({ kind: "ruler", wordings, spots: [{ x: -5, y: at, side: { x: -1, y: 0 } }] });
  }
  return labels;
}

/** Shares of an area's width and height, from its middle outwards. */
const samples = [0.5, 0.32, 0.68, 0.14, 0.86]
  .flatMap((y) => [0.5, 0.3, 0.7].map((x) => ({ x, y })))
  .sort((a, b) => gap(a, { x: 0.5, y: 0.5 }) - gap(b, { x: 0.5, y: 0.5 }));

function areaLabel(board: TableBoard, feature: Feature, { box, scale }: View): Label[] {
  const { area, outline } = feature;
  const name = area.id.startsWith("#") ? "" : spaced(area.id);
  const height = area.raised ? `▲${board.lengthText(feature.top)}` : "";
  const { left, top, right, bottom } = boundsOf(outline);
  const [across, down] = [right - left, bottom - top];
  const wordings = [`${name} ${height}`.trim(), name, height].filter(
    (text) => text && across * scale > text.length * 5,
  );
  const points = samples
    .map(({ x, y }) => ({ x: left + x * across, y: top + y * down }))
    .filter((at) => wordings.length > 0 && boxContains(box, at) && encloses(outline, at));
  if (points.length === 0) return [];
  const carried = board.features.filter((other) => area.id && other.area.on === area.id);
  const spots = points
    .filter((at) => !carried.some((other) => encloses(other.outline, at)))
    .map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  return [{ kind: "area", wordings, spots, between: [0, board.width * scale] }];
}

export function groundLabels(board: Board, view: View): Label[] {
  if (board.kind === "hex") return hexLabels(board, view);
  const named = view.scale > 0.3 ? board.features : [];
  return [...rulers(board, view.scale), ...named.flatMap((each) => areaLabel(board, each, view))];
}
