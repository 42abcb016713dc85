import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import {
  joinAs,
  makePlayer,
  post,
  recoveryCode,
  signInWith,
  startOpenGame,
  storedKey,
} from "./support/accounts";
import { expectAccessible } from "./support/axe";
import { expect, phone } from "./support/fixtures";
import type { Player } from "./support/player";
import { test } from "./support/recipients";
import { adminToken } from "./support/server";

const bar = ({ page }: Player): Locator => page.getByRole("region", { name: "Your player" });
const dialog = ({ page }: Player): Locator => page.getByRole("dialog");
const heading = ({ page }: Player): Locator => page.getByRole("heading", { level: 1 });
const answer = (player: Player, name: string): Promise<void> =>
  dialog(player).getByRole("button", { name, exact: true }).click();

async function personalLink(player: Player): Promise<string> {
  await player.press("Add a device");
  return player.page.getByRole("textbox", { name: "Your personal link" }).inputValue();
}

test("a link signs in a second device, once, until it is signed out", async ({ server, visit }) => {
  const desk = await visit(`${server.origin}/?player`);
  const code = await makePlayer(desk, "Marshal");
  const link = await personalLink(desk);
  await expect(dialog(desk).getByRole("img", { name: /^QR code/ })).toBeVisible();
  await expectAccessible("personal link", desk);

  // Opening it does not use it up.
  const late = await visit(link);
  const userAgent = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";
  const pocket = await visit(link, { ...phone, userAgent });
  await expect(heading(pocket)).toHaveText("Sign in this device");
  expect(pocket.page.url()).toBe(`${server.origin}/`);
  await expectAccessible("sign-in link", pocket);
  await pocket.press("Sign in");
  await expect(bar(pocket)).toContainText("Playing as Marshal");
  expect(await pocket.pageAndStorage()).not.toContain(code);
  await late.press("Sign in");
  await expect(late.page.getByRole("alert")).toContainText("It has been used, or has expired");
  expect(await late.pageAndStorage()).not.toMatch(/player-\w{32}/);

  await expect(dialog(desk)).toContainText("Firefox on Android is now signed in");
  await answer(desk, "Close");
  expect(await desk.page.content()).not.toMatch(/player-\w{32}/);
  await desk.press("Sign out Firefox on Android");
  await answer(desk, "Sign out");
  await expect(desk.page.getByRole("listitem")).toHaveText([/This device/]);
  const key = await storedKey(pocket);
  await pocket.page.reload();
  await expect(bar(pocket)).toContainText("This device was signed out");
  expect(await storedKey(pocket)).toBe(key);
  await expectAccessible("signed out", pocket);
});

test("a recovery code lasts until it is kept, and works once", async ({ server, visit }) => {
  const old = await visit(server.origin);
  const first = await makePlayer(old, "Marshal");
  await old.page.getByRole("link", { name: "Devices and notices" }).click();
  await expect(recoveryCode(old)).toHaveValue(first);
  const saved = old.page.waitForEvent("download");
  await old.press("Save as a file");
  expect(readFileSync(await (await saved).path(), "utf8")).toContain(first);
  await old.press("I have kept it");
  await expect.poll(() => old.pageAndStorage()).not.toContain(first);
  await old.press("Make a new recovery code");
  await answer(old, "Replace it");
  const code = await recoveryCode(old).inputValue();

  const fresh = await visit(server.origin, phone);
  await fresh.expand("I already have one");
  await expect(fresh.button("E-mail me a link")).toBeHidden();
  await signInWith(fresh, code.toUpperCase().replaceAll("-", " "));
  await expect(bar(fresh)).toContainText(/Marshal.*new recovery code.*no longer works/);
  const next = await recoveryCode(fresh).inputValue();
  await expectAccessible("new recovery code", fresh);
  await old.page.reload();
  await expect(old.page.getByText("Do you have your latest recovery code?")).toBeVisible();

  // A second tab follows the first.
  const tab = await old.page.context().newPage();
  await tab.goto(server.origin);
  await expect(tab.getByText("Playing as")).toBeVisible();
  await old.press("Sign out this device");
  await expect(dialog(old)).toContainText("stays signed in on 1 other device");
  await answer(old, "Sign out");
  await expect(tab.getByLabel("Your name")).toBeVisible();
  await expect(heading(old)).toHaveText("Vedette");
  await old.expand("I already have one");
  await signInWith(old, code);
  await expect(bar(old).getByRole("alert")).toContainText("has been used");
  await signInWith(old, next);
  await expect(bar(old)).toContainText("Playing as Marshal");
});

