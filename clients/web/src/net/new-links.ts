// The links of a game that has just been made.

import type { CreatedGame } from "#wire/admin";
import type { Briefing } from "#wire/briefing";
import { seatName } from "../game/format";
import { refereeName } from "../game/seat-context";
import { hasStatus, postAgain } from "./http";
import { checkLinks } from "./link-check";
import { hotSeatLabel, type NewLink, savedAdminToken, saveLink } from "./link-store";

export type Names = Pick<Briefing, "title" | "sides">;

export interface SeatedLink extends NewLink {
  seats: string[];
}

/** The seats in `shared` get one hot-seat link between them. */
export function saveLinks(
  { gameId, seats }: Pick<CreatedGame, "gameId" | "seats">,
  { title, sides }: Names,
  shared: string[],
): SeatedLink[] {
  const together = seats.filter(({ name }) => shared.includes(name));
  const apart = seats.filter((seat) => !together.includes(seat)).map((seat) => [seat]);
  return [together, ...apart].flatMap((group) => {
    const [first, second] = group;
    if (!first) return [];
    const link = {
      gameId,
      title,
      sides,
      label: second ? hotSeatLabel : seatName({ sides }, first.name),
      tokens: group.map(({ token, invitation }) => token || invitation),
      isReferee: first.name === refereeName,
      seats: group.map(({ name }) => name),
    };
    saveLink(link);
    return link;
  });
}

/** The admin token may be an earlier server's, and the seat's own may be enough. */
async function askAgain(gameId: string, seatToken: string | undefined): Promise<CreatedGame> {
  const admin = savedAdminToken();
  try {
    return await postAgain(gameId, admin ?? seatToken ?? "");
  } catch (error) {
    const isStale = admin !== undefined && hasStatus(error, 401);
    if (!isStale || seatToken === undefined) throw error;
    return postAgain(gameId, seatToken);
  }
}

/**
 * Starts a finished game anew, and saves its links. `tokens` are those of one link to the old game.
 * `own` is the new link for the same players' seats.
 */
export async function playAgain(
  gameId: string,
  tokens: string[],
  names: Names,
): Promise<{ gameId: string; links: SeatedLink[]; own?: SeatedLink }> {
  const game = await askAgain(gameId, tokens[0]);
  const held = (await checkLinks(gameId, tokens)).flatMap(({ seat }) => seat ?? []);
  const links = saveLinks(game, names, held);
  const own = links.find(({ seats }) => seats.some((seat) => held.includes(seat)));
  return { gameId: game.gameId, links, own };
}
