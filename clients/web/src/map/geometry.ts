/** A point of the drawing. A hex is 100 across, and a table is scaled to about the same density. */
export interface XY {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const gap = (a: XY, b: XY): number => Math.hypot(b.x - a.x, b.y - a.y);

export const between = (a: XY, b: XY, share: number): XY => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** In degrees, clockwise from the top edge. */
export const bearing = (from: XY, to: XY): number =>
  ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;

export function towards(from: XY, degrees: number, distance: number): XY {
  const angle = (degrees * Math.PI) / 180;
  return { x: from.x + Math.sin(angle) * distance, y: from.y - Math.cos(angle) * distance };
}

export const boxContains = ({ left, top, right, bottom }: Box, { x, y }: XY, margin = 0): boolean =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

export function boundsOf(points: XY[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

/** Consecutive pairs. */
export function legsOf<Item>(items: Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index] ?? item, item]);
}

export const edgesOf = (outline: XY[]): [XY, XY][] => legsOf([...outline, ...outline.slice(0, 1)]);

export function encloses(outline: XY[], { x, y }: XY): boolean {
  const crossed = edgesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x),
  );
  return crossed.length % 2 === 1;
}

/** Without it, rounding can let a line through a corner miss both of the edges that meet there. */
const cornerSlop = 1e-9;

/** How far along the segment, from 0 to 1, it crosses the outline. */
export function crossings(from: XY, to: XY, outline: XY[]): number[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return edgesOf(outline).flatMap(([a, b]) => {
    const turn = dx * (b.y - a.y) - dy * (b.x - a.x);
    const along = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / turn;
    const across = ((a.x - from.x) * dy - (a.y - from.y) * dx) / turn;
    return along > 0 && along < 1 && across >= -cornerSlop && across <= 1 + cornerSlop ? along : [];
  });
}

/** As SVG path data, which a canvas takes too. */
export const polyline = (points: XY[]): string =>
  points.map(({ x, y }, index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

export const polygon = (points: XY[]): string => (points.length > 0 ? `${polyline(points)}Z` : "");
