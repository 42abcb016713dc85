// What the selected units can be told to do: only what the server's templates allow.

import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import {
  activities,
  commands,
  isAwaited,
  isDeploying,
  isOnBoard,
  isPlayStopped,
  isReferee,
  playsFreely,
} from "../game/seat-context";
import { bearing } from "../map/geometry";
import type { OrderKind } from "../net/session";
import { uncommittedAmong } from "./able-units";
import { actionVerbs, attackVerbs, diggingVerbs, shotVerbs } from "./combat-verbs";
import { freeVerbs } from "./free-verbs";
import { groupDeployment, groupMove } from "./group-verbs";
import { whyNoFooting } from "./impassable";
import { stacksOf } from "./stacks";
import { retreatVerb } from "./standing-verbs";
import { idsOf, leftOut, Offer, type Selection, type Verb } from "./verb";

export const moveLabel = "Move";

export function moversIn(selection: Selection): Unit[] {
  const { view, units } = selection;
  const able = view.briefing?.freePlay
    ? uncommittedAmong(view, units)
    : new Offer(selection, "move").units();
  return able.filter(isOnBoard);
}

function moveVerbs(selection: Selection): Verb[] {
  const { view, board, at, isGroup } = selection;
  const movers = moversIn(selection);
  if (movers.length === 0) return [];
  const verb = { label: moveLabel, isUsual: true };
  if (isGroup) {
    const hint = "Pick where the stack in the solid ring goes. The rest keep station.";
    return [{ ...verb, hint, draft: (to, from = at) => groupMove(selection, movers, from, to) }];
  }
  // A tap on one's own counter selects it, which surprises those who meant to stack.
  const hint =
    board.kind === "hex" && view.briefing?.freePlay
      ? "Pick where to move, or drag onto a stack to join it."
      : "Pick where to move.";
  return [{ ...verb, hint }];
}

/** One that holds its course may neither halt nor turn. Only a ship needs movement left to turn. */
function turnersIn(selection: Selection): Unit[] {
  const { view, units } = selection;
  if (view.briefing?.freePlay) return moversIn(selection);
  const facesTravel = view.briefing?.rules?.facesTravel === true;
  const spent = uncommittedAmong(view, units).filter(
    ({ movementLeft, markers }) =>
      movementLeft === 0 && !(facesTravel && markers.includes("moved")),
  );
  return [...new Set([...new Offer(selection, "endMovement").units(), ...spent])].filter(isOnBoard);
}

function turnVerbs(selection: Selection): Verb[] {
  const { board, at, isGroup } = selection;
  const turners = board.kind === "table" ? turnersIn(selection) : [];
  const verb: Verb = {
    label: "Turn",
    hint: "Pick a point to face.",
    draft(target) {
      const facing = Math.round(bearing(board.at(at), board.at(target))) % 360;
      const [order = { case: undefined }, ...further] = stacksOf(turners).map(
        (stack): OrderKind => ({ case: "move", value: { units: idsOf(stack), facing } }),
      );
      const notes = leftOut(selection.units, idsOf(turners), "cannot turn");
      return {
        text: `Turn${isGroup ? " all" : ""} to face ${facing}°`,
        at,
        facing,
        order,
        further,
        notes,
      };
    },
  };
  return turners.length > 0 ? [verb] : [];
}

function haltVerbs(selection: Selection): Verb[] {
  const offer = new Offer(selection, "endMovement");
  const verb: Verb = {
    label: "Halt",
    draft: () => ({
      text: "Give up the rest of the move",
      at: selection.at,
      order: { case: "endMovement", value: { units: idsOf(offer.units()) } },
    }),
  };
  return offer.isMade ? [verb] : [];
}

export function deployableAmong(view: Snapshot, units: Unit[]): Unit[] {
  const { briefing, ready } = view;
  const setups = new Map(briefing?.zones.map(({ id, setup }) => [id, setup]));
  const isSettingUp = isDeploying(view) && !ready.includes(briefing?.seat?.name ?? "");
  return units.filter(({ zone, arrives, inTray }) =>
    arrives > 0
      ? !inTray && setups.get(zone) === "entry"
      : isSettingUp && setups.get(zone) === "secret",
  );
}

function deploymentVerbs(selection: Selection): Verb[] {
  const { view, board, units, isGroup } = selection;
  const free = deployableAmong(view, units);
  const [first] = free;
  // Reinforcements that are selected along with units in play would take the place of their move.
  if (!first || (first.arrives > 0 && !isDeploying(view) && units.some(isOnBoard))) return [];
  const { zone, arrives } = first;
  const own = free.filter((unit) => unit.zone === zone);
  const verb = {
    label: arrives > 0 ? "Choose entry" : "Deploy",
    hint: "Pick a place in the marked zone.",
    isUsual: true,
    zone,
  };
  if (isGroup)
    return [
      { ...verb, draft: (to, from = selection.at) => groupDeployment(selection, free, from, to) },
    ];
  return [
    {
      ...verb,
      refusal: (at) => whyNoFooting(board, at, own),
      draft: (at) => ({
        text: `${arrives > 0 ? "Enter" : "Deploy"} at ${board.nameOf(at)}`,
        at,
        order: { case: "deploy", value: { units: idsOf(own), at } },
      }),
    },
  ];
}

function placingVerb({ board, units: [unit] }: Selection): Verb {
  return {
    label: "Put elsewhere",
    hint: "Pick where to put it. Nobody sees it on its way.",
    refusal: (at) => whyNoFooting(board, at, [unit]),
    draft: (at) => ({
      text: `Put it at ${board.nameOf(at)}`,
      at,
      order: { case: "editUnit", value: { id: unit.id, at } },
    }),
  };
}

export function verbsFor(selection: Selection): Verb[] {
  const { view, units } = selection;
  if (view.result) return [];
  if (isReferee(view)) return units.length === 1 ? [placingVerb(selection)] : [];
  if (isPlayStopped(view) || !units.every((unit) => commands(view, unit))) return [];
  const allowed = isAwaited(view) && units.some(isOnBoard) ? activities(view) : [];
  const ifAllowed = (activity: string, verbs: () => Verb[]): Verb[] =>
    allowed.includes(activity) ? verbs() : [];
  const actions = (view.briefing?.rules?.actions ?? [])
    .filter(({ does }) => does !== "examine")
    .flatMap((action) => ifAllowed(action.during, () => actionVerbs(selection, action)));
  const movement = (): Verb[] => [...moveVerbs(selection), ...turnVerbs(selection)];
  // The players settle their own combats. A rule set's actions stay, since they bear on sight.
  if (view.briefing?.freePlay) {
    if (!playsFreely(view)) return [];
    return [
      ...(isDeploying(view) ? [] : movement()),
      ...(units.every(isOnBoard) ? deploymentVerbs(selection) : []),
      ...freeVerbs(selection),
      ...actions,
    ];
  }
  return [
    ...deploymentVerbs(selection),
    ...ifAllowed("move", () => [...movement(), ...haltVerbs(selection)]),
    ...ifAllowed("dig-in", () => diggingVerbs(selection)),
    ...ifAllowed("fire", () => shotVerbs(selection, "fire")),
    ...ifAllowed("barrage", () => shotVerbs(selection, "barrage")),
    ...ifAllowed("declare-attack", () => attackVerbs(selection)),
    ...actions,
    retreatVerb(selection),
  ];
}
