// The ways that printed maps show terrain, as a colour for each point.

import { hashed, type Random } from "./random";

export type Colour = [number, number, number];

export const terrains = ["clear", "woods", "rough", "swamp", "water", "town"] as const;
export type Terrain = (typeof terrains)[number];

/** Lengths are in hexes, from centre to centre. */
export interface Spot {
  x: number;
  y: number;
  /** From the centre of its hex. */
  dx: number;
  dy: number;
  cell: number;
  terrain: Terrain;
  terrainAt: (x: number, y: number) => Terrain;
}

type Shader = (spot: Spot) => Colour;

export const mixed = (a: Colour, b: Colour, share: number): Colour => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
];

const fraction = (value: number): number => value - Math.floor(value);

/** From 0 to 1, and smooth over about one unit. */
export function cloud(x: number, y: number, seed: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const [across, down] = [ease(x - left), ease(y - top)];
  const row = (at: number): number =>
    hashed(left, at, seed) * (1 - across) + hashed(left + 1, at, seed) * across;
  return row(top) * (1 - down) + row(top + 1) * down;
}

/** How much of a point is inked, `distance` from the middle of a stroke of that half width. */
const stroke = (distance: number, half: number): number =>
  Math.min(Math.max((half - Math.abs(distance)) * 40 + 0.5, 0), 1);

const lines = (across: number, gap: number, half = 0.014): number =>
  stroke((fraction(across / gap) - 0.5) * gap, half);

/** One mark in some of the squares of a grid, at a random place. `mark` is given the way from it. */
function scattered(
  { x, y }: { x: number; y: number },
  gap: number,
  share: number,
  mark: (dx: number, dy: number) => number,
): number {
  const [column, row] = [Math.floor(x / gap), Math.floor(y / gap)];
  if (hashed(column, row, 1) > share) return 0;
  const place = (salt: number): number => 0.3 + 0.4 * hashed(column, row, salt);
  return mark(x - (column + place(2)) * gap, y - (row + place(3)) * gap);
}

const dot = (radius: number) => (dx: number, dy: number) => stroke(Math.hypot(dx, dy), radius);
const block = (wide: number, high: number) => (dx: number, dy: number) =>
  stroke(dx, wide) * stroke(dy, high);

/** Each map has its own shades. */
function paletteOf(random: Random, colours: Colour[]): Record<Terrain, Colour> {
  const own = colours.map((colour) => colour.map((part) => part + random.between(-10, 10)));
  return Object.fromEntries(terrains.map((name, index) => [name, own[index]])) as Record<
    Terrain,
    Colour
  >;
}

const washes: Colour[] = [
  [228, 220, 185],
  [140, 175, 115],
  [205, 180, 135],
  [175, 200, 170],
  [150, 190, 215],
  [190, 180, 175],
];
const inks: Colour[] = [
  [150, 140, 110],
  [45, 95, 50],
  [120, 85, 50],
  [60, 105, 120],
  [60, 105, 170],
  [60, 50, 50],
];
const black: Colour = [35, 33, 30];

/** The terrain a little way off, so that its borders wander across the hexsides. */
const wandering = ({ x, y, terrainAt }: Spot, reach: number, seed = 0): Terrain =>
  terrainAt(
    x + reach * (2 * cloud(2.2 * x, 2.2 * y, seed + 11) - 1),
    y + reach * (2 * cloud(2.2 * x, 2.2 * y, seed + 12) - 1),
  );

function flat(random: Random): Shader {
  const wash = paletteOf(random, washes);
  return ({ terrain }) => wash[terrain];
}

function stippled(random: Random): Shader {
  const [wash, ink] = [paletteOf(random, washes), paletteOf(random, inks)];
  const marks: Record<Terrain, (spot: Spot) => number> = {
    clear: (spot) => scattered(spot, 0.2, 0.15, dot(0.015)),
    woods: (spot) => scattered(spot, 0.15, 0.8, dot(0.04)),
    rough: (spot) => scattered(spot, 0.08, 0.55, dot(0.017)),
    swamp: (spot) => scattered(spot, 0.18, 0.7, block(0.055, 0.012)),
    water: (spot) => scattered(spot, 0.07, 0.7, dot(0.014)),
    town: (spot) => scattered(spot, 0.2, 0.75, block(0.05, 0.04)),
  };
  return (spot) => {
    const terrain = wandering(spot, 0.12);
    return mixed(mixed(wash.clear, wash[terrain], 0.3), ink[terrain], marks[terrain](spot));
  };
}

function symbols(random: Random): Shader {
  const [paper, ink] = [paletteOf(random, washes).clear, paletteOf(random, inks)];
  const marks: Record<Terrain, (dx: number, dy: number) => number> = {
    clear: () => 0,
    woods: (dx, dy) =>
      Math.max(
        ...[
          [-0.13, 0.08],
          [0.13, 0.08],
          [0, -0.1],
        ].map(([x = 0, y = 0]) => stroke(Math.hypot(dx - x, dy - y) - 0.07, 0.018)),
      ),
    rough: (dx, dy) => stroke(dy + 0.1 - Math.abs(dx), 0.028) * stroke(dx, 0.2),
    swamp: (dx, dy) =>
      Math.max(block(0.2, 0.015)(dx, dy - 0.08), lines(dx + 0.05, 0.1) * block(0.13, 0.08)(dx, dy)),
    water: (dx, dy) => lines(dy + 0.025 * Math.sin(35 * dx), 0.14) * block(0.24, 0.14)(dx, dy),
    town: block(0.09, 0.09),
  };
  return ({ dx, dy, cell, terrain }) => {
    const off = (salt: number): number => 0.16 * (hashed(cell, salt, 5) - 0.5);
    return mixed(paper, ink[terrain], marks[terrain](dx + off(1), dy + off(2)));
  };
}

