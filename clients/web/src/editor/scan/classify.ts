// Guesses the terrain of every hex from a few examples. It is a linear discriminant that trains
// itself: each round's guesses show the next how a terrain varies, and how the light falls.

import type { Grid } from "../draft/numbering";
import { featureCount, lightFeatures } from "./hex-features";
import { neighboursOf } from "./lattice";
import { firstSlack, type Look, looksOf } from "./looks";
import { mapping, partOf, type Task } from "./slices";
import type { Survey } from "./survey";
import { meanOf, type Row, sampleOf, squaredDistance, whitening } from "./whitening";

export interface Guess {
  kind: string;
  isDoubtful: boolean;
}

/** By cell. */
export type Kinds = (string | undefined)[];

interface Verdict {
  look: Look;
  /** From the look, squared. */
  distance: number;
  /** How much worse the next best terrain is. */
  margin: number;
}

/** With `only`, it chooses among the looks of that kind. */
type Judge = (cell: number, white: Row, only?: string) => Verdict | undefined;

const rounds = 5;
const laterSlack = 0.003;
/** The share of a look's middle that its examples keep, however many hexes join it. */
const anchoring = 0.3;
// These four are squared distances.
const crossedCost = 2;
const rarityCost = 2;
const neighbourBonus = 1.2;
/** A guess that wins by less is in doubt. */
const clearMargin = 18;
/** Light is taken to be even over about this many hexes each way. */
const lightReach = 6;
/** Enough hexes to measure how a look varies. */
const mostSampled = 600;
/** A hex is strange if its squared distance is this many times the usual. */
const farFactor = 8;

function blurred({ columns, rows }: Grid, values: Float32Array): Float32Array {
  const along = (source: Float32Array, stride: number, count: number): Float32Array =>
    source.map((_, cell) => {
      const line = Math.floor(cell / stride) % count;
      const [from, to] = [Math.max(line - lightReach, 0), Math.min(line + lightReach + 1, count)];
      let sum = 0;
      for (let at = from; at < to; at++) sum += source[cell + (at - line) * stride] ?? 0;
      return sum / (to - from);
    });
  return along(along(values, 1, columns), columns, rows);
}

class Training {
  verdicts: (Verdict | undefined)[] = [];
  private members = new Map<Look, number[]>();
  /** For each of the light features, what the lamp adds at each cell. */
  private light: Float32Array[] = [];
  private neighbours: number[][] = [];

  constructor(
    private readonly survey: Survey,
    private readonly examples: Map<number, string>,
    private readonly looks: Look[],
    private readonly earlier: Kinds,
  ) {}

  *round(): Task<void> {
    const { grid, rows } = this.survey;
    const isFirst = this.verdicts.length === 0;
    if (isFirst)
      this.neighbours = yield* partOf(
        mapping(rows, (_, cell) => neighboursOf(grid, cell)),
        0,
        0,
      );
    const seeds = this.looks.map((look) =>
      sampleOf(look.seeds, mostSampled).map(({ cell, row }) => this.lit(row, cell)),
    );
    const groups = this.looks.map((look, index) => [...(seeds[index] ?? []), ...this.rowsOf(look)]);
    const whitened = whitening(groups, featureCount, isFirst ? firstSlack : laterSlack);
    const middles = groups.map((group, index) => {
      const anchor = meanOf(seeds[index] ?? []);
      return whitened(
        meanOf(group).map((value, at) => value + anchoring * ((anchor[at] ?? 0) - value)),
      );
    });
    const costs = this.costs();
    const nearest: Judge = (cell, white, only) => this.verdictOn(cell, white, middles, costs, only);
    const judge = isFirst ? this.resuming(whitened, nearest) : nearest;
    this.verdicts = yield* mapping(
      rows,
      (row, cell) => row && judge(cell, whitened(this.lit(row, cell)), this.examples.get(cell)),
    );
    this.members = new Map(this.looks.map((look) => [look, []]));
    for (const [cell, verdict] of this.verdicts.entries())
      if (verdict) this.members.get(verdict.look)?.push(cell);
    this.light = this.lightFound();
  }

