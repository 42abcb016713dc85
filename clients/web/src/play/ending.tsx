// Ending the game: by agreement, or by resigning.

import type { JSX } from "preact";
import { heirOf, isCommander, speaksForSide } from "../game/commanders";
import { listed, seatName, sentences, sideName } from "../game/format";
import { areFriends, hasResigned } from "../game/seat-context";
import { offerText } from "../game/table-talk";
import {
  Collapsible,
  ConfirmButton,
  Field,
  Form,
  type FormValues,
  OnceButton,
} from "../ui/controls";
import { isAtTable } from "./by-hand";
import { type Game, useGame } from "./game";

const isPlaying = (game: Game): boolean => isAtTable(game) && !hasResigned(game.view.value);
const maySettle = (game: Game): boolean => isPlaying(game) && speaksForSide(game.view.value);

/** The sides that are still playing, with allies together. */
function campsOf({ briefing, view }: Game): string[][] {
  const playing = briefing.sides
    .map(({ id }) => id)
    .filter((id) => !view.value.turn?.resigned.includes(id));
  return playing
    .map((id) => playing.filter((other) => areFriends(briefing, id, other)))
    .filter(([first], index) => first === playing[index]);
}

export function OfferForm(): JSX.Element | null {
  const game = useGame();
  if (!maySettle(game)) return null;
  const camps = campsOf(game);
  const offer = (values: FormValues): Promise<string | undefined> => {
    const winners = camps[values.number("winners")] ?? [];
    return game.send({ case: "endGame", value: { winners, text: values.text("text").trim() } });
  };
  return (
    <Collapsible title="End the game by agreement">
      <Form label="Offer an end" class="grid" clears memory={game.memoryOf("end")} submit={offer}>
        <Field label="Result">
          <select name="winners">
            <option value={-1}>A draw</option>
            {camps.map((camp, index) => (
              <option value={index}>
                Victory for {listed(camp.map((id) => sideName(game.briefing, id)))}
              </option>
            ))}
          </select>
        </Field>
        <Field label="In words, if you like">
          <input name="text" maxLength={200} placeholder="5 points to 2" autocomplete="off" />
        </Field>
        <button>Offer this end</button>
      </Form>
    </Collapsible>
  );
}

/** The offer that stands, if one does. */
export function StandingOffer(): JSX.Element | null {
  const game = useGame();
  const { briefing, plotter } = game;
  const view = game.view.value;
  const offer = view.turn?.offer;
  if (!offer || view.result) return null;
  const hasAgreed = offer.agreed.includes(briefing.seat?.side ?? "");
  const { winners, text } = offer;
  return (
    <section class="offer" aria-label="Offer to end the game">
      <p role="status">
        {listed(offer.agreed.map((side) => sideName(briefing, side)))} would end the game:{" "}
        <b>{offerText(view, offer)}</b>.
      </p>
      {maySettle(game) && !hasAgreed && (
        <ConfirmButton
          key={offerText(view, offer)}
          class="primary"
          label="Agree"
          warning={`Once every side agrees, the game ends: ${offerText(view, offer)}.`}
          act={() => void plotter.give({ case: "endGame", value: { winners, text } })}
        />
      )}
      {maySettle(game) && (
        <OnceButton act={() => void plotter.give({ case: "endGame", value: { decline: true } })}>
          {hasAgreed ? "Take it back" : "Decline"}
        </OnceButton>
      )}
    </section>
  );
}

export function Concede(): JSX.Element | null {
  const game = useGame();
  const view = game.view.value;
  if (!(isCommander(view) ? isPlaying(game) : maySettle(game))) return null;
  const { name = "", side: own } = game.briefing.seat ?? {};
  const heir = isCommander(view) ? heirOf(view, name) : undefined;
  const playsOn = campsOf(game).filter((camp) => camp.some((side) => side !== own)).length > 1;
  const forSide = sentences(
    isCommander(view) && "you are your side's last commander, so it resigns with you",
    playsOn
      ? "your units leave the board for good, and the other sides play on"
      : "this ends the game, as a loss for your side and its allies",
  );
  return (
    <ConfirmButton
      key={heir}
      label={playsOn || heir ? "Resign" : "Concede"}
      warning={
        heir
          ? `You leave the game for good, and everyone is told. ${seatName(game.briefing, heir)} takes over your units, and any letters on their way to you.`
          : forSide
      }
      act={() => void game.plotter.give({ case: "concede", value: {} })}
    />
  );
}
