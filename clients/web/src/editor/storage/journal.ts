// Writes that have yet to reach IndexedDB. A page that closes takes its transactions with it, but
// local storage is written at once. It has no room for pictures.

import type { Write } from "./versions";

const prefix = "vedette.draft.";

const keyOf = ({ draft }: Write): string => prefix + (draft.writer ?? "");

function entryAt(key: string): Write | undefined {
  try {
    const entry = JSON.parse(localStorage.getItem(key) ?? "") as Write;
    return typeof entry.draft.text === "string" ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether there was room. It replaces its writer's last entry. */
export function note(write: Write): boolean {
  const { picture, counters, ...draft } = write.draft;
  try {
    const entry: Write = {
      ...write,
      draft,
      lacksPicture: picture !== undefined,
      lacksCounters: counters !== undefined,
    };
    localStorage.setItem(keyOf(write), JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}

/** A later entry by the same writer stays. */
export function strike(write: Write): void {
  const entry = entryAt(keyOf(write));
  if (entry && entry.draft.keptMs <= write.draft.keptMs) localStorage.removeItem(keyOf(write));
}

export function entries(): Write[] {
  try {
    return Object.keys(localStorage).flatMap(
      (key) => (key.startsWith(prefix) && entryAt(key)) || [],
    );
  } catch {
    return [];
  }
}
