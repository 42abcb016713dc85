// The grids that some picked hexes could be the corners of, going by their labels.

import type { Stagger } from "#wire/board";
import { isNumber, type LabelParts, partsOf, scriptsFor, usualSkips } from "./label-parts";
import { type Hex, isPointy, offsetOf, staggers } from "./lattice";

export interface Layout {
  columns: number;
  rows: number;
  stagger: Stagger;
  /** Those that were picked. */
  hexes: Hex[];
  /** On the scale of distortion: 0.1 is as unlikely as a scan that is stretched by a tenth. */
  oddness: number;
}

interface Counts {
  numbers: number[];
  oddness: number;
}

/** The two names in each label. Where nothing parts them, one of them has a fixed length. */
function namesIn(labels: string[], parts: LabelParts): [string[], string[]][] {
  const literal = (text: string): string => text.replace(/\W/g, "\\$&");
  const name = (sample: string, isFixed: boolean): string =>
    `(${isNumber(sample) ? "\\d" : "[A-Z]"}${isFixed ? `{${sample.length}}` : "+"})`;
  return [false, true].flatMap((isFirstFixed): [string[], string[]][] => {
    const isJoined = !parts.between && isNumber(parts.first) === isNumber(parts.second);
    const pattern = new RegExp(
      `^${literal(parts.before)}${name(parts.first, isJoined && isFirstFixed)}${literal(parts.between)}` +
        `${name(parts.second, isJoined && !isFirstFixed)}${literal(parts.after)}$`,
    );
    const found = labels.map((label) => pattern.exec(label));
    if (found.includes(null) || (isFirstFixed && !isJoined)) return [];
    return [[found.map((each) => each?.[1] ?? ""), found.map((each) => each?.[2] ?? "")]];
  });
}

/** The numbers that the names may stand for, counting up or down. */
function countsOf(names: string[]): Counts[] {
  const [first = ""] = names;
  return scriptsFor(first, usualSkips)
    .slice(0, isNumber(first) ? 1 : undefined)
    .flatMap(({ keys, numberOf }) => {
      const numbers = names.flatMap((name) => numberOf(name) ?? []);
      const oddness = keys.skip ? 0.04 : 0;
      if (numbers.length < names.length) return [];
      return [1, -1].map((way) => ({ numbers: numbers.map((each) => way * each), oddness }));
    });
}

/** The smallest grid that holds hexes in these files, at these numbers of half hexes along them. */
export function layoutOf(
  stagger: Stagger,
  files: number[],
  halves: number[],
  oddness: number,
): Layout[] {
  const doubled = halves.map((half, index) => half - offsetOf(stagger, files[index] ?? 0));
  const ranks = doubled.map((each) => (each - Math.min(...doubled)) / 2);
  const [across, down] = isPointy(stagger) ? [ranks, files] : [files, ranks];
  const [columns, rows] = [Math.max(...across) + 1, Math.max(...down) + 1];
  if (!ranks.every(Number.isInteger) || Math.max(columns, rows) > 999) return [];
  const hexes = across.map((column, index) => ({ column, row: down[index] ?? 0 }));
  return [{ columns, rows, stagger, hexes, oddness }];
}

/** `straight` numbers the lines of hexes that run straight, and `other` counts along them. */
function layoutsWith(straight: Counts, other: Counts): Layout[] {
  const files = straight.numbers.map((each) => each - Math.min(...straight.numbers));
  const along = (
    stagger: Stagger,
    halvesOf: (number: number, file: number) => number,
    oddness: number,
  ): Layout[] => {
    const halves = other.numbers.map((number, index) => halvesOf(number, files[index] ?? 0));
    return layoutOf(stagger, files, halves, oddness + straight.oddness + other.oddness);
  };
  const zigzags = staggers.flatMap((stagger) =>
    along(stagger, (number, file) => 2 * number + offsetOf(stagger, file), 0),
  );
  // Numbers that slant, or go up in twos, fit whichever columns are low. The smaller map is meant.
  const others = [1, -1, 0].flatMap((slant) => {
    const all = staggers.flatMap((stagger) =>
      along(stagger, (number, file) => (slant ? 2 * number + slant * file : number), 0.08),
    );
    const least = Math.min(...all.map(({ columns, rows }) => columns * rows));
    return all.filter(({ columns, rows }) => columns * rows === least);
  });
  return [...zigzags, ...others];
}

/** Most of them are mirrored or out of shape, which only the picture can show. */
export function layoutsFor(labels: string[]): Layout[] {
  const all = partsOf(labels[0] ?? "")
    .slice(0, 12)
    .flatMap((parts) => namesIn(labels, parts))
    .flatMap(([firsts, seconds]) =>
      countsOf(firsts).flatMap((first) =>
        countsOf(seconds).flatMap((second) => [
          ...layoutsWith(first, second),
          ...layoutsWith(second, first),
        ]),
      ),
    )
    .sort((a, b) => b.oddness - a.oddness);
  return [
    ...new Map(all.map((each) => [JSON.stringify([each.stagger, each.hexes]), each])).values(),
  ];
}
