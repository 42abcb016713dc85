// Asks what would come of orders that have not been given.

import { batch, computed, effect, signal } from "@preact/signals";
import { type Rejection, RejectionCode } from "#wire/order";
import type { Forecast } from "#wire/query";
import { askPatiently, batchesOf } from "../net/patience";
import type { OrderKind, Session } from "../net/session";

/** Neither is set if the server could not tell. */
export interface Outlook {
  forecast?: Forecast;
  refusal?: Rejection;
}

/** Few enough that they hold up no other query for long. */
const askedAtOnce = 50;
/** A connection can be dead for far longer before that is noticed. */
const longestWaitMs = 1500;
/** These say nothing of the order: the server is too busy, or knows no such question. */
const unhelpful = [RejectionCode.UNAVAILABLE, RejectionCode.MALFORMED];

async function outlookOf(session: Session, kind: OrderKind): Promise<Outlook> {
  const reply = await askPatiently(session, { case: "forecast", value: { order: { kind } } });
  if (reply?.case === "forecast") return { forecast: reply.value };
  return reply?.case === "refusal" && !unhelpful.includes(reply.value.code)
    ? { refusal: reply.value }
    : {};
}

/** An outlook for each of some orders, asked for again when they or the view change. */
export class Forecasts {
  private readonly orders = computed(() => JSON.stringify(this.wanted()));
  private readonly answer = signal({ orders: "[]", outlooks: [] as Outlook[] });
  private readonly overdue = signal("");

  /** In the order of `wanted`. Empty until they have all come. */
  readonly outlooks = computed(() =>
    this.answer.value.orders === this.orders.value ? this.answer.value.outlooks : [],
  );
  private readonly isOnItsWay = computed(
    () => this.session.isOpen() && !["[]", this.answer.value.orders].includes(this.orders.value),
  );
  /** The answer is on its way, and not so late that the player should go on without it. */
  readonly isAwaited = computed(
    () => this.isOnItsWay.value && this.overdue.value !== this.orders.value,
  );

  constructor(
    private readonly session: Session,
    private readonly wanted: () => OrderKind[],
  ) {}

  /** Also true if there is nothing to ask. */
  get hasCome(): boolean {
    return ["[]", this.answer.peek().orders].includes(this.orders.peek());
  }

  start(): () => void {
    const stopAsking = effect(() => {
      const orders = this.orders.value;
      const question = {
        isOpen: orders !== "[]" && this.session.isOpen() && !!this.session.view.value,
      };
      if (question.isOpen) void this.ask(orders, question);
      else this.answer.value = { orders: "[]", outlooks: [] };
      return () => void (question.isOpen = false);
    });
    const stopTiming = effect(() => {
      const orders = this.orders.value;
      this.overdue.value = "";
      const timer = setTimeout(() => (this.overdue.value = orders), longestWaitMs);
      return () => clearTimeout(timer);
    });
    return () => batch(() => [stopAsking, stopTiming].forEach((stop) => stop()));
  }

  /** Resolves once the answer has come, however late, or is no longer asked for. */
  async settled(): Promise<void> {
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      stop = this.isOnItsWay.subscribe((isOnItsWay) => isOnItsWay || resolve());
    });
    stop?.();
  }

  private async ask(orders: string, question: { isOpen: boolean }): Promise<void> {
    const outlooks: Outlook[] = [];
    for (const some of batchesOf(JSON.parse(orders) as OrderKind[], askedAtOnce)) {
      outlooks.push(...(await Promise.all(some.map((each) => outlookOf(this.session, each)))));
      if (!question.isOpen) return;
    }
    this.answer.value = { orders, outlooks };
  }
}
