import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { RejectionSchema } from "#wire/order";
import { ForecastSchema, OddsSchema } from "#wire/query";
import { SnapshotSchema } from "#wire/view";
import type { OrderKind } from "../../../../clients/web/src/net/session";
import type { Outlook } from "../../../../clients/web/src/play/forecasts";
import {
  givesPause,
  glanceAt,
  percent,
  prospectOf,
} from "../../../../clients/web/src/play/prospect";
import { hex } from "./boards";

const view = create(SnapshotSchema, {
  units: [
    { id: "a", name: "Able" },
    { id: "b", name: "Baker", markers: ["fieldwork"] },
  ],
});
const moveOf = (id: string): OrderKind => ({
  case: "move",
  value: { units: [id], path: [hex("0102")] },
});
const prospectFor = (...outlooks: Outlook[]) =>
  prospectOf(
    view,
    { text: "", at: hex("0102"), order: moveOf("a"), further: [moveOf("b")] },
    outlooks,
  );
const refusal = create(RejectionSchema, { message: '"b" must hold its course' });

void test("prospect: an order that would be refused is left out, and the player is told", () => {
  const prospect = prospectFor({}, { refusal });
  assert.deepEqual(prospect.orders, [moveOf("a")]);
  assert.deepEqual(prospect.notes, ["Baker will be left out. Baker must hold its course."]);
  assert.equal(prospectFor({ refusal }, { refusal }).refusal, "Baker must hold its course.");
});

void test("prospect: only a loss holds up a move", () => {
  const changing = (change: { lost?: string[]; gained?: string[] }): Outlook => ({
    forecast: create(ForecastSchema, { markers: [{ unit: "a", ...change }] }),
  });
  const alone = (outlook: Outlook) =>
    prospectOf(view, { text: "", at: hex("0102"), order: moveOf("a") }, [outlook]);
  assert.ok(!givesPause(alone(changing({ gained: ["running"] }))));
  assert.ok(givesPause(alone(changing({ lost: ["disguised"] }))));
  assert.deepEqual(
    prospectFor(changing({ lost: ["disguised"] }), {}).changes.map(({ text }) => text),
    ["Baker will leave the fieldwork behind.", "Able will no longer be disguised."],
  );
});

void test("prospect: an outcome counts under each of its effects", () => {
  const chances = [
    { probability: 0.5, outcome: {} },
    { probability: 0.125, outcome: { attackerLoss: 1, defenderLoss: 1 } },
    { probability: 0.375, outcome: { defenderLoss: 2, retreat: 1 } },
  ];
  assert.deepEqual(glanceAt(create(OddsSchema, { chances })), {
    enemyLoss: 0.5,
    retreat: 0.375,
    ownLoss: 0.125,
    nothing: 0.5,
  });
});

void test("prospect: no chance is rounded to a certainty", () => {
  assert.deepEqual([0, 0.001, 1 / 3, 0.999, 1].map(percent), ["0%", "1%", "33%", "99%", "100%"]);
  assert.deepEqual([1 / 8, 7 / 8, 3 / 8, 5 / 8].map(percent), ["13%", "87%", "38%", "62%"]);
});
