import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { adminToken, scenario } from "./support/server";

const tabs = ["Orders", "Units", "Log", "Chat", "Key", "Game"];

test("a hidden unit's name is in no page and no frame", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill").replace("turns = 1", "turns = 2"));
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  await blue.order("0202", "0402");
  for (const player of [blue, blue]) await player.endPhase();
  await red.order("1107", "1106");
  for (const player of [red, red]) await player.endPhase();
  await blue.press("Sight");
  await blue.drag("0402", "1106");
  await expect(blue.bubble).toContainText("Not seen");
  await blue.page.reload();

  let pages = "";
  for (const name of tabs) {
    await blue.tab(name);
    pages += await blue.pageAndStorage();
  }
  await blue.press("Replay");
  await blue.press("Next phase");
  pages += await blue.pageAndStorage();

  // The same search finds what Blue has seen, and what Red knows.
  for (const known of [pages, blue.received.join()]) {
    expect(known).toContain("Pickets");
    expect(known).not.toMatch(/Nightjars|red-reserve|red-pickets/);
  }
  expect(red.received.join()).toContain("Nightjars");
});

test("hot-seat: the last player's view is gone before the curtain lifts", async ({
  server,
  visit,
}) => {
  const match = await server.host(scenario("mill"));
  const both = await visit(match.link("blue", "red"), {}, match);
  await both.press("I am Blue: show my map");
  await expect(both.panel).toContainText("Grasshopper");
  await expect(await both.tab("Units")).toContainText("Wagonmasters");
  await both.endPhase();
  await both.endPhase();

  await both.press("Hand over to Red");
  await expect(both.page.getByRole("heading")).toHaveText(["Pass the screen to Red"]);
  expect(await both.pageAndStorage()).not.toMatch(/Wagonmasters|Grasshopper|<canvas|<svg|data:/);
  expect(both.received.join()).not.toContain("Nightjars");

  await both.page.reload();
  await both.press("I am Red: show my map");
  await expect(await both.tab("Units")).toContainText("Nightjars");
  for (const name of tabs) {
    await both.tab(name);
    expect(await both.pageAndStorage()).not.toMatch(/Wagonmasters|Grasshopper/);
  }
});

test("markup in names and chat stays text", async ({ server, openSeat, visit }) => {
  const markup = "<img src=x onerror=alert(1)><b id=planted>&amp;</b>";
  const text = scenario("mill").replace(/^(title|name|intelligence) = "/gm, `$1 = "${markup}`);
  const match = await server.host(text);
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  await blue.order("0202", "0402");
  await blue.say(markup);
  for (const player of [blue, referee]) {
    for (const name of ["Units", "Chat", "Game"]) {
      await expect(await player.tab(name)).toContainText(markup);
      await expect(player.page.locator("#planted, [onerror]")).toHaveCount(0);
    }
  }
  const lobby = await visit(`${server.origin}/#${adminToken}`);
  await expect(lobby.page.getByRole("region", { name: "Games" })).toContainText(markup);
  await expect(lobby.page.locator("#planted, [onerror]")).toHaveCount(0);
});

test("the page's policy refuses inline script and markup from strings", async ({
  server,
  page,
}) => {
  const response = await page.goto(server.origin);
  const policy = response?.headers()["content-security-policy"];
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(policy).not.toContain("unsafe");
  await expect(page.evaluate(() => (document.body.innerHTML = "<b>bold</b>"))).rejects.toThrow(
    /TrustedHTML/,
  );
});

test("a wrong link opens nothing, and says so", async ({ server, visit }) => {
  const match = await server.host(scenario("mill"));
  const stranger = await visit(match.link("blue").slice(0, -1));
  await expect(stranger.page.getByRole("heading")).toHaveText(["This link does not open a game"]);
  expect(stranger.received.join()).not.toContain("Scouts");
});

test("spectators see their side, and get no controls", async ({ server, openSeat, visit }) => {
  const match = await server.host(scenario("mill"));
  const blue = await openSeat(match, "blue");
  await blue.tab("Game");
  await blue.expand("Spectators");
  await blue.pressAndConfirm("Make a spectators' link");
  const link = await blue.page.getByLabel("Link for Spectators").inputValue();
  const watcher = await visit(link, {}, match);
  await expect(watcher.prompt).toContainText("You are watching");
  await watcher.pick("0202");
  await expect(watcher.panel).toContainText("Scouts");
  await expect(watcher.button(/End phase|Move/)).toHaveCount(0);
});

test("spectators see everything only once both sides agree", async ({
  server,
  openSeat,
  visit,
}) => {
  const match = await server.host(scenario("mill"));
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  for (const player of [blue, red]) {
    await player.tab("Game");
    await player.expand("Spectators");
    await player.panel.getByLabel("Turns of delay").fill("0");
  }
  await blue.pressAndConfirm("Make a spectators' link");
  const watcher = await visit(await blue.page.getByLabel("Link for Spectators").inputValue());
  await watcher.tab("Game");
  const everything = watcher.page.getByRole("link", { name: "See everything" });
  await blue.press("Agree");
  await expect(red.panel).toContainText("Agreed so far: Blue");
  await expect(everything).toBeHidden();
  expect(watcher.received.join()).not.toContain("Nightjars");

  await red.press("Agree");
  await everything.click();
  await expect(watcher.page.getByRole("banner")).toContainText("Referee");
  await expect(await watcher.tab("Units")).toContainText("Nightjars");
  await blue.press("End the spectators' link");
  await expect(watcher.page.getByRole("heading")).toHaveText(["This link does not open a game"]);
});

test("a saved transcript has only what its seat was told", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("mill")), "blue");
  await blue.tab("Game");
  const download = blue.page.waitForEvent("download");
  await blue.press("Save the transcript");
  const saved = readFileSync(await (await download).path(), "utf8");
  expect(saved).toContain("Scouts");
  expect(saved).not.toContain("Nightjars");
});
