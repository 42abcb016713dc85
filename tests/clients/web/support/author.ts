import { readFileSync } from "node:fs";
import { expect, type BrowserContextOptions, type Locator } from "@playwright/test";
import type { Fixtures } from "./fixtures";
import { Player } from "./player";
import { adminToken, type Match, type Server } from "./server";

/** Page object for the scenario editor. */
export class Author {
  readonly checks: Locator;
  readonly selected: Locator;

  constructor(
    readonly player: Player,
    private readonly server: Server,
  ) {
    this.checks = player.page.getByRole("region", { name: "Checks" });
    this.selected = player.page.getByRole("region", { name: "Selected" });
  }

  /** Goes from the lobby to the editor's start screen. */
  static async openEditor(
    { server, visit }: Pick<Fixtures, "server" | "visit">,
    device?: BrowserContextOptions,
  ): Promise<Author> {
    const player = await visit(`${server.origin}/#${adminToken}`, device);
    await player.press("Open the scenario editor");
    return new Author(player, server);
  }

  /** Opens the same address in another tab of the same browser. */
  async secondTab(): Promise<Author> {
    const page = await this.player.page.context().newPage();
    await page.goto(this.player.page.url());
    return new Author(new Player(page, this.player.board, false), this.server);
  }

  field(label: string): Locator {
    return this.player.panel.getByLabel(label, { exact: true });
  }

  async choose(label: string | RegExp, files: Record<string, string | Buffer>): Promise<void> {
    await this.player.page.getByLabel(label).setInputFiles(
      Object.entries(files).map(([name, contents]) => ({
        name,
        mimeType: "",
        buffer: Buffer.from(contents),
      })),
    );
  }

  async type(label: string, text: string, within = this.player.panel): Promise<void> {
    const field = within.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.blur();
  }

  async select(label: string, option: string, within = this.player.panel): Promise<void> {
    await within.getByRole("combobox", { name: label, exact: true }).selectOption(option);
  }

  group(name: string, within = this.player.panel): Locator {
    return within.getByRole("group", { name, exact: true });
  }

  /** First waits until the server has checked the current draft. */
  async expectChecks(text: string | RegExp): Promise<void> {
    await expect(this.checks).toHaveAttribute("aria-busy", "false");
    await expect(this.checks).toContainText(text);
  }

  async download(button = "Download"): Promise<string> {
    const coming = this.player.page.waitForEvent("download");
    await this.player.press(button);
    return readFileSync(await (await coming).path(), "utf8");
  }

  /** Downloads the roster, and imports it again. */
  async pasteOwnRoster(): Promise<string> {
    const roster = await this.download("Download the roster");
    await this.player.press("Paste a roster");
    await this.choose("Or a CSV file", { "units.csv": roster });
    await this.player.press("Add the units");
    await expect(this.player.page.getByRole("dialog")).toBeHidden();
    return roster;
  }

  /** Hosts a game of the download. Later picks on the editor's map use that game's board. */
  async host(): Promise<Match> {
    const match = await this.server.host(await this.download());
    this.player.board = match.board;
    return match;
  }
}
