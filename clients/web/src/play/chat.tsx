import type { JSX } from "preact";
import { areFriends } from "../game/seat-context";
import type { LogLine } from "../game/log-line";
import { isCommander, ownStaff } from "../game/commanders";
import { listed, seatName, sideName } from "../game/format";
import { Collapsible, Form } from "../ui/controls";
import { DiceForm } from "./dice";
import { useGame } from "./game";
import { ScrollingLog } from "./log";

const isTableTalk = ({ kind }: LogLine): boolean => kind === "chat" || kind === "dice";

/** A commander's friends hear only if they are with them, whoever the message is to. */
function Hearers(): JSX.Element | null {
  const { briefing, view, chatRecipient, session } = useGame();
  if (!isCommander(view.value) || view.value.result) return null;
  if (session.link.view !== undefined)
    return <p class="quiet">This goes as the referee's, so distant commanders hear it too.</p>;
  const [side, together] = [chatRecipient.value, ownStaff(view.value)?.together ?? []];
  const friends = briefing.seats
    .filter((seat) => together.includes(seat.name) && ["", seat.side].includes(side))
    .map(({ name }) => seatName(briefing, name));
  const hearers = [
    ...friends,
    ...(side ? [] : ["the enemy"]),
    ...(briefing.refereed ? ["the referee"] : []),
  ];
  return (
    <p class="quiet" aria-live="polite">
      {hearers.length > 0 ? `Heard by ${listed(hearers, 20)}.` : "Nobody would hear this."} A friend
      who is not with you needs a letter.
    </p>
  );
}

function Say(): JSX.Element {
  const game = useGame();
  const { briefing } = game;
  const own = briefing.seat?.side ?? "";
  const recipients = briefing.sides.filter(({ id }) => own === "" || areFriends(briefing, own, id));
  return (
    <Form
      label="Chat"
      memory={game.memoryOf("chat")}
      class="say"
      clears
      submit={(formValues) =>
        game.send({
          case: "chat",
          value: { text: formValues.text("text"), side: game.chatRecipient.value },
        })
      }
    >
      <input name="text" aria-label="Message" placeholder="Message" autocomplete="off" required />
      {/* Detached from the form, so that the reset after each message leaves it alone. */}
      <select
        form="none"
        aria-label="To"
        value={game.chatRecipient.value}
        onChange={({ currentTarget }) => (game.chatRecipient.value = currentTarget.value)}
      >
        <option value="">Everyone</option>
        {recipients.map(({ id }) => (
          <option value={id}>{id === own ? "Own side" : sideName(briefing, id)}</option>
        ))}
      </select>
      <button class="primary">Send</button>
    </Form>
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
      <ScrollingLog lines={lines} label="Chat and dice" />
      {!session.onlyWatches && (
        <>
          <Hearers />
          <Say />
          <Collapsible title="Roll dice">
            <DiceForm />
          </Collapsible>
        </>
      )}
    </div>
  );
}
