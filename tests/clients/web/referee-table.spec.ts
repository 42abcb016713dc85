// One referee's screen runs a whole table: every side's orders, and their reports.

import { expect, phone, test } from "./support/fixtures";
import { FreePlayer } from "./support/free-play";
import { bundled, scenario } from "./support/server";
import { command, expectAccessible } from "./support/umpire";

test("the referee plays both sides, each by what it knows", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill").replace('at = "0702"', 'at = "0502"'));
  const [referee, red] = [await openSeat(match, "referee"), await openSeat(match, "red")];
  await command(referee, "Red");
  await expect(referee.prompt).toContainText("Waiting for Blue");
  await expect(referee.button("End phase")).toBeHidden();

  await command(referee, "Blue");
  await expect(referee.page.getByRole("navigation")).toContainText("Giving orders for Blue");
  await expect(referee.page.getByRole("navigation").locator(":focus")).toHaveText("Blue");
  await referee.order("0202", "0402");
  await expect(await referee.tab("Units")).toContainText(/Scouts.*0402/);
  expect(await referee.page.content()).not.toContain("Nightjars");
  await referee.page.getByLabel("Truth beside").check();
  await expect(referee.page.getByRole("img", { name: "The truth" })).toBeVisible();
  await expectAccessible(referee);
  await referee.endPhase();
  await referee.order("0402", "0502", "Fire");
  await expect(referee.panel).toContainText(/Fire by Scouts on Pickets .* at 0502. Rolled/);
  await expect(red.panel).toContainText(/Enemy fire on Pickets from Scouts .* at 0402/);

  await referee.say("Red to move next.");
  await expect(await red.tab("Chat")).toContainText("Referee: Red to move next.");
  await expect(await referee.tab("Game")).not.toContainText(/Spectators|your turn/);
  await referee.endPhase();
  await command(referee, "Red");
  await referee.order("1107", "1106");
  await expect(await red.tab("Units")).toContainText(/Nightjars.*1106/);
  await command(referee, "Referee");
  await expect(await referee.tab("Units")).toContainText(/Rifles.*Nightjars.*1106/s);
});

test("the referee deploys a side, by keyboard", async ({ server, openSeat }) => {
  const zone = '[[zone]]\nid = "camp"\nside = "blue"\nhexes = ["0202", "0203"]\n';
  const match = await server.host(scenario("mill").replace('at = "0202"', 'zone = "camp"') + zone);
  const referee = await openSeat(match, "referee");
  await referee.button("Blue").focus();
  await referee.page.keyboard.press("Enter");
  await expect(referee.prompt).toContainText("Deploy your units");
  for (const key of ["n", "ArrowDown", "Enter"]) await referee.page.keyboard.press(key);
  await referee.button("Confirm").waitFor();
  await referee.page.keyboard.press("Enter");
  await expect(await referee.tab("Units")).toContainText(/Scouts.*0203/);
  await referee.endPhase();
  await command(referee, "Red");
  await referee.endPhase();
  await expect(referee.page.getByRole("banner")).toContainText("Turn 1");
});

test("the referee plays a side by hand, on a phone", async ({ server, openSeat }) => {
  const match = await server.host(scenario("three-fields"));
  const [referee, blue] = [await openSeat(match, "referee", phone), await openSeat(match, "blue")];
  await expectAccessible(referee);
  await command(referee, "Blue");
  await blue.tab("Units");
  await referee.pick("0205");
  await referee.press(/^Flip/);
  await expect(blue.panel).toContainText(/Rifles.*3-2-2/);
  await expectAccessible(referee);
  await referee.press("Undo");
  await expect(blue.panel).toContainText(/Rifles.*6-4-2/);
  await referee.tab("Table");
  await referee.press(/^Sappers/);
  await referee.pick("0206");
  await referee.press("Confirm");
  await expect(blue.panel).toContainText(/Sappers.*B6/);
  await referee.tab("Table");
  await referee.press("Next phase");
  await expect(blue.prompt).toContainText("Red to play");
});

test("a side's controls outlast a restart of the server", async ({ server, openSeat }) => {
  const referee = await openSeat(await server.host(scenario("mill")), "referee");
  await command(referee, "Blue");
  await server.kill();
  await expect(referee.page.getByRole("alert")).toContainText("The connection is lost");
  await server.start();
  await expect(referee.button("End phase")).toBeEnabled();
  await expect(referee.page.getByRole("alert")).toBeHidden();
  await referee.order("0202", "0402");
  await expect(referee.panel).toContainText("Sighted: Pickets");
});

