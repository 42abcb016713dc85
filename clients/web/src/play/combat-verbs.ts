// The orders that a rule set settles: digging in, fire, attacks, and its own actions.

import type { Place } from "#wire/board";
import type { Action } from "#wire/briefing";
import { spaced, titled } from "../game/format";
import type { OrderKind } from "../net/session";
import { type DraftOrder, Offer, type Selection, type Verb } from "./verb";

export function diggingVerbs(selection: Selection): Verb[] {
  const offer = new Offer(selection, "digIn");
  const order: OrderKind = { case: "digIn", value: { units: offer.units() } };
  return [
    {
      label: "Dig in",
      ...offer.facts,
      draft: () => ({ text: "Dig in, instead of moving", at: selection.at, order }),
    },
  ];
}

export function shotVerbs(selection: Selection, kind: "fire" | "barrage"): Verb[] {
  const { board } = selection;
  const offer = new Offer(selection, kind);
  const range = Math.max(
    ...selection.units.map((unit) => (kind === "fire" ? unit.fireRange : unit.barrageRange)),
  );
  const hint =
    kind === "fire" ? "Pick an enemy to fire at." : "Pick any place in range, seen or not.";
  const draft = (target: Place): DraftOrder => ({
    text: `${titled(kind)} on ${board.nameOf(target)}`,
    at: target,
    order: { case: kind, value: { units: offer.units(target), target } },
  });
  return range > 0
    ? [
        {
          label: titled(kind),
          hint,
          ...offer.facts,
          range,
          snaps: true,
          needsEnemy: kind === "fire",
          draft,
        },
      ]
    : [];
}

export function attackVerbs(selection: Selection): Verb[] {
  const { board } = selection;
  const { facts } = new Offer(selection, "declareAttack");
  const hasMoved = selection.units.some(({ markers }) => markers.includes("moved"));
  const hint =
    selection.board.kind === "hex"
      ? "Pick the next hex, for the whole stack to attack."
      : "Pick an enemy whose base touches this one.";
  return (hasMoved ? [false] : [false, true]).map((prepared) => ({
    label: prepared ? "Prepared assault" : "Attack",
    hint,
    ...facts,
    snaps: true,
    draft: (target) => ({
      text: `Declare ${prepared ? "a prepared assault" : "an attack"} on ${board.nameOf(target)}`,
      at: target,
      order: { case: "declareAttack", value: { stack: selection.at, target, prepared } },
    }),
  }));
}

export function actionVerb(selection: Selection, action: Action): Verb {
  const { board } = selection;
  const offer = new Offer(selection, "act", action.name);
  const where = action.terrain.length > 0 ? ` in ${action.terrain.map(spaced).join(" or ")}` : "";
  const cost = action.spends === "nothing" ? "" : `, which takes its ${action.spends}`;
  return {
    label: titled(action.name),
    hint: action.aimed ? `Pick a place${where}.` : undefined,
    isOffered: offer.facts.isOffered,
    range: action.range,
    draft(target) {
      const units = offer.units().slice(0, action.does === "search" ? 1 : undefined);
      const value = { action: action.name, units, target: action.aimed ? target : undefined };
      const text = `${titled(action.name)}${action.aimed ? ` at ${board.nameOf(target)}` : ""}${cost}`;
      return { text, at: target, order: { case: "act", value } };
    },
  };
}
