// Moving and deploying stacks that are in different places, as one order for each.

import type { Place } from "#wire/board";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { countOf, listed, unitName } from "../game/format";
import type { Board } from "../map/board";
import { legsOf, type XY } from "../map/geometry";
import { sumOf } from "../map/movement-costs";
import type { OrderKind } from "../net/session";
import { arrange, type Berth } from "./arrangement";
import { marchDraft, planMarch } from "./march";
import { byDeploying, byMoving, mobilityOf, movementOf } from "./seekers";
import { groupedBy, placeOfStack, stacksOf } from "./stacks";
import { type DraftOrder, idsOf, leftOut, type Selection } from "./verb";

const unitsIn = (berths: Berth[]): Unit[] => berths.flatMap(({ stack }) => stack);

/** Such as "Scouts and Rifles will stay." Nothing if there are none. */
function noteOn(berths: Berth[], rest: string): string[] {
  return berths.length > 0 ? [`${listed(unitsIn(berths).map(unitName))} ${rest}.`] : [];
}

function shiftBetween(board: Board, from: Place, to: Place): XY {
  const [start, end] = [board.at(from), board.at(to)];
  return { x: end.x - start.x, y: end.y - start.y };
}

interface GroupMove {
  board: Board;
  at: Place;
  shift: XY;
  offRoad: boolean;
}

function isOverdrawn({ board, offRoad }: GroupMove, { stack, path = [] }: Berth): boolean {
  const legs = legsOf([placeOfStack(stack), ...path]);
  const { cost } = sumOf(legs.map((ends) => board.leg(...ends, mobilityOf(stack, offRoad))));
  return cost > movementOf(stack) + 0.01;
}

/** Each stack marches to its own place in the arrangement. */
function groupMarch(move: GroupMove, view: Snapshot, movers: Unit[]): DraftOrder | string {
  const { board, at, shift, offRoad } = move;
  const ground = { view, board, offRoad };
  const plans = stacksOf(movers).flatMap((stack) => {
    const { x, y } = board.at(placeOfStack(stack));
    const goal = board.placeAt({ x: x + shift.x, y: y + shift.y });
    return (goal && planMarch(ground, stack, goal)) ?? [];
  });
  return marchDraft(ground, movers, plans, at);
}

function draftOf(move: GroupMove, view: Snapshot, movers: Unit[]): DraftOrder | string {
  const { board, at, shift, offRoad } = move;
  const berths = arrange(view, board, stacksOf(movers), shift, byMoving(view, board, offRoad));
  const going = berths.filter(({ path }) => path);
  const [order, ...further] = going.map(({ stack, path }): OrderKind => ({
    case: "move",
    value: { units: idsOf(stack), path, offRoad },
  }));
  if (!order) return `None of them can get any nearer to ${board.nameOf(at)}.`;
  const astray = going.filter(({ isAstray }) => isAstray);
  const over = view.briefing?.freePlay ? going.filter((each) => isOverdrawn(move, each)) : [];
  return {
    text: `Move ${countOf(unitsIn(going).length, "unit")} ${astray.length > 0 ? "towards" : "to"} ${board.nameOf(at)}`,
    at,
    order,
    further,
    notes: [
      ...noteOn(
        berths.filter(({ path }) => !path),
        "cannot get any nearer, and will stay",
      ),
      ...noteOn(astray, "cannot keep station, and will go as near as possible"),
      ...noteOn(over, "will go farther than the movement allows"),
    ],
    march:
      astray.length + over.length > 0
        ? { label: "March", draft: () => groupMarch(move, view, movers) }
        : undefined,
    resume: (later, rest) => draftOf(move, later, rest),
  };
}

/** The place `from` goes to `target`, and the rest keep their stations on it. */
export function groupMove(
  { view, board, units, offRoad = false }: Selection,
  movers: Unit[],
  from: Place,
  target: Place,
): DraftOrder | string {
  const move = { board, at: target, shift: shiftBetween(board, from, target), offRoad };
  const draft = draftOf(move, view, movers);
  if (typeof draft === "string") return draft;
  return {
    ...draft,
    notes: [...leftOut(units, idsOf(movers), "cannot move"), ...(draft.notes ?? [])],
  };
}

export function groupDeployment(
  { view, board, units }: Selection,
  free: Unit[],
  from: Place,
  target: Place,
): DraftOrder | string {
  const stacks = stacksOf(free).flatMap((stack) => [
    ...groupedBy(stack, ({ zone }) => zone).values(),
  ]);
  const shift = shiftBetween(board, from, target);
  const berths = arrange(view, board, stacks, shift, byDeploying(view, board));
  const going = berths.filter(({ path }) => path);
  const [order, ...further] = going.map(({ stack, path }): OrderKind => ({
    case: "deploy",
    value: { units: idsOf(stack), at: path?.[0] },
  }));
  if (!order) return `Their zone has no room any nearer to ${board.nameOf(target)}.`;
  return {
    text: `Deploy ${countOf(unitsIn(going).length, "unit")} round ${board.nameOf(target)}`,
    at: target,
    order,
    further,
    notes: [
      ...leftOut(units, idsOf(free), "cannot be deployed"),
      ...noteOn(
        berths.filter(({ path }) => !path),
        "cannot get any nearer, and will stay",
      ),
    ],
  };
}
