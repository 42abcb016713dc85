import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type TerrainRules,
  withArea,
  withoutArea,
  withOutline,
  withTerrain,
} from "../../../../clients/web/src/editor/draft/areas";
import type { Draft, Pair } from "../../../../clients/web/src/editor/draft/draft";
import { doubtAbout } from "../../../../clients/web/src/editor/draft/footing";
import {
  withAreaOn,
  withId,
  withUnitsSide,
} from "../../../../clients/web/src/editor/draft/references";
import { draftWith } from "./drafts";

const rules: TerrainRules = {
  raised: ["hill", "structure", "hilltop"],
  heightless: ["hill", "structure"],
  firstHeight: 3,
};

/** Across from `left` to `right`, and 10 deep. */
const strip = (left: number, right: number): Pair[] => [
  [left, 0],
  [right, 0],
  [right, 10],
  [left, 10],
];
const drawn = (...areas: [terrain: string, left: number, right: number][]): Draft =>
  areas.reduce(
    (draft, [terrain, left, right]) => withArea(draft, rules, terrain, strip(left, right)),
    draftWith({}),
  );
/** For each area, the index of the one below, or -1. */
const supports = ({ areas }: Draft): number[] =>
  areas.map(({ on }) => (on === undefined ? -1 : areas.findIndex(({ id }) => id === on)));
const heights = ({ areas }: Draft): unknown[] => areas.map(({ height }) => height);
const tiers = drawn(["hill", 0, 20], ["hill", 10, 20.1], ["hill", 16, 20.2]);

void test("only raised ground takes the height of the last of its kind", () => {
  const areas = ["woods", "Hill"].map((terrain) => ({ terrain, height: 7, outline: strip(0, 1) }));
  const next = ["woods", "hill", "structure", "hilltop"].reduce(
    (draft, terrain) => withArea(draft, rules, terrain, strip(5, 6)),
    draftWith({ areas }),
  );
  assert.deepEqual(heights(next), [7, 7, undefined, 7, 3, undefined]);
});

void test("an area that changes terrain keeps nothing that was the old terrain's", () => {
  const wood = withTerrain(tiers, rules, 1, "woods");
  assert.deepEqual(heights(wood), [3, undefined, 3]);
  assert.equal(wood.areas[1]?.id, "woods-1");
  assert.deepEqual(supports(wood), [-1, 0, 0]);
  const hill = withTerrain(wood, rules, 1, "hill");
  assert.deepEqual([heights(hill), supports(hill)], [heights(tiers), supports(tiers)]);
});

void test("a unit that changes side leaves its old side's zone", () => {
  const draft = draftWith({
    settings: { zone: [{ id: "west", side: "blue" }] },
    units: [{ id: "a", side: "blue", zone: "west" }],
  });
  assert.equal(withUnitsSide(draft, new Set([0]), "red").units[0]?.zone, undefined);
  assert.equal(withUnitsSide(draft, new Set([0]), "blue").units[0]?.zone, "west");
});

void test("a level stands on the one below, though it overhangs or shares its edge", () => {
  assert.deepEqual(supports(tiers), [-1, 0, 1]);
  assert.deepEqual(supports(drawn(["hill", 0, 10], ["hill", 0, 10])), [-1, 0]);
  assert.deepEqual(supports(drawn(["hill", 1, 10], ["hill", 0.9, 10.1])), [-1, 0]);
  assert.equal(doubtAbout(tiers.areas, rules.raised, 2), undefined);
});

void test("levels may be drawn from the top down", () => {
  const draft = drawn(["hill", 15, 20.2], ["hill", 0, 20], ["hill", 10, 20.1]);
  assert.deepEqual(supports(draft), [2, -1, 1]);
});

void test("an area that spans a valley does not stand on the hill at its corners", () => {
  const outline = [...strip(0, 20).slice(0, 3), [19, 10], [19, 1], [1, 1], [1, 10], [0, 10]];
  const valley = draftWith({ areas: [{ terrain: "hill", height: 1, outline }] });
  assert.deepEqual(supports(withArea(valley, rules, "woods", strip(0.5, 19.5))), [-1, -1]);
});

void test("an area that is only partly over a hill goes by its greater part, with a doubt", () => {
  const draft = drawn(["hill", 10, 30], ["hill", 4, 14], ["hill", 24, 34]);
  assert.deepEqual(supports(draft), [-1, -1, 0]);
  for (const index of [1, 2]) assert.equal(doubtAbout(draft.areas, rules.raised, index)?.over, 0);
  assert.equal(doubtAbout(draft.areas, rules.raised, 0), undefined);
});

void test("footings follow a move and a deletion, and survive the loss of a name", () => {
  const moved = withOutline(tiers, rules, 2, strip(30, 35));
  assert.deepEqual(supports(moved), [-1, 0, -1]);
  assert.deepEqual(supports(withOutline(moved, rules, 2, strip(1, 5))), [-1, 0, 0]);
  assert.deepEqual(supports(withOutline(tiers, rules, 0, strip(25, 45))), [-1, -1, 1]);
  assert.deepEqual(supports(withOutline(tiers, rules, 2, strip(0, 40))), [2, 0, -1]);
  assert.deepEqual(supports(withoutArea(tiers, rules, 1)), [-1, 0]);
  assert.deepEqual(supports(withId(tiers, { list: "areas", index: 0 }, undefined)), [-1, 0, 1]);
});

void test("the author's own choice of footing holds while it can", () => {
  const onTable = withAreaOn(tiers, 2, -1);
  assert.deepEqual(supports(withOutline(onTable, rules, 2, strip(14, 19))), [-1, 0, -1]);
  const onFirst = withAreaOn(tiers, 2, 0);
  assert.deepEqual(supports(withOutline(onFirst, rules, 2, strip(14, 19))), [-1, 0, 0]);
  assert.deepEqual(supports(withOutline(onFirst, rules, 2, strip(30, 35))), [-1, 0, -1]);
});
