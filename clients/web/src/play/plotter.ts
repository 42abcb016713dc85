import { create } from "@bufbuild/protobuf";
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Place, PlaceSchema } from "#wire/board";
import { RejectionCode } from "#wire/order";
import type { OrderTemplate } from "#wire/query";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { activities, commands, isAwaited, isReferee, phaseKeyOf } from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { sentence, withNames } from "../game/format";
import { type Board, samePlace } from "../map/board";
import { bearing } from "../map/geometry";
import type { Piece } from "../map/pieces";
import { LiveQuery } from "../net/live-query";
import type { Answer } from "../net/outbox";
import type { OrderKind, Session } from "../net/session";
import { ableIn, unmovedIn } from "./able-units";
import { Route } from "./route";
import { type DraftOrder, moversIn, type Selection, type Verb, verbsFor } from "./verbs";

const templatesIn = ({ reply }: LiveQuery): OrderTemplate[] =>
  reply.value?.case === "legalOrders" ? reply.value.value.templates : [];

/** Why an order did not go through, if it did not. */
export function failureIn({ update, rejection }: Answer, view: Snapshot): string | undefined {
  if (update) return undefined;
  if (!rejection) return "The seat was handed over before that order had an answer.";
  return rejection.code === RejectionCode.STALE
    ? "Something changed before that order arrived. Look again, and give it anew."
    : withNames(view, rejection.message);
}

/** Turns taps into orders: select, pick a verb, plot, confirm. */
export class Plotter {
  readonly selected = signal<string[]>([]);
  /** The selected place, as opposed to an order's target. */
  readonly place = signal<Place | undefined>(undefined);
  readonly isFanned = signal(false);
  /** The label of the verb that the player chose, if they did. */
  readonly armed = signal<string | undefined>(undefined);
  readonly draft = signal<DraftOrder | undefined>(undefined);
  /** Confirmed, and yet to be answered. */
  readonly sent = signal<DraftOrder | undefined>(undefined);
  /** What the next tap does to a plotted move. */
  readonly amending = signal<"waypoint" | "facing" | undefined>(undefined);
  readonly offRoad = signal(false);
  readonly fault = signal<{ text: string; at: Place | undefined } | undefined>(undefined);

  readonly units = computed(() => {
    return this.selected.value.flatMap((id) => unitIn(this.view.value, id) ?? []);
  });
  readonly verbs = computed(() => {
    const selection = this.selection.value;
    return selection && !this.session.onlyWatches && this.session.handover.value === undefined
      ? verbsFor(selection)
      : [];
  });
  /** What a tap on the map will do. */
  readonly verb = computed(
    () =>
      this.verbs.value.find(({ label }) => label === this.armed.value) ??
      this.verbs.value.find(
        ({ isOffered, hint, range, snaps, zone, bringsOn, draft }) =>
          isOffered && hint && (!draft || zone || bringsOn || (snaps && range)),
      ),
  );
  readonly route = computed(() => {
    const selection = this.selection.value;
    if (!selection || !this.verb.value || this.verb.value.draft) return undefined;
    const reply = this.reach.reply.value;
    const reach = reply?.case === "reach" ? reply.value : undefined;
    const { view, at } = selection;
    const freeView = view.briefing?.freePlay ? view : undefined;
    return new Route(this.board, at, this.movers.value, this.offRoad.value, reach, freeView);
  });
  /** The legal orders of all the seat's units. */
  readonly templates = computed(() => (this.canOrder.value ? templatesIn(this.legalForSeat) : []));
  readonly listsEveryUnit = computed(() => {
    const reply = this.legalForSeat.reply.value;
    return (
      this.view.value.briefing?.freePlay === true ||
      reply?.case !== "legalOrders" ||
      !reply.value.truncated
    );
  });
  readonly unitsToAct = computed(() => {
    const view = this.view.value;
    if (!this.canOrder.value) return new Set<string>();
    return new Set(view.briefing?.freePlay ? unmovedIn(view) : ableIn(this.templates.value));
  });
  readonly canOrder = computed(
    () =>
      !this.session.onlyWatches &&
      this.session.handover.value === undefined &&
      isAwaited(this.view.value) &&
      !isReferee(this.view.value),
  );
  /** A warning for whatever would drop the plot. */
  readonly unconfirmed = computed(() => {
    const draft = this.draft.value;
    return (
      draft && `A plotted order is not confirmed, and will be dropped. ${sentence(draft.text)}`
    );
  });

