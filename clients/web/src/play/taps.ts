import { batch, type ReadonlySignal } from "@preact/signals";
import type { Place } from "#wire/board";
import type { Snapshot } from "#wire/view";
import { commands } from "../game/seat-context";
import { type Board, samePlace } from "../map/board";
import { bearing } from "../map/geometry";
import type { Piece } from "../map/pieces";
import type { Plotter } from "./plotter";
import type { DraftOrder, Verb } from "./verb";

/** Works out what a tap or a drag on the map means: to select, to aim, to amend or to confirm. */
export class Taps {
  private gesture = Promise.resolve();

  constructor(
    private readonly plotter: Plotter,
    private readonly view: ReadonlySignal<Snapshot>,
    private readonly board: Board,
  ) {}

  /**
   * `piece` is what stands there. With `isAlternate`, the tap aims the verb even at one's own
   * units.
   */
  tap(place: Place | undefined, piece: Piece | undefined, isAlternate: boolean): void {
    const { plotter } = this;
    this.whenAnswered(() => {
      const draft = plotter.draft.value;
      const verb = plotter.verb.value;
      const wasFanned = plotter.isFanned.value;
      plotter.fault.value = undefined;
      plotter.isFanned.value = false;
      if (!place) plotter.cancel();
      else if (draft?.path && (plotter.amending.value ?? isAlternate))
        this.amend(draft.path, place, draft.facing);
      else if (draft && this.isAt(draft, piece?.place ?? place)) void plotter.confirm();
      else if (verb && (plotter.armed.value ?? verb.bringsOn ?? isAlternate))
        this.aim(verb, place, piece);
      else if (piece?.units[0]) this.pick(piece, wasFanned);
      else if (piece?.contact && !piece.mark) this.tapContact(piece, place);
      else if (verb && !verb.needsEnemy) this.aim(verb, place, piece);
      else plotter.select([], piece?.place ?? place);
    });
  }

  /** A drag from the selected units. */
  dragTo(place: Place, piece: Piece | undefined): void {
    const { plotter } = this;
    this.whenAnswered(() => {
      plotter.fault.value = undefined;
      if (plotter.verb.value) this.aim(plotter.verb.value, place, piece);
    });
  }

  /** Queues a gesture until the queries about the last selection are answered. */
  private whenAnswered(act: () => void): void {
    this.gesture = this.gesture.then(async () => {
      await this.plotter.answered();
      batch(act);
    });
  }

  private isAt(draft: DraftOrder, place: Place): boolean {
    const { board } = this;
    return board.distance(draft.at, place) < (board.kind === "hex" ? 1 : board.map.step / 3);
  }

  private pick(piece: Piece, wasFanned: boolean): void {
    const { plotter } = this;
    const view = this.view.value;
    const own = piece.units.filter((unit) => commands(view, unit));
    const isSelected = piece.units.some(({ id }) => plotter.selected.value.includes(id));
    if (isSelected && piece.units.length > 1 && !wasFanned) {
      plotter.clearPlot();
      plotter.isFanned.value = true;
    } else if (isSelected && piece.units.length === 1) {
      plotter.select([]);
    } else {
      plotter.select(own.length > 0 ? own : piece.units.slice(0, 1));
    }
  }

  /** Aims the first verb that can target the contact, or else selects it. */
  private tapContact(piece: Piece, place: Place): void {
    const { plotter } = this;
    const verb = plotter.verbs.value.find(({ targets }) =>
      targets?.some((each) => samePlace(each, piece.place)),
    );
    const fallback = plotter.verb.value;
    const canCharge =
      this.board.kind === "table" &&
      plotter.route.value !== undefined &&
      !this.view.value.briefing?.freePlay;
    if (verb) this.aim(verb, place, piece);
    else if (fallback && (canCharge || fallback.snaps))
      this.aim(fallback, canCharge ? piece.place : place, piece);
    else {
      plotter.select([], piece.place);
      plotter.isFanned.value = piece.faces.length > 1;
    }
  }

  private aim(verb: Verb, place: Place, piece: Piece | undefined): void {
    const { plotter } = this;
    const refusal = verb.refusal?.(place);
    if (refusal) {
      plotter.draft.value = undefined;
      plotter.fault.value = { text: refusal, at: place };
    } else if (verb.draft)
      plotter.draft.value = verb.draft(verb.snaps && piece ? piece.place : place);
    else this.plot(place, []);
  }

  private amend(path: Place[], place: Place, facing: number | undefined): void {
    const { board, plotter } = this;
    if (plotter.amending.value === "facing") {
      const turned = Math.round(bearing(board.at(path.at(-1)), board.at(place))) % 360;
      plotter.draft.value = plotter.route.value?.draft(path, turned);
    } else {
      this.plot(place, path, facing);
    }
    plotter.amending.value = undefined;
  }

  private plot(goal: Place, before: Place[], facing?: number): void {
    const { plotter } = this;
    const path = plotter.pathTo(goal, before);
    if (typeof path !== "string") {
      plotter.draft.value = plotter.route.value?.draft(path, facing);
      return;
    }
    if (before.length === 0) plotter.draft.value = undefined;
    plotter.fault.value = { text: path, at: goal };
  }
}
