// The tiles that a large picture is cut into. `Picture.tile_size` in board.proto describes them.

import type { Picture } from "#wire/board";
import type { Box } from "./geometry";

export type Pyramid = Pick<Picture, "pixelWidth" | "pixelHeight" | "tileSize">;

export interface Tile {
  level: number;
  x: number;
  y: number;
}

/** A level may be stretched this much before the next finer one is fetched. */
const mostStretch = Math.SQRT2;

export const tileName = ({ level, x, y }: Tile): string => `${level}-${x}-${y}`;

const sizeAt = ({ pixelWidth, pixelHeight }: Pyramid, level: number): [number, number] => [
  Math.ceil(pixelWidth / 2 ** level),
  Math.ceil(pixelHeight / 2 ** level),
];

/** The level that is one tile. */
export function topLevel(pyramid: Pyramid): number {
  let level = 0;
  while (Math.max(...sizeAt(pyramid, level)) > pyramid.tileSize) level++;
  return level;
}

/** The coarsest level that is sharp when the whole picture is this many screen pixels wide. */
export function levelFor(pyramid: Pyramid, screenWidth: number): number {
  const level = Math.floor(Math.log2((pyramid.pixelWidth * mostStretch) / screenWidth));
  return Math.min(Math.max(level, 0), topLevel(pyramid));
}

/** In fractions of the picture. */
export function boxOf(pyramid: Pyramid, { level, x, y }: Tile): Box {
  const [width, height] = sizeAt(pyramid, level);
  const side = pyramid.tileSize;
  return {
    left: (x * side) / width,
    top: (y * side) / height,
    right: Math.min(((x + 1) * side) / width, 1),
    bottom: Math.min(((y + 1) * side) / height, 1),
  };
}

/** The tiles that overlap a box, which is in fractions of the picture. Its middle comes first. */
export function tilesIn(pyramid: Pyramid, level: number, box: Box): Tile[] {
  const [across = 0, down = 0] = sizeAt(pyramid, level).map((side) => side / pyramid.tileSize);
  const [left, top] = [Math.max(box.left, 0) * across, Math.max(box.top, 0) * down];
  const [right, bottom] = [Math.min(box.right, 1) * across, Math.min(box.bottom, 1) * down];
  if (left >= right || top >= bottom) return [];
  const tiles: Tile[] = [];
  for (let y = Math.floor(top); y < bottom; y++)
    for (let x = Math.floor(left); x < right; x++) tiles.push({ level, x, y });
  const offCentre = ({ x, y }: Tile): number =>
    Math.hypot(x + 0.5 - (left + right) / 2, y + 0.5 - (top + bottom) / 2);
  return tiles.sort((a, b) => offCentre(a) - offCentre(b));
}

/** The tile of the next coarser level that has this one's ground. */
export const parentOf = ({ level, x, y }: Tile): Tile => ({
  level: level + 1,
  x: x >> 1,
  y: y >> 1,
});
