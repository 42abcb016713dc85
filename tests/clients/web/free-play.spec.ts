import { expect, test } from "./support/fixtures";
import { FreePlayer } from "./support/free-play";
import { bundled } from "./support/server";

/** Looks a die up in one row of a paper table, such as "1 DR, 2-4 D1R, 5-6 D2R". */
function lookUp(row: string | undefined, die: number): string | undefined {
  const cells = [...(row ?? "").matchAll(/(\d)(?:-(\d))? ([^,.]+)/g)];
  return cells.find(([, from, to = from]) => Number(from) <= die && die <= Number(to))?.[3];
}

/** No seed fixes a player's own roll, so this rolls until the table gives what is to be tried. */
async function rollFor(
  player: FreePlayer,
  row: string | undefined,
  result: string,
): Promise<number> {
  expect([1, 2, 3, 4, 5, 6].map((die) => lookUp(row, die))).toContain(result);
  for (;;) {
    const die = await player.roll();
    if (lookUp(row, die) === result) return die;
  }
}

test("two friends with no referee play The Aldwater Bridges to an agreed result", async ({
  server,
  visit,
}) => {
  const match = await server.host(bundled("aldwater-bridges"), "?referee=none");
  expect(match.seats).toEqual(["blue", "red"]);
  const join = async (seat: string): Promise<FreePlayer> => {
    const player = await visit(match.link(seat), {}, match);
    await player.press("Take the seat");
    await player.prompt.waitFor();
    return new FreePlayer(player);
  };
  const [blue, red] = [await join("blue"), await join("red")];
  const paper = await (await blue.player.tab("Game")).locator(".prose").first().innerText();
  await blue.player.tab("Orders");

  await test.step("Red prepares in secret, in Blue's turn", async () => {
    await expect(red.player.prompt).toContainText("The Western Column to play");
    await expect(red.player.prompt).not.toContainText(/wait/i);
    await red.select("I10");
    await red.give("Lay Minefield (2 left)");
    await red.select("K4");
    await red.give("Lay Minefield (1 left)");
    await expect(red.player.button(/^Lay Minefield/)).toHaveCount(0);
    await red.select("G4");
    await red.player.expand("Write a marker");
    await red.selection.getByLabel("Marker", { exact: true }).fill("Expendable");
    await red.give("Mark");
  });

  await test.step("Blue's tanks run into mines, and roll on the paper table", async () => {
    await blue.select("E6");
    await blue.pick("I6");
    await expect(blue.player.bubble).toContainText("Move to I6: 2 of 8 movement");
    await blue.give("Confirm");
    await expect(blue.news).toContainText("1st Tanks ran into Minefield of The River Guard at H6");
    await expect(blue.latest).toContainText(
      "1st Tanks moved from E6 to H6, for 1.5 of 8 movement.",
    );
    await blue.player.expand("Point at H6");
    await blue.selection.getByLabel("With a note").fill("Mines!");
    await blue.give("Point here");
    await expect(red.news).toContainText("The Western Column pointed at H6: Mines!");
    await expect(red.player.page.locator(".marks .caption")).toHaveText("Mines!");

    const row = /MINEFIELDS.*\n(.*)/.exec(paper)?.[1];
    const die = await rollFor(blue, row, "one counter loses a step");
    await expect(red.latest.getByRole("listitem").last()).toHaveText(
      `The Western Column: Rolled 1d6: ${die}`,
    );
    await blue.give("Flip 1st Tanks");
    await expect(blue.latest).toContainText("1st Tanks: flipped to 3-2-8.");
  });

  await test.step("A hidden picket's zone of control stops the northern column", async () => {
    expect(blue.player.received.join()).not.toContain("Bridge Picket");
    await blue.move("D3", "H3");
    await expect(blue.latest).toContainText(
      "2nd Tanks halted at F3: that is in an enemy's zone of control.",
    );
    await blue.select("E3");
    await blue.player.press("Move");
    await blue.pick("F3");
    await blue.give("Confirm");
    await blue.player.endPhase();
  });

  await test.step("Both show, and the picket loses a step and retreats", async () => {
    await blue.show("F3");
    await expect(red.latest).toContainText(/showed .*2nd Tanks \(armor, 6-4-8\).* at F3/);
    await expect(red.latest.locator(".shown .counter")).toHaveCount(2);
    await red.show("G4");
    await expect(blue.latest).toContainText("showed Bridge Picket (infantry, 2-2-4) at G4.");

    // 10 to 2, and one column left for the woods.
    await rollFor(blue, /4:1 or more - (.*)/.exec(paper)?.[1], "D1R");
    await red.give("Flip Bridge Picket");
    await expect(blue.latest).toContainText("Bridge Picket (infantry, 1-1-4)");
    await red.pick("H4");
    await expect(red.player.bubble).toContainText("Move to H4: 1 of 4 movement");
    await red.give("Confirm");
    await expect(red.selection.getByRole("heading")).toContainText("H4");
  });

  await test.step("Blue advances with the tanks alone", async () => {
    await blue.select("F3");
    await blue.selection.getByRole("checkbox", { name: /1st Rifles/ }).uncheck();
    await blue.pick("G4");
    await blue.give("Confirm");
    const units = await blue.player.tab("Units");
    await expect(units.getByRole("button", { name: /^2nd Tanks/ })).toContainText("G4");
    await expect(units.getByRole("button", { name: /^1st Rifles/ })).toContainText("F3");
  });

  await test.step("Red brings on a reserve, and the turns run out", async () => {
    await red.player.tab("Table");
    await red.give("Next turn");
    await red.player.press(/^Reserve Tanks/);
    await red.pick("P6");
    await red.give("Confirm");
    await expect(red.latest).toContainText("Reserve Tanks: brought on at P6.");
    await blue.player.tab("Table");
    for (const turn of [2, 3, 4, 5]) {
      await expect(blue.player.page.locator(".turn")).toHaveText(`Turn ${turn} of 6`);
      await blue.give("Next turn");
    }
    await expect(red.player.page.locator(".turn")).toHaveText("Turn 6 of 6");
    await expect(red.latest).toContainText("The Western Column stepped the turn on.");
  });

  await red.player.tab("Table");
  await red.player.expand("End the game by agreement");
  await red.player.panel.getByLabel("Result").selectOption("Victory for The River Guard");
  await red.player.panel.getByLabel("In words").fill("7 points to none");
  await red.give("Offer this end");
  await expect(blue.player.page.getByRole("region", { name: "Offer to end" })).toContainText(
    "victory for The River Guard (7 points to none)",
  );

  await test.step("Until the end, neither browser was sent the other's secrets", async () => {
    const known = async ({ player }: FreePlayer): Promise<string> =>
      player.received.join() + (await player.pageAndStorage());
    const [toBlue, toRed] = [await known(blue), await known(red)];
    for (const secret of ["Expendable", "Yeomanry", "Reserve Tanks", "2nd Fusiliers"]) {
      expect(toRed).toContain(secret);
      expect(toBlue).not.toContain(secret);
    }
    for (const secret of ["Scout Cars", "Field Guns", "4th Rifles", "3rd Tanks"]) {
      expect(toBlue).toContain(secret);
      expect(toRed).not.toContain(secret);
    }
    expect(blue.hazardsTold()).toEqual(["H6"]);
    expect(red.hazardsTold()).toEqual(["H6", "I10", "I3", "K4"]);
  });

  await blue.player.pressAndConfirm("Agree");
  for (const { player } of [blue, red]) {
    await expect(player.prompt).toContainText("Victory for The River Guard.");
    await expect(player.page.getByRole("region", { name: "Result" })).toContainText(
      "7 points to none.The players agreed",
    );
  }
});
