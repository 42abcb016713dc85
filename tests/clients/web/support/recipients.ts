// Where the server's notices and e-mails go in tests. Both are on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expect, test as base } from "./fixtures";

export interface Mailbox {
  /** For the server. */
  flags: string[];
  /** Waits for the next message, and gives it with the link that it has. */
  next(): Promise<{ message: string; link: string }>;
}

export interface Hook {
  flags: string[];
  /** A URL that answers with that status. */
  answering(status: number): string;
  bodies: unknown[];
}

export const test = base.extend<{ mailbox: Mailbox; hook: Hook }>({
  // Each stops the server before it goes, so that no retry can reach whatever has its port next.
  mailbox: async ({ server }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "vedette-mail-"));
    const python = process.env.VEDETTE_PYTHON ?? "/usr/bin/python3";
    const child = spawn(python, ["tests/support/smtp-server", folder], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    let port: string | undefined;
    for await (const line of createInterface(child.stdout)) {
      port = /^listening on (\d+)/.exec(line)?.[1];
      break;
    }
    if (!port) throw new Error("the mail server did not start; install python3-aiosmtpd");
    let count = 0;
    await use({
      flags: ["--smtp-url", `smtp://127.0.0.1:${port}`, "--smtp-from", "vedette@example.org"],
      async next() {
        const path = join(folder, `${++count}.eml`);
        await expect.poll(() => existsSync(path), { intervals: [50] }).toBe(true);
        const message = readFileSync(path, "utf8");
        return { message, link: /^http:\S+/m.exec(message)?.[0] ?? "" };
      },
    });
    await server.kill();
    if (child.kill()) await once(child, "exit");
    rmSync(folder, { recursive: true });
  },

  hook: async ({ server }, use) => {
    const bodies: unknown[] = [];
    const mock = createServer((request, response) => {
      void text(request).then((body) => {
        bodies.push(JSON.parse(body));
        response.writeHead(Number(request.url?.slice(1))).end();
      });
    });
    await once(mock.listen(0, "127.0.0.1"), "listening");
    const host = `127.0.0.1:${(mock.address() as AddressInfo).port}`;
    const answering = (status: number): string => `http://${host}/${status}`;
    await use({ flags: ["--webhook-host", host], answering, bodies });
    await server.kill();
    await once(mock.close(), "close");
  },
});
