import assert from "node:assert/strict";
import { test } from "node:test";
import { fromJson, type JsonObject } from "@bufbuild/protobuf";
import { UpdateSchema } from "#wire/event";
import { SnapshotSchema } from "#wire/view";
import type { LogLine } from "../../../../clients/web/src/game/log-line";
import { narrate, narrateOpening } from "../../../../clients/web/src/game/narrate";

const at = { hex: "0702" };
const own = { id: "a", name: "Scouts", side: "blue", at: { hex: "0202" }, strength: 1 };
const seen = (name: string, strength = 2): JsonObject => ({ name, type: "infantry", strength });
const stack = (...units: JsonObject[]): JsonObject => ({
  id: 1,
  at,
  observed: true,
  contents: { side: "red", units },
});

function told(view: JsonObject, ...events: JsonObject[]): string {
  const log: LogLine[] = [];
  const before = fromJson(SnapshotSchema, { units: [own], ...view });
  narrate(before, fromJson(UpdateSchema, { sequence: "1", events }), log);
  return log.map(({ text }) => text).join("\n");
}

const losses = (before: JsonObject, contact: JsonObject): string =>
  told({ contacts: [before] }, { contactChanged: { contact, losses: true } });

void test("narrate: a loss in a stack is not laid on the survivor", () => {
  assert.equal(
    losses(stack(seen("Guards"), seen("Pickets")), stack(seen("Guards"))),
    "Seen destroyed: Pickets (infantry, 2) of Red at 0702. Still there: Guards (infantry, 2) of Red.",
  );
  assert.match(
    losses(stack(seen("Guards"), seen("Pickets")), stack(seen("Guards", 1))),
    /^Seen destroyed: Pickets .* Still there: Guards \(infantry, 1\)/,
  );
  assert.match(
    losses(stack(seen(""), seen("", 3)), stack(seen(""))),
    /^Seen destroyed: infantry \(3\)/,
  );
});

void test("narrate: a loss is not named unless the seat can tell which it was", () => {
  const top = (type: string): JsonObject => ({ id: 1, at, top: { side: "red", type } });
  for (const text of [
    losses(top("armor"), top("infantry")),
    losses(top("armor"), top("armor")),
    losses(stack(seen(""), seen("", 3)), stack(seen("", 1))),
    losses(stack(seen("Guards"), seen("Pickets")), top("infantry")),
  ])
    assert.match(text, /^Seen destroyed: part of the stack at 0702\. Still there: /);
  assert.match(
    losses(stack(seen("A"), seen("B"), seen("C")), stack(seen("C"))),
    /part of the stack at 0702\. No longer seen: A .* and B .* Still there: C/,
  );
});

void test("narrate: a refereed result says where the fire came from only if that is seen", () => {
  const fire = (refereeCombat: boolean, more: JsonObject): string =>
    told(
      { briefing: { rules: { refereeCombat } } },
      { notice: { combat: { kind: "COMBAT_KIND_FIRE", defenders: ["a"], ...more } } },
    );
  assert.equal(fire(true, { outcome: {} }), "Enemy fire on Scouts is settled. No effect.");
  assert.match(fire(true, { outcome: {}, origins: [at] }), /Scouts from 0702 is settled/);
  assert.match(fire(true, { pending: true, origins: [at] }), /from 0702/);
  assert.match(fire(true, { pending: true }), /from an unseen position/);
  assert.match(fire(false, { outcome: {} }), /from an unseen position/);
});

void test("narrate: a result is what the table calls for, which may not all happen", () => {
  const outcome = { defenderLoss: 3, retreat: 2 };
  assert.match(
    told({}, { notice: { combat: { defenders: ["a"], outcome } } }),
    /The result calls for the defender to lose 3 and to fall back 2\.$/,
  );
  const defences: JsonObject[] = [
    { units: ["x"], outcome: {} },
    { units: ["y"], outcome },
  ];
  assert.match(
    told({}, { engagementSettled: { attackers: ["a"], defences } }),
    /For x: no effect\. For y: the result calls/,
  );
});

void test("narrate: a contact that vanishes in plain view is not said to have moved", () => {
  const contactLost = { id: 1, fate: "FATE_OUT_OF_SIGHT", seenLeaving: true };
  assert.equal(
    told({ contacts: [stack(seen("Pickets"))] }, { contactLost }),
    "Lost from sight: Pickets (infantry, 2) of Red, last seen at 0702. The place is still in view.",
  );
});

void test("narrate: a cleared mark says only that its contact is not to be seen", () => {
  assert.equal(
    told({ lastKnown: [{ contact: stack(seen("Pickets")) }] }, { lastKnownCleared: { id: 1 } }),
    "No sign now of Pickets (infantry, 2) of Red at 0702.",
  );
});

void test("narrate: a contact that nobody observes is not in sight", () => {
  const contact = { id: 1, at, positionOnly: {} };
  const opening = narrateOpening(fromJson(SnapshotSchema, { contacts: [contact] }));
  for (const text of [
    opening.at(-1)?.text ?? "",
    told({}, { contactFound: { contact } }),
    told({ contacts: [stack(seen("Pickets"))] }, { contactChanged: { contact } }),
  ])
    assert.doesNotMatch(text, /sight|seen/i);
});

void test("narrate: a reinforcement is not on the board until it arrives", () => {
  const due = { ...own, id: "b", name: "Sappers", arrives: 3 };
  assert.equal(told({}, { unitPlaced: due }), "Sappers is due at 0202 in turn 3.");
  assert.match(
    told({ units: [due] }, { moveHalted: { units: ["b"], before: own.at } }),
    /^Sappers could not enter at 0202/,
  );
});

void test("narrate: a seat is not said to have ended a phase, which the clock may have", () => {
  assert.equal(
    told({ briefing: { seat: { name: "referee" } } }, { seatReady: "blue" }),
    "The phase is over for Blue.",
  );
});
