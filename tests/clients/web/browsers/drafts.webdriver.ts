import { writeFileSync } from "node:fs";
import { encode } from "jpeg-js";
import type { Board } from "../../../../clients/web/src/map/board";
import { expectWhole, oldDrafts, packedIn, storeOldDrafts } from "../support/old-drafts";
import { adminToken, scenario, type Server } from "../support/server";
import { expect, test } from "./fixtures";
import { centreOf, panel, type User } from "./user";

const magenta = encode({
  width: 90,
  height: 70,
  data: Buffer.alloc(90 * 70 * 4, Buffer.from([255, 0, 255, 255])),
}).data;

async function showsMagenta(user: User, board: Board): Promise<boolean> {
  return user.run(
    ({ x, y }) => {
      const canvas = document.querySelector<HTMLCanvasElement>("canvas.layer");
      if (!canvas) return false;
      const { left, top, width } = canvas.getBoundingClientRect();
      const scale = canvas.width / width;
      const [red = 0, green = 0, blue = 0] =
        canvas.getContext("2d")?.getImageData((x - left) * scale, (y - top) * scale, 1, 1).data ??
        [];
      return Math.min(red, blue) - green > 100;
    },
    await user.onScreen(centreOf(board, "0805")),
  );
}

async function expectDraft(user: User, board: Board, title: string): Promise<void> {
  await user.tab("Map");
  await user.sees("h1", title);
  await user.sees(panel, "scan.jpg, 90 by 70 pixels");
  await expect.poll(() => showsMagenta(user, board)).toBe(true);
  await user.sees("[aria-label=Checks]", "Ready to play");
  expect(await user.text("[role=alert]")).toBe("");
  expect(packedIn(await user.download())).toEqual([magenta.toString("base64")]);
}

async function retitle(user: User, title: string): Promise<void> {
  await user.tab("Scenario");
  await user.fill(/^Title/, title);
}

/** Leaves it open, with the title "The weir at dusk". */
async function makeDraftAndReload(user: User, server: Server): Promise<Board> {
  const { board } = await server.host(scenario("mill"));
  const [text, picture] = [test.info().outputPath("mill.toml"), test.info().outputPath("scan.jpg")];
  writeFileSync(text, scenario("mill"));
  writeFileSync(picture, magenta);
  await user.driver.get(`${server.origin}/#${adminToken}`);
  await user.press("Open the scenario editor");
  await user.fill(/^A scenario, with/, text);
  await retitle(user, "The weir");
  await user.tab("Map");
  expect(await showsMagenta(user, board)).toBe(false);
  await user.fill(/^A scan/, picture);
  await expectDraft(user, board, "The weir");

  await user.driver.navigate().refresh();
  await expectDraft(user, board, "The weir");
  // This replaces the record that the picture was read from.
  await retitle(user, "The weir at dusk");
  await expectDraft(user, board, "The weir at dusk");
  return board;
}

async function reopen(user: User, server: Server, board: Board): Promise<void> {
  await user.driver.get(`${server.origin}/?editor`);
  await user.sees("[aria-label=Drafts] li", /^The weir at dusk(?![^]*(not kept|copy))/);
  await user.press(/^The weir at dusk/);
  await expectDraft(user, board, "The weir at dusk");
}

test("a draft and its picture outlast a reload and a restart", async ({ server, user }) => {
  const board = await makeDraftAndReload(user, server);
  await user.browser.quit();
  await user.browser.start();
  await reopen(user, server, board);
});

test("drafts that 0.1.0 stored open whole, and can be changed", async ({ server, user }) => {
  await user.driver.get(`${server.origin}/#${adminToken}`);
  await user.run(storeOldDrafts, oldDrafts);
  for (const draft of oldDrafts) {
    await user.driver.get(`${server.origin}/?editor=${draft.id}`);
    await retitle(user, "Changed");
    expectWhole(await user.download(), draft, "Changed");
    await user.driver.navigate().refresh();
    expectWhole(await user.download(), draft, "Changed");
  }
});

test.describe("in a private window", () => {
  test.use({ isPrivate: true });

  test("a draft and its picture outlast a reload and their tab", async ({ server, user }) => {
    const otherTab = await user.driver.getWindowHandle();
    await user.browser.openTab();
    const board = await makeDraftAndReload(user, server);
    await user.driver.close();
    await user.driver.switchTo().window(otherTab);
    await reopen(user, server, board);
  });
});
