import axe from "axe-core";
import { parse } from "smol-toml";
import { Stagger } from "#wire/board";
import type { Grid } from "../../../clients/web/src/editor/draft/numbering";
import {
  centreOf,
  cornerHexes,
  type Hex,
  pitch,
} from "../../../clients/web/src/editor/scan/lattice";
import { towards } from "../../../clients/web/src/map/geometry";
import { Author } from "./support/author";
import { drawMap } from "./support/drawn-maps";
import { drop } from "./support/files";
import { expect, phone, test } from "./support/fixtures";
import { picksOn } from "./support/lining";
import { colourAt, drawPicture } from "./support/pictures";
import type { Player } from "./support/player";
import { Random } from "./support/random";
import { Scanner } from "./support/scanner";
import { adminToken, scenario } from "./support/server";
import { examplesOf } from "./support/suggestions";

const opener = /^A scenario, with/;
const magenta = /^#[9a-f][0-6][9a-f]/;

async function expectAccessible({ page }: Player): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + html))).toEqual([]);
}

/** Each spot is an eighth of a hex in radius, so this fails if the picture is out by more. */
async function expectLandmarks(player: Player, stagger: Stagger, hexes: Hex[]): Promise<void> {
  for (const centre of hexes.map((hex) => centreOf(stagger, hex))) {
    await expect.poll(() => colourAt(player, centre)).toMatch(magenta);
    expect(await colourAt(player, towards(centre, 90, pitch / 4))).not.toMatch(magenta);
  }
}

test("a tilted scan becomes a painted map, played from two seats", async ({ server, visit }) => {
  const grid: Grid = { columns: 23, rows: 15, stagger: Stagger.ODD_COLUMNS_LOW };
  const landmarks = [...cornerHexes(grid), { column: 11, row: 7 }];
  const map = drawMap({
    grid,
    style: "stippled",
    seed: 4,
    degrees: -6,
    stretch: 1.05,
    perspective: 0.12,
    landmarks,
  });
  const host = await visit(`${server.origin}/#${adminToken}`);
  const [author, scanner, { page }] = [
    new Author(host, server),
    new Scanner(host, map.raster),
    host,
  ];
  await page.getByRole("region", { name: "New game", exact: true }).waitFor();
  await drop(host, { "valley.jpg": map.jpeg });
  await host.press("Line it up");
  for (const { at = { x: 0, y: 0 }, label } of picksOn(map, grid, 4, new Random(1)).marks) {
    await scanner.pick(at);
    await page.keyboard.type(label);
  }
  await scanner.expectFindings("Which number is on the ringed hex?");
  await expectAccessible(host);
  await scanner.findings.getByRole("button", { name: "0215" }).click();
  await scanner.expectFindings("23 columns by 15 rows. Flat tops, odd columns lower.");
  await scanner.use();

  await host.tab("Ground");
  const examples = [...examplesOf(map.terrain, 3, new Random(1))];
  const centreAt = (cell: number) =>
    centreOf(grid.stagger, { column: cell % 23, row: Math.floor(cell / 23) });
  for (const [index, [cell, terrain]] of examples.entries()) {
    if (terrain !== examples[index - 1]?.[1]) await host.press(new RegExp(`^${terrain}$`, "i"));
    await host.pick(centreAt(cell));
  }
  await host.press("Suggest the rest");
  const suggestion = page.getByRole("region", { name: "Suggested terrain" });
  await expect(suggestion).toContainText("This is a suggestion");
  await author.expectChecks("Accept the suggested terrain");
  await expectAccessible(host);
  await host.press("Accept");
  await host.press("Undo");
  await expect(suggestion).toContainText("Paint three to five");
  await host.press("Redo");
  // Painting over a suggested hex replaces its terrain, where it would add to a painted one's.
  const isOpen = (cell: number): boolean => !examples.some(([each]) => each === cell);
  const corrected = map.terrain.findIndex((terrain, cell) => terrain === "woods" && isOpen(cell));
  await host.press("Jungle");
  await host.pick(centreAt(corrected));

  await host.tab("Units");
  const clear = [...map.terrain.keys()].filter((cell) => map.terrain[cell] === "clear");
  for (const [side, cell] of [
    ["Blue", clear[30]],
    ["Red", clear.at(-30)],
  ] as const) {
    await host.press(`Add for ${side}`);
    await host.pick(centreAt(cell ?? 0));
  }
  await host.press("Start a game");
  await host.press("Start the game");
  for (const side of ["Blue", "Red"]) {
    const seat = await visit(await page.getByLabel(`Link for ${side}`).inputValue());
    await seat.press("Take the seat");
    await seat.press("Fit");
    await expectLandmarks(seat, grid.stagger, landmarks);
  }

  await host.press("Open the scenario editor");
  await host.press(/^valley/i);
  const saved = await author.download();
  const { board } = await server.host(saved);
  if (board.kind !== "hex") throw new Error("the scan has hexes");
  const right = map.terrain.filter(
    (terrain, cell) => board.ground(cell)?.terrain.join() === terrain,
  );
  expect(board.ground(corrected)?.terrain).toEqual(["jungle"]);
  expect(right.length / map.terrain.length).toBeGreaterThan(0.95);

  // After a reload it still knows the original, and which hexes were painted by hand.
  await host.tab("Ground");
  await expect(suggestion.getByRole("listitem").filter({ hasText: /^\w+ 3$/ })).toHaveCount(6);
  await host.tab("Map");
  await host.press("Line it up");
  await scanner.expectFindings("It lies on the printed grid");
  await scanner.use();
  await expectLandmarks(host, grid.stagger, landmarks);
  await host.press("Stretch it");
  await expect(host.panel).toContainText("Pick its corners");
  expect(parse(await author.download()).file).toMatchObject([{ name: "valley.jpg" }]);
  expect((await author.download()).replace(/\n/g, "")).toContain(map.jpeg.toString("base64"));
});

