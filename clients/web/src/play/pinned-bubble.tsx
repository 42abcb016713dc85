import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boundsOf, type XY } from "../map/geometry";
import { useMap } from "../map/map-view";
import { cornerFor, edgePixels } from "./bubble-place";

interface Props {
  /** The points to leave uncovered. */
  about: XY[];
  prefersBelow: boolean;
  /** It is placed anew when this changes, or the map moves. */
  layout: string;
  class: string;
  children: ComponentChildren;
}

/**
 * A popover whose bottom left corner stays put as its contents change, so that a late answer
 * moves no button from under the pointer. It grows upwards, and scrolls when it can grow no more.
 */
export function PinnedBubble(props: Props): JSX.Element {
  const { about, prefersBelow, layout, class: kind, children } = props;
  const { camera, board, pixel } = useMap();
  const ref = useRef<HTMLDivElement>(null);
  const { left, top, right, bottom } = boundsOf(about.map((point) => camera.toScreen(point)));
  const room = camera.size.value;
  const clearance = Math.min(Math.max(board.kind === "hex" ? 46 / pixel : 0, 26), 70);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const { style } = ref.current;
    Object.assign(style, { left: "0", width: "", maxHeight: `${room.y - 2 * edgePixels}px` });
    const { width, height } = ref.current.getBoundingClientRect();
    const kept = {
      left: left - clearance,
      top: top - clearance,
      right: right + clearance,
      bottom: bottom + clearance,
    };
    const corner = cornerFor(kept, { x: width, y: height }, room, prefersBelow);
    const foot = corner.y + height;
    style.left = `${corner.x}px`;
    style.width = `${Math.ceil(width)}px`;
    style.bottom = `${room.y - foot}px`;
    style.maxHeight = `${Math.ceil(foot) - edgePixels + 1}px`;
  }, [left, top, right, bottom, room, prefersBelow, clearance, layout]);
  return (
    <div ref={ref} class={`bubble pinned ${kind}`}>
      {children}
    </div>
  );
}
