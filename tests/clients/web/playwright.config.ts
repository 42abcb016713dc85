import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function chromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell draws no window of its own round each page, which saves a third of the time.
  const found = ["chromium-headless-shell", "chromium"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const path = process.env.VEDETTE_CHROMIUM ?? found;
  if (!path) throw new Error("install chromium, or set VEDETTE_CHROMIUM to a browser's path");
  return path;
}

export default defineConfig({
  outputDir: "../../../build/web-results",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  // Generous, since other tests share the processor.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "bench", testMatch: "*.bench.ts" },
    { name: "screenshots", testMatch: "screenshots.ts" },
    { name: "firefox", testMatch: "*.webdriver.ts" },
    { name: "webkit", testMatch: "*.webdriver.ts" },
  ],
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1360, height: 820 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--disable-gpu",
        "--no-first-run",
      ],
    },
  },
});
