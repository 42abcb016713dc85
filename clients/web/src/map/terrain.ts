// How each terrain looks. Custom terrain is styled by a keyword in its name.

import { circle, paint, type CanvasContext, sprite, drawText } from "./canvas";
import { polygon, towards, type XY } from "./geometry";

/** It draws around the origin, within about 40 of it. `jitter` gives numbers from -1 to 1. */
type Motif = (context: CanvasContext, jitter: () => number) => void;

export interface TerrainStyle {
  /** Undefined for terrain that is drawn over other terrain, such as a road. */
  fill?: string;
  edge?: string;
  motif?: Motif;
}

function scattered(
  count: number,
  draw: (context: CanvasContext, at: XY, chance: number) => void,
): Motif {
  return (context, jitter) => {
    const turn = jitter() * 180;
    const ring = count > 4 ? count - 1 : count;
    const spots = Array.from({ length: count }, (_, index) =>
      towards({ x: 0, y: 3 }, turn + (360 * index) / ring, index < ring ? 23 + 3 * jitter() : 0),
    );
    for (const at of spots.sort((a, b) => a.y - b.y)) draw(context, at, jitter());
  };
}

const trees = (count: number, crown: string): Motif =>
  scattered(count, (context, { x, y }, chance) => {
    const radius = 9.5 + 1.5 * chance;
    paint(context, circle({ x: x + 2, y: y + 2.5 }, radius), "#28401f38");
    paint(context, circle({ x, y }, radius), crown, { colour: "#4b693c", width: 1 });
    paint(context, circle({ x: x - 2.5, y: y - 2.5 }, radius / 2.2), "#ffffff26");
  });

const firs = scattered(7, (context, { x, y }) => {
  const fir = `M${x} ${y - 13}l7 11h-3.5l6.5 11h-20l6.5 -11h-3.5Z`;
  paint(context, fir, "#4f7849", { colour: "#35552f", width: 1 });
});

const houses = (count: number, roof: string): Motif =>
  scattered(count, (context, { x, y }, chance) => {
    const [across, down] = chance > 0 ? [8, 5.5] : [5.5, 7.5];
    const block = (dx: number): string =>
      `M${x - across + dx} ${y - down + dx}h${2 * across}v${2 * down}h${-2 * across}Z`;
    paint(context, block(1.8), "#0003");
    paint(context, block(0), roof, { colour: "#4a342c", width: 1 });
    const ridge =
      chance > 0 ? `M${x - across} ${y}h${2 * across}` : `M${x} ${y - down}v${2 * down}`;
    paint(context, ridge, undefined, { colour: "#4a342c88", width: 0.8 });
  });

/** `shape` is relative path data, drawn at each spot. */
const marks = (count: number, shape: string, colour: string, fill?: string): Motif =>
  scattered(count, (context, { x, y }) =>
    paint(context, `M${x} ${y}${shape}`, fill, { colour, width: 1.4 }),
  );

const furrows: Motif = (context, jitter) => {
  context.rotate(Math.round(jitter() * 1.4) * 1.05);
  for (let row = -27; row <= 27; row += 9) {
    const half = Math.sqrt(37 ** 2 - row ** 2);
    paint(context, `M${-half} ${row}H${half}`, undefined, {
      colour: "#b29b4c",
      width: 1.8,
      dash: [4, 2.5],
    });
  }
};

const summit: Motif = (context) => {
  for (let turn = 0; turn < 360; turn += 20) {
    const [inner, outer] = [towards({ x: 0, y: 0 }, turn, 27), towards({ x: 0, y: 0 }, turn, 36)];
    paint(context, polygon([inner, outer]), undefined, { colour: "#8a6536", width: 1.5 });
  }
  paint(context, "M0 -13l12 20h-24Z", "#f6ecd0", { colour: "#5d4020", width: 2 });
  paint(context, circle({ x: 0, y: 0 }, 2), "#5d4020");
};

const bastion: Motif = (context) => {
  const corners = Array.from({ length: 12 }, (_, index) =>
    towards({ x: 0, y: 0 }, 30 * index, index % 2 ? 27 : 39),
  );
  paint(context, polygon(corners), "#00000014", { colour: "#55493d", width: 3 });
};

const slopes = marks(3, "m-11 4q11 -15 22 0", "#a07e48");

const water: TerrainStyle = {
  fill: "#9fc8de",
  edge: "#6f9fb8",
  motif: marks(1, "m-12 1q4 0 6 -4q2 4 6 4t6 -4q2 4 6 4", "#d4e9f2"),
};

