// The small signs at the edge of a counter, which is 100 across.

import { type CanvasContext, circle, ink, paint, paper } from "./canvas";
import type { Face } from "./faces";

export type Badges = Pick<
  Face,
  "isFlipped" | "isDugIn" | "hasPrivateMarker" | "hasShownMarker" | "isOnShow" | "isHeadquarters"
>;

const origin = { x: 0, y: 0 };
const parapet = "M-58 62h14v-9h17v9h18v-9h18v9h18v-9h17v9h14";
const edge = { colour: ink, width: 3 };

export const badgesOf = (face: Face): Badges => ({
  isFlipped: face.isFlipped === true,
  isDugIn: face.isDugIn === true,
  hasPrivateMarker: face.hasPrivateMarker === true,
  hasShownMarker: face.hasShownMarker === true,
  isOnShow: face.isOnShow === true,
  isHeadquarters: face.isHeadquarters === true,
});

function drawEye(context: CanvasContext): void {
  paint(context, "M-18 0Q0 -23 18 0Q0 23 -18 0Z", "#fff", edge);
  paint(context, circle(origin, 6.5), "#1c6fc4");
}

function drawTag(context: CanvasContext): void {
  paint(context, "M-14 0l9 -11h19v22h-19Z", "#ffd23e", edge);
  paint(context, circle({ x: -3, y: 0 }, 2.8), ink);
}

function drawKeyhole(context: CanvasContext): void {
  paint(context, circle(origin, 13), ink, { colour: paper, width: 3 });
  paint(context, circle({ x: 0, y: -3 }, 4.2), paper);
  paint(context, "M0 -3l4 11h-8Z", paper);
}

function drawPennant(context: CanvasContext): void {
  paint(context, "M-2 -44V-70", undefined, { colour: ink, width: 5 });
  paint(context, "M-2 -70h34l-9 10l9 10h-34Z", "#ffd23e", edge);
}

export function drawBadges(context: CanvasContext, badges: Badges, isRound = false): void {
  // A corner that is turned down.
  if (badges.isFlipped) {
    const corner = isRound ? 44 : 50;
    paint(context, `M${27 - corner} ${-corner}l-27 27h27Z`, paper, edge);
  }
  if (badges.isDugIn) {
    paint(context, parapet, undefined, { colour: paper, width: 11 });
    paint(context, parapet, undefined, { colour: "#4a3418", width: 6 });
  }
  if (badges.isHeadquarters) drawPennant(context);
  const column = [
    ...(badges.isOnShow ? [drawEye] : []),
    ...(badges.hasShownMarker ? [drawTag] : []),
    ...(badges.hasPrivateMarker ? [drawKeyhole] : []),
  ];
  column.forEach((draw, index) => {
    context.save();
    context.translate(-51, (badges.isFlipped ? -8 : -40) + 28 * index);
    context.scale(1.1, 1.1);
    draw(context);
    context.restore();
  });
}
