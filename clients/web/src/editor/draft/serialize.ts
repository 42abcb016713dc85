// Writes a draft as a scenario file.

import { Stagger } from "#wire/board";
import { hexName } from "../../map/numbering";
import type { Draft, Layers, Sheet } from "./draft";
import { numberedMapOf, toPrinted, withHexes } from "./labels";
import { MultilineString, type TomlTable, tablesIn, writeToml } from "./toml";

const staggerKeys: Partial<Record<Stagger, TomlTable>> = {
  [Stagger.ODD_COLUMNS_LOW]: { low_columns: "odd" },
  [Stagger.EVEN_ROWS_RIGHT]: { orientation: "pointy", right_rows: "even" },
  [Stagger.ODD_ROWS_RIGHT]: { orientation: "pointy", right_rows: "odd" },
};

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
  };
}

/** Base64 goes on many lines. */
function wrapped(file: TomlTable): TomlTable {
  const { base64 } = file;
  if (typeof base64 !== "string" || /[^\w+/=\s]/.test(base64)) return file;
  return { ...file, base64: new MultilineString(base64.replace(/\s/g, "")) };
}

/** The text names the picture, but embeds it only if it is among `packed`. */
export function textOf(whole: Draft, packed: TomlTable[] = []): string {
  const draft = whole.sheet.kind === "hex" ? withHexes(whole, toPrinted(whole.sheet)) : whole;
  const { commander, zone, hazard, expect, file, ...settings } = draft.settings;
  const { picture } = draft;
  return writeToml({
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
  });
}

export async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parts: string[] = [];
  for (let start = 0; start < bytes.length; start += 8192)
    parts.push(String.fromCharCode(...bytes.subarray(start, start + 8192)));
  return btoa(parts.join(""));
}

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

/** The scenario file, with its picture embedded. */
export async function fileOf(draft: Draft): Promise<Blob> {
  const packed = draft.picture && [await packedPicture(draft.picture)];
  return new Blob([textOf(draft, packed)], { type: "application/toml" });
}
