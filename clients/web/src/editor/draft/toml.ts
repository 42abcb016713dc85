// TOML as plain values. Every value's type is checked, since a file may have faults.

import { parse, stringify } from "smol-toml";

export type TomlTable = Readonly<Record<string, unknown>>;

/** The keys and indices that lead to a value in a file. */
export type Path = readonly (string | number)[];

export const isTable = (value: unknown): value is TomlTable =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** A lone value stands for a list of one. */
export const listIn = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value === undefined ? [] : [value];

export const textIn = (value: unknown): string =>
  ["string", "number", "bigint"].includes(typeof value) ? String(value) : "";

export const numberIn = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isFinite(value) ? value : undefined;

/** Normalises a keyword as the server does: lower case, with hyphens for spaces and underscores. */
export const keywordIn = (value: unknown): string =>
  textIn(value).trim().toLowerCase().replace(/[ _]/g, "-");

/** Normalises a table's keys to the manual's spelling. One that has it already is not copied. */
export function tableIn(value: unknown): TomlTable {
  if (!isTable(value)) return {};
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  if (isPlain && Object.keys(value).every((key) => /^[a-z_\d]+$/.test(key))) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [keywordIn(key).replaceAll("-", "_"), each]),
  );
}

export const tablesIn = (value: unknown): TomlTable[] => listIn(value).filter(isTable).map(tableIn);

export const without = (table: TomlTable, ...keys: string[]): TomlTable =>
  Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));

/** Without the keys that have no value. Undefined if that leaves none. */
export function tidy(table: TomlTable): TomlTable | undefined {
  const entries = Object.entries(table).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Accepts the same encodings as the server: UTF-8, UTF-16, or failing those Windows-1252. */
export async function decoded(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export const readToml = (text: string): TomlTable =>
  tableIn(parse(text, { integersAsBigInt: "asNeeded" }));

/** Text that has nothing to escape, and is written on many lines. */
export class MultilineString {
  constructor(readonly text: string) {}
}

const columns = 100;

const keyText = (key: string): string =>
  /^[\w-]+$/.test(key) ? key : stringify({ [key]: 0 }).replace(/ = 0\s*$/, "");

/** Text that is on lines already stays on those. */
const linesOf = (text: string): string =>
  text.includes("\n") ? `${text.trim()}\n` : text.replace(/.{1,100}/g, "$&\n");

function valueText(value: unknown): string {
  if (value instanceof MultilineString) return `'''\n${linesOf(value.text)}'''`;
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  // Most values are such words, and a draft is written at each keystroke.
  if (typeof value === "string" && /^[\w ./-]*$/.test(value)) return `"${value}"`;
  if (!isTable(value)) return stringify({ v: value }).slice("v = ".length).trimEnd();
  return `{ ${Object.entries(value)
    .map(([key, each]) => `${keyText(key)} = ${valueText(each)}`)
    .join(", ")} }`;
}

/** A long list is wrapped over several lines. */
function pairText(key: string, value: unknown): string {
  const whole = `${keyText(key)} = ${valueText(value)}`;
  if (whole.length <= columns || !Array.isArray(value)) return whole;
  const lines = [`${keyText(key)} = [`];
  let line = " ";
  for (const item of value.map(valueText)) {
    if (line !== " " && line.length + item.length + 2 > columns) {
      lines.push(line);
      line = " ";
    }
    line += ` ${item},`;
  }
  return [...lines, line, "]"].join("\n");
}

const isSection = (value: unknown): value is TomlTable =>
  isTable(value) && !(value instanceof MultilineString);
const areSections = (value: unknown): value is TomlTable[] =>
  Array.isArray(value) && value.length > 0 && value.every(isSection);

/** Calls `write` with each heading and each pair, in order. None has its last line's end. */
function walk(table: TomlTable, path: Path, write: (text: string, path: Path) => void): void {
  const entries = Object.entries(table).filter(([, value]) => value !== undefined);
  for (const [key, value] of entries)
    if (!isSection(value) && !areSections(value)) write(pairText(key, value), [...path, key]);
  for (const [key, value] of entries) {
    if (!isSection(value) && !areSections(value)) continue;
    const own = [...path, key];
    const name = own.flatMap((part) => (typeof part === "string" ? keyText(part) : [])).join(".");
    for (const [index, each] of (areSections(value) ? value : [value]).entries()) {
      const inner = Array.isArray(value) ? [...own, index] : own;
      write(Array.isArray(value) ? `\n[[${name}]]` : `\n[${name}]`, inner);
      walk(each, inner, write);
    }
  }
}

/** Wraps long lists, which the library would write on one line each. */
export function writeToml(document: TomlTable): string {
  const parts: string[] = [];
  walk(document, [], (text) => parts.push(text));
  return `${parts.join("\n")}\n`;
}

/** What each line of `writeToml(document)` is part of. */
export function pathsByLine(document: TomlTable): Path[] {
  const paths: Path[] = [];
  walk(document, [], (text, path) => text.split("\n").forEach(() => paths.push(path)));
  return paths;
}
