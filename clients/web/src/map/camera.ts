import { effect, signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform, zoomTransform } from "d3-zoom";
import type { Board } from "./board";
import { boxContains, type XY } from "./geometry";

const maxZoom = 4;
const toolbarPixels = 48;

/** Which part of the board shows. Maps of one size that share a camera move together. */
export class Camera {
  readonly transform = signal<ZoomTransform>(zoomIdentity);
  readonly size = signal<XY>({ x: 0, y: 0 });
  /** True until the user moves the camera. Until then a resize fits the whole board again. */
  private isFitting = true;

  /** If the whole board would be too small to play on, it starts at `home`. */
  constructor(
    private readonly board: Board,
    private readonly home?: XY,
  ) {}

  /** Enables pan and zoom, except for events where `isTaken`. Returns a function that detaches. */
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
      behaviour.scaleExtent([Math.min(size.x / width, size.y / height, 1) * 0.7, maxZoom]);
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
    this.centre(this.middle(), Math.min(Math.max(scale, this.fittingScale() * 0.7), maxZoom));
  }

  /** Moves only if the point is out of view, or the counters are too small to read. */
  reveal(point: XY): void {
    const { k } = this.transform.peek();
    const { x: right, y: bottom } = this.size.peek();
    const scale = Math.max(k, this.legibleScale());
    if (scale > k || !boxContains({ left: 0, top: 0, right, bottom }, this.toScreen(point), -18)) {
      this.centre(this.clampedCentre(point, scale), scale);
    }
  }

  private legibleScale(): number {
    return this.board.kind === "hex" ? 0.43 : 0.25;
  }

  /** The nearest centre that keeps the viewport within the board. */
  private clampedCentre({ x, y }: XY, scale: number): XY {
    const size = this.size.peek();
    const kept = (at: number, screen: number, board: number): number => {
      const half = Math.min((screen / 2 - toolbarPixels) / scale, board / 2);
      return Math.min(Math.max(at, half), board - half);
    };
    return { x: kept(x, size.x, this.board.width), y: kept(y, size.y, this.board.height) };
  }

  private fittingScale(): number {
    const { x, y } = this.size.peek();
    const across = this.board.kind === "table" && x > 500 ? 76 : 12;
    const rulers = this.board.kind === "table" ? 24 : 0;
    const down = y > 400 ? 2 * toolbarPixels + rulers : 12;
    return Math.max(
      0.001,
      Math.min((x - across) / this.board.width, (y - down) / this.board.height, 1.2),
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
    const isTooSmall = this.fittingScale() < this.legibleScale() * 0.8;
    if (old.x === 0 && this.home && isTooSmall) this.reveal(this.home);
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
