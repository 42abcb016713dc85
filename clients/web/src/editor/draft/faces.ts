// What a draft's units have on their faces. The pictures are packed in `settings.file`.

import type { Draft } from "./draft";
import { listIn, type TomlTable, tablesIn, textIn } from "./toml";

/** Each has a list of values, front first, or else the front's, and the back's under another key. */
export type FaceKey = "factors" | "picture";

/** Front first. */
export function faceValuesOf(unit: TomlTable, key: FaceKey): string[] {
  const [values, back] = [listIn(unit[key]).map(textIn), unit[`back_${key}`]];
  return back === undefined ? values : [values[0] ?? "", textIn(back), ...values.slice(2)];
}

/** The keys to change, in whichever form the unit has them. */
export function faceChanges(
  unit: TomlTable,
  key: FaceKey,
  face: number,
  text: string | undefined,
): TomlTable {
  const values = faceValuesOf(unit, key);
  while (values.length < face) values.push("");
  values[face] = text ?? "";
  while (values.at(-1) === "") values.pop();
  if (values.length > 2) return { [key]: values, [`back_${key}`]: undefined };
  return { [key]: values[0] || undefined, [`back_${key}`]: values[1] || undefined };
}

/** A list becomes a front and a back, where it has no more, since a roster's cell holds no list. */
export function withFacesApart(unit: TomlTable): TomlTable {
  const apart = (key: FaceKey): TomlTable =>
    Array.isArray(unit[key]) ? faceChanges(unit, key, 0, faceValuesOf(unit, key)[0]) : {};
  return { ...unit, ...apart("factors"), ...apart("picture") };
}

export const picturesNamedBy = (units: TomlTable[]): Set<string> =>
  new Set(units.flatMap((unit) => faceValuesOf(unit, "picture")).filter(Boolean));

export function missingPictures({ units, settings }: Draft): string[] {
  const packed = new Set(tablesIn(settings.file).map(({ name }) => name));
  return [...picturesNamedBy(units)].filter((name) => !packed.has(name));
}

export const isPackedPicture = ({ base64 }: TomlTable): boolean =>
  /^\s*(iVBOR|\/9j\/)/.test(textIn(base64));

/** The packed files but for the pictures, which may be many megabytes. Undefined if there are none. */
export function textFilesIn(file: unknown): TomlTable[] | undefined {
  const files = tablesIn(file).filter((each) => !isPackedPicture(each));
  return files.length > 0 ? files : undefined;
}

const standIn = {
  name: "stand-in.png",
  base64:
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
};

/** For a check: each unit has as many faces as before, and every picture is one pixel. */
export function withStandIns(draft: Draft): Draft {
  const swapped = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(swapped)
      : typeof value === "string" && value
        ? standIn.name
        : value;
  const units = draft.units.map((unit) => ({
    ...unit,
    picture: swapped(unit.picture),
    back_picture: swapped(unit.back_picture),
  }));
  const pictures = picturesNamedBy(units).size > 0 ? [standIn] : [];
  const file = [...(textFilesIn(draft.settings.file) ?? []), ...pictures];
  return { ...draft, units, settings: { ...draft.settings, file } };
}
