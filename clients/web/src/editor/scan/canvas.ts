// Reads and redraws pictures with the browser's canvas.

import { longestSide, mostCanvasPixels } from "../draft/picture";
import { gap, type XY } from "../../map/geometry";
import { fitted, type Homography, project } from "./homography";
import type { Raster } from "./raster";
import type { Task } from "./slices";

/** A canvas of this size takes 256 MB. */
const mostLargePixels = 64_000_000;
const stripPixels = 500_000;

/** White, since a JPEG would have black for whatever is transparent. */
function sheetOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser has no room for that picture");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  return context;
}

/** A canvas holds its memory until it is collected, which on a phone may be too late. */
function release({ canvas }: CanvasRenderingContext2D): void {
  canvas.width = 0;
}

export function* rasterOf(image: ImageBitmap): Task<Raster> {
  const { width, height } = image;
  const data = new Uint8ClampedArray(4 * width * height);
  const strip = Math.ceil(stripPixels / width);
  for (let top = 0; top < height; top += strip) {
    const context = sheetOf(width, Math.min(strip, height - top));
    context.drawImage(image, 0, -top);
    data.set(context.getImageData(0, 0, width, context.canvas.height).data, 4 * width * top);
    release(context);
    yield top / height;
  }
  return { width, height, data };
}

/** How many pixels a straightened picture may have. Phones and tablets refuse large canvases. */
export function roomForPixels(): number {
  if (matchMedia("(pointer: coarse)").matches) return mostCanvasPixels;
  const canvas = Object.assign(document.createElement("canvas"), { width: longestSide, height: 1 });
  const context = canvas.getContext("2d");
  context?.fillRect(longestSide - 1, 0, 1, 1);
  return context?.getImageData(longestSide - 1, 0, 1, 1).data[3]
    ? mostLargePixels
    : mostCanvasPixels;
}

/** A canvas has no perspective, so it draws squares so small that each is affine to a fifth of a pixel. */
function squaresOf(
  toSource: Homography,
  x: number,
  y: number,
  side: number,
): [XY, number, Homography][] {
  const corners = [
    { x, y },
    { x: x + side, y },
    { x, y: y + side },
  ];
  const back = fitted(
    corners.map((corner) => project(toSource, corner)),
    corners,
  );
  const last = { x: x + side, y: y + side };
  if (side <= 16 || gap(project(back, project(toSource, last)), last) < 0.2)
    return [[{ x, y }, side, back]];
  const half = side / 2;
  return [x, x + half].flatMap((left) =>
    [y, y + half].flatMap((top) => squaresOf(toSource, left, top, half)),
  );
}

/** Draws each pixel from the one that `toSource` takes it to. */
export function* warped(
  source: ImageBitmap,
  toSource: Homography,
  width: number,
  height: number,
): Task<HTMLCanvasElement> {
  const context = sheetOf(width, height);
  const side = 256;
  // What the source does not reach has the colour that surrounds the board.
  context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue("--baize");
  context.fillRect(0, 0, width, height);
  context.fillStyle = "#fff";
  context.imageSmoothingQuality = "high";
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < width; left += side) {
      for (const [{ x, y }, length, [a, c, e, b, d, f]] of squaresOf(toSource, left, top, side)) {
        context.save();
        context.beginPath();
        context.rect(x, y, length, length);
        context.clip();
        context.setTransform(a, b, c, d, e, f);
        context.fillRect(0, 0, source.width, source.height);
        context.drawImage(source, 0, 0);
        context.restore();
      }
      // Otherwise the browser puts all the drawing off until the end, and then stops to do it.
      context.getImageData(left, top, 1, 1);
      yield (top + (side * left) / width) / (height + side);
    }
  }
  return context.canvas;
}
