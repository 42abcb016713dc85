// What the selected units can be told to do. Every order that the phase allows is listed. The
// server's templates mark the likely ones, and its rejections explain the rest.

import type { Place } from "#wire/board";
import type { Action } from "#wire/briefing";
import type { OrderTemplate } from "#wire/query";
import { FireDiscipline, type StandingOrders, type Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import {
  activities,
  commands,
  isAwaited,
  isDeploying,
  isOnBoard,
  isReferee,
  playsFreely,
} from "../game/seat-context";
import { spaced, titled } from "../game/format";
import { type Board, samePlace } from "../map/board";
import { bearing } from "../map/geometry";
import type { OrderKind } from "../net/session";
import { freeVerbs } from "./free-verbs";
import { whyNoFooting } from "./impassable";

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

export const moveLabel = "Move";

const idsOf = (units: Unit[]): string[] => units.map(({ id }) => id);

/** One kind of order, as the server offers it to a selection. */
class Offer {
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

export const moversIn = (selection: Selection): string[] =>
  selection.view.briefing?.freePlay ? idsOf(selection.units) : new Offer(selection, "move").units();

function movementVerbs(selection: Selection): Verb[] {
  const { view, board, at } = selection;
  const isOffered = playsFreely(view) || new Offer(selection, "move").facts.isOffered;
  const turn: Verb = {
    label: "Turn",
    hint: "Pick a point to face.",
    isOffered,
    draft(target) {
      const facing = Math.round(bearing(board.at(at), board.at(target))) % 360;
      return {
        text: `Turn to face ${facing}°`,
        at,
        facing,
        order: { case: "move", value: { units: moversIn(selection), facing } },
      };
    },
  };
  return [
    { label: moveLabel, hint: "Pick where to move.", isOffered },
    ...(board.kind === "table" ? [turn] : []),
  ];
}

function haltVerbs(selection: Selection): Verb[] {
  const { at } = selection;
  const halt = new Offer(selection, "endMovement");
  return [
    {
      label: "Halt",
      ...halt.facts,
      draft: () => ({
        text: "Give up the rest of the move",
        at,
        order: { case: "endMovement", value: { units: halt.units() } },
      }),
    },
  ];
}

function diggingVerbs(selection: Selection): Verb[] {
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

function shotVerbs(selection: Selection, kind: "fire" | "barrage"): Verb[] {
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

function attackVerbs(selection: Selection): Verb[] {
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

function actionVerb(selection: Selection, action: Action): Verb {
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

function deploymentVerbs({ view, board, units }: Selection): Verb[] {
  const [{ zone, arrives }] = units;
  const setup = view.briefing?.zones.find(({ id }) => id === zone)?.setup;
  if (arrives > 0 ? setup !== "entry" : setup !== "secret" || !isDeploying(view)) return [];
  const own = units.filter((unit) => unit.zone === zone);
  const verb: Verb = {
    label: arrives > 0 ? "Choose entry" : "Deploy",
    hint: "Pick a place in the marked zone.",
    isOffered: true,
    zone,
    refusal: (at) => whyNoFooting(board, at, own),
    draft: (at) => ({
      text: `${arrives > 0 ? "Enter" : "Deploy"} at ${board.nameOf(at)}`,
      at,
      order: { case: "deploy", value: { units: idsOf(own), at } },
    }),
  };
  return [verb];
}

function placingVerb({ board, units: [unit] }: Selection): Verb {
  return {
    label: "Put elsewhere",
    hint: "Pick where to put it. Nobody sees it on its way.",
    isOffered: false,
    refusal: (at) => whyNoFooting(board, at, [unit]),
    draft: (at) => ({
      text: `Put it at ${board.nameOf(at)}`,
      at,
      order: { case: "editUnit", value: { id: unit.id, at } },
    }),
  };
}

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
    alike.set(key, { units: [...(alike.get(key)?.units ?? []), id], orders });
  }
  return [...alike.values()].map((value) => ({ case: "setStandingOrders", value }));
}

export const retreatLabel = "Line of retreat";

function retreatVerb({ board, units }: Selection): Verb {
  return {
    label: retreatLabel,
    hint: "Pick the place to retreat towards.",
    isOffered: false,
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

export function verbsFor(selection: Selection): Verb[] {
  const { view, units } = selection;
  if (view.result) return [];
  if (isReferee(view)) return units.length === 1 ? [placingVerb(selection)] : [];
  if (!units.every((unit) => commands(view, unit))) return [];
  const allowed = isAwaited(view) && units.every(isOnBoard) ? activities(view) : [];
  const ifAllowed = (activity: string, verbs: Verb[]): Verb[] =>
    allowed.includes(activity) ? verbs : [];
  const suits = ({ does, during, traits }: Action): boolean =>
    does !== "examine" &&
    allowed.includes(during) &&
    (traits.length === 0 ||
      units.some((unit) => unit.traits.some((trait) => traits.includes(trait))));
  const actions = (view.briefing?.rules?.actions ?? [])
    .filter(suits)
    .map((action) => actionVerb(selection, action));
  // The players settle their own combats. A rule set's actions stay, since they bear on sight.
  if (view.briefing?.freePlay) {
    if (!playsFreely(view)) return [];
    const canMove = !isDeploying(view) && units.every(isOnBoard);
    return [
      ...(canMove ? movementVerbs(selection) : []),
      ...(units.every(isOnBoard) ? deploymentVerbs(selection) : []),
      ...freeVerbs(selection),
      ...actions,
    ];
  }
  return [
    ...deploymentVerbs(selection),
    ...ifAllowed("move", [...movementVerbs(selection), ...haltVerbs(selection)]),
    ...ifAllowed("dig-in", diggingVerbs(selection)),
    ...ifAllowed("fire", shotVerbs(selection, "fire")),
    ...ifAllowed("barrage", shotVerbs(selection, "barrage")),
    ...ifAllowed("declare-attack", attackVerbs(selection)),
    ...actions,
    retreatVerb(selection),
  ];
}
