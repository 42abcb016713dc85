// After a game of free play, each player can check what the others did by hand.

import { expect, phone, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { scenario } from "./support/server";
import { command, expectAccessible } from "./support/umpire";

async function rollInSecret(player: Player, label: string): Promise<void> {
  const table = await player.tab("Table");
  await table.getByRole("spinbutton", { name: "Dice" }).fill("3");
  await table.getByLabel("Sides").fill("1000");
  await table.getByLabel("What for").fill(label);
  await table.getByLabel("In secret").check();
  await player.press("Roll");
  await expect(player.page.locator(".news")).toContainText(label);
}

test("the replay marks all that was done by hand", async ({ server, openSeat }) => {
  const match = await server.host(scenario("three-fields"));
  const [referee, blue] = [await openSeat(match, "referee"), await openSeat(match, "blue")];
  await blue.order("0202", "0302");
  await blue.order("0205", "0208");
  await blue.press(/^Flip/);
  await blue.press("Undo");
  await expect(blue.button("Undo")).toBeDisabled();
  await rollInSecret(blue, "supply");
  await blue.press("Next phase");
  await command(referee, "Green");
  await rollInSecret(referee, "morale");
  await referee.pick("1107");
  await referee.press("Eliminate");
  await command(referee, "Referee");
  await referee.tab("Desk");
  await referee.expand("Hazards");
  await referee.press("Lift Caltrops of Red at J4");

  const red = await openSeat(match, "red");
  await red.tab("Log");
  await red.press("Replay");
  const list = red.page.getByRole("complementary", { name: "Done by hand" });
  await expect(list).toContainText("Caltrops");
  await expect(list).not.toContainText(/Rifles|supply|Foresters/);
  await red.press("Back to the game");

  await referee.press("End the game…");
  await referee.press("End it: a draw");
  await red.press("Watch the replay");
  await expect(list.locator(".entry")).toHaveText([
    "Caltrops of Red at J4: there from the start",
    "Blue moved Scouts from B2 to C2 Cost 1 of the 3 it had left",
    "Blue moved Rifles from B5 to B8 Over by 1 Cost 3 of the 2 it had left",
    /^Blue flipped Rifles Undone Face: front → back Factors: 6-4-2 → 3-2-2 Strength: 6 → 3/,
    /^Blue undid: flipped Rifles\s+Face: back → front/,
    /^Blue rolled 3d1000 in secret \(supply\): \d+ \+ \d+ \+ \d+\s+Proved/,
    "Blue stepped the turn on, to Turn 1: Red, movement",
    /^Green rolled 3d1000 in secret \(morale\): .* Proved/,
    /^Green destroyed Foresters\s+Foresters: 3-3-3, strength 3, at K7 → gone It counts as a loss of 3/,
    "Caltrops of Red at J4: lifted",
  ]);
  await expect(list).toContainText("The dice's secret matches its commitment");
  await expect(red.page.locator(".ticks i")).toHaveCount(10);
  await expect(red.page.locator(".ticks .warned")).toHaveCount(1);

  await red.press(/^Blue flipped/);
  const truth = red.page.getByRole("region", { name: "What was there" });
  await expect(truth.locator(".audited")).toHaveCount(3);
  await expect(truth.locator(".audited text")).toHaveText("flipped");
  await expectAccessible(red);
  await red.press("1 thing to look into");
  await list.locator(".entry").press("Enter");
  await expect(truth.locator(".audited.warned text")).toHaveText("cost 3 of 2");
  await red.page.getByLabel("Show", { exact: true }).selectOption("roll");
  await expect(list.locator(".entry")).toHaveCount(2);

  const small = await openSeat(match, "green", phone);
  await small.press("Watch the replay");
  await small.press(/^Blue moved Rifles/);
  await expect(small.page.locator(".audited.warned")).toBeVisible();
  await expect(small.page.locator(".map")).toHaveCount(1);
  await expectAccessible(small);
});

test("a replay is shaded as the seat saw it then", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("mill")), "blue");
  const isShaded = async (hex: string): Promise<boolean> =>
    blue.page
      .locator(".layer")
      .nth(1)
      .evaluate(
        (canvas: HTMLCanvasElement, { x, y }) => {
          const { left, top } = canvas.getBoundingClientRect();
          return !!canvas.getContext("2d")?.getImageData(x - left, y - top, 1, 1).data[3];
        },
        await blue.onScreen(hex),
      );
  await blue.order("0202", "0402");
  await blue.tab("Log");
  await blue.press("Replay");
  await expect(blue.page).toHaveTitle("● Replay · Blue · The mill");
  await expect.poll(() => isShaded("0701")).toBe(true);
  await blue.press("Next step");
  await expect
    .poll(async () => [await isShaded("0701"), await isShaded("1201")])
    .toEqual([false, true]);
  await blue.press("Back to the game");
  await expect(blue.page).toHaveTitle("● Blue · The mill");
});
