import type { GameCard } from "#wire/seating";
import { savedLinks } from "../net/link-store";
import { forgetOrders } from "../net/order-store";
import { setPlayer } from "../net/player-store";
import { forgetReadMarks } from "../net/read-marks";
import { keysUnder, write } from "../net/storage";
import { forgetUnkeptCode } from "../net/unkept-code";
import { forgetUnsentLetters } from "../net/unsent-letter";

/** Games of which something is stored, though no link here opens them: only a key did. */
function unlinkedGames(): string[] {
  const linked = new Set(savedLinks().map(({ gameId }) => gameId));
  return ["order/", "read/", "letter/"]
    .flatMap(keysUnder)
    .flatMap((item) => item.split("/")[1] ?? [])
    .filter((gameId) => !linked.has(gameId));
}

/** Forgets the key, and what is stored for its seats. `games` are the player's, if known. */
export function forgetPlayer(games: GameCard[]): void {
  for (const gameId of [...games.map((game) => game.gameId), ...unlinkedGames()]) {
    forgetOrders(gameId);
    forgetReadMarks(gameId);
    forgetUnsentLetters(gameId);
  }
  forgetUnkeptCode();
  setPlayer();
  for (const item of keysUnder("player/")) write(item, undefined);
}
