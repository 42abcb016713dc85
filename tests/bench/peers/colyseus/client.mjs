import { Client } from "@colyseus/sdk";

async function seatFor(room) {
  room.reconnection.enabled = false;
  await new Promise((resolve) => room.onStateChange.once(resolve));

  let pending;
  room.onStateChange((state) => {
    if (pending && state.units.get(String(pending.unit)).hex === pending.to) pending.resolve();
  });

  return {
    ticket: { roomId: room.roomId },
    room,
    view: () => Object.fromEntries([...room.state.units].map(([id, unit]) => [id, unit.hex])),
    onFrame: (listener) =>
      room.connection.transport.ws.addEventListener("message", ({ data }) =>
        listener(Buffer.from(data).toString("hex")),
      ),
    close: () => room.connection.close(),
    order: (unit, to) =>
      new Promise((resolve) => {
        pending = { unit, to, resolve };
        room.send(0, [unit, to]);
      }),
  };
}

/** Connects one seat. `ticket` is { roomId }. */
export async function connect(address, { roomId }) {
  return seatFor(await new Client(`ws://${address}`).joinById(roomId));
}

/** Creates a game and returns its two seats. */
export async function open(address, seed) {
  const first = await seatFor(await new Client(`ws://${address}`).create("skirmish", { seed }));
  return [first, await connect(address, first.ticket)];
}
