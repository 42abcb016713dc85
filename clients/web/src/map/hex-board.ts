import { create } from "@bufbuild/protobuf";
import { type Ground, type HexMap, type Place, PlaceSchema, Stagger } from "#wire/board";
import type { Rules } from "#wire/briefing";
import { countOf } from "../game/format";
import { between, type Box, edgesOf, gap, legsOf, polygon, towards, type XY } from "./geometry";
import { isRoad, type Mobility, roadToll, sumOf, type Toll, tollOf } from "./movement-costs";
import { cellNamed, hexName, wireLabel } from "./numbering";

export const hexRadius = 50;
const pitch = hexRadius * Math.sqrt(3);

const sideKey = (a: number, b: number): string => `${Math.min(a, b)} ${Math.max(a, b)}`;

/** Cells number the hexes row by row from 0, as `HexMap.cells` does. */
export class HexBoard {
  readonly kind = "hex";
  readonly width: number;
  readonly height: number;
  /** The distance between the centres of neighbouring hexes. */
  readonly stride = pitch;
  /** For each cell on a road chain, the cells that a chain joins it to. */
  readonly chained = new Map<number, Set<number>>();
  private readonly sides = new Map<string, string[]>();
  private readonly isPointy: boolean;
  private readonly digits: number;

  constructor(
    readonly map: HexMap,
    readonly rules: Rules | undefined,
  ) {
    const { columns, rows, stagger } = map;
    this.isPointy = stagger === Stagger.EVEN_ROWS_RIGHT || stagger === Stagger.ODD_ROWS_RIGHT;
    this.digits = columns > 99 || rows > 99 ? 3 : 2;
    const [files, ranks] = this.swapped(columns, rows);
    [this.width, this.height] = this.swapped(
      hexRadius * (1.5 * files + 0.5),
      pitch * (ranks + 0.5),
    );
    const join = (from: number, to: number): void =>
      void this.chained.set(from, (this.chained.get(from) ?? new Set<number>()).add(to));
    for (const { firstHex, secondHex, feature } of map.hexsides) {
      const key = sideKey(this.cellOf(firstHex), this.cellOf(secondHex));
      this.sides.set(key, [...(this.sides.get(key) ?? []), feature]);
    }
    for (const { hexes } of map.roads) {
      for (const [first, second] of legsOf(hexes.map((hex) => this.cellOf(hex)))) {
        join(first, second);
        join(second, first);
      }
    }
  }

  at(place: Place | undefined): XY {
    return this.centre(this.cellOf(place));
  }

  placeAt(point: XY): Place | undefined {
    const cell = this.cellAt(point);
    return cell === undefined ? undefined : this.placeOf(cell);
  }

  /** The label that is printed on the map, which is the only one that people are shown. */
  nameOf(place: Place | undefined): string {
    return place?.kind.case === "hex" ? hexName(this.map, place.kind.value) : "";
  }

  /** The hex whose printed label was typed, in either case. */
  placeNamed(text: string): Place | undefined {
    const cell = cellNamed(this.map, text);
    return cell === undefined ? undefined : this.placeOf(cell);
  }

  /** A hex on a road chain has the road's terrain too. */
  terrainAt(place: Place | undefined): string[] {
    const cell = this.cellOf(place);
    const own = this.ground(cell)?.terrain ?? [];
    const road = this.chained.has(cell) && this.rules?.roadTerrain;
    return road && !own.includes(road) ? [...own, road] : own;
  }

