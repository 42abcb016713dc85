// What a seat learns of other sides, as sentences. Each claims no more than its events prove.

import type { Contact, LastKnown } from "#wire/contact";
import { Fate } from "#wire/event";
import type { Snapshot } from "#wire/view";
import { samePlace } from "../map/board";
import { foreignContacts, isFriend } from "./commanders";
import { contactName, listed, seenUnitName, shortContactName, sideName } from "./format";
import { fromTo, placed } from "./landmarks";
import { type LogEntry, type Mover, spanAt, type Told, type Topic } from "./log-line";
import { sideOf } from "./seat-context";
import { missingFrom, seenIn, trafficBetween } from "./stack-changes";
import type { Track } from "./tracks";

function sighting(
  view: Snapshot,
  text: string,
  { at }: Contact,
  topic?: Topic,
  more = "",
): LogEntry {
  return { kind: "sighting", text: `${placed(text, view, at)}.${more && ` ${more}`}`, at, topic };
}

/** The event has only the survivors, so the loss is worked out from what was there before. */
function lossInStack(now: Contact, old: Contact, view: Snapshot): LogEntry {
  const gone = missingFrom(now, old).map(seenUnitName);
  const rest = `Still there: ${contactName(view.briefing, now)}.`;
  if (gone.length === 1) {
    const text = `Seen destroyed: ${listed(gone)} of ${sideName(view.briefing, sideOf(now))}`;
    return sighting(view, text, now, "lost", rest);
  }
  // Of several, some may only have been lost from sight at the same moment.
  const missing = gone.length > 0 ? `No longer seen: ${listed(gone)}. ` : "";
  return sighting(view, "Seen destroyed: part of the stack", now, "lost", missing + rest);
}

export function moversOf({ route, first, best, last, isNew, source }: Track): Mover[] {
  const ids: [number, number] = [isNew || source ? 0 : first.id, last.id];
  return route.length > 1 ? [{ route, contact: best, ids }] : [];
}

/** Its contents are as they were, so whoever came has gone again. */
function isAsItWas(view: Snapshot, { first, last, lost }: Track): boolean {
  const [before, after] = [first, last].map((each) => contactName(view.briefing, each));
  return !lost && last.detail.case === "contents" && before === after;
}

function moveLine(track: Track, view: Snapshot): LogEntry {
  const { best, route, lost, source, host } = track;
  const isNew = track.isNew || (source !== undefined && isAsItWas(view, source));
  const joins = host !== undefined && !isAsItWas(view, host);
  const way = fromTo(view, route, true);
  const name = shortContactName(view.briefing, best);
  const start = isNew
    ? `${best.observed ? "Sighted" : "Located"}: ${name}, moving ${way}`
    : `Seen moving: ${name}, ${way}`;
  const fate = lost?.fate === Fate.DESTROYED ? "destroyed" : "lost from sight";
  const end = joins ? ", into another stack" : lost ? `, and ${fate} there` : "";
  const topic = isNew ? "found" : lost && !joins ? "lost" : "seen";
  const movers = moversOf(track);
  return { kind: "sighting", text: `${start}${end}.`, at: route.at(-1), topic, movers };
}

function standingLine(track: Track, view: Snapshot): LogEntry | undefined {
  const { first, best, last, isNew, lost, isHost, changes } = track;
  const name = shortContactName(view.briefing, lost ? best : last);
  if (lost?.fate === Fate.DESTROYED) return sighting(view, `Seen destroyed: ${name}`, last, "lost");
  if (isNew) {
    const how = lost ? "Glimpsed" : best.observed ? "Sighted" : "Located";
    return sighting(view, `${how}: ${name}`, last, "found", lost ? "Lost from sight again." : "");
  }
  if (lost) {
    // `seenLeaving` proves no move: a unit that the referee hides or removes has it too.
    const more = lost.seenLeaving ? "The place is still in view." : "";
    return sighting(view, `Lost from sight: ${name}, last seen`, last, "lost", more);
  }
  const lastTold = changes.filter(({ losses }) => losses).at(-1)?.after ?? first;
  if (isHost || shortContactName(view.briefing, lastTold) === name) return undefined;
  return changeLine(lastTold, last, view);
}

function changeLine(before: Contact, after: Contact, view: Snapshot): LogEntry {
  const nameOf = (contact: Contact): string => shortContactName(view.briefing, contact);
  const traffic = trafficBetween(before, after);
  if (traffic?.came) {
    const how = `${after.observed ? "Sighted" : "Located"}: ${nameOf(traffic.party)}, in the stack`;
    return sighting(view, how, after, "found");
  }
  if (traffic)
    return sighting(view, `No longer seen: ${nameOf(traffic.party)}, in the stack`, after, "lost");
  if (after.detail.case === "positionOnly" && before.detail.case !== "positionOnly") {
    const text = `No longer identified: ${nameOf(before)}`;
    return sighting(view, text, after, "seen", "Something is still there.");
  }
  const how = after.observed ? "Now seen" : "Now known as";
  return sighting(view, `${how}: ${nameOf(after)}`, after, "seen");
}

/** For those that no combat tells. A named stack that is lost and found at once is only found. */
export function sightingLines(tracks: Track[], view: Snapshot): Told[] {
  const namesOf = ({ best }: Track): string =>
    seenIn(best).every(({ name }) => name) ? seenIn(best).map(seenUnitName).join() : "";
  const found = new Set(tracks.filter(({ isNew }) => isNew).map(namesOf));
  found.delete("");
  const isFoundAgain = (track: Track): boolean =>
    track.lost?.fate === Fate.OUT_OF_SIGHT &&
    !track.isNew &&
    track.route.length === 1 &&
    found.has(namesOf(track));
  return tracks.flatMap((track) =>
    track.claim || isFoundAgain(track) ? [] : trackLines(track, view),
  );
}

function trackLines(track: Track, view: Snapshot): Told[] {
  const { span, route, changes } = track;
  if (!span) return [];
  const line = route.length > 1 ? moveLine(track, view) : standingLine(track, view);
  const losses = changes
    .filter((change) => change.losses)
    .map(({ before, after, index }) => ({
      ...lossInStack(after, before, view),
      span: spanAt(index),
    }));
  const lines = [...(line ? [{ ...line, span }] : []), ...losses];
  if (!isFriend(view.briefing, track.best)) return lines;
  return lines.map((each) => ({ ...each, topic: "friend" }));
}

export function openingSighting(view: Snapshot, contact: Contact): LogEntry {
  const how = contact.observed ? "In sight" : "Located";
  return sighting(view, `${how}: ${shortContactName(view.briefing, contact)}`, contact);
}

export function clearedMarkLine(view: Snapshot, mark: LastKnown | undefined): LogEntry | undefined {
  if (!mark?.contact || mark.seenLeaving) return undefined;
  const { contact } = mark;
  // A friend's mark goes only when its units are seen again, which has a line of its own.
  if (isFriend(view.briefing, contact)) return undefined;
  if (foreignContacts(view).some(({ at }) => samePlace(at, contact.at))) return undefined;
  return sighting(view, `No sign now of ${shortContactName(view.briefing, contact)}`, contact);
}