test("a confirmed address brings a player back", async ({ server, visit, mailbox }) => {
  await server.kill();
  await server.start(...mailbox.flags);
  const old = await visit(`${server.origin}/?player`, phone);
  await makePlayer(old, "Marshal");
  await old.page.getByLabel("Your address").fill("marshal@example.org");
  await old.press("Send a link to confirm it");
  await expect(old.page.getByText("is not confirmed yet")).toBeVisible();
  await expectAccessible("the player's page", old);
  const { link } = await mailbox.next();
  const fresh = await visit(link);
  await expect(fresh.page.getByText("This browser is not signed in")).toBeVisible();
  await old.page.goto(link);
  await old.press("Confirm");
  await expect(heading(old)).toHaveText("Address confirmed");

  await fresh.expand("Or sign in here first");
  for (const address of ["nobody@example.org", "marshal@example.org"]) {
    await fresh.page.getByLabel("e-mail address").fill(address);
    await fresh.press("E-mail me a link");
    await expect(fresh.page.getByRole("status")).toContainText(
      `If a player has confirmed ${address}, a link is on its way`,
    );
  }
  await expectAccessible("confirming with no player", fresh);
  const recovery = await mailbox.next();
  expect(recovery.message).toContain("To: <marshal@example.org>");
  await signInWith(fresh, recovery.link);
  await expect(fresh.page.getByRole("alert")).toContainText("It has been used");
  await fresh.page.goto(`${server.origin}/?player`);
  await expect(fresh.page.getByText("marshal@example.org is confirmed")).toBeVisible();
  await fresh.press("Forget my address");
  await answer(fresh, "Forget it");
  await expect(fresh.page.getByLabel("Your address")).toBeVisible();
});

