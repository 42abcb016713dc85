import type { JSX } from "preact";
import { FireDiscipline, type Unit } from "#wire/unit";
import { Checkbox, Field, Collapsible, OnceButton } from "../ui/controls";
import { useGame } from "./game";
import { type StandingOrderChanges, standingOrdersFor } from "./standing-verbs";

const disciplines: [FireDiscipline, string][] = [
  [FireDiscipline.UNSPECIFIED, "Return fire"],
  [FireDiscipline.OPPORTUNITY, "Also fire at movers"],
  [FireDiscipline.HOLD, "Hold fire"],
];

/** Shows the first unit's setting, and changes that of the whole selection. */
export function HaltOnContact({ first }: { first: Unit }): JSX.Element {
  const { plotter } = useGame();
  const haltOnContact = first.standingOrders?.haltOnContact ?? false;
  const toggle = (): void => {
    for (const order of standingOrdersFor(plotter.units.value, { haltOnContact: !haltOnContact }))
      void plotter.give(order, first.at);
  };
  return <Checkbox label="Halt on a new contact" checked={haltOnContact} onChange={toggle} />;
}

/** Shows the first unit's standing orders, and changes those of the whole selection. */
export function StandingOrders({
  first,
  children,
}: {
  first: Unit;
  children: JSX.Element;
}): JSX.Element {
  const { plotter, board } = useGame();
  const { fire = FireDiscipline.UNSPECIFIED, retreatTo } = first.standingOrders ?? {};
  const change = (changes: StandingOrderChanges): void => {
    for (const order of standingOrdersFor(plotter.units.value, changes))
      void plotter.give(order, first.at);
  };
  return (
    <Collapsible title="Standing orders">
      <Field label="Without an order">
        <select
          value={fire}
          onChange={({ currentTarget }) =>
            change({ fire: disciplines[currentTarget.selectedIndex]?.[0] })
          }
        >
          {disciplines.map(([value, label]) => (
            <option value={value}>{label}</option>
          ))}
        </select>
      </Field>
      <HaltOnContact first={first} />
      <div class="row">
        {children}
        {retreatTo && (
          <OnceButton act={() => change({ retreatTo: undefined })}>
            Forget {board.nameOf(retreatTo)}
          </OnceButton>
        )}
      </div>
    </Collapsible>
  );
}
