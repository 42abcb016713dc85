// The picture that points are picked on: the original, turned by quarters so that it can be read.

import type { DraftPicture } from "../draft/draft";
import { rasterOf, warped } from "./canvas";
import { composed, type Homography, identity, inverse, scaling } from "./homography";
import { PrintedGrid } from "./printed-grid";
import { inSlices } from "./slices";

export interface Upright {
  /** In the original's pixels. */
  width: number;
  height: number;
  /** Smaller, if the original is very large. */
  image: ImageBitmap;
  toOriginal: Homography;
  printed: PrintedGrid;
}

/** From the picture as it is shown, after so many quarter turns clockwise, to the original. */
export function unturning(
  { width, height }: { width: number; height: number },
  turns: number,
): Homography {
  const all: Homography[] = [
    identity,
    [0, 1, 0, -1, 0, height, 0, 0, 1],
    [-1, 0, width, 0, -1, height, 0, 0, 1],
    [0, -1, width, 1, 0, 0, 0, 0, 1],
  ];
  return all[turns] ?? identity;
}

export async function uprightOf(
  original: DraftPicture,
  turns: number,
  signal: AbortSignal,
): Promise<Upright> {
  const toOriginal = unturning(original, turns);
  const [width, height] =
    turns % 2 ? [original.height, original.width] : [original.width, original.height];
  const scale = original.image.width / original.width;
  let { image } = original;
  if (turns > 0) {
    const shrinking = scaling(scale, scale);
    const toSource = composed(composed(inverse(shrinking), toOriginal), shrinking);
    const task = warped(image, toSource, Math.round(width * scale), Math.round(height * scale));
    image = await createImageBitmap(await inSlices(task, signal));
  }
  const printed = new PrintedGrid(await inSlices(rasterOf(image), signal), scale);
  return { width, height, image, toOriginal, printed };
}
