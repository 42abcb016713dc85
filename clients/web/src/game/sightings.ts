// What a seat learns of other sides, as sentences. Each claims no more than its event proves.

import type { Place } from "#wire/board";
import type { Contact, SeenUnit } from "#wire/contact";
import { type ContactLost, type Event, Fate } from "#wire/event";
import type { Snapshot } from "#wire/view";
import { capitalised, contactName, listed, placeName, seenUnitName, sideName } from "./format";
import type { LogEntry } from "./narrate";
import { sideOf } from "./seat-context";

export const sighting = (
  view: Snapshot,
  text: string,
  at: Place | undefined,
  more = "",
): LogEntry => ({
  kind: "sighting",
  text: `${capitalised(text)} at ${placeName(at, view.briefing)}.${more && ` ${more}`}`,
  at,
});

export const routeOf = (...places: (Place | undefined)[]): Place[] =>
  places.flatMap((each) => each ?? []);

/** `units`, less one that matches for each of `others`. */
function without(
  units: SeenUnit[],
  others: SeenUnit[],
  keyOf: (unit: SeenUnit) => string,
): SeenUnit[] {
  const unmatched = others.map(keyOf);
  return units.filter((unit) => {
    const index = unmatched.indexOf(keyOf(unit));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

/** The units that have gone from a stack. None if the seat cannot tell which they are. */
function missingFrom({ detail: now }: Contact, old: Contact | undefined): SeenUnit[] {
  if (old?.detail.case !== "contents" || old.detail.value.top || now.case !== "contents") return [];
  const [before, after] = [old.detail.value.units, now.value.units];
  const kindOf = ({ name, type, formation }: SeenUnit): string =>
    JSON.stringify([name, type, formation]);
  const weakened = without(after, before, seenUnitName);
  const gone = without(without(before, after, seenUnitName), weakened, kindOf);
  return gone.some((unit) => weakened.map(kindOf).includes(kindOf(unit))) ? [] : gone;
}

/** The event has only the survivors, so the loss is worked out from what was there before. */
function lossInStack(now: Contact, old: Contact | undefined, view: Snapshot): LogEntry {
  const gone = missingFrom(now, old).map(seenUnitName);
  const rest = `Still there: ${contactName(view.briefing, now)}.`;
  if (gone.length === 1)
    return sighting(
      view,
      `Seen destroyed: ${listed(gone)} of ${sideName(view.briefing, sideOf(now))}`,
      now.at,
      rest,
    );
  // Of several, some may only have been lost from sight at the same moment.
  const missing = gone.length > 0 ? `No longer seen: ${listed(gone)}. ` : "";
  return sighting(view, "Seen destroyed: part of the stack", now.at, missing + rest);
}

function lossOfContact(
  view: Snapshot,
  { fate, seenLeaving }: ContactLost,
  name: string,
  at: Place | undefined,
): LogEntry {
  if (fate === Fate.DESTROYED) return sighting(view, `Seen destroyed: ${name}`, at);
  if (fate === Fate.JOINED) return sighting(view, `Joined another stack: ${name}, last alone`, at);
  // `seenLeaving` proves no move: a unit that the referee hides or removes has it too.
  return sighting(
    view,
    `Lost from sight: ${name}, last seen`,
    at,
    seenLeaving ? "The place is still in view." : "",
  );
}

function changeOfContact(
  now: Contact,
  old: Contact | undefined,
  view: Snapshot,
): LogEntry | undefined {
  const name = contactName(view.briefing, now);
  const isSame = old && contactName(view.briefing, old) === name;
  if (isSame && placeName(old.at, view.briefing) === placeName(now.at, view.briefing))
    return undefined;
  return sighting(view, `${now.observed ? "Now seen" : "Now known as"}: ${name}`, now.at);
}

export function describeContactEvent(
  { case: kind, value }: Event["kind"],
  view: Snapshot,
): LogEntry | undefined {
  const known = (id: number | undefined) => view.contacts.find((contact) => contact.id === id);
  if (kind === "contactFound" && value.contact) {
    const how = value.splitFrom ? "Split off" : value.contact.observed ? "Sighted" : "Located";
    return sighting(view, `${how}: ${contactName(view.briefing, value.contact)}`, value.contact.at);
  }
  if (kind === "contactChanged" && value.contact) {
    const describe = value.losses ? lossInStack : changeOfContact;
    return describe(value.contact, known(value.contact.id), view);
  }
  if (kind === "lastKnownCleared") {
    const mark = view.lastKnown.find(({ contact }) => contact?.id === value.id);
    const isFoundAgain = view.contacts.some(
      ({ at }) => placeName(at, view.briefing) === placeName(mark?.contact?.at, view.briefing),
    );
    if (!mark?.contact || isFoundAgain || mark.seenLeaving) return undefined;
    return sighting(
      view,
      `No sign now of ${contactName(view.briefing, mark.contact)}`,
      mark.contact.at,
    );
  }
  if (kind !== "contactMoved" && kind !== "contactLost") return undefined;
  const contact = known(value.id);
  if (!contact) return undefined;
  const name = contactName(view.briefing, contact);
  if (kind === "contactLost") return lossOfContact(view, value, name, contact.at);
  const text = `Seen moving: ${name}, to ${placeName(value.to, view.briefing)}.`;
  return { kind: "sighting", text, at: value.to, route: routeOf(contact.at, value.to) };
}
