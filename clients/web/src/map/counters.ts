// Draws counters. A counter is 100 across, and its image has a margin for what overhangs it.

import { badgesOf, drawBadges } from "./badges";
import {
  type Blit,
  circle,
  ink,
  paint,
  paper,
  type CanvasContext,
  sprite,
  drawText,
} from "./canvas";
import type { Face } from "./faces";
import type { XY } from "./geometry";
import { drawHull, drawProfile, drawShipPrint, shipClassOf } from "./ships";
import { symbolOf } from "./symbols";

export const pictureToCounter = 1.44;
/** How much of a counter its picture covers. The rest is a rim in its side's colour. */
export const pictureShare = 0.88;

const origin = { x: 0, y: 0 };
const square = "M-40 -50h80q10 0 10 10v80q0 10 -10 10h-80q-10 0 -10 -10v-80q0 -10 10 -10Z";
const diamond = "M0 -58L58 0L0 58L-58 0Z";
const octagon = "M-22 -52h44l30 30v44l-30 30h-44l-30 -30v-44Z";

function shapeOf({ level, isRound }: Face): string {
  if (level === "position") return diamond;
  if (level === "estimate") return octagon;
  return isRound ? circle(origin, 53) : square;
}

function drawSymbol(context: CanvasContext, face: Face, y: number, room: number): void {
  if (shipClassOf(face.type)) {
    context.save();
    context.translate(0, y + room * 0.2);
    context.scale(room / 54, room / 54);
    drawProfile(context, face.type ?? "", paper);
    context.restore();
    return;
  }
  const { picture, letters } = symbolOf(face.type ?? "", face.allegiance ?? "friendly");
  const scale = Math.min((room * 1.3) / picture.width, room / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, -width / 2, y - height / 2, width, height);
  drawText(
    context,
    letters,
    { x: 0, y: y + 1 },
    { size: room * 0.42, style: "bold", maxWidth: width * 0.68 },
  );
}

function drawHatching(context: CanvasContext, shape: string): void {
  context.save();
  context.clip(new Path2D(shape));
  for (let x = -120; x < 60; x += 20)
    paint(context, `M${x} 60l120 -120`, undefined, { colour: "#ffffff52", width: 7 });
  context.restore();
}

/** In one line if they fit, and otherwise broken at the gap that is nearest to their middle. */
export function linesOf(factors: string): string[] {
  const letters = Array.from(factors);
  if (letters.length <= 9) return [factors];
  const offCentre = (index: number): number => Math.abs(index + 0.5 - letters.length / 2);
  const [cut = letters.length >> 1] = letters
    .flatMap((letter, index) => (/[\s/-]/.test(letter) ? index + 1 : []))
    .filter((index) => offCentre(index) < letters.length / 3)
    .sort((a, b) => offCentre(a - 1) - offCentre(b - 1));
  return [letters.slice(0, cut), letters.slice(cut)].map((line) => line.join("").trim());
}

/** As on cardboard: the symbol above and the factors below, on a pale band if it is flipped. */
function drawFactors(context: CanvasContext, face: Face, factors: string, room: number): void {
  const lines = linesOf(factors);
  const top = lines.length > 1 ? 0 : 15;
  if (face.isFlipped) {
    context.save();
    context.clip(new Path2D(shapeOf(face)));
    paint(context, `M-55 ${top}H55V${face.isRound ? 55 : 47}H-55Z`, paper);
    context.restore();
  }
  drawSymbol(context, face, (top - 48) / 2, lines.length > 1 ? room * 0.78 : room);
  const type = {
    colour: face.isFlipped ? ink : "#fff",
    style: "bold",
    size: lines.length > 1 ? 21 : 31,
    maxWidth: face.isRound ? 68 : 90,
  };
  lines.forEach((line, index) =>
    drawText(context, line, { x: 0, y: lines.length > 1 ? 13 + 22 * index : 33 }, type),
  );
}

function drawPrint(context: CanvasContext, face: Face, isSmall: boolean): void {
  const { level, figures = "", lost, allegiance = "friendly", isRound } = face;
  // The other frames are taller for the same icon.
  const isTall = allegiance !== "friendly";
  const isLost = lost !== undefined;
  const type = { colour: isLost ? ink : "#fff", style: "bold", maxWidth: isRound ? 62 : 88 };
  if (level === "position" || level === "estimate") {
    const caption = lost ?? (level === "position" ? figures : "");
    const text = level === "position" ? "?" : figures;
    drawText(
      context,
      text,
      { x: 0, y: caption || isLost ? -12 : 3 },
      { ...type, maxWidth: 86, size: text.length > 1 ? 42 : 58 },
    );
    drawText(context, caption, { x: 0, y: 24 }, { ...type, size: 25, maxWidth: 62 });
  } else if (shipClassOf(face.type) && (isLost || !face.factors)) {
    drawShipPrint(context, face);
  } else if (isSmall) {
    drawSymbol(context, face, 0, isTall ? 84 : isRound ? 58 : 64);
  } else if (face.factors && !isLost) {
    drawFactors(context, face, face.factors, isTall ? 62 : isRound ? 48 : 54);
  } else {
    drawSymbol(context, face, -15, isTall ? 62 : isRound ? 48 : 54);
    drawText(
      context,
      lost ?? (level === "top" ? "?" : figures),
      { x: 0, y: 33 },
      { ...type, size: 31 },
    );
  }
}

