// The files that a scenario names, as they are packed into it or chosen beside it.

import type { PictureSource } from "../map/face-pictures";
import { bytesOf } from "./draft/base64";
import { counterPictureOf } from "./draft/counter-pictures";
import { type Draft, withSettings } from "./draft/draft";
import { missingPictures } from "./draft/faces";
import { type TomlTable, tablesIn, textIn } from "./draft/toml";

export interface NamedFile {
  name: string;
  file: Blob;
}

export function unpacked({ name, text, base64 }: TomlTable): Blob {
  if (base64 === undefined) return new Blob([textIn(text)]);
  try {
    return new Blob([bytesOf(textIn(base64))]);
  } catch {
    throw new Error(`the packed file "${textIn(name)}" is not in base64`);
  }
}

export const bareName = (path: string): string => path.replace(/.*[\\/]/, "").toLowerCase();

/**
 * Files match by their bare names, since a browser hides folders. So names that differ only in their
 * folders match nothing but themselves.
 */
export function matched(names: string[], chosen: NamedFile[]): Map<string, Blob> {
  const counts = new Map<string, number>();
  for (const name of new Set(names))
    counts.set(bareName(name), (counts.get(bareName(name)) ?? 0) + 1);
  const exactly = new Map(chosen.map(({ name, file }) => [name, file]));
  const barely = new Map(chosen.map(({ name, file }) => [bareName(name), file]));
  return new Map(
    names.flatMap((name) => {
      const isOnly = counts.get(bareName(name)) === 1;
      const file = exactly.get(name) ?? (isOnly ? barely.get(bareName(name)) : undefined);
      return file ? [[name, file] as const] : [];
    }),
  );
}

/** Packs those of the chosen files that are counter pictures which the draft lacks. */
export async function picturesAmong(draft: Draft, chosen: NamedFile[]): Promise<TomlTable[]> {
  const found = [...matched(missingPictures(draft), chosen)];
  return Promise.all(
    found.map(async ([name, file]) => ({ name, base64: await counterPictureOf(name, file) })),
  );
}

export const withPacked = (draft: Draft, files: TomlTable[]): Draft =>
  files.length === 0
    ? draft
    : withSettings(draft, { file: [...tablesIn(draft.settings.file), ...files] });

/** In the editor, a picture's id is its name. */
export const packedPictures =
  (draft: () => Draft): PictureSource =>
  (names) => {
    const [wanted, files] = [new Set(names), new Map<string, Blob>()];
    for (const each of tablesIn(draft().settings.file)) {
      try {
        if (wanted.has(textIn(each.name))) files.set(textIn(each.name), unpacked(each));
      } catch {
        // It is drawn without its picture, and the server names the fault when a game is started.
      }
    }
    return Promise.resolve({ files });
  };
