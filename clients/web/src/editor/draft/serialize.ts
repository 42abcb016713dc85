// Writes a draft as a scenario file.

import { Stagger } from "#wire/board";
import { hexName } from "../../map/numbering";
import { base64Of } from "./base64";
import { type Draft, type Layers, type Sheet, withSettings } from "./draft";
import { isPackedPicture, picturesNamedBy } from "./faces";
import { numberedMapOf, toPrinted, withHexes } from "./labels";
import {
  MultilineString,
  type TomlTable,
  tablesIn,
  textIn,
  tidy,
  without,
  writeToml,
} from "./toml";

const staggerKeys: Partial<Record<Stagger, TomlTable>> = {
  [Stagger.ODD_COLUMNS_LOW]: { low_columns: "odd" },
  [Stagger.EVEN_ROWS_RIGHT]: { orientation: "pointy", right_rows: "even" },
  [Stagger.ODD_ROWS_RIGHT]: { orientation: "pointy", right_rows: "odd" },
};

const hexMapKeys = [
  ...["kind", "columns", "rows", "orientation", "low_columns", "right_rows", "numbering"],
  ...["drawing", "legend", "terrain", "hexsides", "roads", "picture"],
  ...["default_elevation", "elevation", "elevation_blocks"],
];

/** The keys of a file's `[map]` that no hex map has. */
export const strayKeysOf = (map: TomlTable): TomlTable | undefined =>
  tidy(without(map, ...hexMapKeys));

const unlessEmpty = <Each>(list: Each[]): Each[] | undefined =>
  list.length > 0 ? list : undefined;

function sorted(layers: Layers, printed: (item: string) => string): TomlTable | undefined {
  const entries = Object.entries(layers).map(
    ([name, items]) => [name, [...items].sort().map(printed)] as const,
  );
  return unlessEmpty(entries) && Object.fromEntries(entries);
}

function mapKeysOf(sheet: Sheet): TomlTable {
  if (sheet.kind === "table")
    return { kind: "table", width: sheet.width, depth: sheet.depth, ...sheet.rest };
  // With a numbering that has a fault, some hexes have no label, so the file has plain ones.
  const map = numberedMapOf(sheet);
  const printed = (item: string): string => item.replace(/\d+/g, (hex) => hexName(map, hex));
  return {
    columns: sheet.columns,
    rows: sheet.rows,
    ...staggerKeys[sheet.stagger],
    default_elevation: sheet.defaultElevation || undefined,
    elevation_blocks: sheet.elevationBlocks || undefined,
    roads: unlessEmpty(sheet.roads.map((road) => road.map(printed))),
    numbering: map && sheet.numbering,
    terrain: sorted(sheet.terrain, printed),
    elevation: sorted(sheet.elevation, printed),
    hexsides: sorted(sheet.hexsides, printed),
    ...sheet.rest,
  };
}

/** Base64 goes on many lines. Any key that a packed file cannot have is dropped. */
function wrapped({ name, text, base64 }: TomlTable): TomlTable {
  if (typeof base64 !== "string" || /[^\w+/=\s]/.test(base64)) return { name, text, base64 };
  return { name, base64: new MultilineString(base64.replace(/[^\S\n]/g, "")) };
}

/** It names the picture, but embeds it only if it is among `packed`. */
export function documentOf(whole: Draft, packed: TomlTable[] = []): TomlTable {
  const draft = whole.sheet.kind === "hex" ? withHexes(whole, toPrinted(whole.sheet)) : whole;
  const { commander, zone, hazard, expect, file, ...settings } = draft.settings;
  const { picture } = draft;
  return {
    format: settings.format,
    title: settings.title,
    description: settings.description,
    ...settings,
    map: {
      ...mapKeysOf(draft.sheet),
      picture: picture && { file: picture.name, ...picture.anchors },
      area: unlessEmpty(draft.areas),
    },
    objective: unlessEmpty(draft.objectives),
    side: unlessEmpty(draft.sides),
    commander,
    zone,
    unit: unlessEmpty(draft.units),
    hazard,
    expect,
    file: unlessEmpty([...tablesIn(file).map(wrapped), ...packed]),
  };
}

export const textOf = (draft: Draft, packed?: TomlTable[]): string =>
  writeToml(documentOf(draft, packed));

export const packedPicture = async ({
  name,
  file,
}: {
  name: string;
  file: Blob;
}): Promise<TomlTable> => ({
  name,
  base64: new MultilineString(await base64Of(file)),
});

/** The scenario file, with its picture embedded, and without those of counters that are gone. */
export async function fileOf(draft: Draft): Promise<Blob> {
  const packed = draft.picture && [await packedPicture(draft.picture)];
  const named = picturesNamedBy(draft.units);
  const file = tablesIn(draft.settings.file).filter(
    (each) => named.has(textIn(each.name)) || !isPackedPicture(each),
  );
  return new Blob([textOf(withSettings(draft, { file }), packed)], { type: "application/toml" });
}
