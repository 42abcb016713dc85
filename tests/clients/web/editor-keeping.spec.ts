// The editor loses nobody's work.

import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { Author } from "./support/author";
import { expect, test } from "./support/fixtures";
import { expectWhole, oldDrafts, packedIn, storeOldDrafts } from "./support/old-drafts";
import { swatch } from "./support/pictures";
import { Player } from "./support/player";
import { adminToken, scenario } from "./support/server";

const opener = /^A scenario, with/;

test("text that is still being typed is kept", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { page } = author.player;
  await author.choose(opener, { "mill.toml": scenario("mill") });
  await author.field("Name of a new side").fill("Green");
  await author.field("Title").fill("Reloaded");
  await page.reload();
  await expect(author.field("Title")).toHaveValue("Reloaded");
  await expect(author.field("Name of a new side")).toHaveValue("Green");

  await author.field("Told to every side").fill("Went back");
  await page.goBack();
  await page.goForward();
  await expect(author.field("Told to every side")).toHaveValue("Went back");

  // Not every browser moves the focus to a button that is pressed.
  await author.field("Turns").fill("9");
  const coming = page.waitForEvent("download");
  await author.player.button("Download").dispatchEvent("click");
  const whole = readFileSync(await (await coming).path(), "utf8");
  expect(parse(whole).turns).toBe(9);

  // Half of a size cuts the map down, so it must be possible to undo it afterwards.
  await author.player.tab("Map");
  await author.field("Columns").fill("1");
  await page.reload();
  await author.player.press("Undo");
  expect(await author.download()).toBe(whole);

  await author.player.tab("Units");
  await author.player.press("Paste a roster");
  await page.getByLabel(/^Rows from/).fill("name\nScouts");
  const address = page.url();
  const next = await author.secondTab();
  await page.close();
  await next.player.page.goto(address);
  await next.player.tab("Units");
  await next.player.press("Paste a roster");
  await expect(next.player.page.getByLabel(/^Rows from/)).toHaveValue("name\nScouts");
});

test("two tabs both keep their work", async ({ server, visit }) => {
  const first = await Author.openEditor({ server, visit });
  await first.choose(opener, { "mill.toml": scenario("mill") });
  await first.expectChecks("Ready to play");
  const second = await first.secondTab();
  await second.expectChecks("Ready to play");
  await first.type("Title", "First");
  await first.expectChecks("Ready to play");
  await second.type("Title", "Second");
  await second.expectChecks("Ready to play");
  await first.player.page.reload();
  await expect(first.field("Title")).toHaveValue("First");
  await expect(second.player.page.getByRole("alert")).toContainText("Another tab");
  await second.player.page.reload();
  await expect(second.field("Title")).toHaveValue("Second");

  await second.player.press("Close");
  const drafts = second.player.page.getByRole("region", { name: "Drafts" }).getByRole("listitem");
  await expect(drafts).toHaveText([/^Second.*copy/, /^First/]);
  await first.type("Title", "Later");
  await first.expectChecks("Ready to play");
  await drafts.last().getByRole("button", { name: "Discard" }).click();
  await second.player.page.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await expect(drafts).toHaveText([/^Later/, /^Second/]);
});

test("a roster with no ids adds, and a key deletes only what shows", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const host = author.player;
  await author.choose(opener, { "ridge.toml": scenario("ridge") });
  await host.tab("Units");
  for (const rows of [
    "name,at\n1st Battalion,1 1",
    "name,at\n1st Battalion,3 3",
    "name,id,at\n1st Battalion,1st Battalion,5 5",
  ]) {
    await host.press("Paste a roster");
    await host.page.getByLabel(/^Rows from/).fill(rows);
    await host.press("Add the units");
    await expect(host.page.getByRole("dialog")).toBeHidden();
  }
  await host.press(/^Runner/);
  await host.tab("Map");
  await host.page.keyboard.press("Backspace");
  await host.page.keyboard.press("Delete");
  const units = parse(await author.download()).unit as { at: number[] }[];
  expect(units.map(({ at }) => at.join())).toEqual(["10,10", "22,10", "5,5", "3,3"]);
});

