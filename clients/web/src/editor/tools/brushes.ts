// Painting on hexes.

import { titled } from "../../game/format";
import { between, bearing, gap, polygon, polyline, towards, type XY } from "../../map/geometry";
import { type HexBoard, hexRadius } from "../../map/hex-board";
import type { Draft, HexSheet, Layers } from "../draft/draft";
import { added, erased, hexsideOf } from "../draft/hexes";
import type { Editor } from "../editor";
import { byHand, suggestedAmong } from "../scan/provenance";
import type { Drag, Tool } from "./tool";

export type Mode = "add" | "replace" | "erase";

/** Gives the layers that change when these hexes or hexsides are painted. */
export type Paint = (sheet: HexSheet, items: string[], mode: Mode) => Partial<HexSheet>;

/** Returns the hexes or hexsides that the brush passes over. */
type Sweep = (board: HexBoard, from: XY, to: XY) => string[];

function painted(draft: Draft, paint: Paint, items: string[], mode: Mode): Draft {
  const { sheet } = draft;
  if (sheet.kind !== "hex" || items.length === 0) return draft;
  return { ...draft, sheet: { ...sheet, ...paint(sheet, items, mode) } };
}

/** The map may change size while a brush is selected. */
export function hexesOf({ board }: Editor): HexBoard {
  if (board.value.kind !== "hex") throw new Error("a brush is for hexes");
  return board.value;
}

function stroke(editor: Editor, start: XY, sweep: Sweep, paint: Paint, mode: Mode): Drag {
  let [draft, last] = [editor.draft.value, start];
  const done = new Set<string>();
  return (to) => {
    const fresh = sweep(hexesOf(editor), last, to).filter((item) => !done.has(item));
    for (const item of fresh) done.add(item);
    last = to;
    return (draft = painted(draft, paint, fresh, mode));
  };
}

/** Fills in the hexes between pointer events, or a fast drag would leave gaps. */
const hexesSwept: Sweep = (board, from, to) => {
  const [first, last] = [board.placeAt(from), board.placeAt(to)];
  const places = first && last ? [first, ...board.stepsBetween(first, last)] : [first, last];
  return places.flatMap((place) => (place ? board.label(board.cellOf(place)) : []));
};

export function hexBrush(
  editor: Editor,
  mode: () => Mode,
  paint: Paint,
): Omit<Tool, "key" | "hint"> {
  return {
    tap(point, isAlternate) {
      const hexes = hexesSwept(hexesOf(editor), point, point);
      editor.change((draft) => painted(draft, paint, hexes, isAlternate ? "erase" : mode()));
    },
    grab: (point) =>
      hexesOf(editor).placeAt(point) && stroke(editor, point, hexesSwept, paint, mode()),
    aim(point) {
      const board = hexesOf(editor);
      const place = board.placeAt(point);
      return place && polygon(board.corners(board.cellOf(place)));
    },
  };
}

export function terrainBrush(editor: Editor, name: string, mode: () => Mode): Tool {
  const isBare = name === editor.palette.bare;
  const ground = ({ terrain }: HexSheet, hexes: string[], how: Mode): Layers => {
    if (isBare || how === "erase") return erased(terrain, hexes, isBare ? undefined : name);
    return added(how === "replace" ? erased(terrain, hexes) : terrain, hexes, name);
  };
  const paint: Paint = (sheet, hexes, how) => {
    if (!editor.draft.peek().picture && !sheet.provenance)
      return { terrain: ground(sheet, hexes, how) };
    const shown = editor.shown.peek().sheet;
    // Erasing a suggestion says that the hex is bare. Erasing an example only takes it back.
    const wrong =
      how === "erase"
        ? suggestedAmong(shown.kind === "hex" ? shown : sheet, hexes, isBare ? undefined : name)
        : [];
    const touched =
      how === "erase"
        ? hexes.filter((hex) => wrong.includes(hex) || !suggestedAmong(sheet, [hex]).length)
        : hexes;
    const taken = byHand(sheet, touched, how === "erase" ? wrong : isBare ? hexes : []);
    return { provenance: taken.provenance, terrain: ground(taken, hexes, how) };
  };
  return {
    key: `terrain ${name}`,
    hint: () => [
      titled(name),
      isBare
        ? "Pick or drag over hexes to take all their terrain away."
        : `Pick or drag over hexes to ${mode() === "erase" ? "erase it" : "paint them"}.`,
    ],
    ...hexBrush(editor, mode, paint),
  };
}

export function elevationBrush(editor: Editor, metres: () => number, mode: () => Mode): Tool {
  const paint: Paint = ({ elevation, defaultElevation }, hexes, how) => {
    const level = erased(elevation, hexes);
    const isLevel = how === "erase" || metres() === defaultElevation;
    return { elevation: isLevel ? level : added(level, hexes, String(metres())) };
  };
  return {
    key: "elevation",
    hint: () => [
      "Elevation",
      `Pick or drag over hexes to ${mode() === "erase" ? "level them" : `set them at ${metres()} m`}.`,
    ],
    ...hexBrush(editor, mode, paint),
  };
}

/** The nearest hexside, with its middle and its ends. */
function sideNear(
  board: HexBoard,
  point: XY,
): { label: string; middle: XY; ends: XY[] } | undefined {
  const place = board.placeAt(point);
  if (!place) return undefined;
  const cell = board.cellOf(place);
  const centre = board.centre(cell);
  const sides = board.neighbours(cell).map((other) => {
    const middle = between(centre, board.centre(other), 0.5);
    const ends = [90, -90].map((turn) =>
      towards(middle, bearing(centre, middle) + turn, hexRadius / 2),
    );
    return { label: hexsideOf(board.label(cell), board.label(other)), middle, ends };
  });
  return sides.sort((a, b) => gap(a.middle, point) - gap(b.middle, point))[0];
}

/** Only hexsides whose middle the drag passes, or each corner would gain a stray one. */
const sidesSwept: Sweep = (board, from, to) => {
  const steps = Math.ceil(gap(from, to) / 5) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps)).flatMap(
    (point) => {
      const side = sideNear(board, point);
      return side && gap(side.middle, point) < hexRadius * 0.34 ? side.label : [];
    },
  );
};

export function hexsideBrush(editor: Editor, name: string, mode: () => Mode): Tool {
  const paint: Paint = ({ hexsides }, sides, how) => ({
    hexsides:
      how === "erase"
        ? erased(hexsides, sides, name)
        : added(how === "replace" ? erased(hexsides, sides) : hexsides, sides, name),
  });
  return {
    key: `hexside ${name}`,
    hint: () => [
      titled(name),
      editor.points.value.length > 0
        ? "Now pick the hex on its other side."
        : "Pick or drag along hexsides, or pick the middles of two neighbours.",
    ],
    tap(point, isAlternate) {
      const board = hexesOf(editor);
      const place = board.placeAt(point);
      const [first] = editor.points.value;
      const centre = place && board.at(place);
      editor.points.value = [];
      if (!centre) return;
      const isSecond = first && Math.abs(gap(first, centre) - board.stride) < 1;
      if (!isSecond && gap(centre, point) < hexRadius * 0.4) {
        editor.points.value = [centre];
        return;
      }
      const side = sideNear(board, isSecond ? between(first, centre, 0.4) : point);
      editor.change((draft) =>
        painted(draft, paint, side ? [side.label] : [], isAlternate ? "erase" : mode()),
      );
    },
    grab: (point) =>
      hexesOf(editor).placeAt(point) && stroke(editor, point, sidesSwept, paint, mode()),
    aim: (point) => polyline(sideNear(hexesOf(editor), point)?.ends ?? []),
  };
}
