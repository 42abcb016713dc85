import type { Frame } from "./canvas";
import type { Box } from "./geometry";
import {
  boxOf,
  levelFor,
  parentOf,
  type Pyramid,
  type Tile,
  tileName,
  tilesIn,
  topLevel,
} from "./pyramid";
import { imageStock } from "./stock";

const mostPixels = 20_000_000;
/** Few, so that a tile that is panned past is seldom fetched. */
const mostAtOnce = 3;
const retryMs = 5000;

/** `box` in fractions of `whole`. */
function within(whole: Box, box: Box): Box {
  const [width, height] = [whole.right - whole.left, whole.bottom - whole.top];
  return {
    left: (box.left - whole.left) / width,
    top: (box.top - whole.top) / height,
    right: (box.right - whole.left) / width,
    bottom: (box.bottom - whole.top) / height,
  };
}

/** A picture that is too large to hold whole. It fetches the tiles that it is asked to paint. */
export class TiledPicture {
  readonly stock = imageStock(mostPixels);
  private readonly coming = new Set<string>();
  private readonly failed = new Set<string>();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  constructor(
    private readonly pyramid: Pyramid,
    private readonly load: (name: string) => Promise<ImageBitmap>,
  ) {}

  /** `whole` is where the picture lies on the board. `user` stands for the map that it is on. */
  paint({ context, box }: Frame, whole: Box, user: object): void {
    const { pyramid } = this;
    const { a: scale, e: shiftX, f: shiftY } = context.getTransform();
    const [width, height] = [whole.right - whole.left, whole.bottom - whole.top];
    const tiles = tilesIn(pyramid, levelFor(pyramid, width * scale), within(whole, box));
    // The coarsest comes first, and stands in for any other until that has come.
    this.stock.want(user, [{ level: topLevel(pyramid), x: 0, y: 0 }, ...tiles].map(tileName));
    this.fetchLacking();
    // Edges are on whole pixels, or there would be a seam between each two tiles.
    const xOf = (share: number): number =>
      Math.round((whole.left + share * width) * scale + shiftX);
    const yOf = (share: number): number =>
      Math.round((whole.top + share * height) * scale + shiftY);
    context.save();
    context.resetTransform();
    for (const tile of tiles) {
      const held = this.finestOver(tile);
      if (!held) continue;
      const own = boxOf(pyramid, tile);
      const { left, top, right, bottom } = within(boxOf(pyramid, held.tile), own);
      const { image } = held;
      const [x, y] = [xOf(own.left), yOf(own.top)];
      context.drawImage(
        image,
        left * image.width,
        top * image.height,
        (right - left) * image.width,
        (bottom - top) * image.height,
        x,
        y,
        xOf(own.right) - x,
        yOf(own.bottom) - y,
      );
    }
    context.restore();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
    this.stock.clear();
  }

  private finestOver(wanted: Tile): { tile: Tile; image: ImageBitmap } | undefined {
    for (let tile = wanted; tile.level <= topLevel(this.pyramid); tile = parentOf(tile)) {
      const image = this.stock.get(tileName(tile));
      if (image) return { tile, image };
    }
    return undefined;
  }

  private fetchLacking(): void {
    for (const name of this.isClosed ? [] : this.stock.lacking()) {
      if (this.coming.size >= mostAtOnce) return;
      if (!this.coming.has(name) && !this.failed.has(name)) void this.fetch(name);
    }
  }

  private async fetch(name: string): Promise<void> {
    this.coming.add(name);
    const image = await this.load(name).catch(() => undefined);
    this.coming.delete(name);
    if (this.isClosed) {
      image?.close();
      return;
    }
    if (image) {
      this.stock.add([[name, image]]);
    } else {
      this.failed.add(name);
      this.retry ??= setTimeout(() => {
        this.retry = undefined;
        this.failed.clear();
        this.fetchLacking();
      }, retryMs);
    }
    this.fetchLacking();
  }
}
