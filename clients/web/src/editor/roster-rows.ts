// Has the server parse a roster.

import type { AdminApi } from "../net/http";
import type { Sheet } from "./draft/draft";
import { decoded, keywordIn, readToml, type TomlTable, tablesIn } from "./draft/toml";

/** The server ignores a column whose heading starts with a #. */
function withColumnsMarked(text: string, ignored: string[]): string {
  const unmarked = new Set(ignored.map(keywordIn));
  return text.replace(/"[^"\n]*"|[^,;|\t\r\n"]+/g, (cell) =>
    unmarked.delete(keywordIn(cell.replaceAll('"', ""))) ? cell.replace(/^"?\s*/, "$&#") : cell,
  );
}

/** `ignored` are the headings of columns to ignore. */
export async function rowsIn(
  admin: AdminApi,
  roster: Blob,
  sheet: Sheet,
  ignored: string[],
): Promise<TomlTable[]> {
  const file =
    ignored.length > 0 ? new Blob([withColumnsMarked(await decoded(roster), ignored)]) : roster;
  const { units } = await admin.roster(file, sheet.kind === "table");
  return tablesIn(readToml(units).unit);
}
