// Mouse, touch and keyboard on a seat's own map.

import type { Place } from "#wire/board";
import { isReferee } from "../game/seat-context";
import type { XY } from "../map/geometry";
import type { Gestures } from "../map/gestures";
import { type Piece, pieceAt } from "../map/pieces";
import { actsByHand, flip, isAtTable, placeOf } from "./by-hand";
import { rollAgain } from "./dice";
import type { Game } from "./game";
import { pointingAt } from "./place-actions";

export const arrows: Record<string, XY> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const keyHelp: [string, string][] = [
  ["N", "Select the next unit"],
  ["Arrows", "Move the cursor; on a table, finely with Shift"],
  ["Enter", "Pick what is at the cursor; again, to confirm"],
  ["Shift+Enter", "Add a waypoint, or aim at your own stack"],
  ["1 to 9", "Choose one of the unit's orders"],
  ["Escape", "Take back the plot, then the selection"],
  ["O, S, R", "Orders, the sight tool, the ruler"],
  ["+, −, 0", "Zoom in, out, and to fit"],
  ["P", "Point at the cursor, or at the selection"],
];

export const freePlayKeyHelp: [string, string][] = [
  ["F", "Flip the selected counters"],
  ["D", "Roll the dice, in the open"],
  ["Ctrl+Z", "Undo your last change to a counter"],
];

/** Where the selected units are, or else the place that is selected. */
export function selectedPlace({ plotter }: Game): Place | undefined {
  const [unit] = plotter.units.value;
  return unit ? placeOf(unit) : plotter.place.value;
}

export class Controls implements Gestures {
  constructor(
    private readonly game: Game,
    private readonly pieces: Piece[],
    readonly hover: (point: XY | undefined) => void,
  ) {}

  pieceAt(point: XY): Piece | undefined {
    return pieceAt(this.pieces, this.game.board, point, this.game.camera.transform.peek().k);
  }

  tap(point: XY, isAlternate: boolean): void {
    this.game.cursor.value = undefined;
    this.pick(point, isAlternate);
  }

  grabs(point: XY): boolean {
    const { mapTools, plotter } = this.game;
    const units = this.pieceAt(point)?.units ?? [];
    if (mapTools.tool.value !== "orders")
      return mapTools.tool.value === "ruler" || units.length > 0;
    return (
      plotter.verb.value !== undefined &&
      units.some(({ id }) => plotter.selected.value.includes(id))
    );
  }

  drag(from: XY, to: XY): void {
    const { mapTools, taps, board } = this.game;
    const place = board.placeAt(to);
    if (!place) return;
    if (mapTools.tool.value === "orders") taps.dragTo(place, this.pieceAt(to));
    else mapTools.setLine(this.snapped(from), this.snapped(to));
  }

  /** Handles keys while the map has focus. */
  onKeyDown(event: KeyboardEvent): void {
    const { board, cursor, camera, plotter } = this.game;
    const here = cursor.value ?? selectedPlace(this.game) ?? board.placeAt(camera.middle());
    const arrow = arrows[event.key];
    if (!here || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const step = event.shiftKey ? 0.2 : 1;
      this.game.show(board.nudged(here, { x: arrow.x * step, y: arrow.y * step }));
    } else if (event.key === "Enter" || event.key === " ") {
      // A plot may end short of the cursor, so Enter confirms if the cursor has not moved.
      const isPlotted = plotter.draft.value && !plotter.amending.value && !event.shiftKey;
      if (isPlotted && [undefined, this.game.cursorAtLastEnter].includes(cursor.value))
        void plotter.confirm();
      else this.pick(board.at(here), event.shiftKey);
      this.game.cursorAtLastEnter = here;
    } else {
      return;
    }
    event.preventDefault();
  }

  private pick(point: XY, isAlternate: boolean): void {
    const { mapTools, taps, board, view, tab } = this.game;
    const piece = this.pieceAt(point);
    if (mapTools.tool.value === "orders") {
      taps.tap(board.placeAt(point), piece, isAlternate);
      const isReporting = tab.value === "Desk" && !this.game.memoryOf("report").isEmpty;
      if ((piece ?? tab.value === "Table") && tab.value !== "Chat" && !isReporting)
        tab.value = "Orders";
      return;
    }
    const side = piece?.units[0]?.side;
    const origin = mapTools.from.value && this.pieceAt(board.at(mapTools.from.value));
    const isTarget = isReferee(view.value) && origin?.units[0] && origin.units[0].side !== side;
    mapTools.tap(this.snapped(point), isAlternate || (side !== undefined && !isTarget));
  }

  private snapped(point: XY): Place | undefined {
    return this.pieceAt(point)?.place ?? this.game.board.placeAt(point);
  }
}

export const focusMap = (): void =>
  document.querySelector<HTMLElement>(".surface[tabindex]")?.focus({ preventScroll: true });

/** Shortcuts that work anywhere outside a form field. Returns whether the key was one. */
export function pressShortcut(game: Game, key: string): boolean {
  const { plotter, mapTools, camera } = game;
  const from = plotter.units.value[0] && selectedPlace(game);
  const here = game.cursor.value ?? selectedPlace(game);
  const verb = plotter.verbs.value[Number(key) - 1];
  const shortcuts: Record<string, () => void> = {
    n: () => game.selectNextUnit(),
    o: () => mapTools.selectTool("orders"),
    s: () => mapTools.selectTool("sight", from),
    r: () => mapTools.selectTool("ruler", from),
    ...(here && isAtTable(game) && { p: () => void plotter.give(pointingAt(game, here), here) }),
    ...(actsByHand(game) && { f: () => flip(game, plotter.units.value), d: () => rollAgain(game) }),
    "+": () => camera.zoomBy(1.5),
    "=": () => camera.zoomBy(1.5),
    "-": () => camera.zoomBy(1 / 1.5),
    "0": () => camera.fit(),
    escape: () =>
      mapTools.tool.value === "orders" ? plotter.cancel() : mapTools.selectTool("orders"),
  };
  const act = verb ? () => plotter.choose(verb) : shortcuts[key.toLowerCase()];
  act?.();
  return act !== undefined;
}
