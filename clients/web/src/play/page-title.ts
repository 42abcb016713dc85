import { seatName } from "../game/format";
import { refereeName } from "../game/seat-context";
import { isForSpectators } from "../net/links";
import { useTitle } from "../ui/title";
import { type Game, useGame } from "./game";

function holderOf({ briefing, session }: Game): string {
  const { tokens, view } = session.link;
  const seat = briefing.seat?.name ?? "";
  const name = seatName(briefing, seat);
  if (tokens.length > 1) return `Hot-seat: ${name}`;
  if (tokens.some(isForSpectators))
    return seat === refereeName ? "Open table" : `Spectators: ${name}`;
  if (view === undefined) return name;
  return session.onlyWatches ? `Watching ${name}` : `Referee as ${name}`;
}

export function usePageTitle(isUrgent: boolean | undefined): void {
  const game = useGame();
  const lead = (isUrgent ? "● " : "") + (game.isReplaying.value ? "Replay · " : "");
  useTitle(lead + holderOf(game), game.briefing.title || "Vedette");
}
