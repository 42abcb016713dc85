import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Place } from "#wire/board";
import type { XY } from "../map/geometry";
import { MapView, ZoomButtons } from "../map/map-view";
import { PendingOrders, Ring } from "../map/marks";
import { undo } from "./by-hand";
import { CourierMarks } from "../referee/courier-marks";
import { CorrectionMarks } from "../referee/review";
import { canGather, Controls, focusMap, pressShortcut } from "./controls";
import { groundText, pieceText } from "./describe";
import { type Game, useGame } from "./game";
import { CourierWay } from "./letter-writer";
import { PlotBubbles, PlotMarks } from "./plot";
import { MeasurementLabel, MeasurementMarks } from "./measurement";
import type { Tool } from "./map-tools";
import { RecentMarks } from "./recent-marks";
import { regionsFor } from "./regions";
import { Callouts, HandTools, TableNews } from "./table-news";
import { useFog, useScene } from "./use-scene";

const tools: [Tool, string][] = [
  ["orders", "Orders"],
  ["sight", "Sight"],
  ["ruler", "Ruler"],
];

/** A layout effect, so that a key pressed as soon as the map shows is not lost. */
function useShortcuts(game: Game): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isElsewhere =
        event.target instanceof Element &&
        event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
      const isUndo =
        (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
      if (isUndo && !isElsewhere && !event.repeat && game.briefing.freePlay) {
        event.preventDefault();
        undo(game);
      }
      // These keys give an order at once, so holding one down must not give it again.
      if (event.repeat && /^[dfp]$/i.test(event.key)) return;
      if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!pressShortcut(game, event.key)) return;
      event.preventDefault();
      focusMap();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [game]);
}

function Toolbar(): JSX.Element {
  const game = useGame();
  const { mapTools, plotter } = game;
  const isGathering = plotter.isGathering.value && mapTools.tool.value === "orders";
  const choose = (tool: Tool, gathers: boolean): void => {
    mapTools.selectTool(tool, plotter.units.value.find(({ inTray }) => !inTray)?.at);
    plotter.isGathering.value = gathers;
  };
  return (
    <div class="tools toolbar" role="group" aria-label="Tools">
      {tools.map(([tool, label]) => (
        <>
          <button
            aria-pressed={mapTools.tool.value === tool && !isGathering}
            onClick={() => choose(tool, false)}
          >
            {label}
          </button>
          {tool === "orders" && canGather(game) && (
            <button aria-pressed={isGathering} onClick={() => choose(tool, !isGathering)}>
              Group
            </button>
          )}
        </>
      ))}
    </div>
  );
}

/** What is under the pointer or the cursor. Only the cursor's is read aloud. */
function Readout({
  controls,
  pointer,
}: {
  controls: Controls;
  pointer: { value: XY | undefined };
}): JSX.Element {
  const { board, view, cursor } = useGame();
  const textAt = (place: Place | undefined): string => {
    const piece = place && controls.pieceAt(board.at(place));
    return place
      ? groundText(board, view.value, place) + (piece ? `. ${pieceText(view.value, piece)}` : "")
      : "";
  };
  const hovered = textAt(pointer.value && board.placeAt(pointer.value));
  return (
    <p class="readout">
      <span aria-hidden="true">{hovered}</span>
      <span aria-live="polite" class={hovered && "unseen"}>
        {textAt(cursor.value)}
      </span>
    </p>
  );
}

function Marks(): JSX.Element {
  const { view, cursor, mapTools } = useGame();
  return (
    <>
      <RecentMarks />
      <PendingOrders view={view.value} />
      <CorrectionMarks />
      <CourierMarks view={view.value} />
      <Callouts />
      <CourierWay />
      {mapTools.tool.value === "orders" ? <PlotMarks /> : <MeasurementMarks />}
      {cursor.value && <Ring at={cursor.value} kind="cursor" />}
    </>
  );
}

export function OwnMap(): JSX.Element {
  const game = useGame();
  const { board, camera, session, mapTools, plotter } = game;
  const pointer = useSignal<XY | undefined>(undefined);
  const regions = useComputed(() => regionsFor(game));
  const fog = useFog(session, board, mapTools);
  const scene = useScene(game.charted.value, board, fog, regions.value, plotter.unitsToAct.value);
  const controls = useMemo(
    () => new Controls(game, scene.pieces, (point) => (pointer.value = point)),
    [game, scene.pieces, pointer],
  );
  useShortcuts(game);
  return (
    <MapView
      board={board}
      camera={camera}
      backdrop={game.backdrop.value}
      scene={scene}
      label="Map. Arrow keys move a cursor, and Enter picks."
      gestures={controls}
      onKeyDown={(event) => controls.onKeyDown(event)}
      marks={<Marks />}
    >
      <Toolbar />
      <ZoomButtons />
      <HandTools />
      <TableNews />
      <Readout controls={controls} pointer={pointer} />
      {mapTools.tool.value === "orders" ? (
        <PlotBubbles pieces={scene.pieces} />
      ) : (
        <MeasurementLabel />
      )}
    </MapView>
  );
}
