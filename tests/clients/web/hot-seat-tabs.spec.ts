// The last player's map stays behind neither in a forgotten tab nor in the browser's history.

import { anyMap, secrets, wholePage } from "./support/back";
import { expect, test } from "./support/fixtures";
import { Player } from "./support/player";
import { scenario } from "./support/server";

async function liftCurtain(player: Player): Promise<void> {
  await player.press("I am Blue: show my map");
  await expect(await player.tab("Units")).toContainText(secrets.Blue);
}

async function expectNoTrace({ page }: Player): Promise<void> {
  for (const trace of [secrets.Blue, anyMap])
    expect(await page.evaluate(wholePage)).not.toMatch(trace);
}

test("a hot-seat page is emptied when it is left, or another shows a map", async ({
  server,
  visit,
}) => {
  const link = (await server.host(scenario("mill"))).link("blue", "red");
  const first = await visit(link);
  await liftCurtain(first);
  const second = new Player(await first.page.context().newPage(), undefined, false);
  await second.page.goto(link);
  await liftCurtain(second);
  await expect(first.page.getByRole("heading")).toHaveText(["Pass the screen to Blue"]);
  await expectNoTrace(first);

  // Playwright turns the back/forward cache off. The tests in browsers/ use real ones.
  const signal = (name: string): Promise<boolean> =>
    second.page.evaluate(
      (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })),
      name,
    );
  await signal("pagehide");
  await expectNoTrace(second);
  await signal("pageshow");
  await liftCurtain(second);
});
