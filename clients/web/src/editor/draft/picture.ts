// Converts a draft's picture to one that the server accepts, and works out its placement.

import type { Placement } from "../../map/backdrop";
import type { Board } from "../../map/board";
import type { XY } from "../../map/geometry";
import { composed, fitted, type Homography, project, scaling } from "../scan/homography";
import { centreOf, isPointy } from "../scan/lattice";
import type { Anchors, DraftPicture, Pair } from "./draft";
import type { Grid } from "./numbering";

const mostBytes = 64 * 2 ** 20;
export const longestSide = 16_384;
const mostPixels = 128_000_000;
/** The largest canvas that every browser has. */
export const mostCanvasPixels = 16_000_000;

async function isPngOrJpeg(file: Blob): Promise<boolean> {
  const start = new DataView(await file.slice(0, 2).arrayBuffer()).getUint16(0);
  return start === 0x8950 || start === 0xffd8;
}

async function redrawn(image: ImageBitmap, scale: number): Promise<Blob> {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, image.width * scale);
  canvas.height = Math.max(1, image.height * scale);
  const context = canvas.getContext("2d");
  if (context) {
    // A JPEG would have black for whatever is transparent.
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  const file = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, "image/jpeg", 0.88),
  );
  if (!file) throw new Error("this browser cannot shrink that picture");
  return file.size <= mostBytes ? file : redrawn(image, scale * 0.75);
}

/** Closes `whole` if it is too large to keep, and to draw at each move of the map. */
async function drawable(whole: ImageBitmap): Promise<ImageBitmap> {
  const scale = Math.sqrt(mostCanvasPixels / whole.width / whole.height);
  if (scale >= 1) return whole;
  const image = await createImageBitmap(whole, {
    resizeWidth: Math.round(whole.width * scale),
    resizeHeight: Math.round(whole.height * scale),
    resizeQuality: "high",
  });
  whole.close();
  return image;
}

/** A picture in another format, or one that is too large, is converted to JPEG. */
export async function pictureOf(
  name: string,
  file: Blob,
  anchors?: Anchors,
): Promise<DraftPicture> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`this browser cannot read ${name} as a picture; use a PNG or a JPEG`);
  });
  const { width, height } = image;
  const room = longestSide / Math.max(width, height);
  const fits = file.size <= mostBytes && room >= 1 && width * height <= mostPixels;
  // Copied, since the file on disk may change or be deleted.
  if (fits && (await isPngOrJpeg(file))) {
    const copy = new Blob([await file.arrayBuffer()]);
    return { name, file: copy, width, height, image: await drawable(image), anchors };
  }
  const jpeg = await redrawn(
    image,
    Math.min(1, room, Math.sqrt(mostCanvasPixels / width / height)),
  );
  image.close();
  const shrunk = await createImageBitmap(jpeg);
  const scale = shrunk.width / width;
  return {
    name: `${name.replace(/\.\w+$/, "")}.jpg`,
    file: jpeg,
    width: shrunk.width,
    height: shrunk.height,
    image: shrunk,
    anchors: anchors && {
      from: [anchors.from[0] * scale, anchors.from[1] * scale],
      to: [anchors.to[0] * scale, anchors.to[1] * scale],
    },
  };
}

/** The centres of the first hex and the last. */
export const hexAnchorsOn = ({ columns, rows, stagger }: Omit<Grid, "numbering">): [XY, XY] => [
  centreOf(stagger, { column: 0, row: 0 }),
  centreOf(stagger, { column: columns - 1, row: rows - 1 }),
];

/** The points of the board that `from` and `to` are laid on. */
export function anchorsOn(board: Board): [XY, XY] {
  return board.kind === "hex"
    ? hexAnchorsOn(board.map)
    : [
        { x: 0, y: 0 },
        { x: board.width, y: board.height },
      ];
}

/** For after a change of grid: the top left hex stays on its pixel, and the scale is kept. */
export function keptInPlace(picture: DraftPicture, old: Grid, next: Grid): DraftPicture {
  if (!picture.anchors || isPointy(old.stagger) !== isPointy(next.stagger)) return picture;
  const { from, to } = picture.anchors;
  const toPicture = fitted(
    hexAnchorsOn(old),
    [from, to].map(([x, y]) => ({ x, y })),
  );
  if (!(toPicture[0] > 0 && toPicture[4] > 0)) return picture;
  const shift = scaling(
    1,
    1,
    hexAnchorsOn(old)[0].x - hexAnchorsOn(next)[0].x,
    hexAnchorsOn(old)[0].y - hexAnchorsOn(next)[0].y,
  );
  return { ...picture, anchors: anchorsAt(composed(shift, toPicture), hexAnchorsOn(next)) };
}

export const stretched: Placement = { left: 0, top: 0, width: 1, height: 1 };

/** From the board's coordinates to the picture's pixels. */
export function pixelsOf(picture: DraftPicture, board: Board): Homography {
  const { left, top, width, height } = placementOf(picture, board) ?? stretched;
  const [across, down] = [picture.width / width, picture.height / height];
  return scaling(across / board.width, down / board.height, -left * across, -top * down);
}

/** The pixels that lie on those two points of the board. */
export function anchorsAt(toPicture: Homography, [first, last]: [XY, XY]): Anchors {
  const pairAt = (point: XY): Pair => {
    const { x, y } = project(toPicture, point);
    return [Math.round(10 * x) / 10, Math.round(10 * y) / 10];
  };
  return { from: pairAt(first), to: pairAt(last) };
}

/**
 * Repeats the server's calculation, to avoid uploading the picture. Undefined unless the second
 * anchor is to the right of the first, and below it.
 */
export function placementOf(picture: DraftPicture, board: Board): Placement | undefined {
  const { anchors } = picture;
  if (!anchors) return stretched;
  const [first, last] = anchorsOn(board);
  const { from, to } = anchors;
  const scales = (["x", "y"] as const).map((axis, index) => {
    const span = last[axis] - first[axis];
    // A map of one row or column gives the scale on one axis only.
    return Math.abs(span) < 1 ? undefined : span / ((to[index] ?? 0) - (from[index] ?? 0));
  });
  const [across = scales[1] ?? 0, down = across] = scales;
  if (![across, down].every((scale) => scale > 0 && scale < Infinity)) return undefined;
  return {
    left: (first.x - from[0] * across) / board.width,
    top: (first.y - from[1] * down) / board.height,
    width: (picture.width * across) / board.width,
    height: (picture.height * down) / board.height,
  };
}
