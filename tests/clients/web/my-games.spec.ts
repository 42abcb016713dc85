import { Author } from "./support/author";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { cardsOf, openLobby, playerWithName, upload } from "./support/lobby";
import { drawPicture } from "./support/pictures";
import { scenario } from "./support/server";

test("a player starts a game, opens its seat to anyone, and has a rematch declined", async ({
  server,
  visit,
}) => {
  await server.kill();
  await server.start("--who-may-start", "anyone", "--max-player-upload-bytes", "1048576");
  const marshal = await playerWithName(await visit(server.origin), "Marshal");
  await upload(marshal, `${scenario("mill")}\n#${"-".repeat(2 ** 20)}`);
  await expect(marshal.page.getByRole("alert")).toContainText("a player may upload 1 MiB");
  await upload(marshal, scenario("mill"));
  await marshal.page.getByRole("heading", { name: "The mill" }).waitFor();
  await marshal.page.getByRole("combobox", { name: "Red" }).selectOption("Me");
  await marshal.press("Start the game");
  const link = marshal.page.getByLabel("Link for Blue");
  const invitation = await link.inputValue();
  await expectAccessible("invitations", marshal);
  await marshal.pressAndConfirm("Open to anyone");
  await expect(link).not.toHaveValue(invitation);

  const rival = await playerWithName(await visit(server.origin), "Rival");
  const open = rival.page.getByRole("region", { name: "Open games" });
  await expect(open).toContainText(/The mill.*Blue: open to anyone.*Red: Marshal/);
  await expectAccessible("open-games", rival);
  await rival.page.goto(invitation.split("#")[0] ?? "");
  await rival.button("Join as Blue").waitFor();
  await expectAccessible("open-seat", rival);
  await rival.press("Join as Blue");
  await rival.tab("Game");
  const saving = rival.page.waitForEvent("download");
  await rival.press("Save the transcript");
  expect((await saving).suggestedFilename()).toMatch(/-blue\.json$/);
  await rival.pressAndConfirm("Concede");
  await rival.button("Rematch").waitFor();

  await openLobby(marshal);
  await marshal.expand("Finished (1)");
  await expect(cardsOf(marshal)).toContainText("You won");
  await expectAccessible("finished", marshal);
  await marshal.press("Rematch");
  await marshal.page.getByText("Nobody has taken Blue yet").waitFor();
  await openLobby(rival);
  await expect(cardsOf(rival).first()).toContainText("Rematch offered");
  await expectAccessible("offer", rival);
  await rival.pressAndConfirm("Decline");
  await rival.expand("Finished (1)");
  await rival.pressAndConfirm("Remove");
  await expect(cardsOf(rival)).toHaveCount(0);
  await openLobby(marshal);
  await marshal.pressAndConfirm("Withdraw");
  await expect(cardsOf(marshal)).toHaveText([/You won/]);
});

test("a player referees by the device's key, with the map's picture and each seat's view", async ({
  server,
  visit,
}) => {
  await server.kill();
  await server.start("--who-may-start", "anyone");
  const marshal = await playerWithName(await visit(server.origin), "Marshal");
  await new Author(marshal, server).choose(/^A scenario, with/, {
    "mine.toml": `${scenario("mill")}\n[map.picture]\nfile = "map.png"`,
    "map.png": await drawPicture(marshal, { width: 90, height: 70 }, []),
  });
  await marshal.page.getByRole("heading", { name: "The mill" }).waitFor();
  await marshal.page.getByLabel("I referee").check();
  await marshal.press("Start the game");
  await expect(cardsOf(marshal).getByLabel(/^Link for/)).toHaveCount(2);
  await marshal.page.getByRole("link", { name: "The mill" }).click();
  await marshal.button("Picture").waitFor();
  await marshal.press("Red");
  await expect(marshal.page).toHaveTitle("Referee as Red · The mill");
  await expect(await marshal.tab("Units")).toContainText("Nightjars");
  expect(marshal.page.url()).not.toContain("#");
});

test("a seat's link is added to My games, replaced and withdrawn, and the referee takes it back", async ({
  server,
  visit,
  openSeat,
}) => {
  const match = await server.host(scenario("mill"));
  const address = `${server.origin}/games/${match.gameId}`;
  const blue = await openSeat(match, "blue");
  await blue.tab("Game");
  await blue.expand("Keep this seat in My games");
  await blue.page.getByLabel("Your name").fill("Marshal");
  await blue.press("Add to my games");
  await blue.expand("My seat's link");
  await blue.pressAndConfirm("Replace the link");
  await expect(blue.page).toHaveURL(address);
  await blue.tab("Game");
  await blue.expand("My seat's link");
  const standIn = await visit(await blue.page.getByLabel("Link for Blue").inputValue());
  await standIn.prompt.waitFor();
  await expectAccessible("own-link", blue);
  await blue.pressAndConfirm("Withdraw the link");
  await expect(standIn.page).toHaveTitle(/^Dead link/);

  const referee = await openSeat(match, "referee");
  await referee.tab("Desk");
  await referee.expand("Replace a lost link");
  await referee.pressAndConfirm("New link for Blue");
  await expect(blue.page.getByRole("heading")).toHaveText(["This seat is no longer yours"]);

  // The answer is lost, but the page had the new token before it asked.
  await referee.page.route("**/link", (route) => route.fetch().then(() => route.abort()));
  await referee.pressAndConfirm("Replace my own link");
  await expect(referee.page).not.toHaveURL(match.link("referee"));
  await expect(referee.page).toHaveTitle("Referee · The mill");
  await standIn.page.goto(match.link("referee"));
  await expect(standIn.page).toHaveTitle(/^Dead link/);

  await referee.page.goto(address);
  await expect(referee.page.getByRole("link")).toHaveText([/^Blue/, "Referee", "Go to the lobby"]);
});

test("chat counts as read only while somebody is at the page", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill"));
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  const marks: (string | null)[] = [];
  blue.page.on("request", (sent) => sent.url().endsWith("/seen") && marks.push(sent.postData()));
  const setFocus = (hasFocus: boolean): Promise<void> =>
    blue.page.evaluate((has) => {
      document.hasFocus = () => has;
      dispatchEvent(new Event(has ? "focus" : "blur"));
    }, hasFocus);
  await blue.page.clock.install();
  await setFocus(false);
  await blue.tab("Game");
  await blue.expand("Keep this seat in My games");
  await blue.page.getByLabel("Your name").fill("Marshal");
  await blue.press("Add to my games");
  await blue.page.getByRole("link", { name: "My games" }).waitFor();
  await red.say("Are you there?");
  await expect(await blue.tab("Chat")).toContainText("Are you there?");
  expect(marks).toEqual([]);
  await setFocus(true);
  await expect.poll(() => marks.join()).toContain("chatSequence");

  // The page keeps the focus, but its player has walked away.
  await blue.page.clock.runFor(10_000);
  const before = marks.length;
  await red.say("Still there?");
  await expect(blue.panel).toContainText("Still there?");
  await blue.page.clock.runFor(2000);
  expect(marks).toHaveLength(before);
  await blue.page.mouse.move(5, 5);
  await expect.poll(() => marks.length).toBeGreaterThan(before);
});
