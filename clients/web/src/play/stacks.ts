// Units, sorted by where they stand.

import { create } from "@bufbuild/protobuf";
import { type Place, PlaceSchema } from "#wire/board";
import type { Unit } from "#wire/unit";
import { type Board, keyOf } from "../map/board";
import { gap } from "../map/geometry";

export type Stack = [Unit, ...Unit[]];

/** A unit in the tray need have no place, and none of its verbs reads one. */
export const placeOfStack = ([first]: Stack): Place => first.at ?? create(PlaceSchema);

export function groupedBy(units: Unit[], key: (unit: Unit) => string): Map<string, Stack> {
  const groups = new Map<string, Stack>();
  for (const unit of units) if (!groups.get(key(unit))?.push(unit)) groups.set(key(unit), [unit]);
  return groups;
}

/** In the order of their first units. Those that are off the board stack with none that is on it. */
export const stacksOf = (units: Unit[]): Stack[] => [
  ...groupedBy(units, ({ inTray, arrives, at }) =>
    inTray ? "tray" : `${arrives > 0 ? "due " : ""}${keyOf(at)}`,
  ).values(),
];

/** The place that is nearest to the middle of them all. Of two as near, the first. */
export function middleOf(places: Place[], board: Board): Place | undefined {
  const points = places.map((place) => board.at(place));
  const mean = (axis: "x" | "y"): number =>
    points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  const middle = { x: mean("x"), y: mean("y") };
  const gaps = points.map((point) => gap(point, middle));
  const least = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  return places.find((_, index) => (gaps[index] ?? Infinity) < least + 0.01);
}
