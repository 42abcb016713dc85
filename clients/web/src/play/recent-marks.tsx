import type { JSX } from "preact";
import { isReferee } from "../game/seat-context";
import { RecentEvents } from "../map/recent-events";
import { useGame } from "./game";

export function RecentMarks(): JSX.Element {
  const { view, session } = useGame();
  const log = session.log.value;
  // A referee or spectator may have no recent order, so show this phase and the one before.
  const since =
    isReferee(view.value) || session.onlyWatches
      ? (log.filter(({ kind }) => kind === "phase").at(-2)?.sequence ?? 0n)
      : session.lastAnswer.value;
  const lately = log.filter(
    ({ sequence, kind, callout }) => sequence >= since && kind !== "move" && !callout,
  );
  return <RecentEvents lines={lately} />;
}
