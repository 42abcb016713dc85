// Usage: node leaks.mjs PEER
// Plays one game and reports what the waiting seat receives for each enemy order.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { $refId } from "@colyseus/schema";
import { limitRunTime, loadPeer, openGames, playOrder } from "./harness.mjs";
import { ORDERS_PER_TURN, deploy } from "./workload.mjs";

const ORDERS = 2000;
const WATCHER = 1;
limitRunTime(120);

const name = process.argv[2];
const peer = await loadPeer(name);
const server = await peer.start();
const [game] = await openGames(peer.client, server.address, 1);
const { board } = game.script;
const seat = game.seats[WATCHER];
const report = { peer: name, unitsOnJoin: Object.keys(seat.view()).length, enemyOrders: {} };

await sleep(100); // let the frames caused by joining pass
let frames = [];
seat.onFrame((frame) => frames.push(frame));

// Colyseus gives every object a wire id of its own. Does it survive time spent in the fog?
const wireIds = new Map();
const resightings = { total: 0, sameWireId: 0 };
function noteWireIds(viewBefore) {
  for (const [unit, object] of seat.room.state.units) {
    if (wireIds.has(unit) && !(unit in viewBefore)) {
      resightings.total++;
      if (wireIds.get(unit) === object[$refId]) resightings.sameWireId++;
    }
    wireIds.set(unit, object[$refId]);
  }
}

for (let i = 1; i <= ORDERS; i++) {
  const before = board.viewOf(WATCHER);
  frames = [];
  const { side, unit, to } = await playOrder(game);
  for (let waited = 0; frames.length === 0 && waited < 50; waited++) await sleep(1);
  if (seat.room) noteWireIds(before);
  if (side === WATCHER || i % ORDERS_PER_TURN === 0) continue; // a change of turn is public

  const after = board.viewOf(WATCHER);
  const kind = `${unit in before ? "seen" : "hidden"} to ${unit in after ? "seen" : "hidden"}`;
  const entry = (report.enemyOrders[kind] ??= {
    orders: 0,
    withFrame: 0,
    withHiddenDestination: 0,
  });
  const destination = seat.room
    ? Buffer.from(Uint16Array.of(to).buffer).toString("hex")
    : `[${unit},${to}]`;
  const revealed = !(unit in after) && frames.some((frame) => frame.includes(destination));
  entry.orders++;
  if (frames.length > 0) entry.withFrame++;
  if (revealed) entry.withHiddenDestination++;
  entry.lastExample = { unit, to, frames };
}

if (seat.room) {
  report.resightings = resightings;
  report.wireIdMinusUnit = [...new Set([...wireIds].map(([unit, id]) => id - unit))];
} else {
  // boardgame.io sends the initial state and the whole log to whoever connects.
  const inspect = ({ state, initialState, log }) => ({
    unitsInState: Object.keys(state.G.units).length,
    initialStateHoldsEveryUnit: isDeepStrictEqual(initialState.G.hexes, deploy(game.seed)),
    logEntries: log.length,
    enemyMovesWithArguments: log.filter(
      ({ action: { payload } }) => payload.playerID === "0" && payload.args,
    ).length,
  });
  report.firstSync = { initialStateHoldsEveryUnit: inspect(seat.sync).initialStateHoldsEveryUnit };
  report.rejoinSync = inspect((await peer.client.connect(server.address, seat.ticket)).sync);
  report.spectatorSync = inspect(
    (await peer.client.connect(server.address, { matchID: seat.ticket.matchID })).sync,
  );
}
console.log(JSON.stringify(report));
process.exit(0);
