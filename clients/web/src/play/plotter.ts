import { batch, computed, effect, signal } from "@preact/signals";
import type { Place } from "#wire/board";
import { RejectionCode } from "#wire/order";
import type { Unit } from "#wire/unit";
import { sentence, withNames } from "../game/format";
import { commands, isReferee, phaseKeyOf } from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { keyOf } from "../map/board";
import type { Answer } from "../net/outbox";
import type { OrderKind } from "../net/session";
import { Choices } from "./choices";
import { dispatch, type Dispatched } from "./dispatch";
import { Forecasts } from "./forecasts";
import { prospectOf } from "./prospect";
import { failureIn, type Shortfall, shortfallOf } from "./shortfall";
import { type StandingOrderChanges, standingOrdersFor } from "./standing-verbs";
import { type DraftOrder, idsOf, ordersOf, unitsAmong, type Verb } from "./verb";

/** These have no chances or costs, and the page offers them only where they are legal. */
const unforecast = ["setStandingOrders", "show", "declareFire"];

/** An order in the making: the selection, its verb and the plot, up to the answer. */
export class Plotter extends Choices {
  /** The selected place, as opposed to an order's target. */
  readonly place = signal<Place | undefined>(undefined);
  readonly isFanned = signal(false);
  /** A tap adds a stack to the selection, and a drag draws a box. */
  readonly isGathering = signal(false);
  readonly isDragging = signal(false);
  readonly draft = signal<DraftOrder | undefined>(undefined);
  /** Confirmed, and yet to be answered. */
  readonly sent = signal<DraftOrder | undefined>(undefined);
  /** How far the orders of a group have got. Setting it to undefined stops the rest. */
  readonly progress = signal<{ answered: number; of: number } | undefined>(undefined);
  /** What the next tap does to a plotted move. */
  readonly amending = signal<"waypoint" | "facing" | undefined>(undefined);
  readonly fault = signal<{ text: string; at: Place | undefined } | undefined>(undefined);
  /** The page chose the selection, and not the player. */
  readonly wasMadeReady = signal(false);
  /** A new group is begun without such a stack. */
  readonly isProvisional = computed(() => this.wasMadeReady.value && !this.isGroup.value);
  /** Resolves once the last order that was confirmed has its answer. */
  sending: Promise<unknown> = Promise.resolve();
  /** When the rest of a group's move was last plotted again. */
  replottedAtMs = -Infinity;
  /** Told of an order that has gone through, with the selection as it was, if it is unchanged. */
  onObeyed: ((dispatched: Dispatched, ordered: Unit[]) => void) | undefined;

  readonly forecasts = new Forecasts(this.session, () => {
    const draft = this.isDragging.value ? undefined : this.draft.value;
    const isWanted =
      draft && !unforecast.includes(draft.order.case ?? "") && !isReferee(this.view.value);
    return isWanted ? ordersOf(draft) : [];
  });
  readonly prospect = computed(() => {
    const draft = this.draft.value;
    return draft && prospectOf(this.view.value, draft, this.forecasts.outlooks.value);
  });
  /** A warning for whatever would drop the plot. */
  readonly unconfirmed = computed(() => {
    const draft = this.prospect.value?.refusal === undefined ? this.draft.value : undefined;
    return (
      draft && `A plotted order is not confirmed, and will be dropped. ${sentence(draft.text)}`
    );
  });

  private standingOrders = Promise.resolve();

  override start(): () => void {
    // The plot is cleared when the phase changes or its units move.
    const plotBasis = computed(() =>
      [phaseKeyOf(this.view.value), ...this.units.value.map(({ at }) => keyOf(at))].join(" "),
    );
    const stops = [super.start(), this.forecasts.start()];
    stops.push(effect(() => (plotBasis.value ? this.clearPlot() : undefined)));
    // Nobody would see what the rest of a group ran into.
    stops.push(() => (this.progress.value = undefined));
    return () => stops.forEach((stop) => stop());
  }

  select(units: Unit[], place = units.find(({ inTray }) => !inTray)?.at): void {
    batch(() => {
      this.clearPlot();
      this.selected.value = idsOf(units);
      this.place.value = place;
      this.isFanned.value = this.wasMadeReady.value = false;
    });
  }

  makeReady(units: Unit[]): void {
    batch(() => {
      this.select(units);
      this.wasMadeReady.value = true;
    });
  }

  add(units: Unit[]): void {
    const view = this.view.value;
    const kept = this.isProvisional.value ? [] : this.units.value;
    this.select([...new Set([...kept, ...units])].filter((unit) => commands(view, unit)));
  }

