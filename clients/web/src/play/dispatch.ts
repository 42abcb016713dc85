// Sends the orders of one draft in turn, and stops when there is something new to decide on.

import type { ReadonlySignal } from "@preact/signals";
import { type Event, HaltCause } from "#wire/event";
import { RejectionCode } from "#wire/order";
import type { Snapshot } from "#wire/view";
import { isFriend } from "../game/commanders";
import { phaseKeyOf, sealsOrders } from "../game/seat-context";
import type { Answer } from "../net/outbox";
import { batchesOf, orderPatiently } from "../net/patience";
import type { OrderKind, Session } from "../net/session";

export interface Dispatched {
  answers: { order: OrderKind; answer: Answer }[];
  unsent: OrderKind[];
}

const sentAtOnce = 25;
/** Each wave waits for its answers and is drawn, so a huge group would otherwise take minutes. */
const mostWaves = 30;

/** What a move has met with, in words that follow its units' names. */
export function encounterIn({ update }: Answer, { briefing }: Snapshot): string | undefined {
  const events = update?.events.map(({ kind }) => kind) ?? [];
  if (events.some((each) => each.case === "notice" && each.value.kind.case === "combat"))
    return "came under fire";
  const halt = events.find((each) => each.case === "moveHalted");
  if (halt && halt.value.cause !== HaltCause.NEW_CONTACT) return "had to stop short";
  const findsStranger = ({ case: kind, value }: Event["kind"]): boolean =>
    kind === "contactFound" && !(value.contact && isFriend(briefing, value.contact));
  return events.some(findsStranger) ? "made a new contact" : undefined;
}

const isLost = ({ update, rejection }: Answer): boolean =>
  !update &&
  (!rejection || [RejectionCode.STALE, RejectionCode.UNAVAILABLE].includes(rejection.code));

/**
 * Moves that take effect at once go one at a time, or in waves if there are many, since the player
 * would not have sent the rest into what the first has found. `goOn` is told how many have been
 * answered.
 */
export async function dispatch(
  session: Session,
  view: ReadonlySignal<Snapshot>,
  orders: OrderKind[],
  goOn: (answered: number) => boolean = () => true,
): Promise<Dispatched> {
  const phase = phaseKeyOf(view.value);
  const isStillMeant = (): boolean => phaseKeyOf(view.value) === phase;
  const isWary = ["move", "march"].includes(orders[0]?.case ?? "") && !sealsOrders(view.value);
  const answers: Dispatched["answers"] = [];
  const wave = Math.min(isWary ? Math.ceil(orders.length / mostWaves) : Infinity, sentAtOnce);
  for (const some of batchesOf(orders, wave)) {
    const latest = await Promise.all(
      some.map(async (order) => ({
        order,
        answer: await orderPatiently(session, order, isStillMeant),
      })),
    );
    answers.push(...latest);
    const stops = latest.some(
      ({ answer }) => isLost(answer) || (isWary && encounterIn(answer, view.value)),
    );
    if (stops || !isStillMeant() || !goOn(answers.length)) break;
  }
  return { answers, unsent: orders.slice(answers.length) };
}
