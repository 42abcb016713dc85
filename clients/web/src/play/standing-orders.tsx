// The selection's standing orders. A setting in which its units differ shows as mixed.

import type { JSX } from "preact";
import { FireDiscipline } from "#wire/unit";
import { keyOf } from "../map/board";
import { Collapsible, Field, OnceButton } from "../ui/controls";
import { useGame } from "./game";

const disciplines: [FireDiscipline, string][] = [
  [FireDiscipline.UNSPECIFIED, "Return fire"],
  [FireDiscipline.OPPORTUNITY, "Also fire at movers"],
  [FireDiscipline.HOLD, "Hold fire"],
];

export function HaltOnContact(): JSX.Element {
  const { plotter } = useGame();
  const halts = plotter.units.value.map(({ standingOrders }) => !!standingOrders?.haltOnContact);
  const all = !halts.includes(false);
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={all}
        indeterminate={!all && halts.includes(true)}
        onChange={() => plotter.changeStandingOrders({ haltOnContact: !all })}
      />{" "}
      Halt on a new contact
    </label>
  );
}

export function StandingOrders({ children }: { children: JSX.Element }): JSX.Element {
  const { plotter, board } = useGame();
  const orders = plotter.units.value.map(({ standingOrders }) => standingOrders);
  const [fire, ...others] = new Set(orders.map((each) => each?.fire ?? FireDiscipline.UNSPECIFIED));
  const retreats = orders.flatMap((each) => each?.retreatTo ?? []);
  const isOneLine = new Set(retreats.map(keyOf)).size === 1;
  return (
    <Collapsible title="Standing orders">
      <Field label="Without an order">
        <select
          value={others.length > 0 ? "" : fire}
          onChange={({ currentTarget }) =>
            plotter.changeStandingOrders({ fire: disciplines[currentTarget.selectedIndex]?.[0] })
          }
        >
          {disciplines.map(([value, label]) => (
            <option value={value}>{label}</option>
          ))}
          {others.length > 0 && (
            <option value="" disabled>
              Mixed
            </option>
          )}
        </select>
      </Field>
      <HaltOnContact />
      <div class="row">
        {children}
        {retreats.length > 0 && (
          <OnceButton act={() => plotter.changeStandingOrders({ retreatTo: undefined })}>
            Forget {isOneLine ? board.nameOf(retreats[0]) : "their lines"}
          </OnceButton>
        )}
      </div>
    </Collapsible>
  );
}
