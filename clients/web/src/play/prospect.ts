// What a plotted order will come to: whether it would be refused, its chances, and what it costs.

import { RejectionCode } from "#wire/order";
import type { Odds } from "#wire/query";
import type { Snapshot } from "#wire/view";
import { countOf, unitsNamed, withNames } from "../game/format";
import { isBookkeeping, markerText, meaningOf } from "../game/markers";
import { unitIn } from "../game/unit-index";
import type { OrderKind } from "../net/session";
import type { Outlook } from "./forecasts";
import { refusalsText } from "./shortfall";
import { type DraftOrder, namedBy, ordersOf } from "./verb";

export interface MarkerChange {
  text: string;
  meaning?: string;
  isLoss: boolean;
}

export interface Prospect {
  /** Those of the draft's orders that would be accepted. */
  orders: OrderKind[];
  /** Why there are none. */
  refusal?: string;
  notes: string[];
  changes: MarkerChange[];
  odds: Odds[];
  caveats: string[];
}

/** "Disguised" and "running" read after "be". "Searchlight" does not. */
const isAdjective = (marker: string): boolean =>
  /^(\w+ed|\w+ing|in-.*|\w+-in|hidden)$/.test(marker);

function changeText(names: string, marker: string, isLoss: boolean): string {
  if (isBookkeeping(marker)) return `What this will mean for ${names}:`;
  if (marker === "fieldwork") return `${names} will leave the fieldwork behind.`;
  if (marker === "digging") return `${names} will stop digging in.`;
  const state = isAdjective(marker) ? markerText(marker) : `marked “${markerText(marker)}”`;
  return `${names} will ${isLoss ? "no longer " : ""}be ${state}.`;
}

function markerChanges(view: Snapshot, orders: OrderKind[], outlooks: Outlook[]): MarkerChange[] {
  const [lost, gained] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const note = (list: Map<string, string[]>, markers: string[], id: string): void => {
    for (const marker of markers) if (!list.get(marker)?.push(id)) list.set(marker, [id]);
  };
  // The forecast leaves out the markers that every rule set has.
  const moves = orders.filter((order) => order.case === "move" && order.value.path?.length);
  for (const id of moves.flatMap(namedBy)) {
    const markers = unitIn(view, id)?.markers ?? [];
    note(
      lost,
      markers.filter((each) => each === "fieldwork" || each === "digging"),
      id,
    );
  }
  for (const change of outlooks.flatMap(({ forecast }) => forecast?.markers ?? [])) {
    note(
      lost,
      change.lost.filter((each) => !isBookkeeping(each)),
      change.unit,
    );
    note(gained, change.gained, change.unit);
  }
  return [lost, gained].flatMap((list) =>
    [...list].map(([marker, ids]) => ({
      text: changeText(unitsNamed(view, ids), marker, list === lost),
      meaning: meaningOf(view.briefing, marker)?.text,
      isLoss: list === lost,
    })),
  );
}

export function prospectOf(view: Snapshot, draft: DraftOrder, outlooks: Outlook[]): Prospect {
  const all = ordersOf(draft);
  // Each is judged as if it came first, but the plan counts on the room that those before it make.
  const reasons = outlooks.map(({ refusal }, index) =>
    refusal && (index === 0 || refusal.code !== RejectionCode.OVERSTACKED)
      ? withNames(view, refusal.message)
      : undefined,
  );
  const orders = all.filter((_, index) => !reasons[index]);
  const refusals = all.flatMap((order, index) => {
    const reason = reasons[index];
    return reason ? { units: namedBy(order), reason } : [];
  });
  if (orders.length === 0)
    return { orders, refusal: reasons[0], notes: [], changes: [], odds: [], caveats: [] };
  const { odds = [], caveats = [] } = outlooks[0]?.forecast ?? {};
  const notes = [...(draft.notes ?? []), ...refusalsText(view, refusals, "will be left out")];
  return { orders, notes, changes: markerChanges(view, orders, outlooks), odds, caveats };
}

/** Whether there is something that the player should read before the order goes. */
export const givesPause = ({ refusal, notes, changes }: Prospect): boolean =>
  refusal !== undefined || notes.length > 0 || changes.some(({ isLoss }) => isLoss);

export interface Glance {
  enemyLoss: number;
  retreat: number;
  ownLoss: number;
  nothing: number;
}

/** An outcome may count under several, so they need not add up to 1. */
export function glanceAt({ chances }: Odds): Glance {
  const glance = { enemyLoss: 0, retreat: 0, ownLoss: 0, nothing: 0 };
  for (const { outcome, probability } of chances) {
    const { defenderLoss = 0, attackerLoss = 0, retreat = 0 } = outcome ?? {};
    if (defenderLoss > 0) glance.enemyLoss += probability;
    if (retreat > 0) glance.retreat += probability;
    if (attackerLoss > 0) glance.ownLoss += probability;
    if (defenderLoss + attackerLoss + retreat === 0) glance.nothing += probability;
  }
  return glance;
}

/** Only what is certain is 0% or 100%. A half goes towards 50, so that two opposites make 100. */
export function percent(chance: number): string {
  const isCertain = chance < 1e-9 || chance > 1 - 1e-9;
  const whole = Math.round(chance * 100 + (chance < 0.5 ? 1e-6 : -1e-6));
  return `${isCertain ? whole : Math.min(Math.max(whole, 1), 99)}%`;
}

export function spanText({ leastDefence, mostDefence }: Odds): string {
  if (mostDefence === 0n) return `${leastDefence}+`;
  return leastDefence === mostDefence ? `${leastDefence}` : `${leastDefence}–${mostDefence}`;
}

export function outcomeText({ outcome }: Odds["chances"][number], isTable: boolean): string {
  const { defenderLoss = 0, attackerLoss = 0, retreat = 0 } = outcome ?? {};
  const distance = isTable ? countOf(retreat, "step") : `${retreat} hex${retreat > 1 ? "es" : ""}`;
  const enemy = [defenderLoss > 0 && `loses ${defenderLoss}`, retreat > 0 && `retreats ${distance}`]
    .filter(Boolean)
    .join(" and ");
  const parts = [enemy && `enemy ${enemy}`, attackerLoss > 0 && `you lose ${attackerLoss}`];
  return parts.filter(Boolean).join(", ") || "no effect";
}
