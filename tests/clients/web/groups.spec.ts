// Giving many orders in few presses, and seeing what each will come to before it is given.

import { expect, phone, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { bundled, scenario } from "./support/server";

const hexAt = (column: number, row: number): string =>
  [column, row].map((part) => String(part).padStart(2, "0")).join("");

interface Trooper {
  name: string;
  formation: string;
  from: string;
  to: string;
}

const sideOf = (troopers: Omit<Trooper, "to">[], columns: number, rows: number): string => `
  format = 1
  rules = "operational-hex"
  map = { columns = ${columns}, rows = ${rows} }
  side = [{ id = "blue" }, { id = "red" }]
  unit = [
    { id = "r", side = "red", at = "${hexAt(columns, rows)}" },
    ${troopers.map(({ name, formation, from }, index) => `{ id = "u${index}", side = "blue", name = "${name}", formation = "${formation}", at = "${from}" }`).join(",\n")}
  ]`;

/**
 * The Germans' first turn at Saint-Aubrin, with all 30 on the map and each in a hex of its own.
 * `to` is the next hex to the west, by turns the northern and the southern one.
 */
function battleGroup(): { text: string; troopers: Trooper[] } {
  const troopers: Trooper[] = [];
  const german =
    /side = "german"\nname = "(.*)"\ntype = .*\nformation = "(.*)"\n(zone = .*\n(?:arrives = 2\n)?)/g;
  const text = bundled("ardennes-crossroads").replace(
    german,
    (unit, name: string, formation: string, zone: string) => {
      const [column, row] = [26 + Math.floor(troopers.length / 8), 8 + (troopers.length % 8)];
      const [from, to] = [hexAt(column, row), hexAt(column - 1, row + 1 - (column % 2))];
      troopers.push({ name, formation, from, to });
      return unit.replace(zone, `at = "${from}"\n`);
    },
  );
  return { text, troopers };
}

async function expectAt(player: Player, places: [name: string, hex: string][]): Promise<void> {
  const rows = (await player.tab("Units")).getByRole("listitem");
  await expect(rows).toHaveText(
    places.map(([name, hex]) => new RegExp(`^${name} (can act)? ${hex},`)),
  );
}

for (const [how, device] of Object.entries({ mouse: {}, touch: phone })) {
  test(`a turn of 30 units, each with its own move, takes 45 presses or fewer by ${how}`, async ({
    server,
    openSeat,
  }) => {
    const { text, troopers } = battleGroup();
    expect(troopers).toHaveLength(30);
    const match = await server.host(text);
    await (await openSeat(match, "us")).endPhase();
    const german = await openSeat(match, "german", device);
    await german.endPhase();
    const presses = await german.countPresses();
    await german.page.getByLabel("A drag moves at once").click();
    for (const { from, to } of troopers)
      await (how === "touch" ? german.swipe(from, to) : german.drag(from, to));
    await expect(german.prompt).toContainText("No unit is waiting");
    await german.endPhase();
    // A look at the guns. Without it, the next tap would be the second of a double tap.
    await german.pick("2810");
    await german.endPhase();
    await expect(german.prompt).toContainText("Waiting for");
    expect(await presses()).toBeLessThanOrEqual(45);
    await german.page.reload();
    await expectAt(
      german,
      troopers.map(({ name, to }) => [name, to]),
    );
    await expect((await german.tab("Key")).getByLabel("A drag moves at once")).toBeChecked();
  });
}

/** Two columns of three. */
const brigades = ["First", "Second"].flatMap((formation, file) =>
  [1, 2, 3].map((row) => ({
    name: `${formation} ${row}`,
    formation,
    from: hexAt(3 - 2 * file, row + 1),
  })),
);

test("after a formation the next is ready, and after a unit the next unit", async ({
  server,
  openSeat,
}) => {
  const blue = await openSeat(await server.host(sideOf(brigades, 12, 8)), "blue");
  await blue.press(/^All of First/);
  await blue.pick("0503");
  await blue.press("Confirm");
  await expect(blue.prompt).toContainText("Next: Second.");
  await blue.pick("0102");
  for (const [next, to] of Object.entries({ "Second 2": "0302", "Second 3": "0303" })) {
    await blue.pick(to);
    await blue.press("Confirm");
    await expect(blue.prompt).toContainText(`Next: ${next}.`);
  }
  const places = ["0502", "0503", "0504", "0302", "0303", "0104"];
  await expectAt(
    blue,
    brigades.map(({ name }, index) => [name, places[index] ?? ""]),
  );
});

test("a group is gathered and moved by keyboard", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(sideOf(brigades, 12, 8)), "blue");
  const type = async (keys: string): Promise<void> => {
    for (const key of keys.split(" ")) await blue.page.keyboard.press(key);
  };
  await type("n g ArrowUp a");
  await expect(blue.panel).toContainText("2 units in 2 places");
  await type("ArrowDown ArrowDown ArrowDown ArrowDown Enter Enter");
  await expect(blue.prompt).toContainText("Next:");
  const places = ["0302", "0306", "0307", "0102", "0103", "0104"];
  await expectAt(
    blue,
    brigades.map(({ name }, index) => [name, places[index] ?? ""]),
  );
});

