import { create } from "@bufbuild/protobuf";
import { type Area, type Place, PlaceSchema, type Point, type TableMap } from "#wire/board";
import type { Rules } from "#wire/briefing";
import { rounded } from "../game/format";
import { bearing, between, crossings, encloses, gap, legsOf, towards, type XY } from "./geometry";
import { isRoad, type Mobility, roadToll, sumOf, type Toll, tollOf } from "./movement-costs";

const longestSide = 2000;
/** How far to each side of a line its ground is sampled, in the table's unit, as on the server. */
const sideOffset = 0.0004;
/** A model on the edge of impassable ground may be this far in, by rounding, and still leave. */
const strayMargin = 0.0008;
/** The server keeps no shorter length. */
const leastLength = 0.00005;
/** A move stops this far short of impassable ground, so that rounding cannot carry it in. */
const clearance = 0.002;
const unitNames: Record<string, string> = { inch: "″", cm: " cm", mm: " mm", metre: " m" };

export interface Feature {
  area: Area;
  outline: XY[];
  /** The height of its top above the table. */
  top: number;
}

interface Stretch extends Toll {
  start: XY;
  end: XY;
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
    // An empty `on` means the table, so an area with no id must not stand on itself.
    byId.delete("");
    const level = (area: Area | undefined): number => (area ? 1 + level(byId.get(area.on)) : 0);
    const topOf = (area: Area | undefined): number =>
      area ? area.height + topOf(byId.get(area.on)) : 0;
    this.features = [...map.areas]
      .sort((a, b) => level(a) - level(b) || Number(b.raised) - Number(a.raised))
      .map((area) => ({
        area,
        outline: area.outline.map((corner) => this.drawn(corner)),
        top: topOf(area),
      }));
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

  nameOf(place: Place | undefined): string {
    if (place?.kind.case !== "point") return "";
    return `(${rounded(place.kind.value.x)}, ${rounded(place.kind.value.y)})`;
  }

  /** The point that was typed as two numbers, such as "12, 7.5". */
  placeNamed(text: string): Place | undefined {
    const [, x, y] = /^[\s(]*(\d*\.?\d+)[\s,]+(\d*\.?\d+)[\s)]*$/.exec(text) ?? [];
    return x && y ? this.placeAt({ x: +x * this.scale, y: +y * this.scale }) : undefined;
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

  /** A straight move. */
  leg(from: Place, to: Place, mobility: Mobility): Toll {
    return sumOf(this.stretches(this.at(from), this.at(to), mobility));
  }

  /**
   * How far along a straight line this much movement goes, without leaving the table. `barrier` is
   * set if impassable ground ends it.
   */
  farthest(from: XY, to: XY, movement: number, mobility: Mobility): { at: XY; barrier?: string } {
    let left = movement;
    for (const { start, end, cost, barrier } of this.stretches(from, to, mobility)) {
      if (!this.placeAt(between(start, end, 0.5))) return { at: this.clamped(start) };
      if (barrier) {
        const length = Math.max(0, gap(from, start) - clearance * this.scale);
        return { at: towards(from, bearing(from, to), length), barrier };
      }
      if (cost > left) return { at: between(start, end, left / cost) };
      left -= cost;
    }
    return { at: to };
  }

  nudged(place: Place, { x, y }: XY): Place {
    const from = this.at(place);
    const to = { x: from.x + x * this.stride, y: from.y + y * this.stride };
    return this.placeAt(this.clamped(to)) ?? place;
  }

  private clamped({ x, y }: XY): XY {
    return { x: Math.min(Math.max(x, 0), this.width), y: Math.min(Math.max(y, 0), this.height) };
  }

  /** An area that reaches the table's edge covers that too, and leaves no way round. */
  private inside({ x, y }: XY): XY {
    const least = 2 * leastLength * this.scale;
    return {
      x: Math.min(Math.max(x, least), this.width - least),
      y: Math.min(Math.max(y, least), this.height - least),
    };
  }

  private terrainUnder(point: XY, features: Feature[]): string[] {
    const inside = this.inside(point);
    const names = features.flatMap(({ area, outline }) =>
      encloses(outline, inside) ? area.terrain : [],
    );
    return names.length > 0 ? [...new Set(names)] : [this.rules?.terrain[0]?.name ?? ""];
  }

  /** The line, cut wherever the ground changes. */
  private stretches(from: XY, to: XY, mobility: Mobility): Stretch[] {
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
      return own.length > 0 || besideMiddle.some((at) => encloses(outline, this.inside(at)));
    });
    const points = [0, ...cuts.sort((a, b) => a - b), 1].map((share) => between(from, to, share));
    const legs = legsOf(points).filter((ends) => gap(...ends) >= leastLength * this.scale);
    const byRoad = roadToll(rules, mobility);
    const isBarred = ({ barrier }: Toll): number => Number(barrier !== undefined);
    return legs.map(([start, end], index) => {
      // Along an area's edge the two sides differ, and the mover gets the better of them.
      const sides = pointsBeside(between(start, end, 0.5)).map((at) => this.terrainUnder(at, met));
      const { cost, barrier } =
        (isRoad(rules, sides.flat()) ? byRoad : undefined) ??
        sides
          .map((terrain) => tollOf(rules?.terrain, terrain, mobility))
          .reduce((a, b) => ((isBarred(a) - isBarred(b) || a.cost - b.cost) <= 0 ? a : b));
      const length = gap(start, end) / this.scale;
      const onlyLeavesTheEdge = index === 0 && legs.length > 1 && length <= strayMargin;
      return { start, end, cost: length * cost, barrier: onlyLeavesTheEdge ? undefined : barrier };
    });
  }
}
