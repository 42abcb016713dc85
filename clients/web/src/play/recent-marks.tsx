import type { JSX } from "preact";
import { standing } from "../game/account";
import { linesAfter } from "../game/bookmark";
import { RecentEvents } from "../map/recent-events";
import { useGame } from "./game";
import { useStory } from "./story";

/** What others have done since the last order of play, and what came of that order. */
export function RecentMarks(): JSX.Element {
  const { session } = useGame();
  const { isOnlooker, since } = useStory();
  const from = isOnlooker ? since.value : session.bookmark.value.acted;
  const lately = standing(linesAfter(session.log.value, from - 1n));
  return <RecentEvents lines={lately.filter(({ kind, callout }) => kind !== "move" && !callout)} />;
}
