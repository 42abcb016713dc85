// A picture of the printed map, under the grid.

import type { Signal } from "@preact/signals";
import type { Picture } from "#wire/board";
import type { Board } from "./board";
import type { Frame } from "./canvas";

/** Where a picture lies, in fractions of the board. */
export type Placement = Pick<Picture, "left" | "top" | "width" | "height">;

export interface Backdrop {
  image: ImageBitmap;
  placement: Placement;
  isShown: Signal<boolean>;
  /** Shows the picture alone, as while it is being aligned. */
  hidesTerrain?: boolean;
}

/** The opacity of terrain over a picture: enough to show the terrain that the rules use. */
export const opacityOverPicture = 0.35;

export function paintBackdrop(
  { context }: Frame,
  board: Board,
  { image, placement }: Backdrop,
): void {
  const { width, height } = board;
  context.imageSmoothingQuality = "high";
  context.drawImage(
    image,
    placement.left * width,
    placement.top * height,
    placement.width * width,
    placement.height * height,
  );
}
