// Letters on their way, which only the referee is told of.

import { type Courier, type CourierGone, type CourierRode, LetterFate } from "#wire/desk";
import type { Event } from "#wire/event";
import type { Snapshot } from "#wire/view";
import { countOf, listed, seatName, sentence } from "./format";
import { atPlace, fromTo } from "./landmarks";
import type { LogEntry } from "./log-line";

export const courierIn = (view: Snapshot, id: number): Courier | undefined =>
  view.couriers.find((each) => each.id === id);

/** Such as "from Ney to Grouchy". */
export const addressOf = ({ briefing }: Snapshot, { letter }: Courier): string =>
  `from ${seatName(briefing, letter?.from ?? "")} to ${seatName(briefing, letter?.to ?? "")}`;

/** What the referee has done to a letter, as words that go before "the letter". */
export function tamperingWith(old: Courier, now: Courier): string[] {
  const [was, delay] = [old.progress?.delay ?? 0, now.progress?.delay ?? 0];
  return [
    old.letter?.text !== now.letter?.text && "changed the text of",
    old.letter?.hasMap !== now.letter?.hasMap && "took the map out of",
    delay !== was && (delay > 0 ? `delayed by ${countOf(delay, "turn")}` : "sent on"),
  ].filter((words) => words !== false);
}

function changeLine(courier: Courier, view: Snapshot): LogEntry | undefined {
  const [old, address] = [courierIn(view, courier.id), addressOf(view, courier)];
  const at = courier.progress?.at;
  const changes = old ? tamperingWith(old, courier) : [];
  if (old && changes.length === 0) return undefined;
  const text = old
    ? `the referee ${listed(changes)} the letter ${address}`
    : `a ${courier.forged ? "forged " : ""}letter ${address} sets out ${atPlace(view, at)}`;
  return { kind: "report", text: sentence(text), at };
}

function rideLine({ id, path }: CourierRode, view: Snapshot): LogEntry | undefined {
  const courier = courierIn(view, id);
  const start = courier?.progress?.at;
  if (!courier || !start || path.length === 0) return undefined;
  const route = [start, ...path];
  const text = `The courier ${addressOf(view, courier)} rides ${fromTo(view, route)}.`;
  return { kind: "move", text, at: path.at(-1), ride: { courier, route } };
}

/** What became of the letter is told when it is filed, but not why nobody read it. */
function givingUpLine({ id, fate }: CourierGone, view: Snapshot): LogEntry | undefined {
  const courier = courierIn(view, id);
  if (!courier || fate !== LetterFate.ABANDONED) return undefined;
  const text = `The courier ${addressOf(view, courier)} gives up.`;
  return { kind: "report", text, at: courier.progress?.at };
}

export function courierLine(
  { case: kind, value }: Event["kind"],
  view: Snapshot,
): LogEntry | undefined {
  if (kind === "courierChanged") return changeLine(value, view);
  if (kind === "courierRode") return rideLine(value, view);
  return kind === "courierGone" ? givingUpLine(value, view) : undefined;
}
