import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { RulesSchema } from "#wire/briefing";
import { circumstancesOf, ruleSections } from "../../../../clients/web/src/game/rule-text";

const rules = create(RulesSchema, {
  settings: Object.entries({
    format: "1",
    "combat.barrage.per_density": "-1",
    "combat.fire.columns": "1, 3",
    "combat.fire.results.10": "D1, D2 R1",
    "combat.fire.results.9": "-, D1",
    "rule.or-less":
      "cap = 500 (assumed); when light = dark and unit_in = light-woods; unless target_marked = full-speed, searchlight",
  }).map(([name, value]) => ({ name, value })),
});

const circumstances =
  "when the light is dark and the unit is in light woods, unless the target is marked full speed or searchlight";

void test("a row is told by what it does and when, and never by its id", () => {
  assert.deepEqual(ruleSections(rules).at(-1)?.sentences, [
    `The range is at most 500 (assumed), ${circumstances}.`,
  ]);
  assert.equal(circumstancesOf(rules, "or-less"), circumstances);
  assert.equal(circumstancesOf(rules, "8.1.1"), "");
});

void test("combat results make a table, and other keys are put in words", () => {
  const [combat] = ruleSections(rules);
  assert.deepEqual(combat?.numbers, [
    { name: "Barrage: added for each step of density", value: "-1", assumed: false },
  ]);
  assert.deepEqual(combat.tables[0]?.rows, [
    ["9", "-", "D1"],
    ["10", "D1", "D2 R1"],
  ]);
});
