// Marks that draw the eye to a place, each with a few words. They go in a MapView's `marks`.

import type { JSX } from "preact";
import type { Place } from "#wire/board";
import { circle } from "./canvas";
import { polyline, towards, type XY } from "./geometry";
import { useMap } from "./map-view";
import { Arrow, Outlined, Ring } from "./marks";
import { sizeOf } from "./pieces";

const longestCaption = 40;

interface CalloutProps {
  at: Place | undefined;
  text?: string;
}

/** Half the width of what stands at a place. */
function useRadius(): number {
  const { board, pixel } = useMap();
  return Math.max(sizeOf({ base: 0 }, board, 1 / pixel) / 2, 10 * pixel);
}

function Caption({ at, text }: { at: XY; text: string | undefined }): JSX.Element | null {
  const { pixel } = useMap();
  if (!text) return null;
  const letters = Array.from(text);
  return (
    <text class="caption" transform={`translate(${at.x} ${at.y}) scale(${pixel})`} y={16}>
      {letters.length > longestCaption ? `${letters.slice(0, longestCaption - 1).join("")}…` : text}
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
      <Outlined d={circle(centre, radius) + hand.join("")} kind="pointer" />
      <Caption at={towards(centre, 180, radius)} text={text} />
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
  const ring = Math.max(useRadius() * 1.3, board.kind === "table" ? radius * board.scale : 0);
  const hairs = [0, 90, 180, 270].map((turn) =>
    polyline([-6, 7].map((beyond) => towards(centre, turn, ring + beyond * pixel))),
  );
  return (
    <>
      <Outlined d={circle(centre, ring) + hairs.join("")} kind="hostile" />
      <Caption at={towards(centre, 180, ring + 6 * pixel)} text={text} />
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
      <Caption at={towards(centre, 180, radius * 1.3)} text={text} />
    </>
  );
}
