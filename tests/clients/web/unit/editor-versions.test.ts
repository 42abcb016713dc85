import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type SavedDraft,
  shelfOf,
  shelve,
  stampOf,
  type Write,
} from "../../../../clients/web/src/editor/storage/versions";

/** As 0.1.0 stores one: with no writer. */
const original: SavedDraft = { id: "d", title: "", text: "original", keptMs: 1 };

const writeBy = (writer: string, keptMs: number, base = original): Write => ({
  draft: { ...base, text: `${writer}${keptMs}`, keptMs, writer },
  base: stampOf(base),
});

async function textsAfter(writes: Write[], stored = [original]): Promise<string[]> {
  const drafts = new Map(stored.map((each) => [each.id, each]));
  for (const write of writes) await shelve(shelfOf(drafts), write);
  return [...drafts.values()].map(({ text }) => text);
}

void test("a tab replaces what it opened, and its own work", async () => {
  assert.deepEqual(await textsAfter([writeBy("a", 2), writeBy("a", 3)]), ["a3"]);
  const first = writeBy("a", 2);
  assert.deepEqual(await textsAfter([first, writeBy("b", 3, first.draft)]), ["b3"]);
});

void test("a tab that is behind writes one copy", async () => {
  const writes = [writeBy("a", 2), writeBy("b", 3), writeBy("b", 4), writeBy("a", 5)];
  assert.deepEqual(await textsAfter([...writes, writeBy("c", 6)]), ["a5", "b4", "c6"]);
});

void test("a change by a tab of 0.1.0 is not overwritten", async () => {
  const changed = { ...original, text: "changed", keptMs: 2 };
  assert.deepEqual(await textsAfter([writeBy("a", 3)], [changed]), ["changed", "a3"]);
});

void test("a write that is repeated late undoes nothing", async () => {
  assert.deepEqual(await textsAfter([writeBy("a", 3), writeBy("a", 2)]), ["a3"]);
});

void test("a draft that was discarded elsewhere comes back with the next change", async () => {
  assert.deepEqual(await textsAfter([writeBy("a", 2)], []), ["a2"]);
});

void test("a write from the journal gets the stored picture", async () => {
  const picture = { name: "scan.png", file: new Blob(["scan"]) };
  const drafts = new Map<string, SavedDraft>([["d", { ...original, picture }]]);
  for (const writer of ["a", "b"])
    await shelve(shelfOf(drafts), { ...writeBy(writer, 2), lacksPicture: true });
  assert.deepEqual(
    [...drafts.values()].map((each) => each.picture),
    [picture, picture],
  );
});

void test("a write from the journal gets the stored counters' pictures", async () => {
  const counters = new Blob(["[]"]);
  const drafts = new Map([["d", { ...original, counters }]]);
  await shelve(shelfOf(drafts), { ...writeBy("a", 2), lacksCounters: true });
  assert.equal(drafts.get("d")?.text, "a2");
  assert.equal(drafts.get("d")?.counters, counters);
});
