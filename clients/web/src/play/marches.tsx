import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Unit } from "#wire/unit";
import { unitsNamed } from "../game/format";
import { commands, isPlayStopped } from "../game/seat-context";
import { OnceButton } from "../ui/controls";
import { isAtTable } from "./by-hand";
import { useGame } from "./game";
import { groupedBy, type Stack } from "./stacks";
import { idsOf } from "./verb";

function March({ stack }: { stack: Stack }): JSX.Element {
  const game = useGame();
  const { board, plotter } = game;
  const [view, units] = [game.view.value, idsOf(stack)];
  const [{ march, at }] = stack;
  const [who, end] = [unitsNamed(view, units), march?.path.at(-1) ?? march?.start];
  return (
    <li>
      <button class="link" onClick={() => game.show(end)}>
        {who}: to {board.nameOf(end)}
      </button>
      {isAtTable(game) && !isPlayStopped(view) && commands(view, stack[0]) && (
        <OnceButton
          aria-label={`Stop the march of ${who}`}
          act={() => void plotter.give({ case: "march", value: { units } }, at)}
        >
          Stop
        </OnceButton>
      )}
    </li>
  );
}

/** The marches that any of these units are on. */
export function Marches({ units }: { units: Unit[] }): JSX.Element | null {
  const [most, setMost] = useState(50);
  const marching = units.filter(({ march }) => march);
  const marches = [
    ...groupedBy(marching, (unit) => `${unit.commander || unit.side} ${unit.march?.orderId ?? ""}`),
  ];
  if (marches.length === 0) return null;
  return (
    <section aria-label="On the march">
      <h3>On the march</h3>
      <ul class="items">
        {marches.slice(0, most).map(([key, stack]) => (
          <March key={key} stack={stack} />
        ))}
      </ul>
      {marches.length > most && (
        <button onClick={() => setMost(2 * most)}>Show more of the {marches.length}</button>
      )}
    </section>
  );
}
