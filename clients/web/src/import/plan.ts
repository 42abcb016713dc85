// Decides what is to be made of the files that were chosen together.

import { listed } from "../game/format";
import type { FileKind, KnownFile } from "./identify";

export type Plan =
  | { kind: "scenario" | "module" | "map" | "scan"; main: KnownFile; beside: KnownFile[] }
  /** They are parts of something that has yet to be chosen. */
  | { kind: "parts"; files: KnownFile[]; notes: string[] }
  | { kind: "refused"; notes: string[] };

const mostModuleMiB = 512;
export const mostScenarioMiB = 128;
const mostMapMiB = 16;

/** The first of these that is among the files is what is opened. */
const openings = [
  { kind: "scenario", from: ["scenario"], plural: "scenarios" },
  { kind: "module", from: ["module"], plural: "modules" },
  { kind: "map", from: ["tiled-map", "megamek-board"], plural: "maps" },
] as const;

/** What follows a file's name, for those that are of use only with another. */
const parts: Partial<Record<FileKind, string>> = {
  roster: "is a roster, and its units need a map. Now choose a scenario, a map or a scan.",
  rules: "is a rule file. Now choose the scenario that names it.",
  legend: "is a map's legend. Now choose the map.",
  tileset: "is a Tiled tileset or template. Now choose the map that uses it.",
  picture: "is a picture.",
};

const refusals: Partial<Record<FileKind, string>> = {
  "saved-game":
    "is a VASSAL saved game, which has no map or pictures. Choose its module, the .vmod file.",
  extension: "is an extension to a VASSAL module. Choose the module itself, the .vmod file.",
  archive: "is an archive of other files. Unpack it, and choose those.",
  "cut-short": "is an archive whose end is missing. Download or copy it again.",
  "old-office": "is in an old Office format. If it is a roster, save it as .xlsx, .ods or CSV.",
  pdf: "is a PDF. If it has your map, export that page as a PNG or a JPEG.",
  photograph: "is a picture in a format that browsers do not all read. Save it as a PNG or a JPEG.",
  drawing: "is an SVG drawing. Export it as a PNG or a JPEG.",
  "web-page": "is a web page. If you meant to download a file from it, try that again.",
  empty: "is empty.",
};

const unknown =
  "is not a kind of file that Vedette opens. Choose a scenario, a VASSAL module, a Tiled map, " +
  "a MegaMek board, or a picture of a map.";

const noteOn = ({ name, kind }: KnownFile): string =>
  `${name} ${parts[kind] ?? refusals[kind] ?? unknown}`;

const namesOf = (files: KnownFile[]): string => listed(files.map(({ name }) => name));

/** The server would refuse it too, but only once the browser had begun to send it. */
function sizeFault({ name, kind, file }: KnownFile): string | undefined {
  const [mostMiB, advice] =
    kind === "module"
      ? [mostModuleMiB, "Look for an edition with smaller pictures, or open a picture of its map."]
      : kind === "scenario"
        ? [mostScenarioMiB, "Make its pictures smaller."]
        : [mostMapMiB, "Save it with its layers compressed, or make it smaller."];
  return file.size > mostMiB * 2 ** 20
    ? `${name} is over the limit of ${mostMiB} MiB. ${advice}`
    : undefined;
}

export const ofKind = (files: KnownFile[], ...kinds: FileKind[]): KnownFile[] =>
  files.filter(({ kind }) => kinds.includes(kind));

export const largestOf = (files: KnownFile[]): KnownFile | undefined =>
  [...files].sort((a, b) => b.file.size - a.file.size)[0];

export function planFor(files: KnownFile[]): Plan {
  const besides = (main: KnownFile): KnownFile[] => files.filter((each) => each !== main);
  for (const { kind, from, plural } of openings) {
    const found = ofKind(files, ...from);
    const [main] = found;
    if (!main) continue;
    const fault =
      found.length > 1 ? `${namesOf(found)} are ${plural}. Open one at a time.` : sizeFault(main);
    return fault ? { kind: "refused", notes: [fault] } : { kind, main, beside: besides(main) };
  }
  const pictures = ofKind(files, "picture");
  const scan = largestOf(pictures);
  const awaitsMore = ofKind(files, "rules", "legend", "tileset").length > 0;
  // With a roster, the smaller pictures are its counters.
  if (scan && !awaitsMore && (pictures.length === 1 || ofKind(files, "roster").length > 0))
    return { kind: "scan", main: scan, beside: besides(scan) };
  const useful = files.filter(({ kind }) => kind in parts);
  const notes = files.filter(({ kind }) => pictures.length < 2 || kind !== "picture").map(noteOn);
  if (pictures.length > 1)
    notes.push(
      `${namesOf(pictures)} are pictures. Now choose the scenario or map that they go with.`,
    );
  return useful.length > 0 ? { kind: "parts", files: useful, notes } : { kind: "refused", notes };
}
