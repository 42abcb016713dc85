import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { between, polygon } from "../../map/geometry";
import { Outlined } from "../../map/marks";
import { useEditor } from "../editor";
import { cellsIn } from "./provenance";
import { suggesterOf } from "./suggester";

/** A map that is mostly painted by hand would be lost under its dots. */
const mostDots = 300;

/** While the ground is painted over a picture: a dot on each example, and a ring on each doubt. */
export function ScanMarks(): JSX.Element | null {
  const editor = useEditor();
  const paths = useComputed(() => {
    const [{ sheet, picture }, board] = [editor.shown.value, editor.board.value];
    if (editor.tab.value !== "Ground" || !picture || sheet.kind !== "hex" || board.kind !== "hex")
      return undefined;
    const examples = [...suggesterOf(editor).examples.value.keys()];
    const dots = (examples.length > mostDots ? [] : examples).map((cell) => board.centre(cell));
    const ring = (cell: number): string =>
      polygon(board.corners(cell).map((corner) => between(board.centre(cell), corner, 0.8)));
    return {
      examples: dots.map(({ x, y }) => `M${x} ${y}h0`).join(""),
      doubts: cellsIn(sheet, "doubtful").map(ring).join(""),
    };
  }).value;
  return paths ? (
    <>
      <Outlined d={paths.examples} kind="example" />
      <Outlined d={paths.doubts} kind="doubt" />
    </>
  ) : null;
}
