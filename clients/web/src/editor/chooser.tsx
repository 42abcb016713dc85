// Where a draft comes from: a starter, a file, or an earlier visit.

import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { capitalised, listed } from "../game/format";
import type { AdminApi } from "../net/http";
import { ConfirmButton, ErrorMessage } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";
import { decoded, readToml, tableIn, tablesIn, without } from "./draft/toml";
import { faultsIn, withLine } from "./faults";
import { missingFrom, type Source, sourceOf } from "./open-scenario";
import { FileField } from "./panels/fields";
import { forgetDraft, savedDrafts } from "./storage/store";
import type { SavedDraft } from "./storage/versions";

/** Rejects if the scenario cannot be opened. */
type Begin = (source: Source) => Promise<void>;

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

/** Among several files, the scenario is the one with a map. */
async function sourceAmong(admin: AdminApi, files: File[]): Promise<Source> {
  const tomls = files.length > 1 ? files.filter(({ name }) => /\.toml$/i.test(name)) : files;
  const texts = await Promise.all(tomls.map(decoded));
  const text = texts.find((each) => /^\s*\[*\s*map\b/im.test(each)) ?? texts[0];
  if (text === undefined) throw new Error("none of those is a .toml file");
  try {
    return sourceOf(
      text,
      files.map((file) => ({ name: file.name, file })),
    );
  } catch (error) {
    // The server is better at saying what is wrong with the text.
    await admin.preview(new Blob([text]));
    throw error;
  }
}

export function FileOpener({ admin, begin }: { admin: AdminApi; begin: Begin }): JSX.Element {
  const [incomplete, setIncomplete] = useState<Source>();
  const [faults, setFaults] = useState<string[]>([]);
  const attempt = async (
    read: () => Promise<Source> | Source,
    skipsMissing = false,
  ): Promise<void> => {
    setFaults([]);
    let source: Source | undefined;
    try {
      source = await read();
      const waits = missingFrom(source).length > 0 && !skipsMissing;
      setIncomplete(waits ? source : undefined);
      if (!waits) await begin(source);
    } catch (error) {
      setIncomplete(undefined);
      // After parsing, line numbers refer to text that the editor generated, so drop them.
      setFaults(faultsIn(error).map((fault) => (source ? fault.text : withLine(fault))));
    }
  };
  const choose = (...files: File[]): Promise<void> => attempt(() => sourceAmong(admin, files));
  const supply = (source: Source, name: string, file: File): Promise<void> =>
    attempt(async () => ({
      ...source,
      files: new Map(source.files).set(name, new Blob([await file.arrayBuffer()])),
    }));
  return (
    <section class="card" aria-label="Open a file">
      <h2>Open a file</h2>
      <FileField
        label="A scenario, with any rosters or pictures that it names"
        multiple
        onFiles={choose}
      />
      {incomplete && (
        <div class="business">
          <p role="alert">It also needs {listed(missingFrom(incomplete))}.</p>
          {missingFrom(incomplete).map((name) => (
            <FileField key={name} label={name} onFiles={(file) => supply(incomplete, name, file)} />
          ))}
          <button onClick={() => void attempt(() => incomplete, true)}>Open it without</button>
        </div>
      )}
      {faults.length > 0 && (
        <div role="alert">
          <ul class="faults">
            {faults.map((text) => (
              <li>{text}</li>
            ))}
          </ul>
          <p>Mend the file, and open it again.</p>
        </div>
      )}
      <p class="quiet">What you download has all its keys, but not its comments.</p>
    </section>
  );
}

const boards = [
  ["hex", "On hexes"],
  ["table", "On a table, with no grid"],
];

export function Starters({ admin, begin }: { admin: AdminApi; begin: Begin }): JSX.Element {
  const { value, error } = useLoaded(useCallback(() => admin.starters(), [admin]));
  const [fault, setFault] = useState<string>();
  const start = (text: string): void => {
    const { document, files } = sourceOf(text);
    // A starter's description and intelligence are placeholders, which players should not see.
    const side = tablesIn(document.side).map((each) => without(each, "intelligence"));
    begin({ document: { ...without(document, "description"), side }, files }).catch(
      (failure: unknown) => setFault(errorText(failure)),
    );
  };
  return (
    <section class="card" aria-label="Starters">
      <h2>Start a new one</h2>
      <p>Pick its rules. You get a small scenario that already plays, to make your own.</p>
      <ErrorMessage text={error ? errorText(error) : fault} />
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
                    <button onClick={() => start(scenario)}>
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
