// The stored form of a draft, and the rule that keeps one tab from overwriting another's work.

import type { Beyond } from "../draft/draft";
import type { TomlTable } from "../draft/toml";
import type { Original } from "../scan/original";
import type { Provenance } from "../scan/provenance";

/** Stored as TOML text, which any later version of the editor can open. */
export interface Content {
  text: string;
  /** Hex ground that is off the map, and so cannot be in the text. */
  beyond?: Beyond;
  /** A numbering with a fault, which cannot be in the text either. */
  numbering?: TomlTable;
  provenance?: Provenance;
}

/** A draft from 0.1.0 has only `id`, `title`, `text`, `picture` and `keptMs`. */
export interface SavedDraft extends Content {
  id: string;
  title: string;
  picture?: { name: string; file: Blob; original?: Original };
  /** The counters' pictures, as packed files in JSON. They are too large to write at each key. */
  counters?: Blob;
  keptMs: number;
  /** Random, for each time that a draft is opened. */
  writer?: string;
  /** It was parted from a draft that another tab had changed. */
  isCopy?: boolean;
  /** The draft without the change that was half made, to undo to. */
  before?: Content;
  /** The text in forms that were not submitted. */
  unsent?: Record<string, string>;
}

export interface Write {
  draft: SavedDraft;
  /** The stamp of the version that its writer opened. */
  base?: string;
  /** Its picture was left out, and is the stored draft's. */
  lacksPicture?: boolean;
  /** The same for its counters' pictures. */
  lacksCounters?: boolean;
}

export interface Shelf {
  get(id: string): Promise<SavedDraft | undefined>;
  put(draft: SavedDraft): void;
}

export const shelfOf = (drafts: Map<string, SavedDraft>): Shelf => ({
  get: (id) => Promise.resolve(drafts.get(id)),
  put: (draft) => drafts.set(draft.id, draft),
});

export const stampOf = ({ writer = "", keptMs }: SavedDraft): string => `${writer} ${keptMs}`;

/**
 * Stores the draft, as a copy if it would replace a version that its writer has not seen. Returns
 * the id that it is under. Repeating a write changes nothing.
 */
export async function shelve(shelf: Shelf, write: Write): Promise<string> {
  const { draft, base, lacksPicture, lacksCounters } = write;
  let { id, picture, counters } = draft;
  for (; ; id += `-${draft.writer ?? ""}`) {
    const stored = await shelf.get(id);
    const isOwn = stored !== undefined && stored.writer === draft.writer;
    if (isOwn && stored.keptMs >= draft.keptMs) return id;
    if (lacksPicture) picture = stored?.picture ?? picture;
    if (lacksCounters) counters = stored?.counters ?? counters;
    if (stored && !isOwn && stampOf(stored) !== base) continue;
    const isCopy = id !== draft.id || (stored ?? draft).isCopy;
    shelf.put({ ...draft, id, picture, counters, isCopy });
    return id;
  }
}
