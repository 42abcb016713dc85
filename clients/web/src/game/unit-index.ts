// Finds a unit by its id without a search, since one update may name thousands.

import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";

const indexes = new WeakMap<Unit[], Map<string, number>>();

function indexOf(units: Unit[]): Map<string, number> {
  const index = indexes.get(units) ?? new Map(units.map(({ id }, position) => [id, position]));
  indexes.set(units, index);
  return index;
}

/** -1 if it is not there. */
export const positionOf = (units: Unit[], id: string): number => indexOf(units).get(id) ?? -1;

export const unitIn = ({ units }: Snapshot, id = ""): Unit | undefined =>
  units[positionOf(units, id)];

/** The copy shares the index, so a unit in it may be replaced only by one with the same id. */
export function copyOf(units: Unit[]): Unit[] {
  const copy = [...units];
  indexes.set(copy, indexOf(units));
  return copy;
}
