// The drafts that this browser keeps. A picture would not fit in local storage, so it is IndexedDB.

import { type Draft, titleOf } from "./draft/draft";
import { textOf } from "./draft/serialize";

/** Stored as TOML text, which any later version of the editor can open. */
export interface SavedDraft {
  id: string;
  title: string;
  text: string;
  picture?: { name: string; file: Blob };
  keptMs: number;
}

/** Drafts not yet in IndexedDB. If storage is unavailable, they last until the page is closed. */
const unstored = new Map<string, SavedDraft>();
let database: Promise<IDBDatabase> | undefined;

function opened(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("vedette");
    request.onupgradeneeded = () => request.result.createObjectStore("drafts", { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error("this browser keeps no drafts"));
  });
}

async function transact<Result>(
  act: (drafts: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const transaction = (await (database ??= opened())).transaction("drafts", "readwrite");
  const request = act(transaction.objectStore("drafts"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(new Error("this browser keeps no drafts"));
  });
}

// Registered only while there are unsaved drafts.
const warn = (event: Event): void => event.preventDefault();

function settle(id: string): void {
  unstored.delete(id);
  if (unstored.size === 0) removeEventListener("beforeunload", warn);
}

/** Returns whether the draft was stored. */
export async function saveDraft(id: string, draft: Draft): Promise<boolean> {
  const picture = draft.picture && { name: draft.picture.name, file: draft.picture.file };
  const kept = { id, title: titleOf(draft), text: textOf(draft), picture, keptMs: Date.now() };
  unstored.set(id, kept);
  addEventListener("beforeunload", warn);
  try {
    await transact((drafts) => drafts.put(kept));
  } catch {
    return false;
  }
  if (unstored.get(id) === kept) settle(id);
  return true;
}

export async function forgetDraft(id: string): Promise<void> {
  settle(id);
  await transact((drafts) => drafts.delete(id)).catch(() => undefined);
}

/** Most recently changed first. */
export async function savedDrafts(): Promise<SavedDraft[]> {
  const stored = await transact((drafts) => drafts.getAll() as IDBRequest<SavedDraft[]>).catch(
    () => [],
  );
  return [...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()].sort(
    (a, b) => b.keptMs - a.keptMs,
  );
}
