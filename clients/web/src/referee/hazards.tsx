// Laying and lifting any side's hazards.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hazard, Place } from "#wire/board";
import { sideName } from "../game/format";
import { keyOf, samePlace } from "../map/board";
import { useGame } from "../play/game";
import {
  Checkbox,
  Collapsible,
  Field,
  Form,
  type FormValues,
  NumberField,
  OnceButton,
} from "../ui/controls";

const pageLength = 50;

function HazardList({ hazards }: { hazards: Hazard[] }): JSX.Element | null {
  const game = useGame();
  const [most, setMost] = useState(pageLength);
  if (hazards.length === 0) return null;
  return (
    <>
      <ul class="items" aria-label="Hazards">
        {hazards.slice(0, most).map((hazard) => {
          const { side, name, at, alarm, stock } = hazard;
          const whose = `${name} of ${sideName(game.briefing, side)}`;
          const text = `${whose} at ${game.board.nameOf(at)}`;
          return (
            <li key={JSON.stringify([side, name, keyOf(at)])}>
              {at ? (
                <>
                  <span>
                    <button class="link" onClick={() => game.show(at)}>
                      {text}
                    </button>
                    {alarm && ", with an alarm"}
                  </span>
                  <OnceButton
                    aria-label={`Lift ${text}`}
                    act={() => void game.plotter.give({ case: "removeHazard", value: { hazard } })}
                  >
                    Lift
                  </OnceButton>
                </>
              ) : (
                `${whose}: ${stock} yet to lay`
              )}
            </li>
          );
        })}
      </ul>
      {hazards.length > most && (
        <button onClick={() => setMost(most + pageLength)}>Show more</button>
      )}
    </>
  );
}

/** Every side's, for the desk. */
export function AllHazards(): JSX.Element {
  const { hazards } = useGame().view.value;
  return (
    <Collapsible title="Hazards">
      <HazardList hazards={hazards} />
      <p class="quiet">To lay one, pick its place on the map and open the Orders tab.</p>
    </Collapsible>
  );
}

export function HazardsAt({ at }: { at: Place }): JSX.Element {
  const game = useGame();
  const { board, briefing } = game;
  // A belt of mines is laid place by place, so each starts as the last was.
  const [last, setLast] = useState({
    side: briefing.sides[0]?.id ?? "",
    name: "Minefield",
    radius: board.kind === "table" ? board.map.step : 0,
    alarm: false,
  });
  const covers = (hazard: Hazard): boolean =>
    hazard.at !== undefined &&
    (samePlace(hazard.at, at) ||
      (board.kind === "table" && board.distance(hazard.at, at) <= hazard.radius));
  const lay = (formValues: FormValues): Promise<string | undefined> => {
    const hazard = {
      side: formValues.text("side"),
      name: formValues.text("name").trim(),
      radius: formValues.number("radius"),
      alarm: formValues.has("alarm"),
    };
    setLast(hazard);
    return game.send({ case: "placeHazard", value: { hazard: { ...hazard, at } } });
  };
  return (
    <>
      <HazardList hazards={game.view.value.hazards.filter(covers)} />
      <Collapsible title="Lay a hazard here">
        <Form key={keyOf(at)} label="Lay a hazard" class="grid" submit={lay}>
          <Field label="Whose">
            <select
              name="side"
              value={last.side}
              onChange={({ currentTarget }) => setLast({ ...last, side: currentTarget.value })}
            >
              {briefing.sides.map(({ id }) => (
                <option value={id}>{sideName(briefing, id)}</option>
              ))}
            </select>
          </Field>
          <Field label="What">
            <input
              name="name"
              required
              maxLength={64}
              defaultValue={last.name}
              autocomplete="off"
            />
          </Field>
          {board.kind === "table" && (
            <NumberField label="Radius" name="radius" value={last.radius} step="any" />
          )}
          <Checkbox name="alarm" label="With an alarm" defaultChecked={last.alarm} />
          <button class="primary">Lay the hazard</button>
        </Form>
      </Collapsible>
    </>
  );
}
