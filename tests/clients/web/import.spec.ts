import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import axe from "axe-core";
import { parse } from "smol-toml";
import { Author } from "./support/author";
import { facePictures } from "./support/cardboard";
import { drop, workbook } from "./support/files";
import { expect, phone, test } from "./support/fixtures";
import { landmark, layers, moduleFile } from "./support/module";
import { colourAt, drawPicture } from "./support/pictures";
import type { Player } from "./support/player";
import { adminToken, scenario } from "./support/server";
import { cellNamed } from "../../../clients/web/src/map/numbering";

const opener = /^A scenario, with/;
const ford = (name: string): string => readFileSync(`docs/examples/ford/${name}`, "utf8");

async function expectAccessible({ page }: Player): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + html))).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
}

test("a dropped module is looked over, and played from two seats", async ({ server, visit }) => {
  const host = await visit(`${server.origin}/#${adminToken}`);
  const { page } = host;
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  await region("New game").waitFor();
  await drop(host, { "lenne.zip": await moduleFile(host) });
  await expect(region("Left out")).toContainText("Game Turn");
  await host.expand("What was left out");
  await expect(region("The game")).toContainText("lenne.SupplyChecker");

  await page.getByRole("checkbox", { name: /^Free Corps/ }).focus();
  for (const key of ["Space", "ArrowRight", "Space", "Enter", "Tab", "Enter"])
    await page.keyboard.press(key);
  await expect(region("Selected counters")).toContainText("Gave 2 counters to French.");
  await page.getByLabel("All of French").first().check();
  await page.getByLabel("Back", { exact: true }).selectOption({ label: "Shaken (2 of 4 kinds)" });
  await page.getByLabel("Name of side 2").fill("Habsburg");
  await expectAccessible(host);
  await page.getByLabel(/^Set-up/).selectOption("The pursuit");
  await expect(region("French")).toContainText("4 counters, 3 on the map");

  await host.press("Start a game");
  await host.press("Start the game");
  const seats: Player[] = [];
  for (const side of ["French", "Habsburg"]) {
    const seat = await visit(await page.getByLabel(`Link for ${side}`).inputValue());
    await seat.press("Take the seat");
    await seat.tab("Units");
    seats.push(seat);
  }
  const [french, habsburg] = seats as [Player, Player];
  const expectUnits = async ({ panel }: Player, side: string, lines: RegExp[]): Promise<void> => {
    for (const line of lines)
      await expect(panel.getByRole("list", { name: side })).toContainText(line);
  };
  await expectUnits(french, "French", [/Voltigeurs\D*C2/, /Cuirassiers\D*F5/, /Free Corps\D*B3/]);
  await expectUnits(habsburg, "Habsburg", [/Grenzers\D*K8/, /Uhlans\D*G5/]);
  // The Uhlans are beside the Cuirassiers, and the others are far from any enemy.
  expect(french.received.join()).toContain("Uhlans");
  expect(french.received.join()).not.toContain("Grenzers");
  expect(habsburg.received.join()).not.toMatch(/Voltigeurs|Free Corps|Partisans/);

  await host.press("Open the scenario editor");
  await host.press(/^Lenne Valley/);
  const text = await new Author(host, server).download();
  const { file, unit } = parse(text) as Record<"file" | "unit", Record<string, unknown>[]>;
  const used = new Set(unit.flatMap(({ picture, back_picture }) => [picture, back_picture].flat()));
  const unused = file.filter(({ name }) => !used.has(name));
  expect(unused, "all but the map's picture are on counters").toHaveLength(1);
  const { board } = await server.host(text);
  if (board.kind !== "hex") throw new Error("the module has hexes");
  french.board = board;
  const centreOf = (label: string) => board.centre(cellNamed(board.map, label) ?? -1);
  await expect.poll(() => colourAt(french, centreOf(landmark))).toMatch(/^#[d-f][0-5][0-5]/);
  await french.pick(centreOf("C2"));
  await french.page.keyboard.press("f");
  await expect.poll(() => colourAt(french, centreOf("C2"), 1)).toBe(layers.Shaken);
});

test("an upload can be cancelled, and what will not open is named", async ({ server, visit }) => {
  const host = await visit(`${server.origin}/#${adminToken}`, phone);
  const { page } = host;
  const asked: string[] = [];
  await page.route("**/v1/module?*", (route) => void asked.push(route.request().url()));
  await page.getByLabel(opener).waitFor();
  await drop(host, { "rules.pdf": "%PDF-1.7" });
  await expect(page.getByRole("alert")).toContainText("rules.pdf is a PDF");

  // The file is sparse, and ends as an empty archive does.
  const huge = test.info().outputPath("huge.vmod");
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(huge, "PK\x03\x04");
  truncateSync(huge, 2 ** 29);
  writeFileSync(huge, "PK\x05\x06".padEnd(22, "\0"), { flag: "a" });
  await page.getByLabel(opener).setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("over the limit of 512 MiB");
  expect(asked).toEqual([]);

  const module = await moduleFile(host);
  await drop(host, { "lenne.vmod": module });
  await expect(page.getByRole("progressbar")).toBeVisible();
  const aborted = page.waitForEvent("requestfailed");
  await host.press("Cancel");
  await aborted;
  await page.unrouteAll();
  await drop(host, { "lenne.vmod": module });
  await host.button("Start a game").waitFor();
  await page.goBack();
  await page.getByLabel(opener).waitFor();
  await drop(host, { "lenne.vmod": module });
  await page.getByText("Uhlans").tap();
  await expectAccessible(host);
  await host.press("Leave out");
  await page.goBack();
  await host.press("Not yet");
  await host.press("Go on in the editor");
  await host.tab("Units");
  await drop(host, { "rules.pdf": "%PDF-1.7" });
  await expect(page.getByText("rules.pdf is a PDF")).toBeVisible();
  await expect(host.panel).toContainText("Grenzers");
  await expect(host.panel).not.toContainText("Uhlans");
});

test("a map, its tileset, a roster and a picture make one draft", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const host = author.player;
  const [tileset = ""] = /<tileset.*<\/tileset>/s.exec(ford("ford.tmx")) ?? [];
  await author.choose(opener, { "units.csv": ford("units.csv") });
  await expect(host.page.getByRole("alert")).toContainText("units.csv is a roster");
  await drop(host, {
    "scan.png": await drawPicture(host, { width: 90, height: 70 }, []),
    "the_ford.xml": ford("ford.tmx").replace(
      tileset,
      '<tileset firstgid="1" source="t/ground.tsx"/><objectgroup name="Notes" visible="0"><object id="1" x="1" y="1"/></objectgroup>',
    ),
  });
  await expect(host.page.getByRole("alert")).toContainText("ground.tsx");
  await author.choose("The missing files", { "ground.tsx": tileset });
  await host.page.getByLabel("Rules").selectOption("plain");
  await host.page.getByLabel("Reeds").selectOption("Swamp");
  await expect(host.page.getByRole("list", { name: "Placed" })).toContainText(/9.*Reeds.*swamp/);
  await expect(host.page.getByRole("list", { name: "Left out" })).toHaveText(
    /Hidden layer "Notes"$/,
  );
  await host.page.getByRole("checkbox", { name: "Notes" }).check();
  await expect(host.page.getByRole("list", { name: "Left out" })).toHaveText("1 Objects");
  await expectAccessible(host);
  await host.press("Go on in the editor");
  await author.expectChecks("Ready to play");
  expect(parse(await author.download())).toMatchObject({
    title: "The ford",
    rules: "plain",
    map: { terrain: { swamp: { length: 9 } }, picture: { file: "scan.png" } },
    unit: ["0403", "0205", "0105", "0505", "1003"].map((at) => ({ at })),
  });
});

