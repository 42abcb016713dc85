// In free play, all that is beside the map: the tray, the dice, the turn track and the weather.

import type { JSX } from "preact";
import { phaseName, spaced, titled } from "../game/format";
import { isDeploying, sealsOrders } from "../game/seat-context";
import { Field, Form, type FormValues, OnceButton } from "../ui/controls";
import { actsByHand, isAtTable } from "./by-hand";
import { DiceForm } from "./dice";
import { OfferForm } from "./ending";
import { useGame } from "./game";
import { Tray } from "./tray";

function TurnTrack(): JSX.Element | null {
  const { view, briefing, plotter, session } = useGame();
  if (sealsOrders(view.value) || briefing.rules?.refereeCombat || isDeploying(view.value))
    return null;
  const steps = [
    { label: "Back a phase", value: { back: true } },
    { label: "Next phase", value: {} },
    { label: "Next turn", value: { wholeTurn: true } },
  ];
  return (
    <section aria-label="Turn track">
      <h3>Turn track</h3>
      <p>{phaseName(briefing, view.value.turn)}</p>
      <div class="row">
        {steps.map(({ label, value }) => (
          <OnceButton
            act={() => {
              if (session.outbox.size.peek() === 0) void plotter.stepTurn(value);
            }}
          >
            {label}
          </OnceButton>
        ))}
      </div>
    </section>
  );
}

function Conditions(): JSX.Element | null {
  const game = useGame();
  const kinds = game.briefing.rules?.conditions ?? [];
  const { conditions: all = [] } = game.view.value.turn ?? {};
  const now = (name: string): string | undefined => all.find((each) => each.name === name)?.value;
  const set = (values: FormValues): Promise<string | undefined> => {
    const conditions = kinds
      .map(({ name }) => ({ name, value: values.text(name).trim() }))
      .filter(({ name, value }) => value !== now(name));
    return conditions.length > 0
      ? game.send({ case: "setConditions", value: { conditions } })
      : Promise.resolve("Nothing was changed.");
  };
  if (kinds.length === 0) return null;
  return (
    <section>
      <h3>Weather and light</h3>
      <Form label="Conditions" class="grid" clears submit={set}>
        {kinds.map(({ name, values, isLength }) => (
          <Field label={titled(name) + (isLength ? ", or none" : "")}>
            {isLength ? (
              <input name={name} defaultValue={now(name)} />
            ) : (
              <select name={name} key={now(name)}>
                {values.map((value) => (
                  <option
                    value={value}
                    ref={(option) => void option?.toggleAttribute("selected", value === now(name))}
                  >
                    {spaced(value)}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
        <button>Set for everyone</button>
      </Form>
    </section>
  );
}

export function TableTab(): JSX.Element {
  const game = useGame();
  return (
    <>
      <Tray />
      {isAtTable(game) && (
        <section>
          <h3>Dice</h3>
          <DiceForm />
        </section>
      )}
      {actsByHand(game) && <TurnTrack />}
      {actsByHand(game) && <Conditions />}
      <OfferForm />
    </>
  );
}
