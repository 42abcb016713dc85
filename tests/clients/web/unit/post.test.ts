import assert from "node:assert/strict";
import { test } from "node:test";
import { create, fromJson, type JsonObject } from "@bufbuild/protobuf";
import { TranscriptSchema } from "#wire/query";
import { SnapshotSchema } from "#wire/view";
import { reportOn } from "../../../../clients/web/src/referee/phase-report";
import { playingSeats, standingOf } from "../../../../clients/web/src/referee/seats";
import { auditOf } from "../../../../clients/web/src/replay/audit";
import { History } from "../../../../clients/web/src/replay/history";
import { columnOf } from "./boards";
import { tell } from "./telling";

const seats: JsonObject[] = [
  { name: "blue", side: "blue", displayName: "Ash" },
  { name: "wing", side: "blue", displayName: "Birch" },
  { name: "red", side: "red" },
];
const briefing = { seat: { name: "referee" }, seats, couriers: { speed: 2 } };
const [start, middle, end] = [{ hex: "0101" }, { hex: "0102" }, { hex: "0103" }];
const letter = { from: "blue", to: "wing", text: "Hold.", hasMap: true };
const courier = { id: 1, letter, progress: { at: start, goals: [end] } };
const rode = (path: JsonObject[], goals: JsonObject[]): JsonObject => ({
  courierRode: { id: 1, path, progress: { at: path.at(-1) ?? start, goals } },
});
const gone = (fate: string): JsonObject => ({
  courierGone: { id: 1, fate: `LETTER_FATE_${fate}` },
});
const readBy = (seat: string): JsonObject => ({ letterFiled: { ...letter, readBy: seat } });

void test("the referee is told a courier's whole way, and nothing while he stands still", () => {
  const { texts, log } = tell(
    { briefing },
    [{ courierChanged: courier }],
    [rode([], [end])],
    [rode([middle, end], [])],
    [gone("ABANDONED")],
  );
  assert.deepEqual(texts, [
    "A letter from Ash to Birch sets out at 0101.",
    "The courier from Ash to Birch rides from 0101 to 0103.",
    "The courier from Ash to Birch gives up.",
  ]);
  assert.deepEqual(
    log[1]?.ride?.route.map(({ kind }) => kind.value),
    ["0101", "0102", "0103"],
  );
});

void test("the audit has what the referee did to the post, and not what the couriers did", () => {
  const done = (...events: JsonObject[]): string[] => {
    const { opening, updates } = tell({ briefing, couriers: [courier] }, events);
    const history = new History(create(TranscriptSchema, { updates }), opening);
    return auditOf(columnOf(["clear", "clear", "clear"]), history, opening).map(
      ({ text, details }) => [text, ...details].join(": "),
    );
  };
  const changed = (fields: JsonObject): JsonObject => ({
    courierChanged: { ...courier, ...fields },
  });
  assert.deepEqual(done(changed({ id: 2 })), []);
  assert.deepEqual(done(rode([middle, end], []), gone("DELIVERED"), readBy("wing")), []);
  assert.deepEqual(
    [
      ...done(changed({ id: 2, forged: true })),
      ...done(changed({ letter: { ...letter, text: "Flee.", hasMap: false } })),
      ...done(changed({ progress: { ...courier.progress, delay: 2 } })),
      ...done(gone("LOST"), readBy("")),
      ...done(gone("DELIVERED"), readBy("wing")),
      ...done(gone("CAPTURED"), readBy("red")),
    ],
    [
      "forged a letter from Ash to Birch: Hold.",
      "changed the text of and took the map out of the letter from Ash to Birch: “Hold.” → “Flee.”",
      "delayed by 2 turns the letter from Ash to Birch",
      "lost the letter from Ash to Birch",
      "delivered the letter from Ash to Birch at once",
      "handed the letter from Ash to Birch to Red",
    ],
  );
});

void test("one order that runs many turns is a step for each, and alike for every seat", () => {
  const historyOf = (...each: [position: number, ...events: JsonObject[]][]): History => {
    const { opening, updates } = tell({}, ...each.map(([, ...events]) => events));
    const positions = each.map(([position]) => BigInt(position));
    return new History(create(TranscriptSchema, { updates, positions }), opening);
  };
  const turn = (number: number): JsonObject => ({ phaseBegan: { number } });
  const ready = { seatReady: "red" };
  const truth = historyOf(
    [1, turn(1)],
    [2, ready],
    [2, turn(2)],
    [2, ready],
    [2, turn(3)],
    [2, turn(4)],
    [3, turn(5)],
  );
  const thought = historyOf([1, turn(1)], [2, turn(2)], [2, turn(3), turn(4)], [3, turn(5)]);
  const turnsIn = (history: History): unknown[] =>
    [...new Set(truth.moments)].map((moment) => history.at(moment).view.turn?.number);
  assert.deepEqual(turnsIn(truth), [1, 2, 3, 4, 5]);
  assert.deepEqual(turnsIn(thought), [1, 2, 2, 4, 5]);
  assert.equal(new Set(truth.phaseEnds()).size, 5);
  const rewoundTo = (moment: number): unknown =>
    truth.at(truth.settledBy(moment)).view.turn?.number;
  assert.deepEqual(truth.phaseEnds().map(rewoundTo), [1, 1, 1, 4, 5]);
});

void test("a commander's report has the letters that came, whole, and friends apart", () => {
  const seen = (id: number, side: string, name: string): JsonObject => ({
    contactFound: {
      contact: { id, at: { hex: `010${id}` }, contents: { side, units: [{ name }] } },
    },
  });
  const text = `Hold${", and hold".repeat(30)}.`;
  const { opening, updates } = tell(
    { briefing: { ...briefing, seat: { name: "wing", side: "blue" } } },
    [seen(1, "blue", "Guards"), seen(2, "red", "Pickets")],
    [{ letterFiled: { from: "wing", to: "blue", text: "My own." } }],
    [{ letterFiled: { ...letter, text, sent: 3, readBy: "wing" } }],
  );
  const { paragraphs } = reportOn(columnOf(["clear", "clear"]), opening, updates);
  assert.deepEqual(
    paragraphs.map((each) => `${each.topic}: ${each.text}`.replace(/ \(.*?\)/, "")),
    [
      "Sightings: New: Pickets of Red at 0102.",
      "Friends: New: friendly Guards under Ash at 0101.",
      `Letters: \nFrom Ash, sent in turn 3, with a map: “${text}”`,
    ],
  );
});

void test("a seat that waits for news or has resigned is not one that the game waits for", () => {
  const view = fromJson(SnapshotSchema, {
    briefing,
    turn: { number: 2, retired: ["wing"] },
    waiting: [{ seat: "red", until: 9 }],
  });
  assert.deepEqual(
    view.briefing?.seats.map((seat) => standingOf(view, seat).text),
    ["The game waits for this seat", "Has resigned", "Waits for news, until turn 9"],
  );
  assert.deepEqual(
    playingSeats(view).map(({ name }) => name),
    ["blue", "red"],
  );
});
