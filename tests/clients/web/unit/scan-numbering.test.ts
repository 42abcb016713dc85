import assert from "node:assert/strict";
import { test } from "node:test";
import { Stagger } from "#wire/board";
import {
  type Grid,
  printingOf,
  slantsOf,
  zigzagOf,
} from "../../../../clients/web/src/editor/draft/numbering";
import { tidy, type TomlTable } from "../../../../clients/web/src/editor/draft/toml";
import {
  type Clue,
  inferNumbering,
  nextQuestion,
} from "../../../../clients/web/src/editor/scan/infer-numbering";
import { type Hex, staggers } from "../../../../clients/web/src/editor/scan/lattice";
import { labelsOf } from "../support/lining";
import { Random } from "../support/random";

function randomGrid(random: Random): Grid {
  const stagger = random.of(staggers);
  const axis = (key: "columns" | "rows", isLettered: boolean): TomlTable | undefined => {
    const zigzags = key === zigzagOf({ stagger });
    return tidy({
      from: random.of(
        isLettered ? ["A", "A", "C", "Y", "AA", "BB"] : ["01", "1", "0", "00", "35", "101"],
      ),
      step: random.of([undefined, undefined, undefined, -1, -1, 2]),
      digits: isLettered ? undefined : random.of([undefined, undefined, 1, 3]),
      skip: isLettered ? random.of([undefined, undefined, ["I"], ["O"], ["I", "O"]]) : undefined,
      after_z: isLettered ? random.of([undefined, "AB"]) : undefined,
      stagger: zigzags ? random.of([undefined, undefined, 1, -1]) : undefined,
      slant: zigzags ? random.of([undefined, undefined, ...slantsOf(key)]) : undefined,
    });
  };
  const lettered = random.of(["columns", "rows", "neither", "neither"]);
  const pattern = random.of([
    ...["{column}{row}", "{column}{row}", "{row}{column}"],
    ...["{column}.{row}", "B{column}.{row}", "W{column}{row}", "({row}-{column})"],
  ]);
  const [columns, rows] = (["columns", "rows"] as const).map((key) => axis(key, lettered === key));
  const numbering = { pattern, columns, rows };
  const grid = { columns: random.whole(2, 36), rows: random.whole(2, 30), stagger, numbering };
  return printingOf(grid).fault ? randomGrid(random) : grid;
}

void test("answering each question ends in the map's own numbering", () => {
  const counts: number[] = [];
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(seed);
    const grid = randomGrid(random);
    const [labels, about] = [labelsOf(grid), `seed ${seed}: ${JSON.stringify(grid)}`];
    const clues: Clue[] = [];
    let hex: Hex | undefined = {
      column: random.whole(0, grid.columns - 1),
      row: random.whole(0, grid.rows - 1),
    };
    let numbering: TomlTable | undefined;
    while (hex) {
      clues.push({ ...hex, label: labels[hex.row * grid.columns + hex.column] ?? "" });
      const { candidates } = inferNumbering({ ...grid, numbering: undefined }, clues);
      numbering = candidates[0]?.numbering;
      hex = nextQuestion(grid, candidates);
      assert.ok(clues.length <= 5, about);
    }
    assert.deepEqual(labelsOf({ ...grid, numbering }), labels, about);
    counts.push(clues.length);
  }
  assert.ok(counts.filter((count) => count <= 3).length > 0.9 * counts.length);
});

const grid: Grid = { columns: 30, rows: 20, stagger: Stagger.EVEN_COLUMNS_LOW };
const cluesOf = (...all: [number, number, string][]): Clue[] =>
  all.map(([column, row, label]) => ({ column, row, label }));
const numberingsOf = (clues: Clue[]): TomlTable[] =>
  inferNumbering(grid, clues).candidates.map(({ numbering }) => numbering);

void test("a numbering has only the keys that it needs", () => {
  assert.deepEqual(numberingsOf(cluesOf([0, 0, "a1"], [29, 19, " dd20"], [1, 0, "B1"])), [
    { columns: { from: "A" }, rows: { from: "1" } },
  ]);
});

void test("a skipped letter is asked about where it shows", () => {
  const { candidates } = inferNumbering(
    grid,
    cluesOf([0, 0, "A1"], [29, 19, "EE20"], [1, 0, "B1"]),
  );
  assert.equal(candidates.length, 2);
  assert.equal(nextQuestion(grid, candidates)?.column, 8);
});

void test("rarer steps and skipped letters are found when nothing usual fits", () => {
  assert.deepEqual(numberingsOf(cluesOf([0, 0, "10.1"], [29, 19, "155.20"], [1, 0, "15.1"]))[0], {
    pattern: "{column}.{row}",
    columns: { from: "10", step: 5 },
    rows: { from: "1" },
  });
  assert.deepEqual(numberingsOf(cluesOf([0, 0, "A1"], [15, 19, "P20"], [16, 0, "R1"]))[0], {
    columns: { from: "A", skip: ["Q"] },
    rows: { from: "1" },
  });
});

void test("labels that fit nothing are refused, with the cause", () => {
  const faultOf = (...all: [number, number, string][]): string =>
    inferNumbering(grid, cluesOf(...all)).fault ?? "";
  assert.match(faultOf([0, 0, "0101"], [5, 5, "0707"], [6, 6, "0708"]), /^No numbering/);
  assert.match(faultOf([0, 0, "7"]), /"7" is not a column and a row/);
  assert.match(faultOf([0, 0, "A/1"]), /not a column and a row/);
  assert.match(faultOf([0, 0, "A5"], [0, 4, "A1"], [1, 0, "B5"]), /below 0/);
});

void test("sheets must cover the map once", () => {
  const faultOf = (...sheet: TomlTable[]): string | undefined =>
    printingOf({ ...grid, numbering: { sheet } }).fault;
  const west = { size: [15, 20], pattern: "W{column}{row}" };
  assert.equal(faultOf(west, { first: [16, 1] }), undefined);
  assert.match(faultOf(west, { first: [15, 1], size: [15, 20] }) ?? "", /overlap/);
  assert.match(faultOf(west, { first: [17, 1] }) ?? "", /cover/);
});

void test("an axis counts below zero only if it may", () => {
  const small = { ...grid, columns: 3, rows: 2 };
  const columns = { from: "-B", negative: true };
  const rows = { from: "00", step: -1 };
  assert.match(printingOf({ ...small, numbering: { columns, rows } }).fault ?? "", /1 past 00/);
  assert.deepEqual(
    labelsOf({ ...small, numbering: { columns, rows: { ...rows, negative: true } } }),
    [...["-B00", "A00", "B00"], ...["-B-01", "A-01", "B-01"]],
  );
  assert.match(printingOf({ ...small, numbering: { columns: "-01" } }).fault ?? "", /not a number/);
});
