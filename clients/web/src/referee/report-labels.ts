// Names the places on a report's map, where the ground does not: on a table, whose rulers may be
// out of the frame, and on hexes that are too small for every one to have its label.

import type { Place } from "#wire/board";
import type { Board } from "../map/board";
import type { XY } from "../map/geometry";
import { leastNumberedScale } from "../map/ground-labels";
import type { HexBoard } from "../map/hex-board";
import { boxAround, type Label, spotsAround } from "../map/labels";
import { type Piece, radiusOf } from "../map/pieces";

/** In pixels of the sheet. */
const gridGap = 80;

/** Hexes at even intervals, to count from. */
function gridOf(board: HexBoard, scale: number): Place[] {
  const every = Math.ceil(gridGap / scale / board.stride);
  const { columns, cells } = board.map;
  const isOnLine = (index: number): boolean => index % every === 1 % every;
  return [...cells.keys()]
    .filter((cell) => isOnLine(cell % columns) && isOnLine(Math.floor(cell / columns)))
    .map((cell) => board.placeOf(cell));
}

/** The enemy's places first, and the grid last. */
export function labelsFor(board: Board, pieces: Piece[], scale: number): Label[] {
  if (board.kind === "hex" && scale > leastNumberedScale) return [];
  const pixelOf = (place: Place): XY => {
    const { x, y } = board.at(place);
    return { x: x * scale, y: y * scale };
  };
  const held = [...pieces]
    .sort((a, b) => a.units.length - b.units.length)
    .map((piece): Label => {
      const box = boxAround(pixelOf(piece.place), radiusOf(piece, board, scale) * scale * 1.15);
      const spots = [1, 8].flatMap((gap) => spotsAround(box, ["s", "n", "e", "w"], gap));
      return { kind: "place", wordings: [board.nameOf(piece.place)], spots };
    });
  const grid = (board.kind === "hex" ? gridOf(board, scale) : []).map((place): Label => ({
    kind: "grid",
    wordings: [board.nameOf(place)],
    spots: [pixelOf(place)],
  }));
  return [...held, ...grid];
}
