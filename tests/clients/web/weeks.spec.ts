import type { Locator } from "@playwright/test";
import { recoveryCode, signInWith, storedKey } from "./support/accounts";
import { expectAccessible } from "./support/axe";
import { expect, phone, test } from "./support/fixtures";
import { cardsOf, openLobby, playerWithName, upload } from "./support/lobby";
import type { Player } from "./support/player";
import { adminToken, scenario } from "./support/server";

const heading = ({ page }: Player): Locator => page.getByRole("heading", { level: 1 });
const follow = ({ page }: Player, name: string | RegExp): Promise<void> =>
  page.getByRole("link", { name }).click();

test("two players go from an invitation to a rematch, on a server where only the admin starts games", async ({
  server,
  visit,
}) => {
  const marshal = await visit(`${server.origin}/#${adminToken}`);
  await marshal.expand("Play over days or weeks");
  await playerWithName(marshal, "Marshal");
  const invite = async (text: string, title: string): Promise<string> => {
    await upload(marshal, text);
    await marshal.page.getByRole("heading", { name: title }).waitFor();
    await marshal.press("Start the game");
    return cardsOf(marshal).filter({ hasText: title }).getByLabel("Link for Red").inputValue();
  };
  const first = await invite(scenario("mill"), "The mill");
  const timed = `clock_seconds = 172800\n${scenario("mill").replace("The mill", "The ford")}`;
  const second = await invite(timed, "The ford");
  const address = first.split("#")[0] ?? "";

  const rival = await visit(first, phone);
  await test.step("a name takes one seat, and a press the next", async () => {
    await expect(rival.page.getByRole("main")).toContainText(/The mill.*play Red.*Blue: Marshal/);
    await expectAccessible("invitation", rival);
    await rival.page.getByLabel("Your name").fill("<b>Rival</b>");
    await rival.press("Join the game");
    await expect(rival.page.getByRole("banner")).toContainText("against Marshal");
    expect(rival.page.url()).toBe(address);
    await rival.expand("a recovery code to keep");
    await expectAccessible("game", rival);
    await rival.page.goto(second);
    await expect(rival.page.getByRole("main")).toContainText("2 days for each phase · No referee");
    await rival.press("Join as <b>Rival</b>");
    await rival.prompt.waitFor();
  });

  await test.step("My games puts the nearest deadline first, and leads to the next", async () => {
    await rival.page.goto(address);
    await rival.say("Good luck.");
    await expect(rival.panel.getByRole("listitem")).toContainText("Good luck.");
    await openLobby(marshal);
    await expect(cardsOf(marshal)).toHaveText([
      /^The ford.*Red: <b>Rival<\/b>.*Turn 1 of 1.*1 d 23 h left Your turn$/,
      /^The mill.*1 unread in chat +Your turn$/,
    ]);
    await expect(marshal.page).toHaveTitle("(2) Lobby · Vedette");
    await expect(marshal.page.getByRole("region", { name: "Other games" })).toHaveCount(0);
    await expectAccessible("my-games", marshal);

    await follow(marshal, "The ford");
    await expect(marshal.page.getByRole("link", { name: "My games 1 waiting" })).toBeVisible();
    const next = marshal.page.getByRole("link", { name: "Next game" });
    await expect(next).toHaveCount(0);
    while ((await marshal.prompt.innerText()).includes("Your turn")) await marshal.endPhase();
    await next.click();
    await expect(marshal.page).toHaveURL(address);
    await expect(await marshal.tab("Chat")).toContainText("Good luck.");
    await follow(marshal, "My games");
    await expect(cardsOf(marshal)).toHaveText([/^The mill(?!.*unread)/, /^The ford.*Red to play$/]);
  });

  await test.step("another player's key does not open the game", async () => {
    const stranger = await playerWithName(await visit(server.origin), "Stranger");
    await stranger.page.goto(address);
    await expect(heading(stranger)).toHaveText("This is not one of your games");
    await stranger.page.goto(first);
    await expect(stranger.page.getByRole("alert")).toContainText("Someone else may have used");
    expect(stranger.received.join()).not.toMatch(/Scouts|Nightjars|Marshal/);
  });

  await openLobby(rival);
  const code = await recoveryCode(rival).inputValue();
  await expectAccessible("my-games on a phone", rival);
  await follow(rival, "Devices and notices");
  await rival.press("Add a device");
  const personal = await rival.page.getByLabel("Your personal link", { exact: true }).inputValue();
  const laptop = await visit(personal);
  await test.step("a second device has the seat until it is signed out", async () => {
    await laptop.press("Sign in");
    await follow(laptop, "The mill");
    await expect(await laptop.tab("Units")).toContainText("Nightjars");
    expect(await laptop.page.content()).not.toContain(await storedKey(laptop));
    expect(await laptop.pageAndStorage()).not.toContain("link/");
    await rival.page.getByText("is now signed in").waitFor();
    await rival.press("Close");
    await rival.press(/^Sign out (?!this)/);
    await rival.page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
    await expect(heading(laptop)).toHaveText("This device was signed out");
    expect(await laptop.page.content()).not.toContain("Nightjars");
    await expectAccessible("signed-out", laptop);
  });

  await test.step("the recovery code brings a cleared browser back, once", async () => {
    await rival.page.evaluate(() => localStorage.clear());
    await rival.page.goto(address);
    await expect(heading(rival)).toHaveText("Sign in to open this game");
    await signInWith(rival, code);
    await rival.prompt.waitFor();
    await signInWith(laptop, code);
    await expect(laptop.page.getByRole("form").getByRole("alert")).toContainText("used");
  });

  await test.step("the rematch swaps the sides", async () => {
    await rival.tab("Game");
    await rival.pressAndConfirm("Concede");
    const result = rival.page.getByRole("region", { name: "Result" });
    await expect(result).toContainText("You may not start games on this server");
    await marshal.page.goto(address);
    await marshal.page.getByLabel("Swap sides").check();
    await expectAccessible("result", marshal);
    await marshal.press("Rematch");
    await expect(marshal.page).toHaveTitle("Red · The mill");
    expect(marshal.page.url()).not.toBe(address);
    await rival.page.evaluate(() => dispatchEvent(new Event("focus")));
    await rival.press("Accept the rematch");
    await expect(rival.page).toHaveURL(marshal.page.url());
    await expect(rival.page).toHaveTitle("● Blue · The mill");
  });
});
