// The commanders of a game with couriers, as one of them knows the others.

import type { Briefing, Seat } from "#wire/briefing";
import type { Contact } from "#wire/contact";
import type { Staff } from "#wire/post";
import type { Snapshot } from "#wire/view";
import { areFriends, isReferee, sideOf } from "./seat-context";

/** Whether the seat is a player who knows only what its own units see. */
export const isCommander = (view: Snapshot): boolean =>
  view.briefing?.couriers !== undefined && !isReferee(view);

/** Whether a contact is another command of the seat's own side. An ally's is not. */
export const isFriend = (briefing: Briefing | undefined, contact: Contact): boolean =>
  briefing?.couriers !== undefined &&
  sideOf(contact) !== "" &&
  sideOf(contact) === briefing.seat?.side;

/** The contacts that can be a target, or be in the way. */
export const foreignContacts = ({ briefing, contacts }: Snapshot): Contact[] =>
  contacts.filter((contact) => !isFriend(briefing, contact));

/** The seats to which the scenario gives a friend's formations. Empty for any other contact. */
export function commandersOf(briefing: Briefing | undefined, contact: Contact): string[] {
  if (!isFriend(briefing, contact) || contact.detail.case !== "contents") return [];
  const { side, units } = contact.detail.value;
  const seats = briefing?.seats.filter((seat) => seat.side === side);
  const seatOf = (formation: string): string =>
    seats?.find(({ formations }) => formations.includes(formation))?.name ?? side;
  return [...new Set(units.map(({ formation }) => seatOf(formation)))];
}

/** The other seats of a seat's side and of its allies, which are those that it may write to. */
export function colleaguesOf(briefing: Briefing, seat: string): Seat[] {
  const own = briefing.seats.find(({ name }) => name === seat);
  return briefing.seats.filter(
    ({ name, side }) => own !== undefined && name !== seat && areFriends(briefing, own.side, side),
  );
}

/** Who takes over if a seat resigns. Undefined for a side's last, or for a seat that is not known. */
export function heirOf({ briefing, turn }: Snapshot, seat: string): string | undefined {
  const side = briefing?.seats.find(({ name }) => name === seat)?.side;
  return briefing?.seats.find(
    (each) => each.side === side && each.name !== seat && !turn?.retired.includes(each.name),
  )?.name;
}

/** The side's own seat does, and once that has resigned, the first of the rest that has not. */
export function speaksForSide(view: Snapshot): boolean {
  const { name, side = "" } = view.briefing?.seat ?? {};
  return name === (view.turn?.retired.includes(side) ? heirOf(view, side) : side);
}

export const ownStaff = ({ staffs, briefing }: Snapshot): Staff | undefined =>
  staffs.find(({ seat }) => seat === briefing?.seat?.name);
