import { create } from "@bufbuild/protobuf";
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Place, PlaceSchema } from "#wire/board";
import { RejectionCode } from "#wire/order";
import type { OrderTemplate } from "#wire/query";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { activities, isAwaited, isReferee, phaseKeyOf } from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { sentence, withNames } from "../game/format";
import type { Board } from "../map/board";
import { LiveQuery } from "../net/live-query";
import type { Answer } from "../net/outbox";
import type { OrderKind, Session } from "../net/session";
import { ableIn, unmovedIn } from "./able-units";
import { Route } from "./route";
import type { DraftOrder, Selection, Verb } from "./verb";
import { moversIn, verbsFor } from "./verbs";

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

/** An order in the making: the selection, its verb and the plot, up to the answer. */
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

  clearPlot(): void {
    this.draft.value = this.armed.value = this.amending.value = this.fault.value = undefined;
  }

  /** Resolves once the queries about the selection are answered. */
  async answered(): Promise<void> {
    await this.legalForUnits.settled;
    await this.reach.settled;
  }

  /** The path to there, or why there is none. */
  pathTo(goal: Place, before: Place[]): Place[] | string {
    const isReachUnknown =
      this.board.kind === "hex" &&
      !this.view.value.briefing?.freePlay &&
      !this.reach.reply.value &&
      !this.session.isOpen();
    return isReachUnknown
      ? "Finding a path needs the server, which cannot be asked now."
      : (this.route.value?.pathTo(goal, before) ?? []);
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
}
