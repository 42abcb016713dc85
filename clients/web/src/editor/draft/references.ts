// Renaming and removing things, and updating the references to them.

import { asHeadquarters, headquartersOf, isOwnSeat } from "./commanders";
import {
  type Draft,
  freshId,
  idsOf,
  type Item,
  type List,
  tableOf,
  tablesOf,
  withChanges,
  withTables,
} from "./draft";
import { type TomlTable, textIn } from "./toml";

export const ownedBySides = ["zones", "commanders", "hazards"] as const;

const withEach = (draft: Draft, list: List, change: (tables: TomlTable[]) => TomlTable[]): Draft =>
  tablesOf(draft, list).length === 0
    ? draft
    : withTables(draft, list, change(tablesOf(draft, list)));

/** Each of those keys that has the `old` id gets the new one. */
const following =
  (old: unknown, id: string | undefined, ...keys: string[]) =>
  (tables: TomlTable[]): TomlTable[] =>
    tables.map((table) =>
      keys.reduce(
        (each, key) => (old !== undefined && each[key] === old ? { ...each, [key]: id } : each),
        table,
      ),
    );

/** `change` gives the id to have in a unit's place, or undefined to drop it. */
const withEachHeadquarters = (
  draft: Draft,
  change: (id: string, commander: TomlTable) => string | undefined,
): Draft =>
  withEach(draft, "commanders", (commanders) =>
    commanders.map((commander) => {
      const old = headquartersOf(commander);
      const ids = old.map((id) => change(id, commander));
      if (ids.every((id, at) => id === old[at])) return commander;
      return { ...commander, headquarters: asHeadquarters(ids.filter((id) => id !== undefined)) };
    }),
  );

/** A side's own seat has the side's id. */
const withOwnSeatsId = (draft: Draft, old: unknown, id: string | undefined): Draft =>
  withEach(draft, "commanders", (commanders) =>
    commanders.map((each) => (isOwnSeat(each) && each.id === old ? { ...each, id } : each)),
  );

export function withId(draft: Draft, item: Item, wanted: string | undefined): Draft {
  const { id: old, terrain } = tableOf(draft, item);
  // An area needs an id for as long as another stands on it.
  const bears =
    item.list === "areas" && old !== undefined && draft.areas.some(({ on }) => on === old);
  const id = wanted ?? (bears ? freshId(textIn(terrain), idsOf(draft.areas)) : undefined);
  const next = withChanges(draft, item, { id });
  switch (item.list) {
    case "areas":
      return withEach(next, "areas", following(old, id, "on"));
    case "units":
      return withEachHeadquarters(
        withEach(next, "expectations", following(old, id, "observer", "target")),
        (each) => (each === textIn(old) ? id : each),
      );
    case "zones":
      return withEach(next, "units", following(old, id, "zone"));
    case "sides":
      return [...ownedBySides, "units" as const].reduce(
        (all, list) => withEach(all, list, following(old, id, "side")),
        withOwnSeatsId(next, old, id),
      );
    default:
      return next;
  }
}

/** A zone is one side's, and so is a commander. A unit leaves any that is not its new side's. */
export function withUnitsSide(draft: Draft, indices: Set<number>, side: string): Draft {
  const own = idsOf(tablesOf(draft, "zones").filter((zone) => zone.side === side));
  const units = draft.units.map((unit, index) =>
    indices.has(index)
      ? { ...unit, side, zone: own.has(textIn(unit.zone)) ? unit.zone : undefined }
      : unit,
  );
  const moved = idsOf(units.filter((_, index) => indices.has(index)));
  return withEachHeadquarters({ ...draft, units }, (id, commander) =>
    moved.has(id) && commander.side !== side ? undefined : id,
  );
}

/** Also drops each `[[expect]]` and headquarters that names a removed unit. */
export function withUnits(draft: Draft, units: TomlTable[]): Draft {
  const ids = idsOf(units);
  const next = withEachHeadquarters({ ...draft, units }, (id) => (ids.has(id) ? id : undefined));
  return withEach(next, "expectations", (all) =>
    all.filter(({ observer, target }) => ids.has(textIn(observer)) && ids.has(textIn(target))),
  );
}

export function withoutItem(draft: Draft, item: Item): Draft {
  const { id } = tableOf(draft, item);
  const rest = tablesOf(draft, item.list).filter((_, at) => at !== item.index);
  const next = withTables(draft, item.list, rest);
  switch (item.list) {
    case "areas":
      return withEach(next, "areas", following(id, undefined, "on"));
    case "units":
      return withUnits(draft, rest);
    case "zones":
      return withEach(next, "units", following(id, undefined, "zone"));
    case "sides": {
      const ofOthers = (tables: TomlTable[]): TomlTable[] =>
        tables.filter(({ side }) => side !== id);
      const unseated = ownedBySides.reduce((all, list) => withEach(all, list, ofOthers), next);
      return withUnits(unseated, ofOthers(draft.units));
    }
    default:
      return next;
  }
}

/** The lower area is given an id if it has none, since its number may change. */
export function withAreaOn(draft: Draft, index: number, below: number): Draft {
  const lower = draft.areas[below];
  const id = lower && (lower.id ?? freshId(textIn(lower.terrain), idsOf(draft.areas)));
  const named = withChanges(draft, { list: "areas", index: below }, { id });
  return withChanges(named, { list: "areas", index }, { on: id });
}
