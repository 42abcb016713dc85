// Places in words: a hex by its label, and a point on a table by what is near it.

import type { Area, Place, TableMap } from "#wire/board";
import type { Objective } from "#wire/briefing";
import type { Snapshot } from "#wire/view";
import { bearing, between, edgesOf, encloses, gap, type XY } from "../map/geometry";
import { capitalised, placeName, spaced, unitName } from "./format";
import { isOnBoard } from "./seat-context";

type Ground = Partial<Pick<Snapshot, "briefing" | "units">>;

export interface Whereabouts {
  /** To follow "from" or "to", such as "the orchard". */
  name: string;
  /** To stand alone, such as "in the orchard". */
  at: string;
  /** For a point outside its landmark: the name with no distance, such as "north of the pond". */
  rough?: string;
}

interface Landmark {
  name: string;
  /** Its nearest point. */
  point: XY;
  distance: number;
}

const unitNames: Record<string, string> = { inch: "″", cm: " cm", mm: " mm", metre: " m" };
const compass = "north north-east east south-east south south-west west north-west".split(" ");
const stoodOn = /road|track|lane|bridge|hill|ridge|causeway|street|path|rail|beach|ice/;

/** As shares of the table's longer side. */
const [atShare, nearShare, largeShare] = [1 / 24, 1 / 8, 1 / 4];
/** Each place would cost a search of them all, and so many make poor landmarks. */
const mostUnitsAsLandmarks = 200;

const sizeOf = ({ width, depth }: TableMap): number => Math.max(width, depth);
/** What lengths are rounded to: 1 on a table of 72, and 100 on one of 4,000. */
const grainOf = (map: TableMap): number => 10 ** Math.floor(Math.log10(sizeOf(map) / 20));

/** North is the top edge. */
const direction = (from: XY, to: XY): string =>
  compass[Math.round(bearing(from, to) / 45) % 8] ?? "";

export function tableIn({ briefing }: Ground): TableMap | undefined {
  return briefing?.map?.kind.case === "table" ? briefing.map.kind.value : undefined;
}

export const pointOf = (place: Place | undefined): XY | undefined =>
  place?.kind.case === "point" ? place.kind.value : undefined;

/** Such as "6″" or "300 paces". Never 0. */
export function roughLength(map: TableMap, length: number): string {
  const grain = grainOf(map);
  const value = Number((Math.max(1, Math.round(length / grain)) * grain).toPrecision(6));
  return `${value}${unitNames[map.unit] ?? ` ${map.unit}${value === 1 ? "" : "s"}`}`;
}

/** Such as "6″ north-east", as the crow flies. Empty on hexes. */
export function displacement(view: Ground, from: Place | undefined, to: Place | undefined): string {
  const [map, start, end] = [tableIn(view), pointOf(from), pointOf(to)];
  if (!map || !start || !end || gap(start, end) === 0) return "";
  return `${roughLength(map, gap(start, end))} ${direction(start, end)}`;
}

const areaNames = new WeakMap<Area, string>();

/** An id such as "#3" or "w2" is no name, and one that the scenario capitalises is a proper one. */
function areaName(area: Area, { briefing }: Ground): string {
  const known = areaNames.get(area);
  if (known) return known;
  const id = area.id.replace(/[-_]?\d+$/, "");
  const isWords = /^[a-z][a-z-]{2,}$/i.test(id);
  const words = spaced(isWords ? id.replace(/^the-/, "") : area.terrain);
  const proper = words.split(" ").map(capitalised).join(" ");
  const prose = `${briefing?.title ?? ""}. ${briefing?.description ?? ""}`;
  const isProper = isWords && new RegExp(`\\b(?!the )[a-z]+ ${proper}\\b`).test(prose);
  const name = isProper ? proper : `the ${words}`;
  areaNames.set(area, name);
  return name;
}

function boxOf({ outline }: Area): { middle: XY; span: number } {
  const corner = (pick: (one: number, other: number) => number): XY =>
    outline.reduce<XY>((far, { x, y }) => ({ x: pick(far.x, x), y: pick(far.y, y) }), {
      x: outline[0]?.x ?? 0,
      y: outline[0]?.y ?? 0,
    });
  const [least, most] = [corner(Math.min), corner(Math.max)];
  return { middle: between(least, most, 0.5), span: gap(least, most) };
}

/** The smallest area that holds the point, and if that is large, which part of it. */
function within(view: Ground, map: TableMap, point: XY): Whereabouts | undefined {
  const [smallest] = map.areas
    .filter(({ outline }) => encloses(outline, point))
    .map((area) => ({ area, ...boxOf(area) }))
    .sort((one, other) => one.span - other.span);
  if (!smallest) return undefined;
  const { area, middle, span } = smallest;
  const isInPart = span > sizeOf(map) * largeShare && gap(middle, point) > span / 6;
  const name = (isInPart ? `the ${direction(middle, point)} of ` : "") + areaName(area, view);
  return { name, at: `${area.raised || stoodOn.test(area.terrain) ? "on" : "in"} ${name}` };
}

function nearestOn([start, end]: [XY, XY], { x, y }: XY): XY {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const share = ((x - start.x) * dx + (y - start.y) * dy) / (dx * dx + dy * dy || 1);
  return between(start, end, Math.min(Math.max(share, 0), 1));
}

