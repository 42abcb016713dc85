// For the tests of the referee's screen and the replay.

import { expect } from "@playwright/test";
import axe from "axe-core";
import type { Player } from "./player";

/** Takes up a seat's controls, or with "Referee" the referee's own. */
export async function command(referee: Player, seat: string): Promise<void> {
  const { page } = referee;
  await page.getByRole("navigation").getByRole("button", { name: seat, exact: true }).click();
  await expect(page.locator(".masthead .seat")).toHaveText(seat);
}

/** The page passes axe, and is no wider than the screen. */
export async function expectAccessible({ page }: Player): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width).toBe(page.viewportSize()?.width);
}
