import assert from "node:assert/strict";
import { test } from "node:test";
import type { Draft } from "../../../../clients/web/src/editor/draft/draft";
import { withStandIns } from "../../../../clients/web/src/editor/draft/faces";
import {
  fromPrinted,
  toPrinted,
  withNumbering,
} from "../../../../clients/web/src/editor/draft/labels";
import { rosterOf } from "../../../../clients/web/src/editor/draft/roster";
import { textOf } from "../../../../clients/web/src/editor/draft/serialize";
import { draftWith, hexSheetWith } from "./drafts";

const lettered = { columns: { from: "A" }, rows: { from: "1" } };

const draft: Draft = draftWith({
  sheet: hexSheetWith({
    terrain: { woods: ["1107"] },
    hexsides: { river: ["0101/0102"] },
    roads: [["0303", "0304"]],
  }),
  settings: {
    zone: [{ id: "z", from: "0101", to: "0212", hexes: ["0505"] }],
    hazard: [{ at: "0606" }, { stock: 3 }],
  },
  objectives: [{ at: "0808" }],
  units: [{ id: "a", side: "blue", at: "0203", patrol: ["0909"], factors: ["6-4-8", "3-2-8"] }],
});

const hexesIn = (text: string): string => (text.match(/"[A-Z\d/]{2,}"/g) ?? []).join("");

void test("a numbering changes every label in the file, and moves nothing", () => {
  const numbered = withNumbering(draft, lettered);
  assert.equal(hexesIn(textOf(numbered)), '"C3""C4""K7""A1/A2""H8""A1""B12""E5""B3""I9""F6"');
  assert.equal(textOf(withNumbering(numbered, undefined)), textOf(draft));
});

void test("a numbering with a fault is left out, so that the file still says where things are", () => {
  assert.equal(textOf(withNumbering(draft, { rows: { step: -1 } })), textOf(draft));
});

void test("labels that have lost their zeros are read, unless they could be two hexes", () => {
  const read = (pattern: string, value: unknown): unknown =>
    fromPrinted(hexSheetWith({ numbering: { pattern } }))(value);
  assert.equal(read("{row}{column}", 304), "0403");
  assert.equal(read("{column}.{row}", 3.04), "0304");
  assert.equal(read("B{column}.{row}", "b3.4"), "0304");
  assert.equal(read("{column}.{row}", 3.1), "?3.1");
});

void test("a label that is not the map's never becomes another hex", () => {
  const sheet = hexSheetWith({ numbering: { columns: { from: "13" } } });
  const [read, write] = [fromPrinted(sheet), toPrinted(sheet)];
  assert.notEqual(read("0304"), "0304");
  assert.equal(write(read("0304")), "0304");
  // Column 13 is off this map, though 1301 is printed on it.
  assert.equal(read(write("1301")), "1301");
});

void test("a label that was waiting for its numbering finds its hex", () => {
  const waiting = { ...draft, units: [{ at: "k7" }] };
  assert.deepEqual(withNumbering(waiting, lettered).units, [{ at: "1107" }]);
});

void test("a roster has printed labels, and a column for each face", async () => {
  assert.equal(
    await rosterOf(withNumbering(draft, lettered)).text(),
    "id,side,name,at,patrol,factors,back_factors\r\na,blue,,B3,I9,6-4-8,3-2-8\r\n",
  );
});

void test("a check is sent no counter's picture, and keeps its faces", () => {
  const file = [
    { name: "a.png", base64: "iVBORLarge" },
    { name: "rules.toml", text: "x" },
  ];
  const pictured = draftWith({ settings: { file }, units: [{ picture: ["a.png", "a.png"] }] });
  const text = textOf(withStandIns(pictured));
  assert.doesNotMatch(text, /Large|a\.png/);
  assert.match(text, /picture = \["stand-in.png", "stand-in.png"\][^]*rules\.toml/);
});
