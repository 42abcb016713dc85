import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { between } from "../../../clients/web/src/map/geometry";
import { Author } from "./support/author";
import { expect, phone, test } from "./support/fixtures";
import { colourAt } from "./support/pictures";
import { bundled, scenario } from "./support/server";

const opener = /^A scenario, with/;

test("a starter is painted, seen as a side, and played", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host, selected } = author;
  await host.press(/^Tactical hexes/);
  await author.type("Title", "Two woods");
  await host.tab("Map");
  await author.type("Columns", "10");
  await host.tab("Units");
  await host.press("Delete all 2 units");
  await author.expectChecks("Not ready yet. There are no units yet.");
  const { board } = await author.host();
  if (board.kind !== "hex") throw new Error("that starter is on hexes");
  const hexside = (first: string, second: string) =>
    between(board.centre(board.cellOf(first)), board.centre(board.cellOf(second)), 0.5);

  await host.press("Add for Blue");
  await host.pick("0202");
  await host.press("Add for Red");
  await host.pick("0806");
  await author.type("Name", "Nightjars", selected);
  await host.drag("0806", "0206");
  await host.page.getByLabel("See as").selectOption("See as Blue");
  await author.expectChecks(/Blue sees .*0206/);
  await expect.poll(() => colourAt(host, "0207", 1)).toBe("#000");

  await host.tab("Ground");
  await host.press("Wipe the map");
  await host.press("Woods");
  await host.drag("0104", "0304");
  await author.expectChecks("Blue sees no enemy");
  await expect.poll(() => colourAt(host, "0207", 1)).not.toBe("#000");
  await host.press("Undo");
  await author.expectChecks(/Blue sees .*0206/);
  await host.page.keyboard.press("Control+Shift+Z");
  await host.press("Road");
  await host.drag("0303", "0305");
  await host.page.getByLabel("Erases").check();
  await host.pick("0305");
  await host.page.getByLabel("Adds").check();
  await host.pick("0304");
  await host.pick("0404");
  await host.page.getByLabel("Higher hexes block sight").check();
  await author.type("Metres", "40");
  await host.drag("0901", "0902");
  await host.press("Hedge");
  await host.pick("0707");
  await host.pick("0708");
  await host.drag(hexside("0501", "0601"), hexside("0502", "0601"));

  await host.tab("Places");
  await host.press("Add objectives");
  await host.pick("0505");
  await author.type("Points", "5000", selected);
  await author.expectChecks(/1 fault to mend.*5000/);
  await host.tab("Scenario");
  await author.checks.getByRole("button").click();
  await author.type("Points", "3", selected);
  await author.expectChecks("Ready to play");

  await host.page.reload();
  const text = await author.download();
  expect(server.check(text)).toContain("ok (2 units");
  expect(text).toContain('woods = ["0104", "0204", "0304"]');
  expect(parse(text)).toMatchObject({
    map: {
      columns: 10,
      roads: [["0303", "0304", "0404"]],
      elevation_blocks: true,
      elevation: { 40: ["0901", "0902"] },
      hexsides: { hedge: ["0501/0601", "0502/0601", "0707/0708"] },
    },
    objective: [{}, { at: "0505", points: 3 }],
    unit: [
      { side: "blue", at: "0202" },
      { side: "red", name: "Nightjars", at: "0206" },
    ],
  });

  await host.press("Start a game");
  await host.press("Start the game");
  const red = await visit(await host.page.getByLabel("Link for Red").last().inputValue());
  await red.press("Take the seat");
  red.board = board;
  await expect(await red.tab("Units")).toContainText("Nightjars");
  const { x, y } = await red.onScreen("0304");
  await red.page.mouse.move(x, y);
  await expect(red.page.locator(".readout")).toContainText(/0304: (woods and road|road and woods)/);
});

test("ambiguous bridges and units in water are faults to mend", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const text = `format = 1
rules = "tactical-hex"
side = [{ id = "blue" }, { id = "red" }]
unit = [{ id = "b", side = "blue", at = "0101" }, { id = "r", side = "red", at = "0404" }]
[map]
columns = 4
rows = 4
terrain = { road = ["0202", "0302", "0303"] }
hexsides = { hedge = ["0202/0302", "0202/0303"] }`;
  await author.choose(opener, { "old.toml": text });
  await author.expectChecks(/1 fault to mend.*bridge the hedge/);
  expect(parse(await author.download()).map).toEqual(parse(text).map);
  const host = author.player;
  host.board = (await server.host(text.replace(/hexsides.*/, ""))).board;
  await host.tab("Ground");
  await host.press("Road");
  await host.drag("0202", "0302");
  await author.expectChecks("Ready to play");
  await host.press("Water");
  await host.pick("0404");
  await author.expectChecks(/water at 0404 is impassable/);
  await author.checks.getByRole("button").click();
  await expect(author.selected).toBeVisible();
});

