import { create, equals } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import type { Event, Update } from "#wire/event";
import {
  type Order,
  OrderSchema,
  type Rejection,
  RejectionCode,
  RejectionSchema,
} from "#wire/order";
import { type GivenOrder, OrderStore } from "./order-store";

/** Neither is set if a hot-seat handover came before the answer. */
export interface Answer {
  update?: Update;
  rejection?: Rejection;
}

/** An order that an earlier page left unanswered, and what came of it. */
export interface Recovered {
  order: Order;
  answer: Answer;
}

interface Waiting extends GivenOrder {
  /** Both are missing if an earlier page gave the order. */
  answer?: Promise<Answer>;
  resolve?: (answer: Answer) => void;
}

/** These mean the same whenever they arrive. */
const timeless: Order["kind"]["case"][] = [
  "chat",
  "letter",
  "roll",
  "pointAt",
  "report",
  "setStandingOrders",
  "setWebhook",
  "inviteSpectators",
  "openTable",
  "replaceLink",
];

function overtakes({ kind: event }: Event, { kind: { value: order } }: Order): boolean {
  if (event.case === "unitMoved" || event.case === "unitPlaced")
    return order !== undefined && "units" in order && order.units.includes(event.value.id);
  return event.case === "phaseBegan" || event.case === "reset";
}

/** The orders of the seat at the screen that have had no answer. */
export class Outbox {
  readonly size = signal(0);
  /** Whether the last order would outlast the page. */
  readonly isStored = signal(true);
  readonly recovered = signal<Recovered[]>([]);

  private readonly waiting = new Map<string, Waiting>();
  private store: OrderStore | undefined;

  constructor(private readonly gameId: string) {}

  /** Takes up the orders that this browser holds for the seat. With none, it shows nobody's. */
  open(seat: string | undefined): void {
    this.store = seat === undefined ? undefined : new OrderStore(this.gameId, seat);
    if (!this.store) {
      this.waiting.clear();
      this.recovered.value = [];
    }
    for (const given of this.store?.load() ?? [])
      if (!this.waiting.has(given.order.id)) this.waiting.set(given.order.id, given);
    this.size.value = this.waiting.size;
  }

  orders(): Order[] {
    return [...this.waiting.values()].map(({ order }) => order);
  }

  has(orderId: string): boolean {
    return this.waiting.has(orderId);
  }

  /** The sequence at which the oldest was given. */
  since(): bigint | undefined {
    return [...this.waiting.values()]
      .map(({ sequence }) => sequence)
      .sort((a, b) => Number(a - b))[0];
  }

  /** A repeat of the last order, while that waits, is not added, and shares its answer. */
  add(order: Order, sequence: bigint): Promise<Answer> {
    const last = [...this.waiting.values()].at(-1);
    if (last?.answer && equals(OrderSchema, last.order, { ...order, id: last.order.id }))
      return last.answer;
    const entry: Waiting = { order, sequence };
    entry.answer = new Promise((resolve) => (entry.resolve = resolve));
    this.isStored.value = this.store?.save(entry) ?? false;
    this.size.value = this.waiting.set(order.id, entry).size;
    return entry.answer;
  }

  settle(orderId: string, answer: Answer): void {
    const entry = this.waiting.get(orderId);
    if (!entry) return;
    this.waiting.delete(orderId);
    this.store?.forget(orderId);
    this.size.value = this.waiting.size;
    if (entry.resolve) entry.resolve(answer);
    else this.recovered.value = [...this.recovered.peek(), { order: entry.order, answer }];
  }

  /**
   * Rejects each order that never arrived, and that would now be carried out in another phase or
   * from another place than was meant. `updates` are all that the seat was told after `since`.
   */
  dropOvertaken(updates: Update[]): void {
    const overtaken = [...this.waiting.values()].filter(({ order, sequence }) => {
      const later = updates.filter((update) => update.sequence > sequence);
      return (
        !timeless.includes(order.kind.case) &&
        !later.some(({ orderId }) => orderId === order.id) &&
        later.some(({ events }) => events.some((event) => overtakes(event, order)))
      );
    });
    const rejection = create(RejectionSchema, {
      code: RejectionCode.STALE,
      message: "the game moved on before that order arrived",
    });
    for (const { order } of overtaken) this.settle(order.id, { rejection });
  }
}
