import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { XY } from "../map/geometry";
import { useMap } from "../map/map-view";

const edgePixels = 4;

interface Props {
  at: XY;
  /** A point to leave uncovered: the bubble goes on the other side of `at`. */
  clearOf: XY | undefined;
  /** It is placed anew when this changes, or the map moves. */
  layout: string;
  class: string;
  children: ComponentChildren;
}

/**
 * A popover whose bottom left corner stays put as its contents change, so that a late answer
 * moves no button from under the pointer. It grows upwards, and scrolls when it can grow no more.
 */
export function PinnedBubble({ at, clearOf, layout, class: kind, children }: Props): JSX.Element {
  const { camera, board, pixel } = useMap();
  const ref = useRef<HTMLDivElement>(null);
  const { x, y } = camera.toScreen(at);
  const room = camera.size.value;
  const prefersBelow = clearOf !== undefined && clearOf.y < at.y;
  const clearance = Math.min(Math.max(board.kind === "hex" ? 46 / pixel : 0, 26), 70);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const { style } = ref.current;
    Object.assign(style, { left: "0", width: "", maxHeight: `${room.y - 2 * edgePixels}px` });
    const { width, height } = ref.current.getBoundingClientRect();
    const [fitsAbove, fitsBelow] = [y - clearance > height, y + clearance + height < room.y];
    const goesBelow =
      fitsAbove === fitsBelow ? (fitsBelow ? prefersBelow : y < room.y / 2) : fitsBelow;
    const within = (value: number, most: number): number =>
      Math.max(edgePixels, Math.min(value, most - edgePixels));
    const foot =
      height + within(goesBelow ? y + clearance : y - clearance - height, room.y - height);
    style.left = `${within(x - width / 2, room.x - width)}px`;
    style.width = `${Math.ceil(width)}px`;
    style.bottom = `${room.y - foot}px`;
    style.maxHeight = `${Math.ceil(foot) - edgePixels + 1}px`;
  }, [x, y, room, prefersBelow, clearance, layout]);
  return (
    <div ref={ref} class={`bubble pinned ${kind}`}>
      {children}
    </div>
  );
}
