import assert from "node:assert/strict";
import { test } from "node:test";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { ModuleCounterSchema, NamedFileSchema } from "#wire/editor";
import {
  type Choices,
  draftUnder,
  givenTo,
  leftOut,
  noBack,
  noChoices,
  rulingOn,
  sidesOf,
  withBack,
  withFirstSide,
  withNewSide,
  withoutSide,
  withSideName,
} from "../../../../clients/web/src/import/module/choices";
import {
  withEnemiesApart,
  withEntryZones,
} from "../../../../clients/web/src/import/module/deployment";
import { KnownKinds } from "../../../../clients/web/src/import/module/kinds";
import { ModulePictures } from "../../../../clients/web/src/import/module/pictures";
import { draftWith, hexSheetWith } from "./drafts";

const known = new KnownKinds();
/** Pictures are alike if their names differ only in their digits. */
const kindsFrom = (...counters: MessageInitShape<typeof ModuleCounterSchema>[]) =>
  known.recognise(
    counters.map((each) => create(ModuleCounterSchema, each)),
    (name) => name.replace(/\d/g, ""),
  );

const kinds = kindsFrom(
  {
    name: "Foot",
    units: ["f1", "f2"],
    side: "blue",
    faces: [
      { layer: "Reduced", pictures: ["foot", "weak"], up: [1, 2] },
      { pictures: ["foot"], up: [1, 1] },
      { layer: "Steps", pictures: ["foot", "two", "one"], up: [3, 1] },
    ],
  },
  { name: "Horse", units: ["h"], side: "red", doubtful: true, faces: [{ pictures: ["horse"] }] },
  { name: "Turn", units: ["t"], faces: [{ pictures: ["turn"] }] },
);
const [foot, horse, turn] = [kinds.slice(0, 1), kinds.slice(1, 2), kinds.slice(2)];

const whole = draftWith({
  units: [
    { id: "f1", side: "blue", at: [1, 1], picture: "foot", back_picture: "weak" },
    { id: "f2", side: "blue", at: [2, 2], picture: "foot", back_picture: "weak", face: 2 },
    { id: "h", side: "red", tray: true, picture: "horse" },
    { id: "t", at: [9, 9], picture: "turn" },
  ],
});

function under(choices: Choices, own = kinds) {
  const sides = sidesOf(whole.sides, choices);
  const rulings = own.map((kind) => rulingOn(kind, choices, sides));
  return { rulings, ...draftUnder(whole, rulings, sides) };
}

const ownersUnder = (choices: Choices): string =>
  under(choices)
    .units.map(({ side }) => side)
    .join();

void test("with no choices, the draft has the units that were guessed", () => {
  assert.deepEqual(under(noChoices).units, whole.units.slice(0, 3));
});

void test("counters go to a side or are left out, and are then in no doubt", () => {
  const choices = givenTo(givenTo(noChoices, foot, leftOut), [...horse, ...turn], "blue");
  assert.deepEqual(under(choices).units, [
    { id: "h", side: "blue", tray: true, picture: "horse" },
    { id: "t", side: "blue", at: [9, 9], picture: "turn" },
  ]);
  assert.equal(under(noChoices).rulings[1]?.isDoubtful, true);
  assert.equal(under(choices).rulings[1]?.isDoubtful, false);
});

void test("another back changes each unit's faces, and which is up", () => {
  const facesUnder = (layer: string): unknown[] =>
    under(withBack(noChoices, kinds, layer)).units.map((unit) => [
      unit.picture,
      unit.back_picture,
      unit.face,
    ]);
  assert.deepEqual(facesUnder("Steps"), [
    [["foot", "two", "one"], undefined, 3],
    [["foot", "two", "one"], undefined, undefined],
    ["horse", undefined, undefined],
  ]);
  assert.deepEqual(facesUnder(noBack)[1], ["foot", undefined, undefined]);
});

void test("a side is added and named, and one that is removed leaves its counters in doubt", () => {
  const added = withSideName(
    withNewSide(noChoices, sidesOf(whole.sides, noChoices)),
    "side-1",
    "Swiss",
  );
  assert.equal(ownersUnder(givenTo(added, turn, "side-1")), "blue,blue,red,side-1");
  const { sides, rulings, units } = under(withoutSide(added, "blue"));
  assert.deepEqual(
    sides.map(({ name }) => name),
    ["red", "Swiss"],
  );
  assert.deepEqual([rulings[0]?.isDoubtful, units.length], [true, 1]);
});

void test("a choice follows its counter into another set-up, and not its twin", () => {
  const counter = (name: string, group: string, front: string) => ({
    name,
    group,
    faces: [{ pictures: [front] }],
  });
  const first = kindsFrom(
    counter("Gun", "Reserve", "gun1"),
    counter("Line", "Foot", "fresh2"),
    counter("Flag", "North", "flag3"),
    counter("Inf", "Units", "grey4"),
    counter("Flag", "South", "flag5"),
    counter("Inf", "Units", "brown6"),
  );
  const second = kindsFrom(
    counter("Inf", "Units", "brown1"),
    counter("Flag", "South", "flag2"),
    counter("Inf", "Units", "grey3"),
    counter("Flag", "North", "flag4"),
    counter("Line", "Foot", "worn5"),
    counter("Gun", "On the map", "gun6"),
  );
  const { rulings } = under(givenTo(noChoices, first.slice(0, 4), "red"), second);
  assert.deepEqual(
    rulings.map(({ side }) => side),
    [leftOut, leftOut, "red", "red", "red", "red"],
  );
});

void test("only the pictures that units use are packed", () => {
  const files = ["foot", "weak", "two", "horse", "turn", "board"].map((name) =>
    create(NamedFileSchema, { name, content: new Uint8Array([1, 2, 3]) }),
  );
  assert.deepEqual(
    new ModulePictures(files).packedInto(under(noChoices)).settings.file,
    ["foot", "weak", "horse"].map((name) => ({ name, base64: "AQID" })),
  );
});

void test("a side can be put first", () => {
  const { sides } = under(withFirstSide(noChoices, sidesOf(whole.sides, noChoices), "red"));
  assert.deepEqual(
    sides.map(({ id }) => id),
    ["red", "blue"],
  );
});

void test("of enemies that would start together, the later waits in the tray", () => {
  const inTray = (...places: [string, unknown][]): boolean[] => {
    const units = places.map(([side, at]) => ({ side, at }));
    return withEnemiesApart(draftWith({ units }), 1).units.map(
      ({ at, tray }) => !at && tray === true,
    );
  };
  assert.deepEqual(inTray(["blue", "0101"], ["red", "0101"], ["blue", "0101"], ["red", "0102"]), [
    false,
    true,
    false,
    false,
  ]);
  assert.deepEqual(
    inTray(["blue", [1, 1]], ["red", [1.9, 1]], ["blue", [1, 1]], ["red", [2.1, 1]]),
    [false, true, false, false],
  );
});

void test("a side whose counters are all on the map gets no entry zone", () => {
  const units = [
    { side: "blue", at: "0101" },
    { side: "red", tray: true },
  ];
  const draft = draftWith({
    sheet: hexSheetWith({ rows: 9 }),
    units,
    settings: { zone: [{ side: "blue" }] },
  });
  assert.deepEqual(withEntryZones(draft).settings.zone, [
    { id: "red-entry", side: "red", setup: "entry", from: "0101", to: "1209" },
  ]);
});
