// What was not carried out of the orders that were confirmed, and why.

import { RejectionCode } from "#wire/order";
import type { Snapshot } from "#wire/view";
import { sentence, unitsNamed, withNames } from "../game/format";
import type { Answer } from "../net/outbox";
import { type Dispatched, encounterIn } from "./dispatch";
import { namedBy } from "./verb";

/** Why an order did not go through, if it did not. */
export function failureIn({ update, rejection }: Answer, view: Snapshot): string | undefined {
  if (update) return undefined;
  if (!rejection) return "The seat was handed over before that order had an answer.";
  return rejection.code === RejectionCode.STALE
    ? "Something changed before that order arrived. Look again, and give it anew."
    : withNames(view, rejection.message);
}

export interface Refusal {
  units: string[];
  reason: string;
}

const mostReasons = 3;

/** A sentence for each reason, which names those that it stops. `fate` follows their names. */
export function refusalsText(view: Snapshot, refusals: Refusal[], fate: string): string[] {
  const byReason = new Map<string, string[]>();
  for (const { units, reason } of refusals)
    if (!byReason.get(reason)?.push(...units)) byReason.set(reason, [...units]);
  const all = [...byReason];
  const others = all.slice(mostReasons).flatMap(([, units]) => units);
  return [
    ...all
      .slice(0, mostReasons)
      .map(([reason, units]) => `${unitsNamed(view, units)} ${fate}. ${reason}`),
    ...(others.length > 0 ? [`${unitsNamed(view, others)} ${fate} too.`] : []),
  ];
}

export interface Shortfall {
  /** The ids of the units that are still without their order. */
  left: string[];
  sentences: string[];
}

/** Undefined if every order was carried out. */
export function shortfallOf(view: Snapshot, dispatched: Dispatched): Shortfall | undefined {
  const { answers, unsent } = dispatched;
  const refusals = answers.flatMap(({ order, answer }) => {
    const reason = failureIn(answer, view);
    return reason ? { units: namedBy(order), reason } : [];
  });
  if (refusals.length + unsent.length === 0) return undefined;
  const waiting = unsent.flatMap(namedBy);
  const left = [...refusals.flatMap(({ units }) => units), ...waiting];
  if (answers.length + unsent.length === 1)
    return { left, sentences: refusals.map(({ reason }) => reason) };
  const [pause = `No order has been sent for ${unitsNamed(view, waiting)}`] = answers.flatMap(
    ({ order, answer }) => {
      const encounter = encounterIn(answer, view);
      return encounter
        ? `${unitsNamed(view, namedBy(order))} ${encounter}, so the rest have waited`
        : [];
    },
  );
  const sentences = refusalsText(view, refusals, "could not obey");
  return { left, sentences: unsent.length > 0 ? [...sentences, sentence(pause)] : sentences };
}
