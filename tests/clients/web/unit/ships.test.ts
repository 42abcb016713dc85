import assert from "node:assert/strict";
import { test } from "node:test";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { SnapshotSchema } from "#wire/view";
import { piecesOf } from "../../../../clients/web/src/map/pieces";
import { shipClassOf } from "../../../../clients/web/src/map/ships";
import { columnOf, hex } from "./boards";

type View = Omit<MessageInitShape<typeof SnapshotSchema>, "$typeName" | "briefing">;

function headingsIn(view: View, facesTravel = true): (number | undefined)[] {
  const snapshot = create(SnapshotSchema, { ...view, briefing: { rules: { facesTravel } } });
  return piecesOf(snapshot, columnOf(["sea", "sea"])).map(
    ({ faces, facing }) => faces[0]?.heading ?? facing,
  );
}

void test("a ship points along its facing only if the seat knows that", () => {
  const [at, units] = [hex("0101"), [{ type: "cruiser", facing: 120 }]];
  const examined = { at, detail: { case: "contents", value: { units } } } as const;
  const top = { type: "ship" };
  assert.deepEqual(headingsIn({ contacts: [examined] }), [120]);
  assert.deepEqual(headingsIn({ units: [{ at, type: "boat", facing: 60 }] }), [60]);
  for (const view of [
    { contacts: [{ at, detail: { case: "top", value: top } }] },
    { contacts: [{ at, detail: { case: "contents", value: { units, top } } }] },
    { lastKnown: [{ contact: examined }] },
  ] satisfies View[])
    assert.deepEqual(headingsIn(view), [undefined]);
  assert.deepEqual(headingsIn({ contacts: [examined] }, false), [undefined]);
});

void test("what fights on land is no ship", () => {
  for (const type of ["tank-destroyer", "cruiser-tank", "airship", "township-militia"])
    assert.equal(shipClassOf(type), undefined, type);
  assert.equal(shipClassOf("torpedo-boat"), "boat");
});