test("each side's report has what it was told, and no more", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill").replace("turns = 1", "turns = 2"));
  const [referee, blue] = [await openSeat(match, "referee"), await openSeat(match, "blue")];
  const { page } = referee;
  await referee.tab("Desk");
  await referee.expand("Send a report");
  await referee.panel.getByRole("combobox", { name: "To", exact: true }).selectOption("Red");
  await referee.panel.getByLabel("Text").fill("A deserter talks of Thursday.");
  await referee.press("Send the report");
  await blue.order("0202", "0302");
  await blue.order("0302", "0402");
  await blue.order("0108", "0208");
  await blue.endPhase();

  await referee.press("Reports");
  const [ofBlue, ofRed] = [
    page.getByRole("article", { name: "Report for Blue" }),
    page.getByRole("article", { name: "Report for Red" }),
  ];
  await expect(ofBlue).toContainText("Turn 1: Blue, movement");
  await expect(ofBlue).toContainText("Moved: Scouts to 0402; Wagonmasters to 0208.");
  await expect(ofBlue).toContainText(/New: Pickets .* at 0702/);
  await expect(ofBlue.getByRole("listitem")).toHaveText([/^0702 Pickets/]);
  await expect(ofRed).toContainText(/New: Scouts .* at 0402/);
  await expect(ofRed).toContainText("A deserter talks of Thursday.");
  expect(await ofBlue.innerHTML()).not.toMatch(/Nightjars|1107|Thursday/);
  expect(await ofRed.innerHTML()).not.toMatch(/Wagonmasters|Rifles|0208|0302|Grasshopper/);
  await expectAccessible(referee);

  const pages = (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(2);

  await blue.endPhase();
  await expect(ofBlue).toContainText("Nothing to report.");
  await referee.press("Earlier phase");
  await expect(ofBlue).toContainText("Moved: Scouts to 0402");
  await page.getByLabel("Whose report").selectOption("Blue alone");
  await expect(ofRed).toBeHidden();
  await page.setViewportSize({ width: 390, height: 780 });
  await expectAccessible(referee);
});

test("a report's map is the same wherever the unseen enemy is", async ({ server, openSeat }) => {
  const pictureWith = async (old: string, place: string): Promise<string> => {
    const match = await server.host(scenario("mill").replace(old, place));
    const referee = await openSeat(match, "referee");
    await referee.press("Reports");
    await referee.page.getByLabel("Whose report").selectOption("Blue alone");
    const sheet = referee.page.getByRole("article");
    await expect(sheet).toHaveCount(1);
    // A map is painted afresh a moment after its camera comes to rest.
    await referee.page.waitForTimeout(1000);
    return (await sheet.screenshot()).toString("base64");
  };
  const usual = await pictureWith("", "");
  expect((await pictureWith('at = "1107"', 'at = "0808"')) === usual).toBe(true);
  expect((await pictureWith('at = "0304"', 'at = "0305"')) === usual).toBe(false);
});

test("of three sides one resigns, and the referee names a winner", async ({ server, openSeat }) => {
  const match = await server.host(scenario("three-fields"));
  const [referee, blue] = [await openSeat(match, "referee"), await openSeat(match, "blue")];
  const [red, green] = [await openSeat(match, "red"), await openSeat(match, "green")];
  await red.tab("Game");
  await red.pressAndConfirm("Resign");
  await expect(red.prompt).toContainText("Your side has resigned");
  await expect(await referee.tab("Units")).not.toContainText(/Pickets|Nightjars/);
  await blue.order("0202", "0702");
  await expect(referee.panel).toContainText(/Scouts.*G2/);
  await blue.endPhase();
  await expect(green.prompt).toContainText("Your turn");
  await green.endPhase();
  await expect(blue.page.getByRole("banner")).toContainText("Turn 2");

  await referee.press("Reports");
  await referee.press("Earlier phase");
  await expect(referee.page.getByRole("article", { name: "Green" })).toContainText("Red resigned.");
  await expect(referee.page.getByRole("article", { name: "Blue" })).toContainText("Scouts to G2");
  await expectAccessible(referee);

  await command(referee, "Referee");
  await referee.tab("Desk");
  await referee.press("End the game…");
  const dialog = referee.page.getByRole("dialog");
  await expect(dialog.getByRole("button", { name: "End it: a draw" })).toBeVisible();
  await dialog.getByLabel("Green").check();
  await dialog.getByLabel("In a few words").fill("on points");
  await expectAccessible(referee);
  await referee.press("End it: victory for Green");
  await expect(blue.page.getByRole("region", { name: "Result" })).toContainText(
    /Victory for Green.*On points.*The referee ended/s,
  );
  await expect(dialog).toBeHidden();
});

