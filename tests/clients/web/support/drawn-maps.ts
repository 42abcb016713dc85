// Hex maps whose terrain is known, drawn as if they had been printed and then scanned.

import { decode, encode } from "jpeg-js";
import type { Grid } from "../../../../clients/web/src/editor/draft/numbering";
import {
  composed,
  type Homography,
  inverse,
  project,
  scaling,
} from "../../../../clients/web/src/editor/scan/homography";
import {
  centreOf,
  cornersOf,
  directionsOf,
  type Hex,
  hexNearest,
  hexOf,
  pitch,
} from "../../../../clients/web/src/editor/scan/lattice";
import type { Raster } from "../../../../clients/web/src/editor/scan/raster";
import { between, gap, type XY } from "../../../../clients/web/src/map/geometry";
import { wireLabel } from "../../../../clients/web/src/map/numbering";
import { cloud, type Colour, type Style, styles, type Terrain } from "./map-styles";
import { hashed, Random } from "./random";

export interface Plan {
  grid: Grid;
  style: Style;
  seed: number;
  /** From the centre of one hex to the next. */
  hexPixels?: number;
  /** Clockwise. */
  degrees?: number;
  /** How much wider it is than it should be, as a factor. */
  stretch?: number;
  /** How much smaller the far edge is than the near one, as a share. */
  perspective?: number;
  /** Without it the map has no grid lines. */
  hasGrid?: boolean;
  /** Each has a magenta spot at its centre, a quarter of a hex wide. */
  landmarks?: Hex[];
}

export interface DrawnMap {
  jpeg: Buffer;
  /** The JPEG, decoded. */
  raster: Raster;
  /** By cell. */
  terrain: Terrain[];
  /** From the board's coordinates to pixels. */
  toPicture: Homography;
}

/** About half is clear. The rest is in patches, but for towns and a tenth that is strewn about. */
function terrainOf(grid: Grid, seed: number): Terrain[] {
  return Array.from({ length: grid.columns * grid.rows }, (_, cell) => {
    const { column, row } = hexOf(grid, cell);
    const patch = (size: number, salt: number): number =>
      cloud(column / size, row / size, 10 * seed + salt);
    const chance = hashed(cell, seed, 7);
    if (patch(6, 1) > 0.8) return "water";
    if (chance < 0.035) return "town";
    if (chance < 0.135) return (["clear", "woods", "rough", "swamp"] as const)[cell % 4] ?? "clear";
    if (patch(3, 2) > 0.68) return "woods";
    if (patch(3, 3) > 0.72) return "rough";
    return patch(2.5, 4) > 0.8 ? "swamp" : "clear";
  });
}

/** Three dots wide and five high, row by row. */
const digitShapes = [
  0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];

class Paper {
  readonly data: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly toPicture: Homography,
    private readonly scale: number,
  ) {
    this.data = new Float32Array(3 * width * height);
  }

  /** In the board's coordinates. */
  line(from: XY, to: XY, thickness: number, colour: Colour): void {
    const [a, b] = [project(this.toPicture, from), project(this.toPicture, to)];
    const [half, length] = [(thickness * this.scale) / 2, gap(a, b) || 1];
    const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
    const low = (axis: "x" | "y"): number =>
      Math.max(0, Math.floor(Math.min(a[axis], b[axis]) - half - 1));
    const right = Math.min(this.width, Math.max(a.x, b.x) + half + 1);
    for (let y = low("y"); y < Math.min(this.height, Math.max(a.y, b.y) + half + 1); y++) {
      for (let x = low("x"); x < right; x++) {
        const [px, py] = [x + 0.5 - a.x, y + 0.5 - a.y];
        const along = Math.min(Math.max(px * dx + py * dy, 0), length);
        const cover = Math.min(
          half + 0.5 - Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2),
          1,
        );
        for (let part = 0; part < 3 && cover > 0; part++) {
          const at = 3 * (y * this.width + x) + part;
          this.data[at] = (this.data[at] ?? 0) * (1 - cover) + (colour[part] ?? 0) * cover;
        }
      }
    }
  }

  write(digits: string, { x, y }: XY, size: number, colour: Colour): void {
    for (const [place, digit] of Array.from(digits).entries()) {
      for (let bit = 0; bit < 15; bit++) {
        const at = {
          x: x + (4 * place + (bit % 3) - 2 * digits.length + 1) * size,
          y: y + Math.floor(bit / 3) * size,
        };
        if (((digitShapes[Number(digit)] ?? 0) >> (14 - bit)) & 1)
          this.line(at, at, 0.8 * size, colour);
      }
    }
  }
}

