import { effect, signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform, zoomTransform } from "d3-zoom";
import type { Board } from "./board";
import { holds, type XY } from "./geometry";

const closest = 4;

/** Which part of the board shows. Maps of one size that share a camera move together. */
export class Camera {
  readonly transform = signal<ZoomTransform>(zoomIdentity);
  readonly size = signal<XY>({ x: 0, y: 0 });
  /** Until it is moved, it keeps the whole board in view. */
  private isFitting = true;

  constructor(private readonly board: Board) {}

  /** Lets the element pan and zoom, but for gestures that `isTaken`. Gives what undoes that. */
  attach(element: HTMLElement, isTaken: (event: Event) => boolean): () => void {
    const { width, height } = this.board;
    const behaviour = zoom<HTMLElement, unknown>()
      .clickDistance(8)
      .filter(
        (event: MouseEvent) => event.type !== "dblclick" && event.button !== 2 && !isTaken(event),
      )
      .constrain((transform) => this.constrained(transform))
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (!sourceEvent) return;
        this.isFitting = false;
        this.transform.value = transform;
      });
    const selection = select(element).call(behaviour);
    const stopFollowing = effect(() => {
      const transform = this.transform.value;
      if (zoomTransform(element) !== transform) selection.property("__zoom", transform);
    });
    const observer = new ResizeObserver(() => {
      const size = { x: element.clientWidth, y: element.clientHeight };
      if (size.x === 0 || size.y === 0) return;
      behaviour.scaleExtent([Math.min(size.x / width, size.y / height, 1) * 0.7, closest]);
      this.resize(size);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      stopFollowing();
      selection.on(".zoom", null);
    };
  }

  toBoard({ x, y }: XY): XY {
    const transform = this.transform.peek();
    return { x: transform.invertX(x), y: transform.invertY(y) };
  }

  toScreen({ x, y }: XY): XY {
    return { x: this.transform.value.applyX(x), y: this.transform.value.applyY(y) };
  }

  middle(): XY {
    const { x, y } = this.size.peek();
    return this.toBoard({ x: x / 2, y: y / 2 });
  }

  fit(): void {
    this.centre({ x: this.board.width / 2, y: this.board.height / 2 }, this.fittingScale());
    this.isFitting = true;
  }

  zoomBy(factor: number): void {
    const scale = this.transform.peek().k * factor;
    this.centre(this.middle(), Math.min(Math.max(scale, this.fittingScale() * 0.7), closest));
  }

  /** Moves only if the point is out of view, or the counters are too small to read. */
  reveal(point: XY): void {
    const { k } = this.transform.peek();
    const { x: right, y: bottom } = this.size.peek();
    const scale = Math.max(k, this.board.kind === "hex" ? 0.4 : 0.25);
    if (scale > k || !holds({ left: 0, top: 0, right, bottom }, this.toScreen(point), -18)) {
      this.centre(point, scale);
    }
  }

  private fittingScale(): number {
    const { x, y } = this.size.peek();
    const margin = this.board.kind === "table" && x > 500 ? 76 : 12;
    return Math.max(
      0.001,
      Math.min((x - margin) / this.board.width, (y - margin) / this.board.height, 1.2),
    );
  }

  private centre({ x, y }: XY, scale: number): void {
    const size = this.size.peek();
    this.isFitting = false;
    this.transform.value = zoomIdentity
      .translate(size.x / 2, size.y / 2)
      .scale(scale)
      .translate(-x, -y);
  }

  private resize(size: XY): void {
    const old = this.size.peek();
    if (old.x === size.x && old.y === size.y) return;
    const middle = this.middle();
    this.size.value = size;
    if (this.isFitting) this.fit();
    else this.centre(middle, this.transform.peek().k);
  }

  /** The middle of the screen stays over the board. */
  private constrained({ x, y, k }: ZoomTransform): ZoomTransform {
    const size = this.size.peek();
    const kept = (offset: number, screen: number, board: number): number =>
      Math.min(Math.max(offset, screen / 2 - board * k), screen / 2);
    return zoomIdentity
      .translate(kept(x, size.x, this.board.width), kept(y, size.y, this.board.height))
      .scale(k);
  }
}