test("a counter's picture is not laid under a map for all to see", async ({ server, visit }) => {
  const host = await visit(`${server.origin}/#${adminToken}`);
  const rows = [
    ["Name", "Nation", "Picture"],
    ["Tiger", "Red", "tiger.png"],
  ];
  await new Author(host, server).choose(opener, {
    "ford.tmx": ford("ford.tmx"),
    "oob.ods": workbook({ Units: rows }),
    "tiger.png": await drawPicture(host, { width: 90, height: 90 }, []),
  });
  await expect(host.button("Go on in the editor")).toBeEnabled();
  await expect(host.page.getByLabel("Picture under the map")).toHaveValue("");
});

test("a scan becomes a draft, and a workbook's columns are matched", async ({ server, visit }) => {
  const host = await visit(`${server.origin}/#${adminToken}`);
  const author = new Author(host, server);
  await author.choose(opener, {
    "oob.ods": workbook({
      Notes: [["Painted in May"]],
      Units: [
        ["Unit", "Nation", "Copies", "Across", "Down", "Cost"],
        ["Militia", "Red", "2", "3", "4", "15"],
      ],
    }),
    "scan.png": await drawPicture(host, { width: 90, height: 70 }, []),
  });
  await host.press("Add oob.ods");
  await host.page.getByLabel("Sheet").selectOption("Units");
  await expect(host.page.getByLabel("Column Nation")).toHaveValue("side");
  await expect(host.page.getByRole("region", { name: "Unknown columns" })).toContainText("Cost 15");
  await host.page.getByLabel("Column Across").selectOption("column");
  await host.page.getByLabel("Column Down").selectOption("row");
  await expectAccessible(host);
  await host.press("Add the units");
  await expect(host.page.getByRole("dialog")).toBeHidden();
  const { map, unit, ...rest } = parse(await author.download());
  expect(rest).toMatchObject({ title: "Scan", rules: "plain", free_play: true });
  expect(map).toEqual({ columns: 20, rows: 13, picture: { file: "scan.png" } });
  const militia = { name: "Militia", side: "red", at: "0304" };
  expect(unit).toMatchObject([militia, militia]);
});

test("the lobby packs a scenario's files, and opens a bundled one", async ({ server, visit }) => {
  const host = await visit(`${server.origin}/#${adminToken}`);
  const author = new Author(host, server);
  const roster = 'roster = { file = "oob.ods", sheet = "Late", columns = { Army = "side" } }';
  await author.choose(opener, { "mine.toml": `${roster}\n${scenario("cardboard")}` });
  await expect(host.page.getByRole("alert")).toContainText("mine.toml also needs oob.ods, guards");
  const late = [
    ["id", "Army", "tray"],
    ["Pontoniers", "blue", "yes"],
  ];
  await drop(host, {
    "oob.ods": workbook({ Early: [["id"]], Late: late }),
    ...(await facePictures(host)),
  });
  await host.button("Start the game").waitFor();
  await host.press("Edit a copy");
  await expect(await host.tab("Units")).toContainText("Pontoniers");

  await host.press("Close");
  await host.page.getByLabel("Or a bundled scenario").selectOption("crow-hill");
  await host.press("Edit a copy");
  await author.expectChecks("Ready to play");
  await expect(host.page.getByRole("heading", { level: 1 })).toContainText("Crow Hill");
});
