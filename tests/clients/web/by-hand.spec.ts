import { expectAccessible } from "./support/axe";
import { expect, type Fixtures, phone, test } from "./support/fixtures";
import { FreePlayer } from "./support/free-play";
import type { Player } from "./support/player";
import { bundled, scenario } from "./support/server";

async function sitDown(
  { server, openSeat }: Pick<Fixtures, "server" | "openSeat">,
  text = scenario("shelf"),
  device = {},
): Promise<[FreePlayer, FreePlayer]> {
  const match = await server.host(text);
  const [first = "", second = ""] = match.seats.filter((seat) => seat !== "referee");
  return [
    new FreePlayer(await openSeat(match, first, device)),
    new FreePlayer(await openSeat(match, second, device)),
  ];
}

test("a counter is changed, split, merged and eliminated, and each is undone", async ({
  server,
  openSeat,
}) => {
  const [blue, red] = await sitDown({ server, openSeat });
  const { player, selection } = blue;
  await expect(player.page.locator(".turn")).toHaveText("Turn 1");
  await expect(player.button("Undo")).toBeDisabled();
  await blue.select("B2");
  await expect(player.button(/^(Fire|Attack|Barrage|Halt|Dig in)$/)).toHaveCount(0);

  await player.expand("Rename or change");
  const form = selection.getByRole("form", { name: "Change the counter" });
  await form.getByLabel("Name").fill("Uhlans");
  await form.getByLabel("Factors").fill("6-3-5");
  await blue.give("Change");
  await expect(selection).toContainText("6-3-5, infantry, strength 6, movement 5");
  await expect(red.latest).toContainText("Uhlans (infantry, 6-3-5)");

  await player.expand("Split or merge");
  await selection.getByLabel("The new counter's name").fill("Patrol");
  await selection.getByLabel("Its share").fill("2");
  await blue.give("Split");
  await expect(selection.getByRole("listitem")).toHaveCount(2);
  await expect(blue.latest).toContainText("Uhlans: split into strengths 4 and 2.");
  await blue.give("Merge Patrol into Uhlans");
  await expect(selection.getByRole("listitem")).toHaveText(/Uhlans.*strength 6/);

  await blue.give("Eliminate");
  await expect(await player.tab("Units")).toContainText("Blue has lost 6 strength.");
  for (let edit = 0; edit < 4; edit++) await blue.give("Undo");
  await expect(player.button("Undo")).toBeDisabled();
  await expect(player.panel).toContainText("B2, 4-3-2, infantry, strength 4");
  await expect(player.panel).not.toContainText(/has lost|Patrol|Uhlans/);
  await expect(red.latest.getByRole("listitem").last()).toContainText("Hussars (infantry, 4-3-2)");
});

test("markers, fire and dice tell the enemy only what they should", async ({
  server,
  openSeat,
}) => {
  const [blue, red] = await sitDown({ server, openSeat });
  await red.select("C2");
  await red.player.expand("Write a marker");
  await red.selection.getByLabel("Marker", { exact: true }).fill("Out-of-shot");
  await red.give("Mark");
  await red.selection.getByLabel("Marker", { exact: true }).fill("-1 DRM");
  await red.selection.getByLabel("Shown to an enemy").check();
  await red.give("Mark");
  await expect(blue.latest).toContainText("Sentries (infantry, 1-1-3, -1 DRM)");
  await red.give(/^Take off -1 DRM/);
  await expect(red.player.button(/^Take off/)).toHaveText("Take off Out-of-shot private ×");

  await blue.select("E3");
  await blue.selection.getByLabel("With a note").fill("A wasted shell");
  await blue.give("Declare fire here");
  await blue.select("B2");
  await blue.player.press("Declare fire");
  await blue.pick("E2");
  await blue.player.bubble.getByLabel("Note").fill("4 factors");
  await blue.give("Confirm");
  await expect(red.news).toContainText("Blue declared fire on E2: 4 factors");
  await expect(blue.player.button("Fired")).toHaveAttribute("aria-pressed", "true");

  await red.player.tab("Table");
  await red.player.panel.getByLabel("What for").fill("Nerve");
  await red.player.panel.getByLabel("In secret").check();
  await red.give("Roll");
  await expect(red.news).toContainText("Rolled 1d6 in secret (Nerve)");
  await red.player.panel.getByRole("combobox", { name: "Weather" }).selectOption("rain");
  await red.give("Set for everyone");
  await expect(blue.latest).toContainText("Red set weather to rain.");
  await expect(blue.player.page.locator(".conditions")).toContainText("Rain");
  expect(red.player.received.join()).not.toContain("A wasted shell");
  expect(blue.player.received.join()).not.toMatch(/Out-of-shot|Nerve|Lurkers/);

  await red.select("E2");
  await red.give("Fired");
  await expect(blue.latest).toContainText(/Sighted: .* at E2/);
});