test("the referee lays and lifts hazards, and edits counters", async ({ server, openSeat }) => {
  const match = await server.host(scenario("three-fields"));
  const [referee, blue] = [await openSeat(match, "referee"), await openSeat(match, "blue")];
  const { panel } = referee;
  await referee.pick("0302");
  await referee.expand("Lay a hazard here");
  await panel.getByLabel("Whose").selectOption("Green");
  await panel.getByLabel("What", { exact: true }).fill("Wire");
  await referee.press("Lay the hazard");
  await expect(referee.button("Lift Wire of Green at C2")).toBeVisible();
  await expectAccessible(referee);
  expect(blue.received.join()).not.toContain("Wire");
  await blue.order("0202", "0302");
  await expect(blue.panel).toContainText("Scouts ran into Wire of Green at C2");
  await referee.tab("Desk");
  await referee.expand("Hazards");
  await referee.press("Lift Caltrops of Red at J4");
  await expect(panel.getByRole("list", { name: "Hazards" })).toHaveText(/^Wire of Green at C2/);

  await blue.tab("Units");
  await referee.pick("0205");
  await referee.press("Flip to back (3-2-2)");
  await expect(blue.panel).toContainText(/Rifles.*3-2-2/);
  await referee.expand("Change this unit");
  await panel.getByLabel("Factors").fill("3-1-2");
  await panel.getByLabel("Private markers").fill("Low ammo\n-1, at night");
  await panel.getByLabel("Shown markers").fill("Disrupted");
  await referee.press("Save changes");
  await expect(blue.panel).toContainText(/Rifles.*3-1-2/);
  await panel.getByLabel("Name").fill("Fusiliers");
  await referee.press("Save changes");
  await expect(blue.panel).toContainText("Fusiliers");
  for (const marker of ["Low ammo", "-1, at night", "Disrupted"])
    await expect(blue.panel).toContainText(marker);
  await expectAccessible(referee);
  await referee.press("To its tray");
  const tray = (await blue.tab("Table")).getByRole("region", { name: "Tray" });
  await expect(tray).toContainText("Fusiliers");
  await referee.press("Put elsewhere");
  await referee.pick("0107");
  await referee.press("Confirm");
  await expect(tray).not.toContainText("Fusiliers");

  await referee.pick("0101");
  await referee.expand("Add a unit here");
  await panel.getByLabel("Name").fill("Militia");
  await panel.getByLabel("Factors").fill("1-2-3");
  await panel.getByLabel("In its tray instead").check();
  await referee.press("Add the unit");
  await expect(tray).toContainText("Militia 1-2-3");
});

test("a review shows what each correction changes", async ({ server, openSeat }) => {
  const match = await server.host(`review = true\n${scenario("mill")}`);
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  await command(referee, "Blue");
  await referee.order("0304", "0305");
  await referee.press("Withdraw");
  await referee.order("0202", "0402");
  await expect(blue.panel.locator(".items li")).toHaveText([/Scouts: move to 0402/]);
  await referee.endPhase();
  await command(referee, "Referee");
  await expect(referee.prompt).toContainText("Your review");
  await referee.order("0702", "0902", "Put elsewhere");
  await referee.pick("1107");
  await referee.expand("Change this unit");
  await referee.panel.getByLabel("Strength").fill("7");
  await referee.press("Save changes");
  const marks = referee.page.locator("g.corrections text");
  await expect(marks).toHaveText(["1. Change Pickets", "2. Change Nightjars"]);

  const items = (await referee.tab("Desk")).getByRole("listitem");
  await expect(items.first()).toContainText("Place: 0702 → 0902");
  await expect(items.first().locator("dd").first()).toHaveText(/^Not told: Sighted: Pickets/);
  await expect(items.last()).toContainText(/Strength: \d+ → 7/);
  await expect(items.last().locator("dd")).toHaveText([
    "No difference.",
    "Told: The referee changed the strength of Nightjars from 1 to 7.",
  ]);
  await expectAccessible(referee);
  await items.first().getByRole("button", { name: "Withdraw" }).click();
  await expect(marks).toHaveText(["1. Change Nightjars"]);
  await referee.press("Release the phase");
  await expect(marks).toHaveCount(0);
  await expect(blue.panel).toContainText("Sighted: Pickets");
});

test("on a table, the referee lays a hazard and plays a side into it", async ({
  server,
  openSeat,
}) => {
  const match = await server.host(bundled("hobb-farm"));
  const [referee, farm] = [await openSeat(match, "referee"), await openSeat(match, "farm")];
  const hand = new FreePlayer(referee);
  await referee.pick([10, 12]);
  await referee.expand("Lay a hazard here");
  await referee.panel.getByLabel("Whose").selectOption("The Hobbs");
  await referee.panel.getByLabel("What", { exact: true }).fill("Pit");
  await referee.panel.getByLabel("Radius").fill("2");
  await hand.give("Lay the hazard");
  await expect(farm.panel).toContainText("Pit is laid 3″ north of the gorse");
  await farm.endPhase();

  await command(referee, "The Raiders");
  await referee.endPhase();
  await expect(referee.panel).not.toContainText("Pit");
  await hand.move([2, 12], [12, 12]);
  await expect(hand.latest).toContainText("Captain ran into Pit of The Hobbs");
  await hand.give("Flip Captain");
  await referee.tab("Table");
  await referee.press(/Straggler/);
  await hand.pick([8, 14]);
  await hand.give("Confirm");
  await referee.endPhase();

  await referee.press("Reports");
  const sheet = referee.page.getByRole("article", { name: "The Raiders" });
  await expect(sheet).toContainText("Captain to (7.5, 12)");
  await expect(sheet).toContainText("Arrived: Straggler at (8, 14)");
  await expect(sheet).toContainText("Captain, flipped to 2-4.");
});
