// The events that each make a line of the log by themselves.

import { type Event, HaltCause, type MoveHalted } from "#wire/event";
import type { Unit } from "#wire/unit";
import type { Snapshot, Turn } from "#wire/view";
import { samePlace } from "../map/board";
import { courierLine } from "./courier-lines";
import { campaignLine } from "./campaign-lines";
import { editText, lossesIn, placeOfEdit } from "./edits";
import {
  listed,
  phaseName,
  resultText,
  seatName,
  sentence,
  spaced,
  unitName,
  unitNamed,
  unitsNamed,
  withNames,
} from "./format";
import { atPlace, tableIn, whereabouts } from "./landmarks";
import type { LogEntry } from "./log-line";
import { noticeLine } from "./notices";
import { isReferee, phaseKeyOf } from "./seat-context";
import { hazardName, offerText } from "./table-talk";
import { unitIn } from "./unit-index";

export function eventLine(event: Event["kind"], view: Snapshot): LogEntry | undefined {
  return (
    describeUnitEvent(event, view) ??
    courierLine(event, view) ??
    describePlayEvent(event, view) ??
    describeFreePlayEvent(event, view) ??
    campaignLine(event, view)
  );
}

const report = (text: string): LogEntry => ({
  kind: "report",
  topic: "report",
  text: sentence(text),
});

const haltCauses: Record<HaltCause, string> = {
  [HaltCause.UNSPECIFIED]: "another side is in the way",
  [HaltCause.NEW_CONTACT]: "there is a new contact",
  [HaltCause.UNDER_FIRE]: "the enemy has opened fire",
  [HaltCause.NO_ROOM]: "there is no room",
  [HaltCause.ZONE_OF_CONTROL]: "that is in an enemy's zone of control",
  [HaltCause.HAZARD]: "there is a hazard",
};

function placingLine(unit: Unit, view: Snapshot): LogEntry | undefined {
  const [old, name, { at }] = [unitIn(view, unit.id), unitName(unit), unit];
  if (unit.inTray) return old?.inTray ? undefined : report(`${name} is in the tray`);
  const arrives = unit.arrives === 0 && old?.arrives !== 0;
  const [where, stays] = [atPlace(view, at), samePlace(old?.at, at)];
  if (old && !arrives && old.strength !== unit.strength) {
    const losses = unit.strength < old.strength ? [{ unit: old, left: unit.strength }] : [];
    const text = `${name} now has strength ${unit.strength}${stays ? "" : `, ${where}`}`;
    return { ...report(text), at, losses };
  }
  if (old && !arrives && stays) return undefined;
  if (arrives) return { ...report(`${name} arrives ${where}`), at };
  const what = unit.arrives > 0 ? `is due ${where} in turn ${unit.arrives}` : `is placed ${where}`;
  return { kind: "move", text: `${name} ${what}.`, at };
}

function haltLine({ units, before, cause }: MoveHalted, view: Snapshot): LogEntry {
  const first = unitIn(view, units[0]);
  // On a table, the place that they did not enter is a hair's breadth away.
  const isInside =
    !before || !!tableIn(view) || [HaltCause.ZONE_OF_CONTROL, HaltCause.HAZARD].includes(cause);
  const at = isInside && !first?.arrives ? first?.at : before;
  const where = whereabouts(view, at);
  const stop = isInside ? `halted ${where.at}` : `halted before ${where.name}`;
  const how = first?.arrives ? `could not enter ${where.at}` : stop;
  const line = report(`${unitsNamed(view, units)} ${how}: ${haltCauses[cause]}`);
  return { ...line, at, isNews: view.briefing?.freePlay };
}

function describeUnitEvent(
  { case: kind, value }: Event["kind"],
  view: Snapshot,
): LogEntry | undefined {
  if (kind === "unitPlaced") return placingLine(value, view);
  if (kind === "moveHalted") return haltLine(value, view);
  if (kind !== "unitRemoved") return undefined;
  const line = report(`${unitNamed(view, value)} is taken out of the game`);
  return { ...line, at: unitIn(view, value)?.at };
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
  switch (kind) {
    case "phaseBegan": {
      const changes = changesIn(value, view);
      const text = phaseName(view.briefing, value) + (changes && `; ${changes}`);
      return {
        kind: "phase",
        text,
        topic: changes ? "report" : undefined,
        begins: phaseKeyOf({ turn: value }),
      };
    }
    case "turnChanged":
      if (
        value.offer &&
        (!view.turn?.offer || offerText(view, value.offer) !== offerText(view, view.turn.offer))
      )
        return report(`the end on offer is ${offerText(view, value.offer)}`);
      if (value.paused !== view.turn?.paused)
        return { kind: "report", text: value.paused ? "Play is paused." : "Play goes on." };
      return changesIn(value, view) ? report(changesIn(value, view)) : undefined;
    case "gameEnded":
      return {
        kind: "phase",
        text: resultText(view.briefing, value) + (value.text && ` ${sentence(value.text)}`),
      };
    case "seatReady":
      if (!isReferee(view)) return undefined;
      return { kind: "move", text: `The phase is over for ${seatName(view.briefing, value)}.` };
    case "orderUnsealed":
      if (!value.dropped) return undefined;
      return report(`An order was dropped. ${withNames(view, value.dropped)}`);
    case "reset": {
      const line = report(
        `the referee rewound the game to ${phaseName(view.briefing, value.turn)}`,
      );
      return { ...line, topic: "referee", rewindsTo: phaseKeyOf(value) };
    }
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
      const losses = kind === "edited" ? lossesIn(value) : [];
      return { kind: "edit", text, at: placeOfEdit(value), speaker, losses };
    }
    case "hazardPlaced":
    case "hazardRemoved": {
      const isOwn = isReferee(view) || value.side === briefing?.seat?.side;
      const { name, at } = whereabouts(view, value.at);
      const what =
        kind === "hazardRemoved" ? `is gone from ${name}` : `is ${isOwn ? "laid" : "found"} ${at}`;
      const text = `${hazardName(view, value)} ${what}.`;
      return value.at && { kind: "report", text, at: value.at, topic: "report" };
    }
    default:
      return undefined;
  }
}
