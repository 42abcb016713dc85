// What a scenario's rules let it use. It comes from the server, so the editor needs no rule set.

import type { Briefing } from "#wire/briefing";
import type { Unit } from "#wire/unit";
import { type AdminApi, HttpError } from "../net/http";
import type { TerrainRules } from "./draft/areas";
import { textFilesIn } from "./draft/faces";
import { type TomlTable, without, writeToml } from "./draft/toml";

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

/** Sends only the bare map, so that a scenario with faults elsewhere can still be opened. */
export async function paletteFor(
  admin: AdminApi,
  settings: TomlTable,
  wholeMap: TomlTable,
): Promise<Palette> {
  const { format, rules, traits, terrain: ownTerrain } = settings;
  const file = textFilesIn(settings.file);
  const ground = without(wholeMap, "picture", "area", "hexsides");
  const ask = async (map: TomlTable, unit?: TomlTable[]) => {
    const side = [{ id: "first" }, { id: "second" }];
    const scenario = writeToml({
      format,
      rules,
      traits,
      terrain: ownTerrain,
      map,
      side,
      unit,
      file,
    });
    const trial = await admin.trial({ scenario, queries: [{ kind: { case: "view", value: {} } }] });
    const reply = trial.replies[0]?.kind;
    if (reply?.case !== "view" || !reply.value.briefing)
      throw new Error("the server showed no map");
    return { trial, briefing: reply.value.briefing, units: reply.value.units };
  };
  const isTable = ground.width !== undefined;
  const { trial, briefing } = await ask(ground);
  const hexes = briefing.map?.kind;
  if (hexes?.case === "hex" && wholeMap.hexsides !== undefined) {
    // Read apart from the terrain, or bridges that the server finds ambiguous could not be mended.
    const { columns, rows } = hexes.value;
    const grid = without(ground, "terrain", "elevation", "drawing", "legend", "roads");
    const sided = await ask({ ...grid, columns, rows, hexsides: wholeMap.hexsides });
    const read = sided.briefing.map?.kind;
    if (read?.case === "hex") hexes.value.hexsides = read.value.hexsides;
  }
  const terrain = briefing.rules?.terrain.map(({ name }) => name) ?? [];
  const outline = [
    [0, 0],
    [1, 0],
    [0, 1],
  ];
  const area = terrain.map((name) => ({ terrain: name, height: 1, outline }));
  // A unit that never moves may stand on impassable ground.
  const sample = await ask(isTable ? { ...ground, area } : { columns: 2, rows: 2 }, [
    { id: "usual", side: "first", at: isTable ? [0, 0] : "0101", movement: 0 },
  ]);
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
