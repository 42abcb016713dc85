// Files that are dropped on an open draft. Rosters and pictures join it.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pictureOf } from "../editor/draft/picture";
import { type Editor, EditorContext } from "../editor/editor";
import { type NamedFile, picturesAmong, withPacked } from "../editor/packed-files";
import { RosterDialog } from "../editor/panels/roster-dialog";
import { countOf, listed } from "../game/format";
import { errorText } from "../ui/hooks";
import { DropTarget } from "./dropping";
import { identified } from "./identify";
import { ofKind, planFor } from "./plan";

const newsMs = 8000;

/** They are counters' faces if the draft lacks any by those names. Returns what to report. */
async function addPictures(editor: Editor, pictures: NamedFile[]): Promise<string> {
  const packed = await picturesAmong(editor.draft.peek(), pictures);
  if (packed.length > 0) {
    editor.change((draft) => withPacked(draft, packed));
    return `Added ${countOf(packed.length, "picture")} to the counters.`;
  }
  const [scan, other] = pictures;
  if (!scan || other)
    return "No counter lacks a picture of those names. For the map, drop just one.";
  const picture = await pictureOf(scan.name.replace(/.*\//, ""), scan.file);
  editor.change((draft) => ({ ...draft, picture }));
  editor.tab.value = "Map";
  return `${scan.name} is now the map's picture. Undo takes that back.`;
}

/** One would go on with the draft as it was. What was typed in it is kept with the draft. */
function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog"))
    dialog.dispatchEvent(new Event("cancel"));
}

export function DraftDrops({
  editor,
  rosters = [],
  rostersWait = false,
  pictures = [],
  openOthers,
}: {
  editor: Editor;
  /** These came with the draft, and have yet to be added. */
  rosters?: NamedFile[];
  rostersWait?: boolean;
  pictures?: NamedFile[];
  /** For anything that makes a draft of its own. */
  openOthers: (files: NamedFile[]) => void;
}): JSX.Element {
  const [waiting, setWaiting] = useState({ rosters: rostersWait ? [] : rosters, pictures });
  const [held, setHeld] = useState(rostersWait ? rosters : []);
  const [news, setNews] = useState("");
  useLayoutEffect(() => {
    const timer = setTimeout(() => setNews(""), newsMs);
    return () => clearTimeout(timer);
  }, [news]);
  const take = async (dropped: Promise<NamedFile[]>): Promise<void> => {
    const files = await Promise.all((await dropped).map(identified));
    const own = { rosters: ofKind(files, "roster"), pictures: ofKind(files, "picture") };
    const others = files.filter(({ kind }) => kind !== "roster" && kind !== "picture");
    const plan = planFor(others);
    if (plan.kind !== "refused") openOthers(files);
    // A wrong file must not close the draft, whose history would go with it.
    else if (others.length === files.length) setNews(plan.notes[0] ?? "");
    else if (own.rosters.length === 0 && waiting.rosters.length > 0)
      setWaiting({ ...waiting, pictures: [...waiting.pictures, ...own.pictures] });
    else {
      closeDialogs();
      if (own.rosters.length > 0) setWaiting(own);
      else setNews(await addPictures(editor, own.pictures));
    }
  };
  const [roster, ...later] = waiting.rosters;
  const release = (): void => {
    setWaiting({ rosters: held, pictures });
    setHeld([]);
  };
  const report = (text: string): void => {
    editor.tab.value = "Units";
    setNews(text);
  };
  return (
    <EditorContext.Provider value={editor}>
      <DropTarget
        hint="Drop a roster or pictures to add them, or anything else to open it"
        take={(files) => void take(files).catch((error: unknown) => setNews(errorText(error)))}
      />
      <div class="editor" aria-live="polite">
        {news && <p class="drop-news">{news}</p>}
      </div>
      {held.length > 0 && (
        <section class="row held-rosters" aria-label="Rosters to add">
          <span>Once the map is lined up and numbered:</span>
          <button onClick={release}>
            Add{" "}
            {listed(
              held.map(({ name }) => name),
              2,
            )}
          </button>
          <button onClick={() => setHeld([])}>Dismiss</button>
        </section>
      )}
      {roster && (
        <div class="editor">
          <RosterDialog
            key={roster}
            given={roster}
            pictures={waiting.pictures}
            report={report}
            close={() => setWaiting({ ...waiting, rosters: later })}
          />
        </div>
      )}
    </EditorContext.Provider>
  );
}
