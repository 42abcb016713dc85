// One seat's report on one phase. Its only source is that seat's own transcript, so it can hold
// nothing that the seat was not told.

import type { Contact } from "#wire/contact";
import { type Event, Fate, type Update } from "#wire/event";
import type { Letter } from "#wire/post";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { isFriend } from "../game/commanders";
import { fold } from "../game/fold";
import {
  countOf,
  inTurn,
  listed,
  phaseName,
  seatName,
  shortContactName,
  sideName,
  unitName,
} from "../game/format";
import type { LogLine } from "../game/log-line";
import { narrate } from "../game/narrate";
import { hasRetired, isOnBoard } from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { type Board, samePlace } from "../map/board";
import { changesBetween } from "./unit-changes";

export interface PhaseReport {
  /** As the phase left it. */
  view: Snapshot;
  paragraphs: { topic: string; text: string }[];
  /** For the trails and fights on its map. */
  lines: LogLine[];
}

/** The most things that a sentence names, and sentences that a topic has. */
const mostNamed = 6;

/** These are read out in the log's own words. The rest are summed up by what came of them. */
const toldAsTheyCame: Event["kind"]["case"][] = [
  "notice",
  "moveHalted",
  "unitChanged",
  "orderUnsealed",
  "turnChanged",
  "marchChanged",
  "staffChanged",
  "reset",
];

const sentenceOf = (start: string, items: string[], end = ""): string[] =>
  items.length > 0 ? [`${start}${listed(items, mostNamed)}${end}.`] : [];

const labelled = (label: string, items: string[]): string[] => {
  const rest = items.length > mostNamed ? [`${items.length - mostNamed} more`] : [];
  return items.length > 0
    ? [`${label}: ${[...items.slice(0, mostNamed), ...rest].join("; ")}.`]
    : [];
};

function atMost(sentences: string[], noun: string): string[] {
  const rest = sentences.length - mostNamed;
  return rest > 0
    ? [...sentences.slice(0, mostNamed), `The log has ${countOf(rest, `more ${noun}`)}.`]
    : sentences;
}

/** In full, and on lines of its own. */
function letterToRead({ briefing }: Snapshot, letter: Letter): string {
  const { from, to, text, hasMap, sent, readBy, takenAt } = letter;
  const whose = `${takenAt ? "Captured, from" : "From"} ${seatName(briefing, from)}`;
  const reader = to === readBy ? "" : ` to ${seatName(briefing, to)}`;
  const heading = `${whose}${reader}, sent ${inTurn(sent)}${hasMap ? ", with a map" : ""}`;
  return `\n${heading}${text ? `: “${text}”` : "."}`;
}

/** What the views before and after a phase cannot show. */
class Tally {
  readonly destroyed = new Map<string, Unit>();
  readonly fallen: Contact[] = [];
  readonly lost: Contact[] = [];
  readonly fighting: string[] = [];
  readonly written: string[] = [];
  readonly letters: string[] = [];
  readonly dice: string[] = [];
  readonly news: string[] = [];

  note(kind: Event["kind"], view: Snapshot): void {
    if (kind.case === "unitDestroyed") {
      const unit = unitIn(view, kind.value.id);
      if (unit) this.destroyed.set(unit.id, unit);
    } else if (kind.case === "contactLost") {
      const contact = view.contacts.find(({ id }) => id === kind.value.id);
      if (contact && kind.value.fate === Fate.DESTROYED) this.fallen.push(contact);
      if (contact && kind.value.fate === Fate.OUT_OF_SIGHT) this.lost.push(contact);
    } else if (kind.case === "letterFiled" && kind.value.readBy) {
      this.letters.push(letterToRead(view, kind.value));
    }
  }

  /** `cause` is the first event that the line tells. */
  read(
    { kind, text, speaker, inbox, topic, span }: LogLine,
    cause: Event["kind"] | undefined,
  ): void {
    if (cause?.case === "letterFiled") return;
    if (cause?.case === "contactChanged" && cause.value.losses && span.first === span.last) {
      if (topic === "lost") this.fighting.push(text);
    } else if (inbox === "Log") this.written.push(text);
    else if (!toldAsTheyCame.includes(cause?.case) || kind === "chat" || kind === "move") return;
    else if (kind === "combat") this.fighting.push(text);
    else if (kind === "dice") this.dice.push(`${speaker ?? ""}: ${text}.`);
    else this.news.push(text);
  }
}

/** A flip is said once, and not again for each number that came with the face. */
function changesToRead(board: Board, old: Unit, unit: Unit): string[] {
  const up = old.face === unit.face ? undefined : unit.faces[unit.face];
  const flip = up?.factors ? [`flipped to ${up.factors}`] : [];
  const fields = up?.factors
    ? ["Name", ...(up.strength === unit.strength ? [] : ["Strength"])]
    : ["Name", "Face", "Factors", "Strength"];
  const rest = changesBetween(board, old, unit)
    .filter(({ field }) => fields.includes(field))
    .map(({ field, from, to }) => `${field.toLowerCase()} ${to} (was ${from})`);
  return [...flip, ...rest];
}