  /**
   * Corrections are the odd hexes of their terrain, and by themselves would misplace its middle. So
   * the first round keeps each earlier guess, unless the hex is more like a correction.
   */
  private resuming(whitened: (row: Row) => Row, judge: Judge): Judge {
    const isCorrection = (cell: number, kind: string): boolean => this.earlier[cell] !== kind;
    const fresh = new Set(
      this.looks.filter(({ kind, seeds }) => seeds.every(({ cell }) => isCorrection(cell, kind))),
    );
    const corrections = sampleOf(
      [...this.examples].filter((example) => isCorrection(...example)),
      mostSampled,
    ).flatMap(([cell, kind]) => {
      const row = this.survey.rows[cell];
      return row ? { kind, row: whitened(row) } : [];
    });
    return (cell, white, only) => {
      const [verdict, kind] = [judge(cell, white, only), this.earlier[cell]];
      if (!verdict || only !== undefined || kind === undefined || kind === verdict.look.kind)
        return verdict;
      const kept = judge(cell, white, kind);
      if (!kept || fresh.has(verdict.look.plain ?? verdict.look)) return verdict;
      const isCorrected = corrections.some(
        (each) =>
          each.kind === verdict.look.kind && squaredDistance(white, each.row) < kept.distance,
      );
      return isCorrected ? verdict : { ...kept, distance: verdict.distance };
    };
  }

  private lit(row: Row, cell: number): Row {
    const even = row.slice();
    for (const [at, field] of this.light.entries()) even[at] = (row[at] ?? 0) - (field[cell] ?? 0);
    return even;
  }

  private rowsOf(look: Look): Row[] {
    return sampleOf(this.members.get(look) ?? [], mostSampled).flatMap((cell) => {
      const row = this.survey.rows[cell];
      return row ? [this.lit(row, cell)] : [];
    });
  }

  /** A look is less likely if it is rare, or crossed. */
  private costs(): number[] {
    const counts = new Map<Look, number>();
    for (const look of this.looks) {
      const count = this.members.get(look)?.length ?? (look.plain ? 0 : look.seeds.length);
      counts.set(look.plain ?? look, (counts.get(look.plain ?? look) ?? 0) + count);
    }
    return this.looks.map(
      (look) =>
        (look.plain ? crossedCost : 0) -
        rarityCost * Math.log((counts.get(look.plain ?? look) ?? 0) + 1),
    );
  }

  private verdictOn(
    cell: number,
    white: Row,
    middles: Row[],
    costs: number[],
    only?: string,
  ): Verdict | undefined {
    const around = (this.neighbours[cell] ?? []).map((other) => this.verdicts[other]?.look.kind);
    let best: Verdict | undefined;
    let [least, next] = [Infinity, Infinity];
    for (const [index, look] of this.looks.entries()) {
      if (only !== undefined && look.kind !== only) continue;
      const distance = squaredDistance(white, middles[index] ?? white);
      let cost = distance + (costs[index] ?? 0);
      for (const kind of around) if (kind === look.kind) cost -= neighbourBonus;
      if (look.kind !== best?.look.kind) next = Math.min(next, Math.max(least, cost));
      if (cost >= least) continue;
      least = cost;
      best = { look, distance, margin: 0 };
    }
    return best && { ...best, margin: next - least };
  }

  /** What is left of each hex's colour once its look's is taken away, over a wide area. */
  private lightFound(): Float32Array[] {
    const { grid, rows } = this.survey;
    const means = new Map(this.looks.map((look) => [look, meanOf(this.rowsOf(look))]));
    return Array.from({ length: lightFeatures }, (_, at) =>
      blurred(
        grid,
        Float32Array.from(this.verdicts, (verdict, cell) =>
          verdict ? (rows[cell]?.[at] ?? 0) - (means.get(verdict.look)?.[at] ?? 0) : 0,
        ),
      ),
    );
  }
}

/** Whether each hex is unlike every look, as one is whose terrain has no example. */
function farFromAll(verdicts: (Verdict | undefined)[]): boolean[] {
  const distances = Float32Array.from(verdicts.flatMap((each) => each?.distance ?? [])).sort();
  const far = Math.max(farFactor * (distances[distances.length >> 1] ?? 0), featureCount);
  return verdicts.map((each) => (each?.distance ?? 0) > far);
}

/**
 * By cell. An example keeps its own kind, and a hex that is off the picture has none. `earlier` is
 * the last suggestion, if these examples correct it.
 */
export function* classify(
  survey: Survey,
  examples: Map<number, string>,
  earlier: Kinds = [],
): Task<(Guess | undefined)[]> {
  const looks = yield* partOf(looksOf(survey, examples), 0, 1 / (rounds + 1));
  const training = new Training(survey, examples, looks, earlier);
  let strange: boolean[] = [];
  for (let round = 0; round < rounds; round++) {
    yield* partOf(training.round(), (round + 1) / (rounds + 1), (round + 2) / (rounds + 1));
    // Later rounds stretch a look to take such hexes in.
    if (round === 0) strange = farFromAll(training.verdicts);
  }
  return training.verdicts.map(
    (verdict, cell) =>
      verdict && {
        kind: verdict.look.kind,
        isDoubtful: verdict.margin < clearMargin || strange[cell] === true,
      },
  );
}
