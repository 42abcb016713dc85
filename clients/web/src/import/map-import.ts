// Has the server import a Tiled map or a MegaMek board, with what a person has chosen.

import { parse } from "smol-toml";
import type { MapImport } from "#wire/editor";
import { withSettings } from "../editor/draft/draft";
import { pictureOf } from "../editor/draft/picture";
import { decoded, type TomlTable, writeToml } from "../editor/draft/toml";
import { open, type Opened } from "../editor/open-scenario";
import { bareName, type NamedFile } from "../editor/packed-files";
import type { HostApi } from "../net/http";
import type { KnownFile } from "./identify";
import { type Beginning, starterSource, titleFrom, withRosters } from "./new-drafts";
import { largestOf, ofKind } from "./plan";
import { matchesFor } from "./roster-columns";

export interface MapChoices {
  /** Empty for the one that suits the map. */
  rules: string;
  layers: string[];
  table: boolean;
  /** Each is 0 for its default. */
  width: number;
  metresPerLevel: number;
  /** For tiles that have no terrain of their own. */
  terrain: Map<string, string>;
  /** Its name, or empty for none. Undefined until a person has chosen. */
  picture?: string;
}

export const usualChoices: MapChoices = {
  rules: "",
  layers: [],
  table: false,
  width: 0,
  metresPerLevel: 0,
  terrain: new Map(),
};

export interface ImportedMap extends Opened, Beginning {
  report: MapImport;
  /** What has no terrain but for the person's choices, so that those can be changed. */
  unknown: MapImport["unplaced"];
  /** The name of the one that lies under it, or else empty. */
  picture: string;
}

/** The importer's remedies are for the command line. The page has a control for each. */
export const withoutFlags = (text: string): string =>
  text
    .replace(/, or (pass|give) --\S+/, "")
    .replace(/; (put it there|[^;]*(?: --[a-z]|\[map\.))[^;]*/g, "");

const sendable = async ({ name, file }: NamedFile) => ({
  name: name.replace(/.*\//, ""),
  content: new Uint8Array(await file.arrayBuffer()),
});

/** A workbook is compressed, so only the server can say what it names. */
async function cellsOf(api: HostApi, roster: Blob): Promise<string> {
  const headings = await api.rosterHeadings(roster);
  const choices = { sheet: headings.sheet, columns: matchesFor(headings, new Map()) };
  return (await api.roster(roster, choices)).units;
}

/** Not a tileset's image, nor a counter's. */
async function likelyPicture(api: HostApi, main: KnownFile, beside: KnownFile[]): Promise<string> {
  const pictures = ofKind(beside, "picture");
  if (pictures.length === 0) return "";
  const texts = await Promise.all([
    ...[main, ...ofKind(beside, "tileset", "roster")].map(({ file }) => decoded(file)),
    ...ofKind(beside, "roster").map(({ file }) => cellsOf(api, file).catch(() => "")),
  ]);
  // An image layer is a picture of the map itself.
  const text = texts
    .join()
    .replace(/<imagelayer.*?<\/imagelayer>/gs, "")
    .toLowerCase();
  return largestOf(pictures.filter(({ name }) => !text.includes(bareName(name))))?.name ?? "";
}

async function legendAmong(beside: KnownFile[]): Promise<TomlTable> {
  const texts = await Promise.all(ofKind(beside, "legend").map(({ file }) => decoded(file)));
  return Object.fromEntries(texts.flatMap((text) => Object.entries(parse(text))));
}

export async function importMap(
  api: HostApi,
  main: KnownFile,
  beside: KnownFile[],
  { terrain, picture: wanted, ...options }: MapChoices,
): Promise<ImportedMap> {
  const map = await sendable(main);
  const files = await Promise.all(ofKind(beside, "tileset").map(sendable));
  const given = await legendAmong(beside);
  const ask = (legend: TomlTable): Promise<MapImport> =>
    api.importMap({ ...options, map, files, legend: writeToml(legend).trim() });
  const first = await ask(given);
  // A choice that was made under other rules may have no meaning under these.
  const chosen = [...terrain].filter(
    ([what, name]) =>
      first.terrain.includes(name) && first.unplaced.some((tile) => tile.what === what),
  );
  const report = chosen.length > 0 ? await ask({ ...given, ...Object.fromEntries(chosen) }) : first;
  const { draft, palette } = await open(api, starterSource(report.scenario));
  const picture = wanted ?? (await likelyPicture(api, main, beside));
  const under = beside.find(({ name }) => name === picture);
  const bare = {
    ...withSettings(draft, { title: titleFrom(main.name) }),
    picture: under && (await pictureOf(under.name.replace(/.*\//, ""), under.file)),
  };
  const manned = await withRosters(api, bare, ofKind(beside, "roster"), ofKind(beside, "picture"));
  return { ...manned, report, unknown: first.unplaced, picture, palette };
}
