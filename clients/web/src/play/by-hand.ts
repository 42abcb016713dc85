// Changes to one's own counters in free play, for the panels and the keyboard alike.

import type { Edit } from "#wire/free_play";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { commands, playsFreely } from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { placeOfEdit } from "../game/edits";
import type { TableBoard } from "../map/table-board";
import type { Game } from "./game";

/** Whether whoever is at the screen may give orders at all. */
export const isAtTable = ({ session, view }: Game): boolean =>
  !session.onlyWatches && session.handover.value === undefined && !view.value.result;

export const actsByHand = (game: Game): boolean => isAtTable(game) && playsFreely(game.view.value);

export const canChange = (game: Game, unit: Unit): boolean =>
  actsByHand(game) && commands(game.view.value, unit);

export const canFlip = (game: Game, unit: Unit): boolean =>
  canChange(game, unit) && unit.faces.length > 1;

/** Where a refusal about the unit is shown. One in the tray has no place on the map. */
export const placeOf = ({ inTray, at }: Unit): Unit["at"] => (inTray ? undefined : at);

/** The farthest apart that two models' centres can be, and still count as beside each other. */
export const besideDistance = ({ map }: TableBoard, one: Unit, other: Unit): number =>
  (one.base + other.base) / 2 + 3 * map.step;

export function flip(game: Game, units: Unit[]): void {
  for (const unit of units.filter((each) => canFlip(game, each))) {
    const face = (unit.face + 1) % unit.faces.length;
    void game.plotter.give({ case: "editUnit", value: { id: unit.id, face } }, placeOf(unit));
  }
}

/** What Undo would take back. */
export const lastEdit = ({ edits, briefing }: Snapshot): Edit | undefined =>
  edits.filter(({ seat }) => seat === briefing?.seat?.name).at(-1);

export function undo(game: Game): void {
  const edit = lastEdit(game.view.value);
  if (edit && actsByHand(game))
    void game.plotter.give({ case: "undo", value: {} }, placeOfEdit(edit));
}

/** Short, since it names a counter that has no other name. The sequence keeps it from recurring. */
export function newUnitId(view: Snapshot): string {
  let serial = Number(view.sequence) + 1;
  while (unitIn(view, `n${serial}`)) serial++;
  return `n${serial}`;
}

/** Reads "6-4" or "6-4-8" as a scenario does: strength first, and movement last. */
export function numbersIn(factors: string): { strength?: number; movement?: number } {
  const [, strength, movement] = /^(\d{1,6})(?:-\d+)?-(\d{1,6})$/.exec(factors.trim()) ?? [];
  return strength && movement ? { strength: Number(strength), movement: Number(movement) } : {};
}