test("two points line a picture up with the map that there is", async ({
  server,
  visit,
  openSeat,
}) => {
  const author = await Author.openEditor({ server, visit });
  const host = author.player;
  await author.choose(opener, { "mill.toml": scenario("mill") });
  const { board } = await author.host();
  if (board.kind !== "hex") throw new Error("the mill is on hexes");
  // A scan with uneven margins, of a kind that the server does not take.
  const size = { width: board.width + 300, height: board.height + 200, type: "image/webp" };
  const pixelOf = (cell: number) => ({
    x: board.centre(cell).x + 220,
    y: board.centre(cell).y + 40,
  });
  const patches = [{ colour: "#f0f", ...pixelOf(board.cellOf("0801")) }];
  await host.tab("Map");
  await author.choose(/^A scan/, { "scan.webp": await drawPicture(host, size, patches) });
  await host.press("Line it up");
  const scanner = new Scanner(host, size);
  await scanner.dialog.getByLabel("Take the map's size").uncheck();
  await scanner.pick(pixelOf(0));
  // What has been picked outlasts the page.
  await host.page.reload();
  await host.tab("Map");
  await host.press("Line it up");
  await scanner.pick(pixelOf(board.map.cells.length - 1));
  await scanner.use();
  await expect.poll(() => colourAt(host, "0801")).toBe("#f0f");
  await expect(host.panel).not.toContainText("straightened");
  await author.type("Columns", String(board.map.columns + 3));
  await expect.poll(() => colourAt(host, "0801")).toBe("#f0f");
  await host.press("Undo");

  expect(server.check(await author.download())).toContain(": ok");
  const blue = await openSeat(await author.host(), "blue");
  await expect.poll(() => colourAt(blue, "0801")).toBe("#f0f");
  expect(await colourAt(blue, "0901")).toBe("#fff");
  await blue.press("Picture");
  await expect.poll(() => colourAt(blue, "0801")).toBe("#eec");
  await blue.press("Picture");
  await blue.tab("Game");
  await blue.press(/replay/i);
  await expect(blue.page.getByRole("region", { name: "Replay" })).toBeVisible();
  await expect.poll(() => colourAt(blue, "0801")).toBe("#f0f");

  await blue.page.route("**/picture", (route) => route.abort());
  await blue.page.reload();
  await blue.order("0202", "0302");
  await expect.poll(() => blue.accepted).toContain("move");
  expect(await colourAt(blue, "0801")).toBe("#eec");
});

