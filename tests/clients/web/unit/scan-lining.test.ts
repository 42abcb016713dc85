import assert from "node:assert/strict";
import { test } from "node:test";
import { Stagger } from "#wire/board";
import type { Grid } from "../../../../clients/web/src/editor/draft/numbering";
import { fitted, inverse, project } from "../../../../clients/web/src/editor/scan/homography";
import { solveTable } from "../../../../clients/web/src/editor/scan/solve";
import { gap, type XY } from "../../../../clients/web/src/map/geometry";
import { drawMap, type Plan } from "../support/drawn-maps";
import { errorOf, labelsOf, lineUp, picksOn, solved } from "../support/lining";
import { Random } from "../support/random";

const plain: Grid = { columns: 14, rows: 9, stagger: Stagger.EVEN_COLUMNS_LOW };
const tilted = { style: "stippled", seed: 1, hexPixels: 30, degrees: 5, stretch: 1.08 } as const;

void test("three points give an affine map, and four a perspective", () => {
  const random = new Random(1);
  const anywhere = (): XY => ({ x: random.between(0, 900), y: random.between(0, 900) });
  for (const count of [2, 3, 4, 3, 4]) {
    const [from = [], to = []] = [0, 1].map(() => Array.from({ length: count }, anywhere));
    const map = fitted(from, to);
    for (const [index, point] of from.entries()) {
      assert.ok(gap(project(map, point), to[index] ?? point) < 1e-6);
      assert.ok(gap(project(inverse(map), project(map, point)), point) < 1e-6);
    }
    assert.equal(Math.hypot(map[6], map[7]) > 1e-12, count === 4);
  }
});

void test("bad points are refused, each for its reason", () => {
  const faultOf = (...points: [number, number][]): string | undefined => {
    const marks = points.map(([x, y]) => ({ at: { x, y }, label: "" }));
    return solveTable({ marks, setsGrid: false, snaps: false, answers: [] }, { x: 40, y: 30 })
      .fault;
  };
  assert.equal(faultOf([10, 10], [90, 80], [95, 5], [5, 70]), undefined);
  assert.equal(faultOf([90, 80], [10, 10], [5, 70], [95, 5]), undefined, "upside down");
  assert.match(faultOf([90, 10], [10, 80]) ?? "", /mirror/);
  assert.match(faultOf([10, 10], [90, 90], [50, 51]) ?? "", /in a line/);
  assert.match(faultOf([10, 10], [90, 80], [10, 10]) ?? "", /one place/);
  assert.match(faultOf([10, 10], [90, 80], [5, 70], [95, 5]) ?? "", /mirror/);
  assert.match(faultOf([10, 10], [95, 5], [90, 80], [5, 70]) ?? "", /wrong order/);
});

const cases: [string, Grid, Partial<Plan>, number][] = [
  ["plain numbers, in perspective", plain, { perspective: 0.15 }, 4],
  ["three points", { ...plain, stagger: Stagger.ODD_COLUMNS_LOW }, {}, 3],
  ["two points on a straight scan", plain, { degrees: 0 }, 2],
  [
    "corners in columns that are alike",
    { ...plain, columns: 13, stagger: Stagger.ODD_COLUMNS_LOW },
    {},
    4,
  ],
  [
    "pointy tops, row first",
    { ...plain, stagger: Stagger.ODD_ROWS_RIGHT, numbering: { pattern: "{row}{column}" } },
    { degrees: -20 },
    4,
  ],
  [
    "a skipped letter",
    {
      ...plain,
      columns: 17,
      numbering: { columns: { from: "A", skip: ["I"] }, rows: { from: "9", step: -1 } },
    },
    {},
    4,
  ],
  ["a slant", { ...plain, numbering: { columns: "A", rows: { from: "1", slant: "up" } } }, {}, 4],
  [
    "rows in twos",
    {
      ...plain,
      numbering: { pattern: "{column}.{row}", rows: { from: "01", step: 2, stagger: 1 } },
    },
    {},
    4,
  ],
];

for (const [name, grid, plan, count] of cases) {
  void test(`labels give the size, the numbering and the place: ${name}`, async () => {
    const map = drawMap({ ...tilted, grid, ...plan });
    const reading = await lineUp(map, grid, picksOn(map, grid, count, new Random(2)));
    assert.ok(reading?.followsLines);
    const found = { ...reading, numbering: reading.numbered?.numbering };
    assert.deepEqual(
      [found.columns, found.rows, found.stagger],
      [grid.columns, grid.rows, grid.stagger],
    );
    assert.deepEqual(labelsOf(found), labelsOf(grid));
    assert.ok(errorOf(reading, map) < 0.05);
  });
}

void test("with no labels, the hexes are counted", async () => {
  for (const stagger of [Stagger.ODD_COLUMNS_LOW, Stagger.EVEN_ROWS_RIGHT]) {
    const grid = { ...plain, stagger };
    const map = drawMap({ ...tilted, grid, perspective: 0.1 });
    const picks = picksOn(map, grid, 4, new Random(3));
    const marks = picks.marks.map((mark) => ({ ...mark, label: "" }));
    const reading = await lineUp(map, grid, { ...picks, marks });
    assert.deepEqual([reading?.columns, reading?.rows, reading?.stagger], [14, 9, stagger]);
  }
});

void test("with no grid lines, the points stay put and a question settles the low columns", async () => {
  const grid = { ...plain, columns: 13, stagger: Stagger.ODD_COLUMNS_LOW };
  const map = drawMap({ ...tilted, grid, stretch: 1, hasGrid: false });
  const picks = picksOn(map, grid, 4, new Random(4), 0.05);
  assert.deepEqual((await solved(map, picks)).question?.labels.length, 2);
  const reading = await lineUp(map, grid, picks);
  assert.deepEqual([reading?.stagger, reading?.followsLines], [grid.stagger, false]);
  assert.ok(reading && errorOf(reading, map) < 0.1);
  const blank = picks.marks.map((mark) => ({ ...mark, label: "" }));
  assert.match((await solved(map, { ...picks, marks: blank })).need ?? "", /could not be counted/);
});

void test("labels that cannot be right are refused", async () => {
  const map = drawMap({ ...tilted, grid: plain });
  const picks = picksOn(map, plain, 4, new Random(5));
  const faultOf = async (labels: string, setsGrid = true): Promise<string> => {
    const marks = picks.marks.map((mark, index) => ({
      ...mark,
      label: labels.split(" ")[index] ?? "",
    }));
    return (await solved(map, { ...picks, marks, setsGrid })).fault ?? "";
  };
  assert.equal(await faultOf("0101 1409 1401 0109"), "");
  assert.match(await faultOf("0101 1401 1409 0109"), /swapped/);
  assert.match(await faultOf("0101 1409 1401 0101"), /same number/);
  assert.match(await faultOf("0101 1409 1401 ?"), /not a column and a row/);
  assert.match(await faultOf("0101 1409 1401 0109", false), /no hex 1409/);
});
