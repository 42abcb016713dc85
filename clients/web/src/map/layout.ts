// What stands on the map at one scale, and so where its labels go. Lengths are in pixels.

import type { Objective } from "#wire/briefing";
import { type Board, keyOf } from "./board";
import { type Box, boxContains, towards, type XY } from "./geometry";
import { groundLabels, type View } from "./ground-labels";
import { type HazardSign, hazardSigns } from "./hazards";
import {
  boxAround,
  type Label,
  type Measure,
  type PlacedLabel,
  placeLabels,
  shortened,
  spotsAround,
  type Way,
} from "./labels";
import { drawnAt, hullSize, leastLegible, type Piece, pointerOf, sizeOf } from "./pieces";
import type { Scene } from "./scene";
import { hullLength } from "./ships";

/** A few words beside a mark, whose radius is in the drawing's units. */
export interface Caption {
  at: XY;
  text: string;
  radiusAt: (scale: number) => number;
}

/** A piece as it is drawn. `at`, `size` and `width` are in the drawing's units. */
export interface Standing {
  piece: Piece;
  at: XY;
  size: number;
  /** What its picture is scaled to, which for a hull is more than `size`. */
  width: number;
  box: Box;
  /** Round the pointer that shows its facing. */
  pointer?: Box;
  tag?: Label;
}

export interface Layout {
  scale: number;
  standing: Standing[];
  signs: HazardSign[];
  labels: PlacedLabel[];
  captions: Map<Caption, PlacedLabel>;
  /** What a ring or an arrow must not be drawn across. */
  keptClear: Box[];
}

const straight: Way[] = ["s", "n", "e", "w"];

const inPixels = ({ x, y }: XY, scale: number): XY => ({ x: x * scale, y: y * scale });

export const starSize = (scale: number): number => Math.min(Math.max(44 * scale, 12), 30);

function counterBox({ faces }: Piece, centre: XY, pixels: number): Box {
  const [face] = faces;
  if (face?.heading !== undefined) {
    const bow = towards({ x: 0, y: 0 }, face.heading, pixels * hullLength * 0.5);
    const half = (length: number): number =>
      Math.max(Math.abs(length) + pixels * 0.04, pixels * 0.29);
    return boxAround(centre, half(bow.x), half(bow.y));
  }
  const share = face?.level === "position" ? 0.58 : face?.isRound ? 0.54 : 0.51;
  const box = boxAround(centre, pixels * share);
  const under = (Math.min(faces.length, 3) - 1) * 0.07;
  box.right += pixels * under;
  box.bottom += pixels * Math.max(under, face?.isDugIn ? 0.15 : 0);
  return box;
}

function tagOf({ tags }: Piece, box: Box): Label {
  const brief = tags.map((tag) => shortened(tag, 18));
  const initials = tags.slice(0, 4).map(([initial = ""]) => initial.toUpperCase());
  const more = tags.length > 1 ? ` +${tags.length - 1}` : "";
  return {
    kind: "tag",
    wordings: [
      ...(tags.length > 2 ? [] : [brief.join(", ")]),
      `${brief[0] ?? ""}${more}`,
      shortened(tags[0] ?? "", 7) + more,
      initials.join(" "),
    ],
    spots: spotsAround(box, ["n", "s", "e", "w"]),
  };
}

function standingOf(board: Board, pieces: Piece[], scale: number): Standing[] {
  return pieces.map((piece) => {
    const size = sizeOf(piece, board, scale);
    const at = drawnAt(piece, size);
    const width = piece.faces[0]?.heading === undefined ? size : hullSize(board, size);
    const box = counterBox(piece, inPixels(at, scale), width * scale);
    const tip = pointerOf(piece, size);
    const pointer = tip && boxAround(inPixels(tip.middle, scale), size * scale * 0.17);
    const hasTag = piece.tags.length > 0 && size * scale >= leastLegible;
    return { piece, at, size, width, box, pointer, tag: hasTag ? tagOf(piece, box) : undefined };
  });
}

/** It is printed on its mark, unless another piece lies there too. */
function dateOf({ piece, at, size, box }: Standing, scale: number): Label[] {
  const lost = piece.faces[0]?.lost;
  if (!lost || size * scale < leastLegible) return [];
  const foot = inPixels(towards(at, 180, size * 0.3), scale);
  const date: Label = {
    kind: "date",
    wordings: [lost],
    on: box,
    spots: [foot, ...spotsAround(box)],
  };
  const { source } = piece;
  if (source === undefined) return [date];
  const wordings = [18, 9].map((most) => `from ${shortened(source, most)}`);
  return [date, { kind: "source", wordings, spots: spotsAround(box, ["s", "n"]) }];
}