test("the tray: bringing on, putting back, and a new counter", async ({ server, openSeat }) => {
  const [blue, red] = await sitDown({ server, openSeat });
  const { player } = blue;
  await player.tab("Table");
  await player.press(/^Jaegers/);
  await blue.pick("F5");
  await expect(player.bubble.getByRole("alert")).toBeVisible();
  await expect(player.button("Confirm")).toHaveCount(0);
  await blue.pick("A5");
  await blue.give("Confirm");
  await expect(blue.selection.getByRole("heading")).toContainText("A5");
  await blue.give("To the tray");

  await player.tab("Table");
  await expect(player.button(/^Jaegers/)).toBeVisible();
  await player.expand("Make a new counter");
  await player.panel.getByLabel("Name").fill("Militia");
  await player.panel.getByLabel("Factors", { exact: true }).fill("3-2-5");
  await player.panel.getByLabel("Factors on the back").fill("1-1-5");
  await blue.give("Add to the tray");
  await expect(blue.selection).toContainText("In the tray");
  await blue.give("Flip Militia");
  await expect(blue.selection).toContainText("1-1-5, infantry, strength 1, movement 5");
  expect(red.player.received.join()).not.toContain("Militia");
  await blue.pick("B2");
  await blue.give("Confirm");
  await expect(blue.selection.getByRole("listitem")).toHaveCount(2);
  await expect(red.latest).toContainText("Militia (infantry, 1-1-5)");
});

test("free play by keyboard alone", async ({ server, openSeat }) => {
  const [blue, red] = await sitDown({ server, openSeat });
  const type = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await blue.player.page.keyboard.press(key);
  };
  await type("n", "f");
  await expect(blue.selection).toContainText("2-1-2");
  await type("Control+z");
  await expect(blue.selection).toContainText("4-3-2");
  await type("2", "Enter");
  await expect(red.latest).toContainText("Blue showed Hussars (infantry, 4-3-2) at B2.");
  await type("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await expect(blue.player.bubble).toContainText("Move to B5: 3 of 2 movement (1 over)");
  await type("Enter");
  await expect(blue.latest).toContainText(
    "Hussars moved from B2 to B5, for 3 of 2 movement (1 over).",
  );
  await type("ArrowRight", "p", "d");
  await expect(red.latest).toContainText("Blue pointed at C5.");
  await expect(red.latest).toContainText("Blue: Rolled 1d6");
});

test("a sealed game seals moves, in the enemy's turn too, but not flips", async ({
  server,
  openSeat,
}) => {
  const match = await server.host(`review = true\n${scenario("shelf")}`);
  const blue = new FreePlayer(await openSeat(match, "blue"));
  const red = new FreePlayer(await openSeat(match, "red"));
  await red.move("C2", "G5");
  await expect(red.player.panel).toContainText("Sentries: move to G5");
  await red.give("Withdraw");
  await blue.move("B2", "B5");
  await blue.give("Flip Hussars");
  await expect(blue.selection).toContainText(/B2.*2-1-2/);
  await expect(await blue.player.tab("Table")).not.toContainText("Next phase");
  await blue.player.endPhase();
  await expect(blue.player.button("Undo")).toHaveCount(0);
  await (await openSeat(match, "referee")).press("Release the phase");
  await expect(await blue.player.tab("Units")).toContainText("B5, 2-1-2");
});

test("on a table: snares at set-up, a long move, and fire with a radius", async ({
  server,
  openSeat,
}) => {
  const [raiders, farm] = await sitDown({ server, openSeat }, bundled("hobb-farm"));
  await expect(farm.player.prompt).toContainText("Snare (3 left)");
  await farm.select([15, 22]);
  await farm.give("Lay Snare (3 left)");
  await farm.give("Lift Snare");
  await farm.select([16, 7.5]);
  await farm.give(/^Lay Snare/);
  for (const { player } of [farm, raiders]) await player.endPhase();

  await raiders.select([3, 9]);
  await raiders.pick([20, 7]);
  await expect(raiders.player.bubble).toContainText(/of 6 movement \(.* over\)/);
  await raiders.give("Confirm");
  await expect(raiders.latest).toContainText("Raider 1 ran into Snare of The Hobbs");
  await expect(farm.news).toContainText("Alarm: an enemy ran into Snare");
  await raiders.give("Lift Snare of The Hobbs");

  await raiders.player.press("Declare fire");
  await raiders.pick([22, 18]);
  await raiders.player.bubble.getByLabel("Radius").fill("3");
  await raiders.give("Confirm");
  await expect(farm.news).toContainText(
    "The Raiders declared fire on the orchard, and 3″ round it",
  );
});

