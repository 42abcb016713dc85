// Names the places on a report's map, where the ground does not: on a table, whose rulers may be
// out of the frame, and on hexes that are too small for every one to have its label.

import type { Place } from "#wire/board";
import type { Board } from "../map/board";
import { drawText, type Frame, ink, paper } from "../map/canvas";
import { boxContains, type XY } from "../map/geometry";
import type { HexBoard } from "../map/hex-board";
import { sizeOf } from "../map/pieces";
import type { Scene } from "../map/scene";

/** Above this scale the ground prints every hex's label. */
const leastFullScale = 0.42;
/** In pixels of the sheet. */
const [textSize, gridGap] = [12, 80];

interface Label {
  text: string;
  at: XY;
  /** It names a place that holds something. */
  isBold: boolean;
}

/** Hexes at even intervals, to count from. */
function gridOf(board: HexBoard, scale: number): Place[] {
  const every = Math.ceil(gridGap / scale / board.stride);
  const { columns, cells } = board.map;
  const isOnLine = (index: number): boolean => index % every === 1 % every;
  return [...cells.keys()]
    .filter((cell) => isOnLine(cell % columns) && isOnLine(Math.floor(cell / columns)))
    .map((cell) => board.placeOf(cell));
}

/** As many as cover neither each other nor a counter: the enemy's places first, the grid last. */
export function labelsFor(board: Board, { pieces }: Pick<Scene, "pieces">, scale: number): Label[] {
  if (board.kind === "hex" && scale > leastFullScale) return [];
  const height = textSize / scale;
  const taken = pieces.map((piece) => {
    const size = sizeOf(piece, board, scale);
    return { at: piece.at, width: size, height: size };
  });
  const held = [...pieces]
    .sort((a, b) => a.units.length - b.units.length)
    .map((piece) => ({
      text: board.nameOf(piece.place),
      at: { x: piece.at.x, y: piece.at.y + sizeOf(piece, board, scale) / 2 + height * 0.7 },
      isBold: true,
    }));
  const grid = (board.kind === "hex" ? gridOf(board, scale) : []).map((place) => ({
    text: board.nameOf(place),
    at: board.at(place),
    isBold: false,
  }));
  return [...held, ...grid].filter(({ text, at }) => {
    const width = text.length * height * 0.65;
    const fits = taken.every(
      (other) =>
        Math.abs(at.x - other.at.x) * 2 > width + other.width ||
        Math.abs(at.y - other.at.y) * 2 > height + other.height,
    );
    if (fits) taken.push({ at, width, height });
    return fits;
  });
}

export function paintLabels({ context, scale, box }: Frame, board: Board, scene: Scene): void {
  for (const { text, at, isBold } of labelsFor(board, scene, scale)) {
    if (!boxContains(box, at)) continue;
    const look = isBold ? { style: "bold", colour: ink } : { colour: "#5a5540" };
    drawText(context, text, at, { size: textSize / scale, halo: paper, ...look });
  }
}
