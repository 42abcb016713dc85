/** Seeded, so that a failure can be repeated. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = seed * 1_000_003;
  }

  /** From 0, and below 1. */
  next(): number {
    return hashed(this.state++, 0, 0);
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.next();
  }

  whole(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  of<Item>(items: readonly Item[]): Item {
    const index = this.whole(0, items.length - 1);
    if (!(index in items)) throw new Error("there is nothing to choose from");
    return items[index] as Item;
  }
}

/** Three whole numbers, scrambled to one from 0 and below 1. */
export function hashed(x: number, y: number, z: number): number {
  let bits = Math.imul(x, 0x9e3779b1) ^ Math.imul(y + 1, 0x7feb352d) ^ Math.imul(z + 1, 0x846ca68b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
