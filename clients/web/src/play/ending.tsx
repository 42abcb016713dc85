// Ending the game: by agreement, by resigning, and the result.

import type { JSX } from "preact";
import { Ending, type Result } from "#wire/view";
import { listed, resultText, sentence, sideName } from "../game/format";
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

/** Only a side's own seat speaks for it, and none of its commanders. */
const speaksForSide = (game: Game): boolean =>
  isAtTable(game) &&
  game.briefing.seat?.name === game.briefing.seat?.side &&
  !hasResigned(game.view.value);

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
  if (!speaksForSide(game)) return null;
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
      {speaksForSide(game) && !hasAgreed && (
        <ConfirmButton
          key={offerText(view, offer)}
          class="primary"
          label="Agree"
          warning={`Once every side agrees, the game ends: ${offerText(view, offer)}.`}
          act={() => void plotter.give({ case: "endGame", value: { winners, text } })}
        />
      )}
      {speaksForSide(game) && (
        <OnceButton act={() => void plotter.give({ case: "endGame", value: { decline: true } })}>
          {hasAgreed ? "Take it back" : "Decline"}
        </OnceButton>
      )}
    </section>
  );
}

export function Concede(): JSX.Element | null {
  const game = useGame();
  if (!speaksForSide(game)) return null;
  const own = game.briefing.seat?.side;
  const playsOn = campsOf(game).filter((camp) => camp.some((side) => side !== own)).length > 1;
  return (
    <ConfirmButton
      label={playsOn ? "Resign" : "Concede"}
      warning={
        playsOn
          ? "Your units leave the board for good, and the other sides play on."
          : "This ends the game, as a loss for your side and its allies."
      }
      act={() => void game.plotter.give({ case: "concede", value: {} })}
    />
  );
}

function endingText({ ending }: Result, beaten: string): string {
  if (ending === Ending.AGREED) return "The players agreed on it.";
  if (ending === Ending.RULED) return "The referee ended the game.";
  if (ending === Ending.TURN_LIMIT || !beaten) return "The last turn has been played.";
  return `${beaten} ${ending === Ending.CONCEDED ? "conceded" : "broke"}.`;
}

export function Outcome({ result }: { result: Result }): JSX.Element {
  const { briefing } = useGame();
  const beaten = listed(result.beaten.map((side) => sideName(briefing, side)));
  // Points that decided nothing could seem to contradict the result.
  const hasPoints = ![Ending.AGREED, Ending.RULED].includes(result.ending);
  const hasScores =
    hasPoints || result.scores.some(({ objectives, losses }) => objectives > 0 || losses > 0);
  return (
    <section aria-label="Result">
      <h2>{resultText(briefing, result)}</h2>
      {result.text && <p class="prose">{sentence(result.text)}</p>}
      <p>{endingText(result, beaten)}</p>
      {hasScores && (
        <table>
          <thead>
            <tr>
              <th>Side</th>
              <th>Objectives</th>
              <th>Losses</th>
              {hasPoints && <th>Points</th>}
            </tr>
          </thead>
          <tbody>
            {result.scores.map(({ side, objectives, losses, points }) => (
              <tr>
                <th>{sideName(briefing, side)}</th>
                <td>{objectives}</td>
                <td>{String(losses)}</td>
                {hasPoints && <td>{String(points)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
