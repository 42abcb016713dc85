// The drafts that this browser keeps. A picture would not fit in local storage, so it is IndexedDB.

import { fromRecord, switchToBytes, toRecord } from "./blobs";
import { entries, note, strike } from "./journal";
import { type SavedDraft, type Shelf, shelfOf, shelve, stampOf, type Write } from "./versions";

/** This page's writes that are not yet in IndexedDB, by writer. */
const unstored = new Map<string | undefined, { write: Write; isAtRisk: boolean }>();
let database: Promise<IDBDatabase> | undefined;

const refusal = (): Error => new Error("this browser keeps no drafts");

const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(refusal());
  });

async function opened(): Promise<IDBDatabase> {
  const request = indexedDB.open("vedette");
  request.onupgradeneeded = () => request.result.createObjectStore("drafts", { keyPath: "id" });
  return resultOf(request);
}

async function transact<Result>(act: (drafts: IDBObjectStore) => Promise<Result>): Promise<Result> {
  try {
    const transaction = (await (database ??= opened())).transaction("drafts", "readwrite");
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(refusal());
    });
    return (await Promise.all([act(transaction.objectStore("drafts")), done]))[0];
  } catch (error) {
    // The connection may be what failed.
    database = undefined;
    throw error;
  }
}

const shelfIn = (drafts: IDBObjectStore): Shelf => ({
  async get(id) {
    const record = await resultOf(drafts.get(id) as IDBRequest<SavedDraft | undefined>);
    return record && fromRecord(record);
  },
  put: (draft) => drafts.put(toRecord(draft)),
});

export const hasWorkAtRisk = (): boolean => [...unstored.values()].some(({ isAtRisk }) => isAtRisk);

// Registered only while there are unstored writes.
function warn(event: Event): void {
  if (hasWorkAtRisk()) event.preventDefault();
}

function settle(write: Write): void {
  strike(write);
  if (unstored.get(write.draft.writer)?.write === write) unstored.delete(write.draft.writer);
  if (unstored.size === 0) removeEventListener("beforeunload", warn);
}

/** Returns the id that the draft is under, or undefined if it was not stored. */
async function stored(write: Write): Promise<string | undefined> {
  const attempt = (): Promise<string> => transact((drafts) => shelve(shelfIn(drafts), write));
  try {
    const id = await attempt().catch(async (error: unknown) => {
      if (await switchToBytes(write.draft)) return attempt();
      throw error;
    });
    settle(write);
    return id;
  } catch {
    return undefined;
  }
}

/** Returns the id that the draft is under, or undefined if it was not stored. */
export async function saveDraft(write: Write, hasNewPicture: boolean): Promise<string | undefined> {
  const pending = { write, isAtRisk: !note(write) || hasNewPicture };
  unstored.set(write.draft.writer, pending);
  addEventListener("beforeunload", warn);
  const id = await stored(write);
  pending.isAtRisk = id === undefined;
  return id;
}

/** Stores what is outstanding, from any page. Returns every draft, and where each write went. */
async function recovered(): Promise<{
  drafts: Map<string, SavedDraft>;
  writes: { write: Write; id: string; isStored: boolean }[];
}> {
  const outstanding = [
    ...entries().filter(({ draft }) => !unstored.has(draft.writer)),
    ...Array.from(unstored.values(), ({ write }) => write),
  ].sort((a, b) => a.draft.keptMs - b.draft.keptMs);
  const ids: (string | undefined)[] = [];
  for (const write of outstanding) ids.push(await stored(write));
  const all = await transact((drafts) =>
    resultOf(drafts.getAll() as IDBRequest<SavedDraft[]>),
  ).catch(() => []);
  const drafts = new Map(all.map((draft) => [draft.id, fromRecord(draft)]));
  const writes = [];
  for (const [index, write] of outstanding.entries()) {
    const id = ids[index];
    writes.push({ write, id: id ?? (await shelve(shelfOf(drafts), write)), isStored: !!id });
  }
  return { drafts, writes };
}

/** Most recently changed first. */
export async function savedDrafts(): Promise<(SavedDraft & { isStored: boolean })[]> {
  const { drafts, writes } = await recovered();
  return Array.from(drafts.values(), (draft) => ({
    ...draft,
    isStored: writes.every(({ id, isStored }) => isStored || id !== draft.id),
  })).sort((a, b) => b.keptMs - a.keptMs);
}

/** If the last change to it had to become a copy just now, this is that copy. */
export async function savedDraft(
  id: string,
): Promise<(SavedDraft & { isStored: boolean }) | undefined> {
  const { drafts, writes } = await recovered();
  const last = writes.filter(({ write }) => write.draft.id === id).at(-1);
  const draft = drafts.get(last?.id ?? id);
  return draft && { ...draft, isStored: last?.isStored ?? true };
}

/** Returns false, and keeps the draft, if another tab has changed it since it was `seen`. */
export async function forgetDraft(seen: SavedDraft): Promise<boolean> {
  const { drafts, writes } = await recovered();
  if (stampOf(drafts.get(seen.id) ?? seen) !== stampOf(seen)) return false;
  for (const { write, id } of writes) if (id === seen.id) settle(write);
  await transact((all) => resultOf(all.delete(seen.id))).catch(() => undefined);
  return true;
}