test("on a phone, a table's photograph is turned and lined up", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit }, phone);
  const host = author.player;
  await author.choose(opener, { "ridge.toml": scenario("ridge") });
  await author.host();
  await host.tab("Map");
  // Once it is turned, the patch is at 470, 390.
  const scan = await drawPicture(host, { width: 480, height: 720 }, [
    { colour: "#f0f", x: 390, y: 250 },
  ]);
  await author.choose(/^A scan/, { "scan.png": scan });
  await host.press("Line it up");
  await host.press("Turn");
  const scanner = new Scanner(host, { width: 720, height: 480 });
  for (const [x, y] of [
    [200, 180],
    [560, 420],
    [200, 420],
  ] as const)
    await scanner.pick({ x, y }, "tap");
  await scanner.expectFindings("would mirror the picture");
  await expect(host.button("Use this")).toBeDisabled();
  await expectAccessible(host);
  await host.expand("Type the points");
  await scanner.dialog.getByLabel("Point 3, across").fill("560");
  await scanner.dialog.getByLabel("Point 3, down").fill("180");
  await scanner.use();
  await expect.poll(() => colourAt(host, [27, 21])).toBe("#f0f");
  await host.press("Undo");
  await expect.poll(() => colourAt(host, [27, 21])).toBe("#fff");
});

test("a few labels set the numbering, and sheets can be edited", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const host = author.player;
  await author.choose(opener, { "mill.toml": scenario("mill") });
  await host.tab("Map");
  await author.type("Columns", "12");
  await author.type("Rows", "10");
  await host.press("Set them from a few hexes");
  const quiz = host.page.getByRole("form", { name: "Printed numbers" });
  const answer = async (label: string): Promise<void> => {
    await quiz.getByRole("textbox").fill(label);
    await host.page.keyboard.press("Enter");
  };
  await answer("?");
  await expect(quiz).toContainText("not a column and a row");
  await expectAccessible(host);
  for (let asked = ""; await quiz.isVisible();) {
    asked = await quiz.locator("label").innerText();
    const [column = 0, row = 0] = (asked.match(/\d+/g) ?? []).map(Number);
    await answer(`${"ABCDEFGHJKLM"[column - 1] ?? ""}${21 - row}`);
    await expect(quiz.getByText(asked, { exact: true })).toBeHidden();
  }
  await expect(host.panel).toContainText("The top left hex is A20, and the bottom right one M11.");

  await host.press("Add a numbered sheet");
  const second = author.group("Sheet 2");
  await second.getByText("Steps, zeros and letters").click();
  await author.type("First column", "Y", second);
  await author.type("Column letters left out", "", second);
  await author.select("Columns after Z", "AA, AB, AC", second);
  await author.type("Row digits", "3", second);
  await expect(host.panel).toContainText("the bottom right one BAD011.");
  await author.type("First row", "-04", second);
  await expect(host.panel).toContainText("the bottom right one BAD-13.");
  await author.type("Starts in column", "6", second);
  await author.expectChecks("sheets overlap");
  await expectAccessible(host);
  await host.press("Undo");
  const { board } = await author.host();
  expect(board.kind === "hex" && board.nameOf(board.placeOf(119))).toBe("BAD-13");
});
