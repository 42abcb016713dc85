// What the selected units can be told to do. Every order that the phase allows is listed. The
// server's templates mark the likely ones, and its rejections explain the rest.

import type { Action } from "#wire/briefing";
import {
  activities,
  commands,
  isAwaited,
  isDeploying,
  isOnBoard,
  isReferee,
  playsFreely,
} from "../game/seat-context";
import { bearing } from "../map/geometry";
import { actionVerb, attackVerbs, diggingVerbs, shotVerbs } from "./combat-verbs";
import { freeVerbs } from "./free-verbs";
import { whyNoFooting } from "./impassable";
import { retreatVerb } from "./standing-verbs";
import { idsOf, Offer, type Selection, type Verb } from "./verb";

export const moveLabel = "Move";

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
  // A tap on one's own counter selects it, which surprises those who meant to stack.
  const hint =
    board.kind === "hex" && view.briefing?.freePlay
      ? "Pick where to move, or drag onto a stack to join it."
      : "Pick where to move.";
  return [{ label: moveLabel, hint, isOffered }, ...(board.kind === "table" ? [turn] : [])];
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
