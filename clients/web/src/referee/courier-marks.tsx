// Couriers on the map. Only the referee's view has any.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "#wire/board";
import type { Courier } from "#wire/desk";
import type { Snapshot } from "#wire/view";
import type { LogLine } from "../game/log-line";
import { keyOf } from "../map/board";
import { polyline } from "../map/geometry";
import { useMap } from "../map/map-view";
import { Arrow, Outlined } from "../map/marks";
import { sizeOf } from "../map/pieces";
import { colourOf } from "../map/sides";

/** Shorter than a step of a replay that is playing. */
const rideMs = 550;
const mostDrawn = 200;

interface EnvelopeProps {
  view: Snapshot;
  /** Those that are in one place. */
  couriers: Courier[];
  at: Place | undefined;
  /** The way by which it has just come. */
  route?: Place[];
}

/** At a counter's corner, so that neither hides the other. */
function Envelope({ view: { briefing }, couriers, at, route }: EnvelopeProps): JSX.Element {
  const { board, pixel } = useMap();
  const ref = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (!route || matchMedia("(prefers-reduced-motion: reduce)").matches) return undefined;
    const frames = route
      .map((place) => board.at(place))
      .map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
    const animation = ref.current?.animate(frames, rideMs);
    return () => animation?.cancel();
  }, [board, route]);
  const { x, y } = board.at(at);
  const counter = sizeOf({ base: 0 }, board, 1 / pixel);
  const corner = counter * 0.45;
  const scale = Math.min(Math.max(counter / 34, pixel / 2), pixel);
  const writer = briefing?.seats.find(({ name }) => name === couriers[0]?.letter?.from);
  return (
    <g ref={ref} class="courier" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <g transform={`translate(${-corner} ${-corner}) scale(${scale})`}>
        <path
          d="M-10 -7h20v14h-20ZM10 -7L0 2L-10 -7"
          stroke={colourOf(briefing, writer?.side ?? "")}
        />
        {couriers.length > 1 && (
          <text class="caption" x={-17} y={4.5}>
            {couriers.length}
          </text>
        )}
      </g>
    </g>
  );
}

/** Each with the way that he has yet to go. Those who ride in `lines` are seen to move. */
export function CourierMarks({
  view,
  lines = [],
}: {
  view: Snapshot;
  lines?: LogLine[];
}): JSX.Element {
  const { board } = useMap();
  const rides = lines.flatMap(({ ride }) => ride ?? []).slice(-mostDrawn);
  const riders = new Set(rides.map(({ courier }) => courier.id));
  const couriers = view.couriers.slice(-mostDrawn);
  const standing = new Map<string, Courier[]>();
  for (const courier of couriers.filter(({ id }) => !riders.has(id))) {
    const key = keyOf(courier.progress?.at);
    standing.set(key, [...(standing.get(key) ?? []), courier]);
  }
  const pointsOf = (places: (Place | undefined)[]) => places.map((place) => board.at(place));
  return (
    <>
      {couriers.map(({ progress }) => (
        <Arrow
          through={pointsOf([progress?.at, ...(progress?.goals ?? [])])}
          kind="errand"
          stopsShort
        />
      ))}
      {rides.map(({ route }) => (
        <Outlined d={polyline(pointsOf(route))} kind="ride" />
      ))}
      {[...standing].map(([key, here]) => (
        <Envelope key={key} view={view} couriers={here} at={here[0]?.progress?.at} />
      ))}
      {rides.map(({ courier, route }) => (
        <Envelope view={view} couriers={[courier]} at={route.at(-1)} route={route} />
      ))}
    </>
  );
}
