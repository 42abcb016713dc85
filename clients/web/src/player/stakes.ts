// What a player stands to lose with its last key, and what a browser holds of its seats.

import { type GameCard, type SeatCard, SeatState } from "#wire/seating";
import { type SavedLink, savedLinks } from "../net/link-store";
import { isForSpectators, isInvitation } from "../net/links";
import { fetchSeats } from "../net/player-api";

const ownSeat = ({ seats }: GameCard): SeatCard | undefined => seats.find(({ isMine }) => isMine);

/** The unfinished games in which only the player's devices open its seat. */
export const gamesAtStake = (games: GameCard[]): GameCard[] =>
  games.filter((game) => !game.over && !game.hasLink && ownSeat(game)?.state === SeatState.TAKEN);

async function isPlayersLink(game: GameCard, { tokens, isDead }: SavedLink): Promise<boolean> {
  const [token, second] = tokens;
  // A hot-seat link is other people's too.
  if (token === undefined || second !== undefined || isDead || isForSpectators(token)) return false;
  if (isInvitation(token)) return game.isMyCreation;
  const opened = await fetchSeats(game.gameId, token).then(ownSeat, () => undefined);
  return opened !== undefined && opened.name === ownSeat(game)?.name;
}

/** The links in this browser that the player could make again: to its seats, and invitations. */
export async function playersLinks(games: GameCard[]): Promise<SavedLink[]> {
  const found: SavedLink[] = [];
  for (const link of savedLinks()) {
    const game = games.find(({ gameId }) => gameId === link.gameId);
    if (game && (await isPlayersLink(game, link))) found.push(link);
  }
  return found;
}
