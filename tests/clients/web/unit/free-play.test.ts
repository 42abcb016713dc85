import assert from "node:assert/strict";
import { test } from "node:test";
import { create, fromJson, type JsonObject } from "@bufbuild/protobuf";
import { HexMapSchema, Stagger } from "#wire/board";
import { UpdateSchema } from "#wire/event";
import { UnitSchema } from "#wire/unit";
import { SnapshotSchema } from "#wire/view";
import type { LogLine } from "../../../../clients/web/src/game/log-line";
import { narrate } from "../../../../clients/web/src/game/narrate";
import { HexBoard } from "../../../../clients/web/src/map/hex-board";
import { Route } from "../../../../clients/web/src/play/route";
import { hex, point, rules, tableOf } from "./boards";

const names = (...list: string[]): JsonObject => ({ names: list, step: 1 });
const sheet = { pattern: "{column}{row}", firstColumn: 1, firstRow: 1, columns: 3, rows: 3 };
const numbering = [{ ...sheet, columnNames: names("A", "B", "C"), rowNames: names("7", "8", "9") }];
const briefing = {
  freePlay: true,
  seat: { name: "blue", side: "blue" },
  map: { hex: { columns: 3, rows: 3, numbering } },
};
const faces = [
  { factors: "4-4", strength: 4 },
  { factors: "2-4", strength: 2 },
];
const own = { id: "a", name: "Scouts", side: "blue", at: { hex: "0202" }, strength: 4, faces };

function told(...events: JsonObject[]): string[] {
  const log: LogLine[] = [];
  const before = fromJson(SnapshotSchema, { briefing, units: [own] });
  narrate(before, fromJson(UpdateSchema, { sequence: "1", events }), log);
  return log.map(({ text }) => text);
}

void test("free play: an edit is told once, with what changed", () => {
  const edit = (after: JsonObject): string[] =>
    told(
      { unitPlaced: after },
      { edited: { seat: "blue", kind: "editUnit", before: [own], after: [after] } },
    );
  assert.deepEqual(edit({ ...own, face: 1, strength: 2 }), ["Scouts: flipped to 2-4."]);
  assert.deepEqual(edit({ ...own, name: "Spies", strength: 3, shownMarkers: ["-1 DRM"] }), [
    "Scouts: renamed Spies, strength 4 to 3, marked “-1 DRM” openly.",
  ]);
  assert.deepEqual(
    told({ unitDestroyed: { id: "a" } }, { edited: { kind: "destroy", before: [own] } }),
    ["Scouts: eliminated at B8."],
  );
});

void test("free play: a halt names the printed hex, and a hazard is told once", () => {
  assert.deepEqual(told({ moveHalted: { units: ["a"], cause: "HALT_CAUSE_ZONE_OF_CONTROL" } }), [
    "Scouts halted at B8: that is in an enemy's zone of control.",
  ]);
  const hazard = { side: "red", name: "Wire", at: own.at };
  assert.deepEqual(
    told(
      { hazardPlaced: hazard },
      { notice: { hazardMet: { hazard, units: ["a"] } } },
      { moveHalted: { units: ["a"], cause: "HALT_CAUSE_HAZARD" } },
    ),
    ["Scouts ran into Wire of Red at B8, and stopped."],
  );
});

const mover = create(UnitSchema, { id: "a", movement: 1, movementLeft: 1 });

/** The path from 0201 on a clear map of 3 by 5, which has marsh at 0102. */
function pathTo(goal: string, known: JsonObject = {}): string {
  const map = create(HexMapSchema, {
    columns: 3,
    rows: 5,
    stagger: Stagger.EVEN_COLUMNS_LOW,
    grounds: [{ terrain: ["clear"] }, { terrain: ["marsh"] }, { terrain: ["water"] }],
    cells: [0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0],
  });
  const view = fromJson(SnapshotSchema, { briefing, ...known });
  const route = new Route(new HexBoard(map, rules), hex("0201"), [mover], false, undefined, view);
  const path = route.pathTo(hex(goal));
  return typeof path === "string" ? path : path.map(({ kind }) => kind.value as string).join(" ");
}

void test("free play: a path is the cheapest, at any cost, round what is known", () => {
  const at = { hex: "0202" };
  assert.equal(pathTo("0204"), "0202 0203 0204");
  assert.equal(pathTo("0203", { contacts: [{ at }] }), "0302 0303 0203");
  assert.equal(pathTo("0203", { hazards: [{ at, side: "red" }] }), "0302 0303 0203");
  assert.equal(pathTo("0203", { hazards: [{ at, side: "blue" }] }), "0202 0203");
  assert.match(pathTo("0105"), /^The water at 0105 is impassable/);
});

void test("free play: on a table, a move is not cut short, and its excess is named", () => {
  const view = fromJson(SnapshotSchema, { briefing });
  const route = new Route(tableOf([]), point(2, 2), [mover], false, undefined, view);
  const path = route.pathTo(point(12, 2));
  assert.ok(typeof path !== "string");
  assert.equal(route.draft(path).text, "Move to (12, 2): 10 of 1 movement (9 over)");
});