function hatched(random: Random): Shader {
  const gap = random.between(0.11, 0.15);
  const marks: Record<Terrain, (spot: Spot) => number> = {
    clear: () => 0,
    woods: ({ x, y }) => lines((x + y) / Math.SQRT2, gap),
    rough: ({ x, y }) => lines((x - y) / Math.SQRT2, gap),
    swamp: ({ x, y }) => lines(y, gap) * Number(fraction(4 * x + Math.floor(y / gap) / 2) < 0.55),
    water: ({ y }) => lines(y, gap),
    town: ({ x, y }) => Math.max(lines(x, gap), lines(y, gap)),
  };
  return (spot) => mixed([240, 238, 232], black, marks[spot.terrain](spot));
}

function painterly(random: Random): Shader {
  const wash = paletteOf(random, [
    [190, 190, 135],
    [110, 140, 90],
    [175, 155, 115],
    [140, 165, 135],
    [115, 155, 175],
    [165, 145, 130],
  ]);
  const mottle = { clear: 0.1, woods: 0.4, rough: 0.25, swamp: 0.2, water: 0.05, town: 0.5 };
  return (spot) => {
    const { x, y } = spot;
    const dab = (terrain: Terrain): Colour =>
      mixed(wash[terrain], black, mottle[terrain] * cloud(9 * x, 9 * y, 3) * 0.6);
    const soft = mixed(
      dab(wandering(spot, 0.38)),
      dab(wandering(spot, 0.38, 2)),
      cloud(5 * x, 5 * y, 4),
    );
    return mixed(soft, [205, 180, 120], 0.3 * cloud(0.4 * x, 0.4 * y, 6));
  };
}

/** A survey sheet: shaded relief and contours run through every terrain. */
function survey(random: Random): Shader {
  const [wash, ink] = [paletteOf(random, washes), paletteOf(random, inks)];
  return (spot) => {
    const { x, y } = spot;
    const terrain = wandering(spot, 0.25);
    if (terrain === "water") return mixed(wash.water, [255, 255, 255], 0.3);
    const height = cloud(0.35 * x, 0.35 * y, 21);
    const slope = cloud(0.35 * x + 0.05, 0.35 * y + 0.05, 21) - height;
    const ground = terrain === "woods" ? mixed(wash.clear, wash.woods, 0.55) : wash.clear;
    const shaded = mixed(ground, black, Math.max(0, 0.08 + 1.5 * slope));
    const contoured = mixed(shaded, ink.rough, 0.6 * Number(fraction(7 * height) < 0.06));
    const marks = {
      clear: 0,
      woods: 0,
      rough: 0.7 * Number(fraction(3 * cloud(2 * x, 2 * y, 22)) < 0.2),
      swamp: scattered(spot, 0.16, 0.6, block(0.05, 0.011)),
      town: scattered(spot, 0.15, 0.6, block(0.035, 0.03)),
    };
    return mixed(contoured, ink[terrain], marks[terrain]);
  };
}

/** Coloured by hand on stained paper, each hex at its own angle and pressure. */
function pencil(random: Random): Shader {
  const ink = paletteOf(random, inks);
  return ({ x, y, dx, dy, cell, terrain }) => {
    const paper = mixed([235, 225, 200], [190, 160, 110], 0.6 * cloud(0.25 * x, 0.25 * y, 31) ** 2);
    if (terrain === "clear") return paper;
    const [angle, pressure] = [Math.PI * hashed(cell, 1, 32), 0.35 + 0.5 * hashed(cell, 2, 32)];
    const [along, across] = [
      dx * Math.cos(angle) + dy * Math.sin(angle),
      dy * Math.cos(angle) - dx * Math.sin(angle),
    ];
    return mixed(paper, ink[terrain], pressure * cloud(3 * along, 22 * across, cell));
  };
}

/** Tiles for a board game: a painted clump on mottled grass, turned and sized anew in each hex. */
function tiles(random: Random): Shader {
  const [wash, ink] = [paletteOf(random, washes), paletteOf(random, inks)];
  const grain = { woods: 11, rough: 6, swamp: 8, water: 3, town: 9 };
  return ({ x, y, dx, dy, cell, terrain }) => {
    const grass = mixed(
      [165, 180, 110],
      [200, 190, 130],
      (cloud(0.6 * x, 0.6 * y, 41) + cloud(7 * x, 7 * y, 42)) / 2,
    );
    const radius =
      (terrain === "water" ? 0.42 : 0.2) +
      0.12 * hashed(cell, 1, 43) +
      0.14 * cloud(4 * x, 4 * y, 44);
    if (terrain === "clear" || Math.hypot(dx, dy) > radius) return grass;
    const angle = 7 * hashed(cell, 2, 43);
    const [along, across] = [
      dx * Math.cos(angle) + dy * Math.sin(angle),
      dy * Math.cos(angle) - dx * Math.sin(angle),
    ];
    return mixed(
      wash[terrain],
      ink[terrain],
      cloud(grain[terrain] * along, grain[terrain] * across, cell),
    );
  };
}

export const styles = { flat, stippled, symbols, hatched, painterly, survey, pencil, tiles };
export type Style = keyof typeof styles;
