// Mouse, touch and keyboard on a seat's own map.

import type { Place } from "#wire/board";
import type { Unit } from "#wire/unit";
import { commands, isOnBoard, isReferee } from "../game/seat-context";
import { boxContains, type XY } from "../map/geometry";
import type { Gestures } from "../map/gestures";
import { samePlace } from "../map/board";
import { type Piece, pieceAt } from "../map/pieces";
import { actsByHand, flip, isAtTable, placeOf } from "./by-hand";
import { rollAgain } from "./dice";
import type { Game } from "./game";
import { formationIn } from "./next-unit";
import { pointingAt } from "./place-actions";

export const arrows: Record<string, XY> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const keyHelp: [string, string][] = [
  ["N", "Select the next unit"],
  ["A", "Add the stack at the cursor to the selection, or take it out"],
  ["G", "Select the whole formation of the selected unit"],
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
  if (plotter.isGroup.value) return plotter.middle.value;
  return unit ? placeOf(unit) : plotter.place.value;
}

/** Only a player orders several units together. */
export const canGather = (game: Game): boolean => isAtTable(game) && !isReferee(game.view.value);

export class Controls implements Gestures {
  constructor(
    private readonly game: Game,
    private readonly pieces: Piece[],
    readonly hover: (point: XY | undefined) => void,
  ) {}

  pieceAt(point: XY): Piece | undefined {
    return pieceAt(this.pieces, this.game.board, point, this.game.camera.transform.peek().k);
  }

  tap(point: XY, isAlternate: boolean, isAdding: boolean): void {
    this.game.cursor.value = undefined;
    this.pick(point, isAlternate, isAdding);
  }

  pressed(isPressed: boolean): void {
    this.game.taps.isPressed = isPressed;
  }

  grabs(point: XY, isAdding: boolean): boolean {
    const { mapTools, plotter, taps, preferences } = this.game;
    const piece = this.pieceAt(point);
    taps.abandon();
    if (mapTools.tool.value !== "orders")
      return mapTools.tool.value === "ruler" || !!piece?.units[0];
    if (canGather(this.game) && (isAdding || plotter.isGathering.value)) taps.grip = "box";
    else if (piece && taps.isSelected(piece) && plotter.shown.value.verb) taps.grip = piece;
    else if (preferences.movesOnDrop.isOn.value && piece && this.canBeDragged(piece))
      taps.grip = piece;
    return taps.grip !== undefined;
  }

  drag(from: XY, to: XY, isOver: boolean): void {
    const { mapTools, taps, board, camera, preferences } = this.game;
    const place = board.placeAt(to);
    if (mapTools.tool.value !== "orders") {
      if (place) mapTools.setLine(this.snapped(from), this.snapped(to));
    } else if (taps.grip === "box") {
      this.dragBox(from, to, isOver);
    } else if (place) {
      const { x: right, y: bottom } = camera.size.peek();
      const isOnMap = boxContains({ left: 0, top: 0, right, bottom }, camera.toScreen(to));
      taps.dragTo(
        place,
        this.pieceAt(to),
        isOver,
        isOver && isOnMap && preferences.movesOnDrop.isOn.value,
      );
    } else if (isOver) {
      taps.abandon();
    }
  }

  abandon(): void {
    this.game.taps.abandon();
  }

  /** Handles keys while the map has focus. */
  onKeyDown(event: KeyboardEvent): void {
    const { board, cursor, camera, plotter, taps } = this.game;
    const here = cursor.value ?? selectedPlace(this.game) ?? board.placeAt(camera.middle());
    const arrow = arrows[event.key];
    if (!here || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const step = event.shiftKey ? 0.2 : 1;
      this.game.show(board.nudged(here, { x: arrow.x * step, y: arrow.y * step }));
    } else if (event.key === "Enter" || event.key === " ") {
      // A plot may end short of the cursor, so Enter confirms if the cursor has not moved.
      const hasStayed = [undefined, this.game.cursorAtLastEnter].includes(cursor.value);
      this.game.cursorAtLastEnter = here;
      if (!event.repeat)
        taps.whenAnswered(() => {
          const isPlotted = plotter.draft.value && !plotter.amending.value && !event.shiftKey;
          if (isPlotted && hasStayed && !this.game.post.isPicking.value) taps.confirm();
          else this.pick(board.at(here), event.shiftKey, false, true);
        });
    } else {
      return;
    }
    event.preventDefault();
  }

