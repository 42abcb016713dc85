// Shades the ground that the server says a side cannot see.

import type { PlaceInSight, SightPreview } from "#wire/query";
import type { Board } from "./board";
import { type Frame, paint } from "./canvas";
import type { XY } from "./geometry";
import type { HexBoard } from "./hex-board";
import type { TableBoard } from "./table-board";

const tone = [32, 46, 74];
const unseen = 0.36;
const halfSeen = 0.17;

export const fogColours = {
  unseen: `rgb(${tone.join(" ")} / ${unseen})`,
  halfSeen: `rgb(${tone.join(" ")} / ${halfSeen})`,
};

export type Fog = (frame: Frame) => void;

function hexFog(board: HexBoard, places: PlaceInSight[], observers: XY[]): Fog {
  const own = observers.map((at) => board.cellOf(board.placeAt(at)));
  const cellsOf = (some: PlaceInSight[]): number[] => [
    ...own,
    ...some.map(({ at }) => board.cellOf(at)),
  ];
  const inLine = new Set(cellsOf(places));
  const clear = new Set(cellsOf(places.filter(({ seesStatic }) => seesStatic)));
  const dark = new Path2D(
    board.outline([...board.map.cells.keys()].filter((cell) => !inLine.has(cell))),
  );
  const dim = new Path2D(board.outline([...inLine].filter((cell) => !clear.has(cell))));
  return ({ context }) => {
    paint(context, dark, fogColours.unseen);
    paint(context, dim, fogColours.halfSeen);
  };
}

/** A pixel for each point of the server's grid, stretched over the table. */
function tableFog(board: TableBoard, { places, spacing }: SightPreview): Fog {
  const pitch = spacing * board.scale;
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(board.width / pitch));
  canvas.height = Math.max(1, Math.round(board.height / pitch));
  const image = new ImageData(canvas.width, canvas.height);
  for (let byte = 0; byte < image.data.length; byte += 4)
    image.data.set([...tone, 255 * unseen], byte);
  for (const { at, seesStatic } of places) {
    const { x, y } = board.at(at);
    const pixel =
      Math.floor(y / pitch) * canvas.width + Math.min(Math.floor(x / pitch), canvas.width - 1);
    image.data[4 * pixel + 3] = seesStatic ? 0 : 255 * halfSeen;
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return ({ context }) => context.drawImage(canvas, 0, 0, board.width, board.height);
}

/** `observers` are the observers' own positions, which the server's reply leaves out. */
export function fogOf(board: Board, sight: SightPreview, observers: XY[]): Fog {
  return board.kind === "hex" ? hexFog(board, sight.places, observers) : tableFog(board, sight);
}
