// Lines up the transcripts of a game's seats in time.
//
// Seats that wait for news let one order run through many phases, all at one position. So a moment
// is a position, and a fraction that grows with the phases begun there.

import type { Update } from "#wire/event";
import type { Transcript } from "#wire/query";

const phasesIn = ({ events }: Update): number =>
  events.filter(({ kind }) => kind.case === "phaseBegan").length;

const endsWait = ({ events }: Update, seat: string): boolean =>
  events.some(
    ({ kind }) =>
      kind.case === "gameEnded" ||
      (kind.case === "waitingChanged" && kind.value.seat === seat && kind.value.until === 0),
  );

/** How many phases began `before` each update, and the `count` with all but the last of its own. */
function phaseCounts({ updates }: Transcript): { before: number; count: number }[] {
  let total = 0;
  return updates.map((update) => {
    const [before, own] = [total, phasesIn(update)];
    total += own;
    return { before, count: before + Math.max(own - 1, 0) };
  });
}

/**
 * The moment of each of a seat's updates. Every seat is told of every phase in the end, but one
 * that waits is told late, so the referee's transcript says where each was begun, and when it woke.
 */
export function momentsOf(transcript: Transcript, seat: string, truth: Transcript): number[] {
  const [starts, wakings] = [new Map<bigint, number>(), new Map<bigint, number>()];
  phaseCounts(truth).forEach(({ before, count }, index) => {
    const [position, update] = [truth.positions[index], truth.updates[index]];
    if (position === undefined || !update) return;
    if (!starts.has(position)) starts.set(position, before);
    if (!wakings.has(position) && endsWait(update, seat)) wakings.set(position, count);
  });
  return phaseCounts(transcript).map(({ before, count }, index) => {
    const [position, update] = [transcript.positions[index], transcript.updates[index]];
    if (position === undefined || !update) return index + 1;
    const woke = endsWait(update, seat) ? wakings.get(position) : undefined;
    const begun = Math.max(0, (woke ?? count) - (starts.get(position) ?? before));
    return Number(position) + begun / (begun + 1);
  });
}
