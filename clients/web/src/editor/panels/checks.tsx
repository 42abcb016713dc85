// Shows the draft's faults, and whether it is ready to play.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { contactName, countOf, listed, placeName, seatName } from "../../game/format";
import { ErrorMessage } from "../../ui/controls";
import { type Draft, tablesOf } from "../draft/draft";
import { itemAt } from "../draft/paths";
import { type Editor, useEditor } from "../editor";
import type { DraftFault } from "../faults";
import { ownFaults, stillToDo, undecidedTerrain } from "../own-faults";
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

function statusText({ checker, seat }: Editor, faults: number, tasks: number): string {
  const result = checker.result.value;
  if (!result) return "Checking…";
  if (result.isUnchecked) return "Not checked.";
  const lacksSight = seat.value && !result.seen;
  if (faults > 0)
    return `${countOf(faults, "fault")} to mend${lacksSight ? " before sight can be shown" : ""}.`;
  return tasks > 0 ? "Not ready yet." : "Ready to play.";
}

/** `checked` is the draft in which it was found. */
function Fault({ fault, checked }: { fault: DraftFault; checked: Draft }): JSX.Element {
  const editor = useEditor();
  const { text, path, remedies = [] } = fault;
  const draft = editor.draft.value;
  // After a deletion, the index may be another item's.
  const list = path && itemAt(path)?.list;
  const isStale = list && tablesOf(draft, list).length !== tablesOf(checked, list).length;
  return (
    <li>
      {path ? (
        <button class="link" onClick={() => isStale || editor.show(path)}>
          {text}
        </button>
      ) : (
        text
      )}
      <div class="row">
        {remedies.map(({ label, edit }) => (
          <button disabled={draft !== checked} onClick={() => editor.change(edit)}>
            {label}
          </button>
        ))}
      </div>
    </li>
  );
}

export function Checks(): JSX.Element {
  const editor = useEditor();
  const [result, draft] = [editor.checker.result.value, editor.draft.value];
  const board = editor.board.value;
  const own = useMemo(() => ownFaults(draft, board), [draft, board]);
  const lacks = useMemo(() => stillToDo(draft), [draft]);
  const tasks = editor.proposal.value ? [...lacks, undecidedTerrain] : lacks;
  const faults = (result?.faults.length ?? 0) + own.length;
  const isCurrent = result?.draft === draft && result.seat === (editor.seat.value?.name ?? "");
  return (
    <section
      class={`standing ${faults > 0 ? "faulty" : ""}`}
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
        <strong>{statusText(editor, faults, tasks.length)}</strong> {sightText(editor)}
      </p>
      <ul>
        {result?.faults.map((fault) => (
          <Fault fault={fault} checked={result.draft} />
        ))}
        {own.map((fault) => (
          <Fault fault={fault} checked={draft} />
        ))}
      </ul>
      <ul class="doubts">
        {tasks.map((task) => (
          <Fault fault={task} checked={draft} />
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
