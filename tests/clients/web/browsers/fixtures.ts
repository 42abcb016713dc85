import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "../support/fixtures";
import { briefly, Browser } from "./browser";
import { firefox, webkit } from "./engines";
import { deadEnd } from "./network";
import { User } from "./user";

export { expect } from "@playwright/test";

/**
 * Each test has a new browser, of the engine that its project is named after, which can reach only
 * the test's server. It fails on an exception in a page, or a request to anywhere else.
 */
export const test = base.extend<{ isPrivate: boolean; user: User }>({
  isPrivate: [false, { option: true }],

  user: async ({ server, isPrivate }, use, info) => {
    const faults: string[] = [];
    const report = (fault: string): void => void faults.push(fault);
    const proxy = await deadEnd(new URL(server.origin).host, report);
    const home = mkdtempSync(join(tmpdir(), "vedette-browser-"));
    const engine = info.project.name === "firefox" ? firefox : webkit;
    const browser = new Browser(engine, { home, isPrivate }, proxy.capability, report);
    try {
      await browser.start();
      await use(new User(browser));
      const picture = info.status === "failed" && (await briefly(browser.driver.takeScreenshot()));
      if (picture) writeFileSync(info.outputPath("failed.png"), picture, "base64");
    } finally {
      await browser.quit();
      proxy.close();
      rmSync(home, { recursive: true, force: true });
    }
    base.expect(faults).toEqual([]);
  },
});
