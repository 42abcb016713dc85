import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Place } from "#wire/board";
import { circle } from "../map/canvas";
import { fogOf } from "../map/fog";
import { polygon, polyline, type XY } from "../map/geometry";
import { hazardsOf } from "../map/hazards";
import { MapView, useMap, ZoomButtons } from "../map/map-view";
import { Arrow, Outlined, Ring } from "../map/marks";
import { pieceAt } from "../map/pieces";
import { outlineOfZone, type Scene } from "../map/scene";
import { groundText, pieceText } from "../play/describe";
import { tablesOf } from "./draft/draft";
import { placeIn, spotsIn } from "./draft/places";
import { listIn } from "./draft/toml";
import { setupOf } from "./draft/zones";
import { type Editor, useEditor } from "./editor";
import { zoneFor } from "./preview";
import { ScanMarks } from "./scan/marks";
import { middlesOf, outlineOf } from "./tools/areas";
import { type Controls, toolOf } from "./tools/controls";
import { useBackdrop } from "./use-backdrop";
import { ZoneMarks } from "./zone-marks";

function useScene(editor: Editor): Scene {
  const { board, briefing, pieces, seat, seen, shown, tab, view: shownView } = editor;
  // On their own tab they are drawn over the counters, with their names and colours. Where the
  // picture is worked on, they would veil it.
  const hasPlainZones = useComputed(() => !["Places", "Map", "Ground"].includes(tab.value));
  const fog = useComputed(() => {
    const { sight, view } = seen.value ?? {};
    const observers = view?.units.flatMap(({ at, arrives }) => (arrives ? [] : board.value.at(at)));
    return sight && fogOf(board.value, sight, observers ?? []);
  });
  return useComputed((): Scene => {
    const zones = (hasPlainZones.value ? tablesOf(shown.value, "zones") : [])
      .filter(({ side }) => side === (seat.value?.side ?? side))
      // Those of a module cover the whole map.
      .filter((zone) => setupOf(zone) !== "entry")
      .map((zone) => zoneFor(zone, shown.value.sheet));
    return {
      pieces: pieces.value,
      objectives: briefing.value.objectives,
      clouds: [],
      hazards: hazardsOf(shownView.value),
      regions: zones.map((zone) => ({ kind: "zone", outline: outlineOfZone(board.value, zone) })),
      fog: fog.value,
    };
  }).value;
}

function Handles({ points, radius }: { points: XY[]; radius: number }): JSX.Element {
  const { pixel } = useMap();
  return <path class="handle" d={points.map((at) => circle(at, radius * pixel)).join("")} />;
}

function SelectionMarks(): JSX.Element {
  const editor = useEditor();
  const { board } = useMap();
  const area = editor.selectedIn("areas");
  if (area && board.kind === "table") {
    const outline = outlineOf(board, area.table);
    return (
      <>
        <Outlined d={polygon(outline)} kind="plot" />
        {!editor.tool.value && <Handles points={middlesOf(outline)} radius={3.5} />}
        {!editor.tool.value && <Handles points={outline} radius={6} />}
      </>
    );
  }
  const { sheet } = editor.shown.value;
  const sign = editor.selectedIn("objectives") ?? editor.selectedIn("hazards");
  const selected = editor.selectedIn("units");
  const unit = editor.units.value[selected?.index ?? -1];
  const placesOf = (spots: unknown[]): Place[] => spots.flatMap((at) => placeIn(at, sheet) ?? []);
  const round = [unit?.at ?? [], placesOf(listIn(selected?.table.patrol))].flat();
  return (
    <>
      <Arrow through={round.map((place) => board.at(place))} kind="aim" />
      {(unit?.at ? [unit.at] : placesOf(spotsIn(sign?.table.at, sheet))).map((at) => (
        <Ring at={at} base={unit?.base} kind="plot" />
      ))}
    </>
  );
}

function ToolMarks({ controls }: { controls: Controls }): JSX.Element {
  const editor = useEditor();
  const [tool, points, pointer] = [toolOf(editor), editor.points.value, controls.pointer.value];
  const aim = pointer && tool.aim?.(pointer);
  return (
    <>
      {aim && <Outlined d={aim} kind="aim" />}
      {tool.finish && (
        <Outlined d={polyline(pointer ? [...points, pointer] : points)} kind="plot" />
      )}
      {tool.marks?.()}
      <Handles points={points} radius={5} />
      {editor.cursor.value && <Ring at={editor.cursor.value} kind="cursor" />}
    </>
  );
}

/** What is under the pointer or the cursor. Only the cursor's is read aloud. */
function Readout({ controls }: { controls: Controls }): JSX.Element {
  const { view, pieces, cursor } = useEditor();
  const { board, pixel } = useMap();
  const textAt = (place: Place | undefined): string => {
    const piece = place && pieceAt(pieces.value, board, board.at(place), 1 / pixel);
    return place
      ? groundText(board, view.value, place) + (piece ? `. ${pieceText(view.value, piece)}` : "")
      : "";
  };
  const hovered = textAt(controls.pointer.value && board.placeAt(controls.pointer.value));
  return (
    <p class="readout">
      <span aria-hidden="true">{hovered}</span>
      <span aria-live="polite" class={hovered && "unseen"}>
        {textAt(cursor.value)}
      </span>
    </p>
  );
}

function History(): JSX.Element {
  const editor = useEditor();
  const { past, future, points } = editor;
  return (
    <div class="tools toolbar" role="group" aria-label="History">
      <button
        disabled={past.value.length + points.value.length === 0}
        onClick={() => editor.undo()}
      >
        Undo
      </button>
      <button disabled={future.value.length === 0} onClick={() => editor.redo()}>
        Redo
      </button>
    </div>
  );
}

export function EditorMap({ controls }: { controls: Controls }): JSX.Element {
  const editor = useEditor();
  const scene = useScene(editor);
  const backdrop = useBackdrop(editor);
  return (
    <MapView
      key={editor.extent.value}
      board={editor.board.value}
      camera={editor.camera}
      backdrop={backdrop}
      scene={scene}
      label="Map. Arrow keys move a cursor, and Enter picks."
      gestures={controls}
      onKeyDown={(event) => controls.onKeyDown(event)}
      marks={
        <>
          <ScanMarks />
          {editor.tab.value === "Places" && <ZoneMarks />}
          <SelectionMarks />
          <ToolMarks controls={controls} />
        </>
      }
    >
      <History />
      <ZoomButtons />
      <Readout controls={controls} />
    </MapView>
  );
}
