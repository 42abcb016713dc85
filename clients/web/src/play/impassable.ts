// Why units cannot go somewhere, in words.

import type { Place } from "#wire/board";
import type { Unit } from "#wire/unit";
import { listed, spaced, unitName } from "../game/format";
import type { Board } from "../map/board";
import { barrierAt } from "../map/open-ground";

export const impassableText = (barrier: string, where: string, units: Unit[]): string =>
  `The ${barrier === "impassable" ? "ground" : spaced(barrier)} ${where} is impassable to ${listed(units.map(unitName))}.`;

/** Undefined if all of them can stand there. */
export function whyNoFooting(board: Board, place: Place, units: Unit[]): string | undefined {
  const barriers = units.map((unit) => barrierAt(board, place, unit));
  const barrier = barriers.find(Boolean);
  const stopped = units.filter((_, index) => barriers[index] === barrier);
  return barrier && impassableText(barrier, `at ${board.nameOf(place)}`, stopped);
}
