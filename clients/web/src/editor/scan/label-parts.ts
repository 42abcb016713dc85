// The ways that a printed label may be made of two names and some text.

import { digitsOf, lettersOf, type Numerals } from "../draft/numbering";
import type { TomlTable } from "../draft/toml";

/** `B12.07` is "B", "12", ".", "07" and "". Either name may be the column's. */
export interface LabelParts {
  before: string;
  first: string;
  between: string;
  second: string;
  after: string;
}

export const isNumber = (name: string): boolean => /^\d+$/.test(name);

const longestLabel = 20;

/** Where a name could start and end. The pattern's own text never splits a number. */
function spansIn(label: string): [number, number][] {
  const ends = Array.from({ length: label.length + 1 }, (_, index) => index);
  return ends
    .flatMap((start) => ends.map((end): [number, number] => [start, end]))
    .filter((span) => /^(\d{1,5}|[a-z]{1,8})$/i.test(label.slice(...span)));
}

/** The likeliest come first: those with the least text, and then with names most alike in length. */
export function partsOf(label: string): LabelParts[] {
  if (label.length > longestLabel || /[{}/]/.test(label)) return [];
  const spans = spansIn(label);
  const isInNumber = (at: number): boolean => at > 0 && /^\d\d/.test(label.slice(at - 1));
  const all = spans.flatMap(([start, end]) =>
    spans
      .filter(([next, last]) => next >= end && !isInNumber(start) && !isInNumber(last))
      .filter(([next]) => next === end || !(isInNumber(end) || isInNumber(next)))
      .map(([next, last]) => ({
        before: label.slice(0, start),
        first: label.slice(start, end),
        between: label.slice(end, next),
        second: label.slice(next, last),
        after: label.slice(last),
      })),
  );
  const oddness = ({ first, second }: LabelParts): number =>
    10 * (label.length - first.length - second.length) + Math.abs(first.length - second.length);
  return all.sort((a, b) => oddness(a) - oddness(b));
}

/** A way to write an axis's names, and its keys in `[map.numbering]`. */
export interface Script extends Numerals {
  keys: TomlTable;
}

/** The letters that printed maps usually leave out, since they look like digits. */
export const usualSkips = [[], ["I"], ["O"], ["I", "O"]];

/** Those in which `name` can be written. */
export function scriptsFor(name: string, skips: string[][]): Script[] {
  const scripts: Script[] = isNumber(name)
    ? Array.from(name, (_, less) => name.length - less).map((digits) => ({
        keys: { digits },
        ...digitsOf(digits),
      }))
    : skips.flatMap((skip) =>
        [undefined, "AB"].map((afterZ) => {
          const keys = { skip: skip.length > 0 ? skip : undefined, after_z: afterZ };
          return { keys, ...lettersOf(keys, name) };
        }),
      );
  return scripts.filter(({ nameOf, numberOf }) => nameOf(numberOf(name) ?? -1) === name);
}

/** Case does not matter in a label, so that one typed in a hurry is taken for capitals. */
export const tidyLabel = (label: string): string => label.trim().toUpperCase();
