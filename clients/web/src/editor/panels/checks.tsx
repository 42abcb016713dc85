// Shows the draft's faults, and whether it is ready to play.

import type { JSX } from "preact";
import { contactName, countOf, listed, placeName, seatName } from "../../game/format";
import { ErrorMessage } from "../../ui/controls";
import type { DraftFault } from "../checker";
import { isUnplaced } from "../draft/draft";
import { missingPictures } from "../draft/faces";
import { printingOf } from "../draft/numbering";
import { placementOf } from "../draft/picture";
import { type Editor, useEditor } from "../editor";
import { FootingDoubts } from "./footings";

/** What the chosen seat sees, in words. */
function sightText({ seat, seen, briefing }: Editor): string {
  const view = seen.value?.view;
  if (!seat.value || !view) return "";
  const contacts = view.contacts.map(
    (each) => `${contactName(view.briefing, each)} at ${placeName(each.at, view.briefing)}`,
  );
  return `${seatName(briefing.value, seat.value.name)} sees ${listed(contacts) || "no enemy"}.`;
}

/** The server is sent no pictures, and no numbering that has a fault, so these are found here. */
function ownFaults({ draft, board }: Editor): DraftFault[] {
  const { picture, sheet } = draft.value;
  const { fault } = sheet.kind === "hex" ? printingOf(sheet) : {};
  const missing = missingPictures(draft.value);
  const texts = [
    picture &&
      !placementOf(picture, board.value) &&
      "The picture's last point must be to the right of its first, and below it.",
    fault && `${fault} Until then, the hexes have plain numbers.`,
    missing.length > 0 && `The counters need ${listed(missing)}: add the files under Units.`,
  ];
  return texts.flatMap((text) => (text ? { text } : []));
}

function statusText({ checker, draft, seat }: Editor, faults: DraftFault[]): string {
  const result = checker.result.value;
  if (!result) return "Checking…";
  if (result.isUnchecked) return "Not checked.";
  const lacksSight = seat.value && !result.seen;
  if (faults.length > 0)
    return `${countOf(faults.length, "fault")} to mend${lacksSight ? " before sight can be shown" : ""}.`;
  const waiting = draft.value.units.filter(isUnplaced).length;
  return waiting > 0 ? `${countOf(waiting, "unit")} still to place.` : "Ready to play.";
}

export function Checks(): JSX.Element {
  const editor = useEditor();
  const result = editor.checker.result.value;
  const faults = [...(result?.faults ?? []), ...ownFaults(editor)];
  const isCurrent =
    result?.draft === editor.draft.value && result.seat === (editor.seat.value?.name ?? "");
  return (
    <section
      class={`standing ${faults.length > 0 ? "faulty" : ""}`}
      aria-label="Checks"
      aria-busy={!isCurrent}
      tabIndex={0}
    >
      <ErrorMessage
        text={
          editor.keeper.hasParted
            ? "Another tab changed this draft, so your work here is now a copy. Close it to see both."
            : undefined
        }
      />
      <p role="status">
        <strong>{statusText(editor, faults)}</strong> {sightText(editor)}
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
      <FootingDoubts />
      <ErrorMessage
        text={
          editor.keeper.isSaved.value
            ? undefined
            : "This browser is not keeping your work, so download it."
        }
      />
    </section>
  );
}
