import type { Locator } from "@playwright/test";
import type { Player } from "./player";
import { scenario, type Server } from "./server";

export const recoveryCode = ({ page }: Player): Locator =>
  page.getByRole("textbox", { name: "Recovery code", exact: true });

/** In the lobby or on the player's page. Gives the recovery code, which is left on show. */
export async function makePlayer(player: Player, name: string): Promise<string> {
  await player.page.getByLabel("Your name").fill(name);
  await player.press("Make a player");
  return recoveryCode(player).inputValue();
}

export async function signInWith(player: Player, code: string): Promise<void> {
  await player.page.getByLabel(/^Recovery code, or a link/).fill(code);
  await player.press("Use it");
}

export const storedKey = ({ page }: Player): Promise<string | null> =>
  page.evaluate(() => localStorage.getItem("player/key"));

/** A request as a program would make it. */
export async function post<Answer>(
  { origin }: Server,
  path: string,
  key: string | null,
  body: string | object,
): Promise<Answer> {
  const response = await fetch(origin + path, {
    method: "POST",
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

/** Starts "The mill" with the browser's player as Blue and with Red open, and gives its id. */
export async function startOpenGame(server: Server, player: Player): Promise<string> {
  const [path, key] = ["/v1/games?seat=blue&open=red", await storedKey(player)];
  return (await post<{ gameId: string }>(server, path, key, scenario("mill"))).gameId;
}

/** A new player takes Red. */
export async function joinAs(server: Server, gameId: string, name: string): Promise<void> {
  const { key } = await post<{ key: string }>(server, "/v1/players", null, { name });
  await post(server, `/v1/games/${gameId}/join`, key, { seat: "red" });
}