test("an area gets the height and the footing that suit it", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const host = author.player;
  await author.choose(opener, { "ridge.toml": scenario("ridge") });
  await author.host();
  await host.tab("Ground");
  await host.press("Hill");
  await host.drag([15, 10], [18.2, 16]);
  await host.drag([2, 2], [6, 6]);
  await author.selected.getByLabel("Terrain").selectOption("woods");
  await host.press("Woods");
  await host.drag([17, 17], [22, 19]);
  // Backspace takes a corner back, and leaves the selected wood. Leaving the tab closes the shape.
  for (const x of [26, 34]) await host.pick([x, 2]);
  for (const x of [34, 26]) await host.pick([x, 6]);
  await host.page.keyboard.press("Backspace");
  const said = await author.checks.innerText();
  await host.tab("Map");
  const { area } = parse(await author.download()).map as { area: Record<string, unknown>[] };
  expect(area.map(({ terrain, height, on }) => [terrain, height, on])).toEqual([
    ["hill", 3, undefined],
    ["hill", 3, "ridge"],
    ["woods", undefined, undefined],
    ["woods", undefined, undefined],
    ["woods", undefined, undefined],
  ]);
  expect(said).toMatch(/Woods #4 is \d+% over Hill ridge, and stands on the table/);
  await author.expectChecks("Ready to play");
});

test("drafts that 0.1.0 stored open whole, and can be changed", async ({ server, visit }) => {
  const { page } = await visit(`${server.origin}/#${adminToken}`);
  await page.getByRole("button", { name: "Sign out" }).waitFor();
  await page.evaluate(storeOldDrafts, oldDrafts);

  const author = new Author(new Player(page, undefined, false), server);
  for (const draft of oldDrafts) {
    await page.goto(`${server.origin}/?editor=${draft.id}`);
    await author.field("Title").fill("Changed");
    await page.reload();
    expectWhole(await author.download(), draft, "Changed");
    expect(new URL(page.url()).searchParams.get("editor")).toBe(draft.id);
  }
});

test("a picture is kept where the database refuses blobs", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { page } = author.player;
  await author.choose(opener, { "mill.toml": scenario("mill") });
  await author.field("Title").waitFor();
  // As WebKit does in a private window.
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, "put");
    IDBObjectStore.prototype.put = function (draft: { picture?: { file: unknown } }) {
      const request = put.call(this, draft);
      if (draft.picture?.file instanceof Blob) this.transaction.abort();
      return request;
    };
  });
  const picture = await swatch(author.player, "#f0f");
  await author.player.tab("Map");
  await author.choose(/^A scan/, { "scan.png": picture });
  await expect(author.player.panel).toContainText("scan.png");
  await author.player.press("Close");
  await expect(page.getByRole("region", { name: "Drafts" })).toContainText("The mill");
  await page.reload();
  await author.player.press(/^The mill/);
  expect(packedIn(await author.download())).toEqual([picture.toString("base64")]);
});

test("work outlives a database or a server that refuses it", async ({ server, visit }) => {
  const author = await Author.openEditor({ server, visit });
  const { page } = author.player;
  await author.choose(opener, { "mill.toml": scenario("mill") });
  await author.field("Title").waitFor();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await author.type("Title", "Refused");
  await expect(page.getByRole("alert")).toContainText("not keeping");
  await author.player.press("Close");
  await author.choose(opener, { "ridge.toml": scenario("ridge") });
  await author.player.press("Close");
  const drafts = page.getByRole("region", { name: "Drafts" }).getByRole("listitem");
  await expect(drafts).toHaveText([/^The ridge.*not kept/, /^Refused.*not kept/]);
  await page.reload();
  await expect(drafts).toHaveText([/^The ridge(?!.*not kept)/, /^Refused(?!.*not kept)/]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Refused");

  await page.route("**/v1/trial", (route) => route.abort());
  await author.player.press(/^Refused/);
  await expect(page.getByRole("heading")).toHaveText(["That draft cannot be opened"]);
  expect(server.check(await author.download())).toContain(": ok");
});
