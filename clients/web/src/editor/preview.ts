// Builds a board and a view from a draft, so that it is drawn at once, even while it has faults.

import { create } from "@bufbuild/protobuf";
import { type Hazard, HazardSchema, TableMapSchema } from "#wire/board";
import {
  type Briefing,
  BriefingSchema,
  ObjectiveSchema,
  type Zone,
  ZoneSchema,
} from "#wire/briefing";
import { type Unit, UnitSchema } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import type { Board } from "../map/board";
import { HexBoard } from "../map/hex-board";
import { TableBoard } from "../map/table-board";
import { type Draft, isUnplaced, type Sheet, tablesOf } from "./draft/draft";
import { faceValuesOf } from "./draft/faces";
import { areaIdOf } from "./draft/footing";
import { hexMapOf } from "./draft/hexes";
import { cornersOf } from "./draft/outlines";
import { placeIn, spotsIn } from "./draft/places";
import { keywordIn, listIn, numberIn, type TomlTable, textIn } from "./draft/toml";
import { hexesOfZone, setupOf } from "./draft/zones";
import type { Palette } from "./palette";

/**
 * The id of the area below. Empty if areas stand on each other in a cycle, which no board allows.
 */
function supportOf(id: string, supports: Map<string, string>): string {
  const passed = new Set<string>();
  for (let next: string | undefined = id; next; next = supports.get(next)) {
    if (passed.has(next)) return "";
    passed.add(next);
  }
  return supports.get(id) ?? "";
}

export function boardFor(
  sheet: Sheet,
  areas: TomlTable[],
  palette: Palette,
  truth?: Snapshot,
): Board {
  const { rules, map } = palette.briefing;
  if (sheet.kind === "hex") return new HexBoard(hexMapOf(sheet, palette.bare), rules);
  const read = truth?.briefing?.map?.kind;
  const heights = new Map(
    read?.case === "table" ? read.value.areas.map(({ id, height }) => [id, height]) : [],
  );
  const supports = new Map(areas.map((area, index) => [areaIdOf(area, index), textIn(area.on)]));
  const { unit, step } = map?.kind.case === "table" ? map.kind.value : create(TableMapSchema);
  const drawn = areas.map((area, index) => {
    const [id, terrain] = [areaIdOf(area, index), keywordIn(area.terrain)];
    return {
      id,
      terrain,
      outline: cornersOf(area).map(([x, y]) => ({ x, y })),
      on: supportOf(id, supports),
      height: numberIn(area.height) ?? heights.get(id),
      raised: palette.raised.includes(terrain),
    };
  });
  const { width, depth } = sheet;
  return new TableBoard(create(TableMapSchema, { width, depth, unit, step, areas: drawn }), rules);
}

export function briefingFor(draft: Draft, board: Board, truth?: Snapshot): Briefing {
  const objectives = draft.objectives.flatMap((each, index) => {
    const at = placeIn(each.at, draft.sheet);
    const radius = numberIn(each.radius) ?? truth?.briefing?.objectives[index]?.radius;
    const points = numberIn(each.points) ?? 1;
    return at ? create(ObjectiveSchema, { name: textIn(each.name), at, points, radius }) : [];
  });
  return create(BriefingSchema, {
    map: {
      kind:
        board.kind === "hex"
          ? { case: "hex", value: board.map }
          : { case: "table", value: board.map },
    },
    rules: board.rules,
    sides: draft.sides.map(({ id, name, alliance }) => ({
      id: textIn(id),
      name: textIn(name),
      alliance: textIn(alliance),
    })),
    seats: tablesOf(draft, "commanders").map(({ id, side, name }) => ({
      name: textIn(id),
      side: textIn(side),
      displayName: textIn(name),
    })),
    objectives,
  });
}

export function zoneFor(zone: TomlTable, sheet: Sheet): Zone {
  const [from, to] = [placeIn(zone.from, sheet), placeIn(zone.to, sheet)];
  const hexes = sheet.kind === "hex" ? hexesOfZone(zone, sheet) : [];
  return create(ZoneSchema, {
    id: textIn(zone.id),
    side: textIn(zone.side),
    setup: setupOf(zone),
    hexes: hexes.map((value) => ({ kind: { case: "hex" as const, value } })),
    ...(sheet.kind === "table" && from && to && { from, to }),
  });
}

/** A picture's id is its name. */
function facesOf(unit: TomlTable): { factors?: string; picture?: string }[] {
  const [factors, pictures] = [faceValuesOf(unit, "factors"), faceValuesOf(unit, "picture")];
  return Array.from({ length: Math.max(factors.length, pictures.length) }, (_, face) => ({
    factors: factors[face],
    picture: pictures[face],
  }));
}

export function hazardsFor(draft: Draft, board: Board): Hazard[] {
  const { sheet } = draft;
  return tablesOf(draft, "hazards").flatMap((each) =>
    spotsIn(each.at, sheet).map((spot) =>
      create(HazardSchema, {
        side: textIn(each.side),
        at: placeIn(spot, sheet),
        name: textIn(each.name) || "Hazard",
        radius: numberIn(each.radius) ?? (board.kind === "table" ? board.map.step : 0),
      }),
    ),
  );
}

/** Each unit's id is its index, since a draft's ids may be missing or repeated. */
export function unitsFor({ units, sheet }: Draft, palette: Palette, truth?: Snapshot): Unit[] {
  const read = new Map(truth?.units.map((unit) => [unit.id, unit]));
  return units.map((unit, index) => {
    const known = read.get(textIn(unit.id));
    const usual = known ?? palette.usual;
    const inTray = unit.tray === true;
    const at =
      unit.at === undefined && unit.zone !== undefined ? known?.at : placeIn(unit.at, sheet);
    const notes = [
      ...(unit.arrives === undefined ? [] : [`turn ${textIn(unit.arrives)}`]),
      ...(unit.at === undefined ? ["in zone"] : []),
    ];
    return create(UnitSchema, {
      id: String(index),
      at: inTray ? undefined : at,
      inTray,
      faces: facesOf(unit),
      face: Math.max((numberIn(unit.face) ?? 1) - 1, 0),
      side: textIn(unit.side),
      name: textIn(unit.name) || textIn(unit.id),
      type: keywordIn(unit.type) || usual?.type,
      strength: numberIn(unit.strength) ?? usual?.strength,
      // A check gives no movement to a unit that has no place.
      movement: numberIn(unit.movement) ?? (isUnplaced(unit) ? palette.usual : usual)?.movement,
      base: numberIn(unit.base) ?? usual?.base,
      facing: numberIn(unit.facing) ?? usual?.facing,
      traits: listIn(unit.traits).map(keywordIn),
      markers: [...notes, ...listIn(unit.markers).map(keywordIn)],
      topRank: Number(unit.top === true),
      dummy: unit.dummy === true,
    });
  });
}
