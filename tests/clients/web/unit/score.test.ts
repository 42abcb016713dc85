import assert from "node:assert/strict";
import { test } from "node:test";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { BriefingSchema } from "#wire/briefing";
import { Ending, ResultSchema } from "#wire/view";
import { campsIn, reasonsFor } from "../../../../clients/web/src/play/score";

const briefing = create(BriefingSchema, {
  sides: [{ id: "blue", alliance: "west" }, { id: "red" }, { id: "green", alliance: "west" }],
  objectives: [
    { name: "The mill", points: 3 },
    { name: "The ford", points: 2 },
  ],
  lossesPerPoint: 4,
});

const scores = [
  { side: "blue", points: 1n, objectives: 3, losses: 9n, held: [0] },
  { side: "red", points: 0n },
  { side: "green", points: 2n, objectives: 2 },
];

function told(init: MessageInitShape<typeof ResultSchema>, resigned: string[] = []) {
  const result = create(ResultSchema, init);
  const camps = campsIn(briefing, result, resigned);
  return { camps, reasons: reasonsFor(briefing, result, camps).join(" ") };
}

void test("a score has a line for each objective and the losses, and allies add up", () => {
  const { camps } = told({ scores, winners: ["blue", "green"], ending: Ending.TURN_LIMIT });
  assert.deepEqual(
    camps.map(({ name, total }) => `${name} ${total}`),
    ["Blue and Green 3", "Red 0"],
  );
  const [blue, green] = camps[0]?.sides ?? [];
  assert.deepEqual(blue?.lines, [
    { text: "Holds the mill", points: 3 },
    { text: "Lost 9 strength", points: -2 },
  ]);
  assert.deepEqual(green?.lines[0], { text: "Objectives held", points: 2 });
});

void test("it says why more points did not win", () => {
  const broken = told({ scores, winners: ["red"], beaten: ["blue"], ending: Ending.BROKEN });
  assert.equal(
    broken.reasons,
    "Blue broke under heavy losses. So Blue and Green cannot win, whatever the points.",
  );
  assert.equal(broken.camps[0]?.name, "Red");
});

void test("an ally that resigned adds nothing, which may make a tie", () => {
  const level = scores.map((each) => (each.side === "red" ? { ...each, points: 1n } : each));
  const { reasons } = told({ scores: level, beaten: ["green"], ending: Ending.TURN_LIMIT }, [
    "green",
  ]);
  assert.equal(
    reasons,
    "The last turn has been played. Green conceded. A tie for the most points is a draw.",
  );
});
