import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { create } from "@bufbuild/protobuf";
import { SightPreviewSchema } from "#wire/query";
import { PastSight } from "../../../../clients/web/src/replay/past-sight";

function replay() {
  const asked: { sequence: bigint; answer: () => Promise<void> }[] = [];
  const past = new PastSight(
    (sequence) =>
      new Promise((resolve) => {
        const answer = (): Promise<void> => {
          resolve(create(SightPreviewSchema));
          return sleep(0);
        };
        asked.push({ sequence, answer });
      }),
  );
  return { past, asked, shown: () => past.shown.value?.sequence };
}

void test("a drag asks only where it rests, one question at a time, and never twice", async () => {
  const { past, asked, shown } = replay();
  for (let sequence = 1n; sequence <= 50n; sequence++) past.want(sequence);
  await sleep(200);
  past.want(60n);
  await sleep(200);
  assert.equal(asked.length, 1);
  await asked[0]?.answer();
  assert.equal(shown(), undefined);
  await asked[1]?.answer();
  assert.equal(shown(), 60n);
  past.want(50n);
  assert.equal(shown(), 50n);
  assert.deepEqual(
    asked.map(({ sequence }) => sequence),
    [50n, 60n],
  );
});

void test("another moment's shading soon goes, however the timeline moves", async () => {
  const { past, asked, shown } = replay();
  past.want(1n);
  await sleep(200);
  await asked[0]?.answer();
  past.want(2n);
  assert.equal(shown(), 1n);
  for (let sequence = 3n; sequence < 10n; sequence++) {
    past.want(sequence);
    await sleep(90);
  }
  assert.equal(shown(), undefined);
  past.stop();
});
