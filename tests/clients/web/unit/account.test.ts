import assert from "node:assert/strict";
import { test } from "node:test";
import type { JsonObject } from "@bufbuild/protobuf";
import { accountOf, headlineOf } from "../../../../clients/web/src/game/account";
import { beatsOf, longestPlayMs } from "../../../../clients/web/src/game/beats";
import { bookmarkFor } from "../../../../clients/web/src/game/bookmark";
import { briefing, combat, contact, steps, tell, unit } from "./telling";

const scouts = unit("Scouts", "0202");
const start = {
  units: [scouts, unit("Rifles", "0303")],
  contacts: [contact(1, "0702", { Pickets: 4 })],
};
const hit = (id: string, loss: number): JsonObject[] => [
  combat({ defenders: [id], target: { hex: "0202" }, outcome: { defenderLoss: loss } }),
  loss < 4 ? { unitHit: { id, loss } } : { unitDestroyed: { id } },
];

function headline(...updates: JsonObject[][]): string | undefined {
  const { log, view } = tell(start, ...updates);
  const account = accountOf(log, [], view);
  return account && headlineOf(account);
}

void test("account: a contact that is lost is no sighting", () => {
  assert.equal(headline([{ contactLost: { id: 1 } }]), "1 lost from sight");
});

void test("account: only an order of play moves the bookmark", () => {
  const markOf = (...events: JsonObject[]): bigint | undefined => {
    const { opening, updates } = tell(start, events);
    return updates[0] && bookmarkFor(opening, updates[0])?.since;
  };
  for (const event of [
    { notice: { said: { text: "Hello" } } },
    { notice: { rolled: { faces: [1] } } },
    { notice: { pointed: {} } },
    { unitPlaced: { ...scouts, standingOrders: { haltOnContact: true } } },
    { unitChanged: { id: "Scouts", topRank: 1 } },
  ] as JsonObject[])
    assert.equal(markOf(event), undefined);
  assert.equal(markOf(), undefined);
  assert.equal(markOf(...steps("Scouts", "0302")), 1n);
  assert.equal(markOf({ unitChanged: { id: "Scouts", markers: ["digging"] } }), 1n);
  // The answer itself is news.
  assert.equal(markOf({ phaseBegan: { number: 2 } }), 0n);
  assert.equal(markOf(...steps("Scouts", "0302"), ...hit("Scouts", 1)), 0n);
});

void test("account: each unit's losses are added up, and come first", () => {
  const { log, view } = tell(
    start,
    hit("Rifles", 1),
    hit("Scouts", 1),
    hit("Rifles", 2),
    hit("Scouts", 4),
  );
  const account = accountOf(log, [], view);
  assert.ok(account);
  assert.equal(headlineOf(account), "Scouts destroyed · 1 weakened · 4 combats");
  assert.deepEqual(
    account.weakened.map(({ unit: { strength }, left }) => [strength, left]),
    [[4, 1]],
  );
  assert.match(account.sections[0]?.lines[0]?.text ?? "", /Scouts destroyed/);
});

void test("account: there is none of a quiet phase, or of what a rewind took back", () => {
  assert.equal(headline(steps("Scouts", "0302"), [{ phaseBegan: { number: 2 } }]), undefined);
  assert.equal(headline(hit("Scouts", 4), [{ reset: start }]), "1 report");
  assert.equal(
    headline(hit("Scouts", 4), hit("Rifles", 1), [{ reset: { units: [unit("Rifles", "0303")] } }]),
    "Scouts destroyed · 1 report",
  );
});

void test("account: a rewind leaves in it the phases that still stand", () => {
  const turn = { number: 2 };
  const reset = { units: [unit("Rifles", "0303")], turn };
  assert.equal(
    headline(hit("Scouts", 4), [{ phaseBegan: turn }], hit("Rifles", 1), [{ reset }]),
    "Scouts destroyed · 1 combat · 1 report",
  );
});

void test("account: it has a loss that came with a move and no notice", () => {
  assert.equal(headline([{ unitPlaced: unit("Scouts", "0105", 1) }]), "1 weakened · 1 report");
});

void test("account: a contact that is lost and found again is told in that order", () => {
  const { log, view } = tell(
    start,
    [{ contactLost: { id: 1, fate: "FATE_OUT_OF_SIGHT" } }],
    [{ contactFound: { contact: contact(2, "0702", { Pickets: 4 }) } }],
  );
  assert.deepEqual(
    accountOf(log, [], view)?.sections[0]?.lines.map(({ topic }) => topic),
    ["lost", "found"],
  );
});

void test("account: in free play it has the others' dice", () => {
  const roll = (seat: string): JsonObject => ({ notice: { rolled: { seat, faces: [3] } } });
  const { log, view } = tell({ briefing: { ...briefing, freePlay: true } }, [
    roll("red"),
    roll("blue"),
  ]);
  assert.deepEqual(
    accountOf(log, [], view)?.sections.map(({ summary }) => summary),
    ["1 roll"],
  );
});

void test("playback: a beat runs from the view before its events to the one after", () => {
  const { log, opening, updates } = tell(start, [...steps(1, "0602", "0502"), ...hit("Scouts", 4)]);
  const [move, fire] = beatsOf(log, opening, updates);
  assert.deepEqual(
    [move?.before, move?.after, fire?.after].map((view) => [
      view?.contacts[0]?.at?.kind.value,
      view?.units.length,
    ]),
    [
      ["0702", 2],
      ["0502", 2],
      ["0502", 1],
    ],
  );
});

void test("playback: a long turn is played whole, in a bounded time", () => {
  const turn = Array.from({ length: 300 }, (_, index) => [
    steps(1, index % 2 ? "0702" : "0602"),
    [combat({ defenders: ["Scouts"], target: { hex: "0202" }, outcome: {} })],
  ]).flat();
  const { log, opening, updates } = tell(start, ...turn);
  const beats = beatsOf(log, opening, updates);
  assert.ok(beats.reduce((sum, { durationMs }) => sum + durationMs, 0) <= longestPlayMs);
  assert.equal(beats.flatMap(({ lines }) => lines).length, 600);
  assert.deepEqual(new Set(beats.map(({ movers }) => movers.length)), new Set([1]));
});