test("no player is given up without naming the seats at stake", async ({ server, visit }) => {
  await server.kill();
  await server.start("--who-may-start", "anyone");
  const hostile = "<img src=x onerror=alert(1)>WWWWWWWWWWWW";
  const player = await visit(`${server.origin}/?player`, phone);
  const code = await makePlayer(player, "Marshal");
  await player.page.getByLabel("Your name").fill(hostile);
  await player.press("Rename");
  await expect(player.page.getByText(`see you as ${hostile}.`)).toBeVisible();
  await joinAs(server, await startOpenGame(server, player), "<b>Red's player</b>");
  const linked = await startOpenGame(server, player);
  await post(server, `/v1/games/${linked}/link`, await storedKey(player), { seat: "blue" });
  const atStake = ["The mill with <b>Red's player</b>"];

  const other = await post<{ key: string }>(server, "/v1/players", null, { name: "Other" });
  await player.page.goto((await post<{ url: string }>(server, "/v1/me/link", other.key, "")).url);
  await expect(player.page.getByText(`the only device of ${hostile}`)).toBeVisible();
  await expect(player.page.getByRole("listitem")).toHaveText(atStake);
  await expect(recoveryCode(player)).toHaveValue(code);
  await expectAccessible("changing player", player);
  await player.press("Use the link");
  await expect(bar(player)).toContainText("Playing as Other");
  expect(await player.pageAndStorage()).not.toContain(code);

  const back = await visit(`${server.origin}/?player`, phone);
  await back.expand("I already have one");
  await signInWith(back, code);
  await back.press("Sign out this device");
  await expect(dialog(back).getByRole("listitem")).toHaveText(atStake);
  await answer(back, "Not yet");
  const key = await storedKey(back);
  await back.press("Delete my player");
  await expect(dialog(back).getByRole("listitem")).toHaveText(atStake);
  await expectAccessible("deleting", back);
  await answer(back, "Delete for good");
  await expect(heading(back)).toHaveText("Vedette");
  expect(await back.page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expect(post(server, "/v1/me/link", key, "")).rejects.toThrow(/UNAUTHORIZED/);
});

test("signing out forgets the seat's link and what it has read", async ({ server, visit }) => {
  await server.kill();
  await server.start("--who-may-start", "anyone");
  const player = await visit(server.origin);
  const code = await makePlayer(player, "Marshal");
  const gameId = await startOpenGame(server, player);
  const path = `/v1/games/${gameId}/link`;
  const seat = await post<{ url: string }>(server, path, await storedKey(player), { seat: "blue" });
  await player.page.goto(seat.url);
  await player.say("Good luck.");
  await expect(player.panel).toContainText("Good luck.");
  await player.page.goto(`${server.origin}/?player`);
  await expect(recoveryCode(player)).toHaveValue(code);
  expect(await player.pageAndStorage()).toContain(`link/${gameId}`);
  await player.press("Sign out this device");
  await expect(dialog(player)).toContainText("whoever uses this browser next can open");
  await player.page.getByLabel("Also forget this browser's 1 link").check();
  await answer(player, "Sign out");
  await expect(heading(player)).toHaveText("Vedette");
  expect(await player.page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("the admin invites, ticks and deletes players", async ({ server, visit }) => {
  await server.kill();
  await server.start("--who-may-start", "invited", "--max-new-players-per-hour", "300");
  const admin = await visit(`${server.origin}/#${adminToken}`);
  const roll = admin.page.getByRole("region", { name: "Players", exact: true });
  const toggle = (): Promise<void> => roll.locator("summary").click();
  await toggle();
  await admin.press("Invite somebody to start games");
  const invitation = await roll.getByLabel("Link for Invitation 1").inputValue();
  await expect(roll.getByRole("listitem")).toHaveText([/An unused invitation/]);
  const [guest, late] = [await visit(invitation, phone), await visit(invitation)];
  await guest.page.getByLabel("Your name").fill("<i>Marshal");
  await expectAccessible("invitation to start", guest);
  await guest.press("Accept");
  await expect(heading(guest)).toHaveText("You may start games");
  await expect(recoveryCode(guest)).toBeVisible();
  await late.page.getByLabel("Your name").fill("Latecomer");
  await late.press("Accept");
  await expect(late.page.getByRole("alert")).toContainText("It has been used");

  await toggle();
  await expect(roll.locator("li")).toHaveCount(0);
  await toggle();
  const [first, second] = [roll.getByLabel("<i>Marshal"), roll.getByLabel("Latecomer")];
  await expect(first.getByRole("checkbox")).toBeChecked();
  const ticked = admin.page.waitForResponse(/\/v1\/players\/\w+$/);
  await second.getByRole("checkbox").check();
  await ticked;
  await startOpenGame(server, late);
  await expectAccessible("the list of players", admin);
  await first.getByRole("button", { name: "Delete" }).click();
  await answer(admin, "Delete for good");
  await expect(roll.getByRole("listitem")).toHaveText([/Latecomer/]);
  await guest.page.reload();
  await expect(bar(guest)).toContainText("This device was signed out");

  await toggle();
  await Promise.all(
    Array.from({ length: 8 }, async () => {
      for (let count = 0; count < 25; count++)
        await post(server, "/v1/players", null, { name: "One of many" });
    }),
  );
  await toggle();
  await expect(roll.locator("li")).toHaveCount(200);
  await roll.getByText("Show more players").click();
  await expect(roll.locator("li")).toHaveCount(201);
  await expect(roll.getByText("Show more players")).toBeHidden();
});
