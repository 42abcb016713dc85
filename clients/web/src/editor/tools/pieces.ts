// Selecting things, and adding, placing and moving units, objectives and hazards.

import { sideName } from "../../game/format";
import { gap, type XY } from "../../map/geometry";
import { pieceAt } from "../../map/pieces";
import {
  freshId,
  idsOf,
  isUnplaced,
  type Item,
  type List,
  tableOf,
  tablesOf,
  withAdded,
  withChanges,
} from "../draft/draft";
import { placeIn, spotAt, spotsIn } from "../draft/places";
import { listIn, type TomlTable, textIn } from "../draft/toml";
import { hexesOfZone } from "../draft/zones";
import type { Editor } from "../editor";
import { itemName } from "../fault-wording";
import { areasAt, grabArea, removeCorner } from "./areas";
import type { Drag, Tool } from "./tool";

function itemsWhere(editor: Editor, list: List, holds: (table: TomlTable) => boolean): Item[] {
  return tablesOf(editor.draft.value, list).flatMap((table, index) =>
    holds(table) ? [{ list, index }] : [],
  );
}

function isInZone(editor: Editor, zone: TomlTable, point: XY): boolean {
  const [board, { sheet }] = [editor.board.value, editor.draft.value];
  if (sheet.kind === "hex") return hexesOfZone(zone, sheet).includes(textIn(spotAt(board, point)));
  const [from, to] = [board.at(placeIn(zone.from, sheet)), board.at(placeIn(zone.to, sheet))];
  return (["x", "y"] as const).every((axis) => from[axis] < point[axis] !== to[axis] < point[axis]);
}

/** The uppermost first, except that places come first on their own tab. Only there do zones count. */
function itemsAt(editor: Editor, point: XY): Item[] {
  const [board, { sheet }] = [editor.board.value, editor.draft.value];
  const piece = pieceAt(editor.pieces.value, board, point, 1 / editor.pixel);
  const units = piece?.units.map(({ id }): Item => ({ list: "units", index: Number(id) })) ?? [];
  const reach = board.kind === "hex" ? board.stride / 2 : 16 * editor.pixel;
  const isHere = ({ at }: TomlTable): boolean =>
    spotsIn(at, sheet).some((spot) => {
      const place = placeIn(spot, sheet);
      return place && gap(board.at(place), point) <= reach;
    });
  const signs = (["objectives", "hazards"] as const).flatMap((list) =>
    itemsWhere(editor, list, isHere),
  );
  const upper =
    editor.tab.value === "Places"
      ? [
          ...signs,
          ...itemsWhere(editor, "zones", (zone) => isInZone(editor, zone, point)),
          ...units,
        ]
      : [...units, ...signs];
  const areas = board.kind === "table" && upper.length === 0 ? areasAt(board, point) : [];
  return [...upper, ...areas.map((index): Item => ({ list: "areas", index }))];
}

function indexOfSelected(editor: Editor, items: Item[]): number {
  const selected = editor.onShow.value;
  return items.findIndex(({ list, index }) => list === selected?.list && index === selected.index);
}

function grabPiece(editor: Editor, point: XY): Drag | undefined {
  const items = itemsAt(editor, point).filter(({ list }) => list !== "areas" && list !== "zones");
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
      editor.select({ list, index: tablesOf(editor.draft.value, list).length - 1 });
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

/** Each new one is like the side's last. */
export const hazardAdder = (editor: Editor, side: string): Tool => ({
  key: `hazard ${side}`,
  hint: () => [`Hazards of ${sideName(editor.briefing.value, side)}`, "Pick a place for each."],
  ...adder(editor, "hazards", () => {
    const own = tablesOf(editor.draft.value, "hazards").filter((each) => each.side === side);
    const { name = "Minefield", radius, alarm } = own.at(-1) ?? {};
    return { side, name, radius, alarm };
  }),
});

export const patrolPlotter = (editor: Editor, item: Item): Tool => ({
  key: "patrol",
  isTransient: true,
  hint: () => [itemName(editor.draft.value, item), "Pick each place on its round, in order."],
  tap(point) {
    const spot = spotAt(editor.board.value, point);
    const { patrol } = tableOf(editor.draft.value, item);
    if (spot) editor.set(item, { patrol: [...listIn(patrol), spot] });
  },
});

/** After placing an unplaced unit, the tool moves on to the next one. */
export function startPlacing(editor: Editor, item: Item): void {
  const table = tableOf(editor.draft.value, item);
  editor.select(item);
  editor.selectTool({
    key: "place",
    isTransient: true,
    hint: () => [itemName(editor.draft.value, item), "Pick its place."],
    tap(point) {
      const at = spotAt(editor.board.value, point);
      if (!at) return;
      editor.set(item, table.tray ? { at, tray: undefined } : { at });
      const waiting = editor.draft.value.units.flatMap((unit, index) =>
        isUnplaced(unit) ? index : [],
      );
      const index = waiting.find((each) => each > item.index) ?? waiting[0];
      if (item.list === "units" && isUnplaced(table) && index !== undefined)
        startPlacing(editor, { list: "units", index });
      else editor.selectTool(undefined);
    },
  });
}
