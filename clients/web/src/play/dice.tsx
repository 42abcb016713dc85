import type { JSX } from "preact";
import { isReferee } from "../game/seat-context";
import { Checkbox, diceInput, Field, Form, type FormValues, NumberField } from "../ui/controls";
import { type Game, useGame } from "./game";

/** Rolls the dice that were last rolled, in the open. */
export function rollAgain({ plotter, dice }: Game): void {
  void plotter.give({ case: "roll", value: dice.value });
}

export function DiceForm(): JSX.Element {
  const game = useGame();
  const dice = game.dice.value;
  const roll = async (values: FormValues): Promise<string | undefined> => {
    const faces = values.numbers("faces");
    const [count, sides] = [values.number("count") || 1, values.number("sides") || 6];
    const [label, secret] = [values.text("label"), values.has("secret")];
    const fault = await game.send({
      case: "roll",
      value: { count: faces.length > 0 ? 0 : count, faces, sides, label, secret },
    });
    if (!fault) game.dice.value = { count, sides };
    return fault;
  };
  return (
    <Form label="Dice" memory={game.memoryOf("dice")} class="grid" submit={roll}>
      <NumberField label="Dice" name="count" value={dice.count} max={100} />
      <NumberField label="Sides" name="sides" value={dice.sides} max={1000} />
      <Field label="What for">
        <input name="label" autocomplete="off" />
      </Field>
      {isReferee(game.view.value) && (
        <Field label="Or real dice showed">
          <input name="faces" {...diceInput} />
        </Field>
      )}
      <Checkbox name="secret" label="In secret" />
      <button>Roll</button>
    </Form>
  );
}
