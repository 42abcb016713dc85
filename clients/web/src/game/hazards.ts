// Mines, wire and the like.

import { equals } from "@bufbuild/protobuf";
import { type Hazard, type Place, PlaceSchema } from "#wire/board";
import type { Snapshot } from "#wire/view";

const isSamePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a && b ? equals(PlaceSchema, a, b) : a === b;

export const isSameHazard = (a: Hazard, b: Hazard): boolean =>
  a.side === b.side && a.name === b.name && isSamePlace(a.at, b.at);

/** Those that cover a place, given how far each is from it. */
export const hazardsAt = ({ hazards }: Snapshot, distanceTo: (at: Place) => number): Hazard[] =>
  hazards.filter(({ at, radius }) => at && distanceTo(at) <= radius);

/** What the seat's side has yet to lay. */
export const stocksOf = ({ hazards, briefing }: Snapshot): Hazard[] =>
  hazards.filter(({ at, stock, side }) => !at && stock > 0 && side === briefing?.seat?.side);
