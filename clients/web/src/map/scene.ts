// Paints everything above the terrain: fog, objectives, clouds and counters.

import { type Cloud, CloudKind } from "#wire/board";
import type { Objective, Zone } from "#wire/briefing";
import { type Board, keyOf } from "./board";
import {
  circle,
  type Frame,
  ink,
  mapFont,
  paint,
  paper,
  type CanvasContext,
  pixelRatio,
  sprite,
  blitter,
  drawText,
} from "./canvas";
import { paintCounter, pictureShare } from "./counters";
import type { Wanted } from "./face-pictures";
import type { Fog } from "./fog";
import { boxContains, polygon, towards, type XY } from "./geometry";
import { type HazardMark, paintHazards, paintHazardSigns } from "./hazards";
import { type Piece, sizeOf, topOf } from "./pieces";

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

/** Below this many CSS pixels a counter shows only its symbol, and its picture is not fetched. */
const leastLegible = 23;

export function paintScene(frame: Frame, board: Board, scene: Scene, pictureOf: PictureOf): void {
  const { context, scale } = frame;
  scene.fog?.(frame);
  for (const region of scene.regions) paintRegion(frame, board, region);
  if (board.kind === "table") {
    for (const { kind, outline } of scene.clouds) {
      paintCloud(context, kind, polygon(outline.map((corner) => board.drawn(corner))), scale);
    }
  }
  const { hazards = [] } = scene;
  paintHazards(frame, board, hazards);
  for (const objective of scene.objectives) paintObjective(frame, board, objective);
  if (scale > 0.3)
    for (const objective of scene.objectives) paintObjectiveName(frame, board, objective);
  const showing = scene.pieces.filter(({ at }) => boxContains(frame.box, at, 100 / scale));
  paintPieces(frame, board, showing, pictureOf, scene.unitsToAct);
  const taken = new Set(hazards.length > 0 ? showing.map(({ place }) => keyOf(place)) : []);
  paintHazardSigns(frame, board, hazards, (place) => taken.has(keyOf(place)));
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
  blitter(context)(starPicture(Math.min(Math.max(44 * scale, 12), 30) * pixelRatio()), centre);
}

function paintObjectiveName(
  { context, scale }: Frame,
  board: Board,
  { at, radius, name, points }: Objective,
): void {
  const { x, y } = board.at(at);
  const below = board.kind === "hex" ? 52 : radius * board.scale;
  const type = {
    size: 12.5 / scale,
    style: "bold",
    family: mapFont,
    halo: paper,
    maxWidth: 190 / scale,
  };
  drawText(context, `${name} ★${points}`.trim(), { x, y: y + below + 4 / scale }, type);
}

function paintPieces(
  frame: Frame,
  board: Board,
  pieces: Piece[],
  pictureOf: PictureOf,
  unitsToAct?: Set<string>,
): void {
  const { context, scale } = frame;
  const blit = blitter(context);
  const taken = new Set(pieces.flatMap(({ mark, at }) => (mark ? [] : `${at.x} ${at.y}`)));
  for (const piece of pieces) {
    const face = topOf(piece);
    if (!face) continue;
    const size = sizeOf(piece, board, scale);
    const pixels = size * scale;
    const isUnderCounter = piece.mark && taken.has(`${piece.at.x} ${piece.at.y}`);
    const at = isUnderCounter ? towards(piece.at, 315, size * 0.4) : piece.at;
    if (!piece.mark) paintStand(frame, piece, size, face.colour);
    const isSmall = pixels < leastLegible;
    const width = pixels * pixelRatio();
    const image =
      face.picture && !isSmall ? pictureOf([face.picture, width * pictureShare]) : undefined;
    paintCounter(blit, at, face, { depth: piece.faces.length, pixels: width, isSmall, image });
    if (pixels > 14 && piece.units.some(({ id }) => unitsToAct?.has(id))) {
      const dot = circle(
        towards(at, 45, size * (face.isRound ? 0.53 : 0.64)),
        Math.max(size * 0.1, 3.5 / scale),
      );
      paint(context, dot, "#8fe06a", { colour: ink, width: 1.2 / scale });
    }
  }
  for (const piece of pieces) paintTags(frame, piece, sizeOf(piece, board, scale), pieces);
}

/** A model's true base, and the way that it faces. */
function paintStand(
  { context, scale }: Frame,
  { at, base, facing }: Piece,
  size: number,
  colour: string,
): void {
  if (base > size)
    paint(context, circle(at, base / 2), `${colour}55`, { colour, width: 1.5 / scale });
  if (facing === undefined) return;
  const radius = Math.max(base, size) * (base > 0 ? 0.5 : 0.6);
  const tip: XY[] = [
    towards(at, facing - 24, radius),
    towards(at, facing, radius + size * 0.3),
    towards(at, facing + 24, radius),
  ];
  paint(context, polygon(tip), colour, { colour: paper, width: 1 / scale });
}

/** Where counters are crowded the tags would overlap, so only their initials are drawn. */
function paintTags({ context, scale }: Frame, piece: Piece, size: number, all: Piece[]): void {
  const { at, tags } = piece;
  if (size * scale < leastLegible || tags.length === 0) return;
  const brief = tags.map((tag) => tag.replace(/^(.{17}).{2,}$/su, "$1…"));
  const words = tags.length > 2 ? `${brief[0] ?? ""} +${tags.length - 1}` : brief.join(", ");
  const width = (words.length * 6.5) / scale;
  const isCrowded = all.some(
    (other) =>
      other !== piece &&
      Math.abs(other.at.x - at.x) < Math.max(width, size * 0.9) &&
      other.at.y < at.y + size / 2 &&
      other.at.y > at.y - size - 8 / scale,
  );
  const type = { size: 9.5 / scale, style: "bold", colour: "#ffe9a8", halo: ink };
  const text = isCrowded
    ? tags
        .slice(0, 4)
        .map(([initial = ""]) => initial.toUpperCase())
        .join(" ")
    : words;
  drawText(context, text, { x: at.x, y: at.y - size / 2 - (isCrowded ? -1 : 5) / scale }, type);
}
