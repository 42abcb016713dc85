import { signal } from "@preact/signals";

/** So that a burst of arrivals is painted a few times, and not once for each. */
const announceEveryMs = 100;

/**
 * A cache that knows what is on screen. Beyond `most`, it drops what was used longest ago, but never
 * what somebody still wants: that would only be fetched again.
 */
export class Stock<Value> {
  /** It changes soon after something is added. */
  readonly arrivals = signal(0);
  weight = 0;
  /** The one that was used longest ago first. */
  private readonly values = new Map<string, Value>();
  private readonly wants = new Map<object, string[]>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly most: number,
    private readonly weightOf: (value: Value) => number,
    private readonly dispose?: (value: Value) => void,
  ) {}

  /** Replaces all that this user wanted. */
  want(user: object, keys: string[]): void {
    if (keys.length > 0) this.wants.set(user, keys);
    else this.wants.delete(user);
  }

  /** What is wanted and not held, in the order in which it was asked for. */
  lacking(): string[] {
    return [...this.wanted()].filter((key) => !this.values.has(key));
  }

  get(key: string): Value | undefined {
    const value = this.values.get(key);
    if (value === undefined) return undefined;
    this.values.delete(key);
    this.values.set(key, value);
    return value;
  }

  /** With `entries` added, it may drop others. */
  add(entries: Iterable<[string, Value]>): void {
    const fresh = new Set<string>();
    for (const [key, value] of entries) {
      this.drop(key);
      this.values.set(key, value);
      this.weight += this.weightOf(value);
      fresh.add(key);
    }
    const wanted = this.weight > this.most ? this.wanted() : undefined;
    for (const key of this.values.keys()) {
      if (this.weight <= this.most) break;
      if (!wanted?.has(key) && !fresh.has(key)) this.drop(key);
    }
    if (fresh.size === 0) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.arrivals.value++;
    }, announceEveryMs);
  }

  clear(): void {
    for (const key of this.values.keys()) this.drop(key);
    this.wants.clear();
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private wanted(): Set<string> {
    return new Set([...this.wants.values()].flat());
  }

  private drop(key: string): void {
    const value = this.values.get(key);
    if (value === undefined) return;
    this.values.delete(key);
    this.weight -= this.weightOf(value);
    this.dispose?.(value);
  }
}

/** Decoded pictures, up to this many pixels. Each pixel takes four bytes. */
export const imageStock = (mostPixels: number): Stock<ImageBitmap> =>
  new Stock<ImageBitmap>(
    mostPixels,
    ({ width, height }) => width * height,
    (image) => image.close(),
  );
