import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { RulesSchema } from "#wire/briefing";
import { withAreaMoved } from "../../../../clients/web/src/editor/draft/carrying";
import { flawIn } from "../../../../clients/web/src/editor/draft/counter-pictures";
import { type Draft, tablesOf } from "../../../../clients/web/src/editor/draft/draft";
import { faceChanges } from "../../../../clients/web/src/editor/draft/faces";
import { fitted, withoutOwnTrait } from "../../../../clients/web/src/editor/draft/own-rules";
import { valueAt, withValue } from "../../../../clients/web/src/editor/draft/paths";
import { withPhases } from "../../../../clients/web/src/editor/draft/phases";
import { spotsText, spotsTyped } from "../../../../clients/web/src/editor/draft/places";
import { withId, withoutItem } from "../../../../clients/web/src/editor/draft/references";
import { documentOf, fileOf } from "../../../../clients/web/src/editor/draft/serialize";
import { readToml, writeToml } from "../../../../clients/web/src/editor/draft/toml";
import {
  hexesOfZone,
  withUnitsInZone,
  withZoneChanged,
} from "../../../../clients/web/src/editor/draft/zones";
import { faultsOf } from "../../../../clients/web/src/editor/faults";
import { stillToDo } from "../../../../clients/web/src/editor/own-faults";
import { draftWith, hexSheetWith } from "./drafts";

/** Without the keys that have no value. */
const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

const square = (left: number, top: number, side: number): number[][] => [
  [left, top],
  [left + side, top],
  [left + side, top + side],
  [left, top + side],
];
const terrain = { raised: ["hill"], heightless: [], firstHeight: 2 };
const hilly = draftWith({
  areas: [
    { id: "low", terrain: "hill", outline: square(0, 0, 10) },
    { id: "high", terrain: "hill", on: "low", outline: square(1, 1, 6) },
    { terrain: "woods", on: "high", outline: square(2, 2, 2) },
    { terrain: "woods", outline: square(30, 20, 4) },
  ],
  units: [{ at: [3, 3] }, { at: [9, 9] }, { at: [31, 21] }, { tray: true }],
  objectives: [{ at: [5, 5] }],
  settings: { hazard: [{ at: [8, 1] }, { stock: 2 }] },
});
const placesIn = (draft: Draft): string =>
  (["units", "objectives", "hazards"] as const)
    .flatMap((list) =>
      tablesOf(draft, list).flatMap(({ at }) => (Array.isArray(at) ? at.join() : [])),
    )
    .join(" ");

void test("a hill takes what stands on it, and no more", () => {
  const moved = withAreaMoved(hilly, terrain, 0, [15, 1]);
  assert.deepEqual(
    moved.areas.map(({ on, outline }) => [on, outline]),
    [
      [undefined, square(15, 1, 10)],
      ["low", square(16, 2, 6)],
      ["high", square(17, 3, 2)],
      [undefined, square(30, 20, 4)],
    ],
  );
  assert.equal(placesIn(moved), "18,4 24,10 31,21 20,6 23,2");
  const upper = withAreaMoved(hilly, terrain, 1, [15, 0]);
  assert.equal(placesIn(upper), "18,3 9,9 31,21 20,5 8,1");
  assert.equal(upper.areas[1]?.on, undefined);
});

void test("a wood leaves its models behind, and none is carried off the table", () => {
  assert.equal(placesIn(withAreaMoved(hilly, terrain, 3, [5, 5])), placesIn(hilly));
  assert.deepEqual(withAreaMoved(hilly, terrain, 0, [-5, 0]).units[0]?.at, [0, 3]);
});

void test("a key is changed as the file spells it, and an emptied table goes", () => {
  const draft = draftWith({ settings: { options: { "Stacking Limit": 2 } } });
  const path = ["options", "stacking_limit"];
  assert.equal(valueAt(draft, path), 2);
  assert.deepEqual(withValue(draft, path, 3).settings, { options: { "Stacking Limit": 3 } });
  assert.deepEqual(withValue(draft, path, undefined).settings, {});
});

const zoned = draftWith({
  sheet: hexSheetWith({}),
  settings: { zone: [{ id: "west", side: "blue", from: "0203", to: "0102", hexes: ["0909"] }] },
  units: [
    { id: "a", side: "blue", zone: "west", at: "0102" },
    { id: "b", side: "red", at: "0505" },
  ],
});
const zone = { list: "zones", index: 0 } as const;

void test("a zone's units follow what becomes of it", () => {
  const first = (draft: Draft): unknown =>
    plain({ ...draft.units[0], id: undefined, side: undefined });
  const entry = withZoneChanged(zoned, 0, { setup: "entry" });
  assert.deepEqual(first(entry), { zone: "west", at: "0102", arrives: 2 });
  assert.deepEqual(first(withZoneChanged(entry, 0, { setup: "random" })), { zone: "west" });
  assert.deepEqual(first(withZoneChanged(zoned, 0, { side: "red" })), { at: "0102" });
  assert.deepEqual(first(withId(zoned, zone, "left")), { zone: "left", at: "0102" });
  assert.deepEqual(first(withoutItem(zoned, zone)), { at: "0102" });
  assert.deepEqual(withUnitsInZone(zoned, new Set([1]), "west").units, zoned.units);
  assert.deepEqual(hexesOfZone(tablesOf(zoned, "zones")[0] ?? {}, hexSheetWith({})), [
    ...["0102", "0103", "0202", "0203", "0909"],
  ]);
});

