// Sorts painted examples into looks: groups of hexes of one terrain that are printed alike.

import { type Crossing, featureCount } from "./hex-features";
import { mapping, partOf, type Task } from "./slices";
import type { Survey } from "./survey";
import { type Row, sampleOf, squaredDistance, whitening } from "./whitening";

export interface Seed {
  cell: number;
  row: Row;
}

export interface Look {
  kind: string;
  /** Set if the seeds are that look's, with a line drawn across them. */
  plain?: Look;
  seeds: Seed[];
}

/** Roads, railways, rivers and lettering are mostly near one of these. */
const inks: Crossing["colour"][] = [
  [40, 40, 40],
  [170, 70, 50],
  [70, 130, 200],
  [250, 245, 220],
];
const crossingsPerInk = 18;
const [mostSplits, mostTried] = [16, 20];
/** How far examples are taken to vary in ways that so few cannot show. */
export const firstSlack = 0.03;

/** Few examples have a road through them, and many hexes do, so roads are drawn on the examples. */
function crossedLooks(survey: Survey, plain: Look): Look[] {
  const { kind, seeds } = plain;
  return inks.map((colour) => ({
    kind,
    plain,
    seeds: Array.from({ length: crossingsPerInk }, (_, index) => {
      const cell = seeds[Math.floor((index * seeds.length) / crossingsPerInk)]?.cell ?? 0;
      const width = 0.04 + 0.06 * ((index * 0.618) % 1);
      const crossing = { colour, width, angle: index / 12, offset: index % 4 === 3 ? 0.18 : 0 };
      return { cell, row: survey.crossed(cell, crossing) };
    }),
  }));
}

function medianOf(all: Row[]): Row {
  const rows = sampleOf(all, 101);
  const middle = (at: number): number =>
    Float32Array.from(rows, (row) => row[at] ?? 0).sort()[rows.length >> 1] ?? 0;
  return new Float32Array(featureCount).map((_, at) => middle(at));
}

/**
 * Two examples or more that are like each other, and about as far from the rest of their look as
 * another terrain would be. One alone may only have lettering on it.
 */
function oddOnesOut(look: Look, looks: Look[], rowOf: (seed: Seed) => Row): Seed[] {
  const middleOf = ({ seeds }: Look): Row => medianOf(seeds.map(rowOf));
  const own = middleOf(look);
  const others = looks.filter(({ kind }) => kind !== look.kind).map(middleOf);
  const apart = Float32Array.from(others, (other) => squaredDistance(own, other)).sort();
  const room = apart[(apart.length - 1) >> 1] ?? Infinity;
  const far = look.seeds
    .map((seed) => ({ seed, distance: squaredDistance(rowOf(seed), own) }))
    .filter(({ distance }) => distance > 0.7 * room)
    .sort((a, b) => b.distance - a.distance);
  for (const { seed: first } of far.slice(0, mostTried)) {
    const alike = far.filter(
      ({ seed, distance }) => squaredDistance(rowOf(seed), rowOf(first)) < distance / 2,
    );
    if (alike.length > 1 && alike.length < look.seeds.length) return alike.map(({ seed }) => seed);
  }
  return [];
}

/** A terrain may be printed in several ways, which is what corrections often show. */
function* split(plain: Look[], crossed: Look[]): Task<Look[]> {
  // Each example with its crossed copies, so that a road through one does not set it apart.
  const seeds = plain.flatMap((look) => look.seeds);
  const copies = new Map(seeds.map(({ cell, row }) => [cell, [row]]));
  for (const { cell, row } of crossed.flatMap((look) => look.seeds)) copies.get(cell)?.push(row);
  const groups = [...copies.values()].filter((rows) => rows.length > 1);
  const whitened = whitening(groups, featureCount, firstSlack);
  const white = new Map(
    yield* partOf(
      mapping(seeds, (seed) => [seed, whitened(seed.row)] as const),
      0,
      0,
    ),
  );
  const looks = [...plain];
  for (let index = 0; looks.length < plain.length + mostSplits;) {
    const look = looks[index];
    if (!look) break;
    const odd = new Set(oddOnesOut(look, looks, (seed) => white.get(seed) ?? seed.row));
    if (odd.size === 0) {
      index++;
    } else {
      looks[index] = { ...look, seeds: look.seeds.filter((seed) => !odd.has(seed)) };
      looks.push({ ...look, seeds: [...odd] });
    }
    yield index / looks.length;
  }
  return looks;
}

/** `examples` gives the kind of each painted cell. */
export function* looksOf(survey: Survey, examples: Map<number, string>): Task<Look[]> {
  const kinds = new Map<string, Look>();
  // In order, so that the result does not depend on which was painted first.
  for (const [cell, kind] of [...examples].sort(([a], [b]) => a - b)) {
    const [row, look = { kind, seeds: [] }] = [survey.rows[cell], kinds.get(kind)];
    if (row) kinds.set(kind, look).get(kind)?.seeds.push({ cell, row });
  }
  const crossed = new Map<Look, Look[]>();
  for (const look of kinds.values()) {
    crossed.set(look, crossedLooks(survey, look));
    yield 0;
  }
  const plain = yield* split([...kinds.values()], [...crossed.values()].flat());
  return plain.flatMap((look) => [look, ...(crossed.get(look) ?? crossedLooks(survey, look))]);
}