function ownForces(board: Board, before: Snapshot, after: Snapshot, tally: Tally): string[] {
  const moved = new Map<string, string[]>();
  const [arrived, changed, withdrawn]: [string[], string[], string[]] = [[], [], []];
  for (const unit of after.units) {
    const old = unitIn(before, unit.id);
    const [name, place] = [unitName(unit), board.nameOf(unit.at)];
    const wasOn = old !== undefined && isOnBoard(old);
    if (!isOnBoard(unit)) {
      if (wasOn) withdrawn.push(name);
    } else if (!wasOn) arrived.push(`${name} at ${place}`);
    else if (!samePlace(old.at, unit.at)) moved.set(place, [...(moved.get(place) ?? []), name]);
    const changes = old && old !== unit ? changesToRead(board, old, unit) : [];
    if (changes.length > 0) changed.push(`${name}, ${changes.join(", ")}`);
  }
  const gone = before.units.filter(({ id }) => !unitIn(after, id) && !tally.destroyed.has(id));
  const destroyed = [...tally.destroyed.values()].filter(({ id }) => !unitIn(after, id));
  const movers = [...moved.values()].flat();
  return [
    ...(moved.size > mostNamed
      ? [`${countOf(movers.length, "unit")} moved, as the map shows.`]
      : labelled(
          "Moved",
          [...moved].map(([place, names]) => `${listed(names)} to ${place}`),
        )),
    ...labelled("Arrived", arrived),
    ...labelled("Changed", changed),
    ...sentenceOf("Destroyed: ", destroyed.map(unitName)),
    ...sentenceOf(hasRetired(after) ? "Handed over: " : "Taken off the map: ", [
      ...withdrawn,
      ...gone.map(unitName),
    ]),
  ];
}

/** Of the contacts that `counts`. */
function sightings(
  board: Board,
  before: Snapshot,
  after: Snapshot,
  tally: Tally,
  counts: (contact: Contact) => boolean,
): string[] {
  const nameOf = (contact: Contact): string => shortContactName(after.briefing, contact);
  const placed = (contact: Contact): string => `${nameOf(contact)} at ${board.nameOf(contact.at)}`;
  const earlier = new Map(before.contacts.map((contact) => [contact.id, contact]));
  const [found, moved, changed]: [string[], string[], string[]] = [[], [], []];
  for (const contact of after.contacts.filter(counts)) {
    const old = earlier.get(contact.id);
    if (!old) found.push(placed(contact));
    else if (!samePlace(old.at, contact.at))
      moved.push(`${nameOf(contact)}, from ${board.nameOf(old.at)} to ${board.nameOf(contact.at)}`);
    else if (nameOf(old) !== nameOf(contact)) changed.push(placed(contact));
  }
  const lost = (wasKnown: boolean): string[] =>
    tally.lost
      .filter(counts)
      .filter(({ id }) => earlier.has(id) === wasKnown)
      .map(placed);
  return [
    ...labelled("New", found),
    ...labelled("Seen moving", moved),
    ...labelled("Now known as", changed),
    ...labelled("Glimpsed, and lost again", lost(false)),
    ...labelled("Lost from sight", lost(true)),
    ...labelled("Seen destroyed", tally.fallen.filter(counts).map(placed)),
  ];
}

function hazards(board: Board, before: Snapshot, after: Snapshot): string[] {
  const namesIn = ({ hazards: known }: Snapshot): string[] =>
    known
      .filter(({ at }) => at)
      .map(
        ({ name, side, at }) =>
          `${name} of ${sideName(after.briefing, side)} at ${board.nameOf(at)}`,
      );
  const only = (these: string[], others: Set<string>): string[] =>
    these.filter((each) => !others.has(each));
  const [old, now] = [namesIn(before), namesIn(after)];
  return [
    ...labelled("New", only(now, new Set(old))),
    ...labelled("Gone", only(old, new Set(now))),
  ];
}

/** `updates` are the seat's own, from `before` on. */
export function reportOn(board: Board, before: Snapshot, updates: Update[]): PhaseReport {
  const tally = new Tally();
  const lines: LogLine[] = [];
  let view = before;
  for (const update of updates) {
    fold(view, update, (kind, then) => tally.note(kind, then));
    const told = lines.length;
    // Whoever reads a report out has given the orders.
    view = narrate(view, { ...update, byReferee: false }, lines);
    for (const line of lines.slice(told)) tally.read(line, update.events[line.span.first]?.kind);
  }
  // The log's heading says what the new phase brings, such as a change in the weather.
  const next = lines.filter(({ kind }) => kind === "phase").at(-1)?.text;
  const topics: [string, string[]][] = [
    ["Your forces", ownForces(board, before, view, tally)],
    ["Sightings", sightings(board, before, view, tally, (each) => !isFriend(view.briefing, each))],
    ["Friends", sightings(board, before, view, tally, (each) => isFriend(view.briefing, each))],
    ["Fighting", atMost(tally.fighting, "combat")],
    ["Hazards", hazards(board, before, view)],
    ["Letters", tally.letters],
    ["News", [...tally.written, ...atMost([...new Set(tally.news)], "item")]],
    ["Dice", atMost(tally.dice, "roll")],
  ];
  const told = topics.filter(([, sentences]) => sentences.length > 0);
  const paragraphs = told.map(([topic, sentences]) => ({ topic, text: sentences.join(" ") }));
  if (told.length === 0) paragraphs.push({ topic: "All quiet", text: "Nothing to report." });
  if (next) paragraphs.push({ topic: view.result ? "Result" : "Next", text: next });
  return { view, paragraphs, lines };
}

export interface Chapter {
  /** The moments that it comes after, and goes up to. */
  after: number;
  upTo: number;
  name: string;
  isOver: boolean;
}

/** `ends` are the moments at which phases ended, and `viewAt` gives the view once one is over. */
export function chaptersOf(ends: number[], viewAt: (moment: number) => Snapshot): Chapter[] {
  return [0, ...ends].flatMap((after, index) => {
    const { briefing, turn, result } = viewAt(after);
    const upTo = ends[index] ?? Infinity;
    return result ? [] : { after, upTo, name: phaseName(briefing, turn), isOver: upTo < Infinity };
  });
}
