// A scenario file and the loose files that it names, as the one file that a server takes.

import { picturesNamedBy } from "../editor/draft/faces";
import { packedPicture } from "../editor/draft/serialize";
import { decoded, tableIn, tablesIn, textIn, writeToml } from "../editor/draft/toml";
import {
  missingFrom,
  rosterChoicesIn,
  rostersIn,
  type Source,
  sourceOf,
  withExtendedRules,
} from "../editor/open-scenario";
import { matched, type NamedFile } from "../editor/packed-files";
import { writtenRowsIn } from "../editor/roster-rows";
import type { HostApi } from "../net/http";

export interface LooseScenario {
  name: string;
  text: string;
  /** Undefined if the text is not TOML. */
  source?: Source;
  /** The counters' pictures that were chosen with it. */
  faces: Map<string, Blob>;
  missing: string[];
  missingFaces: string[];
}

const packedNamesIn = ({ document }: Source): Set<string> =>
  new Set(tablesIn(document.file).map(({ name }) => textIn(name)));

/** A roster with faults names none. Those are reported when the scenario is read as a whole. */
async function facesNamedBy(api: HostApi, { document, files }: Source): Promise<string[]> {
  const { width, numbering } = tableIn(document.map);
  const board = width === undefined ? (numbering ? "numbered" : undefined) : "table";
  let units = tablesIn(document.unit);
  for (const roster of rostersIn(document)) {
    const file = files.get(textIn(roster.file));
    const rows = file && writtenRowsIn(api, file, { ...rosterChoicesIn(roster), board });
    units = units.concat((await rows?.catch(() => [])) ?? []);
  }
  return [...picturesNamedBy(units)];
}

function parsed(text: string, beside: NamedFile[]): Source | undefined {
  try {
    return sourceOf(text, beside);
  } catch {
    return undefined;
  }
}

export async function gathered(
  api: HostApi,
  { name, file }: NamedFile,
  beside: NamedFile[],
): Promise<LooseScenario> {
  const text = await decoded(file);
  const read = parsed(text, beside);
  if (!read) return { name, text, faces: new Map(), missing: [], missingFaces: [] };
  const source = await withExtendedRules(read);
  const packed = packedNamesIn(source);
  const wanted = (await facesNamedBy(api, source)).filter((face) => !packed.has(face));
  const faces = matched(wanted, beside);
  const missingFaces = wanted.filter((face) => !faces.has(face));
  return { name, text, source, faces, missing: missingFrom(source), missingFaces };
}

/** The text comes first and is unchanged, so that faults give the lines of the author's file. */
export async function packed({ text, source, faces }: LooseScenario): Promise<Blob> {
  const already = source && packedNamesIn(source);
  const loose = [...new Map([...(source?.files ?? []), ...faces])]
    .filter(([name]) => !already?.has(name))
    .map(([name, file]) => packedPicture({ name, file }));
  return new Blob([text, loose.length > 0 ? writeToml({ file: await Promise.all(loose) }) : ""]);
}
