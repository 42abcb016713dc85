// Mines, wire and the like.

import { equals } from "@bufbuild/protobuf";
import { type Hazard, type Place, PlaceSchema } from "#wire/board";

const isSamePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a && b ? equals(PlaceSchema, a, b) : a === b;

export const isSameHazard = (a: Hazard, b: Hazard): boolean =>
  a.side === b.side && a.name === b.name && isSamePlace(a.at, b.at);
