import type { Place } from "#wire/board";
import type { Briefing } from "#wire/briefing";
import { HexBoard } from "./hex-board";
import { TableBoard } from "./table-board";

export type Board = HexBoard | TableBoard;

/** Undefined for a kind of board that this client does not know. */
export function boardOf({ map, rules }: Briefing): Board | undefined {
  if (map?.kind.case === "hex") return new HexBoard(map.kind.value, rules);
  return map?.kind.case === "table" ? new TableBoard(map.kind.value, rules) : undefined;
}

export function keyOf(place: Place | undefined): string {
  if (place?.kind.case !== "point") return place?.kind.value ?? "";
  return `${place.kind.value.x},${place.kind.value.y}`;
}

export const samePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  keyOf(a) === keyOf(b);
