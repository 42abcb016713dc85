import { expect, type Locator } from "@playwright/test";
import type { XY } from "../../../../clients/web/src/map/geometry";
import type { Player, Spot } from "./player";

/** A player in a free-play game, who knows hexes by their printed labels. */
export class FreePlayer {
  readonly selection: Locator;
  readonly latest: Locator;
  /** What shows over the map for a few seconds. */
  readonly news: Locator;

  constructor(readonly player: Player) {
    const { page } = player;
    this.selection = page.getByRole("region", { name: "Selection" });
    this.latest = page.getByRole("log", { name: "Latest" });
    this.news = page.locator(".news");
  }

  /** Drops the plot and the selection, and picks what is there. */
  async select(spot: Spot): Promise<void> {
    await this.player.page.locator(".surface").focus();
    await this.player.page.keyboard.press("Escape");
    await this.player.page.keyboard.press("Escape");
    await this.pick(spot);
    await this.selection.waitFor();
  }

  pick(spot: Spot): Promise<void> {
    return this.player.pick(typeof spot === "string" ? this.centreOf(spot) : spot);
  }

  /** Presses a button that gives an order, and waits until the server has taken it. */
  async give(button: string | RegExp): Promise<void> {
    await this.accepted(() => this.player.press(button));
  }

  async accepted(act: () => Promise<void>): Promise<void> {
    const before = this.player.accepted.length;
    await act();
    await expect.poll(() => this.player.accepted.length).toBeGreaterThan(before);
  }

  async move(from: Spot, to: Spot): Promise<void> {
    await this.select(from);
    await this.pick(to);
    await this.give("Confirm");
  }

  async show(spot: Spot): Promise<void> {
    await this.select(spot);
    await this.player.press("Show");
    await this.give("Confirm");
  }

  /** Rolls one die in the open, and reads it off the page. */
  async roll(): Promise<number> {
    const last = this.latest.getByRole("listitem").last();
    const before = await last.elementHandle();
    await this.give("Roll 1d6");
    await expect.poll(() => last.evaluate((line, old) => line === old, before)).toBe(false);
    return Number(/Rolled 1d6: (\d)$/.exec(await last.innerText())?.[1]);
  }

  /** The places of the hazards that the browser has been told of. */
  hazardsTold(): string[] {
    const { hazards, board } = this.player;
    return [...new Set(hazards.flatMap(({ at }) => (at ? (board?.nameOf(at) ?? []) : [])))].sort();
  }

  private centreOf(label: string): XY {
    const { board } = this.player;
    const place = board?.placeNamed(label);
    if (!board || !place) throw new Error(`${label} is not on this map`);
    return board.at(place);
  }
}
