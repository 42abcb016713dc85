// One game in a player's list.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type GameCard, SeatState } from "#wire/seating";
import { isOffer, isUntaken, progressText, statusText, termsText, waitsForMe } from "../game/cards";
import { dateText, durationText } from "../game/format";
import { forgetLink } from "../net/link-store";
import { addressOf, isInvitation } from "../net/links";
import type { PlayerApi } from "../net/player-api";
import { attempt } from "../player/attempt";
import { Invitations, seatsToFill } from "../seats/invitations";
import { Joining } from "../seats/joining";
import { Rematch } from "../seats/rematch";
import { SeatList } from "../seats/seat-list";
import { ConfirmButton, ErrorMessage } from "../ui/controls";
import { useLinkCheck } from "../ui/use-link-check";
import { SavedLinks } from "./saved-links";
import type { Shelf } from "./shelf";
import { useSpotlight } from "./use-spotlight";

interface MyGameProps {
  api: PlayerApi;
  card: GameCard;
  games: GameCard[];
  shelf: Shelf;
  /** By the server's clock. */
  nowMs: number;
  isNew: boolean;
  refresh: () => Promise<void>;
}

function Status({ card, nowMs }: MyGameProps): JSX.Element {
  const { unreadChat, standing } = card;
  const deadlineMs = Number(standing?.deadlineMs ?? 0n);
  return (
    <p class="standing-now">
      {unreadChat > 0 && <span class="unread">{unreadChat} unread in chat</span>}{" "}
      {deadlineMs > 0 && (
        <time dateTime={new Date(deadlineMs).toISOString()} title={dateText(deadlineMs)}>
          {durationText(deadlineMs - nowMs)} left
        </time>
      )}{" "}
      <strong>{statusText(card)}</strong>
    </p>
  );
}

/** Nobody has joined it, and somebody was meant to. */
const mayWithdraw = ({ over, isMyCreation, seats }: GameCard): boolean =>
  !over &&
  isMyCreation &&
  seats.some(isUntaken) &&
  seats.every(({ isMine, state }) => isMine || state !== SeatState.TAKEN);

function Remove({ api, card, shelf, refresh }: MyGameProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const remove = async (): Promise<void> => {
    await api.leave(card.gameId);
    // They would bring the game back, among the saved links.
    for (const link of shelf.linksOf(card.gameId))
      if (link.tokens.every(isInvitation)) forgetLink(link);
    await refresh();
  };
  const loss = !card.over
    ? "Its invitations stop working, so nobody can join it."
    : card.hasLink
      ? "Only the seat's link will open it."
      : "Your seat has no link, so you can never open it again.";
  return (
    <>
      <ConfirmButton
        label={card.over ? "Remove" : "Withdraw"}
        warning={`The game leaves your list. ${loss}`}
        act={() => void attempt(remove).then(setFault)}
      />
      <ErrorMessage text={fault} />
    </>
  );
}

/** All but the invitations that have been used, or are shown with their seats. */
function OtherLinks({ card, shelf, isNew }: MyGameProps): JSX.Element | null {
  const { gameId, title } = card;
  const [isOpen, setOpen] = useState(false);
  const shown = seatsToFill(card).map(({ name }) => name);
  const isToPassOn = (seat: string): boolean =>
    !shown.includes(seat) && card.seats.some((each) => each.name === seat && isUntaken(each));
  const links = shelf
    .linksOf(gameId)
    .filter(({ tokens, seats }) => !tokens.every(isInvitation) || seats?.some(isToPassOn));
  useLinkCheck(gameId, isOpen ? links.flatMap(({ tokens }) => tokens) : []);
  if (links.length === 0) return null;
  return (
    <details open={isNew} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Links in this browser</summary>
      <SavedLinks
        {...{ title, links }}
        origin={shelf.origin}
        isListed
        forget={() => shelf.forget(gameId)}
      />
    </details>
  );
}

export function MyGame(props: MyGameProps): JSX.Element {
  const { api, card, shelf, isNew, refresh } = props;
  const ref = useSpotlight<HTMLAnchorElement>(isNew);
  const { standing } = card;
  const facts = isOffer(card)
    ? [termsText(card)]
    : [card.rematchOf && "Rematch", progressText(card), standing && dateText(standing.sinceMs)];
  return (
    <li class={waitsForMe(card) ? "waits" : undefined}>
      <div class="what">
        <h3>
          <a ref={ref} href={addressOf(card.gameId)}>
            <bdi>{card.title || "Untitled"}</bdi>
          </a>
        </h3>
        <SeatList card={card} />
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      <Status {...props} />
      {isOffer(card) && <Joining api={api} card={card} onDeclined={refresh} />}
      {mayWithdraw(card) && (
        <div class="row">
          <Remove {...props} />
        </div>
      )}
      {card.over && (
        <div class="row">
          {standing && <Rematch {...props} />}
          <Remove {...props} />
        </div>
      )}
      <Invitations card={card} origin={shelf.origin} refresh={refresh} />
      <OtherLinks {...props} />
    </li>
  );
}
