import { expect, type Locator } from "@playwright/test";
import type { XY } from "../../../../clients/web/src/map/geometry";
import type { Player } from "./player";

/** Page object for the dialog that lines a picture up. */
export class Scanner {
  readonly dialog: Locator;
  readonly findings: Locator;

  /** `size` is the picture's, as it is shown. */
  constructor(
    private readonly player: Player,
    public size: { width: number; height: number },
  ) {
    this.dialog = player.page.getByRole("dialog", { name: "Line up the picture" });
    this.findings = this.dialog.getByRole("status");
  }

  onScreen(pixel: XY): Promise<XY> {
    // It is shown as a table, whose longer side is drawn 2,000 long.
    const scale = 2000 / Math.max(this.size.width, this.size.height);
    return this.dialog.locator("svg.marks > g").evaluate(
      async (marks: SVGGElement, at) => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const { x, y } = DOMPoint.fromPoint(at).matrixTransform(marks.getScreenCTM() ?? undefined);
        return { x, y };
      },
      { x: pixel.x * scale, y: pixel.y * scale },
    );
  }

  async pick(pixel: XY, by: "click" | "tap" = "click"): Promise<void> {
    const [{ x, y }, { page }] = [await this.onScreen(pixel), this.player];
    await (by === "tap" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }

  async expectFindings(text: string | RegExp): Promise<void> {
    await expect(this.findings).toHaveAttribute("aria-busy", "false");
    await expect(this.findings).toContainText(text);
  }

  async use(): Promise<void> {
    await this.player.press("Use this");
    await expect(this.dialog).toBeHidden();
  }
}
