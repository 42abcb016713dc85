import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { countOf, seatName } from "../game/format";
import { Seating } from "../lobby/new-game";
import { FacePicturesContext } from "../map/face-pictures";
import { Dialog, ErrorMessage } from "../ui/controls";
import { saveFile } from "../ui/files";
import { useLoaded, useRunning } from "../ui/hooks";
import { Logo } from "../ui/pictures";
import { type Tab, Tabs } from "../ui/tabs";
import { fileNameOf, isUnplaced, titleOf } from "./draft/draft";
import { printingOf } from "./draft/numbering";
import { fileOf } from "./draft/serialize";
import { type Editor, EditorContext, useEditor } from "./editor";
import { EditorMap } from "./editor-map";
import { faultsIn } from "./faults";
import { Checks } from "./panels/checks";
import { HexGroundTab } from "./panels/hex-ground-tab";
import { MapTab } from "./panels/map-tab";
import { ObjectivesTab } from "./panels/objectives-tab";
import { ScenarioTab } from "./panels/scenario-tab";
import { TableGroundTab } from "./panels/table-ground-tab";
import { UnitsTab } from "./panels/units-tab";
import { Controls, toolOf } from "./tools/controls";

interface Exits {
  close: () => void;
  onCreated: (gameId: string) => void;
}

function StartDialog({ close, onCreated }: Exits): JSX.Element {
  const { admin, draft } = useEditor();
  const waiting = draft.value.units.filter(isUnplaced).length;
  const { value: ready, error } = useLoaded(
    useCallback(async () => {
      if (waiting > 0)
        throw new Error(`${countOf(waiting, "unit")} must first be placed or deleted`);
      const { sheet } = draft.peek();
      const { fault } = sheet.kind === "hex" ? printingOf(sheet) : {};
      if (fault) throw new Error(fault);
      const scenario = await fileOf(draft.peek());
      return { scenario, briefing: (await admin.preview(scenario)).briefing };
    }, [admin, draft, waiting]),
  );
  return (
    <Dialog title={titleOf(draft.value)} close={close}>
      {ready?.briefing && (
        <Seating
          admin={admin}
          scenario={ready.scenario}
          briefing={ready.briefing}
          onCreated={onCreated}
        />
      )}
      {error !== undefined && (
        <ErrorMessage
          text={faultsIn(error)
            .map(({ text }) => text)
            .join("\n")}
        />
      )}
      <button onClick={close}>Back to the editor</button>
    </Dialog>
  );
}

function Header({ close, onCreated }: Exits): JSX.Element {
  const editor = useEditor();
  const { draft } = editor;
  const [isStarting, setStarting] = useState(false);
  const download = async (): Promise<void> => {
    const whole = editor.finish();
    saveFile(`${fileNameOf(whole)}.toml`, await fileOf(whole));
  };
  const start = (): void => {
    editor.finish();
    setStarting(true);
  };
  return (
    <header class="masthead">
      <Logo />
      <h1>{titleOf(draft.value)}</h1>
      <button class="leave" onClick={close}>
        Close
      </button>
      <button onClick={() => void download()}>Download</button>
      <button class="primary" onClick={start}>
        Start a game
      </button>
      {isStarting && <StartDialog close={() => setStarting(false)} onCreated={onCreated} />}
    </header>
  );
}

function Prompt(): JSX.Element {
  const editor = useEditor();
  const tool = toolOf(editor);
  const [heading, hint] = tool.hint();
  const done = (): void => {
    tool.finish?.();
    editor.selectTool(undefined);
  };
  return (
    <section class={`prompt ${editor.tool.value ? "urgent" : ""}`} aria-label="What to do next">
      <p aria-live="polite">
        <strong>{heading}</strong> <span>{hint}</span>
      </p>
      {editor.tool.value && <button onClick={done}>{tool.isTransient ? "Stop" : "Done"}</button>}
      <select
        aria-label="See as"
        value={editor.seat.value?.name ?? ""}
        onChange={({ currentTarget }) => (editor.chosenSeat.value = currentTarget.value)}
      >
        <option value="">See all</option>
        {editor.seats.value.map(({ name }) => (
          <option value={name}>See as {seatName(editor.briefing.value, name)}</option>
        ))}
      </select>
    </section>
  );
}

function Sidebar(): JSX.Element {
  const { draft, tab } = useEditor();
  const { sheet, units } = draft.value;
  const tabs: Tab[] = [
    { name: "Scenario", content: () => <ScenarioTab /> },
    { name: "Map", content: () => <MapTab /> },
    {
      name: "Ground",
      content: () => (sheet.kind === "hex" ? <HexGroundTab sheet={sheet} /> : <TableGroundTab />),
    },
    { name: "Units", badge: units.filter(isUnplaced).length, content: () => <UnitsTab /> },
    { name: "Objectives", content: () => <ObjectivesTab /> },
  ];
  return (
    <aside class="sidebar">
      <Tabs tabs={tabs} chosen={tab} />
      <Checks />
    </aside>
  );
}

export function EditorScreen({ editor, ...exits }: { editor: Editor } & Exits): JSX.Element {
  useRunning(editor);
  const controls = useMemo(() => new Controls(editor), [editor]);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => controls.onShortcut(event);
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [controls]);
  return (
    <EditorContext.Provider value={editor}>
      <FacePicturesContext.Provider value={editor.faces}>
        <div class="game editor">
          <Header {...exits} />
          <main class="table">
            <Prompt />
            <div class="maps">
              <div class="pane">
                <EditorMap controls={controls} />
              </div>
            </div>
            <Sidebar />
          </main>
        </div>
      </FacePicturesContext.Provider>
    </EditorContext.Provider>
  );
}
