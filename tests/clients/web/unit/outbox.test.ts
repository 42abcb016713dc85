import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { create, fromJson, type JsonObject } from "@bufbuild/protobuf";
import { UpdateSchema } from "#wire/event";
import { type Order, OrderSchema } from "#wire/order";
import { forgetOrders } from "../../../../clients/web/src/net/order-store";
import { Outbox } from "../../../../clients/web/src/net/outbox";
import { FakeStorage, useStorage } from "./fake-storage";

beforeEach(() => useStorage(new FakeStorage()));

const move = (id: string): Order =>
  create(OrderSchema, { id, kind: { case: "move", value: { units: ["a"] } } });
const chat = (id: string): Order =>
  create(OrderSchema, { id, kind: { case: "chat", value: { text: "Hello" } } });

function opened(seat: string, gameId = "game"): Outbox {
  const outbox = new Outbox(gameId);
  outbox.open(seat);
  return outbox;
}

const idsIn = (outbox: Outbox): string[] => outbox.orders().map(({ id }) => id);

void test("outbox: orders outlast the page, in order, for their own seat and game alone", () => {
  const [one, other] = [opened("blue"), opened("blue")];
  void other.add(chat("2"), 0n);
  void one.add(move("1"), 0n);
  assert.deepEqual(opened("blue").orders(), [move("1"), chat("2")]);
  assert.deepEqual(idsIn(opened("red")), []);
  assert.deepEqual(idsIn(opened("blue", "another")), []);
  one.settle("1", {});
  assert.deepEqual(idsIn(opened("blue")), ["2"]);
  forgetOrders("game");
  assert.deepEqual(Object.keys(localStorage), []);
});

void test("outbox: the answer to a recovered order is kept for its seat alone", () => {
  void opened("blue").add(move("1"), 0n);
  const outbox = opened("blue");
  outbox.settle("1", {});
  assert.equal(outbox.recovered.value.length, 1);
  outbox.open(undefined);
  assert.deepEqual(outbox.recovered.value, []);
});

void test("outbox: an order that the game has overtaken is withheld", () => {
  const left = (sequence: string, events: JsonObject[], orderId = ""): string => {
    useStorage(new FakeStorage());
    const outbox = opened("blue");
    for (const order of [move("1"), chat("2"), move("3")]) void outbox.add(order, 5n);
    outbox.dropOvertaken([fromJson(UpdateSchema, { sequence, events, orderId })]);
    return idsIn(outbox).join();
  };
  assert.equal(left("6", [{ phaseBegan: {} }]), "2");
  assert.equal(left("6", [{ reset: {} }]), "2");
  assert.equal(left("6", [{ unitPlaced: { id: "a" } }]), "2");
  assert.equal(left("5", [{ phaseBegan: {} }]), "1,2,3");
  assert.equal(left("6", [{ notice: {} }, { unitMoved: { id: "b" } }]), "1,2,3");
  // It did arrive, so sending it again only fetches its answer.
  assert.equal(left("6", [{ phaseBegan: {} }], "1"), "1,2");
});

void test("outbox: the same order twice running is one order", () => {
  const outbox = opened("blue");
  assert.equal(outbox.add(move("1"), 0n), outbox.add(move("2"), 0n));
  assert.deepEqual(idsIn(outbox), ["1"]);
});

void test("outbox: damaged or missing storage does not stop play", (context) => {
  context.mock.method(console, "warn", () => undefined);
  localStorage.setItem("order/game/blue/1", "{");
  assert.deepEqual(idsIn(opened("blue")), []);
  useStorage(undefined);
  const outbox = opened("blue");
  void outbox.add(move("1"), 0n);
  assert.deepEqual([idsIn(outbox), outbox.isStored.value], [["1"], false]);
});
