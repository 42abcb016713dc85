import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listed, sideName } from "../game/format";
import { useGame } from "../play/game";
import { Checkbox, Dialog, Field, Form, type FormValues } from "../ui/controls";

function EndingForm({ close }: { close: () => void }): JSX.Element {
  const game = useGame();
  const { briefing } = game;
  const [winners, setWinners] = useState<string[]>([]);
  const toggle = (side: string): void =>
    setWinners(
      briefing.sides.map(({ id }) => id).filter((id) => winners.includes(id) !== (id === side)),
    );
  const end = (formValues: FormValues): Promise<string | undefined> =>
    game.send({ case: "endGame", value: { winners, text: formValues.text("text").trim() } });
  const names = listed(winners.map((id) => sideName(briefing, id)));
  return (
    <Form label="End the game" submit={end}>
      <fieldset class="tags">
        <legend>Who has won? Nobody, for a draw</legend>
        {briefing.sides.map(({ id }) => (
          <Checkbox
            label={sideName(briefing, id)}
            checked={winners.includes(id)}
            onChange={() => toggle(id)}
          />
        ))}
      </fieldset>
      <Field label="In a few words, such as “a marginal victory”">
        <input name="text" maxLength={200} autocomplete="off" />
      </Field>
      <p>Every side can then see everything. This cannot be rewound.</p>
      <div class="row">
        <button class="primary">{names ? `End it: victory for ${names}` : "End it: a draw"}</button>
        <button type="button" onClick={close}>
          Not yet
        </button>
      </div>
    </Form>
  );
}

export function EndTheGame(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>End the game…</button>
      {isOpen && (
        <Dialog title="End the game" close={close}>
          <EndingForm close={close} />
        </Dialog>
      )}
    </>
  );
}
