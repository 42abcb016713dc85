// Has the server parse a roster.

import type { AdminApi } from "../net/http";
import type { Sheet } from "./draft/draft";
import { fromPrinted, numberedMapOf, unitWithHexes } from "./draft/labels";
import { decoded, keywordIn, readToml, type TomlTable, tablesIn, without } from "./draft/toml";

/** The server ignores a column whose heading starts with a #. */
function withColumnsMarked(text: string, ignored: string[]): string {
  const unmarked = new Set(ignored.map(keywordIn));
  return text.replace(/"[^"\n]*"|[^,;|\t\r\n"]+/g, (cell) =>
    unmarked.delete(keywordIn(cell.replaceAll('"', ""))) ? cell.replace(/^"?\s*/, "$&#") : cell,
  );
}

/** Whether a header has a column of names, and then one of ids. */
const hasIdsAfterNames = (text: string): boolean =>
  text.split(/[\r\n]/).some((line) => {
    const cells = line.split(/[,;|\t]/).map((cell) => keywordIn(cell).replace(/["-]/g, ""));
    const name = cells.findIndex((cell) => ["name", "unit", "unitname"].includes(cell));
    return name >= 0 && cells.slice(name).some((cell) => ["id", "unitid"].includes(cell));
  });

/** Where a roster has no ids, the server writes each name again as the id, on the next line. */
function hasNameForId(row: TomlTable): boolean {
  const keys = Object.keys(row);
  return row.id === row.name && keys.indexOf("id") === keys.indexOf("name") + 1;
}

/**
 * `ignored` are the headings of columns to ignore. A row has an id only if the roster gave it one,
 * since different units may share a name.
 */
export async function rowsIn(
  admin: AdminApi,
  roster: Blob,
  sheet: Sheet,
  ignored: string[],
): Promise<TomlTable[]> {
  const text = withColumnsMarked(await decoded(roster), ignored);
  const file = ignored.length > 0 ? new Blob([text]) : roster;
  const board = sheet.kind === "table" ? "table" : numberedMapOf(sheet) && "numbered";
  const { units } = await admin.roster(file, board);
  const read = fromPrinted(sheet);
  const rows = tablesIn(readToml(units).unit).map((row) => unitWithHexes(row, read));
  if (hasIdsAfterNames(text)) return rows;
  return rows.map((row) => (hasNameForId(row) ? without(row, "id") : row));
}
