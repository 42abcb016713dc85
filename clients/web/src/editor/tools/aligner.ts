import { placementOf, pixelAt } from "../draft/picture";
import type { Editor } from "../editor";
import type { Tool } from "./tool";

/** Lines the picture up by two points on it. Meanwhile it is shown alone, stretched over the board. */
export function aligner(editor: Editor): Tool {
  const { points, board } = editor;
  return {
    key: "align",
    isTransient: true,
    hint() {
      const shape = board.value;
      const [first, last] =
        shape.kind === "hex"
          ? [0, shape.map.cells.length - 1].map(
              (cell) => `the centre of hex ${shape.nameOf(shape.placeOf(cell))}`,
            )
          : ["the table's corner", "the table's corner"];
      return points.value.length === 0
        ? ["Line up, 1 of 2", `On the picture, pick ${first ?? ""}, at the top left.`]
        : ["Line up, 2 of 2", `Now pick ${last ?? ""}, at the bottom right.`];
    },
    tap(point) {
      const [first = point] = points.value;
      const { picture } = editor.draft.value;
      if (!picture) return;
      const from = pixelAt(picture, board.value, first);
      const aligned = { ...picture, anchors: { from, to: pixelAt(picture, board.value, point) } };
      if (placementOf(aligned, board.value)) {
        editor.change((draft) => ({ ...draft, picture: aligned }));
        editor.selectTool(undefined);
      } else {
        // It is not a valid second point, so take it as a new first point.
        points.value = [point];
      }
    },
  };
}
