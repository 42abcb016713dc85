import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { Board, ORDERS_PER_TURN, deploy } from "../workload.mjs";

// boardgame.io has no entry points that Node can import as ES modules.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");
const { original } = require("immer");

const flag = { type: "boolean", default: false };
const { values: options } = parseArgs({
  options: {
    data: { type: "string" },
    delta: flag,
    file: flag,
    "write-queue": flag,
    "no-redact": flag,
  },
});

const scratch = new Board();

const skirmish = {
  name: "skirmish",
  deltaState: options.delta,
  disableUndo: true,
  setup: (_, { seed = 0 } = {}) => ({ hexes: deploy(seed) }),
  turn: { maxMoves: ORDERS_PER_TURN },
  moves: {
    step: {
      client: false,
      redact: !options["no-redact"],
      move({ G, playerID }, unit, to) {
        const { hexes } = original(G); // reading through the Immer proxy is slow
        if (!scratch.load(hexes).isLegal(Number(playerID), unit, to)) return INVALID_MOVE;
        return { hexes: hexes.with(unit, to) };
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    units: playerID == null ? {} : scratch.load(G.hexes).viewOf(Number(playerID)),
  }),
};

const db = options.file ? new FlatFile({ dir: options.data }) : undefined;
const server = Server({ games: [skirmish], db, origins: false });

// run() has no host option and would bind every interface, but it hands `port` to listen() as is.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });

// FlatFile has no option for node-persist's write queue, which can hold a write for a second.
if (options.file && !options["write-queue"]) {
  await require("node-persist").init({ dir: options.data, writeQueue: false });
}

const { address, port } = appServer.address();
console.log(`listening ${address}:${port}`);
process.stdin.on("end", () => process.exit()).resume();
