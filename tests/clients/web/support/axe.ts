import { expect } from "@playwright/test";
import axe from "axe-core";
import type { Player } from "./player";

/** The screen passes axe, and is no wider than the window. */
export async function expectAccessible(name: string, { page }: Player): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, name).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, name).toBe(page.viewportSize()?.width);
}
