// Turns events into the lines of the game's log.

import type { Place } from "#wire/board";
import { type Event, HaltCause, type Update } from "#wire/event";
import type { Snapshot, Turn } from "#wire/view";
import { isReferee } from "./seat-context";
import { fold } from "./fold";
import { engagementText, noticeLine } from "./notices";
import { describeContactEvent, routeOf, sighting } from "./sightings";
import { unitIn } from "./unit-index";
import {
  contactName,
  listed,
  phaseName,
  placeName,
  resultText,
  seatName,
  sentence,
  spaced,
  unitName,
  unitNamed,
  unitsNamed,
  withNames,
} from "./format";

export interface LogEntry {
  kind: "phase" | "move" | "sighting" | "combat" | "report" | "chat" | "dice";
  text: string;
  at?: Place;
  /** For a move: every place on it, from the start. */
  route?: Place[];
  /** For chat and dice. */
  speaker?: string;
}

export interface LogLine extends LogEntry {
  sequence: bigint;
}

/** Gives the view after an update, and adds its lines to `log`. */
export function narrate(before: Snapshot, update: Update, log: LogLine[]): Snapshot {
  // A move arrives as one event per step. It is logged as one line, at the last step's position.
  const moves = new Map<string, LogLine>();
  const lines = new Set<LogLine>();
  const after = fold(before, update, (event, view) => {
    const entry = describeEvent(event, view);
    if (!entry) return;
    const line = { ...entry, sequence: update.sequence };
    if (event.case === "unitMoved" || event.case === "contactMoved") {
      const mover = `${event.case} ${event.value.id}`;
      const earlier = moves.get(mover);
      if (earlier?.route && line.at) line.route = [...earlier.route, line.at];
      if (earlier) lines.delete(earlier);
      moves.set(mover, line);
    }
    lines.add(line);
  });
  for (const line of lines) log.push(line);
  return after;
}

/** The log lines that can be made from a snapshot alone. */
export function narrateOpening(view: Snapshot): LogLine[] {
  const entries: LogEntry[] = [
    ...view.log.flatMap((notice) => noticeLine(notice, view) ?? []),
    { kind: "phase", text: phaseName(view.briefing, view.turn) },
    ...view.contacts.map((contact) =>
      sighting(
        `${contact.observed ? "In sight" : "Located"}: ${contactName(view.briefing, contact)}`,
        contact.at,
      ),
    ),
  ];
  return entries.map((line) => ({ ...line, sequence: view.sequence }));
}

export function narrateTranscript(opening: Snapshot, updates: Update[]): LogLine[] {
  const log = narrateOpening(opening);
  updates.reduce((view, update) => narrate(view, update, log), opening);
  return log;
}

function describeEvent(event: Event["kind"], view: Snapshot): LogEntry | undefined {
  return (
    describeUnitEvent(event, view) ??
    describeContactEvent(event, view) ??
    describePlayEvent(event, view)
  );
}

const haltCauses: Record<HaltCause, string> = {
  [HaltCause.UNSPECIFIED]: "another side is in the way",
  [HaltCause.NEW_CONTACT]: "there is a new contact",
  [HaltCause.UNDER_FIRE]: "the enemy has opened fire",
  [HaltCause.NO_ROOM]: "there is no room",
  [HaltCause.ZONE_OF_CONTROL]: "an enemy's zone of control",
  [HaltCause.HAZARD]: "a hazard",
};

function describeUnitEvent(
  { case: kind, value }: Event["kind"],
  view: Snapshot,
): LogEntry | undefined {
  const placeOf = (id: string): Place | undefined => unitIn(view, id)?.at;
  const about = (id: string, text: string, lineKind: LogEntry["kind"]): LogEntry => ({
    kind: lineKind,
    text: `${unitNamed(view, id)} ${text}.`,
    at: placeOf(id),
  });
  switch (kind) {
    case "unitMoved": {
      const route = routeOf(placeOf(value.id), value.to);
      return { ...about(value.id, `moves to ${placeName(value.to)}`, "move"), at: value.to, route };
    }
    case "unitHit":
      return about(value.id, `loses ${value.loss} strength`, "combat");
    case "unitDestroyed":
      return about(value.id, "is destroyed", "combat");
    case "unitRemoved":
      return about(value, "is taken out of the game", "report");
    case "unitPlaced": {
      const old = unitIn(view, value.id);
      const arrives = value.arrives === 0 && old?.arrives !== 0;
      if (!arrives && placeName(old?.at) === placeName(value.at)) {
        return old?.strength === value.strength
          ? undefined
          : about(value.id, `now has strength ${value.strength}`, "report");
      }
      const where = `at ${placeName(value.at)}`;
      const text =
        value.arrives > 0
          ? `${unitName(value)} is due ${where} in turn ${value.arrives}.`
          : `${unitName(value)} ${arrives ? "arrives" : "is placed"} ${where}.`;
      return { kind: arrives ? "report" : "move", text, at: value.at };
    }
    case "moveHalted": {
      const how = unitIn(view, value.units[0])?.arrives ? "could not enter at" : "halted before";
      const text = `${unitsNamed(view, value.units)} ${how} ${placeName(value.before)}`;
      return { kind: "report", text: `${text}: ${haltCauses[value.cause]}.`, at: value.before };
    }
    default:
      return undefined;
  }
}

function changesIn(turn: Turn, view: Snapshot): string {
  const changed = turn.conditions.filter(
    ({ name, value }) => view.turn?.conditions.find((old) => old.name === name)?.value !== value,
  );
  return listed(changed.map(({ name, value }) => `${spaced(name)} is now ${spaced(value)}`));
}

function describePlayEvent(
  { case: kind, value }: Event["kind"],
  view: Snapshot,
): LogEntry | undefined {
  const report = (text: string): LogEntry | undefined =>
    text ? { kind: "report", text: sentence(text) } : undefined;
  switch (kind) {
    case "phaseBegan": {
      const changes = changesIn(value, view);
      return { kind: "phase", text: phaseName(view.briefing, value) + (changes && `; ${changes}`) };
    }
    case "turnChanged":
      if (value.paused === view.turn?.paused) return report(changesIn(value, view));
      return report(value.paused ? "play is paused" : "play goes on");
    case "gameEnded":
      return { kind: "phase", text: resultText(view.briefing, value) };
    case "seatReady":
      if (!isReferee(view)) return undefined;
      return { kind: "move", text: `The phase is over for ${seatName(view.briefing, value)}.` };
    case "orderUnsealed":
      return report(value.dropped && `An order was dropped. ${withNames(view, value.dropped)}`);
    case "reset":
      return report(`the referee rewound the game to ${phaseName(view.briefing, value.turn)}`);
    case "engagementSettled":
      return { kind: "combat", text: engagementText(value, view), at: value.target };
    case "notice":
      return noticeLine(value, view);
    default:
      return undefined;
  }
}
