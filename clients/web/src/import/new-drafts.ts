// Makes drafts from starters and scans, and keeps them.

import { type Draft, withSettings } from "../editor/draft/draft";
import { pictureOf } from "../editor/draft/picture";
import { withRoster } from "../editor/draft/roster";
import { readToml, tablesIn, textIn, without } from "../editor/draft/toml";
import { open, type Source } from "../editor/open-scenario";
import { type NamedFile, picturesAmong, withPacked } from "../editor/packed-files";
import { rowsIn } from "../editor/roster-rows";
import type { HostApi } from "../net/http";

/** A new draft, and what the editor is to do first. */
export interface Beginning {
  draft: Draft;
  tab?: string;
  /** Rosters that could not be read without a person's help. */
  rosters?: NamedFile[];
  /** They are not to be read until the map has its size and its numbering. */
  rostersWait?: boolean;
  /** Any that those rosters may name. */
  pictures?: NamedFile[];
}

/** A starter's description and intelligence are placeholders, which players should not see. */
export function starterSource(text: string): Source {
  const document = readToml(text);
  const side = tablesIn(document.side).map((each) => without(each, "intelligence"));
  return { document: { ...without(document, "description"), side }, files: new Map() };
}

export const titleFrom = (fileName: string): string =>
  fileName
    .replace(/.*\/|\.\w+$/g, "")
    .replace(/[_\s]+/g, " ")
    .replace(/^./, (first) => first.toUpperCase())
    .slice(0, 60);

/** The rosters take the place of the starter's units. */
export async function withRosters(
  api: HostApi,
  start: Draft,
  rosters: NamedFile[],
  pictures: NamedFile[],
): Promise<Beginning> {
  if (rosters.length === 0) return { draft: start };
  const read = await Promise.all(
    rosters.map(({ file }) => rowsIn(api, file, start.sheet).catch(() => undefined)),
  );
  // Nothing says whose the rows are unless they do.
  const plain = read.map((rows) => (rows?.every(({ side }) => side) ? rows : undefined));
  const rows = plain.flatMap((own) => own ?? []);
  const draft = withRoster(start, rows, textIn(start.sides[0]?.id), true);
  return {
    draft: withPacked(draft, await picturesAmong(draft, pictures)),
    rosters: rosters.filter((_, index) => !plain[index]),
    pictures,
  };
}

const scanColumns = 20;
/** Columns of flat-topped hexes are this much closer together than their rows. */
const columnPitch = Math.sqrt(3) / 2;

/** Its size is a guess from the picture's shape, until it is lined up. */
export async function scanDraft(api: HostApi, { name, file }: NamedFile): Promise<Draft> {
  const picture = await pictureOf(name.replace(/.*\//, ""), file);
  const rows = Math.round((scanColumns * columnPitch * picture.height) / picture.width);
  const document = {
    format: 1,
    rules: "plain",
    free_play: true,
    map: { columns: scanColumns, rows: Math.min(Math.max(rows, 2), 99) },
    side: [
      { id: "blue", name: "Blue" },
      { id: "red", name: "Red" },
    ],
  };
  const { draft } = await open(api, { document, files: new Map() });
  return { ...withSettings(draft, { title: titleFrom(name) }), picture };
}
