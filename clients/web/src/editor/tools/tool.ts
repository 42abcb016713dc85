import type { XY } from "../../map/geometry";
import type { Draft } from "../draft/draft";

/** Gives the draft as it would be if the drag ended at that point. */
export type Drag = (to: XY) => Draft;

/** What taps and drags on the map do. */
export interface Tool {
  /** Tells which button is pressed. */
  key: string;
  /** It is for one thing in the draft as it stands, so an undo or a deletion puts it down. */
  isTransient?: boolean;
  /** What to do next, with a heading. */
  hint(): [string, string];
  /** `isAlternate` is for Shift, or the right button. */
  tap(point: XY, isAlternate: boolean): void;
  /** Nothing if a drag from there is a pan. A tap may follow instead, so it changes nothing. */
  grab?(point: XY): Drag | undefined;
  /** What a tap there would paint, as path data. */
  aim?(point: XY): string | undefined;
  /** Makes what it can of the points so far. */
  finish?(): void;
}
