// How well scans are lined up and read, and how long the page takes. See docs/scans.md.

import type { Page } from "@playwright/test";
import { Stagger } from "#wire/board";
import { classify, type Kinds } from "../../../clients/web/src/editor/scan/classify";
import { centreOf, hexOf, staggers } from "../../../clients/web/src/editor/scan/lattice";
import { inSlices } from "../../../clients/web/src/editor/scan/slices";
import { Author } from "./support/author";
import { drawMap } from "./support/drawn-maps";
import { expect, test } from "./support/fixtures";
import { errorOf, labelsOf, lineUp, picksOn } from "./support/lining";
import { type Style, styles } from "./support/map-styles";
import { Random } from "./support/random";
import { Scanner } from "./support/scanner";
import { examplesOf, scoreOf, surveyAskew } from "./support/suggestions";

test.describe.configure({ timeout: 900_000 });

/** The method was tuned on seeds 1 to 3, and never on the styles "pencil" and "tiles". */
const seeds = [401, 402, 403];
const allStyles = Object.keys(styles) as Style[];

const mean = (values: number[]): number =>
  values.reduce((sum, each) => sum + each, 0) / values.length;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

test("the share of hexes that are suggested rightly", async () => {
  console.log(
    "style | always clear | 3 examples | worst | 5 examples | 3, and 10 corrections | in doubt | errors in doubt",
  );
  for (const style of allStyles) {
    const runs = [];
    for (const [index, seed] of seeds.entries()) {
      const grid = { columns: 50, rows: 40, stagger: staggers[index] ?? Stagger.EVEN_COLUMNS_LOW };
      const map = drawMap({ grid, style, seed, hexPixels: 34 + 11 * index });
      const [survey, random] = [await surveyAskew(map, grid), new Random(seed)];
      const scored = async (examples: Map<number, string>, earlier?: Kinds) => {
        const guesses = await inSlices(classify(survey, examples, earlier));
        const score = scoreOf(map.terrain, examples, guesses);
        const kinds = guesses.map((guess) => guess?.kind);
        return { ...score, kinds, right: 1 - score.wrong.length / score.cells.length };
      };
      for (let draw = 0; draw < 3; draw++) {
        const examples = examplesOf(map.terrain, 3, random);
        const [three, five] = [
          await scored(examples),
          await scored(examplesOf(map.terrain, 5, random)),
        ];
        for (let count = 0; count < Math.min(10, three.wrong.length); count++) {
          const cell = random.of(three.wrong.filter((each) => !examples.has(each)));
          examples.set(cell, map.terrain[cell] ?? "");
        }
        const clear =
          three.cells.filter((cell) => map.terrain[cell] === "clear").length / three.cells.length;
        runs.push({ clear, three, five, corrected: await scored(examples, three.kinds) });
      }
    }
    const firsts = runs.map(({ three }) => three);
    const caught = firsts.flatMap(({ wrong, doubtful }) =>
      wrong.map((cell) => Number(doubtful.includes(cell))),
    );
    const shares = [
      mean(runs.map(({ clear }) => clear)),
      mean(firsts.map(({ right }) => right)),
      Math.min(...firsts.map(({ right }) => right)),
      mean(runs.map(({ five }) => five.right)),
      mean(runs.map(({ corrected }) => corrected.right)),
      mean(firsts.map(({ doubtful, cells }) => doubtful.length / cells.length)),
    ];
    console.log(
      [style, ...shares.map(percent), `${caught.filter(Boolean).length} of ${caught.length}`].join(
        " | ",
      ),
    );
  }
});

