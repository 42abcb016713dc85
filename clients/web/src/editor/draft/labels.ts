// A draft names its hexes as the wire does, so that they stay put when the numbering changes. Files
// and rosters name them by their printed labels.

import { cellNamed, hexName, type Numbered, printedLabel, wireLabel } from "../../map/numbering";
import { type Draft, type HexSheet, type Sheet, withSettings } from "./draft";
import { labelIn } from "./hexes";
import { printingOf } from "./numbering";
import { listIn, type TomlTable, tablesIn, textIn } from "./toml";

type Change = (hex: unknown) => unknown;

/** Before a label that the map does not have, which must not be taken for one of the wire's. */
const unknownMark = "?";
/** Before a hex that the map has no room for, and so no label. */
const offMapMark = "off the map: ";

function withKeys(
  table: TomlTable,
  change: Change,
  single: string[],
  lists: string[] = [],
): TomlTable {
  const changed = { ...table };
  for (const key of single) {
    const value = table[key];
    // A hazard may be at several hexes.
    if (value !== undefined)
      changed[key] = Array.isArray(value) ? value.map(change) : change(value);
  }
  for (const key of lists)
    if (table[key] !== undefined) changed[key] = listIn(table[key]).map(change);
  return changed;
}

export const unitWithHexes = (unit: TomlTable, change: Change): TomlTable =>
  withKeys(unit, change, ["at"], ["patrol"]);

/** Changes every hex that the draft names, but for those of its ground. */
export function withHexes(draft: Draft, change: Change): Draft {
  const each = (key: string, single: string[], lists?: string[]): TomlTable =>
    draft.settings[key] === undefined
      ? {}
      : { [key]: tablesIn(draft.settings[key]).map((own) => withKeys(own, change, single, lists)) };
  return {
    ...withSettings(draft, {
      ...each("zone", ["from", "to"], ["hexes"]),
      ...each("hazard", ["at"]),
    }),
    objectives: draft.objectives.map((objective) => withKeys(objective, change, ["at"])),
    units: draft.units.map((unit) => unitWithHexes(unit, change)),
  };
}

/** Undefined unless the sheet has a numbering that works. */
export function numberedMapOf(sheet: Sheet): Numbered | undefined {
  const map = sheet.kind === "hex" ? printingOf(sheet).map : undefined;
  return map?.numbering.length ? map : undefined;
}

const withoutZeros = (label: string): string =>
  label.replace(/(^|\D)0+(?=\d)/g, "$1").toUpperCase();

const looseIndexes = new WeakMap<Numbered, Map<string, number[]>>();

/** The cells that it could mean, if a spreadsheet or a person has lost or added zeros. */
function cellsResembling(map: Numbered, text: string): number[] {
  let index = looseIndexes.get(map);
  if (!index) {
    looseIndexes.set(map, (index = new Map<string, number[]>()));
    for (let cell = 0; cell < map.columns * map.rows; cell++) {
      const key = withoutZeros(printedLabel(map, cell));
      if (!index.get(key)?.push(cell)) index.set(key, [cell]);
    }
  }
  const found = (label: string): number[] => index.get(withoutZeros(label)) ?? [];
  // As a number, 3.10 is 3.1 and 3.00 is 3.
  if (/^\d+\.[1-9]\d*$/.test(text)) return [...new Set([...found(text), ...found(`${text}0`)])];
  return found(text).length > 0 ? found(text) : found(`${text}.0`);
}

/** From a file's label to the draft's. */
export function fromPrinted(sheet: Sheet): Change {
  const map = numberedMapOf(sheet);
  return (value) => {
    const text = textIn(value).trim();
    if (!map || !text) return value;
    if (text.startsWith(offMapMark)) return text.slice(offMapMark.length);
    const exact = typeof value === "string" ? cellNamed(map, text) : undefined;
    const [cell, other] = exact === undefined ? cellsResembling(map, text) : [exact];
    return cell !== undefined && other === undefined ? wireLabel(map, cell) : unknownMark + text;
  };
}

/** From the draft's label to a file's. */
export function toPrinted(sheet: Sheet): Change {
  const map = numberedMapOf(sheet);
  return (value) => {
    const text = textIn(value);
    if (text.startsWith(unknownMark)) return text.slice(unknownMark.length);
    if (!map || !text) return value;
    const hex = labelIn(value, map);
    return hex ? hexName(map, hex) : /^[\d.]+$/.test(text) ? offMapMark + text : value;
  };
}

/** Everything stays on its hex. A label that named no hex may name one now. */
export function withNumbering(draft: Draft, numbering: TomlTable | undefined): Draft {
  if (draft.sheet.kind !== "hex") return draft;
  const sheet: HexSheet = { ...draft.sheet, numbering };
  const read = fromPrinted(sheet);
  return withHexes({ ...draft, sheet }, (value) => {
    const text = textIn(value);
    if (/^[\d.]+$/.test(text) || !numberedMapOf(sheet)) return value;
    return read(text.startsWith(unknownMark) ? text.slice(unknownMark.length) : value);
  });
}
