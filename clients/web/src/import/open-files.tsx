// The field that opens any file, and what there is to say about those that were chosen.

import type { JSX } from "preact";
import type { NamedFile } from "../editor/packed-files";
import { listed } from "../game/format";
import { Field } from "../ui/controls";
import { namedFiles } from "./dropping";
import type { Opener, Purpose, Stage } from "./opener";

export function FilesField({
  label,
  multiple = true,
  take,
}: {
  label: string;
  multiple?: boolean;
  take: (files: NamedFile[]) => void;
}): JSX.Element {
  const choose = (input: HTMLInputElement): void => {
    const files = namedFiles(input.files ?? []);
    // Cleared, so that the same file can be picked again after a fix.
    input.value = "";
    if (files.length > 0) take(files);
  };
  return (
    <Field label={label}>
      <input
        type="file"
        class="bare"
        multiple={multiple}
        onChange={({ currentTarget }) => choose(currentTarget)}
      />
    </Field>
  );
}

export function OpenField({ opener, purpose }: { opener: Opener; purpose: Purpose }): JSX.Element {
  return (
    <div class="open-field">
      <FilesField
        label="A scenario, with its files; a VASSAL module; a map from Tiled or MegaMek; or a scan"
        take={(files) => void opener.choose(files, purpose)}
      />
      <p class="quiet">Or drop them anywhere on this page.</p>
    </div>
  );
}

function Missing({
  opener,
  stage: { loose, purpose },
}: {
  opener: Opener;
  stage: Extract<Stage, { kind: "incomplete" }>;
}): JSX.Element {
  const { name, source, missing, missingFaces } = loose;
  const faces = purpose === "play" ? missingFaces : [];
  const add = (files: NamedFile[]): void => void opener.choose(files, purpose);
  return (
    <>
      <p role="alert">
        {name} also needs {listed([...missing, ...faces])}.
      </p>
      {missing.map((wanted) => (
        <FilesField
          key={wanted}
          label={wanted}
          multiple={false}
          take={(files) => add(files.map(({ file }) => ({ name: wanted, file })))}
        />
      ))}
      {faces.length > 0 && <FilesField label="The counters' pictures" take={add} />}
      <div class="row">
        <button onClick={() => source && void opener.edit(source)}>
          {purpose === "play" ? "Open it in the editor without" : "Open it without"}
        </button>
        <button onClick={() => opener.close()}>Cancel</button>
      </div>
    </>
  );
}

const mostNotes = 8;

function Notes({ notes }: { notes: string[] }): JSX.Element {
  return (
    <div role="alert">
      {notes.slice(0, mostNotes).map((note) => (
        <p>{note}</p>
      ))}
      {notes.length > mostNotes && <p>There are {notes.length - mostNotes} more.</p>}
    </div>
  );
}

function Faults({
  opener,
  stage: { faults, source },
}: {
  opener: Opener;
  stage: Extract<Stage, { kind: "faulty" }>;
}): JSX.Element {
  return (
    <>
      <div role="alert">
        <h2>That scenario has faults</h2>
        <ul class="faults">
          {faults.map((text) => (
            <li>{text}</li>
          ))}
        </ul>
        <p>Mend the file, and open it again.</p>
      </div>
      {source && <button onClick={() => void opener.edit(source)}>Mend it in the editor</button>}
    </>
  );
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

export function OpeningNews({ opener }: { opener: Opener }): JSX.Element | null {
  const stage = opener.stage.value;
  if (!stage || stage.kind === "playable" || "main" in stage) return null;
  return (
    <div key={stage.kind} ref={reveal} class={`opening-news ${stage.kind}`}>
      {stage.kind === "reading" && <p role="status">Reading…</p>}
      {"notes" in stage && <Notes notes={stage.notes} />}
      {stage.kind === "parts" && <button onClick={() => opener.close()}>Start again</button>}
      {stage.kind === "incomplete" && <Missing opener={opener} stage={stage} />}
      {stage.kind === "faulty" && <Faults opener={opener} stage={stage} />}
    </div>
  );
}
