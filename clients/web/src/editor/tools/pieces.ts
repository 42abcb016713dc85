// Selecting things, and adding, placing and moving units and objectives.

import { sideName } from "../../game/format";
import { gap, type XY } from "../../map/geometry";
import { pieceAt } from "../../map/pieces";
import { freshId, idsOf, isUnplaced, type Item, withAdded, withChanges } from "../draft/draft";
import { placeIn, spotAt } from "../draft/places";
import { type TomlTable, textIn } from "../draft/toml";
import type { Editor } from "../editor";
import { areasAt, grabArea, removeCorner } from "./areas";
import type { Drag, Tool } from "./tool";

/** The uppermost first, except that objectives come first on their own tab. */
function itemsAt(editor: Editor, point: XY): Item[] {
  const [board, { objectives, sheet }] = [editor.board.value, editor.draft.value];
  const piece = pieceAt(editor.pieces.value, board, point, 1 / editor.pixel);
  const units = piece?.units.map(({ id }): Item => ({ list: "units", index: Number(id) })) ?? [];
  const reach = board.kind === "hex" ? board.stride / 2 : 16 * editor.pixel;
  const stars = objectives.flatMap(({ at }, index): Item[] => {
    const place = placeIn(at, sheet);
    return place && gap(board.at(place), point) <= reach ? [{ list: "objectives", index }] : [];
  });
  const upper = editor.tab.value === "Objectives" ? [...stars, ...units] : [...units, ...stars];
  const areas = board.kind === "table" && upper.length === 0 ? areasAt(board, point) : [];
  return [...upper, ...areas.map((index): Item => ({ list: "areas", index }))];
}

function indexOfSelected(editor: Editor, items: Item[]): number {
  const selected = editor.onShow.value;
  return items.findIndex(({ list, index }) => list === selected?.list && index === selected.index);
}

function grabPiece(editor: Editor, point: XY): Drag | undefined {
  const items = itemsAt(editor, point).filter(({ list }) => list !== "areas");
  const item = items[Math.max(0, indexOfSelected(editor, items))];
  if (!item) return undefined;
  return (to) => {
    const at = spotAt(editor.board.value, to);
    editor.select(item);
    return at ? withChanges(editor.draft.value, item, { at }) : editor.draft.value;
  };
}

export const selector = (editor: Editor): Tool => ({
  key: "select",
  hint: () =>
    editor.selectedIn("areas")
      ? ["Area", "Drag it, or a corner. Drag the middle of an edge for a new corner."]
      : ["Select", "Pick something to change it, or drag a counter to move it."],
  tap(point, isAlternate) {
    if (isAlternate && removeCorner(editor, point)) return;
    const items = itemsAt(editor, point);
    // Each tap goes one deeper into a stack.
    editor.select(items[(indexOfSelected(editor, items) + 1) % items.length]);
  },
  grab: (point) => grabPiece(editor, point) ?? grabArea(editor, point),
});

function adder(
  editor: Editor,
  list: Item["list"],
  keys: () => TomlTable,
): Pick<Tool, "tap" | "grab"> {
  return {
    tap(point) {
      const at = spotAt(editor.board.value, point);
      if (!at) return;
      editor.change((draft) => withAdded(draft, list, { ...keys(), at }));
      editor.select({ list, index: editor.draft.value[list].length - 1 });
    },
    grab: (point) => grabPiece(editor, point),
  };
}

export const unitAdder = (editor: Editor, side: string): Tool => ({
  key: `unit ${side}`,
  hint: () => [sideName(editor.briefing.value, side), "Pick a place for each new unit."],
  ...adder(editor, "units", () => ({ id: freshId(side, idsOf(editor.draft.value.units)), side })),
});

export const objectiveAdder = (editor: Editor): Tool => ({
  key: "objective",
  hint: () => ["Objectives", "Pick a place for each new one."],
  ...adder(editor, "objectives", () => ({ name: undefined })),
});

/** After placing an unplaced unit, the tool moves on to the next one. */
export function startPlacing(editor: Editor, item: Item): void {
  const table = editor.draft.value[item.list][item.index] ?? {};
  editor.select(item);
  editor.selectTool({
    key: "place",
    isTransient: true,
    hint: () => [textIn(table.name) || textIn(table.id) || "Objective", "Pick its place."],
    tap(point) {
      const at = spotAt(editor.board.value, point);
      if (!at) return;
      editor.set(item, table.tray ? { at, tray: undefined } : { at });
      const waiting = editor.draft.value.units.flatMap((unit, index) =>
        isUnplaced(unit) ? index : [],
      );
      const index = waiting.find((each) => each > item.index) ?? waiting[0];
      if (isUnplaced(table) && index !== undefined) startPlacing(editor, { list: "units", index });
      else editor.selectTool(undefined);
    },
  });
}
