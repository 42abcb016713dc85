// What a verb is: one kind of order, as it stands for the selected units.

import { create } from "@bufbuild/protobuf";
import { type Place, PlaceSchema } from "#wire/board";
import type { OrderTemplate } from "#wire/query";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { listed, unitName } from "../game/format";
import { type Board, keyOf, samePlace } from "../map/board";
import type { OrderKind } from "../net/session";

/** An order that has been plotted, and waits to be confirmed. */
export interface DraftOrder {
  text: string;
  order: OrderKind;
  /** Further orders to send after it, if one is not enough. */
  further?: OrderKind[];
  at: Place;
  /** For the move of one stack. */
  path?: Place[];
  facing?: number;
  /** Where it does less than was asked, as sentences. */
  notes?: string[];
  /** In free play: the move costs more than the units have. */
  isOver?: boolean;
  /** For a move that falls short in this turn: the march that would go all the way. */
  march?: { label: string; draft: () => DraftOrder | string };
  /** For a group's move: the same move, for those that had yet to go when it was interrupted. */
  resume?: (view: Snapshot, rest: Unit[]) => DraftOrder | string;
}

export const ordersOf = ({ order, further = [] }: DraftOrder): OrderKind[] => [order, ...further];

export const namedBy = ({ value }: OrderKind): string[] =>
  (value && "units" in value ? value.units : undefined) ?? [];

/** Where a move, a march or a deployment puts its units. */
export function endOf({ case: kind, value }: OrderKind): Place | undefined {
  const hasPath = kind === "move" || kind === "march";
  const end = kind === "deploy" ? value.at : hasPath ? value.path?.at(-1) : undefined;
  return end && create(PlaceSchema, end);
}

export interface Verb {
  label: string;
  /** What to pick on the map. Without it, the order needs no target. */
  hint?: string;
  /** What it does, from the rule file. */
  meaning?: string;
  /** A tap on the map aims the first such verb, unless another is chosen. */
  isUsual?: boolean;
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
  /**
   * The order, or why there is none. `from` is where a drag began. Missing for the move of one
   * stack, which a `Route` plots.
   */
  draft?: (target: Place, from?: Place) => DraftOrder | string;
}

export interface Selection {
  view: Snapshot;
  board: Board;
  units: [Unit, ...Unit[]];
  /** Where they are. For a group, the place of the stack in its middle. */
  at: Place;
  /** They are in more than one place. */
  isGroup?: boolean;
  offRoad?: boolean;
  /** Undefined if the server cannot be asked. All that the phase allows is then offered. */
  templates: OrderTemplate[] | undefined;
}

export const idsOf = (units: Unit[]): string[] => units.map(({ id }) => id);

export function unitsAmong(units: Unit[], ids: string[]): Unit[] {
  const wanted = new Set(ids);
  return units.filter(({ id }) => wanted.has(id));
}

/** A note that names those of the units that an order leaves out, if it leaves any. */
export function leftOut(units: Unit[], obeying: string[], why: string): string[] {
  const named = new Set(obeying);
  const rest = units.filter(({ id }) => !named.has(id));
  return rest.length > 0 ? [`${listed(rest.map(unitName))} ${why}.`] : [];
}

/** One kind of order, as the server offers it to a selection. */
export class Offer {
  private readonly own: OrderTemplate[] | undefined;

  constructor(
    private readonly selection: Selection,
    kind: string,
    action = "",
  ) {
    this.own = selection.templates?.filter((each) => each.kind === kind && each.action === action);
  }

  get isMade(): boolean {
    return this.own?.length !== 0;
  }

  get targets(): Place[] {
    const places = this.own?.flatMap((each) => each.places) ?? [];
    return [...new Map(places.map((place) => [keyOf(place), place])).values()];
  }

  /** The units that can obey, so that one spent unit does not hold up the rest. */
  units(target?: Place): Unit[] {
    const able = this.own?.filter(
      ({ places }) => !target || places.some((each) => samePlace(each, target)),
    );
    const { units } = this.selection;
    return able
      ? unitsAmong(
          units,
          able.map(({ unit }) => unit),
        )
      : units;
  }
}
