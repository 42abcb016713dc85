// The files that a scenario names, as they are packed into it or chosen beside it.

import type { PictureSource } from "../map/face-pictures";
import { type Draft, withSettings } from "./draft/draft";
import { missingPictures } from "./draft/faces";
import { base64Of } from "./draft/serialize";
import { type TomlTable, tablesIn, textIn } from "./draft/toml";

export interface NamedFile {
  name: string;
  file: Blob;
}

export function unpacked({ name, text, base64 }: TomlTable): Blob {
  if (base64 === undefined) return new Blob([textIn(text)]);
  try {
    const letters = atob(textIn(base64));
    return new Blob([new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at))]);
  } catch {
    throw new Error(`the packed file "${textIn(name)}" is not in base64`);
  }
}

const bare = (path: string): string => path.replace(/.*[\\/]/, "").toLowerCase();

/**
 * Files match by their bare names, since a browser hides folders. So names that differ only in their
 * folders match nothing but themselves.
 */
export function matched(names: string[], chosen: NamedFile[]): Map<string, Blob> {
  const counts = new Map<string, number>();
  for (const name of new Set(names)) counts.set(bare(name), (counts.get(bare(name)) ?? 0) + 1);
  const exactly = new Map(chosen.map(({ name, file }) => [name, file]));
  const barely = new Map(chosen.map(({ name, file }) => [bare(name), file]));
  return new Map(
    names.flatMap((name) => {
      const file = counts.get(bare(name)) === 1 ? barely.get(bare(name)) : exactly.get(name);
      return file ? [[name, file] as const] : [];
    }),
  );
}

/** Packs those of the chosen files that are counter pictures which the draft lacks. */
export async function picturesAmong(draft: Draft, chosen: NamedFile[]): Promise<TomlTable[]> {
  const found = [...matched(missingPictures(draft), chosen)];
  return Promise.all(found.map(async ([name, file]) => ({ name, base64: await base64Of(file) })));
}

export const withPacked = (draft: Draft, files: TomlTable[]): Draft =>
  files.length === 0
    ? draft
    : withSettings(draft, { file: [...tablesIn(draft.settings.file), ...files] });

/** In the editor, a picture's id is its name. */
export const packedPictures =
  (draft: () => Draft): PictureSource =>
  (names) => {
    const files = new Map<string, Blob>();
    for (const each of tablesIn(draft().settings.file)) {
      try {
        if (names.includes(textIn(each.name))) files.set(textIn(each.name), unpacked(each));
      } catch {
        // It is drawn without its picture, and the server names the fault when a game is started.
      }
    }
    return Promise.resolve({ files });
  };
