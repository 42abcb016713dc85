import type { Briefing } from "#wire/briefing";
import type { HostApi } from "../net/http";
import { forgetLink } from "../net/link-store";
import { isInvitation } from "../net/links";
import { saveLinks } from "../net/new-links";
import { playerApi } from "../net/player-store";

export type Taker = "me" | "link" | "hot-seat" | "open" | "bot";

interface Plan {
  scenario: string | Blob;
  briefing: Briefing;
  /** By seat. */
  takers: Map<string, Taker>;
  refereed: boolean;
}

/** Saves the new game's links, and returns its id. */
export async function startGame(api: HostApi, plan: Plan): Promise<string> {
  const { scenario, briefing, takers, refereed } = plan;
  const takenBy = (who: Taker): string[] =>
    [...takers].flatMap(([seat, taker]) => (taker === who ? seat : []));
  const [ownSeat] = takenBy("me");
  const game = await api.create({
    scenario,
    refereed,
    bots: takenBy("bot"),
    open: takenBy("open"),
    ownSeat: api.isAdmin ? undefined : ownSeat,
  });
  // The admin token takes no seat, so its player joins by the link, as any other would.
  const own = saveLinks(game, briefing, takenBy("hot-seat")).find(
    ({ seats }) => seats[0] === ownSeat,
  );
  const token = own?.tokens[0];
  if (own && token) {
    // Should that fail, the game has still started, and the lobby shows the link.
    const joined = await playerApi
      .peek()
      ?.join(game.gameId, { token })
      .catch(() => undefined);
    if (joined && isInvitation(token)) forgetLink(own);
  }
  return game.gameId;
}