/** The card, with nothing printed on it. */
function drawCard(context: CanvasContext, face: Face, depth: number): void {
  const shape = shapeOf(face);
  for (let below = Math.min(depth, 3) - 1; below >= 0; below--) {
    context.save();
    context.translate(below * 7 + 3, below * 7 + 4);
    paint(context, shape, "#0000004d");
    context.translate(-3, -4);
    paint(context, shape, face.colour, { colour: below ? paper : "#00000080", width: 2.5 });
    context.restore();
  }
  if (face.level === "top") drawHatching(context, shape);
  if (face.isUnobserved)
    paint(context, shape, undefined, { colour: paper, width: 7, dash: [7, 7] });
  if (face.isFriend) {
    paint(context, shape, undefined, { colour: face.colour, width: 15 });
    paint(context, shape, undefined, { colour: paper, width: 9 });
  }
}

/** One from a letter is a slip of paper with a seal, and the seat's own an outline. */
function drawMark(context: CanvasContext, face: Face, isSmall: boolean): void {
  const { colour, isEnclosed } = face;
  if (isEnclosed) {
    paint(context, shapeOf(face), "#f1dfaee6", { colour, width: 4 });
    paint(context, circle({ x: 42, y: -42 }, 15), colour, { colour: paper, width: 4 });
  } else {
    paint(context, shapeOf(face), `${paper}b0`, { colour, width: 6, dash: [13, 8] });
  }
  context.globalAlpha = 0.7;
  drawPrint(context, face, isSmall);
}

function drawCounter(context: CanvasContext, face: Face, depth: number, isSmall: boolean): void {
  if (face.lost !== undefined) {
    drawMark(context, face, isSmall);
    return;
  }
  if (face.heading === undefined) {
    drawCard(context, face, depth);
    drawPrint(context, face, isSmall);
  } else {
    drawHull(context, face, depth);
  }
  drawBadges(context, face, face.isRound);
}

const counterSprite = (
  parts: unknown[],
  pixels: number,
  draw: (context: CanvasContext) => void,
): HTMLCanvasElement =>
  sprite(JSON.stringify(parts), pixels * pictureToCounter, 50 * pictureToCounter, draw);

/** Without its picture. `pixels` is the counter's own width. `depth` is how many are in its stack. */
export function counterPicture(
  face: Face,
  depth: number,
  pixels: number,
  isSmall = false,
): HTMLCanvasElement {
  // What is not drawn is left out of the key, so that thousands of counters share a few sprites.
  const keepsFigures = face.level === "estimate" || shipClassOf(face.type) !== undefined;
  const hasFigures = (keepsFigures || !isSmall) && !face.factors;
  const figures = hasFigures ? face.figures : "";
  const shown = { ...face, figures, factors: isSmall ? "" : face.factors, picture: "" };
  return counterSprite([Math.min(depth, 3), isSmall, shown], pixels, (context) =>
    drawCounter(context, face, depth, isSmall),
  );
}

interface Look {
  depth: number;
  pixels: number;
  isSmall?: boolean;
  /** The face's picture, if it has come. */
  image?: ImageBitmap;
}

/** A picture goes between two sprites that many counters share, so it needs none of its own. */
export function paintCounter(blit: Blit, at: XY, face: Face, look: Look): void {
  const { depth, pixels, isSmall, image } = look;
  if (!image) {
    blit(counterPicture(face, depth, pixels, isSmall), at);
    return;
  }
  const { colour, isUnobserved, isFriend } = face;
  const card: Face = { level: "full", colour, isUnobserved, isFriend };
  const cardKey = ["card", Math.min(depth, 3), colour, isUnobserved, isFriend];
  blit(
    counterSprite(cardKey, pixels, (context) => drawCard(context, card, depth)),
    at,
  );
  blit(image, at, pixels * pictureShare);
  const badges = badgesOf(face);
  const flags = Object.values(badges);
  if (flags.includes(true))
    blit(
      counterSprite(["badges", ...flags], pixels, (context) => drawBadges(context, badges)),
      at,
    );
}
