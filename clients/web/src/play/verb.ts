// What a verb is: one kind of order, as it stands for the selected units.

import type { Place } from "#wire/board";
import type { OrderTemplate } from "#wire/query";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { type Board, samePlace } from "../map/board";
import type { OrderKind } from "../net/session";

/** An order that has been plotted, and waits to be confirmed. */
export interface DraftOrder {
  text: string;
  order: OrderKind;
  /** Further orders to send with it, if one is not enough. */
  further?: OrderKind[];
  at: Place;
  /** For a move. */
  path?: Place[];
  facing?: number;
}

export interface Verb {
  label: string;
  /** What to pick on the map. Without it, the order needs no target. */
  hint?: string;
  /** The server lists it among the legal orders. */
  isOffered: boolean;
  /** The target snaps to the counter that is tapped. */
  snaps?: boolean;
  /** A tap on empty ground does not aim it. */
  needsEnemy?: boolean;
  targets?: Place[];
  range?: number;
  zone?: string;
  /** It brings units on, so a tap on one's own stack aims it too. */
  bringsOn?: boolean;
  /** Why the order cannot be given for that place, if it cannot. */
  refusal?: (target: Place) => string | undefined;
  /** Missing for a move, which is plotted. */
  draft?: (target: Place) => DraftOrder;
}

export interface Selection {
  view: Snapshot;
  board: Board;
  /** In one place, the first of them on top. */
  units: [Unit, ...Unit[]];
  at: Place;
  templates: OrderTemplate[];
}

export const idsOf = (units: Unit[]): string[] => units.map(({ id }) => id);

/** One kind of order, as the server offers it to a selection. */
export class Offer {
  private readonly own: OrderTemplate[];

  constructor(
    private readonly selection: Selection,
    kind: string,
    action = "",
  ) {
    this.own = selection.templates.filter((each) => each.kind === kind && each.action === action);
  }

  get facts(): Pick<Verb, "isOffered" | "targets"> {
    return { isOffered: this.own.length > 0, targets: this.own.flatMap(({ places }) => places) };
  }

  /**
   * The units that can obey, so that one spent unit does not hold up its stack. All, if none can.
   */
  units(target?: Place): string[] {
    const reaching = this.own.filter(({ places }) =>
      places.some((each) => samePlace(each, target)),
    );
    const able = reaching.length > 0 ? reaching : this.own;
    return able.length > 0 ? able.map(({ unit }) => unit) : idsOf(this.selection.units);
  }
}
