import type { JSX } from "preact";
import type { Snapshot } from "#wire/view";
import { seatName, sideName } from "../game/format";
import { useGame } from "../play/game";
import { Checkbox, Collapsible, Field, Form, type FormValues } from "../ui/controls";
import { playingSeats } from "./seats";

interface Recipient {
  side: string;
  /** Empty for all of the side. */
  seat: string;
  label: string;
}

/** Each side, and then each of its seats if it has several. */
function recipientsIn(view: Snapshot): Recipient[] {
  const { briefing } = view;
  return (briefing?.sides ?? []).flatMap(({ id: side }) => {
    const seats = playingSeats(view).filter((seat) => seat.side === side);
    const whole = sideName(briefing, side);
    if (seats.length < 2) return { side, seat: "", label: whole };
    return [
      { side, seat: "", label: `${whole}: every commander` },
      ...seats.map(({ name }) => ({
        side,
        seat: name,
        label: `${seatName(briefing, name)} alone`,
      })),
    ];
  });
}

const keyOf = ({ side, seat }: Recipient): string => JSON.stringify([side, seat]);

export function ReportForm(): JSX.Element {
  const game = useGame();
  const place = game.plotter.units.value[0]?.at ?? game.plotter.place.value;
  const recipients = recipientsIn(game.view.value);
  const send = (formValues: FormValues): Promise<string | undefined> => {
    const { side, seat } = recipients.find((each) => keyOf(each) === formValues.text("to")) ?? {};
    const [text, at] = [formValues.text("text"), formValues.has("at") ? place : undefined];
    return game.send({ case: "report", value: { side, seat, text, at } });
  };
  return (
    <Collapsible title="Send a report, true or not">
      <Form label="Report" memory={game.memoryOf("report")} clears submit={send}>
        <Field label="To">
          <select name="to" required>
            <option value="">
              Choose a side{recipients.some(({ seat }) => seat) && " or a seat"}
            </option>
            {recipients.map((each) => (
              <option key={keyOf(each)} value={keyOf(each)}>
                {each.label}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Text">
          <textarea name="text" rows={3} required />
        </Field>
        {place ? (
          <Checkbox name="at" label={`It is about ${game.board.nameOf(place)}`} />
        ) : (
          <p class="quiet">Pick a place on the map to tie it to one.</p>
        )}
        <button>Send the report</button>
      </Form>
    </Collapsible>
  );
}
