// The referee's post desk, and the replay and the editor of a game with couriers.

import type { Locator } from "@playwright/test";
import { parse } from "smol-toml";
import { Author } from "./support/author";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { scenario } from "./support/server";
import { command } from "./support/umpire";

const choose = (within: Locator, name: string, label: string): Promise<unknown> =>
  within.getByRole("combobox", { name, exact: true }).selectOption({ label });

async function forge(referee: Player, text: string): Promise<void> {
  await referee.panel.getByRole("textbox", { name: "Letter" }).fill(text);
  await referee.press("Send the letter");
  await expect(referee.panel.getByRole("article").filter({ hasText: text })).toBeVisible();
}

test("the referee forges, changes, delays, loses and delivers letters", async ({
  server,
  openSeat,
}) => {
  const match = await server.host(scenario("post-road"));
  const [referee, wing] = [await openSeat(match, "referee"), await openSeat(match, "wing")];
  const post = await referee.tab("Post");
  await referee.expand("Forge a letter");
  await post.getByLabel("Enclose").check();
  for (const text of ["Hold the <b>ford</b>.", "Burn the mill.", "Fall back."])
    await forge(referee, text);
  const onTheirWay = post.getByRole("region", { name: "On their way" }).getByRole("article");
  const first = onTheirWay.first();
  await expect(first).toContainText("From General Ash to Colonel Birch");
  await expect(first).toContainText("Forged At 0102, making for 1302.");
  await expect(referee.page.locator(".courier")).toHaveText(["3"]);

  await first.getByText("Step in").click();
  await first.getByLabel("What it is to say").fill("Leave the ford.");
  await referee.tab("Desk");
  await referee.expand("Send a report");
  await choose(referee.panel, "To", "Colonel Birch alone");
  await referee.panel.getByLabel("Text").fill("A miller talks.");
  await referee.press("Send the report");
  await referee.tab("Post");
  await referee.press("Change the text");
  await referee.pressAndConfirm("Take out the map");
  await first.getByLabel("Turns to stand still").fill("2");
  await referee.press("Set the delay");
  await expect(first).toContainText(/Altered.*Delayed for 2 turns/);
  await expect(first).not.toContainText("A map is enclosed");
  await expectAccessible("the post desk", referee);
  await referee.pressAndConfirm("Deliver now");

  await expect(onTheirWay).toHaveCount(2);
  await first.getByText("Step in").click();
  await referee.pressAndConfirm("Lose it");
  await expect(onTheirWay).toHaveCount(1);
  await first.getByText("Step in").click();
  await choose(first, "Someone else", "Red");
  await referee.press("Hand it over");
  await expect(post.getByRole("region", { name: "Arrived" }).getByRole("article")).toHaveText([
    /read by Red.*Fall back\./,
    /Burn the mill\.Lost/,
    /Came in turn 1.*Leave the ford\./,
  ]);
  await expect(referee.page.locator(".courier")).toHaveCount(0);

  await expect(await wing.tab("Log")).toContainText("A miller talks.");
  await expect.poll(() => wing.received.join()).toContain("Leave the ford.");
  expect(wing.received.join()).not.toMatch(/Hold the|Burn the|Fall back/);
  await referee.press("Reports");
  const sheetOf = (name: string): Locator =>
    referee.page.getByRole("article", { name: `Report for ${name}` });
  await expect(sheetOf("Colonel Birch")).toContainText(/A miller talks/);
  await expect(sheetOf("Colonel Birch")).toContainText(/Leave the ford/);
  await expect(sheetOf("General Ash")).not.toContainText(/miller|ford/);
});

