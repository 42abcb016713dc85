import type { Briefing, Seat } from "#wire/briefing";

export const playerSeats = (briefing: Briefing): Seat[] =>
  briefing.seats.filter(({ side }) => side);
