import assert from "node:assert/strict";
import { test } from "node:test";
import { Stagger } from "#wire/board";
import type { HexSheet } from "../../../../clients/web/src/editor/draft/draft";
import { hexMapOf } from "../../../../clients/web/src/editor/draft/hexes";
import { printingOf } from "../../../../clients/web/src/editor/draft/numbering";
import type { TomlTable } from "../../../../clients/web/src/editor/draft/toml";
import { HexBoard } from "../../../../clients/web/src/map/hex-board";
import { hexSheetWith } from "./drafts";

const boardWith = (numbering: TomlTable | undefined, parts: Partial<HexSheet> = {}): HexBoard =>
  new HexBoard(
    hexMapOf(hexSheetWith({ columns: 4, rows: 2, numbering, ...parts }), "clear"),
    undefined,
  );

/** Row by row. Also checks that each label, in either case, leads back to its hex. */
function labelsOf(numbering: TomlTable | undefined, parts?: Partial<HexSheet>): string {
  const board = boardWith(numbering, parts);
  const labels = board.map.cells.map((_, cell) => board.nameOf(board.placeOf(cell)));
  labels.forEach((label, cell) => {
    for (const typed of [label, ` ${label.toLowerCase()} `, label.toUpperCase()])
      assert.deepEqual(board.placeNamed(typed), board.placeOf(cell));
  });
  return labels.join(" ");
}

const lettered = { columns: { from: "A" }, rows: { from: "1" } };

void test("a map with no numbering has the wire's labels", () => {
  assert.equal(labelsOf(undefined), "0101 0201 0301 0401 0102 0202 0302 0402");
});

void test("letters", () => {
  const columnsOf = (columns: TomlTable): string => labelsOf({ ...lettered, columns }, { rows: 1 });
  assert.equal(labelsOf(lettered), "A1 B1 C1 D1 A2 B2 C2 D2");
  assert.equal(labelsOf({ columns: "A", rows: 1 }), labelsOf(lettered));
  const down = { ...lettered, rows: { from: "10", step: -1 } };
  assert.equal(labelsOf(down, { columns: 1 }), "A10 A9");
  assert.equal(columnsOf({ from: "Y" }), "Y1 Z1 AA1 BB1");
  assert.equal(columnsOf({ from: "Y", after_z: "AB" }), "Y1 Z1 AA1 AB1");
  assert.equal(columnsOf({ from: "g", skip: ["I"] }), "g1 h1 j1 k1");
});

void test("either order, from 0, counting down, and separators", () => {
  const rowFirst = { pattern: "{row}{column}", columns: { from: "00" } };
  assert.equal(labelsOf(rowFirst), "0100 0101 0102 0103 0200 0201 0202 0203");
  const down = { pattern: "B{column}.{row}", columns: { from: 9 }, rows: { from: "10", step: -1 } };
  assert.equal(labelsOf(down), "B9.10 B10.10 B11.10 B12.10 B9.09 B10.09 B11.09 B12.09");
});

void test("staggered and slanted rows", () => {
  const rowsOf = (rows: TomlTable, stagger = Stagger.EVEN_COLUMNS_LOW): string =>
    labelsOf({ ...lettered, rows: { from: "5", ...rows } }, { stagger });
  assert.equal(rowsOf({ stagger: -1 }), "A5 B4 C5 D4 A6 B5 C6 D5");
  assert.equal(rowsOf({ slant: "down" }), "A5 B5 C4 D4 A6 B6 C5 D5");
  assert.equal(rowsOf({ slant: "up" }), "A5 B6 C6 D7 A6 B7 C7 D8");
  assert.equal(rowsOf({ slant: "down" }, Stagger.ODD_COLUMNS_LOW), "A5 B4 C4 D3 A6 B5 C5 D4");
});

void test("the hexes of a slanted column are in a straight line", () => {
  for (const stagger of [Stagger.EVEN_ROWS_RIGHT, Stagger.ODD_ROWS_RIGHT]) {
    const numbering = { columns: { from: "10", slant: "right" }, rows: { from: "A" } };
    const board = boardWith(numbering, { columns: 6, rows: 4, stagger });
    const across = ["A", "B", "C", "D"].map((row) => board.at(board.placeNamed(`12${row}`)).x);
    const steps = across.slice(1).map((x, index) => Math.round(x - (across[index] ?? 0)));
    assert.deepEqual(steps, [43, 43, 43]);
  }
});

const sheets = {
  ...lettered,
  sheet: [
    { size: [2, 2], pattern: "W{column}{row}" },
    { first: [3, 1], pattern: "E{column}{row}", rows: { from: "7" } },
  ],
};

void test("each sheet starts again", () => {
  assert.equal(labelsOf(sheets), "WA1 WB1 EA7 EB7 WA2 WB2 EA8 EB8");
});

void test("what is not printed on the map is no hex", () => {
  for (const typed of ["", "0101", "E1", "A3"])
    assert.equal(boardWith(lettered).placeNamed(typed), undefined);
});

void test("a numbering that cannot work says why", () => {
  const faultOf = (numbering: TomlTable, columns = 12): string =>
    printingOf(hexSheetWith({ columns, numbering })).fault ?? "";
  assert.match(faultOf({ columns: { from: "1" }, rows: { from: "1" } }), /Two hexes would be 111/);
  assert.match(faultOf({ rows: { from: "05", step: -1 } }), /rows would run 6 past 00/);
  assert.match(faultOf({ columns: { from: "A1" } }), /"A1" is not a number or a letter/);
  assert.match(faultOf({ columns: { slant: "right" } }), /cannot be staggered/);
  for (const pattern of ["{column}", "{column}/{row}", "{row}{row}{column}"])
    assert.match(faultOf({ pattern }), /once each/);
  assert.match(faultOf(sheets), /must cover the whole map/);
  assert.match(faultOf(sheets, 1), /runs off the map/);
});

void test("a first column below zero is no letter, so its rows keep their two digits", () => {
  const columns = { from: "-03", negative: true };
  const rows = { from: 10, step: -1 };
  assert.match(labelsOf({ columns, rows, pattern: "{column}.{row}" }), /^-03\.10 .* -03\.09 /);
});
