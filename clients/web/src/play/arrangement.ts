// Where each stack of a group goes, so that the group keeps its shape as far as it can.

import type { Place } from "#wire/board";
import type { Snapshot } from "#wire/view";
import type { Board } from "../map/board";
import { gap, type XY } from "../map/geometry";
import { Crowd, crowdIn, widestOf } from "./crowd";
import { placeOfStack, type Stack } from "./stacks";

export interface Berth {
  stack: Stack;
  /** Missing if it stays where it is. */
  path?: Place[];
  /** It does not get to its own place in the arrangement. */
  isAstray: boolean;
}

/** The way to the best place that is `free`, if that is better than staying. */
export type Seeker = (
  stack: Stack,
  ideal: XY,
  isFree: (place: Place) => boolean,
) => Place[] | undefined;

/**
 * Shifts all the stacks alike. The foremost come first, so that each is out of the way of those
 * behind it, and the orders are legal if they are given in this order.
 */
export function arrange(
  view: Snapshot,
  board: Board,
  stacks: Stack[],
  shift: XY,
  seek: Seeker,
): Berth[] {
  const limit = view.briefing?.rules?.stackingLimit ?? 0;
  const crowd = crowdIn(view, board);
  // Stacks that were apart stay apart, even where the limit would let them merge.
  const settled = new Crowd(board, widestOf(view.units));
  const pointOf = (stack: Stack): XY => board.at(placeOfStack(stack));
  const advanceOf = ({ x, y }: XY): number => x * shift.x + y * shift.y;
  const inOrder = stacks
    .map((stack) => ({ stack, from: pointOf(stack) }))
    .sort((a, b) => advanceOf(b.from) - advanceOf(a.from));
  const origins = new Map(stacks.map((stack) => [stack[0].id, placeOfStack(stack)]));
  return inOrder.map(({ stack, from }) => {
    const [own, base] = [new Set(stack.map(({ id }) => id)), widestOf(stack)];
    const wasApart = (id: string): boolean =>
      board.kind === "hex" ||
      board.distance(origins.get(id) ?? placeOfStack(stack), placeOfStack(stack)) >= base - 1e-4;
    const isFree = (at: Place): boolean =>
      !settled.at({ at, base }).some(wasApart) &&
      (limit === 0 ||
        crowd.at({ at, base }).filter((id) => !own.has(id)).length + own.size <= limit);
    const ideal = { x: from.x + shift.x, y: from.y + shift.y };
    const path = seek(stack, ideal, isFree);
    const at = path?.at(-1) ?? placeOfStack(stack);
    settled.put(stack[0].id, { at, base });
    for (const unit of stack) if (unit.arrives === 0) crowd.put(unit.id, { at, base: unit.base });
    return { stack, path, isAstray: gap(board.at(at), ideal) > board.stride / 10 };
  });
}
