import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { BriefingSchema } from "#wire/briefing";
import { ContactSchema, LastKnownSchema } from "#wire/contact";
import { EngagementSchema } from "#wire/desk";
import { SnapshotSchema } from "#wire/view";
import { contactName, phaseName } from "../../../../clients/web/src/game/format";
import { engagementText } from "../../../../clients/web/src/game/combats";
import { phaseKeyOf } from "../../../../clients/web/src/game/seat-context";
import { faceOfMark, facesOfContact } from "../../../../clients/web/src/map/faces";
import { piecesOf } from "../../../../clients/web/src/map/pieces";
import { unknownSide } from "../../../../clients/web/src/map/sides";
import { columnOf, hex } from "./boards";

const briefing = create(BriefingSchema, {
  seat: { side: "blue" },
  sides: [{ id: "blue" }, { id: "red" }],
});
const ship = create(ContactSchema, { detail: { case: "top", value: { type: "ship" } } });

void test("wording: a ship that is not recognised is of no known side", () => {
  assert.equal(contactName(briefing, ship), "ship of an unknown side (strength unknown)");
  const [face] = facesOfContact(briefing, ship);
  assert.deepEqual([face?.colour, face?.allegiance], [unknownSide, "unknown"]);
});

void test("wording: the short moves of one turn are told apart", () => {
  const viewAt = (share: number, elapsed: number) =>
    create(SnapshotSchema, { turn: { number: 3, phase: "movement", share, elapsed } });
  const nameAt = (share: number, elapsed: number) =>
    phaseName(briefing, viewAt(share, elapsed).turn);
  assert.equal(nameAt(0.25, 0.25), "Turn 3, move 2 of 4: movement");
  assert.equal(nameAt(0.333, 0.666), "Turn 3, move 3 of 3: movement");
  assert.equal(nameAt(0, 0), "Turn 3: movement");
  assert.equal(nameAt(0, 0.5), "Turn 3, last move: movement");
  assert.notEqual(phaseKeyOf(viewAt(0.25, 0)), phaseKeyOf(viewAt(0.25, 0.25)));
});

void test("wording: the referee is told of fire that has only a share of its effect", () => {
  const textOf = (share?: number): string =>
    engagementText(
      create(EngagementSchema, { defences: [{ units: ["x"], share }] }),
      create(SnapshotSchema),
    );
  assert.match(textOf(0.5), /The defender takes 50% of the table's losses\./);
  assert.match(textOf(0), /takes 0%/);
  assert.doesNotMatch(textOf(), /%/);
});

void test("wording: the markers that rules keep for themselves put no tag on a counter", () => {
  const markers = ["unanswered", "shuffling", "still-fast", "marching", "was-marching", "fired"];
  const view = create(SnapshotSchema, { units: [{ at: hex("0101"), markers }] });
  assert.deepEqual(piecesOf(view, columnOf(["clear"]))[0]?.tags, ["fired"]);
});

void test("wording: the mark of a contact that vanished in view has no arrow", () => {
  const mark = create(LastKnownSchema, { turn: 2, seenLeaving: true });
  assert.equal(faceOfMark(briefing, ship, mark)[0]?.lost, "T2*");
});
