// The editor has a control for all that a scenario can hold, and its faults lead to them.

import { parse } from "smol-toml";
import { Author } from "./support/author";
import { expect, test } from "./support/fixtures";
import { swatch } from "./support/pictures";
import { scenario } from "./support/server";

const opener = /^A scenario, with/;

const bare = `format = 1
rules = "tactical-hex"
side = [{ id = "blue" }, { id = "red" }]
unit = [
  { id = "b1", side = "blue", name = "Guards", at = "0101", traits = ["gun"] },
  { id = "b2", side = "blue", name = "First reserve", at = "0102" },
  { id = "b3", side = "red", name = "Second reserve", at = "0806" },
  { id = "r1", side = "red", name = "Picket", at = "0801" },
]
map = { columns = 8, rows = 6, terrain = { light-woods = ["0404"] } }`;

test("zones, hazards, patrols, faces and commanders are made", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host, selected } = author;
  await author.choose(opener, { "bare.toml": bare });
  await author.host();
  await host.tab("Places");
  await host.press("Zone for Blue");
  await host.drag("0105", "0206");
  await author.type("Name", "road", selected);
  await author.select("What it is for", "entry", selected);
  await host.press("Erase hexes");
  await host.pick("0205");
  await host.press("Lay for Red");
  await host.pick("0503");
  await selected.getByLabel("Its side is told").check();
  await host.press("Add a stock for a player to lay");

  await host.tab("Units");
  await host.press("Change several");
  await host.page.getByLabel("Find a unit").fill("reserve");
  await host.press("Tick all 2");
  await author.select("Side", "Blue");
  await author.type("Formation", "Reserve");
  await author.select("Zone", "road");
  await author.type("Arrives on turn", "3");

  await host.pick("0801");
  await host.expand("Place, zone and arrival");
  await selected.getByLabel("A patrol").check();
  await host.press("Pick its round");
  for (const hex of ["0603", "0704"]) await host.pick(hex);
  await author.type("Back factors", "1-4", selected);
  await host.expand("Pictures, and more faces");
  await author.type("Face 3 factors", "0-4", selected);
  await author.choose("Front picture", { "picket.png": await swatch(host, "#0f0") });
  await host.button("Remove picket.png").waitFor();
  await author.select("Starts with", "Back up", selected);

  await host.tab("Scenario");
  await host.expand("Commanders");
  await host.press("Add a commander");
  await author.expectChecks("Ready to play");
  await host.page.reload();
  const text = await author.download();
  expect(server.check(text)).toContain(": ok");
  const reserve = { side: "blue", formation: "Reserve", zone: "road", arrives: 3 };
  expect(parse(text)).toMatchObject({
    zone: [{ id: "road", side: "blue", setup: "entry", hexes: ["0105", "0106", "0206"] }],
    hazard: [
      { side: "red", at: "0503", alarm: true },
      { side: "red", stock: 3 },
    ],
    commander: [{ side: "blue", formations: ["Reserve"] }],
    unit: [
      { at: "0101" },
      reserve,
      reserve,
      { patrol: ["0603", "0704"], factors: ["", "1-4", "0-4"], picture: "picket.png", face: 2 },
    ],
  });
});

test("the rules and the weather are changed, and the palette follows", async ({
  server,
  visit,
}) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host } = author;
  await author.choose(opener, { "bare.toml": bare });
  await host.tab("Rules");
  await author.select("Rule set", "Plain");
  await expect(host.panel).toContainText("These rules lack light woods and gun");
  await host.expand("Add-ons");
  await host.panel.getByLabel(/fog/i).and(host.panel.getByRole("checkbox")).click();
  await expect(host.panel).toContainText("Add-ons: Dawn fog");
  await host.expand("Own terrain");
  await author.field("Name of a terrain").fill("Bocage");
  await host.press("Add the terrain");
  await author.type("Bocage costs", "impassable");
  await host.page.getByLabel("Zones of control:").check();
  await host.expand("Their reach");
  await author.group("No zone reaches into").getByLabel("bocage").check();
  await host.expand("Stacking");
  await author.type("Stacking limit", "3");
  await author.select("Combat is settled by", "The referee");
  await host.expand("Sequence of play");
  await author.type("Name", "Fire fight", author.group("Phase 2"));
  await author.group("Phase 2").getByRole("button", { name: "Earlier" }).click();
  await host.expand("Clock");
  await author.type("Seed for the dice", "9007199254740993");
  await host.expand("Tests of");
  await host.press("Add a test");

  await host.tab("Scenario");
  await host.expand("Weather and light");
  await author.select("Weather on turn 1", "Rain");
  await host.page.getByLabel("Roll for the light").check();
  await author.type("Faces", "3");
  await host.press("Add a change");
  await host.press("Add a change");
  await author.select("Weather", "Snow", author.group("Change on turn 2"));
  await author.group("Change on turn 2").getByLabel("Turn").fill("5");
  await host.tab("Ground");
  await expect(host.button("Bocage")).toBeVisible();
  await author.expectChecks("Ready to play");
  const text = await author.download();
  expect(server.check(text)).toContain(": ok");
  expect(parse(text, { integersAsBigInt: "asNeeded" })).toMatchObject({
    rules: ["plain", "dawn-fog"],
    seed: 9007199254740993n,
    terrain: { "light-woods": expect.any(Number), bocage: "impassable" },
    traits: { unit: ["gun"] },
    options: { stacking_limit: 3, combat: "referee", zones_of_control: { not_into: ["bocage"] } },
    phases: ["fire-fight", "movement"],
    phase: { "fire-fight": expect.arrayContaining(["fire", "assault"]) },
    conditions: {
      weather: "rain",
      dice: { light: ["day", "night", "day"] },
      change: [{ turn: 3 }, { turn: 5, weather: "snow" }],
    },
    expect: [{ observer: "b1", target: "b3", observed: false }],
  });
  while (await host.button("Undo").isEnabled()) await host.page.keyboard.press("Control+Z");
  await expect(host.button("Hedge")).toBeVisible();
  await expect(host.button("Bocage")).toBeHidden();
});