test("a replay steps through the turns that one order ran", async ({ server, openSeat }) => {
  const match = await server.host(scenario("post-road"));
  const referee = await openSeat(match, "referee");
  const { page } = referee;
  await referee.tab("Post");
  await referee.expand("Forge a letter");
  await forge(referee, "Hold the ford.");
  for (const seat of ["General Ash", "Red", "Colonel Birch"]) {
    await command(referee, seat);
    await referee.press("Wait for news");
    await referee.press("Wait");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await command(referee, "Referee");
  await expect(referee.prompt.getByRole("status")).toHaveText("Waiting for Colonel Birch");
  await referee.tab("Desk");
  await referee.expand("The seats");
  await expect(page.getByRole("list", { name: "The seats" }).getByRole("listitem")).toHaveText([
    /^General Ash Waits for news.* With Staff at 0102/,
    /^Red Waits for news/,
    /^Colonel Birch The game waits for this seat/,
  ]);
  await referee.press("Reports");
  await expect(page.getByRole("combobox", { name: "Phase" })).toContainText("Turn 3");
  await expect(page.getByRole("article", { name: "Report for Red" })).toContainText(
    "Waits for news",
  );
  await command(referee, "General Ash");
  await expect(page.getByRole("banner")).toContainText("As of turn 1");
  await referee.press("Stop waiting");
  await expect(page.getByRole("banner")).toContainText("Turn 4");
  await command(referee, "Referee");
  await referee.tab("Desk");
  await referee.press("End the game…");
  await referee.press("End it: a draw");

  const red = await openSeat(match, "red");
  await red.press("Watch the replay");
  await choose(red.page.getByRole("main"), "Whose view", "As Colonel Birch");
  const thought = red.page.getByRole("region", { name: "What Colonel Birch thought" });
  const truth = red.page.getByRole("region", { name: "What was there" });
  await red.press(/^Referee forged a letter from General Ash to Colonel Birch/);
  await expect(truth).toContainText("sets out at 0102");
  for (const [turn, letters] of [
    [2, 0],
    [3, 0],
    [4, 1],
  ]) {
    await red.press("Next phase");
    await expect(red.page.locator(".timeline output")).toContainText(`Turn ${turn}`);
    await expect(thought).toContainText(letters ? "Hold the ford" : "Waits for news");
    await expect(truth.locator(".mark.ride")).toHaveCount(1);
    await expect(thought.getByRole("button", { name: "Letters" })).toHaveText(
      `Letters: ${letters}`,
    );
  }
  await expect(thought.locator(".courier")).toHaveCount(0);
  await thought.getByRole("button", { name: "Letters" }).click();
  await expect(thought.getByRole("article")).toContainText("Hold the ford.");
  await expectAccessible("the replay", red);
});

test("the editor keeps and changes couriers and headquarters", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { player: host } = author;
  const { couriers, commander } = parse(scenario("post-road"));
  await author.choose(/^A scenario, with/, { "post-road.toml": scenario("post-road") });
  await author.expectChecks("Ready to play");
  const kept = parse(await author.download());
  expect([kept.couriers, kept.commander]).toEqual([couriers, commander]);

  await host.expand("Commanders");
  await host.press("Put Rifles earlier");
  await host.press("Describe Red's own seat");
  const own = author.group("Red's own seat");
  await author.type("Name", "Marshal Cedar", own);
  await own.getByRole("button", { name: "Add to the list" }).click();
  await host.expand("Couriers");
  await author.type("Chance of capture, in 6", "7");
  await author.checks.getByRole("button", { name: "Chance of capture, in 6 is 7" }).click();
  await expect(author.field("Chance of capture, in 6")).toBeFocused();
  await author.type("Chance of capture, in 6", "");
  await author.type("Together within (hexes)", "2");
  await author.expectChecks("Ready to play");
  await expectAccessible("the editor", host);
  const changed = parse(await author.download());
  expect(changed.couriers).toEqual({ speed: 4, together: 2 });
  expect(changed.commander).toMatchObject([
    {},
    { headquarters: ["rifles", "hussars"] },
    { id: "red", side: "red", name: "Marshal Cedar", headquarters: "pickets" },
  ]);
  await host.panel.getByLabel("Commanders know only").uncheck();
  const plain = await author.download();
  expect(plain).not.toContain("[couriers]");
  expect(server.check(plain)).toContain(": ok");
});
