import type { JSX } from "preact";
import { Legend } from "../map/legend";
import { freePlayKeyHelp, keyHelp } from "./controls";
import { useGame } from "./game";

export function KeyTab(): JSX.Element {
  const { board, briefing } = useGame();
  return (
    <>
      <Legend board={board} briefing={briefing} />
      <h3>Mouse and touch</h3>
      <p>
        Drag to pan, and scroll or pinch to zoom. Pick a stack a second time to fan it out. Pick a
        plotted place a second time to confirm. Shift, or the right button, adds a waypoint or aims
        at your own stack.
      </p>
      <h3>Keyboard</h3>
      <dl>
        {[...keyHelp, ...(briefing.freePlay ? freePlayKeyHelp : [])].map(([keys, meaning]) => (
          <>
            <dt>{keys}</dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </>
  );
}
