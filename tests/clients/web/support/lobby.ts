import type { Locator } from "@playwright/test";
import { makePlayer } from "./accounts";
import type { Player } from "./player";

export const upload = ({ page }: Player, text: string): Promise<void> =>
  page
    .getByLabel(/^A scenario, with/)
    .setInputFiles({ name: "mine.toml", mimeType: "text/plain", buffer: Buffer.from(text) });

export async function openLobby({ page }: Player): Promise<void> {
  await page.goto(new URL(page.url()).origin);
}

/** Makes a player in the lobby, and puts its recovery code away. */
export async function playerWithName(player: Player, name: string): Promise<Player> {
  await makePlayer(player, name);
  await player.press("I have kept it");
  return player;
}

/** Those of My games, with the finished ones last. */
export const cardsOf = ({ page }: Player): Locator => page.locator(".my-games .game-cards > li");
