import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { AdminApi } from "../net/http";
import { randomText } from "../net/links";
import { MessagePage } from "../ui/controls";
import { useLoaded } from "../ui/hooks";
import { Logo } from "../ui/pictures";
import { Drafts, FileOpener, Starters } from "./chooser";
import { Editor } from "./editor";
import { EditorScreen } from "./editor-screen";
import { faultsIn } from "./faults";
import { open, type Source, sourceOf } from "./open-scenario";
import { saveDraft, savedDrafts } from "./store";

interface PageProps {
  admin: AdminApi;
  /** Empty until a draft is chosen. */
  draftId: string;
  /** Opens a draft, or without an id goes to the lobby. */
  goTo: (draftId: string | undefined) => void;
  onCreated: (gameId: string) => void;
}

function Resumed({ admin, draftId, goTo, onCreated }: PageProps): JSX.Element {
  const { value: editor, error } = useLoaded(
    useCallback(async () => {
      const kept = (await savedDrafts()).find(({ id }) => id === draftId);
      if (!kept) throw new Error("it is not in this browser");
      const { draft, palette } = await open(
        admin,
        sourceOf(kept.text, kept.picture && [kept.picture]),
      );
      return new Editor(admin, draftId, draft, palette);
    }, [admin, draftId]),
  );
  const toLobby = (gameId: string): void => {
    onCreated(gameId);
    goTo(undefined);
  };
  if (editor) return <EditorScreen editor={editor} close={() => goTo("")} onCreated={toLobby} />;
  if (error === undefined) return <MessagePage title="Opening…" />;
  return (
    <MessagePage title="That draft cannot be opened">
      <p role="alert">{faultsIn(error)[0]?.text}</p>
      <button onClick={() => goTo("")}>Choose another</button>
    </MessagePage>
  );
}

export function EditorPage(props: PageProps): JSX.Element {
  const { admin, draftId, goTo } = props;
  const begin = async (source: Source): Promise<void> => {
    const id = randomText(6);
    await saveDraft(id, (await open(admin, source)).draft);
    goTo(id);
  };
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
        <FileOpener admin={admin} begin={begin} />
        <Starters admin={admin} begin={begin} />
      </main>
    </div>
  );
}