/** The first match wins. A hex with several terrains takes the colour of the earliest here. */
const styles: [RegExp, TerrainStyle][] = [
  [
    /impassable/,
    { fill: "#8f8a84", edge: "#4c4843", motif: marks(7, "m-5 -5l10 10m0 -10l-10 10", "#45413c") },
  ],
  [/city|structure|building/, { fill: "#bdb2a4", edge: "#5d5146", motif: houses(7, "#85797a") }],
  [/town|built|urban/, { fill: "#dac9ae", edge: "#a08a6c", motif: houses(7, "#b5654c") }],
  [/village|hamlet/, { fill: "#e4d8ba", edge: "#bba888", motif: houses(4, "#b5654c") }],
  [/location|farm/, { motif: houses(2, "#b5654c") }],
  [
    /ruin/,
    { fill: "#d0c8ba", edge: "#8d8273", motif: marks(5, "m-7 6v-12h8m6 5v7h-6", "#5f554a") },
  ],
  [
    /rubble|debris/,
    {
      fill: "#cbc3b8",
      edge: "#8d8273",
      motif: marks(7, "m-6 3l2 -6l5 1l1 5Zm9 2l2 -4l3 4Z", "#5f554a", "#a79d90"),
    },
  ],
  [/forest|jungle/, { fill: "#8fae79", edge: "#5f8250", motif: firs }],
  [/light-wood|orchard|grove/, { fill: "#d3deab", edge: "#a7bb7f", motif: trees(3, "#9dbd75") }],
  [/wood/, { fill: "#b2c88c", edge: "#7e9d61", motif: trees(7, "#7ba15d") }],
  [/hedge/, { fill: "#6b9150", edge: "#3d5e2e" }],
  [/wall|fence/, { fill: "#a59d90", edge: "#554d43" }],
  [
    /swamp|bog|marsh/,
    {
      fill: "#c5d9c6",
      edge: "#8fb3a6",
      motif: marks(5, "m-9 3h18m-9 0v-9m-3 9l-3 -6m9 6l3 -6", "#4f8586"),
    },
  ],
  [
    /shoal|ford|reef/,
    { fill: "#d9e8df", edge: "#8fb7bb", motif: marks(5, "h0.5m5 3h0.5m-9 2h0.5", "#a08f5f") },
  ],
  [/sea|ocean|water|lake|river/, water],
  [
    /mountain|cliff/,
    {
      fill: "#c8b596",
      edge: "#937c58",
      motif: marks(3, "m-13 9l13 -21l13 21", "#66512f", "#e0d2b6"),
    },
  ],
  [
    /rough|ravine|defile|rock/,
    { fill: "#dac9a0", edge: "#a8905e", motif: marks(6, "m-6 3l4 -7l4 4l2 -2l3 5", "#8a6f40") },
  ],
  [
    /desert|sand|dune/,
    { fill: "#f0dfae", edge: "#c9b070", motif: marks(3, "m-9 2q5 -7 9 -2t9 0", "#bfa05a") },
  ],
  [/field|crop/, { fill: "#ead998", edge: "#c2ac5e", motif: furrows }],
  [
    /scrub|cover|bush|heath/,
    {
      fill: "#d3d5a0",
      edge: "#a2a96c",
      motif: marks(5, "m-6 3a4 4 0 0 1 3 -6a4 4 0 0 1 6 0a4 4 0 0 1 3 6", "#6e8447", "#b4c287"),
    },
  ],
  [/vantage|hilltop|peak/, { fill: "#dec48f", edge: "#a8854d", motif: summit }],
  [/hill|ridge/, { fill: "#dfca9a", edge: "#a8854d", motif: slopes }],
  [/fort|bunker/, { motif: bastion }],
  [/road|track/, {}],
  [/land|shore/, { fill: "#e3d9b2", edge: "#8d8258" }],
  [/clear|open|plain/, { fill: "#eeead0" }],
];

export const openGround = "#eeead0";
export const roadColours = { casing: "#7c6140", surface: "#e9c98b" };
export const contourColour = "#9a7440";

/** Lower comes first. */
export const precedence = (terrain: string): number =>
  styles.findIndex(([words]) => words.test(terrain));

export function styleOf(terrain: string): TerrainStyle {
  const known = styles[precedence(terrain)];
  if (known) return known[1];
  const hue = Array.from(terrain).reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 7) % 360;
  const motif: Motif = (context) =>
    drawText(
      context,
      terrain,
      { x: 0, y: 0 },
      { size: 16, style: "italic", colour: "#0008", maxWidth: 76 },
    );
  return { fill: `hsl(${hue} 28% 80%)`, edge: `hsl(${hue} 22% 55%)`, motif };
}

export const isWater = (terrain: string): boolean => styleOf(terrain) === water;

/** Pale water along a coast. The land is painted over its inner half. */
export function paintShallows(context: CanvasContext, coast: Path2D | string): void {
  for (const width of [64, 38, 16])
    paint(context, coast, undefined, { colour: "#e6f6f438", width });
}

/** A picture of the terrain's motif, a hex across, in one of a few variants. */
export function motifOf(terrain: string, pixels: number, variant: number): HTMLCanvasElement {
  return sprite(`${terrain} ${variant % 5}`, pixels, 50, (context) => {
    let seed = 11 + (variant % 5) * 7919;
    styleOf(terrain).motif?.(context, () => {
      seed = (seed * 48_271) % 2_147_483_647;
      return (seed % 2001) / 1000 - 1;
    });
  });
}

/** From 0 for the lowest ground to 1 for the highest. */
export const heightTint = (share: number): string => `rgb(158 112 44 / ${0.34 * share})`;

export function paintHedges(context: CanvasContext, path: Path2D | string): void {
  paint(context, path, undefined, { colour: "#38572a", width: 9 });
  paint(context, path, undefined, { colour: "#6c9a4e", width: 5.5, dash: [6, 2.5] });
}

export function paintRoads(context: CanvasContext, path: Path2D | string): void {
  paint(context, path, undefined, { colour: roadColours.casing, width: 9 });
  paint(context, path, undefined, { colour: roadColours.surface, width: 5.5 });
}

export function paintHexsides(
  context: CanvasContext,
  feature: string,
  path: Path2D | string,
): void {
  if (feature.includes("hedge")) paintHedges(context, path);
  else
    paint(context, path, undefined, {
      colour: /river|stream|canal/.test(feature)
        ? "#5b97b8"
        : feature.includes("ridge")
          ? "#a0733a"
          : "#5f554a",
      width: feature.includes("stream") ? 4 : 7,
    });
}