/** The grid, each hex's number, roads through about a hex in seven, rivers, and lettering. */
function overprint(paper: Paper, { grid, style, hasGrid = true }: Plan, random: Random): void {
  const cells = grid.columns * grid.rows;
  const ink = (colour: Colour): Colour => (style === "hatched" ? [30, 30, 30] : colour);
  const anywhere = (): Hex => hexOf(grid, random.whole(0, cells - 1));
  for (let cell = 0; cell < cells; cell++) {
    const corners = cornersOf(grid.stagger, hexOf(grid, cell));
    for (const [index, corner] of hasGrid ? corners.entries() : [])
      paper.line(corner, corners[(index + 1) % 6] ?? corner, 1.6, ink([95, 90, 80]));
    const { x, y } = centreOf(grid.stagger, hexOf(grid, cell));
    paper.write(
      wireLabel({ ...grid, numbering: [] }, cell),
      { x, y: y - 34 },
      2.2,
      ink([70, 65, 60]),
    );
  }
  const directions = directionsOf(grid.stagger);
  for (let road = 0; road < cells / 90; road++) {
    let [at, heading] = [centreOf(grid.stagger, anywhere()), random.whole(0, 5)];
    const colour = ink(
      random.of<Colour>([
        [150, 60, 40],
        [60, 50, 40],
      ]),
    );
    for (let step = 0; step < 15; step++) {
      heading = (heading + random.of([0, 0, 0, 1, 5])) % 6;
      const { x = 0, y = 0 } = directions[heading] ?? {};
      paper.line(at, (at = { x: at.x + x * pitch, y: at.y + y * pitch }), 5, colour);
    }
  }
  for (let river = 0; river < cells / 300; river++) {
    let [at = { x: 0, y: 0 }] = cornersOf(grid.stagger, anywhere());
    for (let step = 0, heading = random.between(0, 7); step < 120; step++) {
      heading += random.between(-0.5, 0.5);
      const next = { x: at.x + 20 * Math.cos(heading), y: at.y + 20 * Math.sin(heading) };
      paper.line(at, (at = next), 8, ink([80, 135, 195]));
    }
  }
  for (let name = 0; name < cells / 80; name++)
    paper.write(
      String(random.whole(1e4, 1e7)),
      centreOf(grid.stagger, anywhere()),
      4,
      [30, 30, 30],
    );
}

/** Blurs it, lights it unevenly by up to 30% with a warm cast, adds grain, and compresses it. */
function scanned({ width, height, data }: Paper, seed: number): Buffer {
  const pixels = Buffer.alloc(4 * width * height, 255);
  const [lampX, lampY] = [hashed(seed, 1, 9) * width, hashed(seed, 2, 9) * height];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const shade =
        0.2 * Math.min(1, ((x - lampX) / width) ** 2 + ((y - lampY) / height) ** 2) +
        0.1 * cloud((3 * x) / width, (3 * y) / height, seed);
      const grain = 14 * (hashed(x, y, seed) + hashed(x, y, seed + 1) - 1);
      for (let part = 0; part < 3; part++) {
        const at = 3 * (y * width + x) + part;
        const own = data[at] ?? 0;
        const around =
          (data[at - 3] ?? own) +
          (data[at + 3] ?? own) +
          (data[at - 3 * width] ?? own) +
          (data[at + 3 * width] ?? own);
        const value = (0.4 * own + 0.15 * around) * (1 - shade * (0.9 + 0.1 * part)) + grain;
        pixels[4 * (y * width + x) + part] = Math.min(Math.max(value, 0), 255);
      }
    }
  }
  return encode({ width, height, data: pixels }, 70).data;
}

function cameraFor({ grid, hexPixels = 44, degrees = 0, stretch = 1, perspective = 0 }: Plan): {
  toPicture: Homography;
  width: number;
  height: number;
} {
  const last = centreOf(grid.stagger, { column: grid.columns, row: grid.rows });
  const middle = between({ x: 0, y: 0 }, last, 0.5);
  const [scale, angle] = [hexPixels / pitch, (degrees * Math.PI) / 180];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const view = [
    [1, 0, 0, 0, 1, 0, 0, -perspective / last.y, 1],
    [cos, -sin, 0, sin, cos, 0, 0, 0, 1],
    scaling(scale * stretch, scale),
  ].reduce<Homography>(
    (all, each) => composed(all, each as Homography),
    scaling(1, 1, -middle.x, -middle.y),
  );
  const corners = [0, last.x].flatMap((x) => [0, last.y].map((y) => project(view, { x, y })));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 1.3 * hexPixels, Math.min(...ys) - 0.7 * hexPixels];
  return {
    toPicture: composed(view, scaling(1, 1, -left, -top)),
    width: Math.ceil(Math.max(...xs) - left + 0.5 * hexPixels),
    height: Math.ceil(Math.max(...ys) - top + hexPixels),
  };
}

export function drawMap(plan: Plan): DrawnMap {
  const { grid, seed, hexPixels = 44 } = plan;
  const [random, terrain] = [new Random(seed), terrainOf(grid, seed)];
  const shader = styles[plan.style](random);
  const { toPicture, width, height } = cameraFor(plan);
  const [paper, toBoard] = [
    new Paper(width, height, toPicture, hexPixels / pitch),
    inverse(toPicture),
  ];
  const cellOf = ({ column, row }: Hex): number =>
    column >= 0 && column < grid.columns && row < grid.rows ? row * grid.columns + column : -1;
  const terrainAt = (x: number, y: number): Terrain =>
    terrain[cellOf(hexNearest(grid.stagger, { x: x * pitch, y: y * pitch }))] ?? "clear";
  for (let pixel = 0; pixel < width * height; pixel++) {
    const { x, y } = project(toBoard, {
      x: (pixel % width) + 0.5,
      y: Math.floor(pixel / width) + 0.5,
    });
    const hex = hexNearest(grid.stagger, { x, y });
    const [cell, centre] = [cellOf(hex), centreOf(grid.stagger, hex)];
    const own = cell < 0 ? undefined : terrain[cell];
    const [dx, dy] = [(x - centre.x) / pitch, (y - centre.y) / pitch];
    const colour = own
      ? shader({ x: x / pitch, y: y / pitch, dx, dy, cell, terrain: own, terrainAt })
      : [238, 234, 222];
    paper.data.set(colour, 3 * pixel);
  }
  overprint(paper, plan, random);
  for (const centre of (plan.landmarks ?? []).map((hex) => centreOf(grid.stagger, hex)))
    paper.line(centre, centre, pitch / 4, [255, 0, 255]);
  const jpeg = scanned(paper, seed);
  return {
    jpeg,
    raster: decode(jpeg, { useTArray: true, maxMemoryUsageInMB: 2048 }),
    terrain,
    toPicture,
  };
}
