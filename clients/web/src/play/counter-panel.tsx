// What a player can do to the selected counters by hand.

import type { JSX } from "preact";
import type { Unit } from "#wire/unit";
import { factorsOf, unitName } from "../game/format";
import { isOnBoard } from "../game/seat-context";
import type { OrderKind } from "../net/session";
import { Collapsible, Field, Form, type FormValues, NumberField, OnceButton } from "../ui/controls";
import { besideDistance, newUnitId, numbersIn, placeOf } from "./by-hand";
import { useGame } from "./game";
import { MarkerPanel } from "./marker-panel";

function Change({ unit }: { unit: Unit }): JSX.Element {
  const game = useGame();
  const change = (values: FormValues): Promise<string | undefined> => {
    const changed = <Value,>(now: Value, old: Value): Value | undefined =>
      now === old ? undefined : now;
    const number = (name: "strength" | "movement"): number | undefined =>
      values.text(name) === "" ? undefined : changed(values.number(name), unit[name]);
    const factors = changed(values.text("factors").trim(), factorsOf(unit));
    // The numbers follow new factors, unless they were typed too.
    const printed = numbersIn(factors ?? "");
    const changes = {
      name: changed(values.text("name").trim(), unit.name),
      factors,
      strength: number("strength") ?? printed.strength,
      movement: number("movement") ?? printed.movement,
    };
    if (Object.values(changes).every((each) => each === undefined))
      return Promise.resolve("Nothing was changed.");
    const movementLeft = unit.movementLeft === unit.movement ? changes.movement : undefined;
    return game.send({ case: "editUnit", value: { id: unit.id, ...changes, movementLeft } });
  };
  return (
    <Collapsible title={`Rename or change ${unitName(unit)}`}>
      <Form
        key={unit.id}
        label="Change the counter"
        class="grid"
        clears
        memory={game.memoryOf(`change ${unit.id}`)}
        submit={change}
      >
        <Field label="Name">
          <input name="name" defaultValue={unit.name} autocomplete="off" />
        </Field>
        <Field label="Factors">
          <input name="factors" defaultValue={factorsOf(unit)} maxLength={32} autocomplete="off" />
        </Field>
        <NumberField label="Strength" name="strength" value={unit.strength} />
        <NumberField label="Movement" name="movement" value={unit.movement} step="any" />
        <button>Change</button>
      </Form>
    </Collapsible>
  );
}

function SplitOrMerge({ unit }: { unit: Unit }): JSX.Element {
  const game = useGame();
  const { board, plotter } = game;
  const view = game.view.value;
  const isBeside = (other: Unit): boolean => {
    if (other === unit || !isOnBoard(other) || !other.at || !unit.at) return false;
    const most = board.kind === "hex" ? 0 : besideDistance(board, unit, other);
    return other.commander === unit.commander && board.distance(unit.at, other.at) <= most;
  };
  const split = (values: FormValues): Promise<string | undefined> =>
    game.send({
      case: "split",
      value: {
        unit: unit.id,
        newId: newUnitId(view),
        name: values.text("name").trim(),
        strength: values.number("strength"),
      },
    });
  const merge = async (other: Unit): Promise<void> => {
    const units = [unit.id, other.id];
    const { update } = await plotter.give({ case: "merge", value: { units } }, unit.at);
    if (update) plotter.select([unit]);
  };
  return (
    <Collapsible title="Split or merge">
      <Form key={unit.id} label="Split" class="grid" clears submit={split}>
        <Field label="The new counter's name">
          <input name="name" placeholder={unit.name} autocomplete="off" />
        </Field>
        <NumberField
          label={`Its share of ${unit.strength} strength`}
          name="strength"
          value={Math.floor(unit.strength / 2)}
          max={unit.strength}
        />
        <button>Split</button>
      </Form>
      <div class="row">
        {view.units
          .filter(isBeside)
          .slice(0, 12)
          .map((other) => (
            <OnceButton key={other.id} act={() => void merge(other)}>
              Merge {unitName(other)} into {unitName(unit)}
            </OnceButton>
          ))}
      </div>
    </Collapsible>
  );
}

/** None of these asks first, since Undo takes each back. */
function Removal({ first }: { first: Unit }): JSX.Element {
  const { plotter } = useGame();
  const units = plotter.units.value.map(({ id }) => id);
  const remove = async (order: OrderKind): Promise<void> => {
    const { update } = await plotter.give(order, placeOf(first));
    if (update) plotter.select([], placeOf(first));
  };
  const all = units.length > 1 ? `all ${units.length}` : "it";
  return (
    <div class="row removal" role="group" aria-label={`Take ${all} off`}>
      {units.length > 1 && <span class="quiet">All {units.length}:</span>}
      {isOnBoard(first) && (
        <OnceButton act={() => void remove({ case: "destroy", value: { units } })}>
          Eliminate
        </OnceButton>
      )}
      {!first.inTray && (
        <OnceButton act={() => void remove({ case: "remove", value: { units, toTray: true } })}>
          To the tray
        </OnceButton>
      )}
      <OnceButton act={() => void remove({ case: "remove", value: { units } })}>
        Out of the game
      </OnceButton>
    </div>
  );
}

export function CounterPanel({ first }: { first: Unit }): JSX.Element {
  const isGroup = useGame().plotter.isGroup.value;
  return (
    <>
      <Removal first={first} />
      <MarkerPanel />
      {!isGroup && <Change unit={first} />}
      {!isGroup && isOnBoard(first) && <SplitOrMerge unit={first} />}
    </>
  );
}
