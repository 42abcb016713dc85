// Has the server parse a roster.

import { type Numbered, printedLabel, wireLabel } from "../map/numbering";
import type { HostApi, RosterChoices } from "../net/http";
import type { Sheet } from "./draft/draft";
import { fromPrinted, numberedMapOf, unitWithHexes } from "./draft/labels";
import { isTable, readToml, type TomlTable, tableIn, tablesIn, textIn } from "./draft/toml";
import { faultsIn } from "./faults";

/** The server takes a name for an id, and a person who has neither has usually left a row out. */
const unnamed =
  "No column has the units' names. Copy the headings too, or say which column is the Name.";

/** In a spreadsheet's words. */
export const rosterFaults = (error: unknown): string[] =>
  faultsIn(error).map(({ line, text }) =>
    text.startsWith('There is no column "id"') ? unnamed : line ? `Row ${line}: ${text}` : text,
  );

/** The key for a column that is not to be read. */
export const passedOver = "notes";

/** A row has an id only if the roster gave it one, since different units may share a name. */
export const writtenRowsIn = async (
  api: HostApi,
  roster: Blob,
  choices: RosterChoices,
): Promise<TomlTable[]> => tablesIn(readToml((await api.roster(roster, choices)).units).unit);

const folded = (parts: string[]): string =>
  parts.map((part) => part.replace(/^0+(?=.)/, "").toUpperCase()).join("/");

/** Each hex by its column's name and its row's. One that shares those with another is undefined. */
function hexesByNames(map: Numbered): Map<string, string | undefined> {
  const numbering = map.numbering.map((part) => ({ ...part, pattern: "{column}/{row}" }));
  const hexes = new Map<string, string | undefined>();
  for (let cell = 0; cell < map.columns * map.rows; cell++) {
    const key = folded(printedLabel({ ...map, numbering }, cell).split("/"));
    hexes.set(key, hexes.has(key) ? undefined : wireLabel(map, cell));
  }
  return hexes;
}

/** From a file's hex to the draft's. It may be a label, or `{ column, row }`. */
export function hexReader(sheet: Sheet): (value: unknown) => unknown {
  const [read, map] = [fromPrinted(sheet), numberedMapOf(sheet)];
  let hexes: Map<string, string | undefined> | undefined;
  return (value) => {
    if (sheet.kind !== "hex" || !isTable(value)) return read(value);
    const { column, row } = tableIn(value);
    const parts = [column, row].map((part) => textIn(part).trim());
    if (map) return (hexes ??= hexesByNames(map)).get(folded(parts)) ?? read(parts.join(", "));
    // Letters are kept as a label, which a numbering may later give a meaning.
    const isPlain = parts.every((part) => /^\d+$/.test(part));
    const digits = Math.max(sheet.columns, sheet.rows) > 99 ? 3 : 2;
    return parts
      .map((part) => (isPlain ? String(Number(part)).padStart(digits, "0") : part))
      .join("");
  };
}

/** With their hexes as a draft names them. */
export async function rowsIn(
  api: HostApi,
  roster: Blob,
  sheet: Sheet,
  choices: RosterChoices = {},
): Promise<TomlTable[]> {
  const board = sheet.kind === "table" ? "table" : numberedMapOf(sheet) && "numbered";
  const read = hexReader(sheet);
  const rows = await writtenRowsIn(api, roster, { ...choices, board });
  return rows.map((row) => unitWithHexes(row, read));
}
