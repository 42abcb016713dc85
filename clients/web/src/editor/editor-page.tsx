import type { JSX } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import type { ScenarioPreview } from "#wire/lobby";
import { DraftDrops } from "../import/draft-drops";
import { DropTarget } from "../import/dropping";
import type { Opener } from "../import/opener";
import { MessagePage } from "../ui/controls";
import { saveFile } from "../ui/files";
import { useLoaded } from "../ui/hooks";
import { Logo } from "../ui/pictures";
import { Drafts, FileOpener, Starters } from "./chooser";
import { slugOf } from "./draft/draft";
import { Editor } from "./editor";
import { EditorScreen } from "./editor-screen";
import { faultsIn } from "./faults";
import type { NamedFile } from "./packed-files";
import { Keeper } from "./storage/keeper";
import { rescued, resume } from "./storage/resume";
import { savedDraft } from "./storage/store";

interface PageProps {
  opener: Opener;
  bundled: ScenarioPreview[];
  /** Empty until a draft is chosen. */
  draftId: string;
  /** Opens a draft, or without an id goes to the lobby. */
  goTo: (draftId: string | undefined) => void;
  onCreated: (gameId: string) => void;
}

function Unopened({
  draftId,
  error,
  close,
}: {
  draftId: string;
  error: unknown;
  close: () => void;
}): JSX.Element {
  const { value: saved } = useLoaded(useCallback(() => savedDraft(draftId), [draftId]));
  const download = async (): Promise<void> =>
    saved && saveFile(`${slugOf(saved.title) || "scenario"}.toml`, await rescued(saved));
  return (
    <MessagePage title="That draft cannot be opened">
      <p role="alert">{faultsIn(error)[0]?.text}</p>
      <button onClick={close}>Choose another</button>{" "}
      {saved && <button onClick={() => void download()}>Download</button>}
    </MessagePage>
  );
}

function Resumed({ opener, draftId, goTo, onCreated }: PageProps): JSX.Element {
  const { value: opened, error } = useLoaded(
    useCallback(async () => {
      const saved = await savedDraft(draftId);
      if (!saved) throw new Error("it is not in this browser, which may have forgotten it");
      const { work, palette } = await resume(opener.api, saved);
      const editor = new Editor(opener.api, new Keeper(draftId, saved), work, palette);
      const { tab, rosters, rostersWait, pictures } = opener.takeHandover(draftId) ?? {};
      if (tab) editor.tab.value = tab;
      return { editor, rosters, rostersWait, pictures };
    }, [opener, draftId]),
  );
  const editor = opened?.editor;
  // So that a reload comes back to this tab's copy.
  useEffect(
    () =>
      editor?.keeper.id.subscribe((id) => {
        if (id !== draftId) history.replaceState(null, "", `/?editor=${id}`);
      }),
    [editor, draftId],
  );
  const openOthers = (files: NamedFile[]): void => {
    goTo("");
    void opener.choose(files, "edit");
  };
  if (opened)
    return (
      <>
        <EditorScreen editor={opened.editor} close={() => goTo("")} onCreated={onCreated} />
        <DraftDrops {...opened} openOthers={openOthers} />
      </>
    );
  if (error === undefined) return <MessagePage title="Opening…" />;
  return <Unopened draftId={draftId} error={error} close={() => goTo("")} />;
}

export function EditorPage(props: PageProps): JSX.Element {
  const { opener, bundled, draftId, goTo } = props;
  if (draftId) return <Resumed {...props} />;
  return (
    <div class="lobby">
      <header class="masthead">
        <Logo />
        <h1>Scenario editor</h1>
        <button class="leave" onClick={() => goTo(undefined)}>
          Lobby
        </button>
      </header>
      <main class="chooser">
        <Drafts resume={goTo} />
        <FileOpener opener={opener} bundled={bundled} />
        <Starters opener={opener} />
      </main>
      <DropTarget hint="Drop to open" take={(files) => void opener.choose(files, "edit")} />
    </div>
  );
}
