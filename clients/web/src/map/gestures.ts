import type { Camera } from "./camera";
import { gap, type XY } from "./geometry";

/** Points are in the board's coordinates. */
export interface Gestures {
  /** `isAlternate` is true for Shift or the right button, and `isAdding` for Shift, Ctrl or ⌘. */
  tap(point: XY, isAlternate: boolean, isAdding: boolean): void;
  /** Whether a drag from here is for `drag`, and not a pan. */
  grabs?(point: XY, isAdding: boolean): boolean;
  drag?(from: XY, to: XY, isOver: boolean): void;
  /** The drag will not be finished, as when a second finger comes down. */
  abandon?(): void;
  /** Whether a button or a finger is down. */
  pressed?(isPressed: boolean): void;
  hover?(point: XY | undefined): void;
}

const slackPixels = 8;

const adds = ({ shiftKey, ctrlKey, metaKey }: MouseEvent): boolean =>
  shiftKey || ctrlKey || metaKey;

/** Routes pointer input to the camera or to `gestures`. Returns a function that stops listening. */
export function listen(
  element: HTMLElement,
  camera: Camera,
  gestures: () => Gestures | undefined,
): () => void {
  let press: { screen: XY; from: XY; isGrab: boolean; hasMoved: boolean } | undefined;
  const listening = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, handle, { signal: listening.signal });
  const screenOf = ({ clientX, clientY }: MouseEvent): XY => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  on("pointerdown", (event) => {
    // Focus first, so that a field that loses focus commits before anything is grabbed.
    element.focus({ preventScroll: true });
    if (press) gestures()?.abandon?.();
    const screen = screenOf(event);
    const from = camera.toBoard(screen);
    const isGrab = event.button === 0 && gestures()?.grabs?.(from, adds(event)) === true;
    // A second finger makes it a pinch.
    press =
      event.isPrimary && event.button !== 1 ? { screen, from, isGrab, hasMoved: false } : undefined;
    gestures()?.pressed?.(true);
    element.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const screen = screenOf(event);
    if (event.buttons === 0) gestures()?.hover?.(camera.toBoard(screen));
    if (!press) return;
    press.hasMoved ||= gap(press.screen, screen) > slackPixels;
    if (press.isGrab && press.hasMoved)
      gestures()?.drag?.(press.from, camera.toBoard(screen), false);
  });
  on("pointerup", (event) => {
    gestures()?.pressed?.(false);
    if (press?.hasMoved === false)
      gestures()?.tap(press.from, event.shiftKey || event.button === 2, adds(event));
    else if (press?.isGrab) gestures()?.drag?.(press.from, camera.toBoard(screenOf(event)), true);
    press = undefined;
  });
  on("pointercancel", () => {
    gestures()?.pressed?.(false);
    press = undefined;
    gestures()?.abandon?.();
  });
  on("pointerleave", () => gestures()?.hover?.(undefined));
  on("contextmenu", (event) => event.preventDefault());
  // Otherwise the browser follows a tap with a click, which would hit whatever the tap just opened.
  on("touchend", (event) => event.cancelable && event.preventDefault());

  const detach = camera.attach(
    element,
    (event) => event.type !== "wheel" && press?.isGrab === true,
  );
  return () => {
    listening.abort();
    detach();
  };
}
