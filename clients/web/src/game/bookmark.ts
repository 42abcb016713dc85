// Where a player left off. It is worked out from the transcript, so it needs no storage.

import type { Event, Update } from "#wire/event";
import type { Snapshot } from "#wire/view";
import { samePlace } from "../map/board";
import { waitsForNews } from "./seat-context";
import { unitIn } from "./unit-index";

export interface Bookmark {
  /** The sequence of the answer to the seat's last order of play. */
  acted: bigint;
  /** What comes after this is news. That includes the answer, if it has more than was ordered. */
  since: bigint;
}

export const bookmarkAt = (sequence: bigint): Bookmark => ({ acted: sequence, since: sequence });
export const noBookmark = bookmarkAt(0n);

/** An answer does not name its order, but these are all that the orders outside play bring. */
function isOutsidePlay({ case: kind, value }: Event["kind"], view: Snapshot): boolean {
  switch (kind) {
    case "notice":
      return ["said", "rolled", "pointed", "reported"].includes(value.kind.case ?? "");
    case "unitPlaced": {
      // Standing orders. An edit by hand comes with an event of its own.
      const old = unitIn(view, value.id);
      return old !== undefined && samePlace(old.at, value.at) && old.arrives === value.arrives;
    }
    case "unitChanged":
      return unitIn(view, value.id)?.topRank !== value.topRank;
    default:
      return ["consentChanged", "letterFiled", "staffChanged"].includes(kind ?? "");
  }
}

/** The end of a phase, with its results, or the enemy's reply to the order. */
function isNews({ case: kind, value }: Event["kind"]): boolean {
  if (kind === "notice")
    return value.kind.case === "combat" && value.kind.value.defenders.length > 0;
  return kind === "phaseBegan" || kind === "gameEnded" || kind === "seatReady";
}

/** For the answer to one of the seat's orders. Undefined if that was no order of play. */
export function bookmarkFor(before: Snapshot, { sequence, events }: Update): Bookmark | undefined {
  // The answer to a seat that waits brings all that it missed, whatever the order was.
  if (waitsForNews(before)) return undefined;
  if (events.every(({ kind }) => isOutsidePlay(kind, before))) return undefined;
  return { acted: sequence, since: sequence - (events.some(({ kind }) => isNews(kind)) ? 1n : 0n) };
}

/** The log is in order of sequence, so this costs only as much as there are such lines. */
export function linesAfter<Line extends { sequence: bigint }>(log: Line[], since: bigint): Line[] {
  let start = log.length;
  while ((log[start - 1]?.sequence ?? since) > since) start--;
  return log.slice(start);
}
