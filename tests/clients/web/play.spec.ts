import { expect, phone, test } from "./support/fixtures";
import { scenario } from "./support/server";

test("two browsers play to a result, and then watch the replay", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill"));
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  await expect(blue.prompt).toContainText("Your turn");
  await expect(red.prompt).toContainText("Waiting for Blue");

  await blue.order("0202", "0402");
  await expect(blue.panel).toContainText(/Sighted: Pickets .* at 0702/);
  await expect(red.panel).toContainText(/Sighted: Scouts .* at 0402/);
  for (const player of [blue, blue, red, red]) await player.endPhase();
  for (const player of [blue, red]) await expect(player.prompt).toContainText("Victory for Blue");

  await red.press("Watch the replay");
  const thought = red.page.getByRole("region", { name: "What Red thought" });
  const truth = red.page.getByRole("region", { name: "What was there" });
  await red.press("Next step");
  await expect(truth).toContainText("Scouts moved from 0202 to 0402");
  await expect(thought).toContainText("Sighted: Scouts");
  await red.page.getByLabel("Whose view").selectOption("As Blue");
  await expect(red.page.getByRole("region", { name: "What Blue thought" })).toContainText(
    "Sighted: Pickets",
  );
});

test("a rejection is explained at its place", async ({ server, openSeat }) => {
  const flooded = scenario("mill").replace("[map.terrain]", '[map.terrain]\nwater = ["0906"]');
  const blue = await openSeat(await server.host(flooded), "blue");
  await blue.pick("0202");
  await blue.pick("0906");
  await expect(blue.bubble).toContainText("The water at 0906 is impassable to Scouts");
  const [box, at] = [await blue.bubble.boundingBox(), await blue.onScreen("0906")];
  expect(Math.abs((box?.y ?? 0) - at.y)).toBeLessThan(130);

  await blue.endPhase();
  await expect(blue.button("Attack")).toBeVisible();
  await expect(blue.button("Fire")).toHaveCount(0);
});

test("a turn can be played by keyboard alone", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("mill")), "blue");
  await expect(blue.button("Next unit")).toBeVisible();
  for (const key of ["n", "ArrowRight", "ArrowRight", "Enter"]) await blue.page.keyboard.press(key);
  await expect(blue.bubble).toContainText("Move to 0402: 2 of 4 movement");
  await blue.page.keyboard.press("Enter");
  const roster = (await blue.tab("Units")).getByRole("list", { name: "Blue" });
  await expect(roster.getByRole("listitem")).toHaveText([/Scouts.*0402/, /Rifles/, /Wagonmasters/]);
});

test("a turn can be played by touch, at phone width", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("mill")), "blue", phone);
  await blue.pick("0202");
  await blue.pick("0402");
  await blue.press("Confirm");
  await expect(await blue.tab("Log")).toContainText("Sighted: Pickets");
  await blue.endPhase();
  expect(await blue.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a stack fans out, and one unit leaves it", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("mill")), "blue");
  await blue.order("0202", "0304", "Move");
  await expect(blue.panel).toContainText(/Scouts.*Rifles|Rifles.*Scouts/);
  await blue.page.keyboard.press("Escape");
  await blue.pick("0304");
  await blue.pick("0304");
  await blue.page.getByRole("list", { name: "The stack" }).getByText("Rifles").click();
  await blue.pick("0305");
  await blue.press("Confirm");
  await expect(await blue.tab("Units")).toContainText(/Scouts.*0304.*Rifles.*0305/);
});

test("the sight tool shows what blocks a line, in words", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("mill")), "blue");
  await blue.press("Sight");
  await blue.drag("0304", "0302");
  await expect(blue.bubble).toHaveText("Seen, at 2 hexes");
  await blue.drag("0304", "0605");
  await expect(blue.bubble).toHaveText("Not seen, at 3 hexes");
  await expect(blue.panel.locator(".blocks")).toContainText(/0505/);
  await expect(blue.panel.locator(".blocks")).toContainText("It is blocked");
  await expect(blue.panel).not.toContainText(/\d\.\d/);
});

test("the sight tool looks for a kind of target, or at a contact", async ({ server, openSeat }) => {
  const match = await server.host(`format = 1
rules = "naval-night"
conditions = { light = "moonlight" }
map = { kind = "table", width = 8000, depth = 6000 }
side = [{ id = "blue" }, { id = "red" }]
unit = [{ id = "b", side = "blue", at = [2000, 3000] }, { id = "r", side = "red", at = [6000, 3000] }]`);
  const blue = await openSeat(match, "blue");
  await blue.press("Sight");
  await blue.drag([2000, 3000], [5000, 1500]);
  await expect(blue.bubble).toContainText(/^Seen, at .*, except a torpedo boat/);
  await expect(blue.panel.locator("cite")).toContainText(["when the light is moonlight"]);
  await blue.page.getByLabel("Look for").selectOption("A torpedo boat");
  await expect(blue.bubble).toContainText("Not seen");
  await expect(blue.panel).toContainText("For a torpedo boat at");
  await blue.pick([6000, 3000]);
  await expect(blue.bubble).toHaveText(/^Seen, at [^,]*$/);
  await expect(blue.panel).toContainText(/For .* of Red .*at \(6000, 3000\)/);
});

