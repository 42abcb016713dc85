// TOML as plain values. Every value's type is checked, since a file may have faults.

import { parse, stringify } from "smol-toml";

export type TomlTable = Readonly<Record<string, unknown>>;

export const isTable = (value: unknown): value is TomlTable =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** A lone value stands for a list of one. */
export const listIn = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value === undefined ? [] : [value];

export const textIn = (value: unknown): string =>
  typeof value === "string" ? value : typeof value === "number" ? String(value) : "";

export const numberIn = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isFinite(value) ? value : undefined;

/** Normalises a keyword as the server does: lower case, with hyphens for spaces and underscores. */
export const keywordIn = (value: unknown): string =>
  textIn(value).trim().toLowerCase().replace(/[ _]/g, "-");

/** Normalises a table's keys to the manual's spelling. */
export const tableIn = (value: unknown): TomlTable =>
  Object.fromEntries(
    Object.entries(isTable(value) ? value : {}).map(([key, each]) => [
      keywordIn(key).replaceAll("-", "_"),
      each,
    ]),
  );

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

const keyText = (key: string): string => stringify({ [key]: 0 }).replace(/ = 0\s*$/, "");

function valueText(value: unknown): string {
  if (value instanceof MultilineString) return `'''\n${value.text.replace(/.{1,100}/g, "$&\n")}'''`;
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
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

function sectionsOf(table: TomlTable, path: string[], heading: string[]): string[] {
  const entries = Object.entries(table).filter(([, value]) => value !== undefined);
  const pairs = entries
    .filter(([, value]) => !isSection(value) && !areSections(value))
    .map(([key, value]) => pairText(key, value));
  const inner = entries.flatMap(([key, value]) => {
    const own = [...path, keyText(key)];
    if (isSection(value)) return sectionsOf(value, own, [`[${own.join(".")}]`]);
    if (!areSections(value)) return [];
    return value.flatMap((each) => sectionsOf(each, own, [`[[${own.join(".")}]]`]));
  });
  return [[...heading, ...pairs].join("\n"), ...inner];
}

/** Wraps long lists, which the library would write on one line each. */
export const writeToml = (document: TomlTable): string =>
  `${sectionsOf(document, [], []).join("\n\n")}\n`;
