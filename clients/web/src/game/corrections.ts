// What the referee did to a seat's units, told plainly to their owner.

import type { Event } from "#wire/event";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { samePlace } from "../map/board";
import { changesTo } from "./edits";
import { listed, unitName } from "./format";
import { atPlace, fromTo, whereabouts } from "./landmarks";
import type { LogEntry } from "./log-line";
import { isOnBoard } from "./seat-context";
import { unitIn } from "./unit-index";

/** The id of the unit that an event puts down or takes off. */
export function placedBy({ case: kind, value }: Event["kind"]): string | undefined {
  if (kind === "unitRemoved") return value;
  return kind === "unitPlaced" || kind === "unitDestroyed" ? value.id : undefined;
}

function standing(view: Snapshot, unit: Unit): string {
  if (unit.inTray) return "in the tray";
  return atPlace(view, unit.at) + (unit.arrives > 0 ? `, due in turn ${unit.arrives}` : "");
}

function changed(view: Snapshot, old: Unit, now: Unit): Partial<LogEntry> & { text: string } {
  const name = unitName(old);
  const route = old.at && now.at && !samePlace(old.at, now.at) ? [old.at, now.at] : undefined;
  const isMoved = route && isOnBoard(old) && isOnBoard(now);
  const deeds: string[] = [];
  if (isMoved) deeds.push(`moved ${name} ${fromTo(view, route)}`);
  else if (standing(view, old) !== standing(view, now))
    deeds.push(`put ${name} ${standing(view, now)}`);
  if (old.strength !== now.strength) {
    const what = deeds.length > 0 ? "its strength" : `the strength of ${name}`;
    deeds.push(`changed ${what} from ${old.strength} to ${now.strength}`);
  }
  const rest = changesTo({ ...old, strength: now.strength }, now).join(", ");
  if (rest || deeds.length === 0)
    deeds.push(`changed ${deeds.length > 0 ? "it" : name}${rest && `: ${rest}`}`);
  return {
    text: listed(deeds),
    movers: isMoved ? [{ route, units: [old] }] : undefined,
    losses: now.strength < old.strength ? [{ unit: old, left: now.strength }] : undefined,
  };
}

/** For the event that follows a Corrected notice. */
export function correctionLine(event: Event["kind"], view: Snapshot): LogEntry | undefined {
  const old = unitIn(view, placedBy(event));
  const now = event.case === "unitPlaced" ? event.value : undefined;
  const unit = now ?? old;
  if (!unit) return undefined;
  const line = (text: string, more?: Partial<LogEntry>): LogEntry => ({
    kind: "report",
    topic: "referee",
    inbox: "Log",
    at: unit.inTray ? undefined : unit.at,
    ...more,
    text: `The referee ${text}.`,
  });
  if (old && now) {
    const change = changed(view, old, now);
    return line(change.text, change);
  }
  if (now) return line(`added ${unitName(now)} ${standing(view, now)}`);
  const where = isOnBoard(unit) ? ` ${whereabouts(view, unit.at).at}` : "";
  return event.case === "unitDestroyed"
    ? line(`destroyed ${unitName(unit)}${where}`, { losses: [{ unit }] })
    : line(`took ${unitName(unit)} out of the game`);
}
