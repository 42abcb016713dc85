// Finds the grid lines that are printed on a picture, to correct and to judge a guess at its hexes.

import type { Stagger } from "#wire/board";
import type { XY } from "../../map/geometry";
import { hexRadius } from "../../map/hex-board";
import { type Homography, project, scaleAt } from "./homography";
import { centreOf, directionsOf, type Hex, pitch } from "./lattice";
import type { Raster } from "./raster";

interface Level {
  width: number;
  height: number;
  grey: Uint8Array;
  /** Its pixels for each of the picture's. */
  scale: number;
}

/** Points on hexsides, each with a step across its side. Four numbers each, in a level's pixels. */
interface Probes {
  level: Level;
  places: number[];
}

export interface Evidence {
  /** How much darker or lighter the hexsides are than the ground beside them. */
  strength: number;
  /** The same in standard errors. */
  certainty: number;
}

export interface Search {
  reach: number;
  certainty: number;
}

/** Lines are looked for at a size where a hex is at most about this wide, so that they are thin. */
const widestHexPixels = 56;
/** A road that crosses a hexside counts for no more than a line. */
const mostContrast = 30;

function halved({ width, height, grey, scale }: Level): Level {
  const [across, down] = [width >> 1, height >> 1];
  const half = new Uint8Array(across * down);
  for (let y = 0; y < down; y++) {
    for (let x = 0, at = 2 * y * width; x < across; x++, at += 2) {
      const sum =
        (grey[at] ?? 0) +
        (grey[at + 1] ?? 0) +
        (grey[at + width] ?? 0) +
        (grey[at + width + 1] ?? 0);
      half[y * across + x] = sum >> 2;
    }
  }
  return { width: across, height: down, grey: half, scale: scale / 2 };
}

function greyAt({ width, height, grey }: Level, atX: number, atY: number): number {
  const x = Math.min(Math.max(atX - 0.5, 0), width - 1.001);
  const y = Math.min(Math.max(atY - 0.5, 0), height - 1.001);
  const at = (y | 0) * width + (x | 0);
  const across = x - (x | 0);
  const top = (grey[at] ?? 0) * (1 - across) + (grey[at + 1] ?? 0) * across;
  const bottom = (grey[at + width] ?? 0) * (1 - across) + (grey[at + width + 1] ?? 0) * across;
  return top + (bottom - top) * (y - (y | 0));
}

function evidenceAt({ level, places }: Probes, right: number, down: number): Evidence {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < places.length; at += 4) {
    const x = (places[at] ?? 0) + right;
    const y = (places[at + 1] ?? 0) + down;
    const dx = places[at + 2] ?? 0;
    const dy = places[at + 3] ?? 0;
    const beside = (greyAt(level, x + dx, y + dy) + greyAt(level, x - dx, y - dy)) / 2;
    const contrast = Math.min(Math.max(beside - greyAt(level, x, y), -mostContrast), mostContrast);
    sum += contrast;
    squares += contrast * contrast;
  }
  const count = places.length / 4;
  const strength = Math.abs(sum) / count;
  return {
    strength,
    certainty: strength * Math.sqrt(count / (squares / count - strength ** 2 + 1)),
  };
}

export class PrintedGrid {
  private readonly levels: [Level, ...Level[]];

  /** The raster may be smaller than the picture, by `scale`. */
  constructor({ width, height, data }: Raster, scale: number) {
    const grey = new Uint8Array(width * height);
    for (let at = 0; at < grey.length; at++)
      grey[at] = ((data[4 * at] ?? 0) + 2 * (data[4 * at + 1] ?? 0) + (data[4 * at + 2] ?? 0)) >> 2;
    let level: Level = { width, height, grey, scale };
    this.levels = [level];
    while (Math.min(level.width, level.height) > 64) this.levels.push((level = halved(level)));
  }

  /** How sharply the picture changes there, which it does most at its lines. */
  edgeAt({ x, y }: XY): number {
    const [level] = this.levels;
    const at = (right: number, down: number): number =>
      greyAt(level, x * level.scale + right, y * level.scale + down);
    return Math.min(Math.hypot(at(1, 0) - at(-1, 0), at(0, 1) - at(0, -1)), mostContrast);
  }

  /** That there are lines round these hexes. */
  evidenceFor(toPicture: Homography, stagger: Stagger, hexes: Hex[]): Evidence {
    return evidenceAt(this.probesOn(toPicture, stagger, hexes), 0, 0);
  }

  /**
   * Where the first of these hexes must be, within `reach` hexes of `near`, for all to lie on lines.
   * Undefined if it finds none with that certainty.
   */
  centreNear(
    toPicture: Homography,
    stagger: Stagger,
    hexes: Hex[],
    near: XY,
    { reach, certainty }: Search,
  ): XY | undefined {
    const probes = this.probesOn(toPicture, stagger, hexes);
    const { scale } = probes.level;
    const centre = centreOf(stagger, hexes[0] ?? { column: 0, row: 0 });
    const now = project(toPicture, centre);
    const step = (reach / 10) * pitch * scaleAt(toPicture, centre);
    let best = { at: near, strength: 0, certainty: 0 };
    for (let across = -10; across <= 10; across++) {
      for (let down = -10; down <= 10; down++) {
        if (Math.hypot(across, down) > 10) continue;
        const at = { x: near.x + across * step, y: near.y + down * step };
        const evidence = evidenceAt(probes, (at.x - now.x) * scale, (at.y - now.y) * scale);
        if (evidence.strength > best.strength) best = { at, ...evidence };
      }
    }
    return best.certainty > certainty ? best.at : undefined;
  }

  private probesOn(toPicture: Homography, stagger: Stagger, hexes: Hex[]): Probes {
    const centres = hexes.map((hex) => centreOf(stagger, hex));
    const hexPixels = pitch * scaleAt(toPicture, centres[0] ?? { x: 0, y: 0 });
    const level =
      this.levels.find(({ scale }) => scale * hexPixels <= widestHexPixels) ?? this.levels[0];
    const aside = pitch * Math.max(0.07, 1.5 / (level.scale * hexPixels));
    const places: number[] = [];
    for (const way of directionsOf(stagger)) {
      for (const centre of centres) {
        for (const along of [-0.22 * hexRadius, 0.22 * hexRadius]) {
          const x = centre.x + (way.x * pitch) / 2 + way.y * along;
          const y = centre.y + (way.y * pitch) / 2 - way.x * along;
          const on = project(toPicture, { x, y });
          const off = project(toPicture, { x: x + way.x * aside, y: y + way.y * aside });
          places.push(
            ...[on.x, on.y, off.x - on.x, off.y - on.y].map((each) => each * level.scale),
          );
        }
      }
    }
    return { level, places };
  }
}
