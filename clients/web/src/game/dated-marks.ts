// The marks of the maps that came with letters, less those that later knowledge has overtaken.

import type { Contact, LastKnown, SeenUnit } from "#wire/contact";
import type { Snapshot } from "#wire/view";
import { keyOf } from "../map/board";
import { isFriend } from "./commanders";
import { isOnBoard, sideOf } from "./seat-context";
import { seenIn } from "./stack-changes";

export interface DatedMark {
  contact: Contact;
  mark: LastKnown;
  /** The seat whose map it is from. */
  from: string;
}

/** Empty for a unit with no name, which could be any of its kind. */
const identityOf = (
  side: string,
  { name, type, formation }: Pick<SeenUnit, "name" | "type" | "formation">,
): string => name && JSON.stringify([side, name, type, formation]);

const identitiesIn = (contact: Contact): string[] =>
  seenIn(contact).map((unit) => identityOf(sideOf(contact), unit));

/** The latest turn in which each place was seen to be held, and each named unit was seen. */
class Sightings {
  private readonly places = new Map<string, number>();
  private readonly units = new Map<string, number>();

  constructor(private readonly view: Snapshot) {
    for (const unit of view.units.filter(isOnBoard)) {
      this.places.set(`enemy ${keyOf(unit.at)}`, Infinity);
      this.places.set(`friend ${keyOf(unit.at)}`, Infinity);
      this.units.set(identityOf(unit.side, unit), Infinity);
    }
    for (const contact of view.contacts) this.note(contact, Infinity);
    for (const { contact, turn } of view.lastKnown) if (contact) this.note(contact, turn);
  }

  note(contact: Contact, turn: number): void {
    const raise = (turns: Map<string, number>, key: string): unknown =>
      turns.set(key, Math.max(turn, turns.get(key) ?? 0));
    raise(this.places, this.placeKey(contact));
    for (const identity of identitiesIn(contact)) raise(this.units, identity);
  }

  holdsPlace({ contact, mark }: DatedMark): boolean {
    return (this.places.get(this.placeKey(contact)) ?? -1) >= mark.turn;
  }

  /** Two sightings of one turn are both kept, since nothing says which was the later. */
  hasSeenSince(identity: string, turn: number): boolean {
    return identity !== "" && (this.units.get(identity) ?? -1) > turn;
  }

  private placeKey(contact: Contact): string {
    return `${isFriend(this.view.briefing, contact) ? "friend" : "enemy"} ${keyOf(contact.at)}`;
  }
}

/** The names that one map shows twice in a turn, and which so stand for no one unit. */
function sharedNamesIn(marks: DatedMark[]): Set<string> {
  const [met, shared] = [new Set<string>(), new Set<string>()];
  for (const { contact, mark, from } of marks) {
    for (const identity of identitiesIn(contact)) {
      const key = `${from} ${mark.turn} ${identity}`;
      if (met.has(key)) shared.add(identity);
      met.add(key);
    }
  }
  return shared;
}

/** The latest first. */
export function datedMarksIn(view: Snapshot): DatedMark[] {
  const all = view.enclosures.flatMap(({ from, marks }) =>
    marks.flatMap((mark) => (mark.contact ? { contact: mark.contact, mark, from } : [])),
  );
  if (all.length === 0) return all;
  const [sightings, shared] = [new Sightings(view), sharedNamesIn(all)];
  const current: DatedMark[] = [];
  for (const dated of all.sort((one, other) => other.mark.turn - one.mark.turn)) {
    const { contact, mark } = dated;
    const identities = identitiesIn(contact);
    const hasMovedOn =
      identities.length > 0 &&
      identities.every((each) => !shared.has(each) && sightings.hasSeenSince(each, mark.turn));
    if (!hasMovedOn && !sightings.holdsPlace(dated)) current.push(dated);
    sightings.note(contact, mark.turn);
  }
  return current;
}