  private readonly legalForSeat: LiveQuery;
  private readonly legalForUnits: LiveQuery;
  private readonly reach: LiveQuery;
  private readonly selection = computed((): Selection | undefined => {
    const [first, ...rest] = this.units.value;
    const { view, board } = this;
    // A unit in the tray need have no place, and none of its verbs reads one.
    const at = first?.at ?? create(PlaceSchema);
    return (
      first && {
        view: view.value,
        board,
        units: [first, ...rest],
        at,
        templates: templatesIn(this.legalForUnits),
      }
    );
  });
  private readonly movers = computed(() => {
    const ids = this.selection.value ? moversIn(this.selection.value) : [];
    return this.units.value.filter(({ id }) => ids.includes(id));
  });
  private gesture = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly view: ReadonlySignal<Snapshot>,
    private readonly board: Board,
  ) {
    const ids = (units: Unit[]): string[] | undefined =>
      this.canOrder.value && units.length > 0 ? units.map(({ id }) => id) : undefined;
    this.legalForSeat = new LiveQuery(session, () =>
      this.canOrder.value ? { kind: { case: "legalOrders", value: {} } } : undefined,
    );
    this.legalForUnits = new LiveQuery(session, () => {
      const units = ids(this.units.value);
      return units && { kind: { case: "legalOrders", value: { units } } };
    });
    this.reach = new LiveQuery(session, () => {
      const units =
        board.kind === "hex" &&
        !view.value.briefing?.freePlay &&
        activities(view.value).includes("move")
          ? ids(this.movers.value)
          : undefined;
      return units && { kind: { case: "reach", value: { units, offRoad: this.offRoad.value } } };
    });
  }

  start(): () => void {
    // The plot is cleared when the phase changes or its units move.
    const plotBasis = computed(() =>
      JSON.stringify([phaseKeyOf(this.view.value), this.units.value.map(({ at }) => at)]),
    );
    const stops = [this.legalForUnits, this.reach, this.legalForSeat].map((each) => each.start());
    stops.push(effect(() => (plotBasis.value ? this.clearPlot() : undefined)));
    return () => stops.forEach((stop) => stop());
  }

  select(units: Unit[], place = units.find(({ inTray }) => !inTray)?.at): void {
    batch(() => {
      this.clearPlot();
      this.selected.value = units.map(({ id }) => id);
      this.place.value = place;
      this.isFanned.value = false;
    });
  }

  /** Clears the plot if there is one, and otherwise the selection. */
  cancel(): void {
    if (this.draft.value ?? this.armed.value ?? this.fault.value) this.clearPlot();
    else this.select([]);
  }

  choose(verb: Verb): void {
    const at = this.selection.value?.at;
    batch(() => {
      this.clearPlot();
      this.isFanned.value = false;
      if (verb.hint) this.armed.value = verb.label;
      else if (at) this.draft.value = verb.draft?.(at);
    });
  }

  /**
   * `piece` is what stands there. With `isAlternate`, the tap aims the verb even at one's own
   * units.
   */
  tap(place: Place | undefined, piece: Piece | undefined, isAlternate: boolean): void {
    this.whenAnswered(() => {
      const draft = this.draft.value;
      const verb = this.verb.value;
      const wasFanned = this.isFanned.value;
      this.fault.value = undefined;
      this.isFanned.value = false;
      if (!place) this.cancel();
      else if (draft?.path && (this.amending.value ?? isAlternate))
        this.amend(draft.path, place, draft.facing);
      else if (draft && this.isAt(draft, piece?.place ?? place)) void this.confirm();
      else if (verb && (this.armed.value ?? verb.bringsOn ?? isAlternate))
        this.aim(verb, place, piece);
      else if (piece?.units[0]) this.pick(piece, wasFanned);
      else if (piece?.contact && !piece.mark) this.tapContact(piece, place);
      else if (verb && !verb.needsEnemy) this.aim(verb, place, piece);
      else this.select([], piece?.place ?? place);
    });
  }

  /** A drag from the selected units. */
  dragTo(place: Place, piece: Piece | undefined): void {
    this.whenAnswered(() => {
      this.fault.value = undefined;
      if (this.verb.value) this.aim(this.verb.value, place, piece);
    });
  }

  async confirm(): Promise<void> {
    const draft = this.draft.value;
    if (!draft) return;
    if (this.sent.value) {
      this.fault.value = { text: "Your last order has had no answer yet.", at: draft.at };
      return;
    }
    this.clearPlot();
    this.sent.value = draft;
    const orders = [draft.order, ...(draft.further ?? [])];
    const [answer] = await Promise.all(orders.map((order) => this.give(order, draft.at)));
    this.sent.value = undefined;
    // Deselect, or the next tap on the map would plot the same order again.
    if (answer?.update && ["deploy", "editUnit"].includes(draft.order.case ?? "")) this.select([]);
  }

  /** A rejection is shown on the map, at that place. */
  async give(order: OrderKind, at?: Place): Promise<Answer> {
    this.fault.value = undefined;
    const answer = await this.session.order(order);
    const text = failureIn(answer, this.view.value);
    if (text) this.fault.value = { text, at };
    return answer;
  }

  /** Sends the assumed sequence, so that a late order cannot end another phase. */
  async endPhase(): Promise<void> {
    this.clearPlot();
    for (const phaseKey = phaseKeyOf(this.view.value); phaseKeyOf(this.view.value) === phaseKey;) {
      const { rejection } = await this.session.order(
        { case: "endPhase", value: {} },
        this.view.value.sequence,
      );
      if (rejection?.code === RejectionCode.STALE) continue;
      const bound = this.templates.value.find(({ required }) => required)?.unit;
      const at = unitIn(this.view.value, bound)?.at;
      this.fault.value = rejection && { text: withNames(this.view.value, rejection.message), at };
      return;
    }
  }

  /** Refused if the other player has just stepped it too. */
  async stepTurn(value: { wholeTurn?: boolean; back?: boolean }): Promise<void> {
    await this.giveOnSight({ case: "stepTurn", value });
  }

  /** Ends a review, unless something has changed since the referee last looked. */
  async release(): Promise<void> {
    await this.giveOnSight({ case: "release", value: {} });
  }

  /** For an order that holds only for the game as it is on screen. */
  private async giveOnSight(order: OrderKind): Promise<void> {
    const answer = await this.session.order(order, this.view.value.sequence);
    const text = failureIn(answer, this.view.value);
    this.fault.value = text ? { text, at: undefined } : undefined;
  }

  /** Queues a gesture until the queries about the last selection are answered. */
  private whenAnswered(act: () => void): void {
    this.gesture = this.gesture.then(async () => {
      await this.legalForUnits.settled;
      await this.reach.settled;
      batch(act);
    });
  }

  private clearPlot(): void {
    this.draft.value = this.armed.value = this.amending.value = this.fault.value = undefined;
  }

  private isAt(draft: DraftOrder, place: Place): boolean {
    const { board } = this;
    return board.distance(draft.at, place) < (board.kind === "hex" ? 1 : board.map.step / 3);
  }

  private pick(piece: Piece, wasFanned: boolean): void {
    const view = this.view.value;
    const own = piece.units.filter((unit) => commands(view, unit));
    const isSelected = piece.units.some(({ id }) => this.selected.value.includes(id));
    if (isSelected && piece.units.length > 1 && !wasFanned) {
      this.clearPlot();
      this.isFanned.value = true;
    } else if (isSelected && piece.units.length === 1) {
      this.select([]);
    } else {
      this.select(own.length > 0 ? own : piece.units.slice(0, 1));
    }
  }

  /** Aims the first verb that can target the contact, or else selects it. */
  private tapContact(piece: Piece, place: Place): void {
    const verb = this.verbs.value.find(({ targets }) =>
      targets?.some((each) => samePlace(each, piece.place)),
    );
    const fallback = this.verb.value;
    const canCharge =
      this.board.kind === "table" &&
      this.route.value !== undefined &&
      !this.view.value.briefing?.freePlay;
    if (verb) this.aim(verb, place, piece);
    else if (fallback && (canCharge || fallback.snaps))
      this.aim(fallback, canCharge ? piece.place : place, piece);
    else {
      this.select([], piece.place);
      this.isFanned.value = piece.faces.length > 1;
    }
  }

  private aim(verb: Verb, place: Place, piece: Piece | undefined): void {
    const refusal = verb.refusal?.(place);
    if (refusal) {
      this.draft.value = undefined;
      this.fault.value = { text: refusal, at: place };
    } else if (verb.draft) this.draft.value = verb.draft(verb.snaps && piece ? piece.place : place);
    else this.plot(place, []);
  }

  private amend(path: Place[], place: Place, facing: number | undefined): void {
    const { board } = this;
    if (this.amending.value === "facing") {
      const turned = Math.round(bearing(board.at(path.at(-1)), board.at(place))) % 360;
      this.draft.value = this.route.value?.draft(path, turned);
    } else {
      this.plot(place, path, facing);
    }
    this.amending.value = undefined;
  }

  private plot(goal: Place, before: Place[], facing?: number): void {
    const isReachUnknown =
      this.board.kind === "hex" &&
      !this.view.value.briefing?.freePlay &&
      !this.reach.reply.value &&
      !this.session.isOpen();
    const path = isReachUnknown
      ? "Finding a path needs the server, which cannot be asked now."
      : (this.route.value?.pathTo(goal, before) ?? []);
    if (typeof path !== "string") {
      this.draft.value = this.route.value?.draft(path, facing);
      return;
    }
    if (before.length === 0) this.draft.value = undefined;
    this.fault.value = { text: path, at: goal };
  }
}
