// What the three commands share: the list of peers, the server process and the games.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Script } from "./workload.mjs";

// A peer is a folder holding server.mjs and client.mjs, plus flags for the server.
const PEERS = {
  bgio: ["boardgameio"],
  "bgio-delta": ["boardgameio", "--delta"],
  "bgio-unredacted": ["boardgameio", "--delta", "--no-redact"],
  "bgio-file": ["boardgameio", "--file"],
  "bgio-file-queued": ["boardgameio", "--file", "--write-queue"],
  colyseus: ["colyseus"],
};

const TICKS_PER_SECOND = Number(execFileSync("getconf", ["CLK_TCK"]));
const OPENED_AT_ONCE = 20;
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Ends this process, and so its server, if it is still running after `seconds`. */
export function limitRunTime(seconds) {
  setTimeout(() => fail(`gave up after ${seconds} s`), seconds * 1000);
}

export async function loadPeer(name) {
  if (!Object.hasOwn(PEERS, name)) fail(`PEER must be one of: ${Object.keys(PEERS).join(", ")}`);
  const [folder, ...flags] = PEERS[name];
  const data = mkdtempSync(here(".data-"));
  process.on("exit", () => rmSync(data, { recursive: true, force: true, maxRetries: 5 }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => fail(signal));
  return {
    client: await import(`./${folder}/client.mjs`),
    start: () => startServer([here(`${folder}/server.mjs`), ...flags, "--data", data]),
  };
}

async function startServer(args) {
  const child = spawn(process.execPath, args, {
    env: { NODE_ENV: "production" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  process.prependListener("exit", () => child.kill("SIGKILL"));

  const address = await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error("the server exited before listening on 127.0.0.1")));
    createInterface(child.stdout).on("line", (line) => {
      const match = /^listening (127\.0\.0\.1:\d+)$/.exec(line);
      if (match) resolve(match[1]);
    });
  });

  const proc = (file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    address,
    exited,
    kill: () => (child.kill("SIGKILL"), exited),
    rssKiB: () => Number(/VmRSS:\s+(\d+)/.exec(proc("status"))[1]),
    cpuSeconds() {
      const [utime, stime] = proc("stat").split(") ").pop().split(" ").slice(11, 13);
      return (Number(utime) + Number(stime)) / TICKS_PER_SECOND;
    },
  };
}

/** Opens games with seeds 1 to `count`. */
export async function openGames(client, address, count) {
  const games = [];
  while (games.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - games.length);
    const seeds = Array.from({ length }, (_, i) => games.length + i + 1);
    const open = async (seed) => ({
      seed,
      script: new Script(seed),
      seats: await client.open(address, seed),
    });
    games.push(...(await Promise.all(seeds.map(open))));
  }
  return games;
}

/** Sends a game's next order and resolves once the mover sees its result. */
export async function playOrder({ script, seats }) {
  const ordersBefore = script.issued;
  const order = script.next();
  await seats[order.side].order(order.unit, order.to, ordersBefore);
  return order;
}
