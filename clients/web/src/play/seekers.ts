// How one stack of a group finds its place: by a move over hexes or a table, or by deploying.

import type { Place } from "#wire/board";
import type { Zone } from "#wire/briefing";
import type { Contact } from "#wire/contact";
import type { Snapshot } from "#wire/view";
import { foreignContacts } from "../game/commanders";
import { type Board, samePlace } from "../map/board";
import { between, gap, type XY } from "../map/geometry";
import type { HexBoard } from "../map/hex-board";
import type { Mobility } from "../map/movement-costs";
import type { TableBoard } from "../map/table-board";
import type { Seeker } from "./arrangement";
import { lastingObstaclesIn, PathFinder } from "./cheapest";
import { widestOf } from "./crowd";
import { whyNoFooting } from "./impassable";
import { placeOfStack, type Stack } from "./stacks";

export const mobilityOf = (stack: Stack, offRoad: boolean): Mobility => ({
  traits: stack.map(({ traits }) => traits),
  offRoad,
});

export const movementOf = (stack: Stack): number =>
  stack.reduce((least, { movementLeft }) => Math.min(least, movementLeft), Infinity);

/** In free play a move may cost any amount. */
const allowanceOf = (view: Snapshot, stack: Stack): number =>
  view.briefing?.freePlay ? Infinity : movementOf(stack);

function overHexes(view: Snapshot, board: HexBoard, offRoad: boolean): Seeker {
  const finders = new Map<string, PathFinder>();
  return (stack, ideal, isFree) => {
    const mobility = mobilityOf(stack, offRoad);
    const kind = [...new Set(mobility.traits.map(String))].sort().join(";");
    const finder =
      finders.get(kind) ??
      new PathFinder(board, mobility, lastingObstaclesIn(view, board, mobility.traits));
    finders.set(kind, finder);
    return finder.nearest(placeOfStack(stack), ideal, allowanceOf(view, stack), isFree);
  };
}

function baseOf({ detail }: Contact, view: Snapshot): number {
  const seen = detail.case === "contents" ? widestOf(detail.value.units) : 0;
  return seen || (view.briefing?.rules?.usualBase ?? 0);
}

/** The share of the line that is gone before it comes within `radius` of the point. */
function shareBefore(from: XY, to: XY, point: XY, radius: number): number {
  const length = gap(from, to);
  const along =
    ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / length;
  const depth = radius ** 2 - (gap(from, point) ** 2 - along ** 2);
  return along > 0 && depth > 0 ? Math.max(0, (along - Math.sqrt(depth)) / length) : 1;
}

const mostStepsBack = 40;

/** Straight towards its place, and short of any model that is known to be in the way. */
function overTable(view: Snapshot, board: TableBoard, offRoad: boolean): Seeker {
  const known = foreignContacts(view).map((each) => ({
    at: board.at(each.at),
    base: baseOf(each, view),
  }));
  return (stack, ideal, isFree) => {
    const [start, base] = [placeOfStack(stack), widestOf(stack)];
    const [from, mobility] = [board.at(start), mobilityOf(stack, offRoad)];
    const far = board.farthest(from, ideal, allowanceOf(view, stack), mobility).at;
    const length = gap(from, far);
    if (length < 1) return undefined;
    const clear = known.reduce((share, other) => {
      const radius = ((base + other.base) / 2 + board.map.step / 4) * board.scale;
      return Math.min(share, shareBefore(from, far, other.at, radius));
    }, 1);
    const stepBack = Math.max((base * board.scale) / 4 / length, clear / mostStepsBack);
    for (let share = clear; share * length >= 1; share -= stepBack) {
      const end = board.placeAt(between(from, far, share));
      if (end && isFree(end) && !board.leg(start, end, mobility).barrier) return [end];
    }
    return undefined;
  };
}

export const byMoving = (view: Snapshot, board: Board, offRoad: boolean): Seeker =>
  board.kind === "hex" ? overHexes(view, board, offRoad) : overTable(view, board, offRoad);

/** On a table, the nearest point at which the base is wholly inside, and a few round it. */
function placesIn(zone: Zone, board: Board, ideal: XY, base: number): Place[] {
  if (board.kind === "hex") return zone.hexes;
  const [from, to, width] = [board.at(zone.from), board.at(zone.to), base * board.scale * 1.01];
  const inside = (axis: keyof XY, bases: number): number =>
    Math.min(Math.max(ideal[axis], from[axis] + width / 2), to[axis] - width / 2) + bases * width;
  const isInside = (at: XY): boolean =>
    (["x", "y"] as const).every(
      (axis) => at[axis] >= from[axis] + width / 2.01 && at[axis] <= to[axis] - width / 2.01,
    );
  const steps = [-3, -2, -1, 0, 1, 2, 3];
  return steps
    .flatMap((across) => steps.map((down) => ({ x: inside("x", across), y: inside("y", down) })))
    .filter(isInside)
    .flatMap((at) => board.placeAt(at) ?? []);
}

export const byDeploying =
  (view: Snapshot, board: Board): Seeker =>
  (stack, ideal, isFree) => {
    const zone = view.briefing?.zones.find(({ id }) => id === stack[0].zone);
    const best = (zone ? placesIn(zone, board, ideal, widestOf(stack)) : [])
      .map((at) => ({ at, off: gap(board.at(at), ideal) }))
      .sort((a, b) => a.off - b.off)
      .find(({ at }) => isFree(at) && !whyNoFooting(board, at, stack));
    return best && !samePlace(best.at, stack[0].at) ? [best.at] : undefined;
  };
