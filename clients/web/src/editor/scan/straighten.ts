// Makes a straight picture of a tilted one, since a scenario can only scale and shift its picture.

import { type Box, gap, type XY } from "../../map/geometry";
import type { DraftPicture } from "../draft/draft";
import { anchorsAt, longestSide, pictureOf } from "../draft/picture";
import { roomForPixels, warped } from "./canvas";
import {
  composed,
  depthOf,
  fitted,
  type Homography,
  inverse,
  project,
  scaleAt,
  scaling,
} from "./homography";
import { inSlices } from "./slices";

/** In the board's coordinates: a fiftieth of a hex, or a thousandth of a table. */
const unnoticed = 1.75;
/** The share of the board that is kept beyond each edge, for the map's margins and tracks. */
const margin = 0.12;
const jpegQuality = 0.92;

export interface Target {
  /** From the board's coordinates to the original's pixels. */
  toPicture: Homography;
  /** The points of the board that `from` and `to` lie on. */
  anchors: [XY, XY];
  /** The board's. */
  size: XY;
}

const cornersOf = ({ x, y }: XY): XY[] => [
  { x: 0, y: 0 },
  { x, y: 0 },
  { x, y },
  { x: 0, y },
];

export function isStraight({ toPicture, anchors, size }: Target): boolean {
  const plain = fitted(
    anchors,
    anchors.map((point) => project(toPicture, point)),
  );
  const slip = (corner: XY): number =>
    gap(project(inverse(plain), project(toPicture, corner)), corner);
  return (
    plain[0] > 0 && plain[4] > 0 && cornersOf(size).every((corner) => slip(corner) < unnoticed)
  );
}

/** The board, and as much round it as the picture shows, up to the margin. */
function frameOf({ toPicture, size }: Target, picture: XY): Box {
  const toBoard = inverse(toPicture);
  const side = depthOf(toBoard, project(toPicture, { x: 0, y: 0 }));
  const seesHorizon = cornersOf(picture).some((corner) => depthOf(toBoard, corner) * side <= 0);
  const corners = [
    ...cornersOf(size),
    ...(seesHorizon ? [] : cornersOf(picture).map((corner) => project(toBoard, corner))),
  ];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    left: Math.max(Math.min(...xs), -margin * size.x),
    top: Math.max(Math.min(...ys), -margin * size.y),
    right: Math.min(Math.max(...xs), (1 + margin) * size.x),
    bottom: Math.min(Math.max(...ys), (1 + margin) * size.y),
  };
}

/** The straight picture has the detail of the original's sharpest corner, if there is room. */
export function planOf(
  target: Target,
  picture: XY,
  mostPixels: number,
): { width: number; height: number; toStraight: Homography } {
  const { left, top, right, bottom } = frameOf(target, picture);
  const [across, down] = [right - left, bottom - top];
  const scale = Math.min(
    Math.max(...cornersOf(target.size).map((corner) => scaleAt(target.toPicture, corner))),
    Math.sqrt(mostPixels / across / down),
    longestSide / Math.max(across, down),
  );
  const [width = 1, height = 1] = [across, down].map((length) =>
    Math.max(1, Math.floor(length * scale)),
  );
  return { width, height, toStraight: scaling(scale, scale, -left * scale, -top * scale) };
}

export async function straightened(
  { name, file }: Pick<DraftPicture, "name" | "file">,
  target: Target,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<DraftPicture> {
  const source = await createImageBitmap(file);
  const { width, height, toStraight } = planOf(
    target,
    { x: source.width, y: source.height },
    roomForPixels(),
  );
  const fromStraight = composed(inverse(toStraight), target.toPicture);
  const canvas = await inSlices(
    warped(source, fromStraight, width, height),
    signal,
    onProgress,
  ).finally(() => source.close());
  const jpeg = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, "image/jpeg", jpegQuality),
  );
  canvas.width = 0;
  if (!jpeg) throw new Error("this browser has no room to straighten that picture");
  const straight = await pictureOf(
    `${name.replace(/\.\w+$/, "")}-straight.jpg`,
    jpeg,
    anchorsAt(toStraight, target.anchors),
  );
  // It is shrunk if its file is too large.
  const shrunk = scaling(width / straight.width, height / straight.height);
  return { ...straight, original: { name, file, fromStraight: composed(shrunk, fromStraight) } };
}
