// What happened while a player was away.

import type { Locator } from "@playwright/test";
import { longestPlayMs } from "../../../clients/web/src/game/beats";
import { expect, phone, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { scenario } from "./support/server";
import { expectAccessible } from "./support/umpire";

/** Red's pickets start near, and are too strong to miss. */
const text = scenario("mill")
  .replace("turns = 1", "turns = 2")
  .replace('at = "0702"', 'at = "0502"\nstrength = 30');

const accountOf = ({ page }: Player): Locator =>
  page.getByRole("region", { name: "What happened" });
const badgeOf = ({ page }: Player, name: string): Locator =>
  page.getByRole("tab", { name }).locator(".badge");

async function raid(red: Player): Promise<void> {
  await red.order("0502", "0302");
  await red.endPhase();
  await red.order("0302", "0202", "Fire");
  await expect(red.page.locator(".news")).toContainText(/on Scouts .* Enemy Scouts destroyed/);
  await red.endPhase();
}

/** The page's clock is stopped, so that no beat is missed and none ends by itself. */
async function watchPlayback(player: Player): Promise<void> {
  const { page } = player;
  const playback = page.getByRole("group", { name: "Playback" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await player.press("Play it on the map");
  await expect(playback).toContainText("Seen moving");
  await expect(async () => {
    await page.clock.fastForward(400);
    expect(await page.locator(".hit").allTextContents()).toEqual(["destroyed"]);
  }).toPass({ intervals: [10] });
  await expect(page.locator(".mark.hostile").first()).toBeAttached();
  await page.keyboard.press("Escape");
  await expect(playback).toBeHidden();

  await player.press("Play it on the map");
  await expect(playback).toBeVisible();
  await page.clock.fastForward(longestPlayMs);
  await expect(playback).toBeHidden();
  await page.clock.resume();
}

test("a returning player is told their losses first, and can watch them", async ({
  server,
  openSeat,
}) => {
  const match = await server.host(text);
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  await blue.endPhase();
  await blue.endPhase();
  await expect(accountOf(blue)).toBeHidden();
  await red.say("Look out");
  await red.tab("Orders");
  await raid(red);
  await expect(accountOf(blue)).toContainText("Destroyed: Scouts");
  const trail = blue.page.locator(".mark.trail").first();
  await expect(trail).toBeAttached();
  await blue.say("Ouch");
  await expect(blue.panel).toContainText("Ouch");
  await expect(trail).toBeAttached();

  // This device has nothing stored.
  const away = await openSeat(match, "blue", phone);
  const account = accountOf(away);
  await expect(account).toContainText(
    /Destroyed: Scouts.*fire on Scouts from Pickets.*from 0502 to 0302.*Red: Look out/,
  );
  await expect(account.getByText("Destroyed:")).toBeInViewport();
  await expectAccessible(away);
  await watchPlayback(away);
  await expect(await away.tab("Log")).toContainText(/You left off here.*Seen moving/);

  await away.order("0304", "0305");
  await expect(account).toBeHidden();
  await away.page.reload();
  await expect(badgeOf(away, "Chat")).toHaveText("1");
  await away.tab("Chat");
  await away.page.reload();
  await expect(away.panel).toContainText("Scouts destroyed");
  await expect(badgeOf(away, "Chat")).toBeHidden();
});

test("a phone that wakes in the middle of a phase has the account too", async ({
  server,
  openSeat,
}) => {
  const match = await server.host(text);
  const [blue, red] = [await openSeat(match, "blue", phone), await openSeat(match, "red")];
  await blue.endPhase();
  await blue.endPhase();
  const wake = await blue.holdFrames();
  await server.kill();
  await server.start();
  await expect(red.page.getByRole("alert")).toBeHidden();
  await red.say("Back again");
  await expect(red.panel).toContainText("Red: Back again");
  await red.tab("Orders");
  await red.order("0502", "0302");
  await expect.poll(() => red.accepted).toContain("move");
  await wake();
  await expect(accountOf(blue)).toContainText(/Seen moving.*from 0502 to 0302/);
});

test("the referee's change waits for a player who is plotting", async ({ server, openSeat }) => {
  const match = await server.host(text);
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  await blue.pick("0304");
  await blue.pick("0305");
  await expect(blue.button("Confirm")).toBeVisible();
  await referee.order("0108", "0107", "Put elsewhere");
  const title = accountOf(blue).getByRole("button", { name: "What happened" });
  await expect(title).toHaveAttribute("aria-expanded", "false");
  await blue.press("Confirm");
  await expect.poll(() => blue.accepted).toContain("move");
  await title.click();
  await expect(accountOf(blue)).toContainText("The referee moved Wagonmasters from 0108 to 0107.");
  await blue.press("Dismiss the account");
  await expect(accountOf(blue)).toBeHidden();
  await blue.page.reload();
  await expect(badgeOf(blue, "Log")).toHaveText("1");
});

test("hot-seat: the account comes as the curtain lifts, and nothing is stored", async ({
  server,
  visit,
}) => {
  const match = await server.host(text);
  const both = await visit(match.link("blue", "red"), {}, match);
  await both.press("I am Blue: show my map");
  await both.endPhase();
  await both.endPhase();
  await both.press("Hand over to Red");
  await both.press("I am Red: show my map");
  await raid(both);
  await both.press("Hand over to Blue");
  await both.press("I am Blue: show my map");
  await expect(accountOf(both)).toContainText("Destroyed: Scouts");
  const kept = await both.pageAndStorage();
  for (const ofRed of [`read/${match.gameId}`, "Enemy Scouts", "Pickets moved", "Nightjars"])
    expect(kept).not.toContain(ofRed);
});
