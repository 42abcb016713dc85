// Waiting for news, in place of ending each phase by hand.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasResigned, isReferee, waitsForNews } from "../game/seat-context";
import { Dialog, Field, Form, type FormValues, OnceButton } from "../ui/controls";
import { isAtTable } from "./by-hand";
import { useGame } from "./game";

const mostTurns = 50;

function WaitDialog({ warning, close }: { warning?: string; close: () => void }): JSX.Element {
  const game = useGame();
  const now = game.view.value.turn?.number ?? 0;
  const last = Math.min(now + mostTurns, game.briefing.turns);
  const wait = async (values: FormValues): Promise<string | undefined> => {
    const fault = await game.send({ case: "wait", value: { until: values.number("until") } });
    if (fault !== undefined) return fault;
    game.plotter.select([]);
    close();
    return undefined;
  };
  return (
    <Dialog title="Wait for news?" close={close}>
      <p>
        Your phases are ended for you, and your marches go on, until you have news: a sighting, a
        message, a combat, reinforcements or the end of a march. Until then your map stands still,
        and you give no orders. You can stop waiting at any time. No other player is told.
      </p>
      {warning && <p>{warning}</p>}
      <Form label="Wait" submit={wait}>
        {now < last && (
          <Field label={`Stop anyway at turn (optional, ${now + 1} to ${last})`}>
            <input type="number" name="until" min={now + 1} max={last} />
          </Field>
        )}
        <div class="row">
          <button class="primary">Wait</button>
          <button type="button" onClick={close}>
            Not yet
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

/** `warning` is what ending the phase now would leave undone. */
export function WaitButton({ warning }: { warning: string | undefined }): JSX.Element | null {
  const game = useGame();
  const { plotter, session } = game;
  const view = game.view.value;
  const [isAsking, setAsking] = useState(false);
  if (!isAtTable(game) || isReferee(view) || hasResigned(view)) return null;
  const isBusy = session.outbox.size.value > 0 || !session.isOpen();
  if (waitsForNews(view)) {
    const stop = (): void => void plotter.give({ case: "wait", value: { stop: true } });
    return (
      <OnceButton key="stop" disabled={isBusy} act={stop}>
        Stop waiting
      </OnceButton>
    );
  }
  if (!plotter.canOrder.value && !isAsking) return null;
  return (
    <>
      <OnceButton
        class="wait"
        aria-label="Wait for news"
        disabled={isBusy}
        act={() => setAsking(true)}
      >
        Wait<span class="optional"> for news</span>
      </OnceButton>
      {isAsking && <WaitDialog warning={warning} close={() => setAsking(false)} />}
    </>
  );
}
