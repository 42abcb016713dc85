// Plotting a move.

import type { Place } from "#wire/board";
import type { Reach } from "#wire/query";
import type { Unit } from "#wire/unit";
import { placeName, rounded } from "../game/format";
import { type Board, keyOf, samePlace } from "../map/board";
import { bearing, gap, legsOf, polygon, towards, type XY } from "../map/geometry";
import type { HexBoard } from "../map/hex-board";
import type { TableBoard } from "../map/table-board";
import type { DraftOrder } from "./verbs";

/** A click this near to a unit's heading snaps to straight ahead, which some rules demand. */
const straightOnDegrees = 4;
const rays = 120;

export class Route {
  readonly movement: number;

  /** `reach` is the server's list of reachable hexes. A table does not use it. */
  constructor(
    private readonly board: Board,
    private readonly start: Place,
    private readonly movers: Unit[],
    private readonly offRoad: boolean,
    private readonly reach: Reach | undefined,
  ) {
    this.movement = Math.min(...movers.map(({ movementLeft }) => movementLeft));
  }

  /** The outline of the reachable area. On a table, it counts straight moves only. */
  outline(): string {
    const { board } = this;
    if (board.kind === "hex") {
      const places = this.reach?.places.map(({ at }) => at) ?? [];
      return places.length > 0
        ? board.outline([this.start, ...places].map((at) => board.cellOf(at)))
        : "";
    }
    const from = board.at(this.start);
    const far = board.width + board.height;
    const ends = Array.from({ length: rays }, (_, ray) => towards(from, (360 * ray) / rays, far));
    return polygon(ends.map((end) => board.farthest(from, end, this.movement, this.offRoad)));
  }

  /** `before`, extended to the goal, or a message that says why it cannot be. */
  pathTo(goal: Place, before: Place[] = []): Place[] | string {
    const { board } = this;
    const path =
      board.kind === "hex"
        ? this.overHexes(board, goal, before)
        : this.overTable(board, board.at(goal), before);
    return (
      path ?? `${placeName(goal)} is out of reach, with ${rounded(this.movement)} movement left.`
    );
  }

  straightOn(): Place[] | undefined {
    const { board } = this;
    if (board.kind !== "table") return undefined;
    return this.overTable(
      board,
      towards(board.at(this.start), this.movers[0]?.facing ?? 0, board.width + board.height),
      [],
    );
  }

  draft(path: Place[], facing?: number): DraftOrder {
    const at = path.at(-1) ?? this.start;
    const turn = facing === undefined ? "" : `, facing ${facing}°`;
    const text = `Move to ${placeName(at)}${turn}: ${rounded(this.costOf(path))} of ${rounded(this.movement)} movement`;
    const units = this.movers.map(({ id }) => id);
    return {
      text,
      at,
      path,
      facing,
      order: { case: "move", value: { units, path, facing, offRoad: this.offRoad } },
    };
  }

  private costOf(path: Place[]): number {
    return legsOf([this.start, ...path]).reduce(
      (sum, [from, to]) => sum + this.board.cost(from, to, this.offRoad),
      0,
    );
  }

  private overHexes(board: HexBoard, goal: Place, before: Place[]): Place[] | undefined {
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
    // Fall back on a straight path. If it is blocked, the server's rejection says why.
    const path = [...before, ...board.stepsBetween(before.at(-1) ?? this.start, goal)];
    return path.length > 0 && this.costOf(path) <= this.movement + 1e-6 ? path : undefined;
  }

  /** As far towards the goal as the movement goes. */
  private overTable(board: TableBoard, goal: XY, before: Place[]): Place[] | undefined {
    const from = board.at(before.at(-1) ?? this.start);
    const heading = this.movers[0]?.facing ?? 0;
    const swerve = Math.abs(((bearing(from, goal) - heading + 540) % 360) - 180);
    const holdsCourse =
      board.rules?.facesTravel && before.length === 0 && swerve < straightOnDegrees;
    const aim = holdsCourse ? towards(from, heading, gap(from, goal)) : goal;
    const end = board.placeAt(
      board.farthest(from, aim, this.movement - this.costOf(before), this.offRoad),
    );
    return end && gap(from, board.at(end)) > 0.5 ? [...before, end] : undefined;
  }
}
