import { parse } from "smol-toml";
import type { HexSheet } from "../../../clients/web/src/editor/draft/draft";
import { printingOf } from "../../../clients/web/src/editor/draft/numbering";
import { writeToml } from "../../../clients/web/src/editor/draft/toml";
import { Author } from "./support/author";
import { facePictures, faces } from "./support/cardboard";
import { expect, test } from "./support/fixtures";
import { colourAt } from "./support/pictures";
import { adminToken, scenario } from "./support/server";

const opener = /^A scenario, with/;

test("free play is set up from the plain starter", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host, selected } = author;
  await host.page
    .getByRole("button", { name: /^Plain/ })
    .first()
    .click();
  await host.tab("Rules");
  await host.page.getByLabel("Free play:").check();
  await host.page.getByLabel("Zones of control").check();
  await author.type("Sight range (hexes)", "5");
  await host.expand("Hides units");
  await host.page.getByRole("group", { name: "Hides units" }).getByLabel("swamp").check();
  const before = await author.host();

  await host.tab("Map");
  await author.type("First column", "A");
  await author.type("First row", "30");
  await author.field("Rows count down").check();
  await host.page.getByLabel("Every second column").selectOption("One lower");
  await host.page.getByLabel("A numbered row").selectOption("Slants up");
  await author.type("Pattern", "{row}-{column}");
  await expect(host.panel).toContainText("The top left hex is 30-A");

  await host.tab("Units");
  await host.press(/^Add for Blue/);
  await host.pick("0302");
  await expect(host.panel.getByRole("region", { name: "Placed" })).toContainText("28-C");
  await author.type("Factors", "6-4-8", selected);
  await author.type("Back factors", "3-2-8", selected);
  await selected.getByLabel("Starts in the tray").check();
  await expect(host.panel.getByRole("region", { name: "In the tray" })).toContainText("blue-");
  await author.expectChecks("Ready to play");

  const file = parse(await author.download());
  expect(file).toMatchObject({
    free_play: true,
    options: { zones_of_control: true },
    sight: { range: 5, hides: expect.arrayContaining(["woods", "swamp"]) },
    unit: expect.arrayContaining([
      expect.objectContaining({ factors: "6-4-8", back_factors: "3-2-8", tray: true }),
    ]),
  });
  const after = await author.host();
  expect(after.briefing.objectives).toEqual(before.briefing.objectives);
  expect({ ...after.board.map, numbering: [] }).toEqual({ ...before.board.map, numbering: [] });

  await host.press("Start a game");
  await expect(host.page.getByLabel("With a referee")).not.toBeChecked();
});

test("a free-play file is opened, renumbered and saved without loss", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host } = author;
  const { "train.png": train = "", ...pictures } = await facePictures(host);
  await author.choose(opener, { "cardboard.toml": scenario("cardboard"), ...pictures });
  await author.expectChecks("The counters need train.png");
  await host.tab("Units");
  await author.choose("The counters' pictures", { "train.png": train });
  await author.expectChecks("Ready to play");
  const saved = await author.download();
  expect(parse(saved)).toMatchObject(parse(scenario("cardboard")));
  await author.host();
  await expect.poll(() => colourAt(host, "1206", 1)).toBe(faces.train);
  expect(await author.pasteOwnRoster()).toMatch(/^lancers,red,,E3,/m);
  await author.expectChecks("Ready to play");
  await host.press("Undo");

  // A numbering with a fault is kept too, and nothing moves meanwhile.
  await host.tab("Map");
  await author.field("Rows count down").check();
  await author.expectChecks("The rows would run 4 past 0");
  await host.page.reload();
  await author.expectChecks("The rows would run 4 past 0");
  await host.tab("Map");
  await author.type("First row", "6");
  await author.expectChecks("Ready to play");
  expect(parse(await author.download())).toMatchObject({
    map: {
      roads: [["A1", "B1", "C1"]],
      terrain: { bocage: ["K5"] },
      hexsides: { river: ["F2/F1"] },
    },
    objective: [{ at: "H3" }],
    hazard: [{ at: "B2" }, { stock: 3 }],
    unit: [{ at: "B4" }, { at: "A6" }, { tray: true }, { at: "E4" }, { at: "L1" }],
  });
  await author.field("Rows count down").uncheck();
  await author.type("First row", "1");
  expect(parse(await author.download())).toEqual(parse(saved));
});

test("the editor numbers a map as the server does", async ({ server }) => {
  const shapes = [{}, { low_columns: "odd" }, { right_rows: "even" }, { right_rows: "odd" }];
  for (const shape of shapes) {
    const [zigzag, straight, ways] =
      "right_rows" in shape
        ? ["columns", "rows", ["right", "left"]]
        : ["rows", "columns", ["down", "up"]];
    const numberings = [
      ...ways.map((slant) => ({ [zigzag]: { from: "40", step: -2, slant, stagger: 1 } })),
      { pattern: "{row}.{column}", [straight]: { from: "x", skip: ["Y"] }, [zigzag]: { from: 0 } },
      { [straight]: { from: "A" }, [zigzag]: { from: "12", step: -1 } },
      { [straight]: { from: "AY", after_z: "AB" }, [zigzag]: { from: 9, digits: 3, stagger: -1 } },
      {
        [zigzag]: { from: "20", slant: ways[0] },
        sheet: [
          { size: [3, 7], pattern: "W{column}{row}" },
          { first: [4, 1], size: [5, 3], pattern: "N{column}{row}" },
          { first: [4, 4], [straight]: { from: "A" } },
        ],
      },
    ];
    for (const numbering of numberings) {
      const map = { columns: 8, rows: 7, ...shape, numbering };
      const side = [{ id: "blue" }, { id: "red" }];
      const { board } = await server.host(writeToml({ format: 1, rules: "plain", side, map }));
      if (board.kind !== "hex") throw new Error("it is a table");
      const grid: Pick<HexSheet, "columns" | "rows" | "stagger"> = board.map;
      expect(printingOf({ ...grid, numbering }).map.numbering).toEqual(board.map.numbering);
    }
  }
});

test("the lobby offers free play first, with no referee", async ({ server, visit }) => {
  const { page } = await visit(`${server.origin}/#${adminToken}`);
  const first = page.getByRole("list", { name: "Scenarios" }).getByRole("button").first();
  await expect(first).toContainText("Free play");
  await expect(first).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("With a referee")).not.toBeChecked();
});
