import { effect, type ReadonlySignal } from "@preact/signals";
import type { ZoomTransform } from "d3-zoom";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera";
import { type Frame, pixelRatio } from "./canvas";

/** The margin painted beyond each edge, as a fraction of the viewport. */
const spare = 0.25;
const restMs = 120;

function repaint(
  canvas: HTMLCanvasElement,
  camera: Camera,
  painter: (frame: Frame) => void,
): ZoomTransform {
  const size = camera.size.peek();
  const now = camera.transform.peek();
  const [marginX, marginY] = [Math.round(size.x * spare), Math.round(size.y * spare)];
  const [width, height] = [size.x + 2 * marginX, size.y + 2 * marginY];
  const painted = now.translate(marginX / now.k, marginY / now.k);
  const ratio = pixelRatio();
  canvas.width = width * ratio;
  canvas.height = height * ratio;
  canvas.style.width = `${canvas.width / ratio}px`;
  const context = canvas.getContext("2d");
  if (!context || width === 0) return painted;
  context.setTransform(now.k * ratio, 0, 0, now.k * ratio, painted.x * ratio, painted.y * ratio);
  const [left, top] = painted.invert([0, 0]);
  const [right, bottom] = painted.invert([width, height]);
  painter({ context, scale: now.k, box: { left, top, right, bottom } });
  return painted;
}

/**
 * A canvas that follows the camera. While that moves, the browser only slides and scales the
 * picture, so panning costs the same in a game of any size. It is painted again when the camera
 * rests, or is about to run off its edge.
 */
export function Layer({
  camera,
  painter,
  arrivals,
}: {
  camera: Camera;
  painter: (frame: Frame) => void;
  /** Changes when the painter has more pictures to paint with. */
  arrivals?: ReadonlySignal<number>;
}): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const size = camera.size.value;
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    let origin = camera.transform.peek();
    let painted = repaint(canvas, camera, painter);
    let timer = 0;
    let arrived = arrivals?.peek();
    const slide = (now: ZoomTransform): void => {
      const zoom = now.k / painted.k;
      canvas.style.transform = `translate(${now.x - painted.x * zoom}px, ${now.y - painted.y * zoom}px) scale(${zoom})`;
    };
    const refresh = (): void => {
      origin = camera.transform.peek();
      arrived = arrivals?.peek();
      painted = repaint(canvas, camera, painter);
      slide(origin);
    };
    const stop = effect(() => {
      const now = camera.transform.value;
      slide(now);
      clearTimeout(timer);
      const hasNews = arrivals?.value !== arrived;
      if (now === origin) {
        if (hasNews) timer = window.setTimeout(refresh, 0);
        return;
      }
      const drift = Math.max(
        Math.abs(now.x - origin.x) / size.x,
        Math.abs(now.y - origin.y) / size.y,
      );
      const showsItsEdge = now.k === origin.k ? drift > spare : now.k < origin.k / 2;
      timer = window.setTimeout(refresh, showsItsEdge ? 0 : restMs);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [camera, painter, size, arrivals]);
  return <canvas ref={ref} class="layer" />;
}
