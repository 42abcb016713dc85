import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boundsOf, type Box, type XY } from "../map/geometry";
import { useMap } from "../map/map-view";
import { cornerFor, edgePixels } from "./bubble-place";

interface Props {
  /** The points to leave uncovered. */
  about: XY[];
  /** One more, if there is room. */
  also?: XY;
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
  const { about, also, prefersBelow, layout, class: kind, children } = props;
  const { camera, board, pixel } = useMap();
  const ref = useRef<HTMLDivElement>(null);
  const { left, top, right, bottom } = boundsOf(about.map((point) => camera.toScreen(point)));
  const { x: alsoX, y: alsoY } = also ? camera.toScreen(also) : { x: left, y: top };
  const room = camera.size.value;
  const clearance = Math.min(Math.max(board.kind === "hex" ? 46 / pixel : 0, 26), 70);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const { style } = ref.current;
    Object.assign(style, { left: "0", width: "", maxHeight: `${room.y - 2 * edgePixels}px` });
    const { width, height } = ref.current.getBoundingClientRect();
    const keptWith = (x: number, y: number): Box => ({
      left: Math.min(left, x) - clearance,
      top: Math.min(top, y) - clearance,
      right: Math.max(right, x) + clearance,
      bottom: Math.max(bottom, y) + clearance,
    });
    const size = { x: width, y: height };
    const corner = cornerFor(keptWith(left, top), size, room, prefersBelow, keptWith(alsoX, alsoY));
    const foot = corner.y + height;
    style.left = `${corner.x}px`;
    style.width = `${Math.ceil(width)}px`;
    style.bottom = `${room.y - foot}px`;
    style.maxHeight = `${Math.ceil(foot) - edgePixels + 1}px`;
  }, [left, top, right, bottom, alsoX, alsoY, room, prefersBelow, clearance, layout]);
  return (
    <div ref={ref} class={`bubble pinned ${kind}`}>
      {children}
    </div>
  );
}
