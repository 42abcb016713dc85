// Standing orders, and the one of them that is picked on the map.

import { FireDiscipline, type StandingOrders, type Unit } from "#wire/unit";
import type { OrderKind } from "../net/session";
import type { Selection, Verb } from "./verb";

export type StandingOrderChanges = Partial<
  Pick<StandingOrders, "fire" | "haltOnContact" | "retreatTo">
>;

/** An order replaces all of a unit's settings, so units that differ in the rest each need their own. */
export function standingOrdersFor(units: Unit[], changes: StandingOrderChanges): OrderKind[] {
  const alike = new Map<string, { units: string[]; orders: StandingOrderChanges }>();
  for (const { id, standingOrders } of units) {
    const {
      fire = FireDiscipline.UNSPECIFIED,
      haltOnContact = false,
      retreatTo,
    } = standingOrders ?? {};
    const orders = { fire, haltOnContact, retreatTo, ...changes };
    const key = JSON.stringify(orders);
    if (!alike.get(key)?.units.push(id)) alike.set(key, { units: [id], orders });
  }
  return [...alike.values()].map((value) => ({ case: "setStandingOrders", value }));
}

export const retreatLabel = "Line of retreat";

export function retreatVerb({ board, units }: Selection): Verb {
  return {
    label: retreatLabel,
    hint: "Pick the place to retreat towards.",
    draft(retreatTo) {
      const [order = { case: undefined }, ...further] = standingOrdersFor(units, { retreatTo });
      return {
        text: `If beaten, retreat towards ${board.nameOf(retreatTo)}`,
        at: retreatTo,
        order,
        further,
      };
    },
  };
}
