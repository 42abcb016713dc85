// Mines, wire and the like, as far as the seat knows of them.

import type { Place } from "#wire/board";
import type { Snapshot } from "#wire/view";
import { areFriends } from "../game/seat-context";
import { type Board, keyOf } from "./board";
import { blitter, circle, type Frame, ink, paint, paper, pixelRatio, sprite } from "./canvas";
import { boxContains, polygon, towards, type XY } from "./geometry";
import { colourOf } from "./sides";

export interface HazardMark {
  place: Place;
  name: string;
  /** On a table, in its unit. */
  radius: number;
  colour: string;
  /** An enemy's, which stops the seat's units. */
  isHostile: boolean;
}

export function hazardsOf({ hazards, briefing }: Snapshot): HazardMark[] {
  const own = briefing?.seat?.side;
  return hazards.flatMap(({ at, name, radius, side }) => {
    const isHostile = !!own && !areFriends(briefing, own, side);
    return at ? { place: at, name, radius, colour: colourOf(briefing, side), isHostile } : [];
  });
}

const origin = { x: 0, y: 0 };

/** An enemy's is a warning triangle and one's own a spiked disc, so they differ by more than colour. */
export const hazardPicture = (
  { colour, isHostile }: Pick<HazardMark, "colour" | "isHostile">,
  pixels: number,
): HTMLCanvasElement =>
  sprite(`hazard ${colour} ${String(isHostile)}`, pixels, 50, (context) => {
    if (isHostile) {
      paint(context, "M0 -42L44 38H-44Z", "#ffd23e", { colour, width: 10 });
      paint(context, "M0 -11V11M0 26v0.1", undefined, { colour: ink, width: 10 });
      return;
    }
    const spikes = Array.from({ length: 16 }, (_, index) =>
      towards(origin, 22.5 * index, index % 2 ? 28 : 46),
    );
    paint(context, polygon(spikes), colour, { colour: paper, width: 5 });
    paint(context, circle(origin, 10), paper);
  });

const shown = (
  { box, scale }: Pick<Frame, "box" | "scale">,
  board: Board,
  hazards: HazardMark[],
): HazardMark[] =>
  hazards.filter(({ place, radius }) =>
    boxContains(
      box,
      board.at(place),
      100 / scale + (board.kind === "hex" ? 50 : radius * board.scale),
    ),
  );

/** The ground that each covers, which goes under the counters. */
export function paintHazards(frame: Frame, board: Board, hazards: HazardMark[]): void {
  const { context, scale } = frame;
  for (const { place, radius, colour, isHostile } of shown(frame, board, hazards)) {
    const outline =
      board.kind === "hex"
        ? polygon(board.corners(board.cellOf(place)))
        : circle(board.at(place), Math.max(radius * board.scale, 8 / scale));
    const width = Math.min(2.5 / scale, 8);
    paint(context, outline, isHostile ? "#ffd23e55" : `${colour}30`, { colour: paper, width });
    paint(context, outline, undefined, { colour, width, dash: [width * 2.5, width * 2] });
  }
}

export interface HazardSign {
  hazard: HazardMark;
  at: XY;
  pixels: number;
  /** A counter has its place, and must not hide that it is there. */
  isAside: boolean;
}

export function hazardSigns(
  view: Pick<Frame, "box" | "scale">,
  board: Board,
  hazards: HazardMark[],
  standing: { piece: { place: Place } }[],
): HazardSign[] {
  const { scale } = view;
  const taken = new Set(hazards.length > 0 ? standing.map(({ piece }) => keyOf(piece.place)) : []);
  return shown(view, board, hazards).map((hazard) => {
    const isAside = taken.has(keyOf(hazard.place));
    const pixels = Math.min(Math.max((isAside ? 30 : 44) * scale, isAside ? 9 : 12), 36);
    const centre = board.at(hazard.place);
    const at = isAside ? towards(centre, 85, board.kind === "hex" ? 40 : 26 / scale) : centre;
    return { hazard, at, pixels, isAside };
  });
}

export function paintHazardSigns({ context }: Frame, signs: HazardSign[]): void {
  const blit = blitter(context);
  for (const { hazard, at, pixels } of signs)
    blit(hazardPicture(hazard, pixels * pixelRatio()), at);
}
