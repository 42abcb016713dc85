import assert from "node:assert/strict";
import { test } from "node:test";
import { gap } from "../../../../clients/web/src/map/geometry";
import { type Disc, loopsRound } from "../../../../clients/web/src/play/discs";

const disc = (x: number, y: number, radius = 10): Disc => ({ centre: { x, y }, radius });

void test("discs that overlap have one edge, which runs inside none of them", () => {
  const discs = [disc(0, 0), disc(12, 0), disc(12, 0), disc(20, 9, 6), disc(1, 1, 2)];
  const loops = loopsRound(discs);
  assert.equal(loops.length, 1);
  for (const point of loops.flat()) {
    const depth = Math.max(...discs.map(({ centre, radius }) => radius - gap(centre, point)));
    assert.ok(Math.abs(depth) < 1e-6);
  }
});

void test("discs apart have an edge each, and a ring of them leaves a hole", () => {
  assert.equal(loopsRound([]).length, 0);
  assert.equal(loopsRound([disc(0, 0), disc(30, 0)]).length, 2);
  assert.equal(loopsRound([disc(0, 0), disc(18, 0), disc(0, 18), disc(18, 18)]).length, 2);
});
