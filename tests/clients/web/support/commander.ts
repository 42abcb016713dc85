// What a player does with letters, marches and waiting.

import { expect } from "@playwright/test";
import type { Player } from "./player";

/** Leaves the letter on screen, unsent. */
export async function draftLetter(player: Player, to: string, text: string): Promise<void> {
  const panel = await player.tab("Letters");
  await player.press("Write a letter");
  await panel.getByRole("combobox", { name: "To" }).selectOption(to);
  await panel.getByRole("textbox", { name: "Letter" }).fill(text);
}

export async function sendLetter(player: Player, enclosesMap = false): Promise<void> {
  await player.panel.getByLabel("Enclose my map").setChecked(enclosesMap);
  await player.press("Send the letter");
  await expect(player.panel.getByRole("textbox", { name: "Letter" })).toHaveValue("");
}

export async function waitForNews(player: Player, until = ""): Promise<void> {
  await player.press("Wait for news");
  const dialog = player.page.getByRole("dialog");
  if (until) await dialog.getByRole("spinbutton").fill(until);
  await dialog.getByRole("button", { name: "Wait" }).click();
  await expect(dialog).toBeHidden();
}
