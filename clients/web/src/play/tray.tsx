// The counters that a side keeps off the board, which no enemy knows of.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { factorsOf, unitName } from "../game/format";
import { unitIn } from "../game/unit-index";
import { faceOfUnit } from "../map/faces";
import { Checkbox, Collapsible, Field, Form, type FormValues } from "../ui/controls";
import { Counter } from "../ui/pictures";
import { actsByHand, newUnitId, numbersIn } from "./by-hand";
import { focusMap } from "./controls";
import { useGame } from "./game";

const pageLength = 60;

function NewCounter(): JSX.Element {
  const game = useGame();
  const types = new Set(["infantry", ...game.view.value.units.map(({ type }) => type)]);
  const add = async (values: FormValues): Promise<string | undefined> => {
    const id = newUnitId(game.view.value);
    const [front = "", back] = values.all("factors").map((each) => each.trim());
    const printed = back ? [front, back] : front ? [front] : [];
    const unit = {
      id,
      inTray: true,
      name: values.text("name").trim(),
      type: values.text("type").trim().toLowerCase().replace(/\s+/g, "-"),
      dummy: values.has("dummy"),
      faces: printed.map((factors) => ({ factors, ...numbersIn(factors) })),
      ...numbersIn(front),
    };
    const fault = await game.send({ case: "addUnit", value: { unit } });
    const added = unitIn(game.view.value, id);
    if (!fault && added) {
      game.selectUnits([added]);
      focusMap();
    }
    return fault;
  };
  return (
    <Collapsible title="Make a new counter">
      <Form label="New counter" class="grid" clears submit={add}>
        <Field label="Name">
          <input name="name" autocomplete="off" />
        </Field>
        <Field label="Type">
          <input name="type" list="unit-types" placeholder="infantry" autocomplete="off" />
        </Field>
        <Field label="Factors">
          <input name="factors" placeholder="6-4-8" maxLength={32} autocomplete="off" />
        </Field>
        <Field label="Factors on the back">
          <input name="factors" maxLength={32} autocomplete="off" />
        </Field>
        <Checkbox name="dummy" label="A dummy" />
        <button>Add to the tray</button>
        <datalist id="unit-types">
          {[...types].map((type) => (
            <option value={type} />
          ))}
        </datalist>
      </Form>
    </Collapsible>
  );
}

export function Tray(): JSX.Element {
  const game = useGame();
  const [most, setMost] = useState(pageLength);
  const units = game.view.value.units.filter(({ inTray }) => inTray);
  return (
    <section aria-label="Tray">
      <h3>Tray</h3>
      <p class="quiet">
        {units.length > 0
          ? "No enemy sees these. Pick one, and then its place."
          : "It is empty. Counters that you keep here are off the map, and secret."}
      </p>
      <ul class="counters">
        {units.slice(0, most).map((unit) => (
          <li key={unit.id}>
            <button
              class="plain"
              onClick={() => {
                game.selectUnits([unit]);
                focusMap();
              }}
            >
              <Counter face={faceOfUnit(game.briefing, unit)} />
              <span>
                {unitName(unit)} <span class="unseen">{factorsOf(unit)}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {units.length > most && (
        <button onClick={() => setMost(most + pageLength)}>Show more of the {units.length}</button>
      )}
      {actsByHand(game) && <NewCounter />}
    </section>
  );
}
