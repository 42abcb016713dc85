// Which units are marked as having something left to do.

import type { OrderTemplate } from "#wire/query";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { activities, commands, isOnBoard } from "../game/seat-context";

const mainOrderKinds = ["move", "fire", "barrage"];

export const ableIn = (templates: OrderTemplate[]): string[] =>
  templates
    .filter(({ kind, required }) => required || mainOrderKinds.includes(kind))
    .map(({ unit }) => unit);

/** In free play any unit can always act, so those are marked that have yet to move in their turn. */
export function unmovedIn(view: Snapshot): string[] {
  const isWaiting = (unit: Unit): boolean =>
    isOnBoard(unit) && unit.movementLeft > 0 && !unit.markers.includes("moved");
  const units = activities(view).includes("move") ? view.units : [];
  return units.filter((unit) => commands(view, unit) && isWaiting(unit)).map(({ id }) => id);
}