test("a hill is dragged with its model, in one step", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host } = author;
  await author.choose(opener, { "ridge.toml": scenario("ridge").replace("[10, 10]", "[16, 10]") });
  const before = await author.download();
  await author.host();
  await host.pick([16, 17]);
  await host.drag([16, 17], [6, 18]);
  expect(parse(await author.download()).unit).toMatchObject([{ at: [6, 11] }, { at: [22, 10] }]);
  await host.press("Undo");
  expect(await author.download()).toBe(before);
});

test("an add-on waits for the ground scale that it needs", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host } = author;
  await author.choose(opener, { "ridge.toml": scenario("ridge") });
  await author.host();
  const addSmoke = async (): Promise<void> => {
    await host.tab("Rules");
    await host.expand("Add-ons");
    await host.panel.getByRole("checkbox", { name: /drift/i }).click();
  };
  await addSmoke();
  await expect(host.page.getByRole("alert")).toContainText("set a Ground scale under Map");
  await host.tab("Map");
  await host.expand("Unit and ground scale");
  await author.type("Ground scale", "1 inch = 50 metres");
  await expect(host.button("Undo")).toBeEnabled();
  await addSmoke();
  await expect(host.panel).toContainText("Add-ons: Drifting smoke");
  await host.tab("Places");
  await host.press("Zone for Red");
  await host.pick([30, 2]);
  await host.pick([34, 8]);
  await author.expectChecks("Ready to play");
  expect(parse(await author.download())).toMatchObject({
    map: { ground_scale: "1 inch = 50 metres" },
    zone: [{ side: "red", from: [30, 2], to: [34, 8] }],
  });
});

test("every fault shows at once, in the page's words, and leads to its control", async ({
  server,
  visit,
}) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host, checks } = author;
  await author.choose(opener, { "faulty.toml": scenario("faulty") });
  await author.expectChecks("faults to mend");
  await expect(checks).not.toContainText(/\bline|TOML|quotation|[=[_]/);
  for (const [fault, label] of [
    ["Seconds for each phase is -1", "Seconds for each phase"],
    ["Stacking limit should be a whole number", "Stacking limit"],
    ['no unit trait "wagon"', "hq"],
    ['no light "dusk"', "Light on turn 1"],
    ["Turn is 1", "Turn"],
    ["Own terrain, Bocage:", "Bocage costs"],
    ['no phase "supply"', "Name"],
    ["Blue: Breaks after losing is 0", "Breaks after losing"],
    ["Commander wing: Tick at least one formation", "Seat"],
    ["Zone nowhere: It is empty", "Delete"],
    ["Wire: Place is missing", "Place"],
    ["Objective 1:", "Place"],
    ["Test 1: It expects nothing", "Observer"],
    ["Guards: The counter has no face 2", "Starts with"],
    ["Late: Zone", "Zone"],
    ["Homeless: Strength should be", "Strength"],
    ["Decoy: A dummy has no strength", "Strength"],
    ["Spare: A tray is for free play", "Starts in the tray, off the map"],
    ["spare.png is over 1024 pixels", "Front picture"],
  ] as const) {
    await checks.getByRole("button", { name: fault }).click();
    await expect(host.panel.locator(":focus"), fault).toHaveAccessibleName(label);
  }
  const remedies = ['Make it "title"', 'Make it "woods"', 'Remove "tilt"', 'Remove "colour"'];
  for (const remedy of [...remedies, "Clear Sight", "Clear Base"]) {
    await host.press(remedy);
    await expect(host.button(remedy)).toBeHidden();
  }
  const text = await author.download();
  expect(text).not.toMatch(/tilt|colour|sight|base =/);
  expect(parse(text)).toMatchObject({ title: "Faults", map: { terrain: { woods: ["0202"] } } });
});
