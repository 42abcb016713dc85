// What a game's card says, in words.

import { type GameCard, type SeatCard, SeatState } from "#wire/seating";
import { countOf, endlessTurns, listed, spaced, titled } from "./format";
import { refereeName } from "./seat-context";

export const ownSeatIn = ({ seats }: GameCard): SeatCard | undefined =>
  seats.find(({ isMine }) => isMine);

export const isOffer = (card: GameCard): boolean =>
  !card.over && ownSeatIn(card)?.state === SeatState.OFFERED;

export const waitsForMe = (card: GameCard): boolean =>
  isOffer(card) || (!card.over && card.standing?.waitsForMe === true);

export const isUntaken = ({ state }: SeatCard): boolean =>
  [SeatState.INVITED, SeatState.OPEN, SeatState.OFFERED].includes(state);

/** A referee does not count. */
export const isAgainstBots = ({ seats }: GameCard): boolean =>
  seats.every(({ isMine, state, side }) => isMine || state === SeatState.BOT || !side);

export const openSeatsIn = ({ seats, over }: GameCard): SeatCard[] =>
  over ? [] : seats.filter(({ state }) => state === SeatState.OPEN);

/** A side that has no name goes by its id. */
const titledIfId = (side: string): string => (/^[a-z0-9-]+$/.test(side) ? titled(side) : side);

/** A card has no commanders' names, only their ids. A side's own seat comes before them. */
export function seatLabel({ seats }: GameCard, { name, side }: SeatCard): string {
  if (name === refereeName) return "Referee";
  const isSidesOwn = seats.find((seat) => seat.side === side)?.name === name;
  return isSidesOwn ? titledIfId(side) : `${titled(name)} (${titledIfId(side)})`;
}

/** Who has a seat that has no player's name to show, or what is still to happen to it. */
export function stateText({ state, player }: SeatCard): string {
  switch (state) {
    case SeatState.BOT:
      return "the bot";
    case SeatState.INVITED:
      return "invited";
    case SeatState.OPEN:
      return "open to anyone";
    case SeatState.OFFERED:
      return "yet to accept";
    default:
      return player ? "" : "by a link";
  }
}

export const turnText = (turn: number, turns: number): string =>
  turn ? `Turn ${turn}${turns === endlessTurns ? "" : ` of ${turns}`}` : "Deploying";

export const winnersText = (winners: string[]): string =>
  winners.length > 0 ? `Won by ${listed(winners)}` : "Drawn";

export function progressText({ standing, turns, over }: GameCard): string {
  if (!standing) return "";
  return (
    turnText(standing.turn, turns) + (standing.turn && !over ? `, ${spaced(standing.phase)}` : "")
  );
}

/** Whose move it is, or the result. */
export function statusText(card: GameCard): string {
  const { standing, seats } = card;
  const own = ownSeatIn(card);
  if (card.over) {
    if (!standing) return "Over";
    const { winners } = standing;
    if (!own?.side || winners.length === 0) return winnersText(winners.map(titledIfId));
    return winners.includes(own.side) ? "You won" : "You lost";
  }
  if (isOffer(card)) return "Rematch offered";
  if (standing?.waitsForMe) return "Your turn";
  if (seats.some(isUntaken)) return "Waiting for a player";
  if (standing?.paused) return "Paused";
  const side = standing?.side;
  return side && side !== own?.side ? `${titledIfId(side)} to play` : "Waiting for the others";
}

function periodText(seconds: number): string {
  const units = { day: 86_400, hour: 3600, minute: 60, second: 1 };
  const [unit, length] = Object.entries(units).find(([, each]) => seconds % each === 0) ?? ["", 1];
  return countOf(seconds / length, unit);
}

/** What somebody should know before taking a seat. */
export function termsText({ turns, clockSeconds, seats }: GameCard): string {
  return [
    turns === endlessTurns ? "No last turn" : countOf(turns, "turn"),
    clockSeconds > 0 ? `${periodText(clockSeconds)} for each phase` : "No clock",
    seats.some(({ name }) => name === refereeName) ? "A referee sees everything" : "No referee",
  ].join(" · ");
}
