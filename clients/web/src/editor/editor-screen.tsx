import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { seatName } from "../game/format";
import { Seating } from "../lobby/seating";
import { FacePicturesContext } from "../map/face-pictures";
import { Dialog, ErrorMessage } from "../ui/controls";
import { saveFile } from "../ui/files";
import { useLoaded, useRunning } from "../ui/hooks";
import { Logo } from "../ui/pictures";
import { type Tab, Tabs } from "../ui/tabs";
import { fileNameOf, isUnplaced, titleOf } from "./draft/draft";
import { fileOf } from "./draft/serialize";
import { type Editor, EditorContext, useEditor } from "./editor";
import { EditorMap } from "./editor-map";
import { reasonsIn } from "./faults";
import { ownFaults, stillToDo, undecidedTerrain } from "./own-faults";
import { Checks } from "./panels/checks";
import { HexGroundTab } from "./panels/hex-ground-tab";
import { MapTab } from "./panels/map-tab";
import { PlacesTab } from "./panels/places-tab";
import { RulesTab } from "./panels/rules-tab";
import { ScenarioTab } from "./panels/scenario-tab";
import { TableGroundTab } from "./panels/table-ground-tab";
import { UnitsTab } from "./panels/units-tab";
import { useSought } from "./panels/use-sought";
import { Controls, toolOf } from "./tools/controls";

interface Exits {
  close: () => void;
  onCreated: (gameId: string) => void;
}

function StartDialog({ close, onCreated }: Exits): JSX.Element {
  const { api, draft, board, checker, proposal } = useEditor();
  const { value: ready, error } = useLoaded(
    useCallback(async () => {
      const whole = draft.peek();
      const faults = [...(await checker.faultsNow()), ...ownFaults(whole, board.peek())];
      // A side may do without units, since a referee or its player can add some.
      const lacksUnits = whole.units.length === 0 || whole.units.some(isUnplaced);
      const obstacles = [...faults, ...(lacksUnits ? stillToDo(whole) : [])];
      if (proposal.peek()) obstacles.push(undecidedTerrain);
      if (obstacles.length > 0) return { obstacles };
      const scenario = await fileOf(whole);
      return { obstacles, scenario, briefing: (await api.preview(scenario)).briefing };
    }, [api, draft, board, checker, proposal]),
  );
  const reasons = error === undefined ? ready?.obstacles.map(({ text }) => text) : reasonsIn(error);
  return (
    <Dialog title={titleOf(draft.value)} close={close}>
      {!reasons && <p role="status">Checking…</p>}
      {ready?.briefing && stillToDo(draft.value).map(({ text }) => <p>{text}</p>)}
      {ready?.briefing && (
        <Seating
          api={api}
          scenario={ready.scenario}
          briefing={ready.briefing}
          onCreated={onCreated}
        />
      )}
      <ErrorMessage text={reasons?.join("\n")} />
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
  const editor = useEditor();
  const { draft, tab } = editor;
  useSought(editor);
  const { sheet, units } = draft.value;
  const tabs: Tab[] = [
    { name: "Scenario", content: () => <ScenarioTab /> },
    { name: "Rules", content: () => <RulesTab /> },
    { name: "Map", content: () => <MapTab /> },
    {
      name: "Ground",
      content: () => (sheet.kind === "hex" ? <HexGroundTab sheet={sheet} /> : <TableGroundTab />),
    },
    { name: "Units", badge: units.filter(isUnplaced).length, content: () => <UnitsTab /> },
    { name: "Places", content: () => <PlacesTab /> },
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
