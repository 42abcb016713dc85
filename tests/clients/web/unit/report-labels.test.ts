import assert from "node:assert/strict";
import { test } from "node:test";
import type { Place } from "#wire/board";
import type { Board } from "../../../../clients/web/src/map/board";
import { labelsFor } from "../../../../clients/web/src/referee/report-labels";
import { columnOf, hex, point, tableOf } from "./boards";

function named(board: Board, places: Place[], scale: number): string[] {
  const blank = { faces: [], units: [], tags: [], base: 0 };
  const pieces = places.map((place) => ({ ...blank, place, at: board.at(place) }));
  return labelsFor(board, pieces, scale).flatMap(({ kind, wordings }) =>
    kind === "place" ? wordings : [],
  );
}

void test("a report names the hexes that hold counters, once the ground does not", () => {
  const board = columnOf(Array<string>(30).fill("clear"));
  assert.deepEqual(named(board, [hex("0110")], 0.5), []);
  assert.deepEqual(named(board, [hex("0110")], 0.2), ["0110"]);
});

void test("a report gives the place of each model on a table", () => {
  assert.deepEqual(named(tableOf([]), [point(3, 4.5)], 0.9), ["(3, 4.5)"]);
});
