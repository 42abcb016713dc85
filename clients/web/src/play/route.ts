// Plotting a move.

import type { Place } from "#wire/board";
import type { Reach } from "#wire/query";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { costText } from "../game/edits";
import { rounded } from "../game/format";
import { type Board, keyOf, samePlace } from "../map/board";
import { bearing, gap, legsOf, polygon, towards, type XY } from "../map/geometry";
import type { HexBoard } from "../map/hex-board";
import { type Mobility, sumOf, type Toll } from "../map/movement-costs";
import type { TableBoard } from "../map/table-board";
import { obstaclesIn, PathFinder } from "./cheapest";
import { impassableText, whyNoFooting } from "./impassable";
import type { DraftOrder } from "./verb";

/** A click this near to a unit's heading snaps to straight ahead, which some rules demand. */
const straightOnDegrees = 4;
const rays = 120;

export class Route {
  readonly movement: number;
  private readonly mobility: Mobility;
  private readonly finder: PathFinder | undefined;

  /**
   * `reach` is the server's list of reachable hexes. A table does not use it, and nor does free
   * play, for which `freeView` is given: a move may then cost any amount.
   */
  constructor(
    private readonly board: Board,
    private readonly start: Place,
    private readonly movers: Unit[],
    private readonly offRoad: boolean,
    private readonly reach: Reach | undefined,
    private readonly freeView?: Snapshot,
  ) {
    this.movement = Math.min(...movers.map(({ movementLeft }) => movementLeft));
    this.mobility = { traits: movers.map(({ traits }) => traits), offRoad };
    if (freeView && board.kind === "hex") {
      const obstacles = obstaclesIn(freeView, board, this.mobility.traits);
      this.finder = new PathFinder(board, this.mobility, obstacles);
    }
  }

  /** The outline of the reachable area. On a table, it counts straight moves only. */
  outline(): string {
    const { board } = this;
    if (board.kind === "hex" && this.finder) {
      const cells = this.finder.within(this.start, this.movement);
      return cells.length > 1 ? board.outline(cells) : "";
    }
    if (board.kind === "hex") {
      const places = this.reach?.places.filter(({ full }) => !full).map(({ at }) => at) ?? [];
      return places.length > 0
        ? board.outline([this.start, ...places].map((at) => board.cellOf(at)))
        : "";
    }
    const from = board.at(this.start);
    const far = board.width + board.height;
    const ends = Array.from({ length: rays }, (_, ray) => towards(from, (360 * ray) / rays, far));
    return polygon(ends.map((end) => board.farthest(from, end, this.movement, this.mobility).at));
  }

  /** `before`, extended to the goal, or a message that says why it cannot be. */
  pathTo(goal: Place, before: Place[] = []): Place[] | string {
    const { board } = this;
    return board.kind === "hex"
      ? this.overHexes(board, goal, before)
      : this.overTable(board, goal, before);
  }

  /** As far ahead as the movement and the ground allow. */
  straightOn(): Place[] | undefined {
    const { board } = this;
    if (board.kind !== "table") return undefined;
    const from = board.at(this.start);
    const aim = towards(from, this.movers[0]?.facing ?? 0, board.width + board.height);
    return this.extended(board, [], board.farthest(from, aim, this.movement, this.mobility).at);
  }

  draft(path: Place[], facing?: number): DraftOrder {
    const at = path.at(-1) ?? this.start;
    const turn = facing === undefined ? "" : `, facing ${facing}°`;
    const { cost } = this.tollOf(path);
    const text = `Move to ${this.board.nameOf(at)}${turn}: ${costText(cost, this.movement)}`;
    const units = this.movers.map(({ id }) => id);
    return {
      text,
      at,
      path,
      facing,
      isOver: this.freeView !== undefined && cost > this.movement + 0.01,
      order: { case: "move", value: { units, path, facing, offRoad: this.offRoad } },
    };
  }

  /** The most that a path may cost. */
  private get allowed(): number {
    return this.freeView ? Infinity : this.movement;
  }

  private tollOf(path: Place[], mobility = this.mobility): Toll {
    const legs = legsOf([this.start, ...path]);
    return sumOf(legs.map(([from, to]) => this.board.leg(from, to, mobility)));
  }

  private outOfReach(goal: Place): string {
    if (this.freeView) return `There is no way to ${this.board.nameOf(goal)}.`;
    return `${this.board.nameOf(goal)} is out of reach, with ${rounded(this.movement)} movement left.`;
  }

  /** Names the units that the barrier would stop even alone, or else all of them. */
  private barredBy(barrier: string, path: Place[], goal: Place): string {
    const stopped = this.movers.filter(
      ({ traits }) => this.tollOf(path, { ...this.mobility, traits: [traits] }).barrier === barrier,
    );
    const where = `on the way to ${this.board.nameOf(goal)}`;
    return impassableText(barrier, where, stopped.length > 0 ? stopped : this.movers);
  }

  private overHexes(board: HexBoard, goal: Place, before: Place[]): Place[] | string {
    const reached = new Map(this.reach?.places.map((each) => [keyOf(each.at), each]));
    if (before.length === 0 && reached.has(keyOf(goal))) {
      const path: Place[] = [];
      for (
        let at: Place | undefined = goal;
        at && !samePlace(at, this.start);
        at = reached.get(keyOf(at))?.previous
      ) {
        path.unshift(at);
      }
      return path;
    }
    const found = this.finder?.between(before.at(-1) ?? this.start, goal);
    if (found?.length) return [...before, ...found];
    // Fall back on a straight path. If an enemy blocks it, the server's rejection says so.
    const path = [...before, ...board.stepsBetween(before.at(-1) ?? this.start, goal)];
    const { cost, barrier } = this.tollOf(path);
    if (!barrier)
      return path.length > 0 && cost <= this.allowed + 1e-6 ? path : this.outOfReach(goal);
    // Without waypoints, the server has already looked for a way round.
    const lead = before.length === 0 ? `${this.outOfReach(goal)} ` : "";
    return whyNoFooting(board, goal, this.movers) ?? lead + this.barredBy(barrier, path, goal);
  }

  /** As far towards the goal as the movement goes. */
  private overTable(board: TableBoard, goal: Place, before: Place[]): Place[] | string {
    const [from, to] = [board.at(before.at(-1) ?? this.start), board.at(goal)];
    const heading = this.movers[0]?.facing ?? 0;
    const swerve = Math.abs(((bearing(from, to) - heading + 540) % 360) - 180);
    const holdsCourse =
      board.rules?.facesTravel && before.length === 0 && swerve < straightOnDegrees;
    const aim = holdsCourse ? towards(from, heading, gap(from, to)) : to;
    const left = this.allowed - this.tollOf(before).cost;
    const { at, barrier } = board.farthest(from, aim, left, this.mobility);
    const path = [...before, goal];
    const noFooting = this.tollOf(path).barrier && whyNoFooting(board, goal, this.movers);
    if (noFooting) return noFooting;
    if (barrier) return this.barredBy(barrier, path, goal);
    return this.extended(board, before, at) ?? this.outOfReach(goal);
  }

  /** Undefined if the point is no farther on, or if rounding it takes the line over a barrier. */
  private extended(board: TableBoard, before: Place[], point: XY): Place[] | undefined {
    const end = board.placeAt(point);
    if (!end || gap(board.at(before.at(-1) ?? this.start), board.at(end)) <= 0.5) return undefined;
    const path = [...before, end];
    return this.tollOf(path).barrier ? undefined : path;
  }
}
