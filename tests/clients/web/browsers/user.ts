import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { By, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import type { Board } from "../../../../clients/web/src/map/board";
import type { XY } from "../../../../clients/web/src/map/geometry";
import type { Browser } from "./browser";

export const prompt = '[aria-label="What to do next"]';
export const panel = "[role=tabpanel]";

const patience = { timeout: 20_000, intervals: [50, 100, 250] };

/** Runs in the page. An open dialog hides all else. */
function named(selector: string, pattern: string): HTMLElement | undefined {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll<HTMLElement>(selector)].find(
    (each) =>
      each.getClientRects().length > 0 &&
      !each.matches(":disabled") &&
      new RegExp(pattern).test(each.getAttribute("aria-label") ?? each.textContent.trim()),
  );
}

/** Page object for a browser under WebDriver. It acts only through the mouse and keyboard. */
export class User {
  constructor(readonly browser: Browser) {}

  get driver(): WebDriver {
    return this.browser.driver;
  }

  /** Runs a function in the page. It can use nothing from outside but its arguments. */
  run<Result, Given extends unknown[]>(
    script: (...given: Given) => Result,
    ...given: Given
  ): Promise<Awaited<Result>> {
    return this.driver.executeScript(script, ...given);
  }

  text(selector: string): Promise<string> {
    return this.run(
      (all) =>
        Array.from(document.querySelectorAll<HTMLElement>(all), (each) => each.innerText).join(
          "\n",
        ),
      selector,
    );
  }

  async sees(selector: string, text: string | RegExp): Promise<void> {
    await expect(async () => expect(await this.text(selector)).toMatch(text)).toPass(patience);
  }

  press(name: string | RegExp): Promise<void> {
    return this.actOn("button", name, (button) => button.click());
  }

  /** Its name may be followed by a badge. */
  tab(name: string): Promise<void> {
    return this.actOn("[role=tab]", new RegExp(`^${name}`), (tab) => tab.click());
  }

  /** Replaces what the field has. A file's field takes its path. */
  fill(label: RegExp, text: string): Promise<void> {
    return this.actOn("label, input[aria-label]", label, async (found) => {
      const field = await found.findElement(By.xpath("descendant-or-self::input"));
      if ((await field.getAttribute("type")) !== "file") await field.sendKeys(Key.CONTROL, "a");
      await field.sendKeys(text);
    });
  }

  /** The text of the scenario that the editor downloads. */
  async download(): Promise<string> {
    const { home } = this.browser.profile;
    // Until it is whole, it has a longer name, beside which there may be an empty file.
    const files = (): string[] => readdirSync(home).filter((name) => name.includes(".toml"));
    const path = (): string => join(home, files().join());
    await this.press("Download");
    await expect(() => {
      expect(path()).toMatch(/\.toml$/);
      expect(readFileSync(path(), "utf8")).not.toBe("");
    }).toPass(patience);
    const text = readFileSync(path(), "utf8");
    rmSync(path());
    return text;
  }

  /** Where a point of the drawing is in the window. */
  onScreen(point: XY): Promise<XY> {
    return this.run(async (at) => {
      // The camera follows a change of layout a frame later.
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const matrix = document.querySelector<SVGGElement>("svg.marks > g")?.getScreenCTM();
      if (!matrix) throw new Error("there is no map");
      const { x, y } = new DOMPoint(at.x, at.y).matrixTransform(matrix);
      return { x: Math.round(x), y: Math.round(y) };
    }, point);
  }

  async pick(board: Board, hex: string): Promise<void> {
    const at = await this.onScreen(centreOf(board, hex));
    await this.driver
      .actions()
      .move({ ...at, duration: 0 })
      .click()
      .perform();
  }

  async drag(board: Board, from: string, to: string): Promise<void> {
    const start = await this.onScreen(centreOf(board, from));
    const end = await this.onScreen(centreOf(board, to));
    const half = { x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1 };
    await this.driver.actions().move(start).press().move(half).move(end).release().perform();
  }

  async deselect(): Promise<void> {
    await this.driver.actions().sendKeys(Key.ESCAPE, Key.ESCAPE).perform();
  }

  async endPhase(): Promise<void> {
    const status = (): Promise<string> => this.text(".masthead, .prompt strong, [aria-current]");
    const before = await status();
    await this.press("End phase");
    await expect(async () => {
      if (await this.text("dialog[open]")) await this.press("End phase");
      expect(await status()).not.toBe(before);
    }).toPass(patience);
  }

  /** Tries again if the page replaces or covers the element meanwhile. */
  private async actOn(
    selector: string,
    name: string | RegExp,
    act: (element: WebElement) => Promise<void>,
  ): Promise<void> {
    const pattern = typeof name === "string" ? `^${name}$` : name.source;
    await expect(async () => {
      const found = await this.driver.executeScript<WebElement | null>(named, selector, pattern);
      if (!found) throw new Error(`no ${selector} is named ${pattern}`);
      await act(found);
    }).toPass(patience);
  }
}

export function centreOf(board: Board, hex: string): XY {
  if (board.kind !== "hex") throw new Error("this board has no hexes");
  return board.centre(board.cellOf(hex));
}