test("outside free play, a stock of hazards is laid at set-up", async ({ server, openSeat }) => {
  const stock = 'hazard = [{ side = "blue", name = "Wire", stock = 1 }]';
  const [blue, red] = await sitDown({ server, openSeat }, `${scenario("bridge")}${stock}\n`);
  await blue.select("0606");
  await expect(blue.player.button("Lay Wire (1 left)")).toHaveCount(0);
  await blue.select("0202");
  await blue.give("Lay Wire (1 left)");
  await expect(blue.selection.getByRole("heading")).toContainText("Wire");
  await blue.give("Lift Wire");
  await expect(blue.player.button("Lay Wire (1 left)")).toBeVisible();
  await expect(blue.player.button(/^(Undo|Declare fire here)$/)).toHaveCount(0);
  await blue.give("Point here");
  await expect(red.news).toContainText("Blue pointed at 0202.");
  expect(red.player.received.join()).not.toContain("Wire");
});

test("with three sides: a show to one, a declined offer, and a resignation", async ({
  server,
  openSeat,
}) => {
  const text = scenario("shelf")
    .replace('{ id = "red" }]', '{ id = "red" }, { id = "green" }]')
    .replace("unit = [", 'unit = [{ id = "g1", side = "green", name = "Onlookers", at = "G5" },');
  const match = await server.host(text);
  const sit = async (seat: string) => new FreePlayer(await openSeat(match, seat));
  const [blue, red, green] = [await sit("blue"), await sit("red"), await sit("green")];
  await green.select("G5");
  await green.player.press("Show");
  await green.player.bubble.getByLabel("Show to").selectOption("Red");
  await green.give("Confirm");
  await expect(red.latest).toContainText("Green showed Onlookers");
  await green.player.press("Conceal");
  await green.give("Confirm");
  await expect(green.selection).not.toContainText("shown to Red");

  await green.player.tab("Game");
  await green.player.expand("End the game by agreement");
  await green.give("Offer this end");
  await blue.give("Decline");
  await expect(red.latest).toContainText("Blue would rather play on.");
  await expect(red.player.button("Agree")).toHaveCount(0);

  await green.player.pressAndConfirm("Resign");
  await expect(green.player.prompt).toContainText("Your side has resigned");
  await expect(blue.latest).toContainText("Green resigned.");
  expect(blue.player.received.join()).not.toContain("Onlookers");
  await blue.player.tab("Table");
  await blue.give("Next phase");
  await blue.give("Back a phase");
  await expect(red.latest).toContainText("Blue stepped the turn back.");
  await red.player.tab("Game");
  await red.player.pressAndConfirm("Concede");
  await expect(blue.player.prompt).toContainText("Victory for Blue.");
});

async function inspect(name: string, player: Player): Promise<void> {
  await expectAccessible(name, player);
  await player.page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

for (const [size, device] of Object.entries({ desktop: {}, phone })) {
  test(`free play works on a ${size}, and passes axe`, async ({ server, openSeat }) => {
    const [blue, red] = await sitDown({ server, openSeat }, scenario("shelf"), device);
    const { player } = blue;
    await blue.pick("B2");
    await blue.give("Flip Hussars");
    await blue.give("Dug in");
    await red.show("C2");
    await expect(blue.news).toContainText("Red showed Sentries");
    await inspect("counter", player);
    for (const summary of await blue.selection.locator("summary").all()) await summary.click();
    await inspect("forms", player);
    await player.press("Declare fire");
    await blue.pick("C2");
    await player.bubble.getByLabel("Note").fill("2 factors");
    await inspect("fire", player);
    await blue.give("Confirm");
    await blue.pick("B4");
    await blue.give("Confirm");
    await blue.give("Fired");
    await expect(blue.selection.getByRole("listitem").first()).toContainText(
      /0 of 2, moved(?!.*fired)/,
    );
    await blue.give("Roll 1d6");
    await red.select("D4");
    await red.give("Point here");
    await inspect("place", red.player);

    await player.tab("Table");
    await inspect("table", player);
    await player.expand("Make a new counter");
    await player.expand("End the game by agreement");
    await blue.give("Offer this end");
    await inspect("offer", player);
    await player.press(/^Jaegers/);
    await inspect("tray", player);
    await red.player.pressAndConfirm("Agree");
    await expect(player.prompt).toContainText("The game is a draw.");
    await inspect("agreed", player);
  });
}
