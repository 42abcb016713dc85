import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Admin } from "../net/http";
import { randomText } from "../net/links";
import { Placard } from "../ui/controls";
import { useLoaded } from "../ui/hooks";
import { Emblem } from "../ui/pictures";
import { Drafts, Opener, Starters } from "./chooser";
import { Editor } from "./editor";
import { EditorScreen } from "./editor-screen";
import { faultsIn } from "./faults";
import { open, type Source, sourceOf } from "./open-scenario";
import { keepDraft, keptDrafts } from "./store";

interface PageProps {
  admin: Admin;
  /** Empty until one is chosen. */
  draftId: string;
  /** Without an id, to the lobby. */
  goTo: (draftId: string | undefined) => void;
  onCreated: (gameId: string) => void;
}

function Resumed({ admin, draftId, goTo, onCreated }: PageProps): JSX.Element {
  const { value: editor, error } = useLoaded(
    useCallback(async () => {
      const kept = (await keptDrafts()).find(({ id }) => id === draftId);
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
  if (error === undefined) return <Placard title="Opening…" />;
  return (
    <Placard title="That draft cannot be opened">
      <p role="alert">{faultsIn(error)[0]?.text}</p>
      <button onClick={() => goTo("")}>Choose another</button>
    </Placard>
  );
}

export function EditorPage(props: PageProps): JSX.Element {
  const { admin, draftId, goTo } = props;
  const begin = async (source: Source): Promise<void> => {
    const id = randomText(6);
    await keepDraft(id, (await open(admin, source)).draft);
    goTo(id);
  };
  if (draftId) return <Resumed {...props} />;
  return (
    <div class="lobby">
      <header class="masthead">
        <Emblem />
        <h1>Scenario editor</h1>
        <button class="leave" onClick={() => goTo(undefined)}>
          Lobby
        </button>
      </header>
      <main class="chooser">
        <Drafts resume={goTo} />
        <Opener admin={admin} begin={begin} />
        <Starters admin={admin} begin={begin} />
      </main>
    </div>
  );
}
