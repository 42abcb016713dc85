// Draws ships, on the scale of a counter that is 100 across.

import { type CanvasContext, circle, drawText, ink, paint, paper } from "./canvas";
import type { Allegiance, Face } from "./faces";

interface Design {
  /** Half its length, and half its beam. */
  length: number;
  beam: number;
  /** From above, bow up: the guns' places along the keel, and any other fittings. */
  turrets: { at: number; radius: number; barrels: number[] }[];
  fittings: string;
  /** The right half of what stands on its deck, from the side. */
  profile: string;
}

const turretsAt = (at: number, radius: number, barrels: number[]): Design["turrets"] =>
  [-at, at].map((each) => ({ at: each, radius, barrels }));

const designs = {
  battleship: {
    length: 69,
    beam: 25,
    turrets: turretsAt(35, 9.5, [-4, 4]),
    fittings: "",
    profile: "M0 -30h3v8h5v-4h7v15h4v3h9v2h11v3h-11v3H0Z",
  },
  cruiser: {
    length: 69,
    beam: 20,
    turrets: turretsAt(36, 7.5, [0]),
    fittings: "",
    profile: "M0 -22h3v13h5v-13h7v13h5v-18h2v21h7v2h8v2h-8v2H0Z",
  },
  destroyer: {
    length: 64,
    beam: 16,
    turrets: [{ at: -33, radius: 5.5, barrels: [0] }],
    fittings: "M-5 29h10v9h-10ZM-5 43h10v9h-10Z",
    profile: "M0 -6h5v-11h7v11h8v6H0Z",
  },
  boat: {
    length: 60,
    beam: 20,
    turrets: [],
    fittings: "M-6 -29l6 -11l6 11ZM-9 29h5v19h-5ZM4 29h5v19h-5Z",
    profile: "M0 -22h1.5v11h9l6 11H0Z",
  },
  merchant: {
    length: 62,
    beam: 23,
    turrets: [],
    fittings: "M-8 -40h16v12h-16ZM-11 28h22v9h-22ZM-10 42h20v9h-20Z",
    profile: "M0 -24h4v11h8v13h13v-22h2.5v22H0Z",
  },
  ship: {
    length: 62,
    beam: 21,
    turrets: [],
    fittings: "M-7 -27l7 -12l7 12ZM-8 30h16v14h-16Z",
    profile: "M0 -23h4v12h12v5h6v6H0Z",
  },
} satisfies Record<string, Design>;

export type ShipClass = keyof typeof designs;

/** The longest hull, as a share of a counter's width. */
export const hullLength = 1.38;

/** A scenario's types are free text. These are the words that we know. */
const classes: [RegExp, ShipClass][] = [
  [/battleship|dreadnought|battle-?cruiser|ironclad/, "battleship"],
  [/cruiser|frigate/, "cruiser"],
  [/destroyer|corvette|sloop/, "destroyer"],
  [/boat|flotilla|submarine/, "boat"],
  [/merchant|freighter|collier|steamer/, "merchant"],
  [/\b(war|troop|flag|steam)?ships?\b|vessel/, "ship"],
];

export function shipClassOf(type = ""): ShipClass | undefined {
  const words = type.toLowerCase();
  return words.includes("tank") ? undefined : classes.find(([each]) => each.test(words))?.[1];
}

function hullOf({ length, beam }: Design): string {
  const [stern, shoulder] = [beam * 0.68, -length * 0.55];
  return (
    `M0 ${-length}C${beam * 0.8} ${shoulder} ${beam} ${shoulder / 2} ${beam} 4` +
    `Q${beam} ${length * 0.6} ${stern} ${length - 4}Q0 ${length + 2} ${-stern} ${length - 4}` +
    `Q${-beam} ${length * 0.6} ${-beam} 4C${-beam} ${shoulder / 2} ${-beam * 0.8} ${shoulder} 0 ${-length}Z`
  );
}

const roundels: Record<Allegiance, string> = {
  friendly: circle({ x: 0, y: 0 }, 21),
  hostile: "M0 -27L27 0L0 27L-27 0Z",
  unknown: "M-12 -12a12 12 0 0 1 24 0a12 12 0 0 1 0 24a12 12 0 0 1 -24 0a12 12 0 0 1 0 -24Z",
};

/** Its shape tells friend from enemy, as a symbol's frame does. It holds the strength. */
function drawRoundel(context: CanvasContext, face: Face): void {
  const text = face.level === "top" ? "?" : (face.figures ?? "");
  paint(context, roundels[face.allegiance ?? "friendly"], paper, { colour: ink, width: 2.5 });
  drawText(context, text, { x: 0, y: 2 }, { size: 31, style: "bold", maxWidth: 32 });
}

function drawDeck(context: CanvasContext, { turrets, fittings }: Design): void {
  paint(context, fittings, paper);
  for (const { at, radius, barrels } of turrets) {
    const guns = barrels.map((x) => `M${x} ${at}v${Math.sign(at) * (radius + 8)}`).join("");
    paint(context, guns, undefined, { colour: paper, width: 3.5 });
    paint(context, circle({ x: 0, y: at }, radius), paper);
  }
}

/** From above, pointing along its heading. `depth` is how many are in its stack. */
export function drawHull(context: CanvasContext, face: Face, depth: number): void {
  const design: Design = designs[shipClassOf(face.type) ?? "ship"];
  const hull = hullOf(design);
  context.save();
  context.rotate(((face.heading ?? 0) * Math.PI) / 180);
  for (let below = Math.min(depth, 3) - 1; below >= 0; below--) {
    context.save();
    context.translate(below * 13, 0);
    paint(context, hull, face.colour, { colour: paper, width: 6 });
    const dash = face.isUnobserved ? [6, 6] : undefined;
    paint(context, hull, face.colour, { colour: ink, width: dash ? 5 : 2, dash });
    context.restore();
  }
  drawDeck(context, design);
  context.restore();
  drawRoundel(context, face);
}

/** From the side, for a card. Both ends are alike, so that it seems to have no heading. */
export function drawProfile(context: CanvasContext, type: string, colour: string): void {
  const { length, profile } = designs[shipClassOf(type) ?? "ship"];
  for (const mirror of [1, -1]) {
    context.save();
    context.scale(mirror, 1);
    paint(context, `M0 -1H${length * 0.62}l-7 11H0Z`, colour, { colour, width: 1 });
    paint(context, profile, colour, { colour, width: 1 });
    context.restore();
  }
}

/** What is printed on the card of a ship whose heading is not known. */
export function drawShipPrint(context: CanvasContext, face: Face): void {
  context.save();
  context.translate(0, face.lost === undefined ? -14 : -4);
  drawProfile(context, face.type ?? "", face.lost === undefined ? paper : face.colour);
  context.translate(0, 38);
  context.scale(0.88, 0.88);
  if (face.lost === undefined) drawRoundel(context, face);
  context.restore();
  if (face.lost) drawText(context, face.lost, { x: 0, y: 30 }, { size: 31, style: "bold" });
}
