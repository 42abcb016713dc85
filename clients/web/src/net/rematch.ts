import type { CreatedGame } from "#wire/admin";
import type { GameCard } from "#wire/seating";
import { isAgainstBots } from "../game/cards";
import { hasStatus, postAgain } from "./http";
import { savedAdminToken } from "./link-store";
import type { PlayerApi } from "./player-api";
import { saveSeatLinks } from "./seat-links";

/** Offers a finished game's rematch, or accepts the one on offer. Returns the new game's id. */
export async function rematch(
  api: PlayerApi,
  card: GameCard,
  swapsSides: boolean,
): Promise<string> {
  const keep = (made: CreatedGame): string => {
    saveSeatLinks(card, made);
    return made.gameId;
  };
  const ask = async (): Promise<string> => {
    const made = await api.rematch(card.gameId, swapsSides);
    const gameId = keep(made);
    // A player who may only play the bots again is given a link, which is saved should this fail.
    const token = isAgainstBots(card) ? made.seats[0]?.token : undefined;
    if (token) await api.join(gameId, { token }).catch(() => undefined);
    return gameId;
  };
  try {
    return await ask();
  } catch (refusal) {
    // The admin may start what a player may not: any game, or one whose referee has only a link.
    const admin = savedAdminToken();
    if (admin === undefined || !hasStatus(refusal, 400, 403)) throw refusal;
    try {
      keep(await postAgain(card.gameId, admin, swapsSides));
    } catch (error) {
      if (!hasStatus(error, 409)) throw hasStatus(error, 401) ? refusal : error;
      // Somebody else may just have offered it.
      return ask().catch(() => Promise.reject(error));
    }
    return ask();
  }
}
