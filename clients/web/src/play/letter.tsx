// One letter, to read or to write.

import type { ComponentChildren, JSX } from "preact";
import type { Briefing, Seat } from "#wire/briefing";
import type { Letter } from "#wire/post";
import { inTurn, placeName, seatName } from "../game/format";
import { Checkbox, Field, Form, type FormValues } from "../ui/controls";
import type { FormMemory } from "../ui/form-memory";

const mostBytes = 4000;
const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

interface LetterCardProps {
  briefing: Briefing;
  letter: Letter;
  /** Goes under the text, such as buttons. */
  children?: ComponentChildren;
}

export function LetterCard({ briefing, letter, children }: LetterCardProps): JSX.Element {
  const { from, to, text, hasMap, sent, came, readBy, takenAt } = letter;
  const own = briefing.seat?.name;
  const name = (seat: string): JSX.Element => (
    <bdi>{seat === own ? "you" : seatName(briefing, seat)}</bdi>
  );
  const kind = takenAt ? "captured" : from === own && !readBy ? "written" : "received";
  return (
    <article class={`letter ${kind}`}>
      <p class="address">
        {takenAt && <span class="stamp">Captured</span>} From {name(from)} to {name(to)}
      </p>
      <p class="quiet">
        Sent {inTurn(sent)}.
        {readBy && (
          <>
            {takenAt ? ` Taken at ${placeName(takenAt, briefing)}` : " Came"} {inTurn(came)}
            {readBy !== to && readBy !== own && <>, and read by {name(readBy)}</>}.
          </>
        )}
        {hasMap && " A map is enclosed."}
      </p>
      {text && (
        <p class="prose" dir="auto">
          {text}
        </p>
      )}
      {children}
    </article>
  );
}

export interface WrittenLetter {
  to: string;
  text: string;
  encloseMap: boolean;
}

interface LetterFormProps {
  label: string;
  briefing: Briefing;
  memory: FormMemory;
  readers: Seat[];
  /** The chosen reader. The caller keeps it, so that a reply can set it. */
  to: string;
  choose: (reader: string) => void;
  /** The words beside the box that encloses a map. */
  mapLabel: string;
  /** Resolves to an error message, or undefined on success. */
  send: (letter: WrittenLetter) => Promise<string | undefined>;
  /** Goes above the button that sends it. */
  children?: ComponentChildren;
}

function faultIn({ text, encloseMap }: WrittenLetter): string | undefined {
  if (text.trim() === "" && !encloseMap) return "Write something, or enclose a map.";
  const over = bytesOf(text) - mostBytes;
  return over > 0 ? `The letter is too long, by ${over} of ${mostBytes} bytes.` : undefined;
}

export function LetterForm(props: LetterFormProps): JSX.Element {
  const { label, briefing, memory, readers, to, choose, mapLabel, send, children } = props;
  const bytes = bytesOf(memory.textOf("text") ?? "");
  const submit = async (values: FormValues): Promise<string | undefined> => {
    // A form gives each line break as two characters.
    const text = values.text("text").replaceAll("\r\n", "\n");
    const letter = { to, text, encloseMap: values.has("map") };
    return faultIn(letter) ?? send(letter);
  };
  return (
    <Form label={label} class="letter-form" memory={memory} clears submit={submit}>
      <Field label="To">
        {/* Detached from the form, so that the reset after each letter leaves it alone. */}
        <select
          form="none"
          value={to}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {readers.map(({ name }) => (
            <option value={name}>{seatName(briefing, name)}</option>
          ))}
        </select>
      </Field>
      <Field label="Letter">
        <textarea name="text" rows={5} dir="auto" autocomplete="off" />
      </Field>
      <div class="row">
        <Checkbox name="map" label={mapLabel} />
        <small class={bytes > mostBytes ? "fault" : undefined}>
          {bytes} of {mostBytes} bytes
        </small>
      </div>
      {children}
      <button class="primary">Send the letter</button>
    </Form>
  );
}
