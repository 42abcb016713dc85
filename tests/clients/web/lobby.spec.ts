import { expect, test } from "./support/fixtures";
import { openLobby, playerWithName, upload } from "./support/lobby";
import { adminToken, scenario, Server } from "./support/server";

test("the lobby needs the admin token", async ({ server, visit }) => {
  const host = await visit(server.origin);
  await host.page.getByLabel("Admin token").fill("a-guess");
  await host.press("Sign in");
  await expect(host.page.getByRole("alert")).toHaveText("That is not this server's admin token.");
  await host.page.getByLabel("Admin token").fill(adminToken);
  await host.press("Sign in");
  await expect(host.page.getByRole("region", { name: "New game" })).toBeVisible();
});

test("a bundled scenario is previewed, seated, shared and reopened", async ({ server, visit }) => {
  const host = await visit(`${server.origin}/#${adminToken}`);
  await host.press(/Varreval/);
  await expect(host.page.getByRole("img", { name: /^The map of .*Varreval/ })).toBeVisible();
  expect(host.page.url()).not.toContain(adminToken);
  expect(host.received.join()).not.toMatch(/StuG|Decoy/);

  await host.page.getByRole("combobox", { name: /German/ }).selectOption("The bot");
  await host.page.getByLabel("With a referee").check();
  await host.press("Start the game");
  const links = host.page.getByRole("region", { name: "Games" }).locator(".share");
  await expect(links).toHaveText([/British/, /Referee/]);
  await links.first().getByRole("button", { name: "QR code" }).click();
  await expect(host.page.getByRole("img", { name: /QR code of the link/ })).toBeVisible();

  await host.page.reload();
  await host.expand("Varreval");
  const player = await visit(await links.first().getByRole("textbox").inputValue());
  await player.endPhase();
  await expect(player.page.getByRole("banner")).toContainText("Turn 1");
});

test("an upload shows its errors, and once mended, plays", async ({ server, visit }) => {
  const host = await visit(`${server.origin}/#${adminToken}`);
  await upload(host, scenario("mill").replace("woods =", "wods =").replace('"0108"', '"4040"'));
  await expect(host.page.getByRole("alert").getByRole("listitem")).toHaveText([
    /^mine\.toml:\d+:\d+: .*wods/,
    /^mine\.toml:\d+:\d+: .*4040/,
  ]);

  await upload(host, scenario("mill"));
  await expect(host.page.getByRole("heading", { name: "The mill" })).toBeVisible();
  await host.press("Start the game");
  const invitation = await host.page.getByLabel("Link for Blue").inputValue();
  const [blue, late] = [await visit(invitation), await visit(invitation)];
  await blue.press("Take the seat");
  await expect(blue.prompt).toContainText("Your turn");
  await late.press("Take the seat");
  await expect(late.page.getByRole("alert")).toContainText("Someone else may have used");
  await late.page.reload();
  await expect(late.page).toHaveTitle(/^Dead link/);
  await host.page.reload();
  await host.expand("Turn 1");
  await expect(host.page.getByRole("group", { name: "Blue" })).toContainText("has been used");
  // Checking an invitation must not use it up.
  const red = await visit(await host.page.getByLabel("Link for Red").inputValue());
  await red.press("Take the seat");
  await expect(red.page).toHaveTitle("Red · The mill");

  await blue.page.goto(server.origin);
  await blue.pressAndConfirm("Forget these links");
  expect(await blue.page.evaluate(() => localStorage.length)).toBe(0);
});

test("`vedette play` prints a link to a game against the bot", async ({ server, visit }) => {
  await server.kill();
  const listen = new URL(server.origin).host;
  const command = [
    "play",
    "tests/clients/web/scenarios/mill.toml",
    "--side",
    "red",
    "--listen",
    listen,
  ];
  const red = await visit(await server.run(command, /^ +(http\S+)/));
  await expect(red.prompt).toContainText("Your turn");
  await expect(await red.tab("Units")).toContainText("Nightjars");

  await red.tab("Game");
  await red.pressAndConfirm("Concede");
  await red.press("Play again");
  await expect(red.prompt).toContainText("Your turn");

  // A player's rematch stays the player's.
  await red.tab("Game");
  await red.expand("Keep this seat in My games");
  await red.page.getByLabel("Your name").fill("Marshal");
  await red.press("Add to my games");
  await red.pressAndConfirm("Concede");
  await red.page.getByLabel("Swap sides").check();
  await red.press("Rematch");
  await expect(red.page).toHaveTitle("● Blue · The mill");
  await expect(red.page.getByRole("link", { name: "My games" })).toBeVisible();
});

