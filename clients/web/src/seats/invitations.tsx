// For whoever started a game: the seats that nobody has taken yet.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type GameCard, type SeatCard, SeatState } from "#wire/seating";
import { isUntaken, seatLabel } from "../game/cards";
import { refereeName } from "../game/seat-context";
import { deadTokens } from "../net/link-check";
import { liveLinksOf, savedAdminToken } from "../net/link-store";
import { isInvitation, pathOf } from "../net/links";
import { playerApi } from "../net/player-store";
import { inviteAgain } from "../net/seat-links";
import { attempt } from "../player/attempt";
import { ConfirmButton, ErrorMessage } from "../ui/controls";
import { Share } from "../ui/share";
import { useLinkCheck } from "../ui/use-link-check";

interface InvitationsProps {
  card: GameCard;
  origin: string;
  refresh: () => Promise<void>;
}

function inviterOf({ isMyCreation, creator }: GameCard): string | undefined {
  if (isMyCreation) return playerApi.value?.key;
  return creator ? undefined : savedAdminToken();
}

/** Those that this browser can invite to. */
export function seatsToFill(card: GameCard): SeatCard[] {
  if (card.over || inviterOf(card) === undefined) return [];
  return card.seats.filter((seat) => isUntaken(seat) && !seat.isMine && seat.name !== refereeName);
}

function Invitation({
  card,
  origin,
  refresh,
  seat,
}: InvitationsProps & { seat: SeatCard }): JSX.Element {
  const [fault, setFault] = useState<string>();
  const link = liveLinksOf(card.gameId)
    .filter(({ seats, tokens }) => seats?.includes(seat.name) && tokens.some(isInvitation))
    .at(-1);
  // Another device may have replaced it.
  useLinkCheck(card.gameId, link?.tokens ?? []);
  const isKept = link && !link.tokens.some((token) => deadTokens.value.has(token));
  const label = seatLabel(card, seat);
  const [isOpen, isOffered] = [seat.state === SeatState.OPEN, seat.state === SeatState.OFFERED];
  const invite = (open: boolean): void =>
    void attempt(() => inviteAgain(card, seat, inviterOf(card) ?? "", open))
      .then(setFault)
      .then(refresh);
  const warning = isOffered
    ? "The offer of this seat is withdrawn."
    : "The seat's earlier invitation stops working.";
  return (
    <div class="invitation" role="group" aria-label={`The seat of ${label}`}>
      {isKept && <Share label={link.label} url={origin + pathOf(link)} />}
      <div class="row">
        <p class="quiet">
          {isOffered
            ? `${label} is kept for the player who is offered it.`
            : isKept
              ? `Send this invitation to whoever is to play ${label}. It works once.`
              : `This browser does not have the invitation for ${label}.`}
        </p>
        <ConfirmButton label="New invitation" warning={warning} act={() => invite(isOpen)} />
        <ConfirmButton
          label={isOpen ? "By invitation only" : "Open to anyone"}
          warning={warning}
          act={() => invite(!isOpen)}
        />
      </div>
      <ErrorMessage text={fault} />
    </div>
  );
}

export function Invitations(props: InvitationsProps): JSX.Element {
  return (
    <>
      {seatsToFill(props.card).map((seat) => (
        <Invitation key={seat.name} {...props} seat={seat} />
      ))}
    </>
  );
}
