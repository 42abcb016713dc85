// Mouse, touch and keyboard in the editor.

import { signal } from "@preact/signals";
import type { XY } from "../../map/geometry";
import type { Gestures } from "../../map/gestures";
import { arrows } from "../../play/controls";
import type { Editor } from "../editor";
import { selector } from "./pieces";
import type { Drag, Tool } from "./tool";

export const toolOf = (editor: Editor): Tool => editor.tool.value ?? selector(editor);

export class Controls implements Gestures {
  readonly pointer = signal<XY | undefined>(undefined);
  private held: Drag | undefined;

  constructor(private readonly editor: Editor) {}

  tap(point: XY, isAlternate: boolean): void {
    this.editor.cursor.value = undefined;
    toolOf(this.editor).tap(point, isAlternate);
  }

  grabs(point: XY): boolean {
    this.held = toolOf(this.editor).grab?.(point);
    return this.held !== undefined;
  }

  drag(_: XY, to: XY, isOver: boolean): void {
    const draft = this.held?.(to);
    this.pointer.value = to;
    if (draft && isOver) this.editor.change(() => draft);
    else this.editor.dragPreview.value = draft;
    if (isOver && this.editor.tool.value?.isForOneShape) this.editor.selectTool(undefined);
  }

  abandon(): void {
    this.held = undefined;
    this.editor.dragPreview.value = undefined;
  }

  hover(point: XY | undefined): void {
    this.pointer.value = point;
  }

  /** Handles keys while the map has focus. */
  onKeyDown(event: KeyboardEvent): void {
    const { cursor, camera } = this.editor;
    const board = this.editor.board.value;
    const here = cursor.value ?? board.placeAt(camera.middle());
    const arrow = arrows[event.key];
    if (!here || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const step = event.shiftKey ? 0.2 : 1;
      cursor.value = board.nudged(here, { x: arrow.x * step, y: arrow.y * step });
      camera.reveal(board.at(cursor.value));
    } else if (event.key === "Enter" || event.key === " ") {
      cursor.value = here;
      toolOf(this.editor).tap(board.at(here), event.shiftKey);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Shortcuts that work anywhere outside a form field. */
  onShortcut(event: KeyboardEvent): void {
    const { editor } = this;
    const fields = "input:not([type=checkbox], [type=radio], [type=file]), textarea, select";
    if (event.altKey || (event.target instanceof Element && event.target.closest(fields))) return;
    if (document.querySelector("dialog[open]")) return;
    // A key that is held down must not go on from the last corner to the selection.
    const remove = (): void => (event.repeat ? undefined : this.remove());
    const shortcuts: Record<string, () => void> =
      event.ctrlKey || event.metaKey
        ? { z: () => (event.shiftKey ? editor.redo() : editor.undo()), y: () => editor.redo() }
        : {
            escape: () => this.cancel(),
            delete: remove,
            backspace: remove,
            "+": () => editor.camera.zoomBy(1.5),
            "=": () => editor.camera.zoomBy(1.5),
            "-": () => editor.camera.zoomBy(1 / 1.5),
            "0": () => editor.camera.fit(),
          };
    const act = shortcuts[event.key.toLowerCase()];
    if (act) event.preventDefault();
    act?.();
  }

  private remove(): void {
    const { dragPreview, onShow, points } = this.editor;
    const item = onShow.value;
    if (dragPreview.value) return;
    if (points.value.length > 0) points.value = points.value.slice(0, -1);
    else if (item && this.editor.selectedIn(item.list)) this.editor.remove(item);
  }

  private cancel(): void {
    const { dragPreview, points, tool, selected } = this.editor;
    if (dragPreview.value) this.abandon();
    else if (points.value.length > 0) points.value = [];
    else if (tool.value) this.editor.selectTool(undefined);
    else selected.value = undefined;
  }
}