function objectiveLabel(board: Board, objective: Objective, scale: number): Label {
  const { at, radius, name, points } = objective;
  const centre = inPixels(board.at(at), scale);
  const edge = (board.kind === "hex" ? 44 : radius * board.scale) * scale;
  const reaches = [starSize(scale) / 2, 22, edge, edge + 14].filter((each) => each <= edge + 14);
  return {
    kind: "objective",
    wordings: [shortened(name, 28), shortened(name, 12), ""].map((each) =>
      `${each} ★${points}`.trim(),
    ),
    spots: reaches.flatMap((reach) =>
      spotsAround(boxAround(centre, reach), reach === edge ? undefined : straight),
    ),
  };
}

function hazardLabels(signs: HazardSign[], scale: number): Label[] {
  const named = signs.filter(({ isAside }) => !isAside && scale >= 0.42);
  return [...new Map(named.map((sign) => [keyOf(sign.hazard.place), sign])).values()].map(
    ({ hazard, at, pixels }) => ({
      kind: "hazard",
      wordings: [shortened(hazard.name, 18), shortened(hazard.name, 8)],
      spots: spotsAround(boxAround(inPixels(at, scale), pixels / 2), straight),
    }),
  );
}

function captionLabel({ at, text, radiusAt }: Caption, scale: number): Label {
  const ring = boxAround(inPixels(at, scale), radiusAt(scale) * scale);
  return {
    kind: "caption",
    wordings: [40, 20, 10].map((most) => shortened(text, most)),
    spots: [3, 16, 32].flatMap((gap) => spotsAround(ring, undefined, gap)),
  };
}

export interface LayoutOptions {
  captions: Caption[];
  /** Without it the ground has no labels, as under a picture that hides the terrain. */
  labelsGround: boolean;
  measure: Measure;
}

export function layOut(board: Board, scene: Scene, view: View, options: LayoutOptions): Layout {
  const { box, scale } = view;
  const isNear = (at: XY, radius = 0): boolean => boxContains(box, at, 100 / scale + radius);
  const standing = standingOf(
    board,
    scene.pieces.filter(({ at }) => isNear(at)),
    scale,
  );
  const signs = hazardSigns(view, board, scene.hazards ?? [], standing);
  const objectives = scene.objectives.filter(({ at }) => isNear(board.at(at)));
  const pointers = standing.flatMap(({ pointer }) => pointer ?? []);
  const obstacles = [
    ...standing.map((each) => each.box),
    ...pointers,
    ...signs.map(({ at, pixels }) => boxAround(inPixels(at, scale), pixels / 2)),
    ...objectives.map(({ at }) => boxAround(inPixels(board.at(at), scale), starSize(scale) / 2)),
  ];
  const captions = new Map(
    options.captions
      .filter(({ at }) => isNear(at))
      .map((each) => [captionLabel(each, scale), each]),
  );
  const dates = standing.flatMap((each) => dateOf(each, scale));
  // By priority.
  const ofPlay = [
    ...captions.keys(),
    ...standing.flatMap(({ tag }) => tag ?? []),
    ...dates.filter(({ kind }) => kind === "date"),
    ...(scale > 0.15 ? objectives : []).map((each) => objectiveLabel(board, each, scale)),
    ...hazardLabels(signs, scale),
    ...dates.filter(({ kind }) => kind === "source"),
    ...(scene.labelsAt?.(scale) ?? []),
  ];
  for (const label of ofPlay) label.between = [-4, board.width * scale + 4];
  const ofGround = options.labelsGround ? groundLabels(board, view) : [];
  const placed = placeLabels([...ofPlay, ...ofGround], obstacles, options.measure);
  const isOfPlay = new Set(ofPlay);
  return {
    scale,
    standing,
    signs,
    labels: placed.filter(({ label }) => !captions.has(label)),
    captions: new Map(
      placed.flatMap((each) => {
        const caption = captions.get(each.label);
        return caption ? [[caption, each] as const] : [];
      }),
    ),
    keptClear: [
      ...pointers,
      ...placed.flatMap((each) => (isOfPlay.has(each.label) ? each.box : [])),
    ],
  };
}
