// Works out `[map.numbering]` from the printed labels of a few hexes.

import {
  type AxisKey,
  type Grid,
  printingOf,
  shiftsOf,
  slantsOf,
  usualDigits,
  usualPattern,
  zigzagOf,
} from "../draft/numbering";
import { textIn, tidy, type TomlTable } from "../draft/toml";
import {
  isNumber,
  type LabelParts,
  partsOf,
  scriptsFor,
  tidyLabel,
  usualSkips,
} from "./label-parts";
import type { Hex } from "./lattice";

export interface Clue extends Hex {
  label: string;
}

export interface Candidate {
  numbering: TomlTable;
  labelAt: (hex: Hex) => string;
  /** 0 for the plainest kind, and more for each rarer feature. */
  oddness: number;
}

interface AxisCandidate {
  keys: TomlTable;
  nameAt: (hex: Hex) => string;
  oddness: number;
  /** It would count to below 0 or A somewhere on the map. */
  runsOut: boolean;
}

interface Family {
  steps: number[];
  skips: string[][];
}

const letters = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
const usual: Family = { steps: [1, -1, 2, -2], skips: usualSkips };

/** Each is tried only if none before it fits. Otherwise every letter would have to be asked for. */
const families: Family[] = [
  usual,
  { ...usual, steps: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((step) => [step, -step]) },
  {
    steps: [1, -1],
    skips: letters.flatMap((letter) => [[letter], [...new Set(["I", "O", letter])]]),
  },
];

/** The ways that an axis may advance, with what each adds at a hex. */
function coursesOf(
  grid: Grid,
  axis: AxisKey,
  steps: number[],
): { keys: TomlTable; offsetAt: (hex: Hex) => number; least: number; oddness: number }[] {
  const isZigzag = axis === zigzagOf(grid);
  const [along, across] =
    axis === "rows" ? (["row", "column"] as const) : (["column", "row"] as const);
  const lines = axis === "rows" ? grid.columns : grid.rows;
  return steps.flatMap((step) =>
    (isZigzag ? [undefined, ...slantsOf(axis)] : [undefined]).flatMap((slant) =>
      (isZigzag ? [undefined, -1, 1] : [undefined]).map((stagger) => {
        const keys = { step: step === 1 ? undefined : step, stagger, slant };
        const shifts = shiftsOf(keys, grid, axis, 0, lines);
        return {
          keys,
          offsetAt: (hex: Hex) => step * hex[along] + (shifts[hex[across]] ?? 0),
          least: Math.min(0, step * (grid[axis] - 1)) + Math.min(0, ...shifts),
          oddness:
            Number(step < 0) + 3 * (Math.abs(step) - 1) + (slant ? 3 : 0) + (stagger ? 2 : 0),
        };
      }),
    ),
  );
}

/** Those that give `name` to the hex. */
function axisCandidates(
  grid: Grid,
  axis: AxisKey,
  { steps, skips }: Family,
  name: string,
  hex: Hex,
): AxisCandidate[] {
  const courses = coursesOf(grid, axis, steps);
  return scriptsFor(name, skips).flatMap((script) =>
    courses.map(({ keys, offsetAt, least, oddness }) => {
      const from = (script.numberOf(name) ?? 0) - offsetAt(hex);
      const rarities = [script.keys.skip, script.keys.after_z].flat().filter(Boolean).length;
      return {
        keys: { from: script.nameOf(from), ...script.keys, ...keys },
        nameAt: (at: Hex) => script.nameOf(from + offsetAt(at)),
        oddness: oddness + rarities,
        runsOut: from + least < 0 || /\D{4}|\d{6}/.test(script.nameOf(from)),
      };
    }),
  );
}

/** Leaves out `digits` where it is the default. */
function axisKeys({ keys }: AxisCandidate, other: AxisCandidate): TomlTable | undefined {
  const digits = usualDigits(textIn(keys.from), !isNumber(textIn(other.keys.from)));
  return tidy({ ...keys, digits: keys.digits === digits ? undefined : keys.digits });
}

function candidatesWith(
  grid: Grid,
  clues: Clue[],
  parts: LabelParts,
  family: Family,
  isRowFirst: boolean,
): (Candidate & { runsOut: boolean })[] {
  const { before, between, after } = parts;
  const [hex = { column: 0, row: 0 }] = clues;
  const axes = isRowFirst ? (["rows", "columns"] as const) : (["columns", "rows"] as const);
  const firsts = axisCandidates(grid, axes[0], family, parts.first, hex).filter(({ nameAt }) =>
    clues.every((clue) => clue.label.startsWith(before + nameAt(clue) + between)),
  );
  if (firsts.length === 0) return [];
  const seconds = axisCandidates(grid, axes[1], family, parts.second, hex).filter(({ nameAt }) =>
    clues.every((clue) => clue.label.endsWith(between + nameAt(clue) + after)),
  );
  const [one, two] = axes.map((axis) => `{${axis.slice(0, -1)}}`);
  const pattern = [before, one, between, two, after].join("");
  return firsts.flatMap((first) =>
    seconds.flatMap((second) => {
      const labelAt = (at: Hex): string =>
        before + first.nameAt(at) + between + second.nameAt(at) + after;
      if (!clues.every((clue) => labelAt(clue) === clue.label)) return [];
      const [columns, rows] = isRowFirst ? [second, first] : [first, second];
      const numbering = {
        ...(pattern === usualPattern ? {} : { pattern }),
        columns: axisKeys(columns, rows),
        rows: axisKeys(rows, columns),
      };
      const oddness = first.oddness + second.oddness + Number(isRowFirst);
      return { numbering, labelAt, oddness, runsOut: first.runsOut || second.runsOut };
    }),
  );
}

