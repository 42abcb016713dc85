import type { Briefing, Seat } from "#wire/briefing";
import type { Snapshot } from "#wire/view";
import { inTurn } from "../game/format";
import { awaitedSeats, waitsForNews } from "../game/seat-context";

export const playerSeats = (briefing: Briefing): Seat[] =>
  briefing.seats.filter(({ side }) => side);

export const hasLeft = ({ turn }: Snapshot, { name, side }: Seat): boolean =>
  turn !== undefined && (turn.retired.includes(name) || turn.resigned.includes(side));

export const playingSeats = (view: Snapshot): Seat[] =>
  view.briefing ? playerSeats(view.briefing).filter((seat) => !hasLeft(view, seat)) : [];

/** Why a seat's own view stands still, for someone who looks on. Undefined unless it waits. */
export const waitingNote = (view: Snapshot): string | undefined =>
  waitsForNews(view)
    ? `Waits for news, and was last told anything ${inTurn(view.turn?.number ?? 0)}.`
    : undefined;

export interface Standing {
  kind: "left" | "waits" | "awaited" | "idle";
  text: string;
}

export const awaited: Standing = { kind: "awaited", text: "The game waits for this seat" };

/** What a seat is doing, from the referee's view. */
export function standingOf(view: Snapshot, seat: Seat): Standing {
  if (hasLeft(view, seat)) return { kind: "left", text: "Has resigned" };
  const until = view.waiting.find((each) => each.seat === seat.name)?.until;
  if (until) return { kind: "waits", text: `Waits for news, until turn ${until}` };
  if (awaitedSeats(view).some(({ name }) => name === seat.name)) return awaited;
  const text = view.ready.includes(seat.name) ? "Has ended the phase" : "Has no part in this phase";
  return { kind: "idle", text };
}
