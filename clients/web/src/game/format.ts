// Display text for places, units and contacts.

import type { Place } from "#wire/board";
import type { Briefing, Seat } from "#wire/briefing";
import { type Contact, Grade, type SeenUnit } from "#wire/contact";
import type { Unit } from "#wire/unit";
import type { Result, Snapshot, Turn } from "#wire/view";
import { hexName } from "../map/numbering";
import { commandersOf, isFriend } from "./commanders";
import { refereeName, sideOf } from "./seat-context";
import { unitIn } from "./unit-index";

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** Turns a keyword such as "light-woods" into "light woods". */
export const spaced = (keyword: string): string => keyword.replaceAll("-", " ");
export const titled = (keyword: string): string => capitalised(spaced(keyword));
export const sentence = (text: string): string =>
  capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
export const sentences = (...parts: (string | undefined | false)[]): string =>
  parts.flatMap((part) => (part ? sentence(part) : [])).join(" ");

export const rounded = (value: number): string =>
  String(Number(value.toFixed(Math.abs(value) >= 100 ? 0 : 1)));
export const countOf = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const inTurn = (turn: number): string => (turn > 0 ? `in turn ${turn}` : "at deployment");

export function durationText(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const [days, hours, minutes] = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60].map(
    Math.floor,
  );
  if (days) return `${days} d ${hours ?? 0} h`;
  return hours
    ? `${hours} h ${minutes ?? 0} min`
    : `${minutes ?? 0}:${String(seconds % 60).padStart(2, "0")}`;
}

export const dateText = (timeMs: number | bigint): string =>
  new Date(Number(timeMs)).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

const conjunction = new Intl.ListFormat("en-GB");

export function listed(items: string[], most = 4): string {
  const rest = items.length - most + 1;
  return conjunction.format(rest > 1 ? [...items.slice(0, most - 1), `${rest} others`] : items);
}

/** Exact: a hex's printed label, or a point's coordinates. Prose uses landmarks.ts. */
export function placeName(
  place: Place | undefined,
  briefing: Pick<Briefing, "map"> | undefined,
): string {
  const map = briefing?.map?.kind;
  if (place?.kind.case !== "point")
    return hexName(map?.case === "hex" ? map.value : undefined, place?.kind.value ?? "");
  return `(${rounded(place.kind.value.x)}, ${rounded(place.kind.value.y)})`;
}

type Sides = Pick<Briefing, "sides"> | undefined;

export function sideName(briefing: Sides, id: string): string {
  const name = briefing?.sides.find((side) => side.id === id)?.name;
  return name && name !== id ? name : titled(id);
}

export function seatName(briefing: (Sides & { seats?: Seat[] }) | undefined, seat: string): string {
  if (seat === refereeName) return "Referee";
  const displayName = briefing?.seats?.find(({ name }) => name === seat)?.displayName ?? "";
  return displayName || sideName(briefing, seat);
}

/** Without a name, an id that is a word serves as one: "Guards", but "Infantry b7". */
export function unitName({ name, id, type, dummy }: Unit): string {
  if (name) return name;
  if (/^[a-z]{4,}$/i.test(id)) return titled(id);
  const kind = dummy ? "dummy" : type;
  const rest = id.split("-").filter((part) => part !== kind);
  return `${titled(kind)} ${rest.join("-")}`.trim();
}

/** Those of the face that is up. */
export const factorsOf = ({ faces, face }: Unit): string => faces[face]?.factors ?? "";

export function unitNamed(view: Snapshot, id: string): string {
  const unit = unitIn(view, id);
  return unit ? unitName(unit) : id;
}

export const unitsNamed = (view: Snapshot, ids: string[]): string =>
  listed(ids.map((id) => unitNamed(view, id)));

/** The server quotes units by id, which a player never sees. */
export const withNames = (view: Snapshot, message: string): string =>
  sentence(
    message.replace(/"([^"]+)"/g, (quoted, id: string) => {
      const unit = unitIn(view, id);
      return unit ? unitName(unit) : quoted;
    }),
  );

export function seenUnitName(unit: SeenUnit): string {
  const { name, type, strength, dummy, factors, shownMarkers } = unit;
  if (dummy) return "a dummy";
  const facts = [factors || strength, ...shownMarkers].join(", ");
  return name ? `${name} (${spaced(type)}, ${facts})` : `${spaced(type)} (${facts})`;
}

/** Whose command a friend is. Empty for any other contact. */
export const commandName = (briefing: Briefing | undefined, contact: Contact): string =>
  listed(commandersOf(briefing, contact).map((seat) => seatName(briefing, seat)));

/** Describes a contact as far as it is known, such as "armor of Red (strength unknown)". */
export function contactName(briefing: Briefing | undefined, contact: Contact): string {
  const { detail } = contact;
  const side = sideName(briefing, sideOf(contact)) || "an unknown side";
  switch (detail.case) {
    case "contents": {
      const more = detail.value.top ? [spaced(detail.value.top.type)] : [];
      const units = listed([...more, ...detail.value.units.map(seenUnitName)]);
      const command = commandName(briefing, contact);
      return command ? `friendly ${units} under ${command}` : `${units} of ${side}`;
    }
    case "top":
      return `${spaced(detail.value.type)} of ${side} (strength unknown)`;
    case "estimate":
      return `a force of ${side} (reported strength ${String(detail.value.strength)})`;
    default:
      return detail.value?.sign ? spaced(detail.value.sign) : "an unidentified force";
  }
}

/** With one enemy, its side's name would only be said over and over. */
export function shortContactName(briefing: Briefing | undefined, contact: Contact): string {
  const { detail } = contact;
  const name = contactName(briefing, contact);
  if (detail.case === "top" && !detail.value.side)
    return `an unidentified ${spaced(detail.value.type)}`;
  if (briefing?.sides.length !== 2 || !sideOf(contact) || isFriend(briefing, contact))
    return name.replace(/ \(strength unknown\)$/, "");
  if (detail.case === "top") return `enemy ${spaced(detail.value.type)}`;
  const whose = ` of ${sideName(briefing, sideOf(contact))}`;
  const at = name.lastIndexOf(whose);
  return name.slice(0, at) + name.slice(at + whose.length);
}

export const gradeName = (grade: Grade): string =>
  grade === Grade.UNSPECIFIED || !(grade in Grade) ? "" : Grade[grade].toLowerCase();

/** The server ends a turn when this little of it is left, so that three moves of 0.333 make one. */
const shareRounding = 0.0011;

/** Such as ", move 2 of 4". Empty if the phases are played once in this turn. */
export function moveSuffix({ share, elapsed }: Turn): string {
  // The referee may lengthen moves again in the middle of a turn.
  if (share <= 0 || share >= 1) return elapsed > 0 ? ", last move" : "";
  const before = Math.floor((elapsed + shareRounding) / share);
  return `, move ${before + 1} of ${before + Math.ceil((1 - shareRounding - elapsed) / share)}`;
}

export function phaseName(briefing: Briefing | undefined, turn: Turn | undefined): string {
  if (!turn?.number) return "Deployment";
  const side = turn.side ? `${sideName(briefing, turn.side)}, ` : "";
  return `Turn ${turn.number}${moveSuffix(turn)}: ${side}${spaced(turn.phase)}`;
}

/** What `Briefing.turns` is in a game that has no last turn. */
export const endlessTurns = 10_000;

export function resultText(briefing: Briefing | undefined, { winners }: Result): string {
  const names = winners.map((side) => sideName(briefing, side));
  return names.length === 0 ? "The game is a draw." : `Victory for ${listed(names)}.`;
}
