// A scenario that is being edited. It is immutable, and it may have faults.

import type { Stagger } from "#wire/board";
import type { Original } from "../scan/original";
import type { Provenance } from "../scan/provenance";
import { numberIn, type TomlTable, tablesIn, textIn } from "./toml";

export type Pair = [number, number];

/** A hex's label on the wire, or a point on a table. */
export type Spot = string | Pair;

/** For each terrain, elevation or feature: the hexes or hexsides that have it. */
export type Layers = Readonly<Record<string, string[]>>;

export type HexGround = Record<"terrain" | "elevation" | "hexsides", Layers>;

/** Neighbouring hexes, each joined to the next. */
export type Road = string[];

/** A draft that was stored before there were chains has no `roads`. */
export type Beyond = HexGround & { roads?: Road[] };

export interface HexSheet extends HexGround {
  kind: "hex";
  columns: number;
  rows: number;
  stagger: Stagger;
  defaultElevation: number;
  elevationBlocks: boolean;
  roads: Road[];
  /** `[map.numbering]`, as it is written. No label in a draft depends on it. */
  numbering?: TomlTable;
  /** Ground that the map's present shape has no room for, labelled as on the largest map. */
  beyond?: Beyond;
  provenance?: Provenance;
  /** Keys of an opened file that no hex map has. */
  rest?: TomlTable;
}

export interface TableSheet {
  kind: "table";
  width: number;
  depth: number;
  /** Its other keys, such as `unit`. */
  rest: TomlTable;
}

export type Sheet = HexSheet | TableSheet;

/** A picture's pixels at the first and last hex, or at the table's corners. */
export interface Anchors {
  from: Pair;
  to: Pair;
}

export interface DraftPicture {
  name: string;
  file: Blob;
  /** In pixels. */
  width: number;
  height: number;
  /** To draw, and smaller if the picture is very large. */
  image: ImageBitmap;
  anchors?: Anchors;
  /** Set if this is a straightened copy. */
  original?: Original;
}

/** The lists keep each table as it was written, so that keys with no field here are not lost. */
export interface Draft {
  /** The file's top-level keys, except those that have a field below. */
  settings: TomlTable;
  sheet: Sheet;
  picture?: DraftPicture;
  areas: TomlTable[];
  objectives: TomlTable[];
  sides: TomlTable[];
  units: TomlTable[];
}

export type Edit = (draft: Draft) => Draft;

/** Where each list is in a file. Those that are not fields of a draft are among its settings. */
export const fileKeys = {
  areas: ["map", "area"],
  objectives: ["objective"],
  sides: ["side"],
  units: ["unit"],
  commanders: ["commander"],
  expectations: ["expect"],
  hazards: ["hazard"],
  zones: ["zone"],
} as const;

export type List = keyof typeof fileKeys;

export interface Item {
  list: List;
  index: number;
}

export const titleOf = ({ settings }: Draft): string => textIn(settings.title) || "Untitled";

export const withSettings = (draft: Draft, changes: TomlTable): Draft => ({
  ...draft,
  settings: { ...draft.settings, ...changes },
});

const isField = (list: List): list is List & keyof Draft =>
  ["areas", "objectives", "sides", "units"].includes(list);

export const tablesOf = (draft: Draft, list: List): TomlTable[] =>
  isField(list) ? draft[list] : tablesIn(draft.settings[fileKeys[list][0]]);

export const tableOf = (draft: Draft, { list, index }: Item): TomlTable =>
  tablesOf(draft, list)[index] ?? {};

export const withTables = (draft: Draft, list: List, tables: TomlTable[]): Draft =>
  isField(list)
    ? { ...draft, [list]: tables }
    : withSettings(draft, { [fileKeys[list][0]]: tables.length > 0 ? tables : undefined });

/** A key that is changed to `undefined` is left out of the file. */
export const withChanges = (draft: Draft, { list, index }: Item, changes: TomlTable): Draft =>
  withTables(
    draft,
    list,
    tablesOf(draft, list).map((each, at) => (at === index ? { ...each, ...changes } : each)),
  );

export const withAdded = (draft: Draft, list: List, table: TomlTable): Draft =>
  withTables(draft, list, [...tablesOf(draft, list), table]);

export const idsOf = (tables: TomlTable[]): Set<string> =>
  new Set(tables.map(({ id }) => textIn(id)));

/** Such as "blue-3". */
export function freshId(stem: string, taken: Set<string>): string {
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** For the id of a side, or the name of a file. */
export const slugOf = (name: string): string =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 40);

export const fileNameOf = (draft: Draft): string => slugOf(titleOf(draft)) || "scenario";

export function pairIn(value: unknown): Pair | undefined {
  const [x, y] = Array.isArray(value) && value.length === 2 ? value.map(numberIn) : [];
  return x === undefined || y === undefined ? undefined : [x, y];
}

/** Whether a unit has neither a place nor a zone, and is not in the tray. */
export const isUnplaced = ({ at, zone, tray }: TomlTable): boolean =>
  at === undefined && zone === undefined && tray !== true;
