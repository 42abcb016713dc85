import { type Signal, useComputed, useSignal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useCallback, useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Backdrop, paintBackdrop } from "./backdrop";
import { type Board, keyOf } from "./board";
import type { Camera } from "./camera";
import type { Frame } from "./canvas";
import { FacePicturesContext, type Wanted } from "./face-pictures";
import type { XY } from "./geometry";
import { type Gestures, listen } from "./gestures";
import { HexGround } from "./hex-ground";
import { Layer } from "./layer";
import { type Caption, type Layout, layOut } from "./layout";
import { measurer } from "./lettering";
import type { Piece } from "./pieces";
import { paintScene, type Scene } from "./scene";
import { TableGround } from "./table-ground";
import { TiledPicture } from "./tiles";

const grounds = new WeakMap<Board, HexGround | TableGround>();

function groundOf(board: Board): HexGround | TableGround {
  const ground =
    grounds.get(board) ?? (board.kind === "hex" ? new HexGround(board) : new TableGround(board));
  grounds.set(board, ground);
  return ground;
}

interface MapBasics {
  board: Board;
  camera: Camera;
  backdrop?: Backdrop;
}

interface MapContextValue extends MapBasics {
  /** The topmost at each place, by its key. */
  pieces: Map<string, Piece>;
  /** As it was last painted. */
  layout: Signal<Layout | undefined>;
  /** Asks for room among the labels. Returns a function that gives it up. */
  addCaption: (caption: Caption) => () => void;
}

/** The list is a new one whenever a caption has come or gone. */
function useCaptions(): [Caption[], MapContextValue["addCaption"]] {
  const changes = useSignal(0);
  const all = useMemo(() => new Set<Caption>(), []);
  const list = useComputed(() => (changes.value > 0 ? [...all] : []));
  const add = useCallback(
    (caption: Caption) => {
      all.add(caption);
      changes.value++;
      return () => {
        all.delete(caption);
        changes.value++;
      };
    },
    [all, changes],
  );
  return [list.value, add];
}

const MapContext = createContext<MapContextValue | undefined>(undefined);

/** For what is drawn on a map. `pixel` is one pixel in the board's coordinates. */
export function useMap(): MapContextValue & { pixel: number } {
  const map = useContext(MapContext);
  if (!map) throw new Error("this belongs in a MapView");
  const scale = useComputed(() => map.camera.transform.value.k);
  return { ...map, pixel: 1 / scale.value };
}

interface MapProps extends MapBasics {
  scene: Scene;
  label: string;
  gestures?: Gestures;
  onKeyDown?: (event: KeyboardEvent) => void;
  /** SVG, in the board's coordinates. */
  marks?: ComponentChildren;
  children?: ComponentChildren;
}

export function MapView({
  board,
  camera,
  backdrop,
  scene,
  label,
  gestures,
  onKeyDown,
  marks,
  children,
}: MapProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const latest = useRef(gestures);
  latest.current = gestures;
  useLayoutEffect(
    () => (surface.current ? listen(surface.current, camera, () => latest.current) : undefined),
    [camera],
  );
  const under = backdrop?.isShown.value ? backdrop : undefined;
  const tiles = under?.image instanceof TiledPicture ? under.image.stock : undefined;
  const faces = useContext(FacePicturesContext);
  useLayoutEffect(() => () => tiles?.want(surface, []), [tiles]);
  useLayoutEffect(() => () => faces?.want(surface, []), [faces]);
  useLayoutEffect(() => camera.transform.subscribe(() => faces?.holdOff()), [camera, faces]);
  const paintGround = useCallback(
    (frame: Frame) => {
      if (under) paintBackdrop(frame, board, under, surface);
      if (!under?.hidesTerrain) groundOf(board).paint(frame, under !== undefined);
    },
    [board, under],
  );
  const [captions, addCaption] = useCaptions();
  const layout = useSignal<Layout | undefined>(undefined);
  const labelsGround = !under?.hidesTerrain;
  const paintPieces = useCallback(
    (frame: Frame) => {
      const wanted: Wanted[] = [];
      const laid = layOut(board, scene, frame, {
        captions,
        labelsGround,
        measure: measurer(frame),
      });
      paintScene(frame, board, scene, laid, (picture) => {
        wanted.push(picture);
        return faces?.get(picture);
      });
      faces?.want(surface, wanted);
      layout.value = laid;
    },
    [board, scene, faces, captions, labelsGround, layout],
  );
  const pieces = useMemo(
    () => new Map(scene.pieces.map((piece) => [keyOf(piece.place), piece])),
    [scene.pieces],
  );
  const transform = useComputed(() => camera.transform.value.toString());
  return (
    <MapContext.Provider value={{ board, camera, backdrop, pieces, layout, addCaption }}>
      <div class="map">
        <div
          ref={surface}
          class="surface"
          role={onKeyDown ? "application" : "img"}
          aria-label={label}
          tabIndex={onKeyDown && 0}
          onKeyDown={onKeyDown}
        >
          <Layer camera={camera} painter={paintGround} arrivals={tiles?.arrivals} />
          <Layer camera={camera} painter={paintPieces} arrivals={faces?.stock.arrivals} />
          <svg class="marks" aria-hidden="true">
            <g transform={transform}>{marks}</g>
          </svg>
        </div>
        {children}
      </div>
    </MapContext.Provider>
  );
}

export function ZoomButtons(): JSX.Element {
  const { camera, backdrop } = useMap();
  const isShown = backdrop?.isShown;
  return (
    <div class="zoom toolbar" role="group" aria-label="View">
      {isShown && (
        <button aria-pressed={isShown.value} onClick={() => (isShown.value = !isShown.value)}>
          Picture
        </button>
      )}
      <button aria-label="Zoom in" onClick={() => camera.zoomBy(1.5)}>
        +
      </button>
      <button aria-label="Zoom out" onClick={() => camera.zoomBy(1 / 1.5)}>
        −
      </button>
      <button onClick={() => camera.fit()}>Fit</button>
    </div>
  );
}

interface BubbleProps {
  at: XY;
  /** A point to leave uncovered: the bubble goes on the other side of `at`. */
  clearOf?: XY;
  class?: string;
  children: ComponentChildren;
}

/** A popover beside a point of the board, kept inside the map. */
export function Bubble({ at, clearOf, class: kind = "", children }: BubbleProps): JSX.Element {
  const { camera, board, pixel } = useMap();
  const ref = useRef<HTMLDivElement>(null);
  const { x, y } = camera.toScreen(at);
  const room = camera.size.value;
  useLayoutEffect(() => {
    if (!ref.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = ref.current;
    const clearance = Math.min(Math.max(board.kind === "hex" ? 46 / pixel : 0, 26), 70);
    const [above, below] = [y - clearance - height, y + clearance];
    const goesBelow = above < 0 || (clearOf && clearOf.y < at.y && below + height < room.y);
    const within = (value: number, most: number): string =>
      `${Math.max(4, Math.min(value, most - 4))}px`;
    style.left = within(x - width / 2, room.x - width);
    style.top = within(goesBelow ? below : above, room.y - height);
  });
  return (
    <div ref={ref} class={`bubble ${kind}`}>
      {children}
    </div>
  );
}
