import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { RulesSchema } from "#wire/briefing";
import { seatFinder, seatNamesIn } from "../../../../clients/web/src/editor/draft/commanders";
import { type Draft, tablesOf } from "../../../../clients/web/src/editor/draft/draft";
import { fitted, withoutOwnTrait } from "../../../../clients/web/src/editor/draft/own-rules";
import {
  withId,
  withoutItem,
  withUnitsSide,
} from "../../../../clients/web/src/editor/draft/references";
import { draftWith } from "./drafts";

const army = draftWith({
  settings: {
    couriers: { speed: 6, traits: ["mounted"] },
    commander: [
      { id: "wing", side: "blue", formations: ["Left"], headquarters: ["staff", "foot"] },
      { id: "blue", side: "blue", headquarters: "chief" },
    ],
  },
  units: [
    { id: "staff", side: "blue", formation: "Left" },
    { id: "foot", side: "blue", formation: "Left" },
    { id: "chief", side: "blue" },
    { id: "foe", side: "red", formation: "Left" },
  ],
});
const unit = (index: number) => ({ list: "units", index }) as const;
const each = (draft: Draft, key: string): unknown[] =>
  tablesOf(draft, "commanders").map((commander) => commander[key]);

void test("headquarters follow a unit that is renamed, deleted or given to another side", () => {
  const headquarters = (draft: Draft): unknown => each(draft, "headquarters");
  assert.deepEqual(headquarters(withId(army, unit(1), "line")), [["staff", "line"], "chief"]);
  assert.deepEqual(headquarters(withId(army, unit(2), "king")), [["staff", "foot"], "king"]);
  assert.deepEqual(headquarters(withoutItem(army, unit(0))), ["foot", "chief"]);
  assert.deepEqual(headquarters(withoutItem(army, unit(2))), [["staff", "foot"], undefined]);
  const given = (side: string): Draft => withUnitsSide(army, new Set([1]), side);
  assert.deepEqual(headquarters(given("red")), ["staff", "chief"]);
  assert.deepEqual(headquarters(given("blue")), headquarters(army));
});

void test("a side's own seat is no extra seat, and follows the side", () => {
  assert.deepEqual([...seatNamesIn(army)], ["blue", "red", "wing"]);
  assert.deepEqual(army.units.map(seatFinder(army)), ["wing", "wing", "blue", "red"]);
  const renamed = withId(army, { list: "sides", index: 0 }, "north");
  assert.deepEqual(each(renamed, "id"), ["wing", "north"]);
  assert.deepEqual(each(renamed, "side"), ["north", "north"]);
  assert.deepEqual(each(withoutItem(army, { list: "sides", index: 0 }), "id"), []);
});

void test("the couriers' traits outlast a change of rules, and go with a trait of one's own", () => {
  const vocabulary = { rules: create(RulesSchema), hexsides: [], sideTraits: [] };
  const { draft } = fitted(army, undefined, vocabulary);
  assert.deepEqual(draft.settings.traits, { unit: ["mounted"] });
  assert.deepEqual(withoutOwnTrait(draft, "unit", "mounted").settings.couriers, {
    speed: 6,
    traits: [],
  });
});
