// Which unit is made ready after an order, or when the player asks for the next.

import type { OrderTemplate } from "#wire/query";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { foreignContacts } from "../game/commanders";
import { commands, isOnBoard } from "../game/seat-context";
import { positionOf } from "../game/unit-index";
import { type Board, keyOf, samePlace } from "../map/board";
import { waitingIn } from "./able-units";
import { type Stack, stacksOf } from "./stacks";

/** What of the formation is on the board, and under the seat's command. */
export const formationIn = (view: Snapshot, name: string): Unit[] =>
  view.units.filter((unit) => unit.formation === name && isOnBoard(unit) && commands(view, unit));

/**
 * The next stack of the candidates in the roster, going round. One that `isInView` comes sooner,
 * but only if it is farther on: one that has been passed over is not offered again at once.
 */
export function nextStack(
  view: Snapshot,
  candidates: Unit[],
  last: Unit | undefined,
  isInView: (stack: Stack) => boolean = () => true,
): Stack | undefined {
  const after = positionOf(view.units, last?.id ?? "");
  const stacks = stacksOf(candidates);
  const later = stacks.filter(([first]) => positionOf(view.units, first.id) > after);
  return later.find(isInView) ?? later[0] ?? stacks.find(isInView) ?? stacks[0];
}

/** `ordered` are as they were before the order. After a whole formation comes a whole formation. */
export function successorOf(
  view: Snapshot,
  waiting: Unit[],
  ordered: Unit[],
  isInView: (stack: Stack) => boolean,
): Unit[] | undefined {
  const [first] = ordered;
  if (!first) return nextStack(view, waiting, undefined, isInView);
  const isGroup = stacksOf(ordered).length > 1;
  const leftBehind = isGroup ? [] : waiting.filter(({ at }) => samePlace(at, first.at));
  if (leftBehind.length > 0) return leftBehind;
  const ids = new Set(ordered.map(({ id }) => id));
  const others = waiting.filter(({ id }) => !ids.has(id));
  const next = nextStack(view, others, first, isInView);
  const wasFormation =
    isGroup &&
    ordered.every(({ formation }) => formation === first.formation) &&
    !others.some(({ formation }) => formation === first.formation);
  const formation = wasFormation && first.formation ? next?.[0].formation : undefined;
  return formation ? others.filter((unit) => unit.formation === formation) : next;
}

/** Whether the units that have just had an order can do something more that is worth a look. */
export function hasMoreToDo(
  view: Snapshot,
  board: Board,
  units: Unit[],
  templates: OrderTemplate[],
  hasMetEnemy: boolean,
): boolean {
  if (view.briefing?.freePlay) {
    // The players settle a meeting by hand, starting with these counters.
    const beside = board.kind === "hex" ? 1 : 3 * board.map.step;
    const isBeside = ({ at, base }: Unit): boolean =>
      foreignContacts(view).some(
        (other) => at && other.at && board.distance(at, other.at) <= beside + base,
      );
    return hasMetEnemy || units.some(isBeside);
  }
  const held = new Set(foreignContacts(view).map(({ at }) => keyOf(at)));
  const isWorthALook = ({ kind, places }: OrderTemplate): boolean =>
    kind === "declareAttack"
      ? places.some((at) => held.has(keyOf(at)))
      : kind === "move" && hasMetEnemy;
  return waitingIn(view, templates).length > 0 || templates.some(isWorthALook);
}
