// Marks that draw the eye to a place, each with a few words. They go in a MapView's `marks`.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Place } from "#wire/board";
import type { Board } from "./board";
import { circle } from "./canvas";
import { polyline, towards, type XY } from "./geometry";
import { middleOf } from "./labels";
import { useMap } from "./map-view";
import { Arrow, Outlined, Ring, Surround } from "./marks";
import { sizeOf } from "./pieces";

interface CalloutProps {
  at: Place | undefined;
  text?: string;
}

/** Half the width of what stands at a place. */
const radiusOn = (board: Board, scale: number): number =>
  Math.max(sizeOf({ base: 0 }, board, scale) / 2, 10 / scale);

function useRadius(): number {
  const { board, pixel } = useMap();
  return radiusOn(board, 1 / pixel);
}

interface CaptionProps {
  at: XY;
  text: string | undefined;
  /** The radius of its mark: this many times a counter's, and at least `least`. */
  times: number;
  least?: number;
}

/** It goes wherever the map's labels leave it room. */
function Caption({ at: { x, y }, text, times, least = 0 }: CaptionProps): JSX.Element | null {
  const { board, pixel, layout, addCaption } = useMap();
  const caption = useMemo(() => {
    const radiusAt = (scale: number): number => Math.max(radiusOn(board, scale) * times, least);
    return text ? { at: { x, y }, text, radiusAt } : undefined;
  }, [board, x, y, text, times, least]);
  useLayoutEffect(() => caption && addCaption(caption), [caption, addCaption]);
  const { scale = 1, captions } = layout.value ?? {};
  const placed = caption && captions?.get(caption);
  if (!placed) return null;
  const middle = middleOf(placed.box);
  return (
    <text
      class="caption"
      transform={`translate(${x} ${y}) scale(${pixel})`}
      x={middle.x - x * scale}
      y={middle.y - y * scale + 4.5}
    >
      {placed.text}
    </text>
  );
}

/** Somebody points here. */
export function PointerMark({ at, text }: CalloutProps): JSX.Element {
  const { board, pixel } = useMap();
  const [centre, radius] = [board.at(at), useRadius() * 1.45];
  const tip = towards(centre, 35, radius + 3 * pixel);
  const barbs = [-30, 30].map((turn) => towards(tip, 35 + turn, 12 * pixel));
  const hand = [...barbs, towards(tip, 35, 32 * pixel)].map((end) => polyline([end, tip]));
  return (
    <>
      <Surround
        at={centre}
        radius={radius + 35 * pixel}
        d={circle(centre, radius) + hand.join("")}
        kind="pointer"
      />
      <Caption at={centre} text={text} times={1.45} />
    </>
  );
}

/** Cross-hairs on a place that is under fire. `radius` is in a table's unit. */
export function FireMark({
  at,
  text,
  radius = 0,
}: CalloutProps & { radius?: number }): JSX.Element {
  const { board, pixel } = useMap();
  const centre = board.at(at);
  const blast = board.kind === "table" ? radius * board.scale : 0;
  const ring = Math.max(useRadius() * 1.3, blast);
  const hairs = [0, 90, 180, 270].map((turn) =>
    polyline([-6, 7].map((beyond) => towards(centre, turn, ring + beyond * pixel))),
  );
  return (
    <>
      <Surround
        at={centre}
        radius={ring + 7 * pixel}
        d={circle(centre, ring) + hairs.join("")}
        kind="hostile"
      />
      <Caption at={centre} text={text} times={1.6} least={blast} />
    </>
  );
}

export type Tone = "changed" | "added" | "removed";

/** Rings a place. With `from`, an arrow leads to it from there. */
export function Highlight({
  at,
  from,
  text,
  tone = "changed",
  isChosen,
}: CalloutProps & { from?: Place; tone?: Tone; isChosen?: boolean }): JSX.Element {
  const { board } = useMap();
  const [centre, radius] = [board.at(at), useRadius()];
  const kind = `highlight ${tone}${isChosen ? " chosen" : ""}`;
  const cross = [45, 135].map((turn) =>
    polyline([turn, turn + 180].map((way) => towards(centre, way, radius))),
  );
  return (
    <>
      {from && <Arrow through={[board.at(from), centre]} kind={kind} stopsShort />}
      <Ring at={at} kind={kind} />
      {tone === "removed" && <Outlined d={cross.join("")} kind={kind} />}
      <Caption at={centre} text={text} times={1.4} />
    </>
  );
}
