// Takes the README's pictures, and leaves one of every screen in build/screens to look over.

import { phone, test } from "./support/fixtures";
import { tour } from "./support/screens";

for (const [size, device] of Object.entries({ desktop: {}, phone })) {
  test(`every screen of a ${size}`, async ({ server, visit, sit }) => {
    await tour({ server, visit, sit }, device, async (name, { page }) => {
      await page.waitForTimeout(300);
      await page.screenshot({ path: `build/screens/${size}-${name}.png` });
    });
  });
}
