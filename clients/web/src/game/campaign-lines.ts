// Letters, headquarters, marches and waiting, as lines of the log.

import { type Event, type MarchChanged, MarchEnd } from "#wire/event";
import type { Letter, Staff } from "#wire/post";
import type { Unit } from "#wire/unit";
import type { Snapshot, Waiting } from "#wire/view";
import { shortened } from "../map/labels";
import {
  inTurn,
  listed,
  seatName,
  sentence,
  sentences,
  unitName,
  unitNamed,
  unitsNamed,
  withNames,
} from "./format";
import { atPlace, spotName } from "./landmarks";
import type { LogEntry } from "./log-line";
import { isReferee } from "./seat-context";
import { unitIn } from "./unit-index";

const longestExcerpt = 120;

function fateForReferee({ to, readBy, takenAt }: Letter, view: Snapshot): string {
  const reader = seatName(view.briefing, readBy);
  if (takenAt) return `was captured by ${reader} ${atPlace(view, takenAt)}`;
  return readBy === to ? "was delivered" : `was handed to ${reader}`;
}

function letterLine(letter: Letter, view: Snapshot): LogEntry | undefined {
  const { briefing } = view;
  const { from, to, sent, readBy, takenAt, hasMap } = letter;
  const whose = `from ${seatName(briefing, from)}`;
  const whom = to === briefing?.seat?.name ? "" : ` to ${seatName(briefing, to)}`;
  const written = `written ${inTurn(sent)}${hasMap ? ", with a map" : ""}`;
  if (isReferee(view)) {
    const text = `A letter ${whose}${whom}, ${written}, ${fateForReferee(letter, view)}.`;
    // One that is lost is told when its courier goes.
    return readBy ? { kind: "report", text, at: takenAt } : undefined;
  }
  if (!readBy) return { kind: "edit", text: `You wrote${whom}${hasMap ? ", with your map" : ""}.` };
  const what = takenAt ? `Captured ${atPlace(view, takenAt)}: a letter` : "A letter";
  const excerpt = shortened(letter.text.trim().replace(/\s+/g, " "), longestExcerpt);
  const text = `${what} ${whose}${whom}, ${written}${excerpt ? `: “${excerpt}”` : "."}`;
  return { kind: "report", text, at: takenAt, topic: "letter", inbox: "Letters" };
}

function staffLine({ seat, headquarters, together }: Staff, view: Snapshot): LogEntry | undefined {
  const old = view.staffs.find((each) => each.seat === seat);
  if (!old || view.turn?.retired.includes(seat)) return undefined;
  const [isOwn, hasMoved] = [!isReferee(view), old.headquarters !== headquarters];
  const whose = isOwn
    ? "your headquarters"
    : `the headquarters of ${seatName(view.briefing, seat)}`;
  const where = headquarters
    ? `now with ${unitNamed(view, headquarters)}`
    : "lost, with no successor";
  const among = (seats: string[], others: string[]): string =>
    listed(seats.flatMap((each) => (others.includes(each) ? [] : seatName(view.briefing, each))));
  const [came, went] = [among(together, old.together), among(old.together, together)];
  const text = sentences(
    hasMoved && `${whose} is ${where}`,
    isOwn && came && `now with you: ${came}`,
    isOwn && went && `no longer with you: ${went}`,
  );
  if (!text) return undefined;
  const at = hasMoved ? unitIn(view, headquarters)?.at : undefined;
  return { kind: "report", text, at, topic: hasMoved ? "report" : undefined };
}

function marchLine(
  { units, march, end, reason }: MarchChanged,
  view: Snapshot,
): LogEntry | undefined {
  const [first, who] = [unitIn(view, units[0]), unitsNamed(view, units)];
  if (march) {
    if (march.orderId === first?.march?.orderId) return undefined;
    const at = march.path.at(-1) ?? march.start;
    return { kind: "move", text: `${who} will march to ${spotName(view, at)}.`, at };
  }
  if (!first) return undefined;
  const { at } = first;
  const ended = `The march of ${who} ended ${atPlace(view, at)}`;
  const texts: Record<MarchEnd, string> = {
    [MarchEnd.UNSPECIFIED]: sentence(ended),
    [MarchEnd.ARRIVED]: `${who} arrived ${atPlace(view, at)}, and the march is over.`,
    [MarchEnd.MET]: `${ended}, on being halted or meeting the enemy.`,
    [MarchEnd.ORDERED]: `${ended}, by a new order.`,
    [MarchEnd.STOPPED]: sentences(ended, reason && withNames(view, reason)),
  };
  return end === MarchEnd.ORDERED || isReferee(view)
    ? { kind: "move", text: texts[end], at }
    : { kind: "report", text: texts[end], at, topic: "report" };
}

export function inheritedLine(unit: Unit, view: Snapshot): LogEntry {
  const at = unit.inTray ? undefined : unit.at;
  const due = unit.arrives > 0 ? `, due in turn ${unit.arrives}` : "";
  const text = `${unitName(unit)} is handed over to you, ${at ? atPlace(view, at) + due : "in the tray"}.`;
  return { kind: "report", text, at, topic: "report" };
}

function waitLine({ seat, until }: Waiting, view: Snapshot): LogEntry {
  if (isReferee(view)) {
    const text = `${seatName(view.briefing, seat)} ${until ? "waits" : "no longer waits"} for news.`;
    return { kind: "move", text };
  }
  return until
    ? { kind: "edit", text: "You wait for news." }
    : { kind: "report", text: "Your wait is over.", topic: "report" };
}

export function campaignLine(
  { case: kind, value }: Event["kind"],
  view: Snapshot,
): LogEntry | undefined {
  if (kind === "letterFiled") return letterLine(value, view);
  if (kind === "staffChanged") return staffLine(value, view);
  if (kind === "marchChanged") return marchLine(value, view);
  return kind === "waitingChanged" ? waitLine(value, view) : undefined;
}