  private canBeDragged(piece: Piece): boolean {
    const { plotter, taps } = this.game;
    return taps.ownIn(piece).some(({ id }) => plotter.unitsToAct.value.has(id));
  }

  private dragBox(from: XY, to: XY, isOver: boolean): void {
    const { taps, plotter, tab, board } = this.game;
    const box = {
      left: Math.min(from.x, to.x),
      top: Math.min(from.y, to.y),
      right: Math.max(from.x, to.x),
      bottom: Math.max(from.y, to.y),
    };
    taps.box.value = isOver ? undefined : box;
    if (!isOver) return;
    // A counter that the box's edge runs through is in it.
    const units = this.pieces
      .filter(({ at }) => boxContains(box, at, board.stride / 4))
      .flatMap((piece) => taps.ownIn(piece));
    if (units.length === 0) return;
    taps.whenAnswered(() => plotter.add(units));
    if (tab.value !== "Chat") tab.value = "Orders";
  }

  /** With `isDue`, its turn among the queued gestures has come. */
  private pick(point: XY, isAlternate: boolean, isAdding: boolean, isDue = false): void {
    const { mapTools, taps, board, view, tab, post } = this.game;
    if (post.isPicking.value) {
      post.pick(board.placeAt(point));
      return;
    }
    const piece = this.pieceAt(point);
    if (mapTools.tool.value === "orders") {
      const tap = (): void =>
        taps.tap(board.placeAt(point), piece, isAlternate, isAdding && canGather(this.game));
      if (isDue) tap();
      else taps.whenAnswered(tap);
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

function toggleStackAt({ plotter, view, board }: Game, place: Place | undefined): void {
  const isThere = ({ at, base }: Unit): boolean =>
    samePlace(at, place) || (!!at && !!place && board.distance(at, place) < base / 2);
  const units = view.value.units.filter(
    (unit) => isOnBoard(unit) && commands(view.value, unit) && isThere(unit),
  );
  if (units.length > 0) plotter.toggle(units);
}

function selectFormation(game: Game): void {
  const name = game.plotter.units.value[0]?.formation;
  const units = name ? formationIn(game.view.value, name) : [];
  if (units.length > 0) game.selectUnits(units);
}

/** Shortcuts that work anywhere outside a form field. Returns whether the key was one. */
export function pressShortcut(game: Game, key: string): boolean {
  const { plotter, mapTools, camera, taps } = game;
  const from = plotter.units.value[0] && selectedPlace(game);
  const here = game.cursor.value ?? selectedPlace(game);
  const shortcuts: Record<string, () => void> = {
    n: () => game.selectNextUnit(),
    ...(canGather(game) && {
      a: () => taps.inTurn(() => toggleStackAt(game, here)),
      g: () => taps.inTurn(() => selectFormation(game)),
    }),
    o: () => mapTools.selectTool("orders"),
    s: () => mapTools.selectTool("sight", from),
    r: () => mapTools.selectTool("ruler", from),
    ...(here && isAtTable(game) && { p: () => void plotter.give(pointingAt(game, here), here) }),
    ...(actsByHand(game) && { f: () => flip(game, plotter.units.value), d: () => rollAgain(game) }),
    "+": () => camera.zoomBy(1.5),
    "=": () => camera.zoomBy(1.5),
    "-": () => camera.zoomBy(1 / 1.5),
    "0": () => camera.fit(),
    escape() {
      if (game.post.isPicking.value) game.post.setPicking(false);
      else if (mapTools.tool.value !== "orders") mapTools.selectTool("orders");
      else if (!taps.abandon()) plotter.cancel();
    },
  };
  const act = /^[1-9]$/.test(key)
    ? () => taps.choose((verbs) => verbs[Number(key) - 1])
    : shortcuts[key.toLowerCase()];
  act?.();
  return act !== undefined;
}
