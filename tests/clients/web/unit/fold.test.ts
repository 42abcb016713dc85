import assert from "node:assert/strict";
import { test } from "node:test";
import { fromJson, type JsonObject, type JsonValue, toJson } from "@bufbuild/protobuf";
import { EventSchema, UpdateSchema } from "#wire/event";
import { type Snapshot, SnapshotSchema } from "#wire/view";
import { fold } from "../../../../clients/web/src/game/fold";
import { readVectors } from "./vectors";

interface Vector {
  name: string;
  before: JsonObject;
  updates: JsonObject[];
  after: JsonObject;
}

const vectors = readVectors<Vector>("fold.json");

const snapshotOf = (json: JsonObject): Snapshot => fromJson(SnapshotSchema, { turn: {}, ...json });
const jsonOf = (view: Snapshot): JsonValue => toJson(SnapshotSchema, view);

for (const { name, before, updates, after } of vectors) {
  void test(`fold: ${name}`, () => {
    const start = snapshotOf(before);
    const end = updates.reduce((view, json) => fold(view, fromJson(UpdateSchema, json)), start);
    assert.deepEqual(jsonOf(end), jsonOf(snapshotOf(after)));
    // The replay keeps earlier views as checkpoints.
    assert.deepEqual(jsonOf(start), jsonOf(snapshotOf(before)), "the earlier view was changed");
  });
}

void test("the fold's vectors use every kind of event", () => {
  const used = vectors
    .flatMap(({ updates }) => updates)
    .flatMap((json) => fromJson(UpdateSchema, json).events)
    .map(({ kind }) => kind.case as string | undefined);
  const unused = EventSchema.fields
    .map(({ localName }) => localName)
    .filter((kind) => !used.includes(kind));
  assert.deepEqual(unused, []);
});