test("a group waits when its first stack finds the enemy", async ({ server, openSeat }) => {
  const blue = await openSeat(
    await server.host(scenario("mill").replace('"0304"', '"0105"')),
    "blue",
  );
  await blue.page.keyboard.down("Shift");
  await blue.drag("0301", "0106");
  await blue.page.keyboard.up("Shift");
  await expect(blue.panel).toContainText("2 units in 2 places");
  await blue.drag("0202", "0402");
  await expect(blue.button("Confirm")).toBeEnabled();
  // With the clock stopped, two taps are a double tap however slow the machine is.
  await blue.page.evaluate("{ const now = performance.now(); performance.now = () => now; }");
  await blue.pick("0402");
  await expect(blue.bubble).toContainText("Scouts made a new contact, so the rest have waited.");
  await expect(blue.button("Confirm")).toBeEnabled();
  await blue.page.keyboard.press("Enter");
  await blue.say("Who goes there?");
  await expect.poll(() => blue.accepted).toEqual(["move", "chat"]);
  await blue.press("Confirm");
  await expect(blue.prompt).toContainText("Next: Wagonmasters.");
  await expect(await blue.tab("Units")).toContainText(/Scouts.*0402.*Rifles.*0305/);
});

test("on a slow line, a dropped counter still moves if the next is asked for", async ({
  server,
  openSeat,
}) => {
  const blue = await openSeat(await server.host(scenario("mill")), "blue");
  await blue.page.getByLabel("A drag moves at once").click();
  await blue.pick("0304");
  await blue.pick("0305");
  await blue.press("Cancel");
  const release = await blue.holdFrames();
  await blue.drag("0304", "0404");
  await blue.page.keyboard.press("n");
  await release();
  await expect.poll(() => blue.accepted).toEqual(["move"]);
});

test("a model that cannot move can still turn", async ({ server, openSeat }) => {
  const match = await server.host(scenario("ridge").replace("movement = 8", "movement = 0"));
  const blue = await openSeat(match, "blue");
  await blue.order([10, 10], [10, 20], "Turn");
  await expect.poll(() => blue.accepted).toEqual(["move"]);
});

test("by touch, a group is gathered and given sealed and standing orders", async ({
  server,
  openSeat,
}) => {
  const blue = await openSeat(
    await server.host(`play = "at-once"\n${scenario("mill")}`),
    "blue",
    phone,
  );
  await blue.pick("0202");
  await blue.expand("Standing orders");
  const discipline = blue.panel.getByLabel("Without an order");
  await discipline.selectOption("Hold fire");
  await blue.press("Group");
  await blue.pick("0304");
  await expect(discipline.locator(":checked")).toHaveText("Mixed");
  await blue.panel.getByLabel("Halt on a new contact").click();
  await expect.poll(() => blue.accepted).toHaveLength(3);
  await expect(discipline.locator(":checked")).toHaveText("Mixed");
  await blue.pick("0403");
  await blue.press("Confirm");
  await expect(blue.button("Withdraw")).toHaveCount(2);
  await blue.pick("0202");
  await expect(blue.panel).toContainText("It has a sealed order");
  await expect(blue.button("Move")).toHaveCount(0);
});

