import assert from "node:assert/strict";
import { test } from "node:test";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import type { Place } from "#wire/board";
import { UpdateSchema } from "#wire/event";
import { RejectionSchema } from "#wire/order";
import { type Unit, UnitSchema } from "#wire/unit";
import { type Snapshot, SnapshotSchema } from "#wire/view";
import type { Board } from "../../../../clients/web/src/map/board";
import type { Answer } from "../../../../clients/web/src/net/outbox";
import type { OrderKind, Session } from "../../../../clients/web/src/net/session";
import { cornerFor } from "../../../../clients/web/src/play/bubble-place";
import { dispatch } from "../../../../clients/web/src/play/dispatch";
import { groupMove } from "../../../../clients/web/src/play/group-verbs";
import { successorOf } from "../../../../clients/web/src/play/next-unit";
import { shortfallOf } from "../../../../clients/web/src/play/shortfall";
import { endOf, idsOf, namedBy, ordersOf } from "../../../../clients/web/src/play/verb";
import { columnOf, hex, point, tableOf } from "./boards";

const unit = (name: string, at: Place, more: Partial<Omit<Unit, "$typeName">> = {}): Unit =>
  create(UnitSchema, { id: name.toLowerCase(), name, side: "blue", at, movementLeft: 6, ...more });

const viewOf = (units: Unit[], contacts: Place[] = []): Snapshot =>
  create(SnapshotSchema, {
    briefing: { seat: { name: "blue", side: "blue" }, rules: { usualBase: 1 } },
    units,
    contacts: contacts.map((at) => ({ at })),
  });

/** Each order as "who where", in the order that they would be sent, and then the notes. */
function planOf(board: Board, view: Snapshot, at: Place, to: Place): string[] {
  const [first, ...rest] = view.units;
  assert.ok(first);
  const draft = groupMove(
    { view, board, units: [first, ...rest], at, templates: undefined },
    view.units,
    at,
    to,
  );
  if (typeof draft === "string") return [draft];
  return [
    ...ordersOf(draft).map((order) => `${namedBy(order).join()} ${board.nameOf(endOf(order))}`),
    ...(draft.notes ?? []),
  ];
}

const lane = columnOf(Array.from({ length: 8 }, () => "clear"));
const [rear, van] = [unit("Rear", hex("0101")), unit("Van", hex("0102"))];

void test("groups: a column keeps its order, and its head goes first", () => {
  const plan = planOf(lane, viewOf([rear, van]), hex("0101"), hex("0104"));
  assert.deepEqual(plan, ["van 0105", "rear 0104"]);
});

void test("groups: a stack that cannot keep station is named", () => {
  const slow = { ...rear, movementLeft: 1 };
  assert.deepEqual(planOf(lane, viewOf([slow, van]), hex("0101"), hex("0104")), [
    "van 0105",
    "rear 0102",
    "Rear cannot keep station, and will go as near as possible.",
  ]);
});

void test("groups: nobody is sent into a known enemy, or on top of another of the group", () => {
  const plan = planOf(lane, viewOf([rear, van], [hex("0104")]), hex("0101"), hex("0105"));
  assert.deepEqual(plan.slice(0, 2), ["van 0103", "rear 0102"]);
  assert.deepEqual(planOf(lane, viewOf([rear, van], [hex("0103")]), hex("0101"), hex("0105")), [
    "None of them can get any nearer to 0105.",
  ]);
});

void test("groups: on a table, a model stops short of a known base in its way", () => {
  const models = [unit("Left", point(2, 2), { base: 1 }), unit("Right", point(2, 6), { base: 1 })];
  const plan = planOf(tableOf([]), viewOf(models, [point(5.25, 6)]), point(2, 2), point(7, 2));
  assert.deepEqual(plan.slice(0, 2), ["left (7, 2)", "right (4, 6)"]);
});

const obeyed = (update: MessageInitShape<typeof UpdateSchema> = {}): Answer => ({
  update: create(UpdateSchema, update),
});
const refused = (message: string): Answer => ({ rejection: create(RejectionSchema, { message }) });

async function shortfallAfter(answers: Answer[], names = ["Able", "Baker", "Charlie", "Dog"]) {
  const view = viewOf(names.map((name) => unit(name, hex("0101"))));
  const session = { order: () => Promise.resolve(answers.shift()) } as unknown as Session;
  const orders = view.units.map(({ id }): OrderKind => ({ case: "move", value: { units: [id] } }));
  return shortfallOf(view, await dispatch(session, signal(view), orders));
}

void test("groups: each refusal is told with its own reason, and the rest go on", async () => {
  const answers = [refused('"able" is pinned'), obeyed(), refused("0105 is full"), obeyed()];
  assert.deepEqual(await shortfallAfter(answers), {
    left: ["able", "charlie"],
    sentences: ["Able could not obey. Able is pinned.", "Charlie could not obey. 0105 is full."],
  });
  assert.equal(await shortfallAfter([obeyed(), obeyed(), obeyed(), obeyed()]), undefined);
});

void test("groups: a new contact holds back the rest, and hides no refusal", async () => {
  const found = obeyed({ events: [{ kind: { case: "contactFound", value: {} } }] });
  assert.deepEqual(await shortfallAfter([refused("0105 is full"), found]), {
    left: ["able", "charlie", "dog"],
    sentences: [
      "Able could not obey. 0105 is full.",
      "Baker made a new contact, so the rest have waited.",
    ],
  });
});

void test("groups: a huge group goes in waves, and stops after the one that meets the enemy", async () => {
  const found = obeyed({ events: [{ kind: { case: "contactFound", value: {} } }] });
  const answers = [obeyed(), obeyed(), obeyed(), found, obeyed(), obeyed()];
  const units = Array.from({ length: 90 }, (_, index) => `U${index}`);
  const shortfall = await shortfallAfter(answers, units);
  assert.equal(shortfall?.left.length, 84);
  assert.deepEqual(shortfall.sentences, ["U3 made a new contact, so the rest have waited."]);
});

void test("groups: a unit is followed by a unit, and a formation by a formation", () => {
  const units = ["A", "A", "B", "B"].map((formation, index) =>
    unit(`U${index}`, hex(`010${index + 1}`), { formation }),
  );
  const after = (count: number): string[] =>
    idsOf(successorOf(viewOf(units), units.slice(count), units.slice(0, count), () => true) ?? []);
  assert.deepEqual([after(1), after(2), after(4)], [["u1"], ["u2", "u3"], []]);
});

void test("groups: the bubble goes beside a group that is too tall to go above or below", () => {
  const cornerBy = (top: number, bottom: number) =>
    cornerFor(
      { left: 700, top, right: 900, bottom },
      { x: 300, y: 100 },
      { x: 1000, y: 600 },
      false,
    );
  assert.deepEqual(cornerBy(200, 400), { x: 650, y: 100 });
  assert.deepEqual(cornerBy(50, 400), { x: 650, y: 400 });
  assert.deepEqual(cornerBy(50, 550), { x: 400, y: 250 });
});

void test("the bubble of a shot keeps off the firer too, if there is room", () => {
  const target = { left: 500, top: 50, right: 550, bottom: 100 };
  const cornerWith = (left: number, bottom: number) =>
    cornerFor(target, { x: 300, y: 200 }, { x: 1000, y: 600 }, false, { ...target, left, bottom });
  assert.deepEqual(cornerWith(350, 300), { x: 300, y: 300 });
  assert.deepEqual(cornerWith(350, 550), { x: 550, y: 200 });
});
