// Places as a file writes them, and what becomes of them when the map changes size.

import { create } from "@bufbuild/protobuf";
import { type Place, PlaceSchema } from "#wire/board";
import type { Board } from "../../map/board";
import type { XY } from "../../map/geometry";
import type { TableBoard } from "../../map/table-board";
import { type Draft, type Pair, pairIn, type Sheet, type Spot } from "./draft";
import { labelIn, relabelled } from "./hexes";
import { fromPrinted, toPrinted, withHexes } from "./labels";
import { listIn, textIn } from "./toml";

/** Undefined if the place is off the map. `next` is the map after a resize. */
export function spotIn(value: unknown, sheet: Sheet, next = sheet): Spot | undefined {
  if (next.kind === "hex") return labelIn(value, sheet.kind === "hex" ? sheet : next, next);
  const [x = -1, y = -1] = pairIn(value) ?? [];
  return x >= 0 && y >= 0 && x <= next.width && y <= next.depth ? [x, y] : undefined;
}

export function placeIn(value: unknown, sheet: Sheet): Place | undefined {
  const spot = spotIn(value, sheet);
  if (spot === undefined) return undefined;
  return create(PlaceSchema, {
    kind:
      typeof spot === "string"
        ? { case: "hex", value: spot }
        : { case: "point", value: { x: spot[0], y: spot[1] } },
  });
}

/** A file may give a hazard several hexes. On a table, a list is one point. */
export const spotsIn = (value: unknown, sheet: Sheet): unknown[] =>
  sheet.kind === "table" && value !== undefined ? [value] : listIn(value);

export const pointsTyped = (text = ""): Pair[] =>
  Array.from(text.matchAll(/(-?\d*\.?\d+)[\s,]+(-?\d*\.?\d+)/g), ([, x, y]) => [
    Number(x),
    Number(y),
  ]);

/** Hexes by their printed labels, or points. What is neither is kept, to be reported. */
export function spotsTyped(text: string, sheet: Sheet): unknown[] {
  if (sheet.kind === "table") return pointsTyped(text).length > 0 ? pointsTyped(text) : [text];
  const read = (label: string): unknown => fromPrinted(sheet)(label.trim());
  // A label may itself have a comma or a space.
  return text
    .split(";")
    .flatMap((part) => (spotIn(read(part), sheet) ? [part] : part.split(/[\s,]+/)))
    .filter((label) => label.trim())
    .map((label) => spotIn(read(label), sheet) ?? read(label));
}

export const spotsText = (spots: unknown[], sheet: Sheet): string =>
  spots.map((spot) => pairIn(spot)?.join(", ") ?? textIn(toPrinted(sheet)(spot))).join("; ");

/** Rounded to about the pointer's precision, so that the file stays readable. */
export function pairAt({ scale, map }: TableBoard, { x, y }: XY): Pair {
  const decimals = Math.ceil(-Math.log10(Math.max(map.width, map.depth) / 200));
  const kept = (drawn: number): number =>
    Number((drawn / scale).toFixed(Math.min(Math.max(decimals, 0), 4)));
  return [kept(x), kept(y)];
}

export function spotAt(board: Board, point: XY): Spot | undefined {
  const { kind } = board.placeAt(point) ?? {};
  if (kind?.case === "hex") return kind.value;
  return kind && board.kind === "table" ? pairAt(board, point) : undefined;
}

/** A unit that ends up off the map becomes unplaced. Anything else off the map becomes a fault. */
export function withSheet(draft: Draft, sheet: Sheet): Draft {
  const old = draft.sheet;
  const moved = (value: unknown): unknown =>
    old.kind === "hex" && sheet.kind === "hex" ? (relabelled(value, old, sheet) ?? value) : value;
  const next = withHexes({ ...draft, sheet }, moved);
  const units = next.units.map((unit, index) => ({
    ...unit,
    at: spotIn(draft.units[index]?.at, old, sheet),
  }));
  return { ...next, units };
}
