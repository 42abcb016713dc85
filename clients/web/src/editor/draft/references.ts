// Renaming and removing things, and updating the references to them.

import { type Draft, freshId, idsOf, type Item, withChanges, withSettings } from "./draft";
import { type TomlTable, tablesIn, textIn } from "./toml";

export const ownedBySides = ["zone", "commander", "hazard"];

/** For the lists that the editor has no fields for. */
function withEach(draft: Draft, key: string, change: (tables: TomlTable[]) => TomlTable[]): Draft {
  if (draft.settings[key] === undefined) return draft;
  const tables = change(tablesIn(draft.settings[key]));
  return withSettings(draft, { [key]: tables.length > 0 ? tables : undefined });
}

export function withId(draft: Draft, item: Item, wanted: string | undefined): Draft {
  const { id: old, terrain } = draft[item.list][item.index] ?? {};
  // An area needs an id for as long as another stands on it.
  const bears =
    item.list === "areas" && old !== undefined && draft.areas.some(({ on }) => on === old);
  const id = wanted ?? (bears ? freshId(textIn(terrain), idsOf(draft.areas)) : undefined);
  const next = withChanges(draft, item, { id });
  const following = (key: string) => (tables: TomlTable[]) =>
    tables.map((table) =>
      old !== undefined && table[key] === old ? { ...table, [key]: id } : table,
    );
  switch (item.list) {
    case "areas":
      return { ...next, areas: following("on")(next.areas) };
    case "units":
      return withEach(next, "expect", (all) => following("observer")(following("target")(all)));
    case "sides": {
      const seated = ownedBySides.reduce((all, key) => withEach(all, key, following("side")), next);
      return { ...seated, units: following("side")(next.units) };
    }
    case "objectives":
      return draft;
  }
}

/** A zone is one side's, so the unit leaves any that is not its new side's. */
export function withUnitSide(draft: Draft, index: number, side: string): Draft {
  const zone = draft.units[index]?.zone;
  const stays = tablesIn(draft.settings.zone).some(
    (each) => each.id === zone && each.side === side,
  );
  return withChanges(draft, { list: "units", index }, { side, zone: stays ? zone : undefined });
}

/** Also drops each `[[expect]]` that names a removed unit. */
export function withUnits(draft: Draft, units: TomlTable[]): Draft {
  const ids = idsOf(units);
  return withEach({ ...draft, units }, "expect", (all) =>
    all.filter(({ observer, target }) => ids.has(textIn(observer)) && ids.has(textIn(target))),
  );
}

export function withoutItem(draft: Draft, { list, index }: Item): Draft {
  const id = draft[list][index]?.id;
  const rest = draft[list].filter((_, at) => at !== index);
  switch (list) {
    case "areas":
      return {
        ...draft,
        areas: rest.map((area) => (area.on === id ? { ...area, on: undefined } : area)),
      };
    case "units":
      return withUnits(draft, rest);
    case "sides": {
      const ofOthers = (tables: TomlTable[]): TomlTable[] =>
        tables.filter(({ side }) => side !== id);
      const unseated = ownedBySides.reduce((all, key) => withEach(all, key, ofOthers), draft);
      return withUnits({ ...unseated, sides: rest }, ofOthers(draft.units));
    }
    case "objectives":
      return { ...draft, objectives: rest };
  }
}

/** The lower area is given an id if it has none, since its number may change. */
export function withAreaOn(draft: Draft, index: number, below: number): Draft {
  const lower = draft.areas[below];
  const id = lower && (lower.id ?? freshId(textIn(lower.terrain), idsOf(draft.areas)));
  const named = withChanges(draft, { list: "areas", index: below }, { id });
  return withChanges(named, { list: "areas", index }, { on: id });
}
