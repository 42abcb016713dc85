import assert from "node:assert/strict";
import { test } from "node:test";
import { create, type JsonObject } from "@bufbuild/protobuf";
import type { Place } from "#wire/board";
import { OrderTemplateSchema } from "#wire/query";
import { type Unit, UnitSchema } from "#wire/unit";
import { SnapshotSchema } from "#wire/view";
import type { Board } from "../../../../clients/web/src/map/board";
import { ableIn, waitingIn } from "../../../../clients/web/src/play/able-units";
import { groupMove } from "../../../../clients/web/src/play/group-verbs";
import { moveOrMarch } from "../../../../clients/web/src/play/march";
import { Route } from "../../../../clients/web/src/play/route";
import { type DraftOrder, endOf, ordersOf } from "../../../../clients/web/src/play/verb";
import { band, columnOf, hex, point, tableOf } from "./boards";
import { tell, unit } from "./telling";

const footAt = (at: Place, id = "Foot"): Unit =>
  create(UnitSchema, { id, name: id, at, movement: 3, movementLeft: 3 });

function plot(board: Board, from: Place, to: Place): DraftOrder | string {
  const ground = { view: create(SnapshotSchema), board, offRoad: false };
  const route = new Route(board, from, [footAt(from)], false, undefined);
  return moveOrMarch(ground, route, [footAt(from)], to);
}

const textOf = (draft: DraftOrder | string): string =>
  typeof draft === "string" ? draft : draft.text;
const plain = columnOf(Array<string>(9).fill("clear"));

void test("marches: on hexes, one is plotted only beyond reach, and where there is a way", () => {
  assert.match(textOf(plot(plain, hex("0101"), hex("0104"))), /^Move to 0104/);
  assert.equal(textOf(plot(plain, hex("0101"), hex("0107"))), "March to 0107: about 2 turns");
  assert.equal(textOf(plot(plain, hex("0101"), hex("0108"))), "March to 0108: about 3 turns");
  const cut = columnOf(["clear", "water", "clear", "clear", "clear", "clear"]);
  assert.match(textOf(plot(cut, hex("0101"), hex("0106"))), /^0106 is out of reach/);
});

void test("marches: on a table, the server is left to find a way round", () => {
  const board = tableOf([{ terrain: "water", outline: band(2, 3) }]);
  assert.equal(textOf(plot(board, point(1, 5), point(9, 5))), "March to (9, 5): at least 3 turns");
  assert.match(textOf(plot(board, point(1, 5), point(3.5, 5))), /water on the way/);
});

void test("marches: each stack of a group marches to its own place", () => {
  const units: [Unit, Unit] = [footAt(hex("0101")), footAt(hex("0102"), "Horse")];
  const view = create(SnapshotSchema, { units });
  const selection = { view, board: plain, units, at: hex("0101"), templates: undefined };
  const move = groupMove(selection, units, hex("0101"), hex("0108"));
  const march = typeof move === "string" ? move : move.march?.draft();
  assert.ok(typeof march === "object");
  assert.equal(march.text, "March 2 units to 0108: about 3 turns");
  assert.deepEqual(ordersOf(march).map(endOf), [hex("0108"), hex("0109")]);
});

const route = { orderId: "7", path: [{ hex: "0109" }] };
const marching = { units: [{ ...unit("Foot", "0101"), march: route }] };

void test("marches: a unit on one has no move to wait for, but may still fire", () => {
  const { view } = tell(marching);
  for (const unitsIn of [ableIn, waitingIn]) {
    const offered = (kind: string): string[] =>
      unitsIn(view, [create(OrderTemplateSchema, { kind, unit: "Foot" })]);
    assert.deepEqual([offered("move"), offered("fire")], [[], ["Foot"]]);
  }
});

void test("marches: the log says why one ended, and nothing of one that goes on", () => {
  const told = (change: JsonObject): string[] =>
    tell(marching, [{ marchChanged: { units: ["Foot"], ...change } }]).texts;
  assert.deepEqual(told({ march: route }), []);
  assert.deepEqual(told({ end: "MARCH_END_STOPPED", reason: '"Foot" has no road' }), [
    "The march of Foot ended at 0101. Foot has no road.",
  ]);
  assert.match(told({ end: "MARCH_END_MET" }).join(), /meeting the enemy/);
});
