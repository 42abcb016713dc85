import assert from "node:assert/strict";
import { test } from "node:test";
import { Stagger } from "#wire/board";
import type { HexSheet } from "../../../../clients/web/src/editor/draft/draft";
import { reshaped } from "../../../../clients/web/src/editor/draft/hexes";
import { classify } from "../../../../clients/web/src/editor/scan/classify";
import { byHand, paintedIn, withGuesses } from "../../../../clients/web/src/editor/scan/provenance";
import { inSlices } from "../../../../clients/web/src/editor/scan/slices";
import { surveyOf } from "../../../../clients/web/src/editor/scan/survey";
import { drawMap } from "../support/drawn-maps";
import { Random } from "../support/random";
import { examplesOf, scoreOf, surveyAskew } from "../support/suggestions";
import { hexSheetWith } from "./drafts";

const grid = { columns: 24, rows: 16, stagger: Stagger.EVEN_COLUMNS_LOW };

for (const style of ["hatched", "painterly"] as const) {
  void test(`three examples of each terrain give nearly all of a ${style} map`, async () => {
    const map = drawMap({ grid, style, seed: 7, hexPixels: 34 });
    const examples = examplesOf(map.terrain, 3, new Random(1));
    const guesses = await inSlices(classify(await surveyAskew(map, grid), examples));
    const { cells, wrong, doubtful } = scoreOf(map.terrain, examples, guesses);
    assert.ok(wrong.length < 0.03 * cells.length, `${wrong.length} are wrong`);
    assert.ok(doubtful.length < 0.1 * cells.length, `${doubtful.length} are in doubt`);
  });
}

void test("a look with no example is in doubt, and two corrections teach it", async () => {
  const map = drawMap({ grid, style: "flat", seed: 7, hexPixels: 30 });
  const survey = await surveyAskew(map, grid);
  // This map prints its rough ground in two ways.
  const terrain = map.terrain.map((own) => (own === "woods" ? "rough" : own));
  const all = [...examplesOf(map.terrain, 3, new Random(1))];
  const examples = new Map(all.filter(([, kind]) => kind !== "woods"));
  const guesses = await inSlices(classify(survey, examples));
  const first = scoreOf(terrain, examples, guesses);
  assert.ok(first.wrong.length > 30);
  assert.ok(first.wrong.every((cell) => first.doubtful.includes(cell)));
  for (const [cell] of all.filter(([, kind]) => kind === "woods").slice(0, 2))
    examples.set(cell, "rough");
  const again = await inSlices(
    classify(
      survey,
      examples,
      guesses.map((guess) => guess?.kind),
    ),
  );
  assert.deepEqual(scoreOf(terrain, examples, again).wrong, []);
});

void test("hexes that are off the picture get no guess", async () => {
  const map = drawMap({ grid: { ...grid, columns: 6, rows: 4 }, style: "flat", seed: 7 });
  const survey = await inSlices(surveyOf(map.raster, grid, map.toPicture));
  const guesses = await inSlices(
    classify(
      survey,
      new Map([
        [0, "a"],
        [1, "b"],
        [383, "c"],
      ]),
    ),
  );
  assert.ok(guesses[2] && guesses[2].kind !== "c");
  assert.equal(guesses[382], undefined);
});

const everywhere = (sheet: HexSheet, kind: string): HexSheet =>
  withGuesses(
    sheet,
    Array.from({ length: sheet.columns * sheet.rows }, (_, cell) => ({
      kind,
      isDoubtful: cell === 3,
    })),
  );

void test("a suggestion replaces the last one, and never what was painted", () => {
  const painted = byHand(
    hexSheetWith({ columns: 2, rows: 2, terrain: { town: ["0101"] } }),
    ["0201"],
    ["0201"],
  );
  const wooded = everywhere(painted, "woods");
  assert.deepEqual(wooded.terrain, { town: ["0101"], woods: ["0102", "0202"] });
  assert.deepEqual(paintedIn(wooded), paintedIn(painted));
  assert.deepEqual(wooded.provenance?.doubtful, [1001]);

  const corrected = byHand(wooded, ["0202"], ["0202"]);
  assert.deepEqual(corrected.provenance?.doubtful, []);
  assert.deepEqual(everywhere(corrected, "swamp").terrain, { town: ["0101"], swamp: ["0102"] });
});

void test("suggested hexes are still known after the map has shrunk and grown", () => {
  const wooded = everywhere(
    hexSheetWith({ columns: 3, rows: 2, terrain: { town: ["0102"] } }),
    "woods",
  );
  const shrunk = everywhere(reshaped(wooded, { columns: 2 }), "woods");
  assert.deepEqual([...paintedIn(reshaped(shrunk, { columns: 120 }))], [[120, "town"]]);
});
