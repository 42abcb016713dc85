// Turns events into the lines of the game's log.

import { type Event, HaltCause, type Update } from "#wire/event";
import { Announcement } from "#wire/notice";
import type { Snapshot } from "#wire/view";
import { inheritedLine } from "./campaign-lines";
import { fightLine } from "./combat-effects";
import { Fights } from "./combats";
import { isFriend } from "./commanders";
import { correctionLine, placedBy } from "./corrections";
import { eventLine } from "./event-lines";
import { fold } from "./fold";
import { phaseName, seatName } from "./format";
import { orderText } from "./order-text";
import { type LogEntry, type LogLine, spanAt, type Told } from "./log-line";
import { MarkerChanges } from "./marker-changes";
import { noticeLine } from "./notices";
import { isReferee, refereeName, waitsForNews } from "./seat-context";
import { clearedMarkLine, openingSighting, sightingLines } from "./sightings";
import { Tracks } from "./tracks";
import { Trails } from "./trails";
import { unitIn } from "./unit-index";

/** Picks out the events that another of the same update tells better. */
function retoldIn(events: Event[]): (event: Event["kind"], view: Snapshot) => boolean {
  const edited = new Set<string | undefined>();
  let [meetsHazard, isCorrected] = [false, false];
  const announced = new Set<Announcement>();
  for (const { kind } of events) {
    if (kind.case === "edited" || kind.case === "editUndone")
      for (const { id } of [...kind.value.before, ...kind.value.after]) edited.add(id);
    const notice = kind.case === "notice" ? kind.value.kind : undefined;
    meetsHazard ||= notice?.case === "hazardMet";
    isCorrected ||= notice?.case === "corrected";
    if (notice?.case === "announced") announced.add(notice.value.what);
  }
  return (event, view) => {
    const { case: kind, value } = event;
    if (edited.has(placedBy(event))) return true;
    if (kind === "edited") return isCorrected && value.seat === refereeName;
    if (kind === "moveHalted") return meetsHazard && value.cause === HaltCause.HAZARD;
    if (kind === "unitRemoved") return announced.has(Announcement.HANDED_OVER);
    if (kind === "contactLost" && announced.has(Announcement.HANDED_OVER))
      return view.contacts.some((each) => each.id === value.id && isFriend(view.briefing, each));
    if (kind === "turnChanged") return announced.has(Announcement.CONDITIONS);
    return kind === "hazardPlaced" && meetsHazard;
  };
}

/** Tells a run of events. Moves and combats take many events, so their lines are written at the end. */
class Narrator {
  private readonly told: Told[] = [];
  private readonly trails = new Trails();
  private readonly tracks = new Tracks();
  private readonly fights = new Fights(this.trails, this.tracks);
  private readonly markers: MarkerChanges;
  private readonly isRetold: ReturnType<typeof retoldIn>;
  /** The units whose next placing or removal is the referee's doing. */
  private readonly corrected = new Set<string | undefined>();
  /** A commander has just resigned, so units that are new to the seat are that commander's. */
  private inherits = false;

  constructor(before: Snapshot, events: Event[]) {
    this.markers = new MarkerChanges(before.briefing?.rules);
    this.isRetold = retoldIn(events);
  }

  note(event: Event["kind"], view: Snapshot, index: number): void {
    const entry = this.read(event, view, index);
    if (entry) this.told.push({ ...entry, span: spanAt(index) });
  }

  lines(after: Snapshot): Told[] {
    const { told, trails, tracks, fights, markers } = this;
    return [
      ...told,
      ...fights.all.map((fight) => fightLine(fight, after)),
      ...trails.lines(after, (id) => markers.takeGait(id)),
      ...sightingLines(tracks.all, after),
      ...markers.lines(after),
    ].sort((one, other) => one.span.first - other.span.first);
  }

