import { parse } from "smol-toml";
import { Author } from "./support/author";
import { expect, test } from "./support/fixtures";
import { colourAt, drawPicture } from "./support/pictures";
import { bundled, scenario } from "./support/server";

const opener = /^A scenario, with/;

test("a starter is painted, seen as a side, and played", async ({ server, visit }) => {
  const author = await Author.arrive({ server, visit });
  const { player: host, selected } = author;
  await host.press(/^Tactical hexes/);
  await author.type("Title", "Two woods");
  await host.tab("Map");
  await author.type("Columns", "10");
  await host.tab("Units");
  await host.press("Delete all 2 units");
  await author.host();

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
  await author.type("Metres", "40");
  await host.drag("0901", "0902");
  await host.press("Hedge");
  await host.pick("0707");
  await host.pick("0708");

  await host.tab("Objectives");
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
  expect(text).toContain('woods = ["0104", "0204", "0304"]');
  expect(parse(text)).toMatchObject({
    map: {
      columns: 10,
      terrain: { road: ["0303", "0304"] },
      elevation: { 40: ["0901", "0902"] },
      hexsides: { hedge: ["0707/0708"] },
    },
    objective: [{}, { at: "0505", points: 3 }],
    unit: [
      { side: "blue", at: "0202" },
      { side: "red", name: "Nightjars", at: "0206" },
    ],
  });

  await host.press("Start a game");
  await host.press("Start the game");
  const { board } = await server.host(text);
  const red = await visit(await host.page.getByLabel("Link for Red").last().inputValue());
  red.board = board;
  await expect(await red.tab("Units")).toContainText("Nightjars");
  await red.page.mouse.move(...(Object.values(await red.onScreen("0304")) as [number, number]));
  await expect(red.page.locator(".readout")).toContainText(/0304: (woods and road|road and woods)/);
});

test("a picture is lined up, and lies there in play", async ({ server, visit, sit }) => {
  const author = await Author.arrive({ server, visit });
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
  const [first, last] = [pixelOf(0), pixelOf(board.map.cells.length - 1)];
  const patches = [{ colour: "#f0f", ...pixelOf(board.cellOf("0801")) }];
  await host.tab("Map");
  await author.choose(/^A scan/, { "scan.webp": await drawPicture(host, size, patches) });
  await host.press("Line it up");
  for (const { x, y } of [first, last])
    await host.pick({ x: (x / size.width) * board.width, y: (y / size.height) * board.height });
  await expect.poll(() => colourAt(host, "0801")).toBe("#f0f");

  await host.page.reload();
  await expect.poll(() => colourAt(host, "0801")).toBe("#f0f");
  const match = await author.host();
  const blue = await sit(match, "blue");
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

test("a table's areas are drawn and adjusted, by hand and by keyboard", async ({
  server,
  visit,
}) => {
  const author = await Author.arrive({ server, visit });
  const { player: host, selected } = author;
  await author.choose(opener, { "ridge.toml": scenario("ridge") });
  await author.host();
  await host.page.getByLabel("See as").selectOption("See as Blue");
  await author.expectChecks("Blue sees no enemy");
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

test("a roster is pasted and placed, and its names stay text", async ({ server, visit }) => {
  const author = await Author.arrive({ server, visit });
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
  await host.page.getByLabel(/^Replace the units/).check();
  await host.press("Add the units");
  await expect(host.page.getByRole("alert")).toContainText('Line 1: Unknown column "Cost"');
  await host.page.getByLabel("Columns to pass over").fill("cost");
  await host.press("Add the units");
  await author.expectChecks("1 unit still to place");
  await expect(host.page.getByRole("region", { name: "Placed" })).toContainText(markup);
  await host.pick("0909");
  await author.expectChecks("Ready to play");

  const before = await author.download();
  expect(parse(before)).toMatchObject({
    side: [{ id: "blue" }, { id: "free-french", name: "Free French" }],
    unit: [
      { id: "x1", name: markup, side: "blue", at: "0304" },
      { id: "x2", name: formula, side: "free-french", at: "0909" },
    ],
  });
  const roster = await author.download("Download the roster");
  expect(roster).toContain("x2,free-french,'=1+1,0909");
  await host.press("Paste a roster");
  await author.choose("Or a CSV file", { "units.csv": roster });
  await host.press("Add the units");
  await expect(host.page.getByRole("dialog")).toBeHidden();
  expect(parse(await author.download())).toEqual(parse(before));
});

test("a file is opened with the files that it names", async ({ server, visit }) => {
  const author = await Author.arrive({ server, visit });
  const host = author.player;
  await author.choose(opener, { "broken.toml": "format = 1\nat = 0304\n" });
  await expect(host.page.getByRole("alert")).toContainText(/Line 2: .*quotation marks/);

  const text = `Format = 1\nTitle = "Café"\nRules = "operational-hex"
    roster = { file = "lists/blue.csv", side = "Blue", ignore = "Cost" }
    [Map]\ndrawing = """\n. w .\n. . .\n"""\nlegend.w = "woods"
    [[Side]]\nID = "blue"\n[[Side]]\nID = "red"\n[[Unit]]\nID = "r"\nSide = "RED"\nAt = "03.02"`;
  await author.choose(opener, { "cafe.toml": Buffer.from(`\ufeff${text}`, "utf16le") });
  await author.choose("lists/blue.csv", {
    "b.csv": Buffer.from("id;name;Cost;at\nb;Zoë;3;101\n", "latin1"),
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
      { id: "b", side: "blue", name: "Zoë", at: "0101" },
    ],
  });
});

test("what the editor does not edit survives it", async ({ server, visit }) => {
  const author = await Author.arrive({ server, visit });
  for (const name of ["vessen-ford", "varreval-hedgerows", "thornkloof-road"]) {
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
  ).toHaveCount(3);
});
