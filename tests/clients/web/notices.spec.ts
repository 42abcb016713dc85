import { joinAs, makePlayer, startOpenGame } from "./support/accounts";
import { expectAccessible } from "./support/axe";
import { expect } from "./support/fixtures";
import { test } from "./support/recipients";

test("a webhook is tested, and its failures are shown", async ({ server, visit, hook }) => {
  await server.kill();
  await server.start("--who-may-start", "anyone", ...hook.flags);
  const player = await visit(`${server.origin}/?player`);
  const { page } = player;
  await makePlayer(player, "Marshal");
  const notices = page.getByRole("region", { name: "Notices" });
  const [url, status] = [notices.getByLabel("Webhook URL"), notices.getByRole("status")];
  await notices.getByLabel("Plain webhook").check();
  await expect(notices.getByRole("radio", { name: "E-mail" })).toBeHidden();
  await url.fill(`${server.origin}/not-listed`);
  await player.press("Save");
  await expect(notices.getByRole("alert")).toContainText("--webhook-host");

  // The test saves first, so that it is of what the page shows.
  await url.fill(hook.answering(404));
  await notices.getByLabel("Somebody writes to me").uncheck();
  await player.press("Send a test");
  await expect(status).toHaveText("The test did not reach your webhook: it answered 404.");
  await expect(notices.getByRole("alert")).toBeHidden();
  await expectAccessible("notices", player);
  await page.reload();
  await expect(notices).toContainText("it answered 404. It will not be tried again.");
  await expect(notices.getByLabel("Somebody writes to me")).not.toBeChecked();
  await url.fill(hook.answering(204));
  await player.press("Send a test");
  await expect(status).toHaveText("The test went to your webhook (status 204).");
  await expect(notices).not.toContainText("404");
  expect(hook.bodies).toMatchObject([{ kind: "test" }, { kind: "test" }]);

  await url.fill(hook.answering(503));
  await player.press("Save");
  await expect(status).toHaveText("Saved.");
  await joinAs(server, await startOpenGame(server, player), "Red's player");
  await expect(async () => {
    await page.goto(server.origin);
    const bar = page.getByRole("region", { name: "Your player" });
    await expect(bar).toContainText(/it answered 503\. It .* be tried again on/, { timeout: 1000 });
  }).toPass();
});

test("notices go to an address once it is confirmed", async ({ server, visit, mailbox }) => {
  await server.kill();
  await server.start(...mailbox.flags);
  const player = await visit(`${server.origin}/?player`);
  const { page } = player;
  await makePlayer(player, "Marshal");
  const notices = page.getByRole("region", { name: "Notices" });
  await notices.getByRole("radio", { name: "E-mail" }).check();
  await expect(notices.getByLabel("Plain webhook")).toBeHidden();
  await player.press("Send a test");
  await expect(notices.getByRole("alert")).toHaveText("First confirm an e-mail address.");
  await page.getByLabel("Your address").fill("marshal@example.org");
  await player.press("Send a link to confirm it");
  await page.getByLabel("The link in the e-mail").fill((await mailbox.next()).link);
  await player.press("Confirm");
  await expect(page.getByText("marshal@example.org is confirmed")).toBeVisible();
  await player.press("Send a test");
  await expect(notices.getByRole("status")).toContainText("went to your e-mail address");
  expect((await mailbox.next()).message).toMatch(/^Subject: .*test/im);
});
