import { expect, test } from "./support/fixtures";
import { scenario } from "./support/server";

test("the referee overrides sight, moves a unit, and rewinds", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill"));
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  await referee.page.getByLabel("Beside the truth").selectOption("Beside Blue");
  await expect(referee.page.getByRole("img", { name: "What Blue sees" })).toBeVisible();
  await blue.order("0202", "0402");

  await referee.pick("1107");
  await referee.panel.getByLabel("Blue sees").selectOption("All of it, wherever it is");
  await expect(blue.panel).toContainText(/Sighted: Nightjars .* at 1107/);
  await referee.order("1107", "1005", "Put elsewhere");
  await expect(await blue.tab("Units")).toContainText(/Nightjars.*1005/);

  await referee.tab("Desk");
  await referee.press("Rewind…");
  await referee.page.getByLabel("Timeline").fill("0");
  await referee.pressAndConfirm("Rewind to here");
  await expect(blue.panel).toContainText(/Scouts.*0202/);
  await expect(blue.panel).not.toContainText(/Nightjars|Pickets/);
  await expect(await blue.tab("Log")).toContainText("The referee rewound the game");
  await expect(await referee.tab("Units")).toContainText(/Nightjars.*1107/);
});

test("the referee adds, changes, destroys and removes units", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill"));
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  await blue.tab("Units");
  await referee.pick("0105");
  await referee.expand("Add a unit here");
  await referee.panel.getByLabel("Name").fill("Sappers");
  await referee.press("Add the unit");
  await expect(blue.panel).toContainText(/Sappers.*0105/);

  await referee.pick("0304");
  await referee.expand("Change this unit");
  await referee.panel.getByLabel("Strength").fill("9");
  await referee.press("Save changes");
  await expect(blue.panel).toContainText(/Rifles.*strength 9/);
  await expect(await blue.tab("Log")).toContainText(
    "The referee changed the strength of Rifles from 1 to 9.",
  );
  await blue.tab("Units");
  await referee.pressAndConfirm("Destroy");
  await referee.pick("0108");
  await referee.pressAndConfirm("Remove");
  await expect(blue.panel).not.toContainText(/Rifles|Wagonmasters/);
  await expect(blue.panel).toContainText("Blue has lost 9 strength");
});

test("the referee's desk runs the table", async ({ server, openSeat, visit }) => {
  const match = await server.host(
    scenario("mill")
      .replace(
        'rules = ["tactical-hex"]',
        'rules = "operational-hex"\nconditions.weather = "overcast"',
      )
      .replace("day_range = 3", ""),
  );
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  const desk = await referee.tab("Desk");
  await referee.press("Pause");
  await expect(blue.prompt).toContainText("Paused");
  await referee.press("Resume play");

  await referee.expand("Weather and light");
  await desk.getByLabel("Light").selectOption("night");
  await referee.press("Set conditions");
  await expect(blue.page.getByRole("banner")).toContainText("Overcast · Night");

  await referee.expand("Send a report");
  await desk.getByRole("combobox", { name: "To", exact: true }).selectOption("Blue");
  await desk.getByLabel("Text").fill("Dust on the east road.");
  await referee.press("Send the report");
  await expect(blue.panel).toContainText("Report: Dust on the east road.");

  // The dialog was opened for a phase that is now over, so it must close and not end the next.
  await referee.press("End the phase");
  await blue.endPhase();
  await expect(referee.page.getByRole("dialog")).toBeHidden();
  await referee.pressAndConfirm("End the phase");
  await expect(blue.prompt).toContainText("Waiting for Red");

  await referee.expand("Replace a lost link");
  await referee.pressAndConfirm("New link for Blue");
  const successor = await visit(await desk.getByLabel("Link for Blue").first().inputValue());
  await expect(successor.prompt).toContainText("Waiting for Red");
  await expect(blue.page.getByRole("heading")).toHaveText(["This link does not open a game"]);
});

test("the referee settles a combat by hand", async ({ server, openSeat }) => {
  const text = scenario("mill").replace('at = "0702"', 'at = "0302"');
  const match = await server.host(`combat = "referee"\n${text}`);
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  await blue.endPhase();
  await blue.order("0202", "0302", "Fire");
  await expect(referee.prompt).toContainText("Your ruling");
  const desk = await referee.tab("Desk");
  await desk.getByLabel("Settle it by").selectOption("A result of my own");
  await desk.getByLabel("Defender loses").fill("1");
  await referee.press("Settle");
  await expect(blue.panel).toContainText("is settled. Enemy Pickets destroyed.");
});

test("the referee reviews a phase, corrects it and releases it", async ({ server, openSeat }) => {
  const match = await server.host(`review = true\n${scenario("mill")}`);
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  await blue.order("0304", "0305");
  await blue.press("Withdraw");
  await blue.order("0202", "0402");
  await expect(blue.panel.locator(".items li")).toHaveText([/Scouts: move to 0402/]);
  await blue.endPhase();

  await expect(referee.prompt).toContainText("Your review");
  await referee.tab("Desk");
  await referee.press("Draft for Blue");
  const draft = referee.page.getByRole("region", { name: "What Blue would be told" });
  await expect(draft).toContainText("Sighted: Pickets");
  await referee.order("0702", "0902", "Put elsewhere");
  await expect(draft).toContainText("Scouts moved from 0202 to 0402");
  await expect(draft).not.toContainText("Pickets");
  await referee.pick("0202");
  await referee.press("Keep it here");
  await expect(draft).not.toContainText("Scouts moves");
  await referee.tab("Desk");
  await referee.panel
    .getByRole("listitem")
    .filter({ hasText: "Change Scouts" })
    .getByRole("button", { name: "Withdraw" })
    .click();
  await expect(draft).toContainText("Scouts moved from 0202 to 0402");
  await referee.press("Release the phase");
  await expect(await blue.tab("Units")).toContainText(/Scouts.*0402/);
  expect(blue.received.join()).not.toContain("Pickets");
});

test("the referee's real dice decide a unit's next attack", async ({ server, openSeat }) => {
  const text = scenario("mill").replace('at = "0702"', 'at = "0302"');
  // Two faces, since the seed's own roll could match one.
  for (const face of ["1", "6"]) {
    const match = await server.host(text);
    const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
    await referee.pick("0202");
    await referee.expand("Real dice for its next attack");
    await referee.panel.getByLabel("Faces, or nothing to clear").fill(face);
    await referee.press("Enter dice");
    await expect(referee.panel).toContainText(`next attack: ${face}`);
    await blue.endPhase();
    await blue.order("0202", "0302", "Fire");
    await expect(blue.panel).toContainText(`at 0302. Rolled ${face}.`);
  }
});
