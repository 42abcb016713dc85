import { expectAccessible } from "./support/axe";
import { phone, test } from "./support/fixtures";
import { tour } from "./support/screens";

for (const [size, device] of Object.entries({ desktop: {}, phone })) {
  test(`every screen passes axe, and fits a ${size}`, async ({ server, visit, openSeat }) => {
    await tour({ server, visit, openSeat }, device, expectAccessible);
  });
}
