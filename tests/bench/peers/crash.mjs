// Usage: node crash.mjs PEER
// Kills the server (SIGKILL) while games are being played, restarts it on the same
// data folder, rejoins each game and compares it with the orders that were acknowledged.
import { setTimeout as sleep } from "node:timers/promises";
import { limitRunTime, loadPeer, openGames, playOrder } from "./harness.mjs";

const GAMES = 20;
const PLAY_MS = 3000;
const MAX_ORDERS_PER_GAME = 100_000;
limitRunTime(120);

const name = process.argv[2];
const peer = await loadPeer(name);
let server = await peer.start();
const games = await openGames(peer.client, server.address, GAMES);

for (const game of games) {
  game.acknowledged = 0;
  (async () => {
    for (; game.acknowledged < MAX_ORDERS_PER_GAME; game.acknowledged++) await playOrder(game);
  })();
}
await sleep(PLAY_MS);
await server.kill();
await sleep(300); // collect the acknowledgements that had already been sent

const report = {
  peer: name,
  games: GAMES,
  acknowledged: 0,
  intact: 0,
  rolledBack: 0,
  gone: 0,
  rejoinKilledServer: 0,
  ordersLost: 0,
};
server = await peer.start();
for (const { seats, acknowledged } of games) {
  let restored = 0;
  try {
    const seat = await peer.client.connect(server.address, seats[0].ticket);
    restored = seat.ordersApplied ?? 0;
    report[restored >= acknowledged ? "intact" : "rolledBack"]++;
  } catch (error) {
    report.firstError ??= String(error.message ?? error);
    const died = await Promise.race([server.exited.then(() => true), sleep(200, false)]);
    report[died ? "rejoinKilledServer" : "gone"]++;
    if (died) server = await peer.start();
  }
  report.acknowledged += acknowledged;
  report.ordersLost += Math.max(0, acknowledged - restored);
}
console.log(JSON.stringify(report));
process.exit(0);
