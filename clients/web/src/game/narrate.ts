// Turns events into the lines of the game's log.

import type { Place } from "#wire/board";
import type { Contents } from "#wire/contact";
import { type Event, HaltCause, type Update } from "#wire/event";
import { Announcement } from "#wire/notice";
import type { Snapshot, Turn } from "#wire/view";
import { isReferee } from "./seat-context";
import { editText, pathText, placeOfEdit } from "./edits";
import { fold } from "./fold";
import { engagementText, noticeLine } from "./notices";
import { describeContactEvent, routeOf, sighting } from "./sightings";
import { hazardName, offerText } from "./table-talk";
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
  kind: "phase" | "move" | "sighting" | "combat" | "report" | "chat" | "dice" | "edit";
  text: string;
  at?: Place;
  /** For a move: every place on it, from the start. */
  route?: Place[];
  /** For chat and dice. */
  speaker?: string;
  /** The counters that were shown. */
  shown?: Contents;
  /** A mark for the map, at `at`. */
  callout?: { kind: "pointer" | "fire"; text: string; radius?: number };
  /** It calls for an answer at the table, so it is also shown over the map as it comes. */
  isNews?: boolean;
}

export interface LogLine extends LogEntry {
  sequence: bigint;
}

/** Picks out the events that another of the same update tells better. */
function retoldIn({ events }: Update): (event: Event["kind"]) => boolean {
  const edited = new Set<string>();
  let [meetsHazard, setsConditions] = [false, false];
  for (const { kind } of events) {
    if (kind.case === "edited" || kind.case === "editUndone")
      for (const { id } of [...kind.value.before, ...kind.value.after]) edited.add(id);
    const notice = kind.case === "notice" ? kind.value.kind : undefined;
    meetsHazard ||= notice?.case === "hazardMet";
    setsConditions ||=
      notice?.case === "announced" && notice.value.what === Announcement.CONDITIONS;
  }
  return ({ case: kind, value }) => {
    if (kind === "unitRemoved") return edited.has(value);
    if (kind === "unitPlaced" || kind === "unitDestroyed") return edited.has(value.id);
    if (kind === "moveHalted") return meetsHazard && value.cause === HaltCause.HAZARD;
    return kind === "hazardPlaced" ? meetsHazard : kind === "turnChanged" && setsConditions;
  };
}

/** Gives the view after an update, and adds its lines to `log`. */
export function narrate(before: Snapshot, update: Update, log: LogLine[]): Snapshot {
  // A move arrives as one event per step. It is logged as one line, at the last step's position.
  const moves = new Map<string, LogLine>();
  const lines = new Set<LogLine>();
  const isRetold = retoldIn(update);
  const after = fold(before, update, (event, view) => {
    const entry = isRetold(event) ? undefined : describeEvent(event, view);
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
        view,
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
    describePlayEvent(event, view) ??
    describeFreePlayEvent(event, view)
  );
}

const haltCauses: Record<HaltCause, string> = {
  [HaltCause.UNSPECIFIED]: "another side is in the way",
  [HaltCause.NEW_CONTACT]: "there is a new contact",
  [HaltCause.UNDER_FIRE]: "the enemy has opened fire",
  [HaltCause.NO_ROOM]: "there is no room",
  [HaltCause.ZONE_OF_CONTROL]: "that is in an enemy's zone of control",
  [HaltCause.HAZARD]: "there is a hazard",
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
      return {
        ...about(value.id, `moves to ${placeName(value.to, view.briefing)}`, "move"),
        at: value.to,
        route,
      };
    }
    case "unitHit":
      return about(value.id, `loses ${value.loss} strength`, "combat");
    case "unitDestroyed":
      return about(value.id, "is destroyed", "combat");
    case "unitRemoved":
      return about(value, "is taken out of the game", "report");
    case "unitPlaced": {
      const old = unitIn(view, value.id);
      if (value.inTray)
        return old?.inTray
          ? undefined
          : { kind: "report", text: `${unitName(value)} is in the tray.` };
      const arrives = value.arrives === 0 && old?.arrives !== 0;
      if (!arrives && placeName(old?.at, view.briefing) === placeName(value.at, view.briefing)) {
        return old?.strength === value.strength
          ? undefined
          : about(value.id, `now has strength ${value.strength}`, "report");
      }
      const where = `at ${placeName(value.at, view.briefing)}`;
      const text =
        value.arrives > 0
          ? `${unitName(value)} is due ${where} in turn ${value.arrives}.`
          : `${unitName(value)} ${arrives ? "arrives" : "is placed"} ${where}.`;
      return { kind: arrives ? "report" : "move", text, at: value.at };
    }
    case "moveHalted": {
      const first = unitIn(view, value.units[0]);
      const isInside =
        !value.before || [HaltCause.ZONE_OF_CONTROL, HaltCause.HAZARD].includes(value.cause);
      const how = first?.arrives ? "could not enter at" : isInside ? "halted at" : "halted before";
      const at = isInside && !first?.arrives ? first?.at : value.before;
      const text = `${unitsNamed(view, value.units)} ${how} ${placeName(at, view.briefing)}`;
      return {
        kind: "report",
        text: `${text}: ${haltCauses[value.cause]}.`,
        at,
        isNews: view.briefing?.freePlay,
      };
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
      if (
        value.offer &&
        (!view.turn?.offer || offerText(view, value.offer) !== offerText(view, view.turn.offer))
      )
        return report(`the end on offer is ${offerText(view, value.offer)}`);
      if (value.paused === view.turn?.paused) return report(changesIn(value, view));
      return report(value.paused ? "play is paused" : "play goes on");
    case "gameEnded":
      return {
        kind: "phase",
        text: resultText(view.briefing, value) + (value.text && ` ${sentence(value.text)}`),
      };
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

function describeFreePlayEvent(
  { case: kind, value }: Event["kind"],
  view: Snapshot,
): LogEntry | undefined {
  const { briefing } = view;
  switch (kind) {
    case "edited":
    case "editUndone": {
      const text = `${kind === "edited" ? "" : "Undone. "}${editText(briefing, value)}.`;
      const speaker =
        value.seat === briefing?.seat?.name ? undefined : seatName(briefing, value.seat);
      return { kind: "edit", text, at: placeOfEdit(value), speaker };
    }
    case "pathTaken":
      return { kind: "edit", text: pathText(view, value), at: value.to };
    case "hazardPlaced":
    case "hazardRemoved": {
      const isOwn = isReferee(view) || value.side === briefing?.seat?.side;
      const what = kind === "hazardRemoved" ? "is gone from" : isOwn ? "is laid at" : "is found at";
      const text = `${hazardName(view, value)} ${what} ${placeName(value.at, briefing)}.`;
      return value.at && { kind: "report", text, at: value.at };
    }
    default:
      return undefined;
  }
}
