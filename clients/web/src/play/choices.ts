// What the seat and its selection may do now, as the server last said.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Place } from "#wire/board";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { activities, isAwaited, isOnBoard, isReferee } from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { type Board, samePlace } from "../map/board";
import { LiveQuery } from "../net/live-query";
import type { Session } from "../net/session";
import { ableIn, unmovedIn, waitingIn } from "./able-units";
import { LegalOrders } from "./legal-orders";
import { moveOrMarch } from "./march";
import { Route } from "./route";
import { middleOf, placeOfStack, stacksOf } from "./stacks";
import { type DraftOrder, idsOf, type Selection, type Verb } from "./verb";
import { moveLabel, moversIn, verbsFor } from "./verbs";

/** A group of more stacks than this is plotted when a drag ends, and not all along it. */
const mostDragged = 60;

export class Choices {
  readonly selected = signal<string[]>([]);
  /** The label of the verb that the player chose, if they did. */
  readonly armed = signal<string | undefined>(undefined);
  readonly offRoad = signal(false);

  readonly selectedIds = computed(() => new Set(this.selected.value));
  readonly units = computed(() => {
    return this.selected.value.flatMap((id) => unitIn(this.view.value, id) ?? []);
  });
  readonly stacks = computed(() => stacksOf(this.units.value));
  readonly isGroup = computed(() => this.stacks.value.length > 1);
  readonly isHuge = computed(() => this.stacks.value.length > mostDragged);
  /** Where the selected units are. For a group, the place of the stack in its middle. */
  readonly middle = computed(() => {
    const onBoard = this.stacks.value.filter(([first]) => isOnBoard(first));
    return middleOf(
      (onBoard.length > 0 ? onBoard : this.stacks.value).map(placeOfStack),
      this.board,
    );
  });
  readonly canOrder = computed(
    () =>
      !this.session.onlyWatches &&
      this.session.handover.value === undefined &&
      isAwaited(this.view.value) &&
      !isReferee(this.view.value),
  );

  /** The seat's own templates, and in brief those of all its units. */
  readonly templates = computed(() => this.legalForSeat.templates.value ?? []);
  /** Those of the selection, in full. */
  readonly ownTemplates = computed(() => this.legalForUnits.templates.value);
  /** They have been asked for, and have not come. */
  readonly isAsking = computed(
    () =>
      this.canOrder.value &&
      this.units.value.length > 0 &&
      this.session.isOpen() &&
      !this.legalForUnits.reply.value,
  );
  /** The server has been heard on which units can act. */
  readonly knowsEveryUnit = computed(
    () => this.view.value.briefing?.freePlay === true || !!this.legalForSeat.reply.value,
  );
  readonly unitsToAct = computed(() =>
    this.unitsBy(() => ableIn(this.view.value, this.templates.value)),
  );
  /** Those of them that have not had their order for this phase. */
  readonly unitsWaiting = computed(() =>
    this.unitsBy(() => waitingIn(this.view.value, this.templates.value)),
  );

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
      this.verbs.value.find(({ isUsual }) => isUsual),
  );
  /** The last selection's verbs stay up until the next one's are known, so that nothing blinks. */
  readonly shown = computed(() => {
    if (!this.isAsking.value || !this.lastShown?.verb)
      this.lastShown = { verbs: this.verbs.value, verb: this.verb.value };
    return this.lastShown;
  });
  /** How far the selection can move. For a group, the stack in its middle. */
  readonly reach = computed(() => {
    const selection = this.selection.value;
    const movers = this.movers.value;
    if (!selection || this.verb.value?.label !== moveLabel || movers.length === 0) return undefined;
    const reply = this.reachQuery.reply.value;
    const reach = reply?.case === "reach" ? reply.value : undefined;
    const { view, at } = selection;
    const freeView = view.briefing?.freePlay ? view : undefined;
    return new Route(this.board, at, movers, this.offRoad.value, reach, freeView);
  });
  readonly route = computed(() => (this.isGroup.value ? undefined : this.reach.value));

  /** Set while a group's orders are sent, so that the queries are not repeated after each. */
  protected readonly holdsQueries = signal(false);

  private lastShown: { verbs: Verb[]; verb: Verb | undefined } | undefined;
  private readonly legalForSeat: LegalOrders;
  private readonly legalForUnits: LegalOrders;
  private readonly reachQuery: LiveQuery;
  private readonly selection = computed((): Selection | undefined => {
    const [first, ...rest] = this.units.value;
    const at = this.middle.value;
    if (!first || !at) return undefined;
    return {
      view: this.view.value,
      board: this.board,
      units: [first, ...rest],
      at,
      isGroup: this.isGroup.value,
      offRoad: this.offRoad.value,
      templates: this.isAsking.value ? [] : this.ownTemplates.value,
    };
  });
  private readonly movers = computed(() => {
    const selection = this.selection.value;
    return selection ? moversIn(selection).filter(({ at }) => samePlace(at, selection.at)) : [];
  });

  constructor(
    protected readonly session: Session,
    protected readonly view: ReadonlySignal<Snapshot>,
    protected readonly board: Board,
  ) {
    const basis = computed(() => (this.holdsQueries.value ? undefined : view.value));
    const dependsOn = (): unknown => basis.value;
    const named = (units: Unit[]): { units: string[] } | undefined =>
      this.canOrder.value && units.length > 0 ? { units: idsOf(units) } : undefined;
    this.legalForSeat = new LegalOrders(
      session,
      () => (this.canOrder.value ? { brief: true } : undefined),
      dependsOn,
    );
    this.legalForUnits = new LegalOrders(session, () => named(this.units.value), dependsOn);
    const askReach = () => {
      const isWanted =
        board.kind === "hex" &&
        !view.value.briefing?.freePlay &&
        activities(view.value).includes("move");
      const movers = isWanted ? named(this.movers.value) : undefined;
      const value = { ...movers, offRoad: this.offRoad.value };
      return movers && ({ kind: { case: "reach", value } } as const);
    };
    this.reachQuery = new LiveQuery(session, askReach, { dependsOn });
  }

  start(): () => void {
    const stops = [this.legalForUnits, this.reachQuery, this.legalForSeat].map((each) =>
      each.start(),
    );
    return () => stops.forEach((stop) => stop());
  }

  /** Resolves once the queries about the selection are answered, and if asked those about the seat. */
  async answered(aboutSeatToo = false): Promise<void> {
    if (aboutSeatToo) await this.legalForSeat.settled;
    await this.legalForUnits.settled;
    await this.reachQuery.settled;
  }

  /** The move to there, or a march if that is too far, or why there is neither. */
  plotTo(goal: Place, before?: DraftOrder): DraftOrder | string | undefined {
    const [route, [first, ...rest]] = [this.route.value, this.movers.value];
    const isReachUnknown =
      this.board.kind === "hex" &&
      !this.view.value.briefing?.freePlay &&
      !this.reachQuery.reply.value &&
      !this.session.isOpen();
    if (isReachUnknown) return "Finding a path needs the server, which cannot be asked now.";
    const ground = { view: this.view.value, board: this.board, offRoad: this.offRoad.value };
    return route && first && moveOrMarch(ground, route, [first, ...rest], goal, before);
  }

  private unitsBy(fromTemplates: () => string[]): Set<string> {
    const view = this.view.value;
    if (!this.canOrder.value) return new Set();
    return new Set(view.briefing?.freePlay ? unmovedIn(view) : fromTemplates());
  }
}
