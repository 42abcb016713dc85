import { zoomIdentity } from "d3-zoom";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Snapshot } from "#wire/view";
import { datedMarksIn } from "../game/dated-marks";
import { isOnBoard } from "../game/seat-context";
import type { Board } from "../map/board";
import { Camera } from "../map/camera";
import type { XY } from "../map/geometry";
import { MapView } from "../map/map-view";
import { PendingOrders } from "../map/marks";
import { RecentEvents } from "../map/recent-events";
import { useGame } from "../play/game";
import { useScene } from "../play/use-scene";
import type { PhaseReport } from "./phase-report";
import { labelsFor } from "./report-labels";

/**
 * It is always drawn at this size, and then shrunk to fit. A canvas is not painted again for the
 * printer, so this keeps the page the same whatever screen it is printed from.
 */
const sheet: XY = { x: 900, y: 620 };
const closest = 0.9;
const margin = 12;

/** Frames all that the seat knows of, and never anything else: the framing would give it away. */
function frame(camera: Camera, board: Board, view: Snapshot): void {
  const points = [
    ...view.units.filter(isOnBoard),
    ...view.contacts,
    ...view.lastKnown.flatMap(({ contact }) => contact ?? []),
    ...datedMarksIn(view).map(({ contact }) => contact),
    ...view.hazards.filter(({ at }) => at),
    ...(view.briefing?.objectives ?? []),
  ].map(({ at }) => board.at(at));
  const span = (axis: keyof XY, whole: number): [number, number] => {
    const all = points.map((point) => point[axis]).sort((a, b) => a - b);
    const [least = 0, most = whole] = [all[0], all.at(-1)];
    return [Math.max(least - 250, 0), Math.min(most + 250, whole)];
  };
  const [[left, right], [top, bottom]] = [span("x", board.width), span("y", board.height)];
  const room = { x: sheet.x - margin, y: sheet.y - margin };
  const scale = Math.min(room.x / (right - left), room.y / (bottom - top), closest);
  const within = (middle: number, seen: number, whole: number): number => {
    const half = Math.min(seen / scale, whole) / 2;
    return Math.min(Math.max(middle, half), whole - half);
  };
  camera.transform.value = zoomIdentity
    .translate(sheet.x / 2, sheet.y / 2)
    .scale(scale)
    .translate(
      -within((left + right) / 2, room.x, board.width),
      -within((top + bottom) / 2, room.y, board.height),
    );
}

export function ReportMap({ report, label }: { report: PhaseReport; label: string }): JSX.Element {
  const { board, backdrop } = useGame();
  const { view, lines } = report;
  const camera = useMemo(() => new Camera(board), [board]);
  const size = camera.size.value;
  useLayoutEffect(() => frame(camera, board, view), [camera, board, view, size]);
  const plain = useScene(view, board);
  const scene = useMemo(
    () => ({ ...plain, labelsAt: (scale: number) => labelsFor(board, plain.pieces, scale) }),
    [board, plain],
  );
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const holder = ref.current;
    const observer = new ResizeObserver(() =>
      holder?.style.setProperty("--fit", String(holder.clientWidth / sheet.x)),
    );
    if (holder) observer.observe(holder);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={ref} class="report-map" style={{ aspectRatio: `${sheet.x} / ${sheet.y}` }}>
      <div style={{ width: sheet.x, height: sheet.y }}>
        <MapView
          board={board}
          camera={camera}
          backdrop={backdrop.value}
          scene={scene}
          label={label}
          marks={
            <>
              <RecentEvents lines={lines} />
              <PendingOrders view={view} />
            </>
          }
        />
      </div>
    </div>
  );
}
