import assert from "node:assert/strict";
import { test } from "node:test";
import { create, type JsonObject } from "@bufbuild/protobuf";
import { type Transcript, TranscriptSchema } from "#wire/query";
import { accountOf } from "../../../../clients/web/src/game/account";
import { beatsOf } from "../../../../clients/web/src/game/beats";
import { bookmarkFor } from "../../../../clients/web/src/game/bookmark";
import { isAwaited, playsFreely } from "../../../../clients/web/src/game/seat-context";
import { momentsOf } from "../../../../clients/web/src/replay/moments";
import { briefing, contact, steps, tell, unit } from "./telling";

const waiting = {
  briefing: { ...briefing, seats: [briefing.seat], freePlay: true },
  turn: { number: 1 },
  units: [unit("Foot", "0101")],
  contacts: [contact(7, "0501", { Pickets: 1 })],
  waiting: [{ seat: "blue", until: 9 }],
};
const turn = (number: number): JsonObject => ({ phaseBegan: { number } });
const wakes = { waitingChanged: { seat: "blue" } };

void test("waiting: the seat may give no orders of play until it is over", () => {
  const views = [tell(waiting).view, tell(waiting, [wakes]).view];
  assert.deepEqual(views.map(isAwaited), [false, true]);
  assert.deepEqual(views.map(playsFreely), [false, true]);
});

void test("waiting: each line of what was missed has its own turn", () => {
  const missed = [...steps(7, "0502"), turn(2), turn(3), ...steps(7, "0503"), turn(4)];
  const { log } = tell(waiting, missed);
  const sightings = log.filter(({ topic }) => topic === "seen");
  assert.deepEqual(
    sightings.map(({ turn }) => turn),
    [1, 3],
  );
});

void test("waiting: a march of many turns is played as one move", () => {
  const missed = [2, 3, 4, 5].flatMap((each) => [...steps("Foot", `010${each}`), turn(each)]);
  const { log, opening, updates } = tell(waiting, missed);
  const routes = beatsOf(log, opening, updates).map(({ movers }) => movers[0]?.route.length);
  assert.deepEqual(routes, [5]);
});

void test("waiting: the weather does not bury the news, nor does stopping lose it", () => {
  const rain = { phaseBegan: { number: 2, conditions: [{ name: "weather", value: "rain" }] } };
  const arrived = { marchChanged: { units: ["Foot"], end: "MARCH_END_ARRIVED" } };
  const { log, view, opening, updates } = tell(waiting, [rain, arrived, wakes]);
  assert.match(accountOf(log, [], view)?.sections[0]?.lines[0]?.text ?? "", /^Foot arrived/);
  assert.deepEqual(
    updates.map((update) => bookmarkFor(opening, update)),
    [undefined],
  );
});

void test("waiting: what was missed is not put down to the referee's order", () => {
  const events = [...steps("Foot", "0102"), turn(2), { seatReady: "blue" }];
  const { texts } = tell(waiting, { byReferee: true, events });
  assert.match(texts[0] ?? "", /^Foot moved/);
  assert.equal(texts.at(-1), "The referee gave an order for Blue.");
});

void test("waiting: in a replay, a seat learns what it missed at the moment that it wakes", () => {
  const transcriptOf = (...each: [position: number, ...events: JsonObject[]][]): Transcript =>
    create(TranscriptSchema, {
      updates: tell({}, ...each.map(([, ...events]) => events)).updates,
      positions: each.map(([position]) => BigInt(position)),
    });
  const said = { notice: { said: { seat: "blue", text: "Well?" } } };
  const truth = transcriptOf(
    [1, turn(1)],
    [2, turn(2)],
    [2, turn(3)],
    [3, said],
    [4, turn(4)],
    [5, turn(5)],
    [5, wakes],
    [5, turn(6)],
    [5, turn(7)],
  );
  const thought = transcriptOf(
    [1, turn(1)],
    [3, turn(2), turn(3), said],
    [5, turn(4), turn(5), wakes],
    [5, turn(6)],
    [5, turn(7)],
  );
  const moments = momentsOf(truth, "referee", truth);
  assert.deepEqual(
    momentsOf(thought, "blue", truth),
    [0, 3, 6, 7, 8].map((index) => moments[index]),
  );
});
