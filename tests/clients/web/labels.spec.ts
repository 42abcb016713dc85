import { collisionsAfter } from "./support/collisions";
import { expect, test } from "./support/fixtures";
import { bundled, playUntil } from "./support/server";

// screenshots.ts does the same for every bundled scenario.
for (const name of ["varreval-hedgerows", "crow-hill"]) {
  test(`no label is written on a counter or another: ${name}`, async ({ server, openSeat }) => {
    const match = await server.host(`seed = 1\n${bundled(name)}`);
    await playUntil(match, 3);
    const { page } = await openSeat(match, "referee");
    for (const button of ["+", "Fit"]) expect(await collisionsAfter(page, button)).toEqual([]);
  });
}
