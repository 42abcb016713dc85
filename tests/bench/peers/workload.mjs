// "skirmish": the one workload every server is measured on.
//
// Hexes are numbered row * COLUMNS + column on a flat-top map whose odd columns
// sit half a hex lower. Units 0-49 belong to side 0, units 50-99 to side 1.

export const COLUMNS = 40;
export const ROWS = 30;
export const UNITS_PER_SIDE = 50;
export const SIGHT = 2;
export const ORDERS_PER_TURN = 10;

// Each side is placed in, and is only ordered within, the columns nearest its own
// edge. That holds visibility near a fifth; a free random walk drifts to a half.
const ZONE_COLUMNS = 23;
const HEXES = COLUMNS * ROWS;
const EMPTY = -1;

export const sideOf = (unit) => (unit < UNITS_PER_SIDE ? 0 : 1);

function inZone(side, hex) {
  const column = hex % COLUMNS;
  return side === 0 ? column < ZONE_COLUMNS : column >= COLUMNS - ZONE_COLUMNS;
}

function hexesWithin(hex, radius) {
  const q = hex % COLUMNS;
  const r = Math.floor(hex / COLUMNS) - (q >> 1);
  const found = [];
  for (let dq = -radius; dq <= radius; dq++) {
    for (let dr = -radius; dr <= radius; dr++) {
      if ((dq === 0 && dr === 0) || Math.abs(dq + dr) > radius) continue;
      const column = q + dq;
      const row = r + dr + (column >> 1);
      if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS)
        found.push(row * COLUMNS + column);
    }
  }
  return found;
}

const ADJACENT = Array.from({ length: HEXES }, (_, hex) => hexesWithin(hex, 1));
const IN_SIGHT = Array.from({ length: HEXES }, (_, hex) => hexesWithin(hex, SIGHT));

/** Mulberry32. Returns a function giving an integer in [0, bound). */
function createRandom(seed) {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) % bound;
  };
}

/** The starting hex of every unit. */
export function deploy(seed) {
  const random = createRandom(seed);
  const hexes = new Set();
  while (hexes.size < 2 * UNITS_PER_SIDE) {
    const hex = random(HEXES);
    if (inZone(sideOf(hexes.size), hex)) hexes.add(hex);
  }
  return [...hexes];
}

/** Unit positions with an occupancy grid. */
export class Board {
  hexes = [];
  #grid = new Int8Array(HEXES);

  constructor(hexes = []) {
    this.load(hexes);
  }

  load(hexes) {
    this.hexes = hexes;
    this.#grid.fill(EMPTY);
    for (let unit = 0; unit < hexes.length; unit++) this.#grid[hexes[unit]] = unit;
    return this;
  }

  isLegal(side, unit, to) {
    if (!Number.isInteger(unit) || sideOf(unit) !== side) return false;
    return ADJACENT[this.hexes[unit]]?.includes(to) === true && this.#grid[to] === EMPTY;
  }

  move(unit, to) {
    this.#grid[this.hexes[unit]] = EMPTY;
    this.#grid[to] = unit;
    this.hexes[unit] = to;
  }

  /** The units of the other side that `unit` sees. */
  enemiesNear(unit) {
    const found = [];
    for (const hex of IN_SIGHT[this.hexes[unit]]) {
      const other = this.#grid[hex];
      if (other !== EMPTY && sideOf(other) !== sideOf(unit)) found.push(other);
    }
    return found;
  }

  isVisibleTo(side, unit) {
    if (sideOf(unit) === side) return true;
    for (const hex of IN_SIGHT[this.hexes[unit]]) {
      const other = this.#grid[hex];
      if (other !== EMPTY && sideOf(other) === side) return true;
    }
    return false;
  }

  /** What a seat may know: { unit: hex } for its own units and the enemies in sight. */
  viewOf(side) {
    const view = {};
    for (let unit = 0; unit < this.hexes.length; unit++) {
      if (this.isVisibleTo(side, unit)) view[unit] = this.hexes[unit];
    }
    return view;
  }
}

/** The orders of one game. The same seed gives the same orders for every server. */
export class Script {
  issued = 0;
  #random;

  constructor(seed) {
    this.board = new Board(deploy(seed));
    this.#random = createRandom(~seed);
  }

  /** Picks the next order and applies it to `board`. */
  next() {
    const side = Math.floor(this.issued / ORDERS_PER_TURN) % 2;
    for (let attempt = 0; attempt < 1000; attempt++) {
      const unit = side * UNITS_PER_SIDE + this.#random(UNITS_PER_SIDE);
      const choices = ADJACENT[this.board.hexes[unit]];
      const to = choices[this.#random(choices.length)];
      if (!inZone(side, to) || !this.board.isLegal(side, unit, to)) continue;
      this.board.move(unit, to);
      this.issued++;
      return { side, unit, to };
    }
    throw new Error("no legal order found");
  }
}
