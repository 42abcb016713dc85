import axe from "axe-core";
import { expect, phone, test } from "./support/fixtures";
import { tour } from "./support/screens";

for (const [size, device] of Object.entries({ desktop: {}, phone })) {
  test(`every screen passes axe, and fits a ${size}`, async ({ server, visit, openSeat }) => {
    await tour({ server, visit, openSeat }, device, async (name, { page }) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
      const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(faults, name).toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, name).toBe(page.viewportSize()?.width);
    });
  });
}
