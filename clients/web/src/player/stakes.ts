// What a player stands to lose with its last key, and what a browser holds of its seats.

import { type GameCard, SeatState } from "#wire/seating";
import { ownSeatIn } from "../game/cards";
import { liveLinksOf, type SavedLink } from "../net/link-store";
import { isForSpectators, isInvitation } from "../net/links";
import { fetchSeats } from "../net/player-api";

/** The unfinished games in which only the player's devices open its seat. */
export const gamesAtStake = (games: GameCard[]): GameCard[] =>
  games.filter((game) => !game.over && !game.hasLink && ownSeatIn(game)?.state === SeatState.TAKEN);

async function isPlayersLink(game: GameCard, { tokens }: SavedLink): Promise<boolean> {
  const [token, second] = tokens;
  // A hot-seat link is other people's too.
  if (token === undefined || second !== undefined || isForSpectators(token)) return false;
  if (isInvitation(token)) return game.isMyCreation;
  const opened = await fetchSeats(game.gameId, token).then(ownSeatIn, () => undefined);
  return opened !== undefined && opened.name === ownSeatIn(game)?.name;
}

/** The links in this browser that the player could make again: to its seats, and invitations. */
export async function playersLinks(games: GameCard[]): Promise<SavedLink[]> {
  const found: SavedLink[] = [];
  for (const game of games)
    for (const link of liveLinksOf(game.gameId))
      if (await isPlayersLink(game, link)) found.push(link);
  return found;
}
