// Paints everything above the terrain: fog, objectives, clouds, counters and labels.

import { type Cloud, CloudKind } from "#wire/board";
import type { Objective, Zone } from "#wire/briefing";
import type { Board } from "./board";
import {
  circle,
  type Frame,
  ink,
  paint,
  paper,
  type CanvasContext,
  pixelRatio,
  sprite,
  blitter,
} from "./canvas";
import { paintCounter, pictureShare } from "./counters";
import type { Wanted } from "./face-pictures";
import type { Fog } from "./fog";
import { polygon, towards } from "./geometry";
import { type HazardMark, paintHazards, paintHazardSigns } from "./hazards";
import type { Label } from "./labels";
import { type Layout, type Standing, starSize } from "./layout";
import { paintLabels } from "./lettering";
import { leastLegible, type Piece, pointerOf, topOf } from "./pieces";

/** What is within one outline, if it has one, and within none of the others. */
export interface Patch {
  inside?: string;
  outside: string[];
}

/** A highlighted region, as SVG path data. */
export interface Region {
  outline: string;
  kind: "reach" | "zone" | "range";
  /** If it has these, it shows only on them. */
  patches?: Patch[];
}

export interface Scene {
  pieces: Piece[];
  objectives: Objective[];
  clouds: Cloud[];
  regions: Region[];
  hazards?: HazardMark[];
  fog?: Fog;
  /** The ids of the units that have something left to do. */
  unitsToAct?: Set<string>;
  /** More labels, which give way to those of the pieces. */
  labelsAt?: (scale: number) => Label[];
}

export const regionStyles = {
  reach: { fill: "#58b4f01f", colour: "#7fd0ff", dash: undefined },
  zone: { fill: "#ffffff38", colour: "#ffffff", dash: [9, 6] },
  range: { fill: "#d8452a14", colour: "#ffb199", dash: [9, 6] },
};

export function outlineOfZone(board: Board, { hexes, from, to }: Zone): string {
  if (board.kind === "hex") return board.outline(hexes.map((hex) => board.cellOf(hex)));
  const [a, b] = [board.at(from), board.at(to)];
  return polygon([a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }]);
}

function paintRegion({ context, scale }: Frame, board: Board, region: Region): void {
  const { outline, kind, patches = [{ outside: [] }] } = region;
  const { fill, colour, dash } = regionStyles[kind];
  const { width, height } = board;
  const everywhere = `M${-width} ${-height}H${2 * width}V${2 * height}H${-width}Z`;
  for (const { inside, outside } of patches) {
    context.save();
    if (inside) context.clip(new Path2D(inside));
    for (const hole of outside) context.clip(new Path2D(everywhere + hole), "evenodd");
    paint(context, outline, fill, { colour: "#2a2a22a0", width: 4.5 / scale });
    paint(context, outline, undefined, {
      colour,
      width: 2.5 / scale,
      dash: dash?.map((part) => part / scale),
    });
    context.restore();
  }
}

/** Gives a face's picture if it has come, and otherwise sends for it. */
type PictureOf = (wanted: Wanted) => ImageBitmap | undefined;

export function paintScene(
  frame: Frame,
  board: Board,
  scene: Scene,
  layout: Layout,
  pictureOf: PictureOf,
): void {
  const { context, scale } = frame;
  scene.fog?.(frame);
  for (const region of scene.regions) paintRegion(frame, board, region);
  if (board.kind === "table") {
    for (const { kind, outline } of scene.clouds) {
      paintCloud(context, kind, polygon(outline.map((corner) => board.drawn(corner))), scale);
    }
  }
  paintHazards(frame, board, scene.hazards ?? []);
  for (const objective of scene.objectives) paintObjective(frame, board, objective);
  paintPieces(frame, layout, pictureOf, scene.unitsToAct);
  paintHazardSigns(frame, layout.signs);
  paintLabels(frame, layout.labels);
}

export function paintCloud(
  context: CanvasContext,
  kind: CloudKind,
  outline: string,
  scale: number,
): void {
  if (kind === CloudKind.LIGHT) {
    paint(context, outline, "#fff2a070", {
      colour: "#e8b416",
      width: 7 / scale,
      dash: [2 / scale, 6 / scale],
    });
  } else {
    paint(context, outline, "#f4f4f4c8", { colour: "#e4e4e490", width: 7 / scale });
    paint(context, outline, undefined, { colour: "#6d6d72", width: 1.2 / scale });
  }
}

export const starPicture = (pixels: number): HTMLCanvasElement =>
  sprite("star", pixels, 12, (context) => {
    const points = Array.from({ length: 10 }, (_, index) =>
      towards({ x: 0, y: 0.8 }, 36 * index, index % 2 ? 4.6 : 11),
    );
    paint(context, polygon(points), "#f2c230", { colour: "#5a430c", width: 1.3 });
  });

function paintObjective({ context, scale }: Frame, board: Board, { at, radius }: Objective): void {
  const centre = board.at(at);
  const outline =
    board.kind === "hex"
      ? polygon(board.corners(board.cellOf(at)))
      : circle(centre, radius * board.scale);
  paint(context, outline, "#f2c23024", { colour: "#b98a0c", width: 2.5 / scale });
  blitter(context)(starPicture(starSize(scale) * pixelRatio()), centre);
}

function paintPieces(
  frame: Frame,
  { standing, labels }: Layout,
  pictureOf: PictureOf,
  unitsToAct?: Set<string>,
): void {
  const { context, scale } = frame;
  const blit = blitter(context);
  const written = new Set(labels.map(({ label }) => label));
  for (const each of standing) {
    const { piece, at, size, width, tag } = each;
    const face = topOf(piece);
    if (!face) continue;
    if (!piece.mark) paintStand(frame, piece, size, face.colour);
    const isSmall = size * scale < leastLegible;
    const pixels = width * scale * pixelRatio();
    const image =
      face.picture && !isSmall ? pictureOf([face.picture, pixels * pictureShare]) : undefined;
    const undated = piece.mark ? { ...face, lost: "" } : face;
    paintCounter(blit, at, undated, { depth: piece.faces.length, pixels, isSmall, image });
    if (size * scale > 14 && piece.units.some(({ id }) => unitsToAct?.has(id)))
      paintDot(frame, each, 1, "#8fe06a");
    if (tag && !written.has(tag)) paintDot(frame, each, -1, "#ffd23e");
  }
}

/** At the top right corner or, with a `side` of -1, opposite. On a hull it is on the beam. */
function paintDot(
  { context, scale }: Frame,
  { piece, at, size }: Standing,
  side: number,
  colour: string,
): void {
  const { heading, isRound } = piece.faces[0] ?? {};
  const [way, reach] =
    heading === undefined ? [45, isRound ? 0.53 : 0.6] : [((heading + 135) % 180) - 45, 0.48];
  const dot = circle(towards(at, way, side * size * reach), Math.max(size * 0.1, 3.5 / scale));
  paint(context, dot, colour, { colour: ink, width: 1.2 / scale });
}

/** A model's true base, and the way that it faces. */
function paintStand({ context, scale }: Frame, piece: Piece, size: number, colour: string): void {
  const { at, base } = piece;
  if (base > size)
    paint(context, circle(at, base / 2), `${colour}55`, { colour, width: 1.5 / scale });
  const pointer = pointerOf(piece, size);
  if (pointer)
    paint(context, polygon(pointer.corners), colour, { colour: paper, width: 1 / scale });
}
