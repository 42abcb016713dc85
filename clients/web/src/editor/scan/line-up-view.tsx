// The picture in the dialog that lines it up, with the points and the grid that they give.

import { create } from "@bufbuild/protobuf";
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { TableMapSchema } from "#wire/board";
import { Camera } from "../../map/camera";
import { circle } from "../../map/canvas";
import { gap, polygon, polyline, type XY } from "../../map/geometry";
import type { Gestures } from "../../map/gestures";
import { MapView, useMap } from "../../map/map-view";
import { Outlined } from "../../map/marks";
import type { Scene } from "../../map/scene";
import { TableBoard } from "../../map/table-board";
import { arrows } from "../../play/controls";
import { stretched } from "../draft/picture";
import { composed, type Homography, project, scaling } from "./homography";
import { cornersOf, hexOf } from "./lattice";
import type { LineUp } from "./line-up";
import type { Reading } from "./readings";
import type { Upright } from "./upright";

const nothing: Scene = { pieces: [], objectives: [], clouds: [], regions: [] };
/** More hexes than this would make panning slow, so a larger map shows only some. */
const mostHexesDrawn = 2500;
const grabPixels = 16;

function hexesOf(reading: Reading, toView: Homography): string {
  const { columns, rows, stagger } = reading;
  const every = Math.ceil(Math.sqrt((columns * rows) / mostHexesDrawn));
  return Array.from({ length: columns * rows }, (_, cell) => hexOf(reading, cell))
    .filter(
      ({ column, row }) =>
        (column % every === 0 || column === columns - 1) && (row % every === 0 || row === rows - 1),
    )
    .map((hex) => polygon(cornersOf(stagger, hex).map((corner) => project(toView, corner))))
    .join("");
}

/** A table's edges, and its quarters. */
const tableOf = (
  { width, height }: { width: number; height: number },
  toView: Homography,
): string =>
  [0, 0.25, 0.5, 0.75, 1]
    .flatMap((share) => [
      [
        { x: share * width, y: 0 },
        { x: share * width, y: height },
      ],
      [
        { x: 0, y: share * height },
        { x: width, y: share * height },
      ],
    ])
    .map((ends) => polyline(ends.map((end) => project(toView, end))))
    .join("");

const cross = ({ x, y }: XY, arm: number): string =>
  `M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`;

/** `scale` is the view's units for each of the picture's pixels. */
function Overlay({
  lineUp,
  scale,
  cursor,
}: {
  lineUp: LineUp;
  scale: number;
  cursor?: XY;
}): JSX.Element {
  const { pixel } = useMap();
  const { toPicture, reading, question } = lineUp.solution.value;
  const grid = useMemo(() => {
    const toView = toPicture && composed(toPicture, scaling(scale, scale));
    return toView && (reading ? hexesOf(reading, toView) : tableOf(lineUp.board, toView));
  }, [toPicture, reading, scale, lineUp]);
  const inView = ({ x, y }: XY): XY => ({ x: x * scale, y: y * scale });
  return (
    <>
      {grid && <path class="trial-grid" d={grid} />}
      {question && <Outlined d={circle(inView(question.at), 16 * pixel)} kind="cursor" />}
      {lineUp.given.value.marks.map(
        ({ at }, corner) =>
          at && (
            <>
              <Outlined
                d={circle(inView(at), 9 * pixel) + cross(inView(at), 3 * pixel)}
                kind="point"
              />
              <text
                class="caption"
                transform={`translate(${at.x * scale} ${at.y * scale}) scale(${pixel})`}
                y={-15}
              >
                {corner + 1}
              </text>
            </>
          ),
      )}
      {cursor && <Outlined d={cross(cursor, 14 * pixel)} kind="cursor aim" />}
    </>
  );
}

export function LineUpView({
  lineUp,
  upright,
  onPicked,
}: {
  lineUp: LineUp;
  upright: Upright;
  onPicked: (corner: number) => void;
}): JSX.Element {
  const { board, camera, backdrop } = useMemo(() => {
    const { width, height: depth, image } = upright;
    const table = new TableBoard(create(TableMapSchema, { width, depth }), undefined);
    return {
      board: table,
      camera: new Camera(table),
      backdrop: { image, placement: stretched, isShown: signal(true), hidesTerrain: true },
    };
  }, [upright]);
  const cursor = useSignal<XY | undefined>(undefined);
  const held = useRef(-1);
  const pixelAt = ({ x, y }: XY): XY => ({ x: x / board.scale, y: y / board.scale });
  const gestures: Gestures = {
    tap(point) {
      cursor.value = undefined;
      onPicked(lineUp.pick(pixelAt(point)));
    },
    grabs(point) {
      const reach = grabPixels / camera.transform.peek().k / board.scale;
      held.current = lineUp.given
        .peek()
        .marks.findIndex(({ at }) => at && gap(at, pixelAt(point)) < reach);
      return held.current >= 0;
    },
    drag: (_, to) => lineUp.mark(held.current, { at: pixelAt(to) }),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [here, arrow] = [cursor.value ?? camera.middle(), arrows[event.key]];
    const step = (event.shiftKey ? 2 : 20) / camera.transform.peek().k;
    const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
    const zoom = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow)
      cursor.value = {
        x: within(here.x + arrow.x * step, board.width),
        y: within(here.y + arrow.y * step, board.height),
      };
    else if (event.key === "Enter" || event.key === " ")
      onPicked(lineUp.pick(pixelAt((cursor.value = here))));
    else if (zoom) camera.zoomBy(zoom);
    else return;
    if (cursor.value) camera.reveal(cursor.value);
    event.preventDefault();
  };
  return (
    <MapView
      board={board}
      camera={camera}
      backdrop={backdrop}
      scene={nothing}
      label="The picture. Arrow keys move a cursor, finely with Shift, and Enter picks."
      gestures={gestures}
      onKeyDown={onKeyDown}
      marks={<Overlay lineUp={lineUp} scale={board.scale} cursor={cursor.value} />}
    >
      <div class="zoom toolbar" role="group" aria-label="View of the picture">
        <button onClick={() => lineUp.turn()}>Turn</button>
        <button aria-label="Zoom in" onClick={() => camera.zoomBy(1.5)}>
          +
        </button>
        <button aria-label="Zoom out" onClick={() => camera.zoomBy(1 / 1.5)}>
          −
        </button>
        <button onClick={() => camera.fit()}>Fit</button>
      </div>
    </MapView>
  );
}
