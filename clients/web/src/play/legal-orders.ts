// The server's templates of legal orders, however many replies they take.

import { create } from "@bufbuild/protobuf";
import { computed, type ReadonlySignal } from "@preact/signals";
import { LegalOrdersSchema, type OrderTemplate, type Reply } from "#wire/query";
import { LiveQuery, type QueryRequest } from "../net/live-query";
import { askPatiently, batchesOf } from "../net/patience";
import type { Session } from "../net/session";

const unitsPerReply = 200;

/** Joins the pages into one reply. It gives up once the question is out of date. */
export async function askEveryPage(
  session: Session,
  { kind }: QueryRequest,
  isWanted: () => boolean,
): Promise<Reply["kind"] | undefined> {
  if (kind.case !== "legalOrders") return undefined;
  const { units = [], brief } = kind.value;
  const pages: OrderTemplate[][] = [];
  for (const named of units.length > 0 ? batchesOf(units, unitsPerReply) : [[]]) {
    let skip = 0;
    do {
      const value = { units: named, brief, skip };
      const reply = await askPatiently(session, { case: "legalOrders", value });
      if (reply?.case !== "legalOrders" || !isWanted())
        return reply?.case === "refusal" ? reply : undefined;
      pages.push(reply.value.templates);
      skip = reply.value.next;
    } while (skip > 0);
  }
  return { case: "legalOrders", value: create(LegalOrdersSchema, { templates: pages.flat() }) };
}

export class LegalOrders extends LiveQuery {
  /** Undefined until the server has said. */
  readonly templates: ReadonlySignal<OrderTemplate[] | undefined> = computed(() =>
    this.reply.value?.case === "legalOrders" ? this.reply.value.value.templates : undefined,
  );

  constructor(
    session: Session,
    question: () => { units?: string[]; brief?: boolean } | undefined,
    dependsOn: () => unknown,
  ) {
    const request = (): QueryRequest | undefined => {
      const value = question();
      return value && { kind: { case: "legalOrders", value } };
    };
    super(session, request, { dependsOn, ask: askEveryPage });
  }
}
