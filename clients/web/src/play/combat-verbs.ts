// The orders that a rule set settles: digging in, fire, attacks, and its own actions.

import type { Place } from "#wire/board";
import type { Action, Briefing } from "#wire/briefing";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { foreignContacts } from "../game/commanders";
import { spaced, titled } from "../game/format";
import { atPlace } from "../game/landmarks";
import { targetName } from "../game/order-text";
import { commands, isOnBoard } from "../game/seat-context";
import { type Board, samePlace } from "../map/board";
import type { OrderKind } from "../net/session";
import { uncommittedAmong } from "./able-units";
import { type DraftOrder, idsOf, leftOut, Offer, type Selection, type Verb } from "./verb";

export function diggingVerbs(selection: Selection): Verb[] {
  const offer = new Offer(selection, "digIn");
  const units = idsOf(offer.units());
  const draft = (): DraftOrder => ({
    text: "Dig in, instead of moving",
    at: selection.at,
    order: { case: "digIn", value: { units } },
    notes: leftOut(selection.units, units, "cannot dig in"),
  });
  return offer.isMade ? [{ label: "Dig in", draft }] : [];
}

/** From the edge of its base. A range of 0 is any distance. */
export const reaches = (board: Board, { at, base }: Unit, target: Place, range: number): boolean =>
  at !== undefined && (range === 0 || board.distance(at, target) <= range + base / 2 + 1e-4);

export function shotVerbs(selection: Selection, kind: "fire" | "barrage"): Verb[] {
  const { board, view } = selection;
  const offer = new Offer(selection, kind);
  const rangeOf = (unit: Unit): number => (kind === "fire" ? unit.fireRange : unit.barrageRange);
  const armed = offer.units().filter((unit) => rangeOf(unit) > 0);
  const draft = (target: Place): DraftOrder | string => {
    const firers =
      kind === "fire"
        ? offer.units(target).filter((unit) => rangeOf(unit) > 0)
        : armed.filter((unit) => reaches(board, unit, target, rangeOf(unit)));
    if (kind === "fire" && !foreignContacts(view).some(({ at }) => samePlace(at, target)))
      return `You see no enemy ${atPlace(view, target)}.`;
    // With no firer that reaches, the forecast gives the server's own reason.
    const units = idsOf(firers.length > 0 ? firers : armed.slice(0, 1));
    return {
      text: `${titled(kind)} on ${targetName(view, target)}`,
      at: target,
      order: { case: kind, value: { units, target } },
      notes: firers.length > 0 ? leftOut(selection.units, units, "cannot join in") : [],
    };
  };
  const verb: Verb = {
    label: titled(kind),
    hint: kind === "fire" ? "Pick an enemy to fire at." : "Pick any place in range, seen or not.",
    isUsual: true,
    targets: offer.targets,
    range: armed.reduce((most, unit) => Math.max(most, rangeOf(unit)), 0),
    snaps: true,
    needsEnemy: kind === "fire",
    draft,
  };
  return armed.length > 0 ? [verb] : [];
}

/** A declaration commits all of the seat's free units in the stack, selected or not. */
function attackersAt(view: Snapshot, place: Place): Unit[] {
  const stack = view.units.filter((unit) => isOnBoard(unit) && samePlace(unit.at, place));
  return uncommittedAmong(view, stack).filter(
    (unit) => commands(view, unit) && !unit.dummy && !unit.markers.includes("fought"),
  );
}

/** Each stack of a group declares its own, so that the chances of each are seen first. */
export function attackVerbs(selection: Selection): Verb[] {
  const { board, view, at, isGroup } = selection;
  const offer = new Offer(selection, "declareAttack");
  if (isGroup || !offer.isMade) return [];
  const hasMoved = attackersAt(view, at).some(({ markers }) => markers.includes("moved"));
  const hint =
    board.kind === "hex"
      ? "Pick the next hex, for the whole stack to attack."
      : "Pick an enemy whose base touches this one.";
  return (hasMoved ? [false] : [false, true]).map((prepared) => ({
    label: prepared ? "Prepared assault" : "Attack",
    hint,
    targets: offer.targets,
    snaps: true,
    draft: (target) => ({
      text: `Declare ${prepared ? "a prepared assault" : "an attack"} on ${targetName(view, target)}`,
      at: target,
      order: { case: "declareAttack", value: { stack: at, target, prepared } },
    }),
  }));
}

export const assaultOn = (view: Snapshot, target: Place): DraftOrder => ({
  text: `Assault ${targetName(view, target)} now`,
  at: target,
  order: { case: "assault", value: { target } },
});

export const actionOf = ({ rules }: Briefing, order: OrderKind): Action | undefined =>
  rules?.actions.find(({ name }) => order.case === "act" && name === order.value.action);

/** Whether it is of the kind to do the action, and has not yet. */
export const suits = (unit: Unit, { traits, used, spends }: Action): boolean =>
  !unit.dummy &&
  (traits.length === 0 || unit.traits.some((trait) => traits.includes(trait))) &&
  !unit.markers.includes(used) &&
  !unit.markers.includes({ fire: "fired", movement: "moved" }[spends] ?? used);

/** The templates are for one unit each, so they miss those that are strong enough only together. */
function actorsOf(selection: Selection, action: Action): Unit[] {
  const suited = (units: Unit[]): Unit[] => units.filter((unit) => suits(unit, action));
  const offered = suited(new Offer(selection, "act", action.name).units());
  if (offered.length > 0 || action.leastStrength === 0) return offered;
  const free = suited(uncommittedAmong(selection.view, selection.units));
  return free.reduce((sum, { strength }) => sum + strength, 0) >= action.leastStrength ? free : [];
}

export function actionVerbs(selection: Selection, action: Action): Verb[] {
  const { board, view } = selection;
  const { name, aimed, does, range, terrain, spends } = action;
  const actors = actorsOf(selection, action);
  const where = terrain.length > 0 ? ` in ${terrain.map(spaced).join(" or ")}` : "";
  const cost =
    spends === "nothing" ? "" : `, which takes ${actors.length > 1 ? "their" : "its"} ${spends}`;
  const draft = (target: Place): DraftOrder => {
    const near = actors.filter((unit) => !aimed || reaches(board, unit, target, range));
    const units = idsOf(near.length > 0 ? near : actors.slice(0, 1));
    const order = (ids: string[]): DraftOrder["order"] => ({
      case: "act",
      value: { action: name, units: ids, target: aimed ? target : undefined },
    });
    // A search names one unit.
    const isEach = does === "search";
    return {
      text: `${titled(name)}${aimed ? ` ${atPlace(view, target)}` : ""}${cost}`,
      at: target,
      order: order(isEach ? units.slice(0, 1) : units),
      further: isEach && selection.isGroup ? units.slice(1).map((id) => order([id])) : [],
      notes: near.length > 0 ? leftOut(selection.units, units, "cannot do that") : [],
    };
  };
  const hint = aimed ? `Pick a place${where}.` : undefined;
  return actors.length > 0
    ? [{ label: titled(name), hint, meaning: action.text, range, draft }]
    : [];
}
