// The pictures on counters' faces: fetched when they come on screen, and decoded at about the size
// at which they are drawn, since thousands of them at full size would not fit in a phone.

import { createContext } from "preact";
import { imageStock, Stock } from "./stock";

/** Gives those that it can. `unanswered` are ones that it did not get to, and has not refused. */
export type PictureSource = (
  ids: string[],
) => Promise<{ files: Map<string, Blob>; unanswered?: string[] }>;

/** A picture's id, and how many pixels across it is to be drawn. */
export type Wanted = [id: string, pixels: number];

const mostInABatch = 200;
const mostBytes = 32 * 2 ** 20;
const mostPixels = 8_000_000;
const restMs = 100;
/** Each is at most half again as wide as the last, so a quick scaling from it is still sharp. */
const sides = [32, 48, 72, 104, 152, 216];

const sideFor = (pixels: number): number => sides.find((side) => side >= pixels) ?? 216;
const keyOf = ([id, pixels]: Wanted): string => `${sideFor(pixels)} ${id}`;
const idIn = (key: string): string => key.slice(key.indexOf(" ") + 1);

async function decoded(file: Blob, side: number): Promise<ImageBitmap> {
  const whole = await createImageBitmap(file);
  const scale = side / Math.max(whole.width, whole.height);
  if (scale >= 1) return whole;
  try {
    return await createImageBitmap(whole, {
      resizeWidth: Math.max(1, Math.round(whole.width * scale)),
      resizeHeight: Math.max(1, Math.round(whole.height * scale)),
      resizeQuality: "high",
    });
  } finally {
    whole.close();
  }
}

export class FacePictures {
  readonly stock = imageStock(mostPixels);
  private readonly files = new Stock<Blob>(mostBytes, ({ size }) => size);
  private readonly refused = new Set<string>();
  private readonly unreadable = new Set<string>();
  /** Counts calls of `retry`, since a refusal that was on its way at one may be out of date. */
  private retries = 0;
  private movedMs = -Infinity;
  private isBusy = false;
  private isClosed = false;

  constructor(
    private readonly source: PictureSource,
    private readonly decode = decoded,
  ) {}

  /** Replaces all that this user, such as one map, wanted. */
  want(user: object, wanted: Wanted[]): void {
    this.stock.want(user, wanted.map(keyOf));
    if (wanted.length > 0) void this.fetchLacking();
  }

  /** At another size, until the right one is ready. */
  get(wanted: Wanted): ImageBitmap | undefined {
    return sides.reduceRight(
      (found, side) => found ?? this.stock.get(keyOf([wanted[0], side])),
      this.stock.get(keyOf(wanted)),
    );
  }

  /** For when a map moves. Taking in hundreds of pictures would make it stutter, so that waits. */
  holdOff(): void {
    this.movedMs = performance.now();
  }

  /** Asks again for what was refused, and is still wanted. */
  retry(): void {
    this.retries++;
    this.refused.clear();
    void this.fetchLacking();
  }

  /** Forgets every picture, and any that is on its way. */
  close(): void {
    this.isClosed = true;
    this.stock.clear();
    this.files.clear();
  }

  private async rest(): Promise<void> {
    while (performance.now() - this.movedMs < restMs)
      await new Promise((resolve) => setTimeout(resolve, restMs / 2));
  }

  private nextBatch(): string[] {
    const isHopeless = (id: string): boolean => this.refused.has(id) || this.unreadable.has(id);
    const keys = this.isClosed ? [] : this.stock.lacking();
    return keys.filter((key) => !isHopeless(idIn(key))).slice(0, mostInABatch);
  }

  private async fetchLacking(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      // Whatever else is being drawn now joins the same batch.
      await this.rest();
      for (let keys = this.nextBatch(); keys.length > 0; keys = this.nextBatch()) {
        await this.decodeAll(keys, await this.filesFor([...new Set(keys.map(idIn))]));
        await this.rest();
      }
    } finally {
      this.isBusy = false;
    }
  }

  private async filesFor(ids: string[]): Promise<Map<string, Blob | undefined>> {
    const held = new Map(ids.map((id) => [id, this.files.get(id)]));
    const lacking = ids.filter((id) => !held.get(id));
    if (lacking.length === 0) return held;
    const { retries } = this;
    const { files, unanswered = [] } = await this.source(lacking);
    if (this.isClosed) return new Map();
    this.files.add(files);
    for (const id of retries === this.retries ? lacking : [])
      if (!files.has(id) && !unanswered.includes(id)) this.refused.add(id);
    return new Map([...held, ...files]);
  }

  /** A few at a time, since each is whole for a moment. */
  private async decodeAll(keys: string[], files: Map<string, Blob | undefined>): Promise<void> {
    const left = [...keys];
    const work = async (): Promise<void> => {
      for (let key = left.shift(); key && !this.isClosed; key = left.shift()) {
        const file = files.get(idIn(key));
        await this.rest();
        if (file) this.take(key, await this.decode(file, parseInt(key)).catch(() => undefined));
      }
    };
    await Promise.all(Array.from({ length: 8 }, work));
  }

  private take(key: string, image: ImageBitmap | undefined): void {
    if (!image) this.unreadable.add(idIn(key));
    else if (this.isClosed) image.close();
    else this.stock.add([[key, image]]);
  }
}

/** Without it, counters are drawn with their factors and symbols. */
export const FacePicturesContext = createContext<FacePictures | undefined>(undefined);
