import assert from "node:assert/strict";
import { test } from "node:test";
import type { JsonObject } from "@bufbuild/protobuf";
import { accountOf, headlineOf } from "../../../../clients/web/src/game/account";
import { bookmarkFor } from "../../../../clients/web/src/game/bookmark";
import { speaksForSide } from "../../../../clients/web/src/game/commanders";
import { datedMarksIn } from "../../../../clients/web/src/game/dated-marks";
import { keyOf } from "../../../../clients/web/src/map/board";
import { obstaclesIn } from "../../../../clients/web/src/play/cheapest";
import { promptFor } from "../../../../clients/web/src/play/prompt";
import { columnOf } from "./boards";
import { combat, contact, tell, unit } from "./telling";

const ney = { name: "ney", side: "blue", displayName: "Marshal Ney", formations: ["Left"] };
const seats = [{ name: "blue", side: "blue" }, ney, { name: "soult", side: "blue" }];
const briefing = {
  seat: { name: "soult", side: "blue" },
  seats,
  sides: [{ id: "blue" }, { id: "red" }],
  couriers: { speed: 4 },
};

const friend = (id: number, hex: string, name: string): JsonObject => ({
  id,
  at: { hex },
  observed: true,
  contents: { side: "blue", units: [{ name, type: "foot", strength: 2, formation: "Left" }] },
});

void test("commanders: a friend is told as one, and is not counted among the contacts", () => {
  const found = { contactFound: { contact: friend(1, "0102", "Hussars") } };
  const { texts, log, view } = tell({ briefing }, [found]);
  assert.deepEqual(texts, ["Sighted: friendly Hussars (foot, 2) under Marshal Ney at 0102."]);
  const account = accountOf(log, [], view);
  assert.equal(account && headlineOf(account), "1 sighting of friends");
});

void test("commanders: a friend is neither in the way nor taken for a target", () => {
  const contacts = [friend(1, "0102", "Hussars"), contact(2, "0103", { Pickets: 1 })];
  const barrage = combat({
    kind: "COMBAT_KIND_BARRAGE",
    attackers: ["Guns"],
    target: { hex: "0102" },
  });
  const { view, texts } = tell({ briefing, contacts, units: [unit("Guns", "0101")] }, [barrage]);
  const board = columnOf(["clear", "clear", "clear"]);
  assert.deepEqual([...obstaclesIn(view, board, [[]]).closed], [board.cellOf("0103")]);
  assert.match(texts.join(), /^Barrage by Guns on 0102\./);
});

void test("commanders: the prompt does not say which colleagues have yet to end the phase", () => {
  const { view } = tell({ briefing, turn: { number: 1, side: "blue" }, ready: ["soult"] });
  assert.equal(promptFor(view, false).headline, "Waiting for the other players");
});

void test("commanders: the first seat that has not resigned speaks for the side", () => {
  const speaks = (...retired: string[]): boolean =>
    speaksForSide(tell({ briefing, turn: { retired } }).view);
  assert.deepEqual(
    [speaks(), speaks("ney"), speaks("blue"), speaks("blue", "ney")],
    [false, false, false, true],
  );
});

void test("commanders: a captured letter and a new headquarters are told", () => {
  const letter = { from: "red", to: "blucher", text: "Come\nsoon", sent: 2, readBy: "soult" };
  const staffs = [{ seat: "soult", headquarters: "Staff", together: ["ney"] }];
  const { texts, log } = tell(
    { briefing, staffs, units: [unit("Guns", "0101")] },
    [{ letterFiled: { ...letter, takenAt: { hex: "0102" } } }],
    [{ staffChanged: { seat: "soult", headquarters: "Guns" } }],
  );
  assert.deepEqual(texts, [
    "Captured at 0102: a letter from Red to Blucher, written in turn 2: “Come soon”",
    "Your headquarters is now with Guns. No longer with you: Marshal Ney.",
  ]);
  assert.equal(log[0]?.inbox, "Letters");
});

void test("commanders: writing a letter does not put away the account of what happened", () => {
  const events: JsonObject[] = [
    { letterFiled: { from: "soult", to: "ney" } },
    { staffChanged: { written: 1 } },
  ];
  const { opening, updates } = tell({ briefing }, events);
  assert.deepEqual(
    updates.map((update) => bookmarkFor(opening, update)),
    [undefined],
  );
});

/** The place and the writer of each mark that is left. `maps` has each writer's marks and turns. */
function marksLeft(known: JsonObject, maps: Record<string, [JsonObject, number][]>): string[] {
  const enclosures = Object.entries(maps).map(([from, marks]) => ({
    from,
    marks: marks.map(([seen, turn]) => ({ contact: seen, turn })),
  }));
  const { view } = tell({ briefing, enclosures, ...known });
  return datedMarksIn(view).map((each) => `${keyOf(each.contact.at)} ${each.from}`);
}

void test("dated marks: a later sighting of the same units, or of the place, hides one", () => {
  const guards = (hex: string): JsonObject => contact(0, hex, { Guards: 3 });
  const old: [JsonObject, number][] = [[guards("0101"), 3]];
  assert.deepEqual(marksLeft({}, { ney: old, blue: [[guards("0105"), 4]] }), ["0105 blue"]);
  assert.deepEqual(marksLeft({ contacts: [guards("0109")] }, { ney: old }), []);
  assert.deepEqual(marksLeft({ contacts: [contact(1, "0101", { Other: 1 })] }, { ney: old }), []);
  assert.deepEqual(marksLeft({ lastKnown: [{ contact: guards("0109"), turn: 2 }] }, { ney: old }), [
    "0101 ney",
  ]);
});

void test("dated marks: one stays if a later sighting may be of other units", () => {
  const seen = (name: string, hex: string): [JsonObject, number] => [
    contact(0, hex, { [name]: 1 }),
    3,
  ];
  const contacts = [contact(1, "0109", { "": 1, Picket: 1, Guards: 1 })];
  const part: [JsonObject, number] = [contact(0, "0104", { Guards: 1, Lancers: 1 }), 3];
  const marks = [seen("", "0101"), seen("Picket", "0102"), seen("Picket", "0103"), part];
  assert.equal(marksLeft({ contacts }, { ney: marks }).length, 4);
});

void test("commanders: a side is not said to resign with its own seat", () => {
  const handover = (seat: string): JsonObject => ({
    notice: { announced: { seat, what: "ANNOUNCEMENT_HANDED_OVER" } },
  });
  assert.deepEqual(tell({ briefing }, [handover("red"), handover("ney")]).texts, [
    "A commander of Red resigned, and handed over to another commander.",
    "Marshal Ney resigned, and handed over to Blue.",
  ]);
});