  distance(from: Place, to: Place): number {
    const [a, b] = [this.at(from), this.at(to)];
    const [along, across] = this.swapped(b.x - a.x, b.y - a.y);
    const q = along / (1.5 * hexRadius);
    const r = across / pitch - q / 2;
    return Math.round((Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2);
  }

  lengthText(hexes: number): string {
    return hexes === 1 ? countOf(1, "hex") : `${hexes} hexes`;
  }

  /** One step, between neighbours. */
  leg(from: Place, to: Place, mobility: Mobility): Toll {
    const { rules } = this;
    const [first, second] = [this.cellOf(from), this.cellOf(to)];
    const isJoined =
      this.chained.get(first)?.has(second) === true ||
      (this.isPaved(first) && this.isPaved(second));
    const byRoad = isJoined ? roadToll(rules, mobility) : undefined;
    if (byRoad) return byRoad;
    const crossed = this.featuresBetween(first, second).map((feature) =>
      tollOf(rules?.hexsides, [feature], mobility),
    );
    return sumOf([
      ...crossed,
      tollOf(rules?.terrain, this.ground(second)?.terrain ?? [], mobility),
    ]);
  }

  /** What lies along the side that two neighbours share. */
  featuresBetween(first: number, second: number): string[] {
    return this.sides.get(sideKey(first, second)) ?? [];
  }

  /** Whether the hex is painted with the road's terrain, which joins it to all such neighbours. */
  isPaved(cell: number): boolean {
    return isRoad(this.rules, this.ground(cell)?.terrain ?? []);
  }

  /** The steps of a straight move, without the first place. */
  stepsBetween(from: Place, to: Place): Place[] {
    const steps: Place[] = [];
    const goal = this.at(to);
    for (let cell = this.cellOf(from); cell !== this.cellOf(to); steps.push(this.placeOf(cell))) {
      const distanceOf = (each: number): number => gap(this.centre(each), goal);
      cell = this.neighbours(cell).reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a));
    }
    return steps;
  }

  /** One column or row on, for the arrow keys. */
  nudged(place: Place, { x, y }: XY): Place {
    const { columns, rows } = this.map;
    const cell = this.cellOf(place);
    const column = Math.min(Math.max((cell % columns) + Math.sign(x), 0), columns - 1);
    const row = Math.min(Math.max(Math.floor(cell / columns) + Math.sign(y), 0), rows - 1);
    return this.placeOf(row * columns + column);
  }

  ground(cell: number): Ground | undefined {
    return this.map.grounds[this.map.cells[cell] ?? 0];
  }

  cellOf(place: Place | string | undefined): number {
    const label = typeof place === "string" ? place : place?.kind.value;
    if (typeof label !== "string") return 0;
    const [column, row] = [label.slice(0, this.digits), label.slice(this.digits)];
    return (Number(row) - 1) * this.map.columns + Number(column) - 1;
  }

  /** As in `Place.hex`. */
  label(cell: number): string {
    return wireLabel(this.map, cell);
  }

  placeOf(cell: number): Place {
    return create(PlaceSchema, { kind: { case: "hex", value: this.label(cell) } });
  }

  centre(cell: number): XY {
    const { columns } = this.map;
    return this.centreOf(...this.swapped(cell % columns, Math.floor(cell / columns)));
  }

  corners(cell: number): XY[] {
    const centre = this.centre(cell);
    const first = this.isPointy ? 0 : 30;
    return [0, 1, 2, 3, 4, 5].map((turn) => towards(centre, first + 60 * turn, hexRadius));
  }

  neighbours(cell: number): number[] {
    return edgesOf(this.corners(cell)).flatMap((side) => this.across(cell, side) ?? []);
  }

  /** The cells that overlap the box, and a few around it. */
  cellsIn({ left, top, right, bottom }: Box): number[] {
    const { columns, rows } = this.map;
    const [stepX, stepY] = this.swapped(1.5 * hexRadius, pitch);
    const cells: number[] = [];
    const firstColumn = Math.max(0, Math.floor(left / stepX) - 1);
    for (
      let row = Math.max(0, Math.floor(top / stepY) - 1);
      row < Math.min(rows, bottom / stepY);
      row++
    ) {
      for (let column = firstColumn; column < Math.min(columns, right / stepX); column++) {
        cells.push(row * columns + column);
      }
    }
    return cells;
  }

  /** The border of a region, as path data. It is far quicker to fill than each of its hexes. */
  outline(cells: Iterable<number>): string {
    const region = new Set(cells);
    const keyOf = ({ x, y }: XY): string => `${Math.round(x + 0.123)} ${Math.round(y + 0.123)}`;
    // Three hexes meet at a corner, so the border passes through each corner at most once.
    const onwards = new Map<string, XY>();
    for (const cell of region) {
      for (const side of edgesOf(this.corners(cell))) {
        if (!region.has(this.across(cell, side) ?? -1)) onwards.set(keyOf(side[0]), side[1]);
      }
    }
    const loops: string[] = [];
    for (let key of onwards.keys()) {
      const loop: XY[] = [];
      for (let next = onwards.get(key); next; next = onwards.get(key)) {
        onwards.delete(key);
        loop.push(next);
        key = keyOf(next);
      }
      loops.push(polygon(loop));
    }
    return loops.join("");
  }

  /** Pointy-topped hexes are flat-topped ones with the axes exchanged. */
  private swapped(first: number, second: number): [number, number] {
    return this.isPointy ? [second, first] : [first, second];
  }

  /** 1 if that column, or on a pointy map that row, is offset by half a hex. */
  private offset(file: number): number {
    const { stagger } = this.map;
    const oddOnes = stagger === Stagger.ODD_COLUMNS_LOW || stagger === Stagger.ODD_ROWS_RIGHT;
    return (file + Number(oddOnes)) & 1;
  }

  private centreOf(file: number, rank: number): XY {
    const across = pitch * (rank + 0.5 + this.offset(file) / 2);
    const [x, y] = this.swapped(hexRadius * (1 + 1.5 * file), across);
    return { x, y };
  }

  private cellAt(point: XY): number | undefined {
    const [along, across] = this.swapped(point.x, point.y);
    const rankIn = (file: number): number => Math.floor(across / pitch - this.offset(file) / 2);
    const distanceOf = (file: number): number => gap(point, this.centreOf(file, rankIn(file)));
    const before = Math.floor((along / hexRadius - 1) / 1.5);
    const file = distanceOf(before) <= distanceOf(before + 1) ? before : before + 1;
    const [column, row] = this.swapped(file, rankIn(file));
    const { columns, rows } = this.map;
    const isOnMap = column >= 0 && column < columns && row >= 0 && row < rows;
    return isOnMap ? row * columns + column : undefined;
  }

  private across(cell: number, [a, b]: [XY, XY]): number | undefined {
    return this.cellAt(between(this.centre(cell), between(a, b, 0.5), 2));
  }
}
