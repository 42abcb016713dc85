// A picture of the printed map, under the grid.

import type { Signal } from "@preact/signals";
import type { Picture } from "#wire/board";
import type { Board } from "./board";
import type { Frame } from "./canvas";

/** Where a picture lies, in fractions of the board. */
export type Lie = Pick<Picture, "left" | "top" | "width" | "height">;

export interface Backdrop {
  image: ImageBitmap;
  lie: Lie;
  isShown: Signal<boolean>;
  /** No ground is drawn over it. */
  isBare?: boolean;
}

/** How much of its colour terrain keeps over a picture: enough to tell what the rules go by. */
export const washOverPicture = 0.35;

export function paintBackdrop({ pen }: Frame, board: Board, { image, lie }: Backdrop): void {
  const { width, height } = board;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, lie.left * width, lie.top * height, lie.width * width, lie.height * height);
}
