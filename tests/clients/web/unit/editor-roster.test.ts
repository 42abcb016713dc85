import assert from "node:assert/strict";
import { test } from "node:test";
import type { Draft } from "../../../../clients/web/src/editor/draft/draft";
import { withRoster } from "../../../../clients/web/src/editor/draft/roster";
import type { TomlTable } from "../../../../clients/web/src/editor/draft/toml";
import { missingFrom, sourceOf } from "../../../../clients/web/src/editor/open-scenario";
import { hexReader } from "../../../../clients/web/src/editor/roster-rows";
import { draftWith, hexSheetWith } from "./drafts";

const idsAfter = (units: TomlTable[], rows: TomlTable[]): unknown[] =>
  withRoster(draftWith({ units }), rows, "blue", false).units.map(({ id }) => id);

void test("a row with no id is a new unit, whatever it is called", () => {
  const rows = [{ name: "1st" }, { name: "1st", side: "red" }, { name: "2nd" }];
  const ids = idsAfter([{ id: "1st", name: "1st", side: "blue" }], rows);
  assert.deepEqual(ids, ["1st", "1st-1", "1st-2", "2nd"]);
});

void test("a row with no id does not replace a unit with none", () => {
  assert.equal(idsAfter([{ side: "blue" }], [{ strength: 1 }]).length, 2);
});

void test("an id that is made up is not one that a later row has", () => {
  assert.deepEqual(idsAfter([], [{}, { id: "blue-1" }]), ["blue-2", "blue-1"]);
});

void test("a name that is too long for an id is not used as one", () => {
  assert.deepEqual(idsAfter([], [{ name: "é".repeat(40) }]), ["blue-1"]);
});

void test("a row with a unit's id and side replaces it, once", () => {
  const rows = [{ id: "a", side: "red" }, { id: "a" }, { id: "a" }];
  assert.deepEqual(idsAfter([{ id: "a", side: "blue" }], rows), ["a", "a-1", "a-2"]);
});

void test("a roster's sides take the place of a Blue and a Red that have nothing", () => {
  const sidesAfter = (parts: Partial<Draft>, ...sides: (string | undefined)[]): string =>
    withRoster(
      draftWith(parts),
      sides.map((side) => ({ side })),
      "blue",
      false,
    )
      .sides.map(({ id }) => id)
      .join();
  assert.equal(sidesAfter({}, "France", "Prussia", "Spain"), "france,prussia,spain");
  assert.equal(sidesAfter({}, "France"), "france,red");
  assert.equal(sidesAfter({}, "France", "Blue"), "blue,france");
  assert.equal(sidesAfter({}, "France", undefined), "blue,france");
  const kept = "blue,red,france";
  const used = { units: [{ side: "blue" }], settings: { zone: [{ side: "red" }] } };
  assert.equal(sidesAfter(used, "France"), kept);
  const sides = [
    { id: "blue", name: "Spain" },
    { id: "red", intelligence: "Hold the ford." },
  ];
  assert.equal(sidesAfter({ sides }, "France"), kept);
});

void test("one chosen file does not stand for two of its name in different folders", () => {
  const beside = [{ name: "units.csv", file: new Blob([]) }];
  const source = sourceOf('roster = ["blue/units.csv", "red/units.csv"]', beside);
  assert.deepEqual(missingFrom(source), ["blue/units.csv", "red/units.csv"]);
});

void test("a column and a row are read by the map's own names for them", () => {
  const numbering = { pattern: "{row}-{column}", columns: "A", rows: { from: "12", step: -1 } };
  const [plain, numbered] = [hexReader(hexSheetWith({})), hexReader(hexSheetWith({ numbering }))];
  assert.equal(plain({ column: "3", row: "004" }), "0304");
  assert.equal(plain({ column: "B", row: "7" }), "B7");
  assert.equal(numbered({ column: "b", row: "09" }), "0204");
  assert.equal(numbered({ column: "Z", row: "9" }), "?Z, 9");
});
