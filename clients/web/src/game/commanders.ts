// The commanders of a game with couriers, as one of them knows the others.

import type { Briefing, Seat } from "#wire/briefing";
import type { Contact } from "#wire/contact";
import { areFriends, sideOf } from "./seat-context";

/** Whether a contact is another command of the seat's own side. An ally's is not. */
export const isFriend = (briefing: Briefing | undefined, contact: Contact): boolean =>
  briefing?.couriers !== undefined &&
  sideOf(contact) !== "" &&
  sideOf(contact) === briefing.seat?.side;

/** The other seats of a seat's side and of its allies, which are those that it may write to. */
export function colleaguesOf(briefing: Briefing, seat: string): Seat[] {
  const own = briefing.seats.find(({ name }) => name === seat);
  return briefing.seats.filter(
    ({ name, side }) => own !== undefined && name !== seat && areFriends(briefing, own.side, side),
  );
}