/** Two numberings that agree on the two outermost rings of hexes agree everywhere. */
export function probesOf({ columns, rows }: Grid): Hex[] {
  const ends = (count: number): number[] =>
    [...new Set([0, count - 1, 1, count - 2])].filter((line) => line >= 0 && line < count);
  const all = (count: number): number[] => [...new Set([...ends(count), ...Array(count).keys()])];
  return all(columns).flatMap((column) =>
    (ends(columns).includes(column) ? all(rows) : ends(rows)).map((row) => ({ column, row })),
  );
}

/** Enough to choose a good question by. One label alone may fit thousands. */
const mostCandidates = 24;

/** The plainest of each group that labels the map alike. */
function distinct(candidates: Candidate[], probes: Hex[]): Candidate[] {
  const seen = new Set<string>();
  const kept: Candidate[] = [];
  for (const candidate of candidates) {
    if (kept.length === mostCandidates) break;
    const labels = probes.map(candidate.labelAt);
    const signature = labels.join("/");
    if (!seen.has(signature) && new Set(labels).size === labels.length) kept.push(candidate);
    seen.add(signature);
  }
  return kept;
}

export interface Inference {
  /** The likeliest that fit the clues, in order. No two label the map alike. */
  candidates: Candidate[];
  /** Why there are none. */
  fault?: string;
}

/** Checking every label of a map is slow, so it waits until this few numberings are left. */
const fewEnough = 6;

export function inferNumbering(grid: Grid, typed: Clue[]): Inference {
  const clues = typed.map((clue) => ({ ...clue, label: tidyLabel(clue.label) }));
  const odd = clues.find(({ label }) => partsOf(label).length === 0);
  if (odd) return { candidates: [], fault: notALabel(odd.label) };
  const parts = partsOf(clues[0]?.label ?? "");
  // One label settles nothing, so its plainest reading is usually enough to choose a question by.
  const quick = clues.length === 1 ? inferFrom(grid, clues, parts.slice(0, 1)) : undefined;
  return quick && quick.candidates.length > 1 ? quick : inferFrom(grid, clues, parts);
}

function inferFrom(grid: Grid, clues: Clue[], readings: LabelParts[]): Inference {
  const faultOf = ({ numbering }: Candidate): string | undefined =>
    printingOf({ ...grid, numbering }).fault;
  let fault = "No numbering gives those hexes those labels. Check each, and the map's size.";
  for (const family of families) {
    const fitting = readings
      .flatMap((parts) =>
        [false, true].flatMap((isRowFirst) =>
          candidatesWith(grid, clues, parts, family, isRowFirst),
        ),
      )
      .sort((a, b) => a.oddness - b.oddness);
    const open = distinct(
      fitting.filter(({ runsOut }) => !runsOut),
      probesOf(grid),
    );
    const candidates = open.length > fewEnough ? open : open.filter((each) => !faultOf(each));
    if (candidates.length > 0) return { candidates };
    if (fitting[0] && family === usual) {
      const why = fitting.some(({ runsOut }) => !runsOut)
        ? "two hexes would have the same label"
        : "it would count to below 0 or A before the map's edge";
      fault = `Those labels fit a numbering, but ${why}. Check the map's size.`;
    }
  }
  return { candidates: [], fault };
}

export const notALabel = (label: string): string =>
  `"${label}" is not a column and a row, such as 0407, K9 or 12.3.`;

/** The place whose label best tells the candidates apart, and the earliest of equals. */
export function mostTelling<Place>(
  places: Place[],
  labelsAt: (place: Place) => string[],
): Place | undefined {
  let best: { place?: Place; left: number } = { left: Infinity };
  for (const place of places) {
    const counts = new Map<string, number>();
    for (const label of labelsAt(place)) counts.set(label, (counts.get(label) ?? 0) + 1);
    const left = [...counts.values()].reduce((sum, count) => sum + count * count, 0);
    if (counts.size > 1 && left < best.left) best = { place, left };
  }
  return best.place;
}

/** The hex to ask about next. Undefined once one numbering is left. */
export const nextQuestion = (grid: Grid, candidates: Candidate[]): Hex | undefined =>
  mostTelling(probesOf(grid), (hex) => candidates.map(({ labelAt }) => labelAt(hex)));
