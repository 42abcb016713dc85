// Drawing zones.

import { sideName } from "../../game/format";
import type { XY } from "../../map/geometry";
import {
  type Draft,
  freshId,
  idsOf,
  type Item,
  tableOf,
  tablesOf,
  withAdded,
  withChanges,
} from "../draft/draft";
import { spotAt } from "../draft/places";
import { type TomlTable, textIn } from "../draft/toml";
import { withZoneHexes } from "../draft/zones";
import type { Editor } from "../editor";
import type { Tool } from "./tool";

/** A corner that is beyond the map is taken at its edge. */
function cornerAt(editor: Editor, { x, y }: XY): unknown {
  const board = editor.board.value;
  const margin = board.kind === "hex" ? board.stride * 0.6 : 0;
  const within = (at: number, size: number): number =>
    Math.max(margin, Math.min(at, size - margin));
  return (
    spotAt(board, { x, y }) ??
    spotAt(board, { x: within(x, board.width), y: within(y, board.height) })
  );
}

/** `drawn` gives the draft in which the zone at `index` has that shape. */
function rectangleTool(
  editor: Editor,
  heading: string,
  index: () => number,
  drawn: (draft: Draft, shape: TomlTable) => Draft,
): Omit<Tool, "key"> {
  const { points } = editor;
  const between = (draft: Draft, from: XY, to: XY): Draft =>
    drawn(draft, { from: cornerAt(editor, from), to: cornerAt(editor, to), hexes: undefined });
  const select = (): void => editor.select({ list: "zones", index: index() });
  return {
    isForOneShape: true,
    hint: () => [
      heading,
      points.value.length === 0
        ? "Drag out a rectangle, or pick one of its corners."
        : "Pick the opposite corner.",
    ],
    tap(point) {
      const [first] = points.value;
      points.value = [point];
      if (!first) return;
      select();
      editor.change((draft) => between(draft, first, point));
      editor.selectTool(undefined);
    },
    grab: (from) => (to) => {
      select();
      return between(editor.draft.value, from, to);
    },
  };
}

export const zoneAdder = (editor: Editor, side: string): Tool => ({
  key: `zone ${side}`,
  ...rectangleTool(
    editor,
    `Zone for ${sideName(editor.briefing.value, side)}`,
    () => tablesOf(editor.draft.value, "zones").length,
    (draft, shape) => {
      const id = freshId(`${side}-zone`, idsOf(tablesOf(draft, "zones")));
      return withAdded(draft, "zones", { id, side, ...shape });
    },
  ),
});

const nameOf = (editor: Editor, item: Item): string =>
  `Zone ${textIn(tableOf(editor.draft.value, item).id)}`;

export const zoneRedrawer = (editor: Editor, item: Item): Tool => ({
  key: "redraw zone",
  isTransient: true,
  ...rectangleTool(
    editor,
    nameOf(editor, item),
    () => item.index,
    (draft, shape) => withChanges(draft, item, shape),
  ),
});

export function zoneBrush(editor: Editor, item: Item, isErasing: boolean): Tool {
  const painted = (draft: Draft, from: XY, to: XY, erases: boolean): Draft => {
    const board = editor.board.value;
    if (board.kind !== "hex") return draft;
    const [first, last] = [board.placeAt(from), board.placeAt(to)];
    const places = first && last ? [first, ...board.stepsBetween(first, last)] : [first, last];
    const hexes = places.flatMap((place) => (place ? board.label(board.cellOf(place)) : []));
    return withZoneHexes(draft, item.index, hexes, erases);
  };
  return {
    key: isErasing ? "erase zone" : "paint zone",
    isTransient: true,
    hint: () => [
      nameOf(editor, item),
      `Pick or drag over hexes to ${isErasing ? "take them out" : "add them"}.`,
    ],
    tap: (point, isAlternate) =>
      editor.change((draft) => painted(draft, point, point, isErasing || isAlternate)),
    grab(start) {
      let [draft, last] = [editor.draft.value, start];
      return (to) => {
        draft = painted(draft, last, to, isErasing);
        last = to;
        return draft;
      };
    },
  };
}