function nearest(marks: [name: string, point: XY | undefined][], to: XY): Landmark | undefined {
  let best: Landmark | undefined;
  for (const [name, point] of marks) {
    const distance = point ? gap(point, to) : Infinity;
    if (point && distance < (best?.distance ?? Infinity)) best = { name, point, distance };
  }
  return best;
}

const objectiveName = ({ name }: Objective): string =>
  name.replace(/^The /, "the ") || "the objective";

function nearestFeature(view: Ground, map: TableMap, to: XY): Landmark | undefined {
  const objectives = view.briefing?.objectives ?? [];
  const ofAreas = map.areas.map((area): [string, XY | undefined] => {
    const points = edgesOf(area.outline).map((edge): [string, XY] => ["", nearestOn(edge, to)]);
    return [areaName(area, view), nearest(points, to)?.point];
  });
  return nearest(
    [
      ...objectives.map((each): [string, XY | undefined] => [
        objectiveName(each),
        pointOf(each.at),
      ]),
      ...ofAreas,
    ],
    to,
  );
}

function nearestUnit({ units = [] }: Ground, to: XY): Landmark | undefined {
  if (units.length > mostUnitsAsLandmarks) return undefined;
  const others = units.filter((unit) => isOnBoard(unit) && gap(pointOf(unit.at) ?? to, to) > 0);
  return nearest(
    others.map((unit) => [unitName(unit), pointOf(unit.at)]),
    to,
  );
}

function nearestBound({ width, depth }: TableMap, to: XY): Landmark | undefined {
  const names = [
    ["the north-west corner", "mid north edge", "the north-east corner"],
    ["mid west edge", "the table's centre", "mid east edge"],
    ["the south-west corner", "mid south edge", "the south-east corner"],
  ];
  return nearest(
    names.flatMap((row, y) =>
      row.map((name, x): [string, XY] => [
        name.replace("mid", "the middle of the"),
        { x: (x * width) / 2, y: (y * depth) / 2 },
      ]),
    ),
    to,
  );
}

function beside(map: TableMap, { name, point, distance }: Landmark, to: XY): Whereabouts {
  const isBeside = distance < grainOf(map) / 2;
  const way = isBeside ? `beside ${name}` : `${direction(point, to)} of ${name}`;
  const text = isBeside ? way : `${roughLength(map, distance)} ${way}`;
  return { name: text, at: text, rough: way };
}

/**
 * With `byUnits`, one of the seat's own may serve where no terrain is near. It does not for the
 * places of those units themselves.
 */
export function whereabouts(view: Ground, place: Place | undefined, byUnits = false): Whereabouts {
  const [map, point] = [tableIn(view), pointOf(place)];
  const named = (name: string): Whereabouts => ({ name, at: `at ${name}` });
  if (!map || !point) return named(placeName(place, view.briefing));
  const objectives = view.briefing?.objectives ?? [];
  const held = objectives.find(
    ({ at, radius }) =>
      gap(pointOf(at) ?? { x: Infinity, y: 0 }, point) <= Math.min(radius, sizeOf(map) * atShare),
  );
  const inside = held ? named(objectiveName(held)) : within(view, map, point);
  if (inside) return inside;
  const feature = nearestFeature(view, map, point);
  if (feature && feature.distance <= sizeOf(map) * nearShare) return beside(map, feature, point);
  const [best] = [feature, nearestBound(map, point), byUnits ? nearestUnit(view, point) : undefined]
    .flatMap((each) => each ?? [])
    .sort((one, other) => one.distance - other.distance);
  return best ? beside(map, best, point) : named(placeName(place, view.briefing));
}

/** Such as "at 0702", "in the orchard" or "3″ north of the pond". */
export const atPlace = (view: Ground, place: Place | undefined, byUnits = false): string =>
  whereabouts(view, place, byUnits).at;

/** Something and where it is. A comma keeps a name's number apart from a distance. */
export function placed(
  what: string,
  view: Ground,
  place: Place | undefined,
  byUnits = true,
): string {
  const where = atPlace(view, place, byUnits);
  return `${what}${/[\d)]$/.test(what) && /^\d/.test(where) ? "," : ""} ${where}`;
}

/** Such as "0702", "the orchard" or "a point 3″ north of the pond": what can be aimed at. */
export function spotName(view: Ground, place: Place | undefined): string {
  const { name, at } = whereabouts(view, place);
  return name === at ? `a point ${name}` : name;
}

/** Such as "from 0202 to 0402", or "6″ east, from the orchard to the pond". */
export function fromTo(view: Ground, route: Place[], byUnits = false): string {
  const [first, last] = [route[0], route.at(-1)];
  const [start, end] = [whereabouts(view, first, byUnits), whereabouts(view, last, byUnits)];
  const way = displacement(view, first, last);
  // The length and the end fix the start, so three distances in one line would only confuse.
  const from = start.rough ?? start.name;
  const isByOneLandmark = start.rough && start.rough === end.rough;
  if (start.name !== end.name && !isByOneLandmark)
    return `${way && `${way}, `}from ${from} to ${end.name}`;
  return way
    ? `${way}, ${end.at === end.name ? "to " : ""}${end.at}`
    : `out and back to ${end.name}`;
}
