// Places labels so that none covers a counter or another label. All lengths here are in pixels.

import type { Box, XY } from "./geometry";

export type LabelKind =
  | "caption"
  | "ruler"
  | "tag"
  | "date"
  | "source"
  | "objective"
  | "hazard"
  | "place"
  | "area"
  | "height"
  | "grid"
  | "hex"
  | "hexOnMotif";

/** Where a label may go: centred on the point, or with `side` (±1 on an axis), just beyond it. */
export interface Spot extends XY {
  side?: XY;
}

export interface Label {
  kind: LabelKind;
  /** The fullest first. */
  wordings: string[];
  /** The best first. */
  spots: Spot[];
  /** An obstacle that it may lie on, since it is printed there. */
  on?: Box;
  /** It is slid sideways to stay between these. */
  between?: [left: number, right: number];
}

export interface PlacedLabel {
  label: Label;
  text: string;
  spot: Spot;
  box: Box;
}

/** The width and height of a text. */
export type Measure = (text: string, kind: LabelKind) => XY;

export const boxAround = ({ x, y }: XY, halfWidth: number, halfHeight = halfWidth): Box => ({
  left: x - halfWidth,
  top: y - halfHeight,
  right: x + halfWidth,
  bottom: y + halfHeight,
});

export const middleOf = ({ left, top, right, bottom }: Box): XY => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const compass = {
  n: { x: 0, y: -1 },
  s: { x: 0, y: 1 },
  e: { x: 1, y: 0 },
  w: { x: -1, y: 0 },
  ne: { x: 1, y: -1 },
  nw: { x: -1, y: -1 },
  se: { x: 1, y: 1 },
  sw: { x: -1, y: 1 },
};

export type Way = keyof typeof compass;

const belowFirst: Way[] = ["s", "n", "e", "w", "se", "sw", "ne", "nw"];

/** The spots beside a box. */
export function spotsAround(box: Box, ways = belowFirst, gap = 0.5): Spot[] {
  const { x, y } = middleOf(box);
  return ways.map((way) => {
    const side = compass[way];
    return {
      x: x + side.x * (box.right - x + gap),
      y: y + side.y * (box.bottom - y + gap),
      side,
    };
  });
}

/** A text cut to so many letters. */
export function shortened(text: string, most: number): string {
  const letters = Array.from(text);
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : text;
}

const cellSize = 48;

/** Boxes, filed by the squares of a grid, so that a look-up costs the same among any number. */
class Occupancy {
  private readonly cells = new Map<number, Box[]>();

  add(box: Box): void {
    for (const cell of this.cellsOf(box))
      if (!this.cells.get(cell)?.push(box)) this.cells.set(cell, [box]);
  }

  isFree(box: Box, ignored: Box | undefined): boolean {
    return !this.cellsOf(box).some((cell) =>
      this.cells.get(cell)?.some((other) => other !== ignored && overlap(box, other)),
    );
  }

  private cellsOf({ left, top, right, bottom }: Box): number[] {
    const cells: number[] = [];
    for (let x = Math.floor(left / cellSize); x * cellSize <= right; x++)
      for (let y = Math.floor(top / cellSize); y * cellSize <= bottom; y++)
        cells.push(x * 8192 + y);
    return cells;
  }
}

function boxAt({ x, y, side = { x: 0, y: 0 } }: Spot, size: XY, between: Label["between"]): Box {
  const [halfWidth, halfHeight] = [size.x / 2, size.y / 2];
  const [least, most] = between ?? [-Infinity, Infinity];
  const across = Math.max(least + halfWidth, Math.min(x + side.x * halfWidth, most - halfWidth));
  return boxAround({ x: across, y: y + side.y * halfHeight }, halfWidth, halfHeight);
}

function placeOne(label: Label, taken: Occupancy, measure: Measure): PlacedLabel | undefined {
  for (const text of new Set(label.wordings)) {
    const size = measure(text, label.kind);
    for (const spot of label.spots) {
      const box = boxAt(spot, size, label.between);
      if (taken.isFree(box, label.on)) return { label, text, spot, box };
    }
  }
  return undefined;
}

/** Each label in turn takes its fullest wording that has room. One that has none is left out. */
export function placeLabels(labels: Label[], obstacles: Box[], measure: Measure): PlacedLabel[] {
  const taken = new Occupancy();
  for (const box of obstacles) taken.add(box);
  return labels.flatMap((label) => {
    const placed = placeOne(label, taken, measure);
    if (placed) taken.add(placed.box);
    return placed ?? [];
  });
}
