// Free play at one screen, which is passed to whoever has to act.

import { expect, phone, test } from "./support/fixtures";
import { FreePlayer } from "./support/free-play";
import type { Player } from "./support/player";
import { bundled, scenario } from "./support/server";
import { expectAccessible } from "./support/umpire";

const text = scenario("shelf").replace('"1-1-3"', '"1-1-3", back_factors = "0-1-3"');
const secrets = { Blue: /Jaegers|2-1-2|Low on oats/, Red: /Lurkers|3-3-3|Bluffing/ };

async function everyTab(player: Player): Promise<string> {
  let pages = "";
  for (const name of ["Table", "Units", "Log", "Chat", "Key", "Game", "Orders"]) {
    await player.tab(name);
    pages += await player.pageAndStorage();
  }
  return pages;
}

async function pass(player: Player, to: keyof typeof secrets): Promise<void> {
  const from = to === "Red" ? "Blue" : "Red";
  await player.press(`Pass the screen to ${to}`);
  await expect(player.page.getByRole("heading")).toHaveText([`Pass the screen to ${to}`]);
  const curtain = await player.pageAndStorage();
  for (const trace of [secrets.Blue, secrets.Red, /<canvas|<svg|data:/])
    expect(curtain).not.toMatch(trace);
  await player.press(`I am ${to}: show my map`);
  await expect(player.page.locator(".masthead .seat")).toHaveText(to);
  const pages = await everyTab(player);
  expect(pages).toMatch(secrets[to]);
  expect(pages).not.toMatch(secrets[from]);
}

for (const [name, device] of Object.entries({ desktop: {}, phone })) {
  test(`the defender flips and retreats in the attacker's phase: ${name}`, async ({
    server,
    visit,
  }) => {
    const match = await server.host(text);
    const player = await visit(match.link("blue", "red"), device, match);
    const both = new FreePlayer(player);
    await player.press("I am Blue: show my map");
    await both.show("B2");
    await player.tab("Chat");
    await player.page.getByLabel("Message").fill("Low on oats");
    await expectAccessible(player);
    expect(player.received.join()).not.toMatch(secrets.Red);

    await pass(player, "Red");
    await expect(player.prompt).toContainText("Blue to play");
    await expect(player.button("End phase")).toBeHidden();
    await expect(both.latest).toContainText(/Blue showed.*Hussars/);
    await both.select("C2");
    await both.give("Flip Sentries");
    await player.expand("Write a marker");
    await player.panel.getByRole("textbox", { name: "Marker" }).fill("Bluffing");
    await both.accepted(() => player.page.keyboard.press("Enter"));
    await both.move("C2", "C4");
    await expectAccessible(player);

    await pass(player, "Blue");
    await expect(player.prompt).toContainText("Your turn");
    await both.move("B2", "C2");
    await expect(await player.tab("Units")).toContainText(/Hussars.*C2.*C4/s);
    await expect(player.panel).toContainText("0-1-3");
  });
}

test("a passed screen outlasts a restart, and comes back when the turn is stepped", async ({
  server,
  visit,
}) => {
  const match = await server.host(text);
  const player = await visit(match.link("blue", "red"), {}, match);
  const both = new FreePlayer(player);
  await player.press("I am Blue: show my map");
  await pass(player, "Red");
  await server.kill();
  await expect(player.page.getByRole("alert")).toContainText("The connection is lost");
  await server.start();
  await expect(player.button("Pass the screen to Blue")).toBeEnabled();
  await both.move("C2", "C3");
  await player.tab("Table");
  await player.press("Next turn");
  await player.press("Hand over to Blue");
  await player.press("I am Blue: show my map");
  await expect(player.page.getByRole("banner")).toContainText("Turn 2");
});

test("the screen goes only to the link's own seats, and only in free play", async ({
  server,
  visit,
}) => {
  const match = await server.host(scenario("three-fields"));
  const two = await visit(match.link("blue", "green"), {}, match);
  await two.press("I am Blue: show my map");
  await expect(two.button(/^Pass the screen/)).toHaveText("Pass the screen to Green");

  const three = await visit(match.link("blue", "red", "green"), {}, match);
  await three.press("I am Blue: show my map");
  await three.press("Pass the screen…");
  await expectAccessible(three);
  await three.press("To Green");
  await three.press("I am Green: show my map");
  await expect(await three.tab("Units")).toContainText("Foresters");
  expect(three.received.join()).not.toContain("Nightjars");

  const ruled = await server.host(scenario("mill"));
  const both = await visit(ruled.link("blue", "red"), {}, ruled);
  await both.press("I am Blue: show my map");
  await both.order("0202", "0402");
  await expect(both.button(/^Pass the screen/)).toBeHidden();
});

test("the first curtain has the side's name", async ({ server, visit }) => {
  const match = await server.host(bundled("skarra-roads"));
  const both = await visit(match.link("fleet", "boats"));
  await expect(both.page).toHaveTitle("Hot-seat: pass to The Squadron · Night in Skarra Roads");
  await both.press("I am The Squadron: show my map");
  await expect(both.page).toHaveTitle("● Hot-seat: The Squadron · Night in Skarra Roads");
});
