import type { BrowserContextOptions } from "@playwright/test";
import { Author } from "./author";
import type { Fixtures } from "./fixtures";
import { drawPicture } from "./pictures";
import type { Player } from "./player";
import { adminToken, scenario } from "./server";

type Inspect = (name: string, player: Player) => Promise<void>;

async function tourEditor(author: Author, inspect: Inspect): Promise<void> {
  const host = author.player;
  await host.button(/^Tactical hexes/).waitFor();
  await inspect("editor-start", host);
  await host.press(/^Tactical hexes/);
  await author.host();
  await host.expand("Weather and light");
  await host.press("Add a change");
  await inspect("editor-scenario", host);
  await host.tab("Rules");
  await host.expand("Sequence of play");
  await inspect("editor-rules", host);
  await host.tab("Places");
  await host.press("Zone for Blue");
  await host.pick("0205");
  await host.pick("0306");
  await inspect("editor-places", host);
  await host.tab("Map");
  await author.choose(/^A scan/, {
    "scan.png": await drawPicture(host, { width: 90, height: 70 }, []),
  });
  await host.button("Line it up").waitFor();
  await inspect("editor-map", host);
  await host.tab("Ground");
  await host.press("Woods");
  await host.pick("0303");
  await inspect("editor-ground", host);
  await host.press("Done");
  await host.pick("0203");
  await author.type("Strength", "many", author.selected);
  await author.expectChecks("1 fault");
  await inspect("editor-unit", host);
  await host.press("Undo");
  await host.press("Paste a roster");
  await inspect("editor-roster", host);
  await host.press("Cancel");
  await host.press("Start a game");
  await host.button("Start the game").waitFor();
  await inspect("editor-seats", host);
  await host.press("Back to the editor");
  await host.press("Close");
  await host.button("Discard").waitFor();
  await inspect("editor-drafts", host);
  await host.press(/^Miniatures/);
  await host.tab("Ground");
  await host.press(/^Woods cover/);
  await host.page.getByLabel("See as").selectOption("See as Blue");
  await author.expectChecks("Blue sees");
  await inspect("editor-table", host);
}

/** Goes through every screen, and calls `inspect` at each. */
export async function tour(
  { server, visit, openSeat }: Fixtures,
  device: BrowserContextOptions,
  inspect: Inspect,
): Promise<void> {
  const match = await server.host(`clock_seconds = 3000\n${scenario("mill")}`);
  const host = await visit(server.origin, device);
  await inspect("sign-in", host);
  await host.page.getByLabel("Admin token").fill(adminToken);
  await host.press("Sign in");
  await host.button("Start the game").waitFor();
  await inspect("lobby", host);
  await host.press("Start the game");
  await host.button("QR code").first().waitFor();
  await inspect("links", host);
  await host.button("QR code").first().click();
  await inspect("qr-code", host);

  const blue = await openSeat(match, "blue", device);
  await blue.pick("0202");
  await blue.pick("0402");
  await blue.button("Confirm").waitFor();
  await inspect("plot", blue);
  await blue.press("Confirm");
  await blue.say("Good luck.");
  for (const name of ["Chat", "Units", "Log", "Key", "Game", "Orders"]) {
    await blue.tab(name);
    await inspect(name.toLowerCase(), blue);
  }
  await blue.pick("1102");
  await blue.bubble.waitFor();
  await inspect("rejection", blue);
  await blue.press("Sight");
  await blue.pick("0304");
  await blue.pick("0605");
  await blue.panel.getByText("Not seen").first().waitFor();
  await inspect("sight", blue);
  await blue.press("Orders");

  const referee = await openSeat(match, "referee", device);
  await referee.page.getByLabel("Beside the truth").selectOption("Beside Blue");
  await referee.pick("1107");
  await referee.button("Destroy").waitFor();
  await inspect("referee", referee);
  await referee.tab("Desk");
  await referee.expand("Weather and light");
  await inspect("desk", referee);

  await blue.tab("Game");
  await blue.pressAndConfirm("Concede");
  await blue.tab("Orders");
  await blue.button("Watch the replay").waitFor();
  await inspect("result", blue);
  await blue.press("Watch the replay");
  await blue.press("Next step");
  await inspect("replay", blue);

  const both = await visit((await server.host(scenario("mill"))).link("blue", "red"), device);
  await both.button(/I am Blue/).waitFor();
  await inspect("curtain", both);
  const invited = await server.host(scenario("mill"), "?referee=none");
  await inspect("invitation", await visit(invited.link("blue"), device));
  await tourEditor(await Author.openEditor({ server, visit }, device), inspect);
}
