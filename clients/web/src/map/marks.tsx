// What is drawn over the counters: rings, routes and arrows.

import type { JSX } from "preact";
import type { Place } from "#wire/board";
import type { Order } from "#wire/order";
import type { Snapshot } from "#wire/view";
import { unitIn } from "../game/unit-index";
import { keyOf } from "./board";
import { circle } from "./canvas";
import { bearing, gap, polygon, polyline, towards, type XY } from "./geometry";
import { useMap } from "./map-view";
import { sizeOf } from "./pieces";

/** A line with a dark edge, which shows on any ground. `kind` is its class. */
export function Outlined({ d, kind }: { d: string; kind: string }): JSX.Element {
  return (
    <g class={`mark ${kind}`}>
      <path class="edge" d={d} />
      <path d={d} />
    </g>
  );
}

export function Ring({
  at,
  kind,
  base = 0,
}: {
  at: Place | undefined;
  kind: string;
  base?: number;
}): JSX.Element {
  const { board, pixel } = useMap();
  if (board.kind === "hex")
    return <Outlined d={polygon(board.corners(board.cellOf(at)))} kind={kind} />;
  const width = Math.max(
    base * board.scale,
    sizeOf({ base: base * board.scale }, board, 1 / pixel),
  );
  return <Outlined d={circle(board.at(at), width / 2 + 4 * pixel)} kind={kind} />;
}

interface ArrowProps {
  through: XY[];
  kind: string;
  /** Ends the arrow at the edge of the target's counter, not at its centre. */
  stopsShort?: boolean;
}

export function Arrow({ through, kind, stopsShort }: ArrowProps): JSX.Element | null {
  const { board, pixel } = useMap();
  const [first, second] = through;
  const [before, last] = through.slice(-2);
  if (!first || !second || !before || !last) return null;
  const radius = sizeOf({ base: 0 }, board, 1 / pixel) / 2;
  const start = towards(first, bearing(first, second), Math.min(radius, gap(first, second) * 0.3));
  const back = bearing(last, before);
  const tip = stopsShort ? towards(last, back, Math.min(radius, gap(before, last) * 0.3)) : last;
  const head = polyline([
    towards(tip, back - 28, 12 * pixel),
    tip,
    towards(tip, back + 28, 12 * pixel),
  ]);
  return (
    <>
      <Outlined d={polyline([start, ...through.slice(1, -1), tip])} kind={kind} />
      <Outlined d={head} kind={`${kind} solid`} />
    </>
  );
}

export function OrderArrows({
  view,
  order,
  kind,
}: {
  view: Snapshot;
  order: Order["kind"] | undefined;
  kind: string;
}): JSX.Element | null {
  const { board } = useMap();
  const placeOf = (id: string | undefined): XY => board.at(unitIn(view, id)?.at);
  switch (order?.case) {
    case "move":
      return (
        <Arrow
          through={[
            placeOf(order.value.units[0]),
            ...order.value.path.map((step) => board.at(step)),
          ]}
          kind={kind}
        />
      );
    case "declareAttack":
      return (
        <Arrow
          through={[order.value.stack, order.value.target].map((end) => board.at(end))}
          kind={`${kind} hostile`}
          stopsShort
        />
      );
    case "declareFire":
    case "fire":
    case "barrage":
    case "act": {
      const { units, target } = order.value;
      return (
        <>
          {target &&
            units.map((id) => (
              <Arrow
                through={[placeOf(id), board.at(target)]}
                kind={`${kind} hostile`}
                stopsShort
              />
            ))}
        </>
      );
    }
    default:
      return null;
  }
}

/** Declared attacks, and orders that are sealed. */
export function PendingOrders({ view }: { view: Snapshot }): JSX.Element {
  const { board } = useMap();
  const attackers = new Map(
    view.units
      .filter(({ target }) => target)
      .map((unit) => [keyOf(unit.at) + keyOf(unit.target), unit]),
  );
  return (
    <>
      {[...attackers.values()].map(({ at, target }) => (
        <Arrow through={[board.at(at), board.at(target)]} kind="hostile" stopsShort />
      ))}
      {view.sealed.map(({ order }) => (
        <OrderArrows view={view} order={order?.kind} kind="sealed" />
      ))}
    </>
  );
}
