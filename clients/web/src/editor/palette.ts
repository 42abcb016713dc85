// What a scenario's rules let it use. It comes from the server, so the editor needs no rule set.

import type { Briefing } from "#wire/briefing";
import type { Unit } from "#wire/unit";
import { type HostApi, HttpError } from "../net/http";
import type { TerrainRules } from "./draft/areas";
import { textFilesIn } from "./draft/faces";
import { ownTerrainIn, ownTraitsIn } from "./draft/own-rules";
import { strayKeysOf } from "./draft/serialize";
import { isTable, keywordIn, numberIn, type TomlTable, without, writeToml } from "./draft/toml";

export interface Palette extends TerrainRules {
  /** The rules, and the map as the server reads it, without areas. */
  briefing: Briefing;
  /** The default terrain. */
  bare: string;
  hexsides: string[];
  sideTraits: string[];
  /** A unit with every default value. */
  usual?: Unit;
}

/** A line of the rule file, as the server lists it for people. */
export const ruleSetting = ({ briefing }: Palette, key: string): string | undefined =>
  briefing.rules?.settings.find(({ name }) => name === key)?.value;

/** The words of such a line. */
export const wordsIn = (value = ""): string[] => value.split(", ").filter(Boolean);

/** A cost that the server would refuse is a fault to mend in the editor, so it counts as 1 here. */
function soundCost(cost: unknown): unknown {
  const points = numberIn(cost) ?? 0;
  return keywordIn(cost) === "impassable" || (points >= 0.01 && points <= 1e6) ? cost : 1;
}

/** The settings on which a palette depends. */
export const rulesPartOf = (settings: TomlTable): TomlTable => ({
  format: settings.format,
  rules: settings.rules,
  traits: { unit: ownTraitsIn(settings, "unit"), side: ownTraitsIn(settings, "side") },
  terrain: Object.fromEntries(
    ownTerrainIn(settings).map(([name, cost]) => [name, soundCost(cost)]),
  ),
  file: textFilesIn(settings.file)?.map(({ name, text, base64 }) => ({ name, text, base64 })),
});

/** Sends only the bare map, so that a scenario with faults elsewhere can still be opened. */
export async function paletteFor(
  api: HostApi,
  settings: TomlTable,
  wholeMap: TomlTable,
): Promise<Palette> {
  const part = rulesPartOf(settings);
  const ask = async (map: TomlTable, more?: TomlTable) => {
    const side = [{ id: "first" }, { id: "second" }];
    const scenario = writeToml({ ...part, map, side, ...more });
    const trial = await api.trial({ scenario, queries: [{ kind: { case: "view", value: {} } }] });
    const reply = trial.replies[0]?.kind;
    if (reply?.case !== "view" || !reply.value.briefing)
      throw new Error("the server showed no map");
    return { trial, briefing: reply.value.briefing, units: reply.value.units };
  };
  const { kind, width, depth, unit, ground_scale } = wholeMap;
  const isOnTable = width !== undefined;
  const ground = isOnTable
    ? { kind, width, depth, unit, ground_scale }
    : without(wholeMap, "picture", "hexsides", ...Object.keys(strayKeysOf(wholeMap) ?? {}));
  const blank = isOnTable ? ground : { kind, columns: 2, rows: 2 };
  const { trial, briefing } = await ask(blank);
  const terrain = briefing.rules?.terrain.map(({ name }) => name) ?? [];
  if (!isOnTable) {
    // A terrain that the rules lack is read as well, and is then a fault to mend.
    const strays = Object.keys(isTable(wholeMap.terrain) ? wholeMap.terrain : {})
      .filter((name) => !terrain.some((known) => keywordIn(known) === keywordIn(name)))
      .map((name) => [name, 1] as const);
    const own = Object.fromEntries([...ownTerrainIn(part), ...strays]);
    briefing.map = (await ask(ground, { terrain: own })).briefing.map;
  }
  const hexes = briefing.map?.kind;
  if (hexes?.case === "hex" && wholeMap.hexsides !== undefined) {
    // Read apart from the terrain, or bridges that the server finds ambiguous could not be mended.
    const { columns, rows } = hexes.value;
    const grid = without(ground, "terrain", "elevation", "drawing", "legend", "roads");
    const sided = await ask({ ...grid, columns, rows, hexsides: wholeMap.hexsides });
    const read = sided.briefing.map?.kind;
    if (read?.case === "hex") hexes.value.hexsides = read.value.hexsides;
  }
  const outline = [
    [0, 0],
    [1, 0],
    [0, 1],
  ];
  const area = terrain.map((name) => ({ terrain: name, height: 1, outline }));
  // A unit that never moves may stand on impassable ground.
  const sample = await ask(isOnTable ? { ...ground, area } : blank, {
    unit: [{ id: "usual", side: "first", at: isOnTable ? [0, 0] : "0101", movement: 0 }],
  });
  const [usual] = sample.units;
  const map = sample.briefing.map?.kind;
  const areas = map?.case === "table" ? map.value.areas : [];
  const raised = areas.filter((each) => each.raised).map((each) => each.terrain);
  // The rules that a briefing lists have no heights, so see which areas are refused without one.
  const heightless: string[] = [];
  for (const name of raised) {
    await ask({ ...ground, area: [{ terrain: name, outline }] }).catch((error: unknown) => {
      if (!(error instanceof HttpError && error.status === 400)) throw error;
      heightless.push(name);
    });
  }
  return {
    briefing,
    bare: terrain[0] ?? "",
    hexsides: trial.hexsideFeatures,
    sideTraits: trial.sideTraits,
    raised,
    heightless,
    firstHeight: Number((2 * (briefing.rules?.usualHeight ?? 1)).toPrecision(2)),
    usual: usual && { ...usual, movement: briefing.rules?.usualMovement ?? 0 },
  };
}