test("the host goes straight into a game that needs nobody else", async ({ server, visit }) => {
  const host = await visit(`${server.origin}/#${adminToken}`);
  const start = async (blue: string, red: string): Promise<void> => {
    await upload(host, scenario("mill"));
    await host.page.getByRole("combobox", { name: "Blue" }).selectOption(blue);
    await host.page.getByRole("combobox", { name: "Red" }).selectOption(red);
    await host.press("Start the game");
  };
  const open = async (label: string): Promise<unknown> =>
    host.page.goto(await host.page.getByLabel(`Link for ${label}`).inputValue());
  await start("hot-seat", "hot-seat");
  await open("Hot-seat");
  await expect(host.button(/show my map/)).toBeVisible();
  const shared = host.page.url();
  // The lobby has the link, though the curtain was never lifted.
  await openLobby(host);
  await host.expand("The mill");
  await expect(host.page.getByLabel(/^Link for Hot-seat/)).toHaveValue(shared);

  await start("link", "bot");
  await open("Blue");
  await expect(host.prompt).toContainText("Your turn");

  await openLobby(host);
  await host.expand("Play over days or weeks");
  await playerWithName(host, "Marshal");
  await start("me", "hot-seat");
  await expect(host.page.getByRole("alert")).toContainText("choose hot-seat for your seat too");
});

test("`vedette play` gives the player all of their side's seats", async ({ server, visit }) => {
  await server.kill();
  const command = ["play", "tarnau-heights", "--listen", new URL(server.origin).host];
  const link = await server.run(command, /^ +(http\S+)/);
  expect(link).toMatch(/#\w+(\+\w+)+$/);
  const player = await visit(link);
  await player.press(/show my map/);
  await expect(player.button("End phase")).toBeEnabled();
});

test("the result adds up on any tab, and the host can start the game again", async ({
  server,
  visit,
  openSeat,
}) => {
  const match = await server.host(scenario("mill"));
  const [blue, red] = [await openSeat(match, "blue"), await openSeat(match, "red")];
  await blue.order("0202", "0402");
  await blue.tab("Game");
  await blue.pressAndConfirm("Concede");
  const result = blue.page.getByRole("region", { name: "Result" });
  await expect(result).toContainText("So Blue cannot win");
  await expect(result.getByRole("row", { name: /^Holds .* \+\d/ })).toHaveCount(1);
  await blue.press("Play again");
  await blue.press("Propose it in chat");
  await expect(await red.tab("Chat")).toContainText("Shall we play again?");

  await red.page.goto(`${server.origin}/#${adminToken}`);
  await red.expand("Won by Red");
  await red.press("Play again");
  await expect(red.page.getByLabel("Link for Referee")).toBeVisible();
  await red.page.goto(match.link("red"));
  await red.press("Play again");
  const rival = await visit(await red.page.getByLabel("Link for Blue").inputValue());
  await expect(rival.page).toHaveTitle("● Blue · The mill");
  await red.press("Take my seat");
  await expect(red.prompt).toContainText("Waiting for Blue");
});

test("a link is dead only while the server refuses it", async ({ server, visit, openSeat }) => {
  const match = await server.host(scenario("mill"));
  const blue = await openSeat(match, "blue");
  await blue.tab("Game");
  await blue.expand("Spectators");
  await blue.pressAndConfirm("Make a spectators' link");
  const watcher = await visit(await blue.page.getByLabel("Link for Spectators").inputValue());
  await expect(watcher.page).toHaveTitle("Spectators: Blue · The mill");
  await blue.press("End the spectators' link");
  await expect(blue.page.getByRole("group", { name: "Spectators" }).last()).toContainText("Dead");
  await watcher.page.goto(server.origin);
  await expect(watcher.page.locator(".share")).toContainText("Dead link");
  await watcher.page.goto(`${server.origin}/games/${match.gameId}`);
  await expect(watcher.page.getByRole("alert")).toContainText("the part after its # is missing");

  // The same address, with other games, and then with these again.
  await blue.page.goto(server.origin);
  await server.kill();
  const other = new Server();
  other.origin = server.origin;
  try {
    await other.start();
    await blue.expand("The mill");
    await expect(blue.page.locator(".share.dead")).toHaveCount(2);
  } finally {
    await other.remove();
  }
  await server.start();
  await blue.page.reload();
  await blue.expand("The mill");
  await expect(blue.page.getByLabel(/^Link for/)).toHaveValue(match.link("blue"));
  await blue.page.goto(`${server.origin}/games/${match.gameId}`);
  await expect(blue.page).toHaveURL(match.link("blue"));
});
