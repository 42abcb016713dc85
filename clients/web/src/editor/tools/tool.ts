import type { JSX } from "preact";
import type { XY } from "../../map/geometry";
import type { Draft, Edit } from "../draft/draft";

/** Gives the draft as it would be if the drag ended at that point. */
export type Drag = (to: XY) => Draft;

/** What taps and drags on the map do. */
export interface Tool {
  /** Identifies the tool, so that its button shows as pressed. */
  key: string;
  /** The tool refers to one item of the current draft, so an undo or a deletion deselects it. */
  isTransient?: boolean;
  /** It is put down once a drag has drawn its shape. */
  isForOneShape?: boolean;
  /** What to do next, with a heading. */
  hint(): [string, string];
  /** `isAlternate` is true for Shift or the right button. */
  tap(point: XY, isAlternate: boolean): void;
  /** Undefined if a drag from there pans. It must have no effects, since the press may be a tap. */
  grab?(point: XY): Drag | undefined;
  /** What a tap there would paint, as path data. */
  aim?(point: XY): string | undefined;
  /** Drawn on the map while the tool is in hand. */
  marks?(): JSX.Element | null;
  /** Adds the shape so far, if there is enough of it. */
  outcome?(): Edit | undefined;
  /** Completes the shape from the points so far. */
  finish?(): void;
}
