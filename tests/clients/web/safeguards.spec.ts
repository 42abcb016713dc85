// Work that must not be lost or doubled, and views that must not be mistaken for one another.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { adminToken, scenario } from "./support/server";

const withWeather = scenario("mill")
  .replace('rules = ["tactical-hex"]', 'rules = "operational-hex"\nconditions.weather = "overcast"')
  .replace("day_range = 3", "");

async function printed({ page }: Player): Promise<string> {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  return (await page.locator(".printout").textContent()) ?? "";
}

async function saved(player: Player): Promise<string> {
  await player.tab("Game");
  const started = player.page.waitForEvent("download");
  await player.press("Save the transcript");
  const download = await started;
  return download.suggestedFilename() + readFileSync(await download.path(), "utf8");
}

test("the referee prints and saves only the chosen seat's view", async ({ server, openSeat }) => {
  const match = await server.host(`review = true\n${scenario("mill")}`);
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  const expectRedAlone = (text: string, wanted: RegExp): void => {
    expect(text).toMatch(wanted);
    expect(text).not.toMatch(/Rifles|Wagonmasters|Scouts moved/);
  };
  await blue.order("0304", "0305");
  await blue.order("0202", "0402");
  await blue.endPhase();
  await referee.page.getByLabel("Beside the truth").selectOption("Beside Red");
  await referee.page.getByRole("region", { name: "What Red would be told" }).waitFor();
  expectRedAlone(await printed(referee), /the log of Red.*draft.*Sighted: Scouts/);
  await referee.press("Release the phase");
  await expect.poll(() => printed(referee)).toMatch(/^(?!.*draft).*Sighted: Scouts/);
  expectRedAlone(await printed(referee), /the log of Red/);
  expectRedAlone(await saved(referee), /^[\w-]+-red\.json.*Nightjars/s);

  await referee.press("Replay");
  await referee.page.getByRole("region", { name: "What Red thought" }).waitFor();
  expectRedAlone(await printed(referee), /the log of Red.*Sighted: Scouts/);
  await referee.page.getByLabel("Whose view").selectOption("The truth alone");
  await expect.poll(() => printed(referee)).toMatch(/the truth.*Rifles moved/);

  await referee.page.goto(match.link("referee").replace("#", "?view=red#"));
  expectRedAlone(await saved(referee), /^[\w-]+-red\.json.*Nightjars/s);
});

test("a replay has the weather of its moment", async ({ server, openSeat }) => {
  const referee = await openSeat(await server.host(withWeather), "referee");
  const header = referee.page.getByRole("banner");
  await referee.tab("Desk");
  await referee.expand("Weather and light");
  await referee.panel.getByLabel("Light").selectOption("night");
  await referee.press("Set conditions");
  await expect(header).toContainText("Overcast · Night");
  await expect(referee.panel.getByLabel("Weather")).toHaveValue("overcast");
  await expect(referee.panel.getByLabel("Light")).toHaveValue("night");
  await referee.press("Rewind…");
  await referee.page.getByLabel("Timeline").fill("0");
  await expect(header).toContainText("Overcast · Day");
  await referee.press("Back to the game");
  await expect(header).toContainText("Overcast · Night");
});

test("the clock goes by the server's time", async ({ server, visit }) => {
  const match = await server.host(`clock_seconds = 3000\n${scenario("mill")}`);
  const { page } = await visit(server.origin);
  await page.clock.setSystemTime(Date.now() + 20 * 60_000);
  await page.goto(match.link("blue"));
  await expect(page.getByRole("timer")).toHaveText(/^(50|4\d):\d\d$/);
});

test("an order given in an outage outlasts the page", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill"));
  const blue = await openSeat(match, "blue");
  const confirmOfflineAndLeave = async (from: string, to: string): Promise<void> => {
    await blue.pick(from);
    await blue.pick(to);
    await blue.button("Confirm").waitFor();
    await server.kill();
    await blue.press("Confirm");
    await expect(blue.page.getByRole("alert")).toContainText("Your order will be sent again");
    await blue.page.goto("about:blank");
    await server.start();
  };
  await confirmOfflineAndLeave("0202", "0402");
  await blue.page.goto(match.link("blue"));
  await expect(blue.panel).toContainText("Sighted: Pickets");

  await confirmOfflineAndLeave("0304", "0305");
  await blue.page.goto(match.link("referee"));
  await blue.tab("Desk");
  await blue.pressAndConfirm("End the phase");
  await expect.poll(() => blue.accepted).toContain("endPhase");
  await blue.page.goto("about:blank");
  await blue.page.goto(match.link("blue"));
  await expect(blue.page.getByRole("alert")).toContainText(/not carried out.*Rifles: move to 0305/);
  expect(await blue.pageAndStorage()).not.toContain("order/");
});

test("offline, the sight tool and the reach say that they cannot tell", async ({
  server,
  openSeat,
}) => {
  const blue = await openSeat(await server.host(scenario("mill")), "blue");
  await blue.press("Sight");
  await blue.drag("0304", "0302");
  await expect(blue.bubble).toHaveText("Seen, at 2 hexes");
  await server.kill();
  await blue.drag("0304", "0605");
  await expect(blue.bubble).toBeHidden();
  await expect(blue.panel).toContainText("needs the server");
  await blue.press("Orders");
  await blue.pick("0202");
  await blue.press("Move");
  await blue.pick("0302");
  await expect(blue.bubble).toContainText("needs the server");
});

