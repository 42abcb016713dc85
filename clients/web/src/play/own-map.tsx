import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Place } from "#wire/board";
import { isOnBoard, isReferee } from "../game/seat-context";
import { circle } from "../map/canvas";
import type { XY } from "../map/geometry";
import { MapView, ZoomButtons } from "../map/map-view";
import { RecentEvents, PendingOrders, Ring } from "../map/marks";
import { openPartOf } from "../map/open-ground";
import { outlineOfZone, type Region } from "../map/scene";
import { undo } from "./by-hand";
import { CorrectionMarks } from "../referee/review";
import { Controls, focusMap, pressShortcut } from "./controls";
import { groundText, pieceText } from "./describe";
import { type Game, useGame } from "./game";
import { PlotBubbles, PlotMarks } from "./plot";
import { MeasurementLabel, MeasurementMarks } from "./measurement";
import type { Tool } from "./map-tools";
import { Callouts, HandTools, TableNews } from "./table-news";
import { useFog, useScene } from "./use-scene";

const tools: [Tool, string][] = [
  ["orders", "Orders"],
  ["sight", "Sight"],
  ["ruler", "Ruler"],
];

/** Where units may be brought on. On a table, only the zones are marked. */
function entryRegions({ board, briefing, view }: Game): Region[] {
  const { zones } = briefing;
  if (board.kind === "table")
    return zones.map((zone) => ({ kind: "reach", outline: outlineOfZone(board, zone) }));
  const held = view.value.units.filter(isOnBoard).map(({ at }) => board.cellOf(at));
  const cells = [
    ...zones.flatMap(({ hexes }) => hexes.map((hex) => board.cellOf(hex))),
    ...held.flatMap((cell) => [cell, ...board.neighbours(cell)]),
  ];
  return [{ kind: "reach", outline: board.outline(cells) }];
}

/** The reach, zone or range to highlight for the current verb. */
function regionsFor(game: Game): Region[] {
  const { plotter, mapTools, board, briefing } = game;
  const verb = plotter.verb.value;
  const [unit] = plotter.units.value;
  const zone = briefing.zones.find(({ id }) => id === verb?.zone);
  const from = unit?.at;
  if (verb?.bringsOn && mapTools.tool.value === "orders") return entryRegions(game);
  if (!from || mapTools.tool.value !== "orders") return [];
  if (plotter.route.value) return [{ kind: "reach", outline: plotter.route.value.outline() }];
  if (zone) {
    const own = plotter.units.value.filter((each) => each.zone === zone.id);
    return [{ kind: "reach", ...openPartOf(board, zone, own) }];
  }
  const range = verb?.range;
  if (!range) return [];
  if (board.kind === "table")
    return [
      { kind: "range", outline: circle(board.at(from), (range + unit.base / 2) * board.scale) },
    ];
  const { x, y } = board.at(from);
  const far = (range + 1) * board.stride;
  const near = board.cellsIn({ left: x - far, top: y - far, right: x + far, bottom: y + far });
  return [
    {
      kind: "range",
      outline: board.outline(
        near.filter((cell) => board.distance(from, board.placeOf(cell)) <= range),
      ),
    },
  ];
}

function useShortcuts(game: Game): void {
  useEffect(() => {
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
  const { mapTools, plotter } = useGame();
  return (
    <div class="tools toolbar" role="group" aria-label="Tools">
      {tools.map(([tool, label]) => (
        <button
          aria-pressed={mapTools.tool.value === tool}
          onClick={() =>
            mapTools.selectTool(tool, plotter.units.value.find(({ inTray }) => !inTray)?.at)
          }
        >
          {label}
        </button>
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
  const { view, session, cursor, mapTools } = useGame();
  const log = session.log.value;
  // A referee or spectator may have no recent order, so show this phase and the one before.
  const since =
    isReferee(view.value) || session.onlyWatches
      ? (log.filter(({ kind }) => kind === "phase").at(-2)?.sequence ?? 0n)
      : session.lastAnswer.value;
  const lately = log.filter(
    ({ sequence, kind, callout }) => sequence >= since && kind !== "move" && !callout,
  );
  return (
    <>
      <RecentEvents lines={lately} />
      <PendingOrders view={view.value} />
      <CorrectionMarks />
      <Callouts />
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
  const scene = useScene(game.view.value, board, fog, regions.value, plotter.unitsToAct.value);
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
