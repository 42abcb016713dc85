// Drawing and adjusting the areas of a table.

import { titled } from "../../game/format";
import { between, edgesOf, encloses, gap, type XY } from "../../map/geometry";
import type { TableBoard } from "../../map/table-board";
import { type Draft, type Pair, withAdded, withChanges } from "../draft/draft";
import { pairAt } from "../draft/places";
import { withAreaOn } from "../draft/references";
import type { TomlTable } from "../draft/toml";
import type { Editor } from "../editor";
import { cornersOf } from "../preview";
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

/** An area that is drawn wholly on raised ground stands on it. */
function withArea(editor: Editor, board: TableBoard, terrain: string, corners: XY[]): Draft {
  const draft = editor.draft.value;
  const { raised, briefing } = editor.palette;
  const like = draft.areas.filter((area) => area.terrain === terrain).at(-1);
  const twoModels = Number((2 * (briefing.rules?.usualHeight ?? 1)).toPrecision(2));
  const height = like ? like.height : raised.includes(terrain) ? twoModels : undefined;
  const outline = corners.map((corner) => pairAt(board, corner));
  const next = withAdded(draft, "areas", {
    id: undefined,
    terrain,
    on: undefined,
    height,
    outline,
  });
  const below = board.features
    .filter((each) => each.area.raised && corners.every((corner) => encloses(each.outline, corner)))
    .at(-1);
  editor.select({ list: "areas", index: draft.areas.length });
  return below ? withAreaOn(next, draft.areas.length, board.map.areas.indexOf(below.area)) : next;
}

export function areaTool(editor: Editor, terrain: string): Tool {
  const { points } = editor;
  const finish = (): void => {
    const corners = points.value;
    points.value = [];
    if (corners.length >= 3)
      editor.change(() => withArea(editor, tableOf(editor), terrain, corners));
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
      const board = tableOf(editor);
      if (points.value.length > 0) return undefined;
      return (to) =>
        withArea(editor, board, terrain, [
          from,
          { x: to.x, y: from.y },
          to,
          { x: from.x, y: to.y },
        ]);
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
    withChanges(editor.draft.value, area, { outline: pairs });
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
    const [across, down] = pairAt(board, { x: to.x - from.x, y: to.y - from.y });
    const exact = (length: number): number => Number(length.toFixed(4));
    return outlined(corners.map(([x, y]) => [exact(x + across), exact(y + down)]));
  };
}

/** False if the selected area has no corner there, or only three corners. */
export function removeCorner(editor: Editor, point: XY): boolean {
  const area = editor.selectedIn("areas");
  const corner = area ? handleAt(editor, outlineOf(tableOf(editor), area.table), point) : -1;
  const outline = cornersOf(area?.table).filter((_, index) => index !== corner);
  if (!area || corner < 0 || outline.length < 3) return false;
  editor.set(area, { outline });
  return true;
}
