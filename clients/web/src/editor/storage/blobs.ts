// In a private window, WebKit's IndexedDB refuses a Blob but takes its bytes. Blobs are tried
// first, since bytes are copied again at every save.

import type { SavedDraft } from "./versions";

type Stored = Blob | ArrayBuffer;

/** The blobs that are stored as bytes. */
const bytes = new WeakMap<Blob, ArrayBuffer>();

/** The types say Blob throughout, which is untrue only inside the database. */
function withFiles(draft: SavedDraft, convert: (file: Stored) => Stored): SavedDraft {
  const { picture, counters } = draft;
  const converted = <Holder extends { file: Blob }>(holder: Holder): Holder => ({
    ...holder,
    file: convert(holder.file),
  });
  return {
    ...draft,
    picture: picture && {
      ...converted(picture),
      original: picture.original && converted(picture.original),
    },
    counters: counters && converted({ file: counters }).file,
  };
}

/** Has its files stored as bytes from now on. Returns whether it has any. */
export async function switchToBytes({ picture, counters }: SavedDraft): Promise<boolean> {
  const files = [picture?.file, picture?.original?.file, counters].filter((file) => !!file);
  for (const file of files) if (!bytes.has(file)) bytes.set(file, await file.arrayBuffer());
  return files.length > 0;
}

export const toRecord = (draft: SavedDraft): SavedDraft =>
  withFiles(draft, (file) => (file instanceof Blob && bytes.get(file)) || file);

export const fromRecord = (record: SavedDraft): SavedDraft =>
  withFiles(record, (file) => {
    if (file instanceof Blob) return file;
    const blob = new Blob([file]);
    bytes.set(blob, file);
    return blob;
  });
