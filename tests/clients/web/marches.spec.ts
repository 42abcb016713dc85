// Moves of many turns, and waiting for news, in games without couriers.

import { expectAccessible } from "./support/axe";
import { waitForNews } from "./support/commander";
import { expect, phone, test } from "./support/fixtures";
import { scenario } from "./support/server";

const longMill = scenario("mill").replace("turns = 1", "turns = 9");

test("a march goes on while both players wait, and its end is news", async ({ server, visit }) => {
  const match = await server.host(longMill.replace('at = "0108"', 'at = "0108"\nmovement = 2'));
  const both = await visit(match.link("blue", "red"), {}, match);
  await both.press("I am Blue: show my map");
  await both.pick("0108");
  await both.pick("0708");
  await expect(both.bubble).toContainText("March to 0708: about 3 turns");
  await both.press("Confirm");
  await expect(both.page.locator(".mark.march").first()).toBeVisible();
  await both.press("Wait for news");
  await expect(both.page.getByRole("dialog")).toContainText("2 units can still act");
  await expectAccessible("asking to wait", both);
  await both.press("Wait");

  await both.press("Hand over to Red");
  await both.press("I am Red: show my map");
  await expect(both.prompt).toContainText("Your turn");
  await expect(both.page.locator(".mark.march")).toHaveCount(0);
  await waitForNews(both);
  await both.press("Hand over to Blue");
  await both.press("I am Blue: show my map");
  const account = both.page.getByRole("region", { name: "What happened" });
  await expect(account).toContainText(/Turns 1 to 3.*Turn 3 Wagonmasters arrived at 0708/);
  await expect(both.prompt).toContainText("Your turn");
});

test("on a table a march is offered beside the move, and both it and a wait can be stopped", async ({
  server,
  openSeat,
}) => {
  const blue = await openSeat(
    await server.host(scenario("ridge").replace("turns = 2", "turns = 9")),
    "blue",
    phone,
  );
  await blue.pick([10, 10]);
  await blue.pick([2, 22]);
  await blue.press("March: about 2 turns");
  await blue.press("Confirm");
  await expect(blue.panel.getByRole("region", { name: "On the march" })).toContainText(
    "Runner: to (2, 22)",
  );
  await expectAccessible("marching", blue);
  await blue.press("Stop the march of Runner");
  await expect(blue.page.locator(".mark.march")).toHaveCount(0);

  await waitForNews(blue, "5");
  await expect(blue.prompt).toContainText(/Waiting for news, or for turn 5.*as it was in turn 1/);
  await (await blue.tab("Units")).getByRole("button", { name: /^Runner/ }).click();
  await expect(await blue.tab("Orders")).toContainText("To give orders, stop waiting");
  await expect(blue.page).not.toHaveTitle(/●/);
  await blue.press("Stop waiting");
  await expect(blue.prompt).toContainText("Waiting for Red");
});

test("a seat that waits sees no turn go by, until it stops", async ({ server, openSeat }) => {
  const match = await server.host(`clock_seconds = 3000\n${longMill}`);
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  await expect(blue.page.getByRole("timer")).toBeVisible();
  await waitForNews(blue);
  await waitForNews(red, "4");
  await expect(red.page.getByRole("banner")).toContainText("Turn 4");
  await blue.page.reload();
  await expect(blue.page.getByRole("banner")).toContainText("As of turn 1");
  await expect(blue.page.getByRole("timer")).toBeHidden();
  await expect(blue.button("End phase")).toBeHidden();
  await blue.press("Stop waiting");
  await expect(blue.page.getByRole("banner")).toContainText("Turn 4");
  await expect(blue.page.getByRole("timer")).toBeVisible();
});
