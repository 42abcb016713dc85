import assert from "node:assert/strict";
import { test } from "node:test";
import type { Box } from "../../../../clients/web/src/map/geometry";
import {
  boxAround,
  type Label,
  type Measure,
  placeLabels,
  spotsAround,
} from "../../../../clients/web/src/map/labels";
import { Random } from "../support/random";

const measure: Measure = (text) => ({ x: text.length * 6, y: 10 });

const meet = (a: Box, b: Box): boolean =>
  Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
  Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);

const labelOf = (counter: Box, ...wordings: string[]): Label => ({
  kind: "tag",
  wordings,
  spots: spotsAround(counter),
});

void test("in any crowd, no label covers a counter or another, and none with room is left out", () => {
  let [shortened, leftOut] = [0, 0];
  for (let seed = 1; seed <= 60; seed++) {
    const random = new Random(seed);
    const counters = Array.from({ length: random.whole(5, 120) }, () =>
      boxAround(
        { x: random.between(-250, 250), y: random.between(-200, 200) },
        random.whole(6, 30),
      ),
    );
    const labels = counters.map((box) => labelOf(box, "x".repeat(random.whole(3, 30)), "x"));
    const placed = placeLabels(labels, counters, measure);
    const taken = [...counters];
    for (const { box } of placed) {
      assert.ok(!taken.some((other) => meet(box, other)), `seed ${seed}`);
      taken.push(box);
    }
    for (const label of labels.filter((each) => !placed.some(({ label }) => label === each))) {
      leftOut++;
      for (const { x, y, side = { x: 0, y: 0 } } of label.spots) {
        const least = boxAround({ x: x + side.x * 3, y: y + side.y * 5 }, 3, 5);
        assert.ok(
          taken.some((other) => meet(least, other)),
          `seed ${seed}`,
        );
      }
    }
    shortened += placed.filter(({ text }) => text === "x").length;
  }
  assert.ok(shortened > 50 && leftOut > 50, "the crowds are too thin to show anything");
});

void test("the earlier label has the better spot, and a label moves before it shrinks", () => {
  const counter = boxAround({ x: 0, y: 0 }, 20);
  const labels = [labelOf(counter, "first", "1"), labelOf(counter, "second", "2")];
  const placed = placeLabels(labels, [counter], measure);
  assert.deepEqual(
    placed.map(({ text, box }) => [text, box.top > 0]),
    [
      ["first", true],
      ["second", false],
    ],
  );
});

void test("a label slides in from the edge, and may lie on what it is printed on", () => {
  const mark = boxAround({ x: 5, y: 0 }, 20);
  const date: Label = { kind: "date", wordings: ["T2"], spots: [{ x: 5, y: 0 }], on: mark };
  const name: Label = { ...labelOf(mark, "A long name"), between: [0, 500] };
  const [, placed] = placeLabels([date, name], [mark], measure);
  assert.equal(placed?.box.left, 0);
  assert.deepEqual(placeLabels([date], [mark, { ...mark }], measure), []);
});
