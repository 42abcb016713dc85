// Changes to `[map.numbering]`, and to its sheets.

import { type Draft, type HexSheet, type Pair, pairIn } from "./draft";
import { withNumbering } from "./labels";
import { axisIn, type AxisKey, usualPattern, zigzagOf } from "./numbering";
import { tablesIn, textIn, tidy, type TomlTable, without } from "./toml";

/** The index of a numbered sheet, or undefined for a map that has none. */
export type SheetIndex = number | undefined;

const numberingOf = ({ sheet }: Draft): TomlTable =>
  (sheet.kind === "hex" && sheet.numbering) || {};

/** What a sheet leaves out comes from `[map.numbering]`. */
export const keysOf = (numbering: TomlTable, index: SheetIndex): TomlTable => ({
  ...without(numbering, "sheet"),
  ...tablesIn(numbering.sheet)[index ?? -1],
});

/** Each sheet gets all its keys, so that emptying a field of one gives the usual value. */
const sheetsIn = (numbering: TomlTable): TomlTable[] =>
  tablesIn(numbering.sheet).map((_, index) => keysOf(numbering, index));

export function withKeys(draft: Draft, index: SheetIndex, changes: TomlTable): Draft {
  const numbering = numberingOf(draft);
  if (index === undefined) return withNumbering(draft, tidy({ ...numbering, ...changes }));
  const sheet = sheetsIn(numbering).map((keys, at) =>
    at === index ? (tidy({ ...keys, ...changes }) ?? {}) : keys,
  );
  return withNumbering(draft, { sheet });
}

export const withAxis = (
  draft: Draft,
  index: SheetIndex,
  axis: AxisKey,
  changes: TomlTable,
): Draft =>
  withKeys(draft, index, {
    [axis]: tidy({ ...axisIn(keysOf(numberingOf(draft), index)[axis]), ...changes }),
  });

/** For after the hexes are turned: only the axis that zigzags can be staggered or slanted. */
export function withStraightAxis(draft: Draft): Draft {
  if (draft.sheet.kind !== "hex" || !draft.sheet.numbering) return draft;
  const straight = zigzagOf(draft.sheet) === "rows" ? "columns" : "rows";
  const { numbering } = draft.sheet;
  const sheets = [...tablesIn(numbering.sheet).keys()];
  return (sheets.length > 0 ? sheets : [undefined]).reduce<Draft>((next, index) => {
    const { stagger, slant } = axisIn(keysOf(numbering, index)[straight]);
    if ((stagger ?? slant) === undefined) return next;
    return withAxis(next, index, straight, { stagger: undefined, slant: undefined });
  }, draft);
}

export function extentOf(
  keys: TomlTable,
  { columns, rows }: HexSheet,
): { first: Pair; size: Pair } {
  const first = pairIn(keys.first) ?? [1, 1];
  return { first, size: pairIn(keys.size) ?? [columns + 1 - first[0], rows + 1 - first[1]] };
}

/** Halves the last sheet across its longer side. A sheet's letter keeps its labels its own. */
export function withSheetAdded(draft: Draft): Draft {
  if (draft.sheet.kind !== "hex") return draft;
  const numbering = numberingOf(draft);
  const sheets = sheetsIn(numbering);
  const last = sheets.pop() ?? {
    ...numbering,
    pattern: `A${textIn(numbering.pattern) || usualPattern}`,
  };
  const {
    first: [column, row],
    size: [columns, rows],
  } = extentOf(last, draft.sheet);
  const [across, down] = columns >= rows ? [Math.ceil(columns / 2), 0] : [0, Math.ceil(rows / 2)];
  const letter = String.fromCharCode(65 + ((sheets.length + 1) % 26)).repeat(
    1 + (sheets.length + 1) / 26,
  );
  const added = {
    ...last,
    first: [column + across, row + down],
    size: last.size && [columns - across, rows - down],
    pattern: letter + (textIn(last.pattern) || usualPattern).replace(/^[^{]*/, ""),
  };
  return withNumbering(draft, {
    sheet: [...sheets, { ...last, size: [across || columns, down || rows] }, added],
  });
}

/** The last one left numbers the whole map. */
export function withoutSheet(draft: Draft, index: number): Draft {
  const sheet = sheetsIn(numberingOf(draft)).filter((_, at) => at !== index);
  return withNumbering(
    draft,
    sheet.length > 1 ? { sheet } : tidy(without(sheet[0] ?? {}, "first", "size")),
  );
}
