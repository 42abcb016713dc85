// Paths over hexes for a group, and in free play, where a move may cost any amount. They use only
// what the seat knows, so the page finds them itself.

import type { Place } from "#wire/board";
import type { Snapshot } from "#wire/view";
import { foreignContacts } from "../game/commanders";
import { areFriends, sideOf } from "../game/seat-context";
import { gap, type XY } from "../map/geometry";
import type { HexBoard } from "../map/hex-board";
import type { Mobility } from "../map/movement-costs";

/** What the seat knows to be in the way, by cell. */
export interface Obstacles {
  closed: Set<number>;
  /** A mover would stop in these, so a path goes through one only if there is no short way round. */
  stopping: Set<number>;
}

/** How far out of its way, in movement points, a path goes to avoid being stopped. */
const detour = 6;
/** Keeps a click on the far side of a huge map from holding up the page. */
const mostSearched = 20_000;

export function obstaclesIn(view: Snapshot, board: HexBoard, traits: string[][]): Obstacles {
  const { briefing, hazards } = view;
  const contacts = foreignContacts(view);
  const isHostile = (side: string): boolean =>
    !areFriends(briefing, briefing?.seat?.side ?? "", side);
  const zones = board.rules?.zonesOfControl;
  const heedsZones =
    zones && !traits.every((own) => own.some((trait) => zones.ignoredBy.includes(trait)));
  const isBarred = (from: number, to: number): boolean =>
    board.featuresBetween(from, to).some((feature) => zones?.notAcross.includes(feature)) ||
    board.terrainAt(board.placeOf(to)).some((terrain) => zones?.notInto.includes(terrain));
  const controlled = (heedsZones ? contacts : [])
    .filter((contact) => isHostile(sideOf(contact)))
    .map(({ at }) => board.cellOf(at))
    .flatMap((cell) => board.neighbours(cell).filter((next) => !isBarred(cell, next)));
  const mined = hazards.filter(({ at, side }) => at && isHostile(side));
  return {
    closed: new Set(briefing?.atOnce ? [] : contacts.map(({ at }) => board.cellOf(at))),
    stopping: new Set([...controlled, ...mined.map(({ at }) => board.cellOf(at))]),
  };
}

/** Where all move at once a contact may be gone in time. A group or a march does not count on it. */
export const lastingObstaclesIn: typeof obstaclesIn = (view, board, traits) => ({
  ...obstaclesIn(view, board, traits),
  closed: new Set(foreignContacts(view).map(({ at }) => board.cellOf(at))),
});

interface Step {
  cell: number;
  cost: number;
  previous?: Step;
}

export class PathFinder {
  /** For each cell, its open neighbours and what a step to each costs. */
  private readonly exits = new Map<number, [number, number][]>();

  constructor(
    private readonly board: HexBoard,
    private readonly mobility: Mobility,
    private readonly obstacles: Obstacles,
  ) {}

  /** Without the first place. A neighbour is one step, as in a retreat, even if a road is cheaper. */
  between(from: Place, to: Place): Place[] | undefined {
    const { board } = this;
    const goal = board.cellOf(to);
    if (board.distance(from, to) === 1 && !board.leg(from, to, this.mobility).barrier) return [to];
    for (const last of this.outwards(from, detour))
      if (last.cell === goal) return this.pathTo(last);
    return undefined;
  }

  /** The way to the free hex that is nearest to `ideal`. Undefined if none is nearer than `from`. */
  nearest(
    from: Place,
    ideal: XY,
    movement: number,
    isFree: (place: Place) => boolean,
  ): Place[] | undefined {
    const { board } = this;
    let best: { step?: Step; off: number } = { off: gap(board.at(from), ideal) };
    let most = movement === Infinity ? 4 * detour : movement + 1e-6;
    for (const step of this.outwards(from, movement === Infinity ? detour : Infinity)) {
      if (step.cost > most || best.off < 1) break;
      const off = gap(board.centre(step.cell), ideal);
      if (off >= best.off - 1) continue;
      // With no limit to the movement, the search ends once it has long come no nearer.
      if (movement === Infinity) most = step.cost + 4 * detour;
      if (isFree(board.placeOf(step.cell))) best = { step, off };
    }
    return best.step && this.pathTo(best.step);
  }

  /** The cells that can be reached for this much, without being stopped on the way. */
  within(from: Place, movement: number): number[] {
    const cells: number[] = [];
    for (const { cell, cost } of this.outwards(from, Infinity)) {
      if (cost > movement + 1e-6) break;
      cells.push(cell);
    }
    return cells;
  }

  private pathTo(last: Step): Place[] {
    const path: Place[] = [];
    for (let step = last; step.previous; step = step.previous)
      path.unshift(this.board.placeOf(step.cell));
    return path;
  }

  private exitsFrom(from: number): [number, number][] {
    const { board, mobility, obstacles } = this;
    const exits =
      this.exits.get(from) ??
      board.neighbours(from).flatMap((cell): [number, number][] => {
        const { cost, barrier } = board.leg(board.placeOf(from), board.placeOf(cell), mobility);
        return barrier !== undefined || obstacles.closed.has(cell) ? [] : [[cell, cost]];
      });
    this.exits.set(from, exits);
    return exits;
  }

  /** Each cell, cheapest first. `penalty` is added for going on from where a mover stops. */
  private *outwards(from: Place, penalty: number): Generator<Step> {
    const { board, obstacles } = this;
    const done = new Set<number>();
    // Dearest first. It is only the search's edge, so it stays short.
    const edge: Step[] = [{ cell: board.cellOf(from), cost: 0 }];
    for (let step = edge.pop(); step && done.size < mostSearched; step = edge.pop()) {
      if (done.has(step.cell)) continue;
      done.add(step.cell);
      yield step;
      const spent = step.cost + (step.previous && obstacles.stopping.has(step.cell) ? penalty : 0);
      for (const [cell, toll] of this.exitsFrom(step.cell)) {
        if (done.has(cell)) continue;
        const cost = spent + toll;
        const index = edge.findIndex((other) => other.cost <= cost);
        edge.splice(index < 0 ? edge.length : index, 0, { cell, cost, previous: step });
      }
    }
  }
}
