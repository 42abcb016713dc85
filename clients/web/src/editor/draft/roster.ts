// Units to and from a spreadsheet.

import {
  type Draft,
  freshId,
  idsOf,
  pairIn,
  type Sheet,
  slugOf,
  tablesOf,
  withAdded,
} from "./draft";
import { withFacesApart } from "./faces";
import { toPrinted, unitWithHexes } from "./labels";
import { spotIn } from "./places";
import { ownedBySides, withoutItem, withUnits } from "./references";
import { keywordIn, listIn, type TomlTable, textIn } from "./toml";

/** Finds a side by its id in any letter case, or by its name. */
const sideCalled = (sides: TomlTable[], word: unknown): TomlTable | undefined =>
  sides.find(({ id }) => id === word) ??
  sides.find(({ id, name }) => [id, name ?? id].map(keywordIn).includes(keywordIn(word)));

export const withSideId = (table: TomlTable, sides: TomlTable[]): TomlTable => ({
  ...table,
  side: sideCalled(sides, table.side)?.id ?? table.side,
});

/** Normalises a unit's side and place, where they can be parsed. */
export const tidied = (unit: TomlTable, sides: TomlTable[], sheet: Sheet): TomlTable => ({
  ...withSideId(unit, sides),
  at: spotIn(unit.at, sheet) ?? unit.at,
});

export function withSide(draft: Draft, name: string): Draft {
  const [slug, taken] = [slugOf(name), idsOf(draft.sides).add("referee").add("")];
  return withAdded(draft, "sides", {
    id: taken.has(slug) ? freshId(slug || "side", taken) : slug,
    name,
  });
}

const longestIdBytes = 64;

/** Gives each row an id that is not `taken`: its own, or else its name, numbered if need be. */
export function withOwnIds(rows: TomlTable[], taken: Set<string>): TomlTable[] {
  const used = new Set(taken);
  const reserved = new Set([...taken, ...idsOf(rows)]);
  return rows.map(({ id, ...row }) => {
    const [given, name] = [textIn(id), textIn(row.name)];
    const wanted = given || name;
    const isFree = wanted && !(given ? used : reserved).has(wanted);
    let own = isFree ? wanted : wanted && freshId(wanted, reserved);
    if (!own || (own !== given && new TextEncoder().encode(own).length > longestIdBytes))
      own = freshId(textIn(row.side), reserved);
    used.add(own);
    reserved.add(own);
    return { id: own, ...row };
  });
}

/** A row with a unit's id and side replaces that unit, so that an exported roster imports again. */
function merged(units: TomlTable[], rows: TomlTable[]): TomlTable[] {
  const all = [...units];
  const added: TomlTable[] = [];
  const known = new Map(units.map(({ id }, index) => [textIn(id), index]));
  known.delete("");
  for (const row of rows) {
    const index = known.get(textIn(row.id)) ?? -1;
    const old = all[index];
    if (old && old.side === row.side) {
      all[index] = {
        id: old.id,
        ...row,
        at: row.at ?? (row.zone || row.tray ? undefined : old.at),
      };
      known.delete(textIn(row.id));
    } else {
      added.push(row);
    }
  }
  return [...all, ...withOwnIds(added, idsOf(units))];
}

/** A new draft's Blue or Red, which nobody has renamed, or given anything. */
function isPlaceholder(draft: Draft, { id, name = id, ...rest }: TomlTable): boolean {
  const owned = [...ownedBySides, "units" as const].flatMap((list) => tablesOf(draft, list));
  return (
    (id === "blue" || id === "red") &&
    keywordIn(name) === id &&
    Object.values(rest).every((value) => value === undefined) &&
    !owned.some(({ side }) => side === id)
  );
}

/** Each takes the place of a placeholder, if one is left. That would have turns, and no units. */
function withSidesCalled(draft: Draft, names: string[]): Draft {
  const named = names.map((name) => sideCalled(draft.sides, name));
  const spare = draft.sides.filter((side) => !named.includes(side) && isPlaceholder(draft, side));
  return names.reduce((old, name) => {
    if (!name || sideCalled(old.sides, name)) return old;
    const [next, gone] = [withSide(old, name), spare.shift()];
    const added = next.sides.at(-1);
    if (!gone || !added) return next;
    return { ...next, sides: old.sides.map((side) => (side === gone ? added : side)) };
  }, draft);
}

/**
 * Rows that name no side are for `side`, and a side that is new is added. A roster that `replaces`
 * the units and brings sides of its own replaces the old sides too.
 */
export function withRoster(
  draft: Draft,
  rows: TomlTable[],
  side: string,
  replaces: boolean,
): Draft {
  const names = [...new Set(rows.map((row) => textIn(row.side ?? side).trim()))];
  let next = withSidesCalled(replaces ? { ...draft, units: [] } : draft, names);
  const hasNewSides = next.sides !== draft.sides;
  const arrivals = rows.map((row) =>
    tidied({ ...row, side: row.side ?? side }, next.sides, next.sheet),
  );
  next = withUnits(next, merged(next.units, arrivals));
  const sidesWithUnits = new Set(arrivals.map((unit) => unit.side));
  if (!replaces || !hasNewSides || sidesWithUnits.size < 2) return next;
  return next.sides.reduceRight(
    (rest, { id }, index) =>
      sidesWithUnits.has(id) ? rest : withoutItem(rest, { list: "sides", index }),
    next,
  );
}

function wordsOf(value: unknown): string {
  if (!Array.isArray(value)) return typeof value === "boolean" ? String(value) : textIn(value);
  const points = value.map(pairIn).filter((point) => point !== undefined);
  // A patrol's goals are points, and a patrol with none is not the same as no patrol.
  if (points.length === value.length)
    return points.map((point) => point.join(" ")).join("; ") || "[]";
  return value.map(wordsOf).join(", ");
}

/** A spreadsheet would run text that starts like a formula. The server drops the apostrophe. */
function cellOf(value: unknown): string {
  const words = wordsOf(value);
  const text = typeof value !== "number" && /^[=+\-@#\s]/.test(words) ? `'${words}` : words;
  return /[",;|\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function rosterOf({ units, sheet }: Draft): Blob {
  const place = sheet.kind === "hex" ? ["at"] : ["x", "y"];
  const rows = units.map((own): TomlTable => {
    const unit = withFacesApart(unitWithHexes(own, toPrinted(sheet)));
    const [x, y] = pairIn(unit.at) ?? [];
    const filled = Object.entries(unit).filter(
      ([key, value]) => key === "patrol" || listIn(value).length > 0,
    );
    return {
      ...Object.fromEntries(filled),
      ...(sheet.kind === "table" && { at: undefined, x, y }),
    };
  });
  const used = rows.flatMap((row) => Object.keys(row).filter((key) => row[key] !== undefined));
  const columns = [...new Set(["id", "side", "name", ...place, ...used])];
  const lines = [columns, ...rows.map((row) => columns.map((key) => row[key]))];
  // Without the byte order mark, Excel would not take it for UTF-8.
  return new Blob(["\ufeff", ...lines.map((cells) => `${cells.map(cellOf).join(",")}\r\n`)], {
    type: "text/csv",
  });
}
