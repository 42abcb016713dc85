// Opens a scenario file as a draft. Its drawing and its rosters become ordinary terrain and units.

import type { AdminApi } from "../net/http";
import { type Draft, type DraftPicture, idsOf, pairIn, type Sheet } from "./draft/draft";
import { sheetOf } from "./draft/hexes";
import { fromPrinted, unitWithHexes, withHexes } from "./draft/labels";
import { agreesWith } from "./draft/numbering";
import { pictureOf } from "./draft/picture";
import { withAreaOn } from "./draft/references";
import { tidied, withOwnIds, withSideId } from "./draft/roster";
import {
  decoded,
  isTable,
  listIn,
  numberIn,
  readToml,
  type TomlTable,
  tableIn,
  tablesIn,
  textIn,
  without,
} from "./draft/toml";
import { matched, type NamedFile, picturesAmong, unpacked, withPacked } from "./packed-files";
import { type Palette, paletteFor } from "./palette";
import { rowsIn } from "./roster-rows";

export interface Source {
  document: TomlTable;
  /** Keyed by the names that the document uses. A missing file is skipped. */
  files: Map<string, Blob>;
  /** All that were chosen with it. Which are counter pictures is known once its rosters are read. */
  beside?: NamedFile[];
}

export interface Opened {
  draft: Draft;
  palette: Palette;
}

/** A bare name is short for `{ file = name }`. */
const fileReferenceIn = (value: unknown): TomlTable =>
  isTable(value) ? tableIn(value) : { file: value };

const pictureIn = (document: TomlTable): TomlTable =>
  fileReferenceIn(tableIn(document.map).picture);
const rostersIn = (document: TomlTable): TomlTable[] =>
  listIn(document.roster).map(fileReferenceIn);
/** A name with a dot or a slash in it is a path. */
const ruleFilesIn = (document: TomlTable): string[] =>
  listIn(document.rules)
    .map(textIn)
    .filter((name) => /[./]/.test(name));

function filesNamedBy(document: TomlTable): string[] {
  const names = [pictureIn(document), ...rostersIn(document)].map(({ file }) => textIn(file));
  return [...names.filter(Boolean), ...ruleFilesIn(document)];
}

/** `beside` are files that were chosen with it. One that matches none is asked for by itself. */
export function sourceOf(text: string, beside: NamedFile[] = []): Source {
  const document = readToml(text);
  const names = filesNamedBy(document);
  const files = matched(names, beside);
  for (const packed of tablesIn(document.file))
    if (names.includes(textIn(packed.name))) files.set(textIn(packed.name), unpacked(packed));
  return { document, files, beside };
}

export const missingFrom = ({ document, files }: Source): string[] =>
  [...new Set(filesNamedBy(document))].filter((name) => !files.has(name));

async function unitsIn(
  admin: AdminApi,
  { document, files }: Source,
  sheet: Sheet,
): Promise<TomlTable[]> {
  let rows: TomlTable[] = [];
  for (const { file, side, ignore } of rostersIn(document)) {
    const roster = files.get(textIn(file));
    const own = roster ? await rowsIn(admin, roster, sheet, listIn(ignore).map(textIn)) : [];
    rows = rows.concat(own.map((row) => ({ id: row.id, side, ...row })));
  }
  const read = fromPrinted(sheet);
  const units = tablesIn(document.unit).map((unit) => unitWithHexes(unit, read));
  return [...units, ...withOwnIds(rows, idsOf(units))];
}

/** Rule files stay packed, as do counter pictures and any file that the editor has no use for. */
async function packedFrom({ document, files }: Source): Promise<TomlTable[]> {
  const named = filesNamedBy(document);
  const packed = tablesIn(document.file).filter(({ name }) => !named.includes(textIn(name)));
  for (const name of new Set(ruleFilesIn(document))) {
    const file = files.get(name);
    if (file) packed.push({ name, text: await decoded(file) });
  }
  return packed;
}

function sheetIn(map: TomlTable, { briefing, bare }: Palette): Sheet {
  const read = briefing.map?.kind;
  if (read?.case === "hex") {
    const numbering = map.numbering === undefined ? undefined : tableIn(map.numbering);
    const sheet = { ...sheetOf(read.value, bare, numberIn(map.default_elevation) ?? 0), numbering };
    // Otherwise its units would be put on the wrong hexes.
    if (numbering && !agreesWith(sheet, read.value))
      throw new Error("this editor does not know that kind of numbering");
    return sheet;
  }
  if (read?.case !== "table") throw new Error("this editor does not know that kind of board");
  const rest = without(map, "kind", "width", "depth", "area", "picture");
  return { kind: "table", width: read.value.width, depth: read.value.depth, rest };
}

async function pictureFrom({ document, files }: Source): Promise<DraftPicture | undefined> {
  const keys = pictureIn(document);
  const [name, from, to] = [textIn(keys.file), pairIn(keys.from), pairIn(keys.to)];
  const file = files.get(name);
  return file && pictureOf(name, file, from && to && { from, to });
}

/** Gives an id to each area that `on` refers to by number, since deletions change the numbers. */
const withSupportsNamed = (draft: Draft): Draft =>
  draft.areas.reduce((next, { on }, index) => {
    const below = Number(/^#(\d+)$/.exec(textIn(on))?.[1]) - 1;
    return draft.areas[below] ? withAreaOn(next, index, below) : next;
  }, draft);

export async function open(admin: AdminApi, source: Source): Promise<Opened> {
  const { document } = source;
  const [map, sides] = [tableIn(document.map), tablesIn(document.side)];
  const sided = (value: unknown): TomlTable[] | undefined =>
    value === undefined ? undefined : tablesIn(value).map((each) => withSideId(each, sides));
  const settings = {
    ...without(document, "map", "side", "unit", "objective", "roster"),
    commander: sided(document.commander),
    zone: sided(document.zone),
    hazard: sided(document.hazard),
    file: await packedFrom(source),
  };
  const palette = await paletteFor(admin, settings, map);
  const sheet = sheetIn(map, palette);
  const written: Draft = {
    settings,
    sheet,
    picture: await pictureFrom(source),
    areas: tablesIn(map.area),
    objectives: tablesIn(document.objective),
    sides,
    units: [],
  };
  const draft = withSupportsNamed({
    ...withHexes(written, fromPrinted(sheet)),
    units: (await unitsIn(admin, source, sheet)).map((unit) => tidied(unit, sides, sheet)),
  });
  return { draft: withPacked(draft, await picturesAmong(draft, source.beside ?? [])), palette };
}
