// Who takes each seat of a game that is about to start.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import { seatName, sideName } from "../game/format";
import type { AdminApi } from "../net/http";
import { saveLinks } from "../net/new-links";
import { Checkbox, Field, type FormValues, Form } from "../ui/controls";
import { errorText } from "../ui/hooks";

interface SeatingProps {
  admin: AdminApi;
  scenario: string | Blob;
  briefing: Briefing;
  onCreated: (gameId: string) => void;
}

export function Seating({ admin, scenario, briefing, onCreated }: SeatingProps): JSX.Element {
  const needsReferee = briefing.review || briefing.rules?.refereeCombat === true;
  const [isSending, setSending] = useState(false);
  const start = async (formValues: FormValues): Promise<string | undefined> => {
    const takenBy = (who: string): string[] =>
      briefing.seats
        .map(({ name }) => name)
        .filter((name) => formValues.text(`seat ${name}`) === who);
    setSending(true);
    try {
      const game = await admin.create({
        scenario,
        bots: takenBy("bot"),
        refereed: needsReferee || formValues.has("referee"),
      });
      saveLinks(game, briefing, takenBy("hot-seat"));
      onCreated(game.gameId);
      return undefined;
    } catch (error) {
      return errorText(error);
    } finally {
      setSending(false);
    }
  };
  return (
    <Form label="Seats" class="grid" submit={start}>
      {briefing.seats.map(({ name, side }) => (
        <Field
          label={seatName(briefing, name) + (name === side ? "" : ` (${sideName(briefing, side)})`)}
        >
          <select name={`seat ${name}`}>
            <option value="link">A person, by a link</option>
            <option value="hot-seat">A person, hot-seat</option>
            <option value="bot">The bot</option>
          </select>
        </Field>
      ))}
      <div class="wide">
        <Checkbox
          name="referee"
          label="With a referee, who sees everything"
          defaultChecked={needsReferee || !briefing.freePlay}
          disabled={needsReferee}
        />
        <p class="quiet">
          {needsReferee
            ? "This scenario needs one."
            : (briefing.freePlay ? "Free play needs none. " : "") +
              "Without one, each link is a single-use invitation, so you cannot look in on another player."}
        </p>
      </div>
      <button class="primary">Start the game</button>
      <span class="quiet" aria-live="polite">
        {isSending && "Starting…"}
      </span>
    </Form>
  );
}
