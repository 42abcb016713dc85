// Tells what a file is from its content. Its name only settles what the content leaves open.

import { parse } from "smol-toml";
import { decoded, isTable } from "../editor/draft/toml";
import type { NamedFile } from "../editor/packed-files";
import { zipNames } from "./zip-names";

export type FileKind =
  | "scenario"
  | "rules"
  | "legend"
  | "roster"
  | "picture"
  | "module"
  | "tiled-map"
  | "tileset"
  | "megamek-board"
  | "saved-game"
  | "extension"
  | "archive"
  | "cut-short"
  | "old-office"
  | "pdf"
  | "photograph"
  | "drawing"
  | "web-page"
  | "empty"
  | "unknown";

export interface KnownFile extends NamedFile {
  kind: FileKind;
}

const headBytes = 2 ** 18;
/** The server's limit for a map. */
const mostJsonBytes = 16 * 2 ** 20;

/** Each is matched against the first bytes, written as Latin-1. */
const signatures: [RegExp, FileKind][] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftypavif)/s, "picture"],
  [/^(II\*\0|MM\0\*|.{4}ftyp(hei|mif1)|8BPS)/s, "photograph"],
  [/^%PDF/, "pdf"],
  [/^\xd0\xcf.\xe0/s, "old-office"],
  [/^(Rar!|7z\xbc\xaf|.\x8b.\0)/s, "archive"],
];

const xmlRoots = new Map<string, FileKind>([
  ["map", "tiled-map"],
  ["tileset", "tileset"],
  ["template", "tileset"],
  ["svg", "drawing"],
  ["html", "web-page"],
]);

async function archiveKind({ name, file }: NamedFile): Promise<FileKind> {
  const names = await zipNames(file);
  if (!names) return "cut-short";
  if (names.includes("extensiondata")) return "extension";
  if (names.includes("buildFile.xml") || names.includes("buildFile")) return "module";
  if (names.includes("savedGame")) return "saved-game";
  if (names.includes("xl/workbook.xml")) return "roster";
  if (names.includes("content.xml")) return /\.od[tpg]$/i.test(name) ? "unknown" : "roster";
  if (names.includes("[Content_Types].xml")) return "unknown";
  return /\.vmod$/i.test(name) ? "module" : "archive";
}

async function jsonKind(file: Blob): Promise<FileKind> {
  // The server is better at saying what is wrong with a map.
  if (file.size > mostJsonBytes) return "tiled-map";
  const text = await decoded(file);
  try {
    const value: unknown = JSON.parse(text);
    if (!isTable(value)) return "unknown";
    if ("layers" in value) return "tiled-map";
    return "tilewidth" in value || "object" in value ? "tileset" : "unknown";
  } catch {
    return text.includes('"layers"') ? "tiled-map" : "unknown";
  }
}

function isLegend(text: string): boolean {
  try {
    return !Object.keys(parse(text)).some((key) => /^(format|title)$/i.test(key));
  } catch {
    return false;
  }
}

/** A file with faults is still told apart, so that the server can name them. */
function tomlKind(text: string): FileKind {
  if (/^[ \t]*(rules[ \t]*=|\[+[ \t]*(map|side)\b|map[ \t]*[.=])/im.test(text)) return "scenario";
  if (/^[ \t]*(extends|add_on|board)[ \t]*=/im.test(text)) return "rules";
  return isLegend(text) ? "legend" : "scenario";
}

function textKind(name: string, text: string): FileKind {
  if (text.includes("\0")) return "unknown";
  if (text.startsWith("<")) {
    const [, root = ""] = /<([a-z][\w.]*)/i.exec(text.replace(/<!--.*?-->/gs, "")) ?? [];
    return xmlRoots.get(root.toLowerCase()) ?? "unknown";
  }
  if (/^size\s+\d+\s+\d+\s*$/m.test(text)) return "megamek-board";
  const [first = ""] = /^[ \t]*[^#\s].*/m.exec(text) ?? [];
  if (/^\s*(\[|("[^"]*"|'[^']*'|[\w. -]+)\s*=)/.test(first) || /\.toml$/i.test(name))
    return /\.[ct]sv$/i.test(name) ? "roster" : tomlKind(text);
  const rows = text.split(/[\r\n]+/, 60).filter((line) => /[,;|\t]/.test(line));
  const isProse = /\.(md|rtf)$/i.test(name) || rows.some((line) => /\p{Ll}[.?!]$/u.test(line));
  return /\.[ct]sv$/i.test(name) || (rows.length > 1 && !isProse) ? "roster" : "unknown";
}

async function kindOf(named: NamedFile): Promise<FileKind> {
  const { name, file } = named;
  if (file.size === 0) return "empty";
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 16).arrayBuffer()));
  if (/^PK[^ -~]{2}/.test(start)) return archiveKind(named);
  const signed = signatures.find(([pattern]) => pattern.test(start));
  if (signed) return signed[1];
  // A cut through a letter makes it decode as Windows-1252, which shows a byte order mark.
  const text = (await decoded(file.slice(0, headBytes))).replace(/^ï»¿/, "").trimStart();
  return text.startsWith("{") ? jsonKind(file) : textKind(name, text);
}

export async function identified(named: NamedFile): Promise<KnownFile> {
  const kind = await kindOf(named).catch(() => {
    throw new Error(`this browser could not read ${named.name}; choose it again`);
  });
  return { ...named, kind };
}