test("a table's areas are drawn and adjusted, by hand and by keyboard", async ({
  server,
  visit,
}) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host, selected } = author;
  await author.choose(opener, { "ridge.toml": scenario("ridge") });
  await author.host();
  await host.page.getByLabel("See as").selectOption("See as Blue");
  await author.expectChecks("Blue sees an unidentified force");
  await host.pick([16, 14]);
  await selected.getByRole("button", { name: "Delete" }).click();
  await author.expectChecks(/Blue sees Sentry/);

  await host.press("Hill");
  await host.drag([24, 14], [34, 22]);
  await author.type("Height", "3", selected);
  await host.press("Woods");
  for (const corner of [
    [26, 16],
    [30, 16],
    [28, 20],
    [26, 16],
  ] satisfies [number, number][])
    await host.pick(corner);
  await host.press("Done");
  await host.drag([28, 16], [28, 15]);
  const { x, y } = await host.onScreen([28, 15]);
  await host.page.mouse.click(x, y, { button: "right" });
  await host.drag([28, 20], [28, 21]);
  await host.drag([28, 17.5], [29, 17.5]);

  await host.button("Ruins").press("Enter");
  for (const key of [
    "Enter",
    "ArrowRight",
    "ArrowRight",
    "Enter",
    "ArrowUp",
    "ArrowUp",
    "Enter",
    "Enter",
  ])
    await host.page.keyboard.press(key);
  await author.expectChecks("Ready to play");
  expect(parse(await author.download()).map).toMatchObject({
    area: [
      {
        id: "hill-1",
        terrain: "hill",
        height: 3,
        outline: [
          [24, 14],
          [34, 14],
          [34, 22],
          [24, 22],
        ],
      },
      {
        terrain: "woods",
        on: "hill-1",
        outline: [
          [27, 16],
          [31, 16],
          [29, 21],
        ],
      },
      {
        terrain: "ruins",
        outline: [
          [18, 12],
          [20, 12],
          [20, 10],
        ],
      },
    ],
  });
  await author.type("Corners", "1, 1; 5, 5; 5, 1; 1, 5", selected);
  await author.expectChecks("crosses itself");
});

test("on a phone, a table gets a roster of points", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit }, phone);
  const host = author.player;
  await author.choose(opener, { "ridge.toml": scenario("ridge") });
  await author.host();
  await host.tab("Units");
  await host.press("Paste a roster");
  await host.page.getByLabel(/^Rows from/).fill("name;x;y;base\nScout;4,5;20;25 mm\nCook;;;");
  await host.press("Add the units");
  await author.expectChecks("1 unit still to place");
  await host.pick([6, 6]);
  await author.expectChecks("Ready to play");
  const text = await author.download();
  expect(server.check(text)).toContain("ok (4 units");
  expect(parse(text).unit).toMatchObject([
    {},
    {},
    { name: "Scout", side: "blue", at: [4.5, 20], base: "25 mm" },
    { name: "Cook", at: [6, 6] },
  ]);
  await author.pasteOwnRoster();
  expect(parse(await author.download())).toEqual(parse(text));
});

test("a map changes size, with or without the server", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const host = author.player;
  await host.press(/^Operational hexes/);
  await host.tab("Map");
  await author.type("Columns", "120");
  expect(await author.download()).toContain('at = "011007"');
  await author.type("Columns", "6");
  await author.expectChecks(/The middle: .*0705, but the map ends at column 6/);

  await server.kill();
  await author.type("Columns", "8");
  await author.expectChecks("Not checked");
  await server.start();
  await author.expectChecks("1 unit still to place");
  await host.tab("Units");
  await host.press(/^Red rearguard/);
  await host.page.keyboard.press("Delete");
  await author.expectChecks("Not ready yet. Red has no units.");

  await host.press("Close");
  await host.pressAndConfirm("Discard");
  await expect(host.page.getByRole("region", { name: "Drafts" })).toBeHidden();
  await host.page.goBack();
  await expect(host.page.getByRole("alert")).toContainText("not in this browser");
});

