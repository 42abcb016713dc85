import assert from "node:assert/strict";
import { test } from "node:test";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import type { EventSchema } from "#wire/event";
import { RolledSchema } from "#wire/notice";
import { TranscriptSchema } from "#wire/query";
import { SnapshotSchema } from "#wire/view";
import { auditOf } from "../../../../clients/web/src/replay/audit";
import { History } from "../../../../clients/web/src/replay/history";
import { verdictOn } from "../../../../clients/web/src/replay/proof";
import { columnOf, hex } from "./boards";

// The commitment and the faces are from Python's hashlib.
const secret = Uint8Array.from({ length: 32 }, (_, index) => index);
const commitment = Buffer.from(
  "cb2f5160fc1f7e05a55ef49d340b48da2e5a78099d53393351cd579dd42503d6",
  "hex",
);
const roll = create(RolledSchema, {
  seat: "blue",
  orderId: "k7",
  sides: 1000,
  faces: [704, 860, 193],
  secret: true,
});

void test("a secret roll is proved only by the promised secret, and its own faces", () => {
  assert.equal(verdictOn(roll, secret, commitment).isSound, true);
  assert.deepEqual(verdictOn({ ...roll, faces: [704, 860, 194] }, secret, commitment), {
    isSound: false,
    text: "Not proved: the secret gives 704 + 860 + 193.",
  });
  assert.equal(verdictOn({ ...roll, seat: "red" }, secret, commitment).isSound, false);
  for (const other of [secret.slice(1), new Uint8Array(), new Uint8Array(100)])
    assert.match(verdictOn(roll, other, commitment).text, /not the one that was promised/);
  assert.equal(verdictOn(roll, undefined, commitment).isSound, undefined);
  assert.equal(verdictOn({ ...roll, byHand: true }, secret, commitment).isSound, undefined);
});

type Kind = NonNullable<MessageInitShape<typeof EventSchema>["kind"]>;

function audit(...kinds: Kind[]): ReturnType<typeof auditOf> {
  const opening = create(SnapshotSchema, {
    briefing: { dice: { commitment } },
    result: { diceSecret: secret },
  });
  const updates = kinds.map((kind, index) => ({ sequence: BigInt(index + 1), events: [{ kind }] }));
  const history = new History(create(TranscriptSchema, { updates }), opening);
  return auditOf(columnOf(["clear", "clear"]), history, opening);
}

void test("an undo marks its own seat's last edit, and no other", () => {
  const editOf = (seat: string, from: number, to: number) => ({
    seat,
    kind: "editUnit",
    before: [{ id: seat, at: hex("0101"), strength: from }],
    after: [{ id: seat, at: hex("0101"), strength: to }],
  });
  const entries = audit(
    { case: "edited", value: editOf("blue", 1, 2) },
    { case: "edited", value: editOf("blue", 2, 9) },
    { case: "edited", value: editOf("red", 4, 3) },
    { case: "editUndone", value: editOf("blue", 2, 9) },
  );
  assert.deepEqual(
    entries.map(({ details, isUndone }) => [...details, !!isUndone]),
    [
      ["Strength: 1 → 2", false],
      ["Strength: 2 → 9", true],
      ["Strength: 4 → 3", false],
      ["Strength: 9 → 2", false],
    ],
  );
});

void test("a path over its allowance and a forged roll stand out, and nothing else does", () => {
  const path = (cost: number): Kind => ({ case: "pathTaken", value: { cost, movementLeft: 0.3 } });
  const rolled = (faces: number[]): Kind => ({
    case: "notice",
    value: { kind: { case: "rolled", value: { ...roll, faces } } },
  });
  assert.deepEqual(
    audit(path(0.1 + 0.2), path(0.55), rolled([704]), rolled([1000])).map(({ warning }) => warning),
    [undefined, "Over by 0.25", undefined, "Not proved"],
  );
});