  private read(event: Event["kind"], view: Snapshot, index: number): LogEntry | undefined {
    const { case: kind, value } = event;
    const notice = kind === "notice" ? value.kind : undefined;
    if (notice?.case === "announced" && notice.value.what === Announcement.HANDED_OVER)
      this.inherits = !isReferee(view);
    else if (kind === "phaseBegan") this.inherits = false;
    if (this.corrected.delete(placedBy(event))) return correctionLine(event, view);
    if (this.isRetold(event, view)) return undefined;
    if (kind === "phaseBegan" || notice?.case === "corrected" || notice?.case === "acted")
      this.fights.release();
    for (const each of [this.trails, this.tracks, this.markers]) each.note(event, view, index);
    if (notice?.case === "corrected") for (const id of notice.value.units) this.corrected.add(id);
    else if (notice?.case === "combat") this.fights.addCombat(notice.value, view, index);
    else if (kind === "engagementSettled") this.fights.addEngagement(value, view, index);
    else if (kind === "unitPlaced" && this.inherits && !unitIn(view, value.id))
      return inheritedLine(value, view);
    else if (kind !== "lastKnownCleared") return eventLine(event, view);
    else if (!this.tracks.hasLost(value.id)) {
      const mark = view.lastKnown.find(({ contact }) => contact?.id === value.id);
      return clearedMarkLine(view, mark);
    }
    return undefined;
  }
}

/** Says once that the order was the referee's: in its own line, if it has one. */
function givenByReferee(lines: Told[], { events }: Update, view: Snapshot): Told[] {
  const seat = seatName(view.briefing, view.briefing?.seat?.name ?? "");
  const lineAt = (index: number, text: string): Told => ({
    kind: "report",
    topic: "referee",
    text: `The referee ${text}.`,
    span: spanAt(index),
  });
  const about = (text: string): Told[] => [lineAt(0, text), ...lines];
  // All that a seat missed while it waited comes first, and is not the referee's doing.
  if (waitsForNews(view)) return [...lines, lineAt(events.length - 1, `gave an order for ${seat}`)];
  const kinds = events.map(({ kind }) => kind);
  if (kinds.some((kind) => kind.case === "seatReady")) return about(`ended the phase for ${seat}`);
  const [sealed] = kinds.flatMap((kind) => (kind.case === "orderSealed" ? kind.value : []));
  if (sealed) return about(`gave an order for ${seat}. ${orderText(view, sealed.order)}`);
  const [first, ...rest] = lines;
  if (!first || !["move", "edit", "combat"].includes(first.kind) || first.speaker)
    return about(`gave an order for ${seat}`);
  const text = `By the referee's order: ${first.text}`;
  const kind = first.kind === "move" ? "report" : first.kind;
  return [{ ...first, kind, text, topic: first.topic ?? "referee" }, ...rest];
}

/** What a seat missed while it waited is told phase by phase, so that each line has its turn. */
function cutsIn(before: Snapshot, events: Event[]): number[] {
  if (!waitsForNews(before)) return [];
  return events.flatMap(({ kind }, index) => (kind.case === "phaseBegan" ? index : []));
}

/** Gives the view after an update, and adds its lines to `log`. */
export function narrate(before: Snapshot, update: Update, log: LogLine[]): Snapshot {
  const { events } = update;
  const cuts = cutsIn(before, events);
  let narrator = new Narrator(before, events.slice(0, cuts[0]));
  const [lines, turns]: [Told[], number[]] = [[], []];
  const after = fold(before, update, (event, view) => {
    const index = turns.length;
    if (index === cuts[0]) {
      lines.push(...narrator.lines(view));
      cuts.shift();
      narrator = new Narrator(view, events.slice(index, cuts[0]));
    }
    turns.push((event.case === "phaseBegan" ? event.value : view.turn)?.number ?? 0);
    narrator.note(event, view, index);
  });
  if (after === before) return before;
  lines.push(...narrator.lines(after));
  for (const line of update.byReferee ? givenByReferee(lines, update, before) : lines)
    log.push({ ...line, sequence: update.sequence, turn: turns[line.span.first] ?? 0 });
  return after;
}

/** The log lines that can be made from a snapshot alone. */
export function narrateOpening(view: Snapshot): LogLine[] {
  // The contacts of now are not those that a past combat was with.
  const past = { ...view, contacts: [] };
  const entries: LogEntry[] = [
    ...view.log.flatMap((notice) => noticeLine(notice, past) ?? []),
    { kind: "phase", text: phaseName(view.briefing, view.turn) },
    ...view.contacts.map((contact) => openingSighting(view, contact)),
  ];
  const [sequence, turn] = [view.sequence, view.turn?.number ?? 0];
  return entries.map((line) => ({ ...line, span: spanAt(0), sequence, turn }));
}

export function narrateTranscript(opening: Snapshot, updates: Update[]): LogLine[] {
  const log = narrateOpening(opening);
  updates.reduce((view, update) => narrate(view, update, log), opening);
  return log;
}
