// Reads and changes a draft by the keys of its file, which is how faults name what they are about.

import { type Draft, fileKeys, type Item, type List, tablesOf, withTables } from "./draft";
import { isTable, keywordIn, listIn, type Path, type TomlTable, tidy } from "./toml";

export const pathOf = ({ list, index }: Item, ...keys: Path): Path => [
  ...fileKeys[list],
  index,
  ...keys,
];

const listAt = (path: Path): List | undefined =>
  (Object.keys(fileKeys) as List[]).find((list) =>
    fileKeys[list].every((key, depth) => path[depth] === key),
  );

/** The item that the path leads to, or into. */
export function itemAt(path: Path): Item | undefined {
  const list = listAt(path);
  const index = list && path[fileKeys[list].length];
  return list && typeof index === "number" ? { list, index } : undefined;
}

/** The key as the table spells it. */
const spelling = (table: TomlTable, key: string): string =>
  key in table
    ? key
    : (Object.keys(table).find((each) => keywordIn(each) === keywordIn(key)) ?? key);

function read(value: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return value;
  if (typeof key === "number") return read(listIn(value)[key], rest);
  return isTable(value) ? read(value[spelling(value, key)], rest) : undefined;
}

/** A table or a list that is left empty goes too, unless it is an item of a list. */
function written(old: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === "number") {
    const items = [...listIn(old)];
    items[key] = written(items[key], rest, value) ?? (rest.length > 0 ? {} : undefined);
    const kept = items.filter((item) => item !== undefined);
    return kept.length > 0 ? kept : undefined;
  }
  const table = isTable(old) ? old : {};
  const own = spelling(table, key);
  return tidy({ ...table, [own]: written(table[own], rest, value) });
}

export function valueAt(draft: Draft, path: Path): unknown {
  const list = listAt(path);
  if (list) return read(tablesOf(draft, list), path.slice(fileKeys[list].length));
  if (path[0] !== "map") return read(draft.settings, path);
  const { sheet } = draft;
  return (
    read(sheet.rest, path.slice(1)) ??
    (sheet.kind === "hex" ? read(sheet, path.slice(1)) : undefined)
  );
}

/** `undefined` removes the key. Of a hex map's own keys, this can change only its ground. */
export function withValue(draft: Draft, path: Path, value: unknown): Draft {
  const changed = (table: unknown, keys: Path): TomlTable =>
    (written(table, keys, value) as TomlTable | undefined) ?? {};
  const list = listAt(path);
  if (list) {
    const tables = written(tablesOf(draft, list), path.slice(fileKeys[list].length), value);
    return withTables(draft, list, listIn(tables).filter(isTable));
  }
  if (path[0] !== "map") return { ...draft, settings: changed(draft.settings, path) };
  const { sheet } = draft;
  const [, key] = path;
  if (sheet.kind === "hex" && (key === "terrain" || key === "hexsides"))
    return { ...draft, sheet: { ...sheet, [key]: changed(sheet[key], path.slice(2)) } };
  return { ...draft, sheet: { ...sheet, rest: changed(sheet.rest, path.slice(1)) } };
}

/** Gives the last key of the path another name. */
export const withKeyRenamed = (draft: Draft, path: Path, key: string): Draft =>
  withValue(withValue(draft, path, undefined), [...path.slice(0, -1), key], valueAt(draft, path));
