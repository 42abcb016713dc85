// A line of the game's log, with what the map and the account need to tell it in their own ways.

import type { Place } from "#wire/board";
import type { Contact, Contents } from "#wire/contact";
import type { Courier } from "#wire/desk";
import type { Unit } from "#wire/unit";

/** Where a line goes in the account of what happened. */
export type Topic =
  "combat" | "found" | "lost" | "seen" | "friend" | "letter" | "dice" | "referee" | "report";

/** Own units that moved together, or a contact. */
export interface Mover {
  /** Every place on it, from the start. */
  route: Place[];
  units?: Unit[];
  contact?: Contact;
  /** The ids that the contact had before and after: it changes on a way through another stack. */
  ids?: [number, number];
}

/** Strength that one of the seat's own units lost. */
export interface Loss {
  /** As it was before. */
  unit: Unit;
  /** Not set if it was destroyed. */
  left?: number;
}

export interface LogEntry {
  kind: "phase" | "move" | "sighting" | "combat" | "report" | "chat" | "dice" | "edit";
  text: string;
  at?: Place;
  topic?: Topic;
  movers?: Mover[];
  /** A courier, and every place that he passed, from the start. */
  ride?: { courier: Courier; route: Place[] };
  /** For a combat: where it came from, as far as the seat can see. */
  origins?: Place[];
  losses?: Loss[];
  /** For a combat: a word or two for the map, on each place where harm was seen. */
  hits?: { at: Place; text: string }[];
  /** For a combat that did harm: the end of `text`, which says what. */
  upshot?: string;
  /** For chat and dice. */
  speaker?: string;
  /** A message, which counts as unread until its tab is opened. The seat's own are not. */
  inbox?: "Chat" | "Log" | "Letters";
  /** The counters that were shown. */
  shown?: Contents;
  /** A mark for the map, at `at`. */
  callout?: { kind: "pointer" | "fire"; text: string; radius?: number };
  /** It calls for an answer at the table, so it is also shown over the map as it comes. */
  isNews?: boolean;
  /** The key of the phase that it begins. */
  begins?: string;
  /** The key of the phase that the referee rewound the game to. */
  rewindsTo?: string;
}

/** The indexes, in an update, of the first and last events that a line tells. */
export interface Span {
  first: number;
  last: number;
}

export interface Told extends LogEntry {
  span: Span;
}

export interface LogLine extends Told {
  sequence: bigint;
  /** The number of the turn in which it happened. */
  turn: number;
}

export const spanAt = (index: number): Span => ({ first: index, last: index });
