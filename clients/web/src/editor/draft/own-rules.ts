// The rule sets that a draft names, and the terrain and traits that it adds to them.

import type { Rules } from "#wire/briefing";
import { type Draft, withSettings } from "./draft";
import { valueAt, withValue } from "./paths";
import { isTable, keywordIn, listIn, type Path, type TomlTable, tableIn, textIn } from "./toml";

export type TraitKind = "unit" | "side";

/** The base first. */
export const ruleNamesOf = ({ settings }: Draft): string[] => listIn(settings.rules).map(textIn);

export const withRuleNames = (draft: Draft, names: string[]): Draft =>
  withSettings(draft, { rules: names.length === 1 ? names[0] : names });

export function ownTraitsIn({ traits }: TomlTable, kind: TraitKind): string[] {
  // A plain list is of unit traits.
  const own = isTable(traits) ? tableIn(traits)[kind] : kind === "unit" ? traits : undefined;
  return listIn(own).map(textIn).filter(Boolean);
}

export function withOwnTraits(draft: Draft, kind: TraitKind, names: string[]): Draft {
  const { traits } = draft.settings;
  const tabled = isTable(traits) ? draft : withSettings(draft, { traits: { unit: traits } });
  return withValue(tabled, ["traits", kind], names.length > 0 ? names : undefined);
}

export const ownTerrainIn = ({ terrain }: TomlTable): [name: string, cost: unknown][] =>
  Object.entries(isTable(terrain) ? terrain : {}).filter(([, cost]) => cost !== undefined);

const lacking = (used: unknown[], known: string[]): string[] =>
  [...new Set(used.map(keywordIn))].filter(
    (name) => name && !known.some((each) => keywordIn(each) === name),
  );

/** What a scenario may use under some rules. */
export interface Vocabulary {
  rules: Rules | undefined;
  hexsides: string[];
  sideTraits: string[];
}

/**
 * For a draft whose rules have changed. Terrain and traits that the new ones lack become its own.
 * Hexsides and roads cannot, so they are `lost`.
 */
export function fitted(
  draft: Draft,
  old: Rules | undefined,
  { rules, hexsides, sideTraits }: Vocabulary,
): { draft: Draft; kept: string[]; lost: string[] } {
  const { sheet, areas, units, sides } = draft;
  const painted = sheet.kind === "hex" ? Object.keys(sheet.terrain) : areas.map((a) => a.terrain);
  const terrain = lacking(painted, rules?.terrain.map(({ name }) => name) ?? []);
  let next = terrain.reduce((all, name) => {
    const { impassable, moveCost = 1 } = old?.terrain.find((each) => each.name === name) ?? {};
    return withValue(all, ["terrain", name], impassable ? "impassable" : moveCost);
  }, draft);
  const kept = [...terrain];
  for (const [kind, holders, known] of [
    ["unit", [...units, tableIn(draft.settings.couriers)], rules?.traits ?? []],
    ["side", sides, sideTraits],
  ] as const) {
    const used = holders.flatMap(({ traits }) => listIn(traits));
    const own = lacking(used, known);
    if (own.length > 0)
      next = withOwnTraits(next, kind, [...ownTraitsIn(next.settings, kind), ...own]);
    kept.push(...own);
  }
  if (sheet.kind !== "hex") return { draft: next, kept, lost: [] };
  const lost = lacking(Object.keys(sheet.hexsides), hexsides);
  const sound = Object.entries(sheet.hexsides).filter(([name]) => !lost.includes(keywordIn(name)));
  const roads = rules?.roadTerrain ? sheet.roads : [];
  if (roads.length < sheet.roads.length) lost.push("roads");
  const ground = { ...sheet, hexsides: Object.fromEntries(sound), roads };
  return { draft: { ...next, sheet: ground }, kept, lost };
}

/** Takes the name out of each of those lists. One that is left empty stays, and means none. */
const withoutName = (draft: Draft, name: string, paths: Path[]): Draft =>
  paths.reduce((all, path) => {
    const names = listIn(valueAt(all, path));
    const rest = names.filter((each) => keywordIn(each) !== keywordIn(name));
    return rest.length === names.length ? all : withValue(all, path, rest);
  }, draft);

const zoneKeys = (...keys: string[]): Path[] =>
  keys.map((key) => ["options", "zones_of_control", key]);

/** Also takes it from all that have it. */
export function withoutOwnTrait(draft: Draft, kind: TraitKind, name: string): Draft {
  const isOther = (trait: unknown): boolean => keywordIn(trait) !== keywordIn(name);
  const list = kind === "unit" ? "units" : "sides";
  const holders = draft[list].map((holder) => {
    const rest = listIn(holder.traits).filter(isOther);
    return { ...holder, traits: rest.length > 0 ? rest : undefined };
  });
  const next = withOwnTraits(draft, kind, ownTraitsIn(draft.settings, kind).filter(isOther));
  const qualified =
    kind === "unit" ? [...zoneKeys("not_from", "ignored_by"), ["couriers", "traits"]] : [];
  return withoutName({ ...next, [list]: holders }, name, qualified);
}

/** For a terrain that the rules no longer have: it goes from the map, and from every list. */
export function withoutTerrain(draft: Draft, name: string): Draft {
  const lists = [["sight", "blocks"], ["sight", "hides"], ...zoneKeys("not_into", "not_out_of")];
  const next = withoutName(draft, name, lists);
  if (next.sheet.kind === "hex") return withValue(next, ["map", "terrain", name], undefined);
  return {
    ...next,
    areas: next.areas.filter((area) => keywordIn(area.terrain) !== keywordIn(name)),
  };
}
