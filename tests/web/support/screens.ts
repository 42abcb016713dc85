import type { BrowserContextOptions } from "@playwright/test";
import type { Fixtures } from "./fixtures";
import type { Player } from "./player";
import { adminToken, scenario } from "./server";

/** Goes through every screen, and calls `look` at each. */
export async function tour(
  { server, visit, sit }: Fixtures,
  device: BrowserContextOptions,
  look: (name: string, player: Player) => Promise<void>,
): Promise<void> {
  const match = await server.host(`clock_seconds = 3000\n${scenario("mill")}`);
  const host = await visit(server.origin, device);
  await look("sign-in", host);
  await host.page.getByLabel("Admin token").fill(adminToken);
  await host.press("Sign in");
  await host.button("Start the game").waitFor();
  await look("lobby", host);
  await host.press("Start the game");
  await host.button("QR code").first().waitFor();
  await look("links", host);
  await host.button("QR code").first().click();
  await look("qr-code", host);

  const blue = await sit(match, "blue", device);
  await blue.pick("0202");
  await blue.pick("0402");
  await blue.button("Confirm").waitFor();
  await look("plot", blue);
  await blue.press("Confirm");
  await blue.say("Good luck.");
  for (const name of ["Chat", "Units", "Log", "Key", "Game", "Orders"]) {
    await blue.tab(name);
    await look(name.toLowerCase(), blue);
  }
  await blue.pick("1102");
  await blue.bubble.waitFor();
  await look("rejection", blue);
  await blue.press("Sight");
  await blue.pick("0304");
  await blue.pick("0605");
  await blue.panel.getByText("Not seen").first().waitFor();
  await look("sight", blue);
  await blue.press("Orders");

  const referee = await sit(match, "referee", device);
  await referee.page.getByLabel("Beside the truth").selectOption("Beside Blue");
  await referee.pick("1107");
  await referee.button("Destroy").waitFor();
  await look("referee", referee);
  await referee.tab("Desk");
  await referee.unfold("Weather and light");
  await look("desk", referee);

  await blue.tab("Game");
  await blue.insist("Concede");
  await blue.tab("Orders");
  await blue.button("Watch the replay").waitFor();
  await look("result", blue);
  await blue.press("Watch the replay");
  await blue.press("Next step");
  await look("replay", blue);

  const both = await visit((await server.host(scenario("mill"))).link("blue", "red"), device);
  await both.button(/I am Blue/).waitFor();
  await look("curtain", both);
  const invited = await server.host(scenario("mill"), "?referee=none");
  await look("invitation", await visit(invited.link("blue"), device));
}