test("a side of 2,100 units is listed, counted and ordered whole", async ({ server, openSeat }) => {
  const troopers = Array.from({ length: 2100 }, (_, index) => ({
    name: `Company ${index + 1}.`,
    formation: index < 1850 ? "Main body" : "Rearguard",
    from: hexAt(1 + Math.floor(index / 50), 1 + (index % 50)),
  }));
  const blue = await openSeat(await server.host(sideOf(troopers, 60, 50)), "blue");
  const expectIdle = async (count: number): Promise<void> => {
    await blue.press("End phase");
    await expect(blue.page.getByRole("dialog")).toContainText(`${count} units can still act.`);
    await blue.press("Not yet");
  };
  await expectIdle(2100);
  await blue.press(/^All of Rearguard/);
  await blue.press("Dig in");
  await blue.press("Confirm");
  await expect(blue.prompt).toContainText("Next: Main body.");
  await expectIdle(1850);
  await (await blue.tab("Units")).getByLabel("Find a unit").fill("company 1849");
  await blue.panel.getByRole("button", { name: /Company 1849.*can act/ }).click();
  await blue.press("Next unit");
  await expect(blue.panel.locator(".units strong")).toHaveText("Company 1850.");
});

test("a drag that would cost a disguise stops to ask", async ({ server, openSeat }) => {
  const ninja = await openSeat(
    await server.host(`format = 1
rules = "stealth"
map = { kind = "table", width = 36, depth = 24 }
side = [{ id = "ninja" }, { id = "guard" }]
unit = [
  { id = "k", side = "ninja", name = "Kaito", at = [10, 10], traits = ["ninja"], markers = ["disguised"] },
  { id = "g", side = "guard", at = [34, 22] },
]`),
    "ninja",
  );
  await ninja.pick([10, 10]);
  await expect(ninja.panel.locator("dl")).toContainText(/Disguised It passes.*Hide Lies still/);
  await ninja.page.getByLabel("A drag moves at once").click();
  await ninja.drag([10, 10], [15, 10]);
  await expect(ninja.bubble).toContainText("Kaito will no longer be disguised.");
  await expect(ninja.button("Confirm")).toBeEnabled();
  expect(ninja.accepted).toEqual([]);
  await ninja.drag([10, 10], [12, 10]);
  await expect.poll(() => ninja.accepted).toEqual(["move"]);
  await expect(ninja.panel.locator(".units")).toContainText("disguised");
});

test("an illegal order has the reason in place of Confirm", async ({ server, openSeat }) => {
  const blue = await openSeat(
    await server.host(scenario("mill").replace("[options]", "[options]\nstacking_limit = 1")),
    "blue",
  );
  await blue.pick("0202");
  await blue.press("Move");
  await blue.pick("0304");
  await expect(blue.bubble.getByRole("alert")).toContainText("0304");
  await expect(blue.button("Confirm")).toHaveCount(0);
});

test("in free play, a group is ticked in the list, moved and shown", async ({
  server,
  openSeat,
}) => {
  const text = sideOf(brigades, 12, 8).replace(
    'rules = "operational-hex"',
    'rules = "plain"\nfree_play = true',
  );
  const blue = await openSeat(await server.host(text), "blue");
  const tick = async (): Promise<void> => {
    await blue.tab("Units");
    for (const name of ["First 1", "Second 3"])
      await blue.panel.getByLabel(`Select ${name}`).check();
    await blue.press("Give orders");
  };
  await tick();
  await blue.drag("0302", "0502");
  await blue.press("Confirm");
  await expect(blue.prompt).toContainText("Next: First 2.");
  await tick();
  await blue.press("Show");
  await blue.press("Confirm");
  await expect(
    (await blue.tab("Units")).getByRole("listitem").filter({ hasText: "shown to Red" }),
  ).toHaveText([/First 1.*0502/, /Second 3.*0304/]);
});
