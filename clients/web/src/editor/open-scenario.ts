// Opens a scenario file as a draft. Its drawing and its rosters become ordinary terrain and units.

import type { HostApi, RosterChoices } from "../net/http";
import { type Draft, type DraftPicture, idsOf, pairIn, type Sheet } from "./draft/draft";
import { sheetOf } from "./draft/hexes";
import { unitWithHexes, withHexes } from "./draft/labels";
import { agreesWith } from "./draft/numbering";
import { pictureOf } from "./draft/picture";
import { withAreaOn } from "./draft/references";
import { tidied, withOwnIds, withSideId } from "./draft/roster";
import { strayKeysOf } from "./draft/serialize";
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
import { faultsIn } from "./faults";
import { matched, type NamedFile, picturesAmong, unpacked, withPacked } from "./packed-files";
import { type Palette, paletteFor } from "./palette";
import { hexReader, passedOver, rowsIn } from "./roster-rows";

export interface Source {
  document: TomlTable;
  /** Keyed by the names that the document uses. A missing file is skipped. */
  files: Map<string, Blob>;
  /** All that were chosen with it. Which are counter pictures is known once its rosters are read. */
  beside?: NamedFile[];
  /** The rule files that its own rule files extend. */
  extended?: string[];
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
export const rostersIn = (document: TomlTable): TomlTable[] =>
  listIn(document.roster).map(fileReferenceIn);
/** Any other name of rules is that of a bundled set. */
const isPath = (name: string): boolean => /[./]/.test(name);

const ruleFilesOf = ({ document, extended = [] }: Source): string[] => [
  ...listIn(document.rules).map(textIn).filter(isPath),
  ...extended,
];

function filesNamedBy(source: Source): string[] {
  const { document } = source;
  const names = [pictureIn(document), ...rostersIn(document)].map(({ file }) => textIn(file));
  return [...names.filter(Boolean), ...ruleFilesOf(source)];
}

/** A file that is packed into it goes before one that was chosen beside it. */
function withFilesFound(source: Source): Source {
  const names = filesNamedBy(source);
  const files = new Map([...matched(names, source.beside ?? []), ...source.files]);
  for (const packed of tablesIn(source.document.file)) {
    const name = textIn(packed.name);
    if (names.includes(name) && !source.files.has(name)) files.set(name, unpacked(packed));
  }
  return { ...source, files };
}

/** `beside` are files that were chosen with it. One that matches none is asked for by itself. */
export const sourceOf = (text: string, beside: NamedFile[] = []): Source =>
  withFilesFound({ document: readToml(text), files: new Map(), beside });

/** From the scenario's folder, for a path that is written in the file `from`. */
function pathFrom(from: string, path: string): string {
  const steps: string[] = [];
  for (const step of [...from.split("/").slice(0, -1), ...path.split("/")]) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

const mostExtended = 32;

/** Also names the rule files that its own extend, as far as those are at hand. */
export async function withExtendedRules(source: Source): Promise<Source> {
  const [known, extended = []] = [ruleFilesOf(source), source.extended];
  for (const name of extended.length < mostExtended ? known : []) {
    const file = source.files.get(name);
    // A pattern, so that a file with faults is left for the server to report.
    const [, base = ""] =
      /^\s*extends\s*=\s*["'](.*?)["']/im.exec(file ? await decoded(file) : "") ?? [];
    const path = pathFrom(name, base);
    if (isPath(base) && !known.includes(path))
      return withExtendedRules(withFilesFound({ ...source, extended: [...extended, path] }));
  }
  return source;
}

export const missingFrom = (source: Source): string[] =>
  [...new Set(filesNamedBy(source))].filter((name) => !source.files.has(name));

/** For an entry of a scenario's `roster`. */
export const rosterChoicesIn = ({ sheet, columns, ignore }: TomlTable): RosterChoices => ({
  sheet: textIn(sheet),
  columns: [
    ...Object.entries(isTable(columns) ? columns : {}),
    ...listIn(ignore).map((heading) => [heading, passedOver]),
  ].map(([heading, key]) => [textIn(heading), textIn(key)]),
});

async function unitsIn(
  api: HostApi,
  { document, files }: Source,
  sheet: Sheet,
): Promise<TomlTable[]> {
  let rows: TomlTable[] = [];
  for (const roster of rostersIn(document)) {
    const name = textIn(roster.file);
    const file = files.get(name);
    if (!file) continue;
    const own = await rowsIn(api, file, sheet, rosterChoicesIn(roster)).catch((error: unknown) => {
      // The server was not told which file it is.
      const faults = faultsIn(error).map(
        ({ line, text }) => `In ${name}${line ? `, line ${line}` : ""}: ${text}`,
      );
      throw new Error(faults.join("\n"));
    });
    rows = rows.concat(own.map((row) => ({ id: row.id, side: roster.side, ...row })));
  }
  const read = hexReader(sheet);
  const units = tablesIn(document.unit).map((unit) => unitWithHexes(unit, read));
  return [...units, ...withOwnIds(rows, idsOf(units))];
}

/** Rule files stay packed, as do counter pictures and any file that the editor has no use for. */
async function packedFrom(source: Source): Promise<TomlTable[]> {
  const { document, files } = source;
  const named = filesNamedBy(source);
  const packed = tablesIn(document.file).filter(({ name }) => !named.includes(textIn(name)));
  for (const name of new Set(ruleFilesOf(source))) {
    const file = files.get(name);
    if (file) packed.push({ name, text: await decoded(file) });
  }
  return packed;
}

function sheetIn(map: TomlTable, { briefing, bare }: Palette): Sheet {
  const read = briefing.map?.kind;
  if (read?.case === "hex") {
    const numbering = map.numbering === undefined ? undefined : tableIn(map.numbering);
    const ground = sheetOf(read.value, bare, numberIn(map.default_elevation) ?? 0);
    const sheet = { ...ground, numbering, rest: strayKeysOf(map) };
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

export async function open(api: HostApi, source: Source): Promise<Opened> {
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
  const palette = await paletteFor(api, settings, map);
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
    ...withHexes(written, hexReader(sheet)),
    units: (await unitsIn(api, source, sheet)).map((unit) => tidied(unit, sides, sheet)),
  });
  return { draft: withPacked(draft, await picturesAmong(draft, source.beside ?? [])), palette };
}
