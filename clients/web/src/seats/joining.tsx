// The buttons that take a seat which is open or offered.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameCard } from "#wire/seating";
import { isOffer, openSeatsIn, seatLabel } from "../game/cards";
import { addressOf } from "../net/links";
import type { PlayerApi } from "../net/player-api";
import { attempt, RequestButton } from "../player/attempt";
import { ConfirmButton, ErrorMessage } from "../ui/controls";

/** Opens the player's own seat. */
export const enterGame = ({ gameId }: { gameId: string }): void =>
  location.assign(addressOf(gameId));

interface JoiningProps {
  api: PlayerApi;
  card: GameCard;
  onDeclined?: () => unknown;
}

export function Joining({ api, card, onDeclined }: JoiningProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const join = (seat?: string) => (): Promise<void> =>
    api.join(card.gameId, { seat }).then(enterGame);
  const decline = (): Promise<unknown> => api.leave(card.gameId).then(onDeclined);
  return (
    <div class="row">
      {isOffer(card) ? (
        <>
          <RequestButton class="primary" label="Accept the rematch" work={join()} />
          <ConfirmButton
            label="Decline"
            warning="The seat is no longer kept for you, and a game has only one rematch."
            act={() => void attempt(decline).then(setFault)}
          />
        </>
      ) : (
        openSeatsIn(card).map((seat) => (
          <RequestButton
            key={seat.name}
            class="primary"
            label={`Join as ${seatLabel(card, seat)}`}
            work={join(seat.name)}
          />
        ))
      )}
      <ErrorMessage text={fault} />
    </div>
  );
}
