import type { JSX } from "preact";
import type { GameCard, SeatCard } from "#wire/seating";
import { seatLabel, stateText } from "../game/cards";

function Holder({ seat }: { seat: SeatCard }): JSX.Element {
  if (seat.isMine) return <b>you</b>;
  const state = stateText(seat);
  return (
    <>
      {seat.player && <bdi class="name">{seat.player}</bdi>}
      {seat.player && state && ", "}
      {state && <i>{state}</i>}
    </>
  );
}

/** Who has each seat. What is not a name is set apart, since a player may be called "you". */
export function SeatList({ card }: { card: GameCard }): JSX.Element {
  const seats = [...card.seats].sort((one, other) => Number(other.isMine) - Number(one.isMine));
  return (
    <ul class="seat-list" aria-label="Seats">
      {seats.map((seat) => (
        <li key={seat.name}>
          <bdi>{seatLabel(card, seat)}</bdi>: <Holder seat={seat} />
        </li>
      ))}
    </ul>
  );
}
