// Zones: their ground, and the units that set up or enter in them.

import { type Draft, type HexSheet, tablesOf, withChanges } from "./draft";
import { labelIn } from "./hexes";
import { keywordIn, listIn, type TomlTable } from "./toml";

export const setupOf = (zone: TomlTable | undefined): string => keywordIn(zone?.setup) || "secret";

/** Those that are on the map: its rectangle's, and then its single ones. */
export function hexesOfZone({ from, to, hexes }: TomlTable, sheet: HexSheet): string[] {
  const [first, last] = [labelIn(from, sheet), labelIn(to, sheet)];
  const all = new Set<string>();
  if (first && last) {
    const digits = first.length / 2;
    const span = (start: number): string[] => {
      const ends = [first, last].map((label) => Number(label.slice(start, start + digits)));
      const [least, most] = [Math.min(...ends), Math.max(...ends)];
      return Array.from({ length: most - least + 1 }, (_, step) =>
        String(least + step).padStart(digits, "0"),
      );
    };
    const rows = span(digits);
    for (const column of span(0)) for (const row of rows) all.add(column + row);
  }
  for (const hex of listIn(hexes)) all.add(labelIn(hex, sheet) ?? "");
  all.delete("");
  return [...all];
}

/** The zone becomes a list of hexes, since it may no longer be a rectangle. */
export function withZoneHexes(
  draft: Draft,
  index: number,
  changed: string[],
  isErasing: boolean,
): Draft {
  const zone = tablesOf(draft, "zones")[index];
  if (!zone || draft.sheet.kind !== "hex") return draft;
  const hexes = new Set(hexesOfZone(zone, draft.sheet));
  const before = hexes.size;
  for (const hex of changed) hexes[isErasing ? "delete" : "add"](hex);
  if (hexes.size === before) return draft;
  const changes = { from: undefined, to: undefined, hexes: [...hexes].sort() };
  return withChanges(draft, { list: "zones", index }, changes);
}

/** A unit in the tray has no other way onto the map. */
export const inTray = {
  tray: true,
  at: undefined,
  zone: undefined,
  arrives: undefined,
  patrol: undefined,
};

/** Only a reinforcement may have an entry zone, and it may have no other kind. */
function inZone(unit: TomlTable, zone: TomlTable | undefined): TomlTable {
  if (!zone || setupOf(zone) === "home" || zone.side !== unit.side)
    return { ...unit, zone: undefined };
  const setup = setupOf(zone);
  return {
    ...unit,
    zone: zone.id,
    at: setup === "random" || unit.zone !== zone.id ? undefined : unit.at,
    arrives: setup === "entry" ? (unit.arrives ?? 2) : undefined,
    tray: undefined,
  };
}

/** Units of another side than the zone's are left as they are. */
export function withUnitsInZone(draft: Draft, indices: Set<number>, id: string): Draft {
  const zone = tablesOf(draft, "zones").find((each) => each.id === id);
  const units = draft.units.map((unit, index) =>
    indices.has(index) && (!zone || zone.side === unit.side) ? inZone(unit, zone) : unit,
  );
  return { ...draft, units };
}

/** Changes a zone's side or its kind. Its units follow, or leave it if they cannot. */
export function withZoneChanged(draft: Draft, index: number, changes: TomlTable): Draft {
  const next = withChanges(draft, { list: "zones", index }, changes);
  const zone = tablesOf(next, "zones")[index];
  const units = next.units.map((unit) =>
    unit.zone !== undefined && unit.zone === zone?.id ? inZone(unit, zone) : unit,
  );
  return { ...next, units };
}
