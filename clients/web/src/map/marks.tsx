// What is drawn over the counters: rings, routes and arrows.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Place } from "#wire/board";
import type { Order } from "#wire/order";
import type { Snapshot } from "#wire/view";
import { unitIn } from "../game/unit-index";
import { keyOf } from "./board";
import { circle } from "./canvas";
import { bearing, boundsOf, type Box, gap, polygon, polyline, towards, type XY } from "./geometry";
import { hexRadius } from "./hex-board";
import { boxAround, overlap } from "./labels";
import { useMap } from "./map-view";
import { radiusOf } from "./pieces";

/** A line with a dark edge, which shows on any ground. `kind` is its class. */
export function Outlined({ d, kind }: { d: string; kind: string }): JSX.Element {
  return (
    <g class={`mark ${kind}`}>
      <path class="edge" d={d} />
      <path d={d} />
    </g>
  );
}

const outlineOf = ({ left, top, right, bottom }: Box): string =>
  `M${left} ${top}H${right}V${bottom}H${left}Z`;

type LineProps = Parameters<typeof Outlined>[0];

/** A line that breaks off for any label or pointer of facing. It lies within `bounds`. */
function Broken({ bounds, ...line }: { bounds: Box } & LineProps): JSX.Element {
  const { scale = 1, keptClear = [] } = useMap().layout.value ?? {};
  const id = useId();
  const around = (margin: number): Box => ({
    left: bounds.left * scale - margin,
    top: bounds.top * scale - margin,
    right: bounds.right * scale + margin,
    bottom: bounds.bottom * scale + margin,
  });
  const near = around(4);
  const holes = keptClear.filter((box) => overlap(box, near));
  return (
    <g clip-path={holes.length > 0 ? `url(#${id})` : undefined}>
      {holes.length > 0 && (
        <clipPath id={id}>
          <path
            clip-rule="evenodd"
            transform={`scale(${1 / scale})`}
            d={[around(200), ...holes].map(outlineOf).join("")}
          />
        </clipPath>
      )}
      <Outlined {...line} />
    </g>
  );
}

/** The same, round a point. */
export function Surround({
  at,
  radius,
  ...line
}: { at: XY; radius: number } & LineProps): JSX.Element {
  return <Broken bounds={boxAround(at, radius)} {...line} />;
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
  const { board, pixel, pieces } = useMap();
  const centre = board.at(at);
  if (board.kind === "hex") {
    const hex = polygon(board.corners(board.cellOf(at)));
    return <Surround at={centre} radius={hexRadius} d={hex} kind={kind} />;
  }
  const piece = pieces.get(keyOf(at)) ?? { base: base * board.scale, faces: [] };
  const radius = radiusOf(piece, board, 1 / pixel) + 4 * pixel;
  return <Surround at={centre} radius={radius} d={circle(centre, radius)} kind={kind} />;
}

/** The share of an arrow's first or last leg that a counter may take. */
const mostCut = 0.45;

interface ArrowProps {
  through: XY[];
  kind: string;
  /** Ends the arrow at the edge of the target's counter, not at its centre. */
  stopsShort?: boolean;
}

export function Arrow({ through, kind, stopsShort }: ArrowProps): JSX.Element | null {
  const { board, pixel, pieces } = useMap();
  const [first, last] = [through[0], through.at(-1)];
  if (!first || !last || through.length < 2) return null;
  const radiusAt = (end: XY): number =>
    radiusOf(pieces.get(keyOf(board.placeAt(end))) ?? { base: 0, faces: [] }, board, 1 / pixel);
  const edgeOf = (end: XY, next: XY): XY =>
    towards(end, bearing(end, next), Math.min(radiusAt(end), gap(end, next) * mostCut));
  // A route on a table has many short steps, of which the last lie under the counter.
  const clearance = stopsShort && board.kind === "table" ? radiusAt(last) / mostCut : 0;
  const bends = through.slice(1, -1).filter((point) => gap(point, last) >= clearance);
  const before = bends.at(-1) ?? first;
  const back = bearing(last, before);
  const tip = stopsShort ? edgeOf(last, before) : last;
  const shaft = [edgeOf(first, bends[0] ?? last), ...bends, tip];
  const head = polyline([
    towards(tip, back - 28, 12 * pixel),
    tip,
    towards(tip, back + 28, 12 * pixel),
  ]);
  return (
    <>
      <Broken bounds={boundsOf(shaft)} d={polyline(shaft)} kind={kind} />
      {/* A head that alone shows the place is drawn whole, even on a label. */}
      {stopsShort ? (
        <Surround at={tip} radius={12 * pixel} d={head} kind={`${kind} solid`} />
      ) : (
        <Outlined d={head} kind={`${kind} solid`} />
      )}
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
    case "march":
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

/** What is left of each march, declared attacks, and orders that are sealed. */
export function PendingOrders({ view }: { view: Snapshot }): JSX.Element {
  const { board } = useMap();
  const attackers = new Map(
    view.units
      .filter(({ target }) => target)
      .map((unit) => [keyOf(unit.at) + keyOf(unit.target), unit]),
  );
  const marches = new Map(
    view.units.flatMap(({ march }) => (march ? [[march.orderId + keyOf(march.start), march]] : [])),
  );
  return (
    <>
      {[...marches.values()].map(({ start, path }) => (
        <Arrow through={[start, ...path].map((place) => board.at(place))} kind="march" />
      ))}
      {[...attackers.values()].map(({ at, target }) => (
        <Arrow through={[board.at(at), board.at(target)]} kind="hostile" stopsShort />
      ))}
      {view.sealed.map(({ order }) => (
        <OrderArrows view={view} order={order?.kind} kind="sealed" />
      ))}
    </>
  );
}