test("the share of photographs that are lined up rightly", async () => {
  const errors = { labels: [] as number[], counted: [] as number[] };
  const count = 5 * allStyles.length;
  for (let index = 0; index < count; index++) {
    const random = new Random(200 + index);
    const grid = {
      columns: random.whole(12, 45),
      rows: random.whole(10, 35),
      stagger: random.of(staggers),
    };
    const map = drawMap({
      grid,
      style: allStyles[index % allStyles.length] ?? "flat",
      seed: 200 + index,
      hexPixels: random.whole(28, 50),
      degrees: random.between(-12, 12),
      stretch: random.between(0.9, 1.1),
      perspective: random.between(-0.2, 0.2),
    });
    const picks = picksOn(map, grid, 4, random);
    const blank = { ...picks, marks: picks.marks.map((mark) => ({ ...mark, label: "" })) };
    for (const [way, given] of [
      ["labels", picks],
      ["counted", blank],
    ] as const) {
      const reading = await lineUp(map, grid, given);
      const found = reading && { ...reading, numbering: reading.numbered?.numbering };
      const isRight =
        found?.stagger === grid.stagger && labelsOf(found).join() === labelsOf(grid).join();
      if (reading && isRight) errors[way].push(errorOf(reading, map));
      else
        console.log(
          `${way}: missed ${JSON.stringify(grid)}, seed ${200 + index}, for`,
          found?.columns,
          found?.rows,
          found?.stagger,
        );
    }
  }
  for (const [way, all] of Object.entries(errors))
    console.log(
      `${way}: ${all.length} of ${count}; worst corner out by ${mean(all).toFixed(3)} of a hex on average, and ${Math.max(...all).toFixed(3)} at most`,
    );
});

/** Prints how long it took, and the longest that the page did not answer meanwhile. */
async function timed(page: Page, name: string, act: () => Promise<void>): Promise<void> {
  const watch = await page.evaluateHandle(() => {
    const seen = { longestMs: 0, startMs: performance.now() };
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        seen.longestMs = Math.max(seen.longestMs, duration);
    }).observe({ type: "longtask" });
    return seen;
  });
  await act();
  const [wholeMs, longestMs] = await watch.evaluate((seen) => [
    performance.now() - seen.startMs,
    seen.longestMs,
  ]);
  console.log(
    `  ${name}: ${(wholeMs / 1000).toFixed(1)} s, longest pause ${(longestMs / 1000).toFixed(2)} s`,
  );
}

for (const [columns, rows, hexPixels] of [
  [50, 40, 80],
  [160, 125, 36],
] as const) {
  test(`the page's time for ${columns * rows} hexes`, async ({ server, visit }) => {
    const grid = { columns, rows, stagger: Stagger.EVEN_COLUMNS_LOW };
    const map = drawMap({
      grid,
      style: "stippled",
      seed: 101,
      hexPixels,
      degrees: 3,
      perspective: 0.08,
    });
    console.log(`${columns * rows} hexes, ${map.raster.width} by ${map.raster.height} pixels`);
    const author = await Author.openEditor({ server, visit });
    const { player: host } = author;
    const [scanner, { page }] = [new Scanner(host, map.raster), host];
    await author.choose(/^A scenario, with/, { "scan.jpg": map.jpeg });
    await host.press("Line it up");
    await host.expand("Type the points");
    for (const [index, { at, label }] of picksOn(map, grid, 4, new Random(1)).marks.entries()) {
      await scanner.dialog.getByLabel(`Point ${index + 1}, across`).fill(String(at?.x));
      await scanner.dialog.getByLabel(`Point ${index + 1}, down`).fill(String(at?.y));
      await scanner.dialog.getByRole("textbox").nth(index).fill(label);
    }
    await timed(page, "finding the grid", () =>
      scanner.expectFindings(`${columns} columns by ${rows} rows`),
    );
    await timed(page, "straightening", () => scanner.use());
    await host.tab("Ground");
    for (const [cell, terrain] of examplesOf(map.terrain, 3, new Random(1))) {
      const brush = host.button(new RegExp(`^${terrain}$`, "i"));
      if ((await brush.getAttribute("aria-pressed")) !== "true") await brush.click();
      await host.pick(centreOf(grid.stagger, hexOf(grid, cell)));
    }
    const lastKind = [...new Set(map.terrain)].at(-1) ?? "clear";
    const panel = page.getByRole("region", { name: "Suggested terrain" });
    const offered = (): Promise<void> =>
      panel.getByText("This is a suggestion").waitFor({ timeout: 60_000 });
    await timed(page, "suggesting", () => host.press("Suggest the rest").then(offered));
    await timed(page, "after a correction", async () => {
      await host.pick(centreOf(grid.stagger, hexOf(grid, map.terrain.lastIndexOf(lastKind))));
      await expect(panel).toContainText(new RegExp(`${lastKind} 4`, "i"));
      await offered();
    });
    await timed(page, "accepting", () => host.press("Accept"));
    const { board } = await server.host(await author.download());
    const right = map.terrain.filter(
      (terrain, cell) => board.kind === "hex" && board.ground(cell)?.terrain.join() === terrain,
    );
    console.log(`  right: ${percent(right.length / map.terrain.length)}`);
  });
}
