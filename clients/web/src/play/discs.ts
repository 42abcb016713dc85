import { bearing, gap, polygon, towards, type XY } from "../map/geometry";

export interface Disc {
  centre: XY;
  radius: number;
}

const degreesPerSide = 4;

const covers = (one: Disc, other: Disc): boolean =>
  gap(one.centre, other.centre) + other.radius <= one.radius;

/** The stretches of a disc's rim that are in none of the others, clockwise. */
function bareArcs({ centre, radius }: Disc, others: Disc[]): XY[][] {
  const near = others.filter((other) => gap(centre, other.centre) < radius + other.radius);
  const cuts = near
    .flatMap((other) => {
      const apart = gap(centre, other.centre);
      const cosine = (radius ** 2 + apart ** 2 - other.radius ** 2) / (2 * radius * apart);
      const half = (Math.acos(Math.min(Math.max(cosine, -1), 1)) * 180) / Math.PI;
      return [-half, half].map((turn) => (bearing(centre, other.centre) + turn + 360) % 360);
    })
    .sort((a, b) => a - b);
  return (cuts.length > 0 ? cuts : [0]).flatMap((from, index, all) => {
    const span = (all[index + 1] ?? (all[0] ?? 0) + 360) - from;
    const pointAt = (share: number): XY => towards(centre, from + span * share, radius);
    const isCovered = near.some((other) => gap(pointAt(0.5), other.centre) < other.radius);
    if (span < 1e-6 || isCovered) return [];
    const sides = Math.ceil(span / degreesPerSide);
    return [Array.from({ length: sides + 1 }, (_, side) => pointAt(side / sides))];
  });
}

/** The edges of the ground that the discs cover together. A hole's runs the other way round. */
export function loopsRound(all: Disc[]): XY[][] {
  const discs: Disc[] = [];
  for (const disc of [...all].sort((a, b) => b.radius - a.radius))
    if (!discs.some((larger) => covers(larger, disc))) discs.push(disc);
  const arcs = discs.flatMap((disc) =>
    bareArcs(
      disc,
      discs.filter((other) => other !== disc),
    ),
  );
  const loops: XY[][] = [];
  for (let loop = arcs.pop(); loop; loop = arcs.pop()) {
    for (let end = loop.at(-1); end; end = loop.at(-1)) {
      const from = end;
      const next = arcs.findIndex(([start]) => start && gap(start, from) < 1e-3);
      if (next < 0) break;
      loop.push(...arcs.splice(next, 1).flat());
    }
    loops.push(loop);
  }
  return loops;
}

export const outlineRound = (discs: Disc[]): string => loopsRound(discs).map(polygon).join("");
