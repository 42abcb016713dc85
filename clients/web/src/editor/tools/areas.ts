// Drawing and adjusting the areas of a table.

import { titled } from "../../game/format";
import { between, edgesOf, encloses, gap, type XY } from "../../map/geometry";
import type { TableBoard } from "../../map/table-board";
import { withArea, withOutline } from "../draft/areas";
import { withAreaMoved } from "../draft/carrying";
import type { Draft, Pair } from "../draft/draft";
import { cornersOf } from "../draft/outlines";
import { pairAt } from "../draft/places";
import type { TomlTable } from "../draft/toml";
import type { Editor } from "../editor";
import type { Drag, Tool } from "./tool";

const reachPixels = 11;

function tableOf({ board }: Editor): TableBoard {
  if (board.value.kind !== "table") throw new Error("areas are for a table");
  return board.value;
}

export const outlineOf = ({ scale }: TableBoard, area: TomlTable | undefined): XY[] =>
  cornersOf(area).map(([x, y]) => ({ x: x * scale, y: y * scale }));

export const middlesOf = (outline: XY[]): XY[] =>
  edgesOf(outline).map(([a, b]) => between(a, b, 0.5));

/** The indices of the areas at a point, the uppermost first. */
export const areasAt = (board: TableBoard, point: XY): number[] =>
  board
    .featuresAt(point)
    .map(({ area }) => board.map.areas.indexOf(area))
    .reverse();

export function areaTool(editor: Editor, terrain: string): Tool {
  const { points } = editor;
  const drawn = (draft: Draft, corners: XY[]): Draft => {
    const outline = corners.map((corner) => pairAt(tableOf(editor), corner));
    return withArea(draft, editor.palette, terrain, outline);
  };
  const selectNext = (): void =>
    editor.select({ list: "areas", index: editor.draft.value.areas.length });
  const finish = (): void => {
    if (points.value.length >= 3) selectNext();
    editor.finish();
    points.value = [];
  };
  return {
    key: `terrain ${terrain}`,
    hint: () => [
      titled(terrain),
      points.value.length < 3
        ? "Pick each corner of an area in turn, or drag out a rectangle."
        : "Go on, or pick the first or the last corner again to close it.",
    ],
    tap(point) {
      const ends = [...points.value.slice(0, 1), ...points.value.slice(-1)];
      const closes = ends.some((end) => gap(end, point) < reachPixels * editor.pixel);
      if (closes && points.value.length >= 3) finish();
      else points.value = [...points.value, point];
    },
    grab(from) {
      if (points.value.length > 0) return undefined;
      return (to) => {
        selectNext();
        return drawn(editor.draft.value, [
          from,
          { x: to.x, y: from.y },
          to,
          { x: from.x, y: to.y },
        ]);
      };
    },
    outcome() {
      const corners = points.value;
      return corners.length >= 3 ? (draft) => drawn(draft, corners) : undefined;
    },
    finish,
  };
}

function handleAt(editor: Editor, handles: XY[], point: XY): number {
  const gaps = handles.map((handle) => gap(handle, point));
  const least = Math.min(...gaps);
  return least <= reachPixels * editor.pixel ? gaps.indexOf(least) : -1;
}

/** Starts a drag of the selected area's corner, of a new corner mid-edge, or of the whole area. */
export function grabArea(editor: Editor, from: XY): Drag | undefined {
  const area = editor.selectedIn("areas");
  if (!area) return undefined;
  const board = tableOf(editor);
  const [corners, outline] = [cornersOf(area.table), outlineOf(board, area.table)];
  const outlined = (pairs: Pair[]): Draft =>
    withOutline(editor.draft.value, editor.palette, area.index, pairs);
  const spliced =
    (before: number, after: number): Drag =>
    (to) =>
      outlined([...corners.slice(0, before), pairAt(board, to), ...corners.slice(after)]);
  const corner = handleAt(editor, outline, from);
  if (corner >= 0) return spliced(corner, corner + 1);
  const edge = handleAt(editor, middlesOf(outline), from);
  if (edge >= 0) return spliced(edge + 1, edge + 1);
  if (!encloses(outline, from)) return undefined;
  return (to) => {
    const shift = pairAt(board, { x: to.x - from.x, y: to.y - from.y });
    return withAreaMoved(editor.draft.value, editor.palette, area.index, shift);
  };
}

/** False if the selected area has no corner there, or only three corners. */
export function removeCorner(editor: Editor, point: XY): boolean {
  const area = editor.selectedIn("areas");
  const corner = area ? handleAt(editor, outlineOf(tableOf(editor), area.table), point) : -1;
  const outline = cornersOf(area?.table).filter((_, index) => index !== corner);
  if (!area || corner < 0 || outline.length < 3) return false;
  editor.change((draft) => withOutline(draft, editor.palette, area.index, outline));
  return true;
}
