// Where a draft comes from: a starter, files, a bundled scenario, or an earlier visit.

import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { ScenarioPreview } from "#wire/lobby";
import { capitalised } from "../game/format";
import { starterSource } from "../import/new-drafts";
import { OpenField, OpeningNews } from "../import/open-files";
import type { Opener } from "../import/opener";
import { ConfirmButton, ErrorMessage, Field } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";
import { readToml, tableIn } from "./draft/toml";
import { forgetDraft, savedDrafts } from "./storage/store";
import type { SavedDraft } from "./storage/versions";

export function Drafts({ resume }: { resume: (id: string) => void }): JSX.Element | null {
  // A new function makes the list load again.
  const [load, setLoad] = useState(() => savedDrafts);
  const [fault, setFault] = useState<string>();
  const drafts = useLoaded(load).value ?? [];
  const forget = async (draft: SavedDraft): Promise<void> => {
    const isGone = await forgetDraft(draft);
    setFault(isGone ? undefined : `Another tab has changed ${draft.title}, so it was kept.`);
    setLoad(() => () => savedDrafts());
  };
  return drafts.length === 0 ? null : (
    <section class="card" aria-label="Drafts">
      <h2>Go on with a draft</h2>
      <p class="quiet">
        Only this browser has these, and it may forget them, as Safari does after a week away. To
        keep one, open it and download it.
      </p>
      <ErrorMessage text={fault} />
      <ul class="items">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <button class="link" onClick={() => resume(draft.id)}>
              <strong>{draft.title}</strong>{" "}
              <small>
                {new Date(draft.keptMs).toLocaleString([], {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
                {draft.isCopy && ", a copy from another tab"}
                {!draft.isStored && ", not kept: open it and download it"}
              </small>
            </button>
            <ConfirmButton
              label="Discard"
              warning={`Only this browser has the draft of ${draft.title}.`}
              act={() => void forget(draft)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function FileOpener({
  opener,
  bundled,
}: {
  opener: Opener;
  bundled: ScenarioPreview[];
}): JSX.Element {
  const [name, setName] = useState(bundled[0]?.name ?? "");
  return (
    <section class="card" aria-label="Open a file">
      <h2>Open a file</h2>
      <OpenField opener={opener} purpose="edit" />
      <OpeningNews opener={opener} />
      <div class="bundled">
        <Field label="Or a bundled scenario">
          <select value={name} onChange={({ currentTarget }) => setName(currentTarget.value)}>
            {bundled.map((each) => (
              <option value={each.name}>{each.briefing?.title}</option>
            ))}
          </select>
        </Field>
        <button onClick={() => void opener.editBundled(name)}>Edit a copy</button>
      </div>
    </section>
  );
}

const boards = [
  ["hex", "On hexes"],
  ["table", "On a table, with no grid"],
];

export function Starters({ opener }: { opener: Opener }): JSX.Element {
  const { value, error } = useLoaded(useCallback(() => opener.api.starters(), [opener]));
  return (
    <section class="card" aria-label="Starters">
      <h2>Start a new one</h2>
      <p>Pick its rules. You get a small scenario that already plays, to make your own.</p>
      <ErrorMessage text={error ? errorText(error) : undefined} />
      {value &&
        boards.map(([kind, heading]) => (
          <>
            <h3>{heading}</h3>
            <ul class="starters">
              {value.starters
                .filter(({ scenario }) => tableIn(readToml(scenario).map).kind === kind)
                .sort((a, b) => Number(a.addOn) - Number(b.addOn))
                .map(({ title, scenario }) => (
                  <li>
                    <button onClick={() => void opener.edit(starterSource(scenario))}>
                      <strong>{title.replace(/:.*/, "")}</strong>{" "}
                      <small>{capitalised(title.replace(/^[^:]*:?\s*/, ""))}</small>
                    </button>
                  </li>
                ))}
            </ul>
          </>
        ))}
    </section>
  );
}
