import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Place } from "#wire/board";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { commands } from "../game/seat-context";
import { type Board, samePlace } from "../map/board";
import { bearing, type Box } from "../map/geometry";
import type { Piece } from "../map/pieces";
import { sleep } from "../net/patience";
import type { Plotter } from "./plotter";
import { givesPause } from "./prospect";
import type { DraftOrder, Verb } from "./verb";

/** How long a drop waits for the answer to the order before it. */
const longestWaitMs = 5000;
/** The second half of a double tap comes sooner than this. */
const doubleTapMs = 700;

/** Works out what a tap or a drag on the map means: to select, to aim, to amend or to confirm. */
export class Taps {
  /** The box that is being dragged round units, in the board's coordinates. */
  readonly box = signal<Box | undefined>(undefined);
  /** A button or a finger is down on the map. */
  isPressed = false;
  /** What the press has hold of, until a drag from it begins. */
  grip: Piece | "box" | undefined;

  private gesture = Promise.resolve();
  private queued = 0;
  private isActing = false;
  /** Set by a gesture that confirms a plot whose forecast has yet to come. */
  private confirming: Promise<void> | undefined;
  private drag: { from: Place; to?: Place; isAbandoned?: boolean } | undefined;

  constructor(
    private readonly plotter: Plotter,
    private readonly view: ReadonlySignal<Snapshot>,
    private readonly board: Board,
  ) {}

  /**
   * To be called by `whenAnswered`. `piece` is what stands there. With `isAlternate`, the tap aims
   * the verb even at one's own units. With `isAdding`, it adds them to the selection instead, or
   * takes them out.
   */
  tap(
    place: Place | undefined,
    piece: Piece | undefined,
    isAlternate: boolean,
    isAdding = false,
  ): void {
    const { plotter } = this;
    const draft = plotter.draft.value;
    const verb = plotter.verb.value;
    const wasFanned = plotter.isFanned.value;
    const own = this.ownIn(piece);
    plotter.fault.value = undefined;
    plotter.isFanned.value = false;
    if (own.length === 0) plotter.isGathering.value = false;
    if (!place) plotter.cancel();
    else if (draft?.path && (plotter.amending.value ?? isAlternate)) this.amend(draft, place);
    else if (own.length > 0 && (isAdding || plotter.isGathering.value)) plotter.toggle(own);
    else if (draft && this.isAt(draft, piece?.place ?? place)) this.confirm();
    else if (verb && (plotter.armed.value ?? verb.bringsOn ?? isAlternate))
      this.aim(verb, place, piece);
    else if (piece?.units[0]) this.pick(piece, wasFanned);
    else if (piece?.contact && !piece.mark) this.tapContact(piece, place);
    else if (verb && !verb.needsEnemy) this.aim(verb, place, piece);
    else if (!isAdding) plotter.select([], piece?.place ?? place);
  }

  /**
   * To be called by `whenAnswered`, for a key or a second tap. That may come before the forecast has
   * been seen, or the news that stopped a group.
   */
  confirm(): void {
    const { plotter } = this;
    if (performance.now() - plotter.replottedAtMs < doubleTapMs) return;
    if (!plotter.forecasts.isAwaited.peek()) void plotter.confirm();
    else this.confirming = this.confirmIfPlain(plotter.draft.peek());
  }

  /** With `sends`, it is the end of the drag, and a move is to go without a Confirm. */
  dragTo(place: Place, piece: Piece | undefined, isOver: boolean, sends: boolean): void {
    if (this.grip && this.grip !== "box") this.beginDrag(this.grip);
    const { plotter, drag } = this;
    if (!drag || (!isOver && samePlace(drag.to, place))) return;
    drag.to = place;
    this.whenAnswered(() => {
      if (drag.isAbandoned ?? drag.to !== place) return;
      const verb = plotter.verb.value;
      plotter.fault.value = plotter.draft.value = undefined;
      plotter.isDragging.value = !isOver;
      const isHome =
        samePlace(piece?.place ?? place, drag.from) && (isOver || this.board.kind === "hex");
      if (verb && !isHome && (isOver || !plotter.isHuge.value))
        this.aim(verb, place, piece, drag.from);
    });
    if (isOver) this.drag = undefined;
    if (sends) this.enqueue(() => this.sendMove());
  }

  /** Returns whether there was a drag to give up. */
  abandon(): boolean {
    const { plotter, drag } = this;
    const hadBox = this.box.value !== undefined;
    this.box.value = this.drag = this.grip = undefined;
    if (!drag) return hadBox;
    drag.isAbandoned = true;
    this.whenAnswered(() => {
      plotter.isDragging.value = false;
      plotter.clearPlot();
    });
    return true;
  }

  /** `find` is given the selection's verbs once they are known, so that a quick press is not lost. */
  choose(find: (verbs: Verb[]) => Verb | undefined): void {
    this.whenAnswered(() => {
      const verb = find(this.plotter.verbs.value);
      if (verb) this.plotter.choose(verb);
    });
  }

  /** Queues a gesture until the queries about the last selection are answered. */
  whenAnswered(act: () => void): void {
    this.enqueue(async () => {
      await this.plotter.answered();
      this.isActing = true;
      batch(act);
      this.isActing = false;
      await this.confirming;
    });
  }

