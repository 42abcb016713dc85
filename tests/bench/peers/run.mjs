// Usage: node run.mjs PEER [--games N] [--seconds S] [--warmup S]
import { subscribe } from "node:diagnostics_channel";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { fail, limitRunTime, loadPeer, openGames, playOrder } from "./harness.mjs";
import { UNITS_PER_SIDE } from "./workload.mjs";

const MAX_ORDERS_PER_GAME = 5_000_000;

const text = (value) => ({ type: "string", default: value });
const {
  values,
  positionals: [name],
} = parseArgs({
  allowPositionals: true,
  options: { games: text("100"), seconds: text("8"), warmup: text("3") },
});

function option(key, min, max) {
  const value = Number(values[key]);
  if (!Number.isInteger(value) || value < min || value > max)
    fail(`--${key} must be an integer from ${min} to ${max}`);
  return value;
}
const gameCount = option("games", 1, 5000);
const seconds = option("seconds", 1, 120);
const warmup = option("warmup", 0, 60);
limitRunTime(warmup + seconds + 120);

const sockets = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));
const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);

const peer = await loadPeer(name);
const server = await peer.start();
server.exited.then(() => fail("the server exited during the run"));
await sleep(300);
const rssIdle = server.rssKiB();
const games = await openGames(peer.client, server.address, gameCount);
const rssOpen = server.rssKiB();

function counters() {
  const driver = process.cpuUsage();
  return {
    seconds: performance.now() / 1000,
    serverCpu: server.cpuSeconds(),
    driverCpu: (driver.user + driver.system) / 1e6,
    bytesDown: sum(sockets, (socket) => socket.bytesRead),
    bytesUp: sum(sockets, (socket) => socket.bytesWritten ?? 0),
  };
}

/** Plays every game in a closed loop, then waits for the orders still in flight. */
async function play(duration) {
  const latencies = [];
  const deadline = performance.now() + duration * 1000;
  await Promise.all(
    games.map(async (game) => {
      while (performance.now() < deadline && game.script.issued < MAX_ORDERS_PER_GAME) {
        const sent = performance.now();
        await playOrder(game);
        latencies.push(performance.now() - sent);
      }
    }),
  );
  return latencies;
}

await play(warmup);
const before = counters();
const latencies = await play(seconds);
const after = counters();
const rssEnd = server.rssKiB();

await sleep(500); // the waiting seat may still have frames on the way
const views = games.flatMap(({ script, seats }) =>
  seats.map((seat, side) => ({ actual: seat.view(), expected: script.board.viewOf(side) })),
);
const wrongViews = views.filter(
  ({ actual, expected }) => !isDeepStrictEqual(actual, expected),
).length;
const enemiesSeen = sum(views, ({ actual }) => Object.keys(actual).length - UNITS_PER_SIDE);

const orders = latencies.length;
const sorted = Float64Array.from(latencies).sort();
const percentile = (fraction) => sorted[Math.ceil(fraction * orders) - 1];
const spent = (key) => after[key] - before[key];
const round = (value) => Number(value.toPrecision(4));

console.log(
  JSON.stringify({
    peer: name,
    games: gameCount,
    seconds: round(spent("seconds")),
    orders,
    ordersPerSecond: round(orders / spent("seconds")),
    serverCpuUsPerOrder: round((spent("serverCpu") * 1e6) / orders),
    p50Ms: round(percentile(0.5)),
    p99Ms: round(percentile(0.99)),
    bytesDownPerOrder: round(spent("bytesDown") / orders),
    bytesUpPerOrder: round(spent("bytesUp") / orders),
    rssIdleMiB: round(rssIdle / 1024),
    rssOpenKiBPerGame: round((rssOpen - rssIdle) / gameCount),
    rssEndKiBPerGame: round((rssEnd - rssIdle) / gameCount),
    serverCores: round(spent("serverCpu") / spent("seconds")),
    driverCores: round(spent("driverCpu") / spent("seconds")),
    enemyVisible: round(enemiesSeen / views.length / UNITS_PER_SIDE),
    wrongViews,
  }),
);
process.exit(wrongViews === 0 ? 0 : 1);
