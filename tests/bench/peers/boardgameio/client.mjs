// Sends the same socket.io events as boardgame.io's own client, without its Redux
// store, so that the driver leaves more of the machine to the server.
import { applyPatch } from "rfc6902";
import { io } from "socket.io-client";

async function lobby(address, path, body) {
  const response = await fetch(`http://${address}/games/skirmish/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`lobby ${path}: HTTP ${response.status}`);
  return response.json();
}

/** Connects one seat. `ticket` is { matchID, playerID, credentials }. */
export async function connect(address, ticket) {
  const { matchID, playerID, credentials } = ticket;
  const socket = io(`http://${address}/skirmish`, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
  });
  socket.emit("sync", matchID, playerID, credentials, 2);
  const sync = await new Promise((resolve, reject) => {
    socket
      .once("sync", (_, info) => resolve(info))
      .once("connect_error", reject)
      .once("disconnect", reject);
  });

  let { state } = sync;
  let pending;
  const checkAck = () => {
    if (pending && state.G.units[pending.unit] === pending.to) pending.resolve();
  };
  socket.on("update", (_, next) => {
    state = next;
    checkAck();
  });
  socket.on("patch", (_, _previousID, _nextID, patch) => {
    applyPatch(state, patch);
    checkAck();
  });

  return {
    ticket,
    sync,
    ordersApplied: state._stateID,
    view: () => state.G.units,
    onFrame: (listener) =>
      socket.io.engine.transport.ws.on("message", (data) => listener(String(data))),
    close: () => socket.close(),
    order: (unit, to, stateID) =>
      new Promise((resolve) => {
        pending = { unit, to, resolve };
        const action = {
          type: "MAKE_MOVE",
          payload: { type: "step", args: [unit, to], playerID, credentials },
        };
        socket.emit("update", action, stateID, matchID, playerID);
      }),
  };
}

/** Creates a game and returns its two seats. */
export async function open(address, seed) {
  const { matchID } = await lobby(address, "create", { numPlayers: 2, setupData: { seed } });
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const joined = await lobby(address, `${matchID}/join`, {
      playerID,
      playerName: `seat${playerID}`,
    });
    seats.push(
      await connect(address, { matchID, playerID, credentials: joined.playerCredentials }),
    );
  }
  return seats;
}