  /** Takes the units out of the selection if they are all in it, and otherwise adds them. */
  toggle(units: Unit[]): void {
    const ids = new Set(idsOf(units));
    const areIn = units.every(({ id }) => this.selectedIds.value.has(id));
    if (!areIn || this.isProvisional.value) this.add(units);
    else this.select(this.units.value.filter(({ id }) => !ids.has(id)));
  }

  /** Stops a group's orders, or clears the plot if there is one, or else the selection. */
  cancel(): void {
    this.isGathering.value = false;
    if (this.progress.value) this.progress.value = undefined;
    else if (this.draft.value ?? this.armed.value ?? this.fault.value) this.clearPlot();
    else this.select([]);
  }

  choose(verb: Verb): void {
    const at = this.middle.value;
    batch(() => {
      this.clearPlot();
      this.isFanned.value = this.isGathering.value = false;
      if (verb.hint) this.armed.value = verb.label;
      else if (at && verb.draft) this.propose(verb.draft(at), at);
    });
  }

  /** Plots the order, or shows at that place why there is none. */
  propose(draft: DraftOrder | string, at: Place): void {
    batch(() => {
      this.draft.value = typeof draft === "string" ? undefined : draft;
      this.fault.value = typeof draft === "string" ? { text: draft, at } : undefined;
    });
  }

  clearPlot(): void {
    batch(() => {
      this.draft.value = this.armed.value = this.amending.value = this.fault.value = undefined;
    });
  }

  async confirm(): Promise<void> {
    const [draft, orders] = [this.draft.value, this.prospect.value?.orders];
    if (!draft || !orders?.length) return;
    if (this.sent.value) {
      this.fault.value = { text: "Your last order has had no answer yet.", at: draft.at };
      return;
    }
    const [selected, ordered] = [this.selected.value, this.units.value];
    this.clearPlot();
    this.wasMadeReady.value = false;
    const dispatched = await (this.sending = this.send(draft, orders));
    const shortfall = shortfallOf(this.view.value, dispatched);
    const hasGoneOn = this.selected.value !== selected || this.draft.value !== undefined;
    if (shortfall && orders.length > 1 && !hasGoneOn) this.offerAgain(draft, shortfall);
    else if (shortfall) this.fault.value = { text: shortfall.sentences.join(" "), at: draft.at };
    else if (this.selected.value === selected) this.onObeyed?.(dispatched, ordered);
  }

  /** An order replaces all of a unit's settings, so each change waits for the one before it. */
  changeStandingOrders(changes: StandingOrderChanges): void {
    const [ids, at] = [this.selected.value, this.middle.value];
    if (this.draft.value?.order.case === "setStandingOrders") this.clearPlot();
    this.standingOrders = this.standingOrders.then(async () => {
      const orders = standingOrdersFor(unitsAmong(this.view.value.units, ids), changes);
      const dispatched = await dispatch(this.session, this.view, orders);
      const text = shortfallOf(this.view.value, dispatched)?.sentences.join(" ");
      if (text) this.fault.value = { text, at };
    });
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

  private async send(draft: DraftOrder, orders: OrderKind[]): Promise<Dispatched> {
    const isMany = orders.length > 1;
    batch(() => {
      this.sent.value = draft;
      this.holdsQueries.value = isMany;
      this.progress.value = isMany ? { answered: 0, of: orders.length } : undefined;
    });
    const dispatched = await dispatch(this.session, this.view, orders, (answered) => {
      this.progress.value &&= { answered, of: orders.length };
      return this.progress.value !== undefined;
    });
    batch(() => {
      this.sent.value = this.progress.value = undefined;
      this.holdsQueries.value = false;
    });
    return dispatched;
  }

  /** Selects those of a group that are still without their order, and plots a move for them anew. */
  private offerAgain(draft: DraftOrder, { left, sentences }: Shortfall): void {
    const view = this.view.value;
    const rest = unitsAmong(view.units, left);
    const resumed = this.canOrder.value ? draft.resume?.(view, rest) : undefined;
    this.replottedAtMs = performance.now();
    this.select(rest);
    this.propose(
      typeof resumed === "object"
        ? { ...resumed, notes: [...sentences, ...(resumed.notes ?? [])] }
        : [...sentences, resumed ?? []].flat().join(" "),
      draft.at,
    );
  }

  /** For an order that holds only for the game as it is on screen. */
  private async giveOnSight(order: OrderKind): Promise<void> {
    const answer = await this.session.order(order, this.view.value.sequence);
    const text = failureIn(answer, this.view.value);
    this.fault.value = text ? { text, at: undefined } : undefined;
  }
}