test("a sealed flare leaves its unit free to move", async ({ server, openSeat }) => {
  const match = await server.host(`format = 1
rules = "terrain-class"
review = true
conditions = { light = "night" }
map = { kind = "table", width = 36, depth = 24 }
side = [{ id = "blue" }, { id = "red" }]
unit = [{ id = "b", side = "blue", at = [10, 10] }, { id = "r", side = "red", at = [30, 20] }]`);
  const blue = await openSeat(match, "blue");
  await blue.order([10, 10], [16, 10], "Flare");
  await expect(blue.button("Withdraw")).toHaveCount(1);
  await blue.order([10, 10], [10, 13]);
  await expect(blue.button("Withdraw")).toHaveCount(2);
});

test("the log links to places, and prints whole", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("mill")), "blue");
  await blue.order("0202", "0402");
  await (await blue.tab("Log")).getByRole("button", { name: /Sighted: Pickets/ }).click();
  await expect(blue.page.locator(".readout [aria-live]")).toContainText(/0702.*Pickets/);

  await blue.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await blue.page.emulateMedia({ media: "print" });
  await expect(blue.prompt).toBeHidden();
  await expect(blue.page.locator(".printout")).toBeVisible();
  await expect(blue.page.locator(".printout")).toContainText(/the log of Blue.*Sighted: Pickets/);
});

test("chat, dice and the clock reach the right seats", async ({ server, openSeat }) => {
  const match = await server.host(`clock_seconds = 3000\n${scenario("mill")}`);
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  await expect(blue.page.getByRole("timer")).toHaveText(/^(50|4\d):\d\d$/);
  await blue.tab("Chat");
  await blue.page.getByLabel("To", { exact: true }).selectOption("Own side");
  for (const line of ["Whisper one", "Whisper two", "Whisper three"]) {
    if (line.endsWith("three")) await blue.tab("Units");
    await blue.say(line);
    await expect(blue.panel).toContainText(`Blue to Blue: ${line}`);
  }
  await blue.say("x".repeat(300_000));
  await expect(blue.panel.getByRole("alert")).toHaveText("That is too long to send.");
  await blue.expand("Roll dice");
  await blue.press("Roll");
  await expect(await red.tab("Chat")).toContainText(/Blue: Rolled 1d6: [1-6]/);
  expect(red.received.join()).not.toContain("Whisper");
});

test("a table game: ruler, sight, a plotted move and fire", async ({ server, openSeat }) => {
  const match = await server.host(scenario("ridge"));
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  await blue.press("Ruler");
  await blue.drag([2, 2], [14, 2]);
  await expect(blue.bubble).toContainText("12″ at 90°");

  await blue.press("Sight");
  await blue.drag([10, 10], [22, 10]);
  await expect(blue.bubble).toContainText("Not seen");
  await expect(blue.panel).toContainText("ridge");

  await blue.press("Orders");
  await blue.order([10, 10], [13, 3]);
  await expect(blue.panel).toContainText(/Now seen: Sentry .*, 4″ east of the ridge/);
  await blue.endPhase();
  await blue.order([13, 3], [22, 10], "Fire");
  await expect(blue.panel).toContainText(/Fire by Runner on Sentry .*, 4″ east of the ridge/);
  await expect(red.panel).toContainText("Enemy fire on Sentry");
});

test("a line that is over the server's limit fails alone", async ({ server, openSeat }) => {
  await server.kill();
  await server.start("--max-frame-bytes", "2048");
  const blue = await openSeat(await server.host(scenario("mill")), "blue");
  await blue.tab("Chat");
  await blue.say("x".repeat(3000));
  await expect(blue.panel.getByRole("alert")).toContainText("max-frame-bytes is 2048");
  await blue.say("Shorter");
  await expect(blue.panel).toContainText(": Shorter");
});

test("a server that is killed in mid-game loses nothing", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill"));
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  await blue.order("0304", "0305");
  await expect(blue.prompt).toContainText("Next: Wagonmasters.");
  await blue.page.keyboard.press("Escape");
  await blue.pick("0202");
  await blue.pick("0402");
  await expect(blue.button("Confirm")).toBeVisible();

  await server.kill();
  await expect(red.page.getByRole("alert")).toContainText("Reconnecting");
  await blue.press("Confirm");
  await expect(blue.page.getByRole("alert")).toContainText("Your order will be sent again");

  await blue.pick("0302");
  await blue.press("Confirm");
  await expect(blue.bubble).toContainText("Your last order has had no answer yet");
  await blue.page.keyboard.press("Escape");

  await server.start();
  await expect(red.panel).toContainText("Sighted: Scouts");
  for (const { page } of [blue, red]) await expect(page.getByRole("alert")).toBeHidden();
  await expect(await blue.tab("Units")).toContainText(/Scouts.*0402.*2 of 4.*Rifles.*0305/);
});

test("hot-seat: a restart leaves the same player at the screen", async ({ server, visit }) => {
  const match = await server.host(`play = "at-once"\n${scenario("mill")}`);
  const both = await visit(match.link("blue", "red"), {}, match);
  await both.press("I am Blue: show my map");
  await both.endPhase();
  await both.press("Hand over to Red");
  await both.press("I am Red: show my map");
  await both.endPhase();
  await server.kill();
  await expect(both.page.getByRole("alert")).toContainText("Reconnecting");
  await server.start();
  await both.say("Still here.");
  await expect(both.panel).toContainText("Red: Still here.");
});