test("End phase asks before it drops a plotted order", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill"));
  const blue = await openSeat(match, "blue");
  await blue.pick("0202");
  await blue.pick("0302");
  await blue.button("Confirm").waitFor();
  await blue.press("End phase");
  await expect(blue.page.getByRole("dialog")).toContainText(/not confirmed.*Move to 0302/);
  await blue.press("Not yet");
  await blue.press("Confirm");
  await expect.poll(() => blue.accepted).toEqual(["move"]);
});

test("what is half typed outlasts tabs, picks and updates", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill"));
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  const { panel } = referee;
  await referee.tab("Desk");
  await referee.expand("Send a report");
  await panel.getByRole("combobox", { name: "To", exact: true }).selectOption("Blue");
  await panel.getByLabel("Text").fill("Dust on the");
  await referee.pick("0202");
  await expect(panel.getByLabel("Text")).toHaveValue("Dust on the");
  await panel.getByLabel("It is about 0202").check();
  await (await referee.tab("Chat")).getByLabel("Message").fill("One mom");

  await referee.tab("Orders");
  await referee.expand("Change this unit");
  await panel.getByLabel("Name").fill("Outri");
  await blue.order("0202", "0402");
  await expect(panel.getByLabel("Movement left")).toHaveValue("2");
  await referee.page.keyboard.type("ders");
  await expect((await referee.tab("Chat")).getByLabel("Message")).toHaveValue("One mom");
  await expect((await referee.tab("Orders")).getByLabel("Name")).toHaveValue("Outriders");

  await referee.tab("Desk");
  await expect(panel.getByLabel("It is about 0402")).toBeChecked();
  await referee.press("Send the report");
  await expect(blue.panel).toContainText("Report: Dust on the");
  await expect(panel.getByLabel("Text")).toHaveValue("");
  await referee.tab("Chat");
  await expect((await referee.tab("Desk")).getByLabel("Text")).toHaveValue("");
});

test("a double click acts once", async ({ server, openSeat }) => {
  const referee = await openSeat(await server.host(scenario("mill")), "referee");
  // The second click comes after the answer to the first, as it does on a fast network.
  const clickTwice = async (name: string): Promise<void> => {
    const count = referee.accepted.length;
    await referee.press(name);
    await expect.poll(() => referee.accepted.length, { intervals: [20] }).toBe(count + 1);
    await referee.page.mouse.down({ clickCount: 2 });
    await referee.page.mouse.up({ clickCount: 2 });
  };
  await referee.pick("0105");
  await referee.expand("Add a unit here");
  await clickTwice("Add the unit");
  await referee.tab("Desk");
  await clickTwice("Pause");
  await referee.say("Done");
  await expect.poll(() => referee.accepted).toContain("chat");
  expect(referee.accepted).toEqual(["addUnit", "pause", "chat"]);
});

test("a double click starts one game", async ({ server, visit }) => {
  const host = await visit(`${server.origin}/#${adminToken}`);
  let posts = 0;
  host.page.on("request", (request) => (posts += Number(request.method() === "POST")));
  await host.press("Start the game");
  await host.button("QR code").first().waitFor();
  await host.button("Start the game").dispatchEvent("click", { detail: 2 });
  await host.page.reload();
  expect(posts).toBe(1);
});

test("hot-seat: a replaced link leaves the other seat its game", async ({
  server,
  visit,
  openSeat,
}) => {
  const match = await server.host(scenario("mill"));
  const both = await visit(match.link("blue", "red"), {}, match);
  await both.press("I am Blue: show my map");
  const referee = await openSeat(match, "referee");
  await referee.tab("Desk");
  await referee.expand("Replace a lost link");
  await referee.pressAndConfirm("New link for Blue");
  const fresh = await referee.panel.getByLabel("Link for Blue").inputValue();

  await expect(both.page.getByRole("alert")).toContainText("Red's link still works");
  expect(both.received.join()).not.toContain("Nightjars");
  await both.press("I am Red: show my map");
  await expect(await both.tab("Units")).toContainText("Nightjars");
  await both.page.goto(server.origin);
  await expect(both.page.getByLabel(/^Link for/)).toHaveValue(match.link("red"));

  await both.page.goto(match.link("blue", "red"));
  await both.page.getByLabel("new link").fill(match.link("referee").replace("/games/", "/games/x"));
  await both.press("Share the screen again");
  await expect(both.page.getByRole("form")).toContainText("not a link to this game");
  await both.page.getByLabel("new link").fill(fresh);
  await both.press("Share the screen again");
  await both.press("I am Blue: show my map");
  await expect(await both.tab("Units")).toContainText("Wagonmasters");

  // This time the link is replaced while the browser is away, and the lobby finds it out.
  await both.page.goto("about:blank");
  await referee.pressAndConfirm("New link for Red");
  await referee.panel.getByLabel("Link for Red").waitFor();
  await both.page.goto(`${server.origin}/#${adminToken}`);
  await both.expand("Turn 1");
  await expect(both.page.getByRole("region", { name: "Games" })).toContainText("been replaced");
  await expect(both.page.getByLabel(/^Link for/)).toHaveCount(1);
  await expect(both.page.getByLabel(/^Link for/)).toHaveValue(fresh);
});
