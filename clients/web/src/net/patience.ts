// Waiting: for a link's allowance to come back, and for answers that may never come.

import { RejectionCode } from "#wire/order";
import type { Reply } from "#wire/query";
import type { Answer } from "./outbox";
import type { OrderKind, QueryKind, Session } from "./session";

const retryMs = 1000;
const mostTries = 5;

export const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

async function retried<Result>(
  attempt: () => Promise<Result>,
  codeOf: (result: Result) => RejectionCode | undefined,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    const result = await attempt();
    if (codeOf(result) !== RejectionCode.UNAVAILABLE || tries === mostTries) return result;
    await sleep(retryMs);
  }
}

/** Asks again if the link has sent too much. Undefined if the connection is lost. */
export const askPatiently = (
  session: Session,
  kind: QueryKind,
  seat?: string,
): Promise<Reply["kind"] | undefined> =>
  retried(
    async () => (await session.ask(kind, seat))?.kind,
    (reply) => (reply?.case === "refusal" ? reply.value.code : undefined),
  );

/** `isStillMeant` is asked before each further try. */
export function orderPatiently(
  session: Session,
  order: OrderKind,
  isStillMeant: () => boolean,
): Promise<Answer> {
  let last: Answer | undefined;
  return retried(
    async () => (last = last && !isStillMeant() ? last : await session.order(order)),
    ({ rejection }) => (isStillMeant() ? rejection?.code : undefined),
  );
}

export function batchesOf<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
