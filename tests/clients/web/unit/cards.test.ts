import assert from "node:assert/strict";
import { test } from "node:test";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { type GameCard, GameCardSchema, SeatState, type StandingSchema } from "#wire/seating";
import {
  seatLabel,
  statusText,
  termsText,
  waitsForMe,
} from "../../../../clients/web/src/game/cards";
import { credentialOf, pathOf } from "../../../../clients/web/src/net/links";

const { TAKEN, OFFERED, INVITED } = SeatState;

const cardOf = (
  standing: MessageInitShape<typeof StandingSchema>,
  [own, other] = [TAKEN, TAKEN],
): GameCard =>
  create(GameCardSchema, {
    over: standing.over,
    standing,
    seats: [
      { name: "us", side: "US Army", state: own, isMine: true },
      { name: "red", side: "red", state: other },
      { name: "left-wing", side: "US Army", state: TAKEN },
    ],
  });

void test("a card says whose move it is, or the result", () => {
  const cases: [GameCard, string, boolean][] = [
    [cardOf({ waitsForMe: true }), "Your turn", true],
    [cardOf({ side: "red" }), "Red to play", false],
    [cardOf({ side: "US Army" }), "Waiting for the others", false],
    [cardOf({ paused: true }), "Paused", false],
    [cardOf({ paused: true }, [TAKEN, INVITED]), "Waiting for a player", false],
    [cardOf({}, [OFFERED, TAKEN]), "Rematch offered", true],
    [cardOf({ over: true }, [OFFERED, TAKEN]), "Drawn", false],
    [cardOf({ over: true, winners: ["US Army"] }), "You won", false],
    [cardOf({ over: true, winners: ["red"] }), "You lost", false],
  ];
  for (const [card, ...wanted] of cases)
    assert.deepEqual([statusText(card), waitsForMe(card)], wanted);
});

void test("a seat goes by its side's name, and a commander by both", () => {
  const card = cardOf({});
  const labels = card.seats.map((seat) => seatLabel(card, seat));
  assert.deepEqual(labels, ["US Army", "Red", "Left wing (US Army)"]);
});

void test("the terms give the clock exactly, and own up to a referee", () => {
  const card = create(GameCardSchema, {
    turns: 6,
    clockSeconds: 129_600,
    seats: [{ name: "referee" }],
  });
  assert.equal(termsText(card), "6 turns · 36 hours for each phase · A referee sees everything");
});

void test("a device's key opens a seat, but is in no path", () => {
  const link = { gameId: "g", tokens: [], deviceKey: "player-key", view: "red" };
  assert.deepEqual([credentialOf(link), pathOf(link)], ["player-key", "/games/g?view=red"]);
});