  /** For a change of selection, which would drop a move that is confirmed and has yet to go. */
  inTurn(act: () => void): void {
    if (this.queued > 0 && !this.isActing) this.whenAnswered(act);
    else act();
  }

  isSelected({ units }: Piece): boolean {
    return units.some(({ id }) => this.plotter.selectedIds.value.has(id));
  }

  ownIn(piece: Piece | undefined): Unit[] {
    return piece?.units.filter((unit) => commands(this.view.value, unit)) ?? [];
  }

  private enqueue(gesture: () => Promise<void>): void {
    this.queued++;
    this.gesture = this.gesture.then(gesture).finally(() => this.queued--);
  }

  /** The units are selected, if they were not. */
  private beginDrag(piece: Piece): void {
    const { plotter } = this;
    this.grip = undefined;
    this.drag = { from: piece.place };
    this.whenAnswered(() => {
      if (!this.isSelected(piece)) plotter.select(this.ownIn(piece));
      plotter.isDragging.value = true;
    });
  }

  private async sendMove(): Promise<void> {
    const { plotter } = this;
    const draft = plotter.draft.peek();
    if (draft?.order.case !== "move" || draft.facing !== undefined || draft.isOver) return;
    await Promise.race([plotter.sending, sleep(longestWaitMs)]);
    await this.confirmIfPlain(draft);
  }

  /** The plot stays up if there is something to read first, or its forecast could not be had. */
  private async confirmIfPlain(draft: DraftOrder | undefined): Promise<void> {
    const { plotter } = this;
    await plotter.forecasts.settled();
    const prospect = plotter.prospect.peek();
    const isPlain = prospect && !givesPause(prospect) && !plotter.fault.peek();
    if (plotter.draft.peek() === draft && isPlain && plotter.forecasts.hasCome)
      void plotter.confirm();
  }

  private isAt(draft: DraftOrder, place: Place): boolean {
    const { board } = this;
    return board.distance(draft.at, place) < (board.kind === "hex" ? 1 : board.map.step / 3);
  }

  private pick(piece: Piece, wasFanned: boolean): void {
    const { plotter } = this;
    const own = this.ownIn(piece);
    // One who picks the unit that the page has just made ready means to select it.
    const wasPicked =
      this.isSelected(piece) && !plotter.isGroup.value && !plotter.wasMadeReady.value;
    if (wasPicked && piece.units.length > 1 && !wasFanned) {
      plotter.clearPlot();
      plotter.isFanned.value = true;
    } else if (wasPicked && piece.units.length === 1) {
      plotter.select([]);
    } else {
      plotter.select(own.length > 0 ? own : piece.units.slice(0, 1));
    }
  }

  /** Aims the first verb that can target the contact, or else selects it. */
  private tapContact(piece: Piece, place: Place): void {
    const { plotter } = this;
    if (piece.faces[0]?.isFriend) {
      this.tapFriend(piece, place);
      return;
    }
    const verb = plotter.verbs.value.find(({ targets }) =>
      targets?.some((each) => samePlace(each, piece.place)),
    );
    const fallback = plotter.verb.value;
    const canCharge =
      this.board.kind === "table" &&
      plotter.route.value !== undefined &&
      !this.view.value.briefing?.freePlay;
    const isAimed = !plotter.wasMadeReady.value || fallback?.needsEnemy !== true;
    if (verb) this.aim(verb, place, piece);
    else if (fallback && (canCharge || (fallback.snaps && isAimed)))
      this.aim(fallback, canCharge ? piece.place : place, piece);
    else this.inspect(piece);
  }

  /** A friend is no target, and its place is as good to move to as any. */
  private tapFriend(piece: Piece, place: Place): void {
    const { reach, verb, middle } = this.plotter;
    if (reach.value && verb.value && !samePlace(piece.place, middle.value))
      this.aim(verb.value, place, piece);
    else this.inspect(piece);
  }

  private inspect(piece: Piece): void {
    this.plotter.select([], piece.place);
    this.plotter.isFanned.value = piece.faces.length > 1;
  }

  private aim(verb: Verb, place: Place, piece: Piece | undefined, from?: Place): void {
    const target = verb.snaps && piece ? piece.place : place;
    const draft = verb.refusal?.(place) ?? verb.draft?.(target, from);
    if (draft === undefined) this.plot(place);
    else this.plotter.propose(draft, place);
  }

  private amend(draft: DraftOrder, place: Place): void {
    const { board, plotter } = this;
    const { path = [] } = draft;
    if (plotter.amending.value === "facing") {
      const turned = Math.round(bearing(board.at(path.at(-1)), board.at(place))) % 360;
      plotter.draft.value = plotter.route.value?.draft(path, turned);
    } else {
      this.plot(place, draft);
    }
    plotter.amending.value = undefined;
  }

  private plot(goal: Place, before?: DraftOrder): void {
    const { plotter } = this;
    const draft = plotter.plotTo(goal, before);
    if (typeof draft !== "string") {
      plotter.draft.value = draft;
      return;
    }
    if (!before) plotter.draft.value = undefined;
    plotter.fault.value = { text: draft, at: goal };
  }
}
