import { scenario } from "../support/server";
import { test } from "./fixtures";
import { panel, prompt } from "./user";

// The scouts outlast any return fire.
const text = scenario("mill")
  .replace('"0702"', '"0502"')
  .replace("movement = 4", "movement = 4\nstrength = 4");

test("a short game is played from its links to the result", async ({ server, user }) => {
  const match = await server.host(text);
  const { board } = match;
  const { driver } = user;
  await driver.get(match.link("blue"));
  await user.sees(prompt, "Your turn");
  await user.pick(board, "0202");
  await user.drag(board, "0202", "0402");
  await user.press("Confirm");
  await user.tab("Units");
  await user.sees(panel, /Scouts[^]*0402/);
  await user.endPhase();

  await user.deselect();
  await user.pick(board, "0402");
  await user.tab("Orders");
  await user.press(/Fire$/);
  await user.pick(board, "0502");
  await user.press("Confirm");
  await user.tab("Log");
  await user.sees(panel, /fire.*Scouts|Scouts.*fire/i);
  await user.tab("Chat");
  await user.fill(/^Message/, "The mill is ours.");
  await user.press("Send");
  await user.sees(panel, /Blue.*The mill is ours/);

  await driver.navigate().refresh();
  await user.tab("Units");
  await user.sees(panel, /Scouts[^]*0402/);
  // A page that comes back from the cache has lost its connection.
  await driver.get(server.origin);
  await driver.navigate().back();
  await user.endPhase();
  await user.sees(prompt, "Waiting for Red");

  await user.browser.openTab();
  await driver.get(match.link("red"));
  await user.tab("Chat");
  await user.sees(panel, /Blue.*The mill is ours/);
  await user.endPhase();
  await user.endPhase();
  await user.sees("body", "Victory for Blue");
});
