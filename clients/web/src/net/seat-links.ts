// Links that are made after a game has started.

import type { GameCard, SeatCard } from "#wire/seating";
import type { CreatedGame } from "#wire/admin";
import { seatLabel } from "../game/cards";
import { refereeName } from "../game/seat-context";
import { hasStatus } from "./http";
import { checkToken } from "./link-check";
import { forgetLink, liveLinksOf, type NewLink, saveLink } from "./link-store";
import { randomText } from "./links";
import { postLink } from "./player-api";

/** Saves the links of a game whose seats are those of `card`. */
export function saveSeatLinks(card: GameCard, made: Pick<CreatedGame, "gameId" | "seats">): void {
  for (const { name, token, invitation } of made.seats) {
    const seat = card.seats.find((each) => each.name === name);
    saveLink({
      gameId: made.gameId,
      title: card.title,
      label: seat ? seatLabel(card, seat) : name,
      tokens: [token || invitation],
      isReferee: name === refereeName,
      seats: [name],
    });
  }
}

/** The seat's earlier invitation stops working. */
export async function inviteAgain(
  card: GameCard,
  { name }: SeatCard,
  inviter: string,
  open: boolean,
): Promise<void> {
  const { gameId } = card;
  const earlier = liveLinksOf(gameId).filter(({ seats }) => seats?.join() === name);
  const made = await postLink(gameId, inviter, { seat: name, open });
  earlier.forEach(forgetLink);
  saveSeatLinks(card, { gameId, seats: [made] });
}

/** Gives the seat a new link in place of any that it has, and returns its token. */
export async function replaceOwnLink(
  link: Omit<NewLink, "tokens">,
  seat: string,
  credential: string,
): Promise<string> {
  const newToken = randomText(24);
  const saved = { ...link, tokens: [newToken] };
  // Stored first, so that a lost answer cannot lose the seat.
  saveLink(saved);
  try {
    await postLink(link.gameId, credential, { seat, newToken });
  } catch (error) {
    const isRefused = hasStatus(error, 400, 401, 403, 404, 409, 429);
    if (!isRefused && (await checkToken(link.gameId, newToken))) return newToken;
    // After any other failure, the request may yet be carried out.
    if (isRefused) forgetLink(saved);
    throw error;
  }
  return newToken;
}
