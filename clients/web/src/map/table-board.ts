import { create } from "@bufbuild/protobuf";
import { type Area, type Place, PlaceSchema, type Point, type TableMap } from "#wire/board";
import type { Rules } from "#wire/briefing";
import { rounded } from "../game/format";
import { bearing, between, crossings, encloses, gap, legsOf, towards, type XY } from "./geometry";
import { highestCost, isRoad } from "./movement-costs";

const longestSide = 2000;
/** How far to each side of a line its ground is sampled, in the table's unit, as on the server. */
const sideOffset = 0.0004;
const unitNames: Record<string, string> = { inch: "″", cm: " cm", mm: " mm", metre: " m" };

export interface Feature {
  area: Area;
  outline: XY[];
}

export class TableBoard {
  readonly kind = "table";
  /** Drawing units per unit of the table. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** What an arrow key moves by. */
  readonly stride: number;
  /** In painting order: each area comes after the one that it stands on. */
  readonly features: Feature[];

  constructor(
    readonly map: TableMap,
    readonly rules: Rules | undefined,
  ) {
    this.scale = longestSide / Math.max(map.width, map.depth);
    this.width = map.width * this.scale;
    this.height = map.depth * this.scale;
    this.stride = map.step * this.scale;
    const byId = new Map(map.areas.map((area) => [area.id, area]));
    const level = (area: Area | undefined): number => (area ? 1 + level(byId.get(area.on)) : 0);
    this.features = [...map.areas]
      .sort((a, b) => level(a) - level(b) || Number(b.raised) - Number(a.raised))
      .map((area) => ({ area, outline: area.outline.map((corner) => this.drawn(corner)) }));
  }

  drawn({ x, y }: Point): XY {
    return { x: x * this.scale, y: y * this.scale };
  }

  at(place: Place | undefined): XY {
    return place?.kind.case === "point" ? this.drawn(place.kind.value) : { x: 0, y: 0 };
  }

  placeAt({ x, y }: XY): Place | undefined {
    if (x < 0 || y < 0 || x > this.width || y > this.height) return undefined;
    // Rounded as the server rounds, so that a place compares equal when it comes back.
    const kept = (length: number): number => Number((length / this.scale).toFixed(4));
    return create(PlaceSchema, { kind: { case: "point", value: { x: kept(x), y: kept(y) } } });
  }

  featuresAt(point: XY): Feature[] {
    return this.features.filter(({ outline }) => encloses(outline, point));
  }

  terrainAt(place: Place | undefined): string[] {
    return this.terrainUnder(this.at(place), this.features);
  }

  /** From centre to centre. */
  distance(from: Place, to: Place): number {
    return gap(this.at(from), this.at(to)) / this.scale;
  }

  lengthText(length: number): string {
    return rounded(length) + (unitNames[this.map.unit] ?? ` ${this.map.unit}s`);
  }

  cost(from: Place, to: Place, offRoad: boolean): number {
    const stretches = this.stretches(this.at(from), this.at(to), offRoad);
    return stretches.reduce((sum, { cost }) => sum + cost, 0);
  }

  /** How far along a straight line this much movement goes, without leaving the table. */
  farthest(from: XY, to: XY, movement: number, offRoad: boolean): XY {
    let left = movement;
    for (const { start, end, cost } of this.stretches(from, to, offRoad)) {
      if (!this.placeAt(between(start, end, 0.5))) return this.clamped(start);
      if (cost > left) return between(start, end, left / cost);
      left -= cost;
    }
    return to;
  }

  nudged(place: Place, { x, y }: XY): Place {
    const from = this.at(place);
    const to = { x: from.x + x * this.stride, y: from.y + y * this.stride };
    return this.placeAt(this.clamped(to)) ?? place;
  }

  private clamped({ x, y }: XY): XY {
    return { x: Math.min(Math.max(x, 0), this.width), y: Math.min(Math.max(y, 0), this.height) };
  }

  private terrainUnder(point: XY, features: Feature[]): string[] {
    const names = features.flatMap(({ area, outline }) =>
      encloses(outline, point) ? area.terrain : [],
    );
    return names.length > 0 ? [...new Set(names)] : [this.rules?.terrain[0]?.name ?? ""];
  }

  /** The line, cut wherever the ground changes. */
  private stretches(from: XY, to: XY, offRoad: boolean): { start: XY; end: XY; cost: number }[] {
    const { width, height, rules } = this;
    const edge = [
      { x: 0, y: 0 },
      { x: width, y: 0 },
      { x: width, y: height },
      { x: 0, y: height },
    ];
    const pointsBeside = (point: XY): XY[] =>
      [-90, 90].map((turn) => towards(point, bearing(from, to) + turn, sideOffset * this.scale));
    const besideMiddle = pointsBeside(between(from, to, 0.5));
    const cuts = crossings(from, to, edge);
    const met = this.features.filter(({ outline }) => {
      const own = crossings(from, to, outline);
      cuts.push(...own);
      return own.length > 0 || besideMiddle.some((point) => encloses(outline, point));
    });
    const points = [0, ...cuts.sort((a, b) => a - b), 1].map((share) => between(from, to, share));
    return legsOf(points).map(([start, end]) => {
      // Along an area's edge the two sides differ, and the mover gets the better of them.
      const sides = pointsBeside(between(start, end, 0.5)).map((at) => this.terrainUnder(at, met));
      const byRoad = isRoad(rules, sides.flat()) && !offRoad;
      const rate = byRoad
        ? (rules?.roadCost ?? 0)
        : Math.min(...sides.map((terrain) => highestCost(rules?.terrain, terrain)));
      return { start, end, cost: (gap(start, end) / this.scale) * rate };
    });
  }
}
