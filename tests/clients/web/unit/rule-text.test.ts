import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { parse } from "smol-toml";
import { RulesSchema } from "#wire/briefing";
import { circumstancesOf, ruleSections } from "../../../../clients/web/src/game/rule-text";
import { effectNames } from "../../../../clients/web/src/game/rule-words";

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
  assert.deepEqual(ruleSections(rules)[0]?.sentences, [
    `The range of sight is at most 500 (assumed), ${circumstances}.`,
  ]);
  assert.equal(circumstancesOf(rules, "or-less"), circumstances);
  assert.equal(circumstancesOf(rules, "8.1.1"), "");
});

void test("combat results make a table, and other keys are put in words", () => {
  const [, combat] = ruleSections(rules);
  assert.deepEqual(combat?.numbers, [
    { name: "Barrage: added for each step of density", value: "-1", assumed: false },
  ]);
  assert.deepEqual(combat.tables[0]?.rows, [
    ["9", "-", "D1"],
    ["10", "D1", "D2 R1"],
  ]);
});

void test("a value goes where its sentence needs it, and a relation names whom it is about", () => {
  const settings = [
    { name: "rule.a", value: "halts = true; when is = at-home, in-smoke" },
    { name: "rule.b", value: "advances.condition = hour, advances.every = 2 (assumed)" },
  ];
  assert.deepEqual(ruleSections(create(RulesSchema, { settings }))[0]?.sentences, [
    "The unit stops at a new contact, when the unit is in its home zone or the target is in smoke.",
    "The hour moves on, every 2 turns (assumed).",
  ]);
});

void test("every effect in the bundled rules has words", () => {
  const folder = new URL("../../../../rules/data/rulesets/", import.meta.url);
  const effects = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".toml"))
    .map((name) => parse(readFileSync(new URL(name, folder), "utf8")))
    .flatMap(({ rule = {} }) => Object.values(rule as Record<string, object>))
    .flatMap((row) => Object.keys(row))
    .filter((key) => !["when", "unless", "assumed"].includes(key));
  const worded = [...effectNames.keys()].map((key) => key.split(".")[0]);
  assert.ok(effects.includes("cohesion"));
  assert.deepEqual(
    effects.filter((key) => !worded.includes(key)),
    [],
  );
});