test("a roster is pasted and placed, and its names stay text", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const host = author.player;
  await author.choose(opener, { "mill.toml": scenario("mill") });
  await author.host();
  const [markup, formula] = ['<img src=x onerror="alert(1)">, \\ Ü', "=1+1"];
  await host.tab("Units");
  await host.press("Paste a roster");
  await host.page
    .getByLabel(/^Rows from/)
    .fill(
      `ID\tName\tSide\tHex\tTraits\tCost\nx1\t${markup}\tBLUE\t304\tRecon, hq\t5\nx2\t${formula}\tFree French\t\t\t7\n`,
    );
  await host.page.getByLabel("Replace the units").check();
  await expect(host.page.getByLabel("Column Cost")).toHaveValue("notes");
  await host.press("Add the units");
  await author.expectChecks("1 unit still to place");
  await expect(host.page.getByRole("region", { name: "Placed" })).toContainText(markup);
  await host.pick("0907");
  await author.expectChecks("Ready to play");

  const before = await author.download();
  expect(parse(before)).toMatchObject({
    side: [{ id: "blue" }, { id: "free-french", name: "Free French" }],
    unit: [
      { id: "x1", name: markup, side: "blue", at: "0304" },
      { id: "x2", name: formula, side: "free-french", at: "0907" },
    ],
  });
  expect(await author.pasteOwnRoster()).toContain("x2,free-french,'=1+1,0907");
  expect(parse(await author.download())).toEqual(parse(before));

  await host.press(/^=1/);
  for (const name of ["+1", "-", "@SUM(A1)"]) {
    await author.type("Name", name, author.selected);
    expect(await author.pasteOwnRoster()).toContain(`x2,free-french,'${name},0907`);
    await host.page
      .getByRole("region", { name: "Placed" })
      .getByText(name, { exact: true })
      .click();
  }
});

test("a file is opened with the files that it names", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const host = author.player;
  await author.choose(opener, { "broken.toml": "format = 1\nat = 0304\n" });
  await expect(host.page.getByRole("alert")).toContainText(/Line 2: .*quotation marks/);

  const text = `Format = 1\nTitle = "Café"\nRules = "operational-hex"
    roster = { file = "lists/blue.csv", side = "Blue", ignore = "Cost" }
    [Map]\ndrawing = """\n. w .\n. . .\n"""\nlegend.w = "woods"
    [[Side]]\nID = "blue"\n[[Side]]\nID = "red"\n[[Unit]]\nID = "r"\nSide = "RED"\nAt = "03.02"`;
  await author.choose(opener, { "cafe.toml": Buffer.from(`\ufeff${text}`, "utf16le") });
  await author.choose("lists/blue.csv", {
    "b.csv": Buffer.from("id;name;Cost;at\nb;Légère de la Côte, réserve à pied;3;101\n", "latin1"),
  });
  await author.expectChecks("Ready to play");
  expect(parse(await author.download())).toEqual({
    format: 1,
    title: "Café",
    rules: "operational-hex",
    map: { columns: 3, rows: 2, terrain: { woods: ["0201"] } },
    side: [{ id: "blue" }, { id: "red" }],
    unit: [
      { id: "r", side: "red", at: "0302" },
      { id: "b", side: "blue", name: "Légère de la Côte, réserve à pied", at: "0101" },
    ],
  });

  await host.press("Close");
  const names = ["club-spotting.toml", "club-night.toml"];
  await author.choose(
    opener,
    Object.fromEntries(names.map((name) => [name, readFileSync(`docs/examples/${name}`)])),
  );
  await author.expectChecks("Ready to play");
  expect(server.check(await author.download())).toContain(": ok");
});

test("what the editor does not edit survives it", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  for (const name of ["vessen-ford", "varreval-hedgerows", "thornkloof-road", "sarn-valley"]) {
    const text = `seed = 9007199254740993\n${bundled(name)}`;
    await author.choose(opener, { "own.toml": text });
    await author.expectChecks("Ready to play");
    const saved = await author.download();
    // Only the order of a map's hexes may differ.
    const keysOf = (toml: string) => ({
      ...parse(toml, { integersAsBigInt: "asNeeded" }),
      map: undefined,
    });
    expect(keysOf(saved)).toEqual(keysOf(text));
    const groundOf = async (toml: string) => {
      const { board } = await server.host(toml);
      if (board.kind === "table") return board.map;
      const hexsides = board.map.hexsides.map((each) => JSON.stringify(each)).sort();
      return { ...board.map, hexsides };
    };
    expect(await groundOf(saved)).toEqual(await groundOf(text));
    await author.player.press("Close");
  }
  await expect(
    author.player.page.getByRole("region", { name: "Drafts" }).getByRole("listitem"),
  ).toHaveCount(4);
});
