// What stands between the draft and a game.

import type { JSX } from "preact";
import { contactName, countOf, listed, placeName, seatName } from "../../game/format";
import { Fault } from "../../ui/controls";
import type { DraftFault } from "../checker";
import { isWaiting } from "../draft/draft";
import { lieOf } from "../draft/picture";
import { type Editor, useEditor } from "../editor";

/** What the chosen seat sees, in words. */
function sightText({ seat, seen, briefing }: Editor): string {
  const view = seen.value?.view;
  if (!seat.value || !view) return "";
  const contacts = view.contacts.map(
    (each) => `${contactName(view.briefing, each)} at ${placeName(each.at)}`,
  );
  return `${seatName(briefing.value, seat.value.name)} sees ${listed(contacts) || "no enemy"}.`;
}

/** The server is not sent the picture, so it cannot find this one. */
function pictureFaults({ draft, board }: Editor): DraftFault[] {
  const { picture } = draft.value;
  return picture && !lieOf(picture, board.value)
    ? [{ text: "The picture's last point must be to the right of its first, and below it." }]
    : [];
}

function standingOf({ checker, draft, seat }: Editor, faults: DraftFault[]): string {
  const verdict = checker.verdict.value;
  if (!verdict) return "Checking…";
  if (verdict.isUnchecked) return "Not checked.";
  const lacksSight = seat.value && !verdict.seen;
  if (faults.length > 0)
    return `${countOf(faults.length, "fault")} to mend${lacksSight ? " before sight can be shown" : ""}.`;
  const waiting = draft.value.units.filter(isWaiting).length;
  return waiting > 0 ? `${countOf(waiting, "unit")} still to place.` : "Ready to play.";
}

export function Checks(): JSX.Element {
  const editor = useEditor();
  const verdict = editor.checker.verdict.value;
  const faults = [...(verdict?.faults ?? []), ...pictureFaults(editor)];
  const isCurrent =
    verdict?.draft === editor.draft.value && verdict.seat === (editor.seat.value?.name ?? "");
  return (
    <section
      class={`standing ${faults.length > 0 ? "faulty" : ""}`}
      aria-label="Checks"
      aria-busy={!isCurrent}
      tabIndex={0}
    >
      <p role="status">
        <strong>{standingOf(editor, faults)}</strong> {sightText(editor)}
      </p>
      <ul>
        {faults.map(({ text, item }) => (
          <li>
            {item ? (
              <button class="link" onClick={() => isCurrent && editor.select(item)}>
                {text}
              </button>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
      <Fault
        text={
          editor.isKept.value ? undefined : "This browser is not keeping your work, so download it."
        }
      />
    </section>
  );
}