void test("places are typed as they are printed", () => {
  const sheet = hexSheetWith({ numbering: { pattern: "{column},{row}", columns: "A" } });
  assert.deepEqual(spotsTyped("b,02; C,11", sheet), ["0202", "0311"]);
  assert.equal(spotsText(["0202", "0311"], sheet), "B,02; C,11");
  assert.deepEqual(spotsTyped("304, 0305 x", hexSheetWith({})), ["0304", "0305", "x"]);
  assert.deepEqual(spotsTyped("1.5, 2; 3 4", hilly.sheet).join(" "), "1.5,2 3,4");
});

void test("a third face makes a list, which goes again with it", () => {
  const unit = { factors: "6-4", back_factors: "3-4" };
  const listed = faceChanges(unit, "factors", 2, "1-4");
  assert.deepEqual(plain(listed), { factors: ["6-4", "3-4", "1-4"] });
  assert.deepEqual(faceChanges(listed, "factors", 2, undefined), unit);
});

void test("a renamed phase allows what it did, and the usual sequence is not written", () => {
  const usual = { names: ["movement"], allowed: new Map([["movement", ["move"]]]) };
  const renamed = withPhases(draftWith({}), usual, ["march"], "movement");
  assert.deepEqual(renamed.settings, { phases: ["march"], phase: { march: ["move"] } });
  assert.deepEqual(withPhases(renamed, usual, ["movement"], "march").settings, {});
});

void test("new rules keep the terrain and traits in use, and name what is lost", () => {
  const sheet = hexSheetWith({
    terrain: { reef: ["0101"], woods: ["0102"] },
    hexsides: { hedge: ["0101/0102"] },
    roads: [["0101", "0102"]],
  });
  const old = create(RulesSchema, { terrain: [{ name: "reef", impassable: true }] });
  const rules = create(RulesSchema, { terrain: [{ name: "woods" }], traits: ["hq"] });
  const { draft, lost } = fitted(draftWith({ sheet, units: [{ traits: ["HQ", "gun"] }] }), old, {
    rules,
    hexsides: [],
    sideTraits: [],
  });
  assert.deepEqual(draft.settings, { terrain: { reef: "impassable" }, traits: { unit: ["gun"] } });
  assert.deepEqual(draft.sheet, { ...sheet, hexsides: {}, roads: [] });
  assert.deepEqual(lost, ["hedge", "roads"]);
  assert.deepEqual(withoutOwnTrait(draft, "unit", "gun").units, [{ traits: ["HQ"] }]);
});

void test("a fault is traced to its key, past lists that take many lines", () => {
  const patrol = Array.from({ length: 40 }, () => [1, 1]);
  const draft = draftWith({
    units: [
      { id: "a", patrol },
      { id: "b", name: "Guns", arrives: 1 },
    ],
  });
  const document = documentOf(draft);
  const line = writeToml(document).split("\n").indexOf("arrives = 1") + 1;
  const error = new Error(`scenario.toml:${line}:11: "arrives" is 1; it must be from 2 to 10000`);
  assert.deepEqual(faultsOf(error, document, draft), [
    {
      text: "Guns: Arrives on turn is 1; it must be from 2 to 10000.",
      path: ["unit", 1, "arrives"],
      remedies: [],
    },
  ]);
});

void test("a misspelt key can take its right name, unless it holds a place", () => {
  const remedies = (key: string, meant: string): string[] | undefined => {
    const draft = draftWith({ units: [{ [key]: "x" }] });
    const document = documentOf(draft);
    const line = writeToml(document).split("\n").indexOf(`${key} = "x"`) + 1;
    const error = `scenario.toml:${line}:1: unknown key "${key}"; did you mean "${meant}"?`;
    return faultsOf(error, document, draft)[0]?.remedies?.map(({ label }) => label);
  };
  assert.deepEqual(remedies("nane", "name"), ['Make it "name"', 'Remove "nane"']);
  assert.deepEqual(remedies("att", "at"), ['Remove "att"']);
});

void test("a draft is not ready until each side has a unit, and each unit a place", () => {
  const texts = (units: Draft["units"]): string =>
    stillToDo(draftWith({ units }))
      .map(({ text }) => text)
      .join(" ");
  assert.equal(texts([]), "There are no units yet.");
  assert.equal(texts([{ side: "blue" }]), "Red has no units. 1 unit still to place.");
});

void test("a side with only a tray needs a zone to bring it on in", () => {
  const units = ["blue", "red"].map((side) => ({ side, tray: true }));
  const tasks = stillToDo(draftWith({ units, settings: { zone: [{ side: "blue" }] } }));
  assert.match(tasks.map(({ text }) => text).join(), /^Red has only a tray[^,]*$/);
});

const packed = (hex: string, padding = 0): { base64: string } => ({
  base64: Buffer.concat([Buffer.from(hex, "hex"), Buffer.alloc(padding)]).toString("base64"),
});
const png = "89504e470d0a1a0a0000000d494844520000004000000040";

void test("a counter's picture is held to the server's limits", () => {
  const jpeg = (height: string): string => `ffd8ffe000040000ffc2001108${height}0040`;
  assert.equal(flawIn(packed(png)), "");
  assert.equal(flawIn(packed(png, 2 ** 18)), "is over 256 KiB");
  assert.equal(flawIn(packed(jpeg("0400"))), "");
  assert.equal(flawIn(packed(jpeg("0401"))), "is over 1024 pixels a side");
  assert.equal(flawIn(packed("ffd8ffe00004")), "is damaged");
  assert.equal(flawIn(packed("47494638")), "is not a PNG or a JPEG");
});

void test("a download leaves out the pictures of counters that are gone", async () => {
  const file = [...["a", "b"].map((name) => ({ name, ...packed(png) })), { name: "c", text: "" }];
  const draft = draftWith({ settings: { file }, units: [{ back_picture: "b" }] });
  const written = readToml(await (await fileOf(draft)).text()).file as { name: string }[];
  assert.deepEqual(
    written.map(({ name }) => name),
    ["b", "c"],
  );
});
