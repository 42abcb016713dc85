import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Board, ORDERS_PER_TURN, deploy } from "../workload.mjs";

const Unit = schema({ hex: t.uint16() }, "Unit");
const State = schema({ sideToMove: t.uint8(), units: t.map(Unit).view() }, "State");

class Skirmish extends Room {
  maxClients = 2;
  // Patches are flushed by hand. `null` would start a 60 Hz clock timer in every room.
  patchRate = 60_000;
  views = [new StateView(), new StateView()];
  ordersThisTurn = 0;

  onCreate({ seed }) {
    this.board = new Board(deploy(seed));
    this.units = this.board.hexes.map((hex) => new Unit({ hex }));
    this.state = new State({ sideToMove: 0 });
    this.units.forEach((unit, id) => this.state.units.set(String(id), unit));
    this.onMessage(0, (client, [unit, to]) => this.step(client.userData.side, unit, to));
  }

  onJoin(client) {
    const side = this.clients.length - 1;
    client.userData = { side };
    client.view = this.views[side];
    this.units.forEach((_, unit) => this.refresh(side, unit));
  }

  step(side, unit, to) {
    if (side !== this.state.sideToMove || !this.board.isLegal(side, unit, to)) return;
    const seenBefore = this.board.enemiesNear(unit);
    this.board.move(unit, to);
    this.units[unit].hex = to;

    // Only the unit that moved and the enemies around it can change visibility.
    this.refresh(1 - side, unit);
    for (const enemy of seenBefore) this.refresh(side, enemy);
    for (const enemy of this.board.enemiesNear(unit)) this.refresh(side, enemy);

    if (++this.ordersThisTurn === ORDERS_PER_TURN) {
      this.ordersThisTurn = 0;
      this.state.sideToMove = 1 - side;
    }
    this.broadcastPatch();
  }

  refresh(side, id) {
    const view = this.views[side];
    const unit = this.units[id];
    const visible = this.board.isVisibleTo(side, id);
    if (visible === view.has(unit)) return;
    if (visible) view.add(unit);
    else view.remove(unit);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("skirmish", Skirmish);
await server.listen(0, "127.0.0.1");

const { address, port } = transport.server.address();
console.log(`listening ${address}:${port}`);
process.stdin.on("end", () => process.exit()).resume();
