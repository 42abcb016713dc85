import type { JSX } from "preact";
import type { GameCard } from "#wire/seating";
import { isAgainstBots, isOffer, ownSeatIn, seatLabel } from "../game/cards";
import { savedAdminToken } from "../net/link-store";
import { addressOf } from "../net/links";
import type { PlayerApi } from "../net/player-api";
import { me } from "../net/player-store";
import { rematch } from "../net/rematch";
import { attempt } from "../player/attempt";
import { Checkbox, Form, type FormValues } from "../ui/controls";
import { enterGame } from "./joining";

interface RematchProps {
  api: PlayerApi;
  /** A game that is over. */
  card: GameCard;
  games: GameCard[];
}

/** Some servers let anybody play the bots again, and only asking shows which. */
const mayOffer = (card: GameCard): boolean =>
  me.value?.mayStart !== false || savedAdminToken() !== undefined || isAgainstBots(card);

export function Rematch({ api, card, games }: RematchProps): JSX.Element {
  const next = games.find(({ rematchOf }) => rematchOf === card.gameId);
  const offered = next && isOffer(next) ? ownSeatIn(next) : undefined;
  if (next && !offered)
    return (
      <a class="button" href={addressOf(next.gameId)}>
        Go to the rematch
      </a>
    );
  if (!next && !mayOffer(card))
    return (
      <p class="quiet no-rematch">
        You may not start games on this server. If somebody who may offers a rematch, it shows here.
      </p>
    );
  const start = (form: FormValues): Promise<string | undefined> =>
    attempt(async () => enterGame({ gameId: await rematch(api, card, form.has("swap")) }));
  return (
    <Form label="Rematch" class="row" submit={start}>
      <button class="primary">{offered ? "Accept the rematch" : "Rematch"}</button>
      {next && offered ? (
        <span>as {seatLabel(next, offered)}</span>
      ) : (
        <Checkbox name="swap" label="Swap sides" />
      )}
    </Form>
  );
}
