// Shows what became of a Tiled map or a MegaMek board, and takes what it still lacks.

import type { JSX } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import type { MapImport } from "#wire/editor";
import { faultsIn } from "../editor/faults";
import { bareName, type NamedFile } from "../editor/packed-files";
import { capitalised, countOf, listed, sentence, titled } from "../game/format";
import { Collapsible, ErrorMessage, OnceButton } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";
import { DraftMap } from "./draft-map";
import { DropTarget } from "./dropping";
import { identified, type KnownFile } from "./identify";
import {
  type ImportedMap,
  importMap,
  type MapChoices,
  usualChoices,
  withoutFlags,
} from "./map-import";
import { MapOptions } from "./map-options";
import { FilesField } from "./open-files";
import type { Opener } from "./opener";
import { ofKind } from "./plan";
import { ReviewPage } from "./review-page";

const mostRows = 200;

function Counts({
  title,
  counts,
}: {
  title: string;
  counts: MapImport["placed"];
}): JSX.Element | null {
  return counts.length === 0 ? null : (
    <Collapsible title={title} open>
      <ul class="counts" aria-label={title}>
        {counts.slice(0, mostRows).map(({ what, count }) => (
          <li>
            <b>{count || ""}</b> <span>{capitalised(withoutFlags(what))}</span>
          </li>
        ))}
      </ul>
      {counts.length > mostRows && <p class="quiet">And {counts.length - mostRows} rarer kinds.</p>}
    </Collapsible>
  );
}

function UnknownTiles({
  imported: { unknown, report },
  terrain,
  choose,
}: {
  imported: ImportedMap;
  terrain: MapChoices["terrain"];
  choose: (changes: Partial<MapChoices>) => void;
}): JSX.Element | null {
  const chosenFor = (what: string): string =>
    report.terrain.find((name) => name === terrain.get(what)) ?? "";
  return unknown.length === 0 ? null : (
    <section aria-label="Unknown terrain">
      <h2>What terrain are these?</h2>
      <p class="quiet">Any that you leave are bare ground.</p>
      <ul class="counts">
        {unknown.slice(0, mostRows).map(({ what, count }) => (
          <li key={what}>
            <b>{count}</b> <span>{what}</span>
            <select
              aria-label={what}
              value={chosenFor(what)}
              onChange={({ currentTarget }) =>
                choose({ terrain: new Map(terrain).set(what, currentTarget.value) })
              }
            >
              <option value="">Choose…</option>
              {report.terrain.map((name) => (
                <option value={name}>{titled(name)}</option>
              ))}
            </select>
          </li>
        ))}
      </ul>
      {unknown.length > mostRows && (
        <p class="quiet">And {unknown.length - mostRows} rarer kinds.</p>
      )}
    </section>
  );
}

function OtherFiles({
  files,
  add,
  remove,
}: {
  files: KnownFile[];
  add: (files: NamedFile[]) => void;
  remove: (file: KnownFile) => void;
}): JSX.Element {
  const used = ofKind(files, "tileset", "legend", "roster");
  const unused = files.filter((file) => !used.includes(file) && file.kind !== "picture");
  return (
    <>
      <FilesField label="Add tilesets, a legend, rosters or pictures" take={add} />
      <ul class="counts" aria-label="Files">
        {used.map((file) => (
          <li key={file.name}>
            <span>
              {file.name} <small>{file.kind}</small>
            </span>
            <button aria-label={`Remove ${file.name}`} onClick={() => remove(file)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      {unused.length > 0 && (
        <p class="quiet">A map has no use for {listed(unused.map(({ name }) => name))}.</p>
      )}
    </>
  );
}

export function MapPage({
  opener,
  main,
  beside,
}: {
  opener: Opener;
  main: KnownFile;
  beside: KnownFile[];
}): JSX.Element {
  const { api } = opener;
  const [files, setFiles] = useState(beside);
  const [choices, setChoices] = useState(usualChoices);
  const [fault, setFault] = useState<string>();
  const [isLeaving, setLeaving] = useState(false);
  const { value: current, error } = useLoaded(
    useCallback(() => importMap(api, main, files, choices), [api, main, files, choices]),
  );
  // The last result stays on show while the next is awaited, so that no control loses the focus.
  const last = useRef(current);
  const imported = (last.current = current ?? last.current);
  const choose = (changes: Partial<MapChoices>): void => setChoices({ ...choices, ...changes });
  const add = async (chosen: NamedFile[] | Promise<NamedFile[]>): Promise<void> => {
    const added = await Promise.all((await chosen).map(identified));
    const names = new Set(added.map(({ name }) => bareName(name)));
    setFiles((old) => [...old.filter(({ name }) => !names.has(bareName(name))), ...added]);
  };
  const finish = async (beginning: ImportedMap): Promise<void> => {
    setLeaving(true);
    await opener.begin(beginning);
  };
  const attempt = (work: Promise<void>): void => {
    setFault(undefined);
    work.catch((failure: unknown) => setFault(errorText(failure))).finally(() => setLeaving(false));
  };
  const missing = imported?.report.missingFiles ?? [];
  const faults =
    error === undefined ? [] : faultsIn(error).map(({ text }) => sentence(withoutFlags(text)));
  return (
    <ReviewPage
      title={main.name}
      hasWork={choices.terrain.size > 0 && !isLeaving}
      close={() => opener.close()}
      actions={
        <OnceButton
          class="primary"
          disabled={!current || isLeaving}
          act={() => current && attempt(finish(current))}
        >
          Go on in the editor
        </OnceButton>
      }
    >
      <DropTarget hint="Drop to add to this map" take={(dropped) => attempt(add(dropped))} />
      <main class="map-review" aria-busy={!current && error === undefined}>
        <div class="board">{imported && <DraftMap {...imported} />}</div>
        <div class="card">
          <h2>{main.kind === "tiled-map" ? "A Tiled map" : "A MegaMek board"}</h2>
          <p role="status">
            {imported ? capitalised(imported.report.size) : faults.length === 0 && "Reading…"}
          </p>
          <ErrorMessage text={[...faults, fault ?? ""].join("\n").trim()} />
          {missing.length > 0 && (
            <div class="opening-news">
              <p role="alert">
                It names {listed(missing)}, which may say what its tiles are. Add{" "}
                {missing.length > 1 ? `those ${countOf(missing.length, "file")}` : "that file"}, or
                choose the terrain yourself.
              </p>
              <FilesField label="The missing files" take={(chosen) => attempt(add(chosen))} />
            </div>
          )}
          <MapOptions
            {...{ api, main, imported, choices, choose }}
            pictures={ofKind(files, "picture")}
          />
          {imported && <UnknownTiles {...{ imported, choose }} terrain={choices.terrain} />}
          <Counts title="Placed" counts={imported?.report.placed ?? []} />
          <Counts title="Left out" counts={imported?.report.leftOut ?? []} />
          <OtherFiles
            files={files}
            add={(chosen) => attempt(add(chosen))}
            remove={(file) => setFiles(files.filter((each) => each !== file))}
          />
        </div>
      </main>
    </ReviewPage>
  );
}
