// A player's part of the header: who it plays, and the ways to its other games.

import type { JSX } from "preact";
import type { GameCard } from "#wire/seating";
import { ownSeatIn, waitsForMe } from "../game/cards";
import { isAwaited } from "../game/seat-context";
import { addressOf } from "../net/links";
import { type Company, useCompany } from "./company";
import { useGame } from "./game";

/** The most urgent is first. This game's own rematch is offered with its result. */
const othersWaiting = ({ card, games }: Company): GameCard[] =>
  games.filter((each) => each !== card && each.rematchOf !== card.gameId && waitsForMe(each));

export function Opponents(): JSX.Element | null {
  const card = useCompany()?.card;
  const others = card?.seats.filter(({ isMine, player }) => !isMine && player) ?? [];
  if (!card || others.length === 0) return null;
  const ownSide = ownSeatIn(card)?.side;
  const areEnemies = ownSide && others.every(({ side }) => side && side !== ownSide);
  return (
    <span class="opponents">
      {areEnemies ? "against" : "with"}{" "}
      {others.map(({ player }, index) => (
        <>
          {index > 0 && ", "}
          <bdi>{player}</bdi>
        </>
      ))}
    </span>
  );
}

export function MyGamesLink(): JSX.Element | null {
  const company = useCompany();
  if (!company) return null;
  const count = othersWaiting(company).length;
  return (
    <a class="to-my-games" href="/">
      My games{count > 0 && <b> {count} waiting</b>}
    </a>
  );
}

/** It shows once there is nothing more to do here, and the server has every order. */
export function NextGame(): JSX.Element | null {
  const { view, session } = useGame();
  const company = useCompany();
  const next = company && othersWaiting(company)[0];
  const isBusy = isAwaited(view.value) || session.outbox.size.value > 0;
  // The result has buttons enough.
  if (!next || isBusy || view.value.result) return null;
  return (
    <a class="button primary" href={addressOf(next.gameId)} title={next.title}>
      Next game
    </a>
  );
}
