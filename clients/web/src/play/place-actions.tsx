// What a seat can do at a place, with or without a unit there.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place } from "#wire/board";
import { sideName } from "../game/format";
import { areFriends, isDeploying } from "../game/seat-context";
import type { OrderKind } from "../net/session";
import { Field, OnceButton } from "../ui/controls";
import { actsByHand, isAtTable } from "./by-hand";
import { type Game, useGame } from "./game";

/** The sides that the seat can talk to apart from the rest. Empty if it has nobody to tell. */
function confidants({ briefing }: Game): string[] {
  const own = briefing.seat?.side ?? "";
  const friends = briefing.sides.filter(({ id }) => own === "" || areFriends(briefing, own, id));
  return friends.length > 1 || briefing.seats.length > 1 ? friends.map(({ id }) => id) : [];
}

/** It goes to whoever chat does, so that a plan told in private is not pointed out to everyone. */
export function pointingAt(game: Game, at: Place, text = ""): OrderKind {
  const side = confidants(game).length > 0 ? game.chatRecipient.value : "";
  return { case: "pointAt", value: { at, text, side } };
}

export function PlaceActions({ place }: { place: Place }): JSX.Element | null {
  const game = useGame();
  const { board, briefing, plotter, chatRecipient } = game;
  const [text, setText] = useState("");
  const [radius, setRadius] = useState("");
  if (!isAtTable(game)) return null;
  const mayFire = actsByHand(game) && !isDeploying(game.view.value);
  const give = async (order: OrderKind): Promise<void> => {
    if ((await plotter.give(order, place)).update) setText("");
  };
  const fire = { target: place, text, radius: Number(radius) };
  return (
    <>
      <div class="row note">
        <Field label="With a note, if you like">
          <input
            maxLength={200}
            autocomplete="off"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </Field>
        {mayFire && board.kind === "table" && (
          <Field label="Fire's radius">
            <input
              type="number"
              min={0}
              step="any"
              value={radius}
              onInput={({ currentTarget }) => setRadius(currentTarget.value)}
            />
          </Field>
        )}
      </div>
      <div class="row">
        <OnceButton act={() => void give(pointingAt(game, place, text))}>Point here</OnceButton>
        {confidants(game).length > 0 && (
          <select
            aria-label="Who sees you point"
            value={chatRecipient.value}
            onChange={({ currentTarget }) => (chatRecipient.value = currentTarget.value)}
          >
            <option value="">For everyone</option>
            {confidants(game).map((id) => (
              <option value={id}>For {sideName(briefing, id)}</option>
            ))}
          </select>
        )}
        {mayFire && (
          <OnceButton act={() => void give({ case: "declareFire", value: fire })}>
            Declare fire here
          </OnceButton>
        )}
      </div>
    </>
  );
}
