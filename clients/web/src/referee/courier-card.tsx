// A letter on its way: where it has got to, and what the referee can do to it.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import type { Courier } from "#wire/desk";
import type { HandleLetter } from "#wire/post";
import { countOf, seatName } from "../game/format";
import { useGame } from "../play/game";
import { LetterCard } from "../play/letter";
import { Collapsible, ConfirmButton, Field, Form, NumberField } from "../ui/controls";
import { playingSeats } from "./seats";

const longestDelay = 100;

type Handling = Partial<Pick<HandleLetter, "text" | "dropMap" | "fate">>;

function Whereabouts({ courier }: { courier: Courier }): JSX.Element {
  const game = useGame();
  const { at, goals = [], delay = 0 } = courier.progress ?? {};
  const way = goals.map((goal) => game.board.nameOf(goal)).join(", then ");
  return (
    <p>
      {courier.forged && <span class="stamp">Forged</span>}{" "}
      {courier.altered && <span class="stamp">Altered</span>}{" "}
      <button class="link" onClick={() => game.show(at)}>
        At {game.board.nameOf(at)}
      </button>
      , {way ? `making for ${way}` : "searching for the reader"}.
      {delay > 0 && <b> Delayed for {countOf(delay, "turn")}.</b>}
    </p>
  );
}

function Powers({ courier }: { courier: Courier }): JSX.Element {
  const game = useGame();
  const { id, orderId, letter, progress } = courier;
  const ref = useRef<HTMLDivElement>(null);
  const orderOf = (handling: Handling) => {
    // The control that was used may be about to go, and the focus with it.
    if (handling.dropMap ?? (handling.fate && handling.fate.case !== "delay"))
      ref.current?.closest<HTMLElement>("[role=tabpanel]")?.focus({ preventScroll: true });
    return { case: "handleLetter", value: { courier: id, ...handling } } as const;
  };
  const give = (handling: Handling) => () => void game.plotter.give(orderOf(handling));
  const send = (handling: Handling) => game.send(orderOf(handling));
  // A rewind gives out the same ids again.
  const memoryOf = (form: string) => game.memoryOf(`${form} of letter ${id} ${orderId}`);
  const reader = seatName(game.briefing, letter?.to ?? "");
  return (
    <div ref={ref}>
      <div class="row">
        <ConfirmButton
          label="Deliver now"
          warning={`${reader} reads it at once.`}
          act={give({ fate: { case: "deliver", value: true } })}
        />
        <ConfirmButton
          label="Lose it"
          warning={`It never reaches ${reader}, and its writer is not told.`}
          act={give({ fate: { case: "lose", value: true } })}
        />
        {letter?.hasMap && (
          <ConfirmButton
            label="Take out the map"
            warning="It cannot be put back."
            act={give({ dropMap: true })}
          />
        )}
      </div>
      <Form
        clears
        label="Delay"
        class="beside"
        memory={memoryOf("delay")}
        submit={(values) => send({ fate: { case: "delay", value: values.number("turns") } })}
      >
        <NumberField
          label="Turns to stand still"
          name="turns"
          value={Math.max(progress?.delay ?? 0, 1)}
          max={longestDelay}
        />
        <button>Set the delay</button>
      </Form>
      <Form
        label="Hand it over"
        class="beside"
        memory={memoryOf("finder")}
        submit={(values) => send({ fate: { case: "giveTo", value: values.text("seat") } })}
      >
        <Field label="Someone else">
          <select name="seat" required>
            <option value="">Choose a seat</option>
            {playingSeats(game.view.value)
              .filter(({ name }) => name !== letter?.to)
              .map(({ name }) => (
                <option value={name}>{seatName(game.briefing, name)}</option>
              ))}
          </select>
        </Field>
        <button>Hand it over</button>
      </Form>
      <Form
        clears
        label="Change the text"
        memory={memoryOf("text")}
        submit={(values) => send({ text: values.text("text").replaceAll("\r\n", "\n") })}
      >
        <Field label="What it is to say">
          <textarea name="text" rows={4} dir="auto" defaultValue={letter?.text} />
        </Field>
        <button>Change the text</button>
      </Form>
    </div>
  );
}

interface CourierCardProps {
  /** The referee's, which names every seat. */
  briefing: Briefing;
  courier: Courier;
  canHandle?: boolean;
}

export function CourierCard({ briefing, courier, canHandle }: CourierCardProps): JSX.Element {
  return (
    <>
      {courier.letter && (
        <LetterCard briefing={briefing} letter={courier.letter}>
          <Whereabouts courier={courier} />
          {canHandle && (
            <Collapsible title="Step in">
              <Powers courier={courier} />
            </Collapsible>
          )}
        </LetterCard>
      )}
    </>
  );
}
