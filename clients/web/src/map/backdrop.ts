// A picture of the printed map, under the grid.

import type { Signal } from "@preact/signals";
import type { Picture } from "#wire/board";
import type { Board } from "./board";
import type { Frame } from "./canvas";
import { TiledPicture } from "./tiles";

/** Where a picture lies, in fractions of the board. */
export type Placement = Pick<Picture, "left" | "top" | "width" | "height">;

export interface Backdrop {
  image: ImageBitmap | TiledPicture;
  placement: Placement;
  isShown: Signal<boolean>;
  /** Shows the picture alone, as while it is being aligned. */
  hidesTerrain?: boolean;
}

/** The opacity of terrain over a picture: enough to show the terrain that the rules use. */
export const opacityOverPicture = 0.35;

/** `user` stands for the map that it is on. */
export function paintBackdrop(
  frame: Frame,
  board: Board,
  { image, placement }: Backdrop,
  user: object,
): void {
  const [left, top] = [placement.left * board.width, placement.top * board.height];
  const [width, height] = [placement.width * board.width, placement.height * board.height];
  if (image instanceof TiledPicture) {
    image.paint(frame, { left, top, right: left + width, bottom: top + height }, user);
    return;
  }
  frame.context.imageSmoothingQuality = "high";
  frame.context.drawImage(image, left, top, width, height);
}
