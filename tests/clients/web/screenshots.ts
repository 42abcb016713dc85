// Takes the manual's pictures, and leaves one of every screen in build/screens to look over.

import { Author } from "./support/author";
import { collisionsAfter } from "./support/collisions";
import { expect, phone, test } from "./support/fixtures";
import { tour } from "./support/screens";
import { bundled, bundledNames, playUntil } from "./support/server";

test("the README's pictures", async ({ server, openSeat }) => {
  const match = await server.host(`seed = 1\n${bundled("varreval-hedgerows")}`);
  await playUntil(match, 2);
  for (const seat of match.seats) {
    const player = await openSeat(match, seat, { viewport: { width: 1200, height: 720 } });
    await player.tab("Log");
    await player.press("Zoom in");
    await player.page.waitForTimeout(500);
    await player.page.screenshot({ path: `docs/images/${seat}.png` });
  }
});

test("the editor's picture", async ({ server, visit }) => {
  const author = await Author.openEditor(
    { server, visit },
    { viewport: { width: 1040, height: 620 } },
  );
  const host = author.player;
  await host.press(/^Tactical hexes/);
  await author.type("Title", "The road through the woods");
  await author.host();
  await host.tab("Ground");
  await host.press("Road");
  await host.drag("0105", "1205");
  await host.press("Town");
  await host.drag("0904", "1004");
  await host.press("Hedge");
  for (const hex of ["0306", "0307", "0307", "0406", "0406", "0407"]) await host.pick(hex);
  await host.page.getByLabel("See as").selectOption("See as Blue");
  await author.expectChecks("Blue sees");
  await host.page.mouse.move(0, 0);
  await host.page.waitForTimeout(500);
  await host.page.screenshot({ path: "docs/images/editor.png" });
});

for (const name of bundledNames) {
  test(`the middle of ${name}`, async ({ server, openSeat }) => {
    const match = await server.host(bundled(name));
    await playUntil(match, 3);
    const { page } = await openSeat(match, match.seats[0] ?? "");
    await page.waitForTimeout(500);
    await page.screenshot({ path: `build/screens/scenario-${name}.png` });
    const truth = await openSeat(match, "referee");
    for (const each of [page, truth.page])
      for (const button of ["+", "+", "Fit", "−"])
        expect(await collisionsAfter(each, button)).toEqual([]);
  });
}

for (const [size, device] of Object.entries({ desktop: {}, phone })) {
  test(`every screen of a ${size}`, async ({ server, visit, openSeat }) => {
    await tour({ server, visit, openSeat }, device, async (name, { page }) => {
      await page.waitForTimeout(300);
      await page.screenshot({ path: `build/screens/${size}-${name}.png` });
    });
  });
}
