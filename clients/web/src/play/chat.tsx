import type { JSX } from "preact";
import { areFriends, isReferee } from "../game/seat-context";
import type { LogLine } from "../game/narrate";
import { sideName } from "../game/format";
import { diceInput, Field, Fold, Form, NumberField } from "../ui/controls";
import { useGame } from "./game";
import { Scroll } from "./log";

export const isTableTalk = ({ kind }: LogLine): boolean => kind === "chat" || kind === "dice";

function Say(): JSX.Element {
  const game = useGame();
  const { briefing } = game;
  const own = briefing.seat?.side ?? "";
  const hearers = briefing.sides.filter(({ id }) => own === "" || areFriends(briefing, own, id));
  return (
    <Form
      label="Chat"
      class="say"
      clears
      submit={(filled) =>
        game.send({ case: "chat", value: { text: filled.text("text"), side: game.hearer.value } })
      }
    >
      <input name="text" aria-label="Message" placeholder="Message" autocomplete="off" required />
      {/* It is no part of the form, which is emptied after each line. */}
      <select
        form="none"
        aria-label="To"
        value={game.hearer.value}
        onChange={({ currentTarget }) => (game.hearer.value = currentTarget.value)}
      >
        <option value="">Everyone</option>
        {hearers.map(({ id }) => (
          <option value={id}>{id === own ? "Own side" : sideName(briefing, id)}</option>
        ))}
      </select>
      <button class="primary">Send</button>
    </Form>
  );
}

function Dice(): JSX.Element {
  const game = useGame();
  return (
    <Fold title="Roll dice in the open">
      <Form
        label="Dice"
        class="grid"
        submit={(filled) => {
          const faces = filled.numbers("faces");
          const count = faces.length > 0 ? 0 : filled.number("count");
          return game.send({
            case: "roll",
            value: { count, faces, sides: filled.number("sides"), label: filled.text("label") },
          });
        }}
      >
        <NumberField label="Dice" name="count" value={1} max={100} />
        <NumberField label="Sides" name="sides" value={6} max={1000} />
        <Field label="What for">
          <input name="label" autocomplete="off" />
        </Field>
        {isReferee(game.view.value) && (
          <Field label="Or real dice showed">
            <input name="faces" {...diceInput} />
          </Field>
        )}
        <button>Roll</button>
      </Form>
    </Fold>
  );
}

export function ChatTab(): JSX.Element {
  const { session, briefing } = useGame();
  const lines = session.log.value.filter(isTableTalk);
  return (
    <div class="column">
      {lines.length === 0 && (
        <p class="quiet">
          Nothing has been said.{briefing.refereed && " The referee hears everything."}
        </p>
      )}
      <Scroll lines={lines} label="Chat and dice" />
      {!session.onlyWatches && (
        <>
          <Say />
          <Dice />
        </>
      )}
    </div>
  );
}
