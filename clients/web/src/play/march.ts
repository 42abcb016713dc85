// Plotting a move of many turns.

import type { Place } from "#wire/board";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { countOf } from "../game/format";
import { type Board, samePlace } from "../map/board";
import { legsOf } from "../map/geometry";
import { sumOf, type Toll } from "../map/movement-costs";
import { lastingObstaclesIn, PathFinder } from "./cheapest";
import { whyNoFooting } from "./impassable";
import type { Route } from "./route";
import { mobilityOf, movementOf } from "./seekers";
import { placeOfStack, type Stack } from "./stacks";
import { type DraftOrder, idsOf, leftOut } from "./verb";

export interface MarchGround {
  view: Snapshot;
  board: Board;
  offRoad: boolean;
}

interface MarchPlan {
  stack: Stack;
  path: Place[];
  /** With this one. */
  turns: number;
  /** On a table: the line crosses impassable ground, and the server is to find a way round. */
  isBarred: boolean;
}

const slack = 1e-6;

/** On hexes, what is left over from a turn does not go towards the next step. */
function turnsFor(board: Board, tolls: Toll[], stack: Stack): number {
  const full = Math.min(...stack.map(({ movement }) => movement));
  let [turns, left] = [1, movementOf(stack)];
  if (board.kind === "table")
    return 1 + Math.max(0, Math.ceil((sumOf(tolls).cost - left) / full - slack));
  for (const { cost } of tolls) {
    if (cost > left + slack) [turns, left] = [turns + 1, full];
    left -= cost;
  }
  return turns;
}

function pathFor(ground: MarchGround, stack: Stack, from: Place, goal: Place): Place[] | undefined {
  const { view, board, offRoad } = ground;
  if (samePlace(from, goal) || whyNoFooting(board, goal, stack)) return undefined;
  if (board.kind === "table") return [goal];
  const mobility = mobilityOf(stack, offRoad);
  const obstacles = lastingObstaclesIn(view, board, mobility.traits);
  return new PathFinder(board, mobility, obstacles).between(from, goal);
}

/** `before`, extended to the goal. Undefined if the stack cannot get there at all. */
export function planMarch(
  ground: MarchGround,
  stack: Stack,
  goal: Place,
  before: Place[] = [],
): MarchPlan | undefined {
  const { board, offRoad } = ground;
  const start = placeOfStack(stack);
  const rest = pathFor(ground, stack, before.at(-1) ?? start, goal);
  if (!rest || stack.some(({ movement }) => movement === 0)) return undefined;
  const path = [...before, ...rest];
  const tolls = legsOf([start, ...path]).map(([from, to]) => {
    const toll = board.leg(from, to, mobilityOf(stack, offRoad));
    return toll.barrier ? { ...toll, cost: board.distance(from, to) } : toll;
  });
  const isBarred = sumOf(tolls).barrier !== undefined;
  return { stack, path, turns: turnsFor(board, tolls, stack), isBarred };
}

function lengthOf(plans: MarchPlan[]): string {
  const turns = countOf(Math.max(...plans.map((plan) => plan.turns)), "turn");
  return `${plans.some(({ isBarred }) => isBarred) ? "at least" : "about"} ${turns}`;
}

/** `units` are all that were asked to go, with a plan or without. */
export function marchDraft(
  { board, offRoad }: MarchGround,
  units: Unit[],
  plans: MarchPlan[],
  at: Place,
): DraftOrder | string {
  const [order, ...further] = plans.map(
    ({ stack, path }) =>
      ({ case: "march", value: { units: idsOf(stack), path, offRoad } }) as const,
  );
  if (!order) return `There is no way to ${board.nameOf(at)}.`;
  const going = plans.flatMap(({ stack }) => idsOf(stack));
  const who = further.length > 0 ? ` ${countOf(going.length, "unit")}` : "";
  const isBarred = plans.some((plan) => plan.isBarred);
  return {
    text: `March${who} to ${board.nameOf(at)}: ${lengthOf(plans)}`,
    at,
    order,
    further,
    path: going.length === units.length && further.length === 0 ? order.value.path : undefined,
    notes: [
      ...leftOut(units, going, "cannot get there, and will stay"),
      ...(isBarred ? ["The straight way is impassable, so the march will go round."] : []),
    ],
  };
}

/**
 * What can be done in this turn comes first, and the march is offered beside it. `before` is the plot
 * that the goal is added to.
 */
export function moveOrMarch(
  ground: MarchGround,
  route: Route,
  stack: Stack,
  goal: Place,
  before?: DraftOrder,
): DraftOrder | string {
  const plan = planMarch(ground, stack, goal, before?.path);
  const march = (): DraftOrder | string => marchDraft(ground, stack, plan ? [plan] : [], goal);
  if (before?.order.case === "march") return march();
  const path = route.pathTo(goal, before?.path);
  const move = typeof path === "string" ? path : route.draft(path, before?.facing);
  if (!plan || plan.turns < 2) return move;
  if (typeof move === "string") return march();
  const isWhole = ground.board.kind === "hex" && !move.isOver;
  return isWhole ? move : { ...move, march: { label: `March: ${lengthOf([plan])}`, draft: march } };
}
