// After a handover, no way through the browser's history shows a map without the curtain.

import { anyMap, asCached, noteWhenCached, secrets, wholePage } from "../support/back";
import { scenario } from "../support/server";
import { expect, test } from "./fixtures";
import { panel, type User } from "./user";

async function expectCurtain(user: User): Promise<void> {
  for (const trace of [secrets.Blue, secrets.Red, anyMap])
    expect(await user.run(asCached)).not.toMatch(trace);
  await user.sees("h1", "Pass the screen to Red");
  for (const trace of [secrets.Blue, secrets.Red, anyMap])
    expect(await user.run(wholePage)).not.toMatch(trace);
}

async function liftCurtain(user: User, side: keyof typeof secrets): Promise<void> {
  await user.press(`I am ${side}: show my map`);
  await user.tab("Units");
  await user.sees(panel, secrets[side]);
  expect(await user.run(wholePage)).not.toMatch(secrets[side === "Red" ? "Blue" : "Red"]);
  await user.run(noteWhenCached);
}

async function handOver(user: User): Promise<void> {
  await user.tab("Chat");
  await user.fill(/^Message/, "Low on oats");
  await user.endPhase();
  await user.endPhase();
  await user.press("Hand over to Red");
  await expectCurtain(user);
}

test("Back and Forward after a handover come to the curtain", async ({ server, user }) => {
  const match = await server.host(scenario("mill"));
  const history = user.driver.navigate();
  await history.to(server.origin);
  await history.to(match.link("blue", "red"));
  await liftCurtain(user, "Blue");
  await handOver(user);
  await history.back();
  await user.sees("h2", "Host a game");
  await history.forward();
  await expectCurtain(user);

  await liftCurtain(user, "Red");
  await history.to(`${server.origin}/healthz`);
  await history.back();
  await expectCurtain(user);
  await liftCurtain(user, "Red");
});

test("Back does not find the page that the last player left", async ({ server, user }, info) => {
  const match = await server.host(scenario("mill"));
  const history = user.driver.navigate();
  await history.to(match.link("blue", "red"));
  await liftCurtain(user, "Blue");
  await history.to(server.origin);
  await history.to(match.link("blue", "red"));
  await liftCurtain(user, "Blue");
  await handOver(user);
  await liftCurtain(user, "Red");

  await history.back();
  await user.sees("h2", "Host a game");
  await history.back();
  await expectCurtain(user);
  // The page is sent with no-store, which keeps it out of Firefox's cache but not WebKit's.
  if (info.project.name === "webkit") expect(await user.run(asCached)).not.toBe("");
  await liftCurtain(user, "Red");
});

test("a forgotten tab does not keep the last player's map", async ({ server, user }) => {
  const match = await server.host(scenario("mill"));
  const { driver } = user;
  const forgotten = await driver.getWindowHandle();
  await driver.get(match.link("blue", "red"));
  await liftCurtain(user, "Blue");
  await user.browser.openTab();
  await driver.get(match.link("blue", "red"));
  await liftCurtain(user, "Blue");
  await handOver(user);
  await driver.close();
  await driver.switchTo().window(forgotten);
  await expectCurtain(user);
  await liftCurtain(user, "Red");
});
