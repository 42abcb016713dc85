import type { JSX } from "preact";
import { Legend } from "../map/legend";
import { freePlayKeyHelp, keyHelp } from "./controls";
import { useGame } from "./game";
import { PreferenceBox } from "./preferences";

export function KeyTab(): JSX.Element {
  const { board, briefing, preferences } = useGame();
  return (
    <>
      <Legend board={board} briefing={briefing} />
      <h3>Mouse and touch</h3>
      <p>
        Drag to pan, and scroll or pinch to zoom. Pick a stack a second time to fan it out. Pick a
        plotted place a second time to confirm. With a move plotted, Shift or the right button adds
        a waypoint. The right button also aims at your own stack.
      </p>
      <p>
        To order several stacks together, hold Shift or Ctrl, and pick them or drag a box round
        them. <b>Group</b>, on the map, does the same for a finger. You can also tick them in{" "}
        <b>Units</b>.
      </p>
      <PreferenceBox preference={preferences.movesOnDrop} />
      <PreferenceBox preference={preferences.advances} />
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
