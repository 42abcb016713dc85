import { type BrowserContext, type BrowserContextOptions, test as base } from "@playwright/test";
import { Player } from "./player";
import { type Match, Server } from "./server";

export { expect } from "@playwright/test";

export const phone: BrowserContextOptions = {
  viewport: { width: 390, height: 780 },
  hasTouch: true,
  isMobile: true,
};

export interface Fixtures {
  server: Server;
  /** Opens a link in a browser that shares nothing with the others. */
  visit: (url: string, device?: BrowserContextOptions, match?: Match) => Promise<Player>;
  /** The same for a seat's link, once its map shows. */
  openSeat: (match: Match, seat: string, device?: BrowserContextOptions) => Promise<Player>;
}

/**
 * Every test fails on an exception in a page, a Content-Security-Policy violation, or a request to
 * another host.
 */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },

  visit: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (url, device = {}, match) => {
      const context = await browser.newContext(device);
      contexts.push(context);
      context.on("weberror", (thrown) => faults.push(thrown.error().stack ?? "an exception"));
      context.on("console", (line) => {
        if (/Content.Security.Policy|Trusted/i.test(line.text())) faults.push(line.text());
      });
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== server.origin) faults.push(request.url());
      });
      const player = new Player(await context.newPage(), match?.board, device.hasTouch === true);
      await player.page.goto(url);
      return player;
    });
    for (const context of contexts) await context.close();
    base.expect(faults).toEqual([]);
  },

  openSeat: async ({ visit }, use) => {
    await use(async (match, seat, device) => {
      const player = await visit(match.link(seat), device, match);
      await player.prompt.waitFor();
      return player;
    });
  },
});
