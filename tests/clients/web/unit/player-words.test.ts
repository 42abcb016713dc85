import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { DeliverySchema, Service, SiteSchema } from "#wire/player";
import { GameCardSchema, SeatState } from "#wire/seating";
import { deviceName } from "../../../../clients/web/src/player/device-name";
import { offers } from "../../../../clients/web/src/player/services";
import { gamesAtStake } from "../../../../clients/web/src/player/stakes";
import { failureText, lastUseText } from "../../../../clients/web/src/player/wording";

void test("a device is named for its own browser, not those that it claims to be", () => {
  const names = {
    "(Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0": "Firefox on Android",
    "(Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36": "Chrome on Android",
    "(Windows NT 10.0) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0": "Edge on Windows",
    "(iPhone; CPU iPhone OS 17_5 like Mac OS X) CriOS/126.0 Safari/604.1": "Chrome on iPhone",
    "(Macintosh; Intel Mac OS X 10_15_7) Version/17.5 Safari/605.1.15": "Safari on Mac",
    "": "A browser",
  };
  for (const [userAgent, name] of Object.entries(names))
    assert.equal(deviceName({ userAgent, maxTouchPoints: 0 }), name);
  const userAgent = "(Macintosh) Safari/605.1.15";
  assert.equal(deviceName({ userAgent, maxTouchPoints: 5 }), "Safari on iPad");
});

void test("a last use is told in hours, and then in days", () => {
  assert.deepEqual(
    [-0.1, 0.9, 1.5, 49].map((hours) => lastUseText({ usedMs: 0n }, hours * 3_600_000)),
    [
      "Used in the last hour",
      "Used in the last hour",
      "Used about 1 hour ago",
      "Last used 2 days ago",
    ],
  );
});

void test("a failure has its status once, and says whether it is tried again", () => {
  const textOf = (status: number, reason: string, retryMs: bigint): string =>
    failureText(create(DeliverySchema, { service: Service.SLACK, status, reason, retryMs }), 5000);
  assert.match(textOf(404, "it answered 404", 0n), /Slack.*: it answered 404\. It will not be/);
  assert.match(textOf(100, "it hung up", 6000n), /it hung up \(status 100\)\. It will be tried/);
  assert.match(textOf(0, "it hung up", 4000n), /it hung up\. It was due to be tried/);
});

void test("a service that the server lacks is offered only if it is the saved one", () => {
  const beyondPublic = (sendsEmail: boolean, saved: Service): string[] =>
    offers(create(SiteSchema, { sendsEmail }), saved)
      .slice(4)
      .map(({ name }) => name);
  assert.deepEqual(beyondPublic(false, Service.DISCORD), []);
  assert.deepEqual(beyondPublic(true, Service.DISCORD), ["E-mail"]);
  assert.deepEqual(beyondPublic(false, Service.WEBHOOK), ["Plain webhook"]);
});

void test("only a seat that is taken, unfinished and without a link is at stake", () => {
  const seats = [{ isMine: true, state: SeatState.TAKEN }];
  const games = [
    { title: "at stake", seats },
    { title: "linked", seats, hasLink: true },
    { title: "over", seats, over: true },
    { title: "offered", seats: [{ isMine: true, state: SeatState.OFFERED }] },
    { title: "only started", seats: [{ state: SeatState.TAKEN }] },
  ].map((game) => create(GameCardSchema, game));
  assert.deepEqual(gamesAtStake(games), games.slice(0, 1));
});
