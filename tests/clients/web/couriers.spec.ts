// Commanders who know only what their own units see, and write to each other.

import { expectAccessible } from "./support/axe";
import { draftLetter, sendLetter, waitForNews } from "./support/commander";
import { expect, phone, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { bundled, scenario } from "./support/server";

const despatches = scenario("despatches");

test("a friend shares a hex, reads at once, and takes over", async ({ server, openSeat }) => {
  const match = await server.host(despatches, "?bot=grouchy&bot=red");
  const [emperor, ney] = [await openSeat(match, "blue"), await openSeat(match, "ney", phone)];
  await expect(await emperor.tab("Units")).toContainText(/Friendly Cuirassiers.*under Marshal Ney/);
  await expect(await emperor.tab("Chat")).toContainText("Heard by Marshal Ney, the enemy and");

  await draftLetter(emperor, "Marshal Ney", "é".repeat(2001));
  await expect(emperor.panel).toContainText("Marshal Ney is with you, and reads it at once");
  await emperor.press("Send the letter");
  await expect(emperor.panel.getByRole("alert")).toContainText("too long, by 2 of 4000 bytes");
  const text = emperor.panel.getByRole("textbox", { name: "Letter" });
  await text.fill("Stand <b>fast</b>.\nI am coming.");
  await emperor.order("0202", "0302");
  await emperor.page.reload();
  await emperor.tab("Letters");
  await sendLetter(emperor);
  await expect(emperor.panel).toContainText("2 letters left");
  await expectAccessible("writing", emperor);

  await expect(ney.page.getByRole("tab", { name: "Letters" })).toHaveText("Letters1");
  const letter = (await ney.tab("Letters")).getByRole("article");
  await expect(letter).toContainText("From The Emperor to you");
  expect(await letter.innerText()).toContain("Stand <b>fast</b>.\nI am coming.");
  await ney.press("Reply");
  await expect(ney.panel.getByRole("combobox", { name: "To" })).toHaveValue("blue");
  await expectAccessible("replying", ney);

  await emperor.endPhase();
  await expect(emperor.prompt).toContainText("Waiting for the other players");
  await ney.endPhase();
  await expect(emperor.prompt).toContainText("Your turn");
  const selection = emperor.page.getByRole("region", { name: "Selection" });
  await emperor.page.keyboard.press("Escape");
  await emperor.pick("0302");
  await expect(selection).toContainText(/Old Guard your headquarters.*Friendly Cuirassiers/);
  if (match.board.kind !== "hex") throw new Error("the scenario is on hexes");
  const { x, y } = match.board.centre(match.board.cellOf("0302"));
  await emperor.pick({ x: x - 22, y: y - 36 });
  await expect(selection).not.toContainText("Old Guard");
  await expect(selection).toContainText("not yours to command");

  await emperor.tab("Game");
  await emperor.press("Resign");
  await expect(emperor.page.getByRole("dialog")).toContainText("Marshal Ney takes over");
  await emperor.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(emperor.prompt).toContainText("You have resigned");
  await expect(await ney.tab("Log")).toContainText(
    "The Emperor resigned, and handed over to Marshal Ney",
  );
  await expect(ney.panel).toContainText("Old Guard is handed over to you, at 0302");
  await expect(await ney.tab("Units")).toContainText("Old Guard");
  await expect(ney.panel).not.toContainText("Friendly Old Guard");
  await expect(await ney.tab("Game")).toContainText("End the game by agreement");
});

test("in hot-seat, a letter by courier is seen only by its reader", async ({ server, visit }) => {
  const match = await server.host(despatches, "?bot=ney&bot=red");
  const both = await visit(match.link("blue", "grouchy"), {}, match);
  const passTo = async (name: string): Promise<void> => {
    await both.press(/^Hand over to/);
    await both.press(`I am ${name}: show my map`);
  };
  await both.press("I am The Emperor: show my map");
  await draftLetter(both, "Marshal Grouchy", "March to the guns");
  await both.press("By way of…");
  await both.pick("0505");
  await expect(both.panel.getByRole("group", { name: "By way of" })).toContainText("0505");
  await sendLetter(both, true);
  await both.panel.getByRole("textbox", { name: "Letter" }).fill("Second thoughts");
  await waitForNews(both);

  await passTo("Marshal Grouchy");
  await expect(both.panel).toContainText("The ford is dry");
  await both.tab("Letters");
  await both.press("Write a letter");
  await expect(both.panel.getByRole("textbox", { name: "Letter" })).toHaveValue("");
  expect(await both.pageAndStorage()).not.toMatch(/to the guns|Second thoughts|Old Guard/);
});

/** Waits again after each piece of news, until that is on the page. */
async function waitUntil(players: Player[], isDone: () => Promise<boolean>): Promise<void> {
  const waitAgain = async (player: Player): Promise<void> => {
    if (await player.button("Wait for news").isVisible()) await waitForNews(player);
  };
  await expect(async () => {
    if (!(await isDone())) await Promise.all(players.map(waitAgain));
    expect(await isDone()).toBe(true);
  }).toPass({ timeout: 150_000, intervals: [20] });
}

test("the Valley of the Sarn is played to a result, with no referee", async ({ server, visit }) => {
  const bots = ["brenner", "republic", "corvin", "delorme"].map((seat) => `bot=${seat}`);
  const match = await server.host(bundled("sarn-valley"), `?referee=none&${bots.join("&")}`);
  expect(match.seats).not.toContain("referee");
  const sit = async (seat: string): Promise<Player> => {
    const player = await visit(match.link(seat), {}, match);
    await player.press("Take the seat");
    await player.prompt.waitFor();
    return player;
  };
  const [margrave, aldegund] = [await sit("margrave"), await sit("aldegund")];
  await expect(aldegund.prompt).toContainText("Your turn");
  await aldegund.press("Fit");
  await (await aldegund.tab("Units")).getByRole("button", { name: /^1st Musketeers/ }).click();
  await aldegund.pick("0904");
  await expect(aldegund.bubble).toContainText(/March to 0904: about \d turns/);
  await aldegund.press("Confirm");
  await draftLetter(aldegund, "The Margrave", "I am making for Ostheim.");
  await sendLetter(aldegund, true);

  const letter = (await margrave.tab("Letters"))
    .getByRole("article")
    .filter({ hasText: "Ostheim" });
  await waitUntil([margrave, aldegund], () => letter.isVisible());
  await expect(letter).toContainText(/Sent in turn 1\. Came in turn [2-9]\. A map is enclosed/);
  const mark = /Mountain Rifles.*there in turn 1, by the map from General Aldegund/;
  await expect(await margrave.tab("Units")).toContainText(mark);
  await (await margrave.tab("Letters")).getByLabel("From General Aldegund").uncheck();
  await expect(await margrave.tab("Units")).not.toContainText(mark);

  const result = margrave.page.getByRole("region", { name: "Result" });
  await waitUntil([margrave, aldegund], () => result.isVisible());
  await expect(aldegund.prompt).toContainText(/Victory|draw/);
  await expect(await aldegund.tab("Log")).toContainText(
    /1st Musketeers arrived at 0904|march of 1st Musketeers ended/,
  );
});
