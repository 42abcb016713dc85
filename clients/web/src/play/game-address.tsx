// A game's address with no token, as a notice has it. It opens the seat of whoever is signed in.

import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useRef } from "preact/hooks";
import { type GameCard, SeatState } from "#wire/seating";
import { isOffer, openSeatsIn, ownSeatIn, termsText } from "../game/cards";
import { sentence } from "../game/format";
import { hasStatus } from "../net/http";
import type { GameLink } from "../net/links";
import { fetchSeats, type PlayerApi } from "../net/player-api";
import { isSignedOut, me, noteFailure, playerApi } from "../net/player-store";
import { NameForm } from "../player/name-form";
import { SignInForms } from "../player/sign-in-forms";
import { Joining } from "../seats/joining";
import { SeatList } from "../seats/seat-list";
import { Collapsible, MessagePage } from "../ui/controls";
import { useLoaded } from "../ui/hooks";
import { useTitle } from "../ui/title";
import { NoSeat } from "./no-seat";
import { Connected } from "./seat-page";

interface PlayerProps {
  link: GameLink;
  api: PlayerApi;
}

function useCard({ link: { gameId }, api }: PlayerProps): { value?: GameCard; error?: unknown } {
  const loaded = useLoaded(useCallback(() => fetchSeats(gameId, api.key), [gameId, api]));
  useEffect(() => noteFailure(loaded.error), [loaded.error]);
  return loaded;
}

function Offer({ card, api }: { card: GameCard; api: PlayerApi }): JSX.Element {
  const title = isOffer(card) ? "You are offered a rematch" : "This game has an open seat";
  useTitle(isOffer(card) ? "Rematch" : "Open seat", card.title || "Vedette");
  return (
    <MessagePage title={title}>
      <div class="terms">
        <h2>
          <bdi>{card.title || "Untitled"}</bdi>
        </h2>
        <SeatList card={card} />
        <p class="quiet">{termsText(card)}</p>
      </div>
      <Joining api={api} card={card} onDeclined={() => location.replace("/")} />
      <a href="/">My games</a>
    </MessagePage>
  );
}

/** The server has closed the seat's connection, and its card shows why. */
function Dismissed({ reason, ...props }: PlayerProps & { reason: string }): JSX.Element {
  const { value: card, error } = useCard(props);
  if (!card && (!error || hasStatus(error, 401))) return <MessagePage title="Checking the seat…" />;
  const isLost = card ? !ownSeatIn(card) : hasStatus(error, 404);
  return (
    <NoSeat
      link={props.link}
      title={isLost ? "This seat is no longer yours" : "This seat cannot be opened"}
    >
      <p role="alert">
        {isLost
          ? "The referee has given it a new link, or the game has left your list or been deleted. To play on, ask the referee for the new link."
          : sentence(reason)}
      </p>
    </NoSeat>
  );
}

function AsPlayer(props: PlayerProps): JSX.Element {
  const { link, api } = props;
  const { value: card, error } = useCard(props);
  const keyed = useMemo(() => ({ ...link, deviceKey: api.key }), [link, api]);
  if (!card && (!error || hasStatus(error, 401))) return <MessagePage title="Connecting…" />;
  const own = card && ownSeatIn(card);
  if (card && (isOffer(card) || (!own && openSeatsIn(card).length > 0)))
    return <Offer card={card} api={api} />;
  // After any other failure, the connection goes on trying.
  if (card ? own?.state === SeatState.TAKEN : !hasStatus(error, 404))
    return (
      <Connected link={keyed} refused={(reason) => <Dismissed {...props} reason={reason} />} />
    );
  return (
    <NoSeat link={link} title="This is not one of your games" triesSavedLink>
      <p role="alert">
        You are signed in as <bdi class="name">{me.value?.name}</bdi>, who has no seat in it. It may
        be another player's, its referee may have given your seat a new link, or it may have been
        deleted.
      </p>
    </NoSeat>
  );
}

export function GameAddress({ link }: { link: GameLink }): JSX.Element {
  const api = playerApi.value;
  // Signing out must leave no map on the screen, so no saved link takes the player's place.
  const hadPlayer = useRef(false);
  hadPlayer.current ||= api !== undefined;
  // Nothing that one key was shown outlasts it.
  if (api) return <AsPlayer key={api.key} link={link} api={api} />;
  const wasSignedOut = isSignedOut.value;
  return (
    <NoSeat
      link={link}
      title={wasSignedOut ? "This device was signed out" : "Sign in to open this game"}
      triesSavedLink={!hadPlayer.current}
    >
      <p role="alert">
        {wasSignedOut
          ? "Or its player was deleted. Your game opens here as soon as you sign in again."
          : "Your game opens here as soon as you do. If you play by a link, the part after its # is missing."}
      </p>
      <SignInForms />
      {!wasSignedOut && (
        <Collapsible title="I am new, and have come for an open seat">
          <NameForm action="Make a player" />
        </Collapsible>
      )}
    </NoSeat>
  );
}
