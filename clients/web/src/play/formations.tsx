// Selecting a formation in one press.

import type { JSX } from "preact";
import type { Unit } from "#wire/unit";
import { commands, isOnBoard } from "../game/seat-context";
import { canGather, focusMap } from "./controls";
import { useGame } from "./game";
import { groupedBy } from "./stacks";

/** The Units tab has them all. */
const mostListed = 12;

export function SelectButton({ label, units }: { label: string; units: Unit[] }): JSX.Element {
  const game = useGame();
  const select = (): void => {
    game.selectUnits(units);
    focusMap();
  };
  return (
    <button class="formation" onClick={select}>
      {label} <small>({units.length})</small>
    </button>
  );
}

/** With a selection, those of its formations that are not wholly in it. Without, those that can act. */
export function Formations(): JSX.Element | null {
  const game = useGame();
  const { plotter } = game;
  const view = game.view.value;
  const [selected, able] = [plotter.selectedIds.value, plotter.unitsToAct.value];
  const own = view.units.filter(
    (unit) => unit.formation && isOnBoard(unit) && commands(view, unit),
  );
  const isOffered = (units: Unit[]): boolean =>
    selected.size > 0
      ? units.some(({ id }) => selected.has(id)) && units.some(({ id }) => !selected.has(id))
      : units.some(({ id }) => able.has(id));
  const formations = [...groupedBy(own, ({ formation }) => formation)].filter(([, units]) =>
    isOffered(units),
  );
  if (!canGather(game) || formations.length === 0) return null;
  return (
    <div class="row" role="group" aria-label="Select a formation">
      {formations.slice(0, mostListed).map(([name, units]) => (
        <SelectButton key={name} label={`All of ${name}`} units={units} />
      ))}
    </div>
  );
}
