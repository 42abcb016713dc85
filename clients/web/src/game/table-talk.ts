// What players do in front of each other, and what they run into, as sentences.

import type { Hazard } from "#wire/board";
import { type Announced, Announcement, type Notice } from "#wire/notice";
import type { Offer, Snapshot } from "#wire/view";
import { heirOf } from "./commanders";
import { listed, seatName, seenUnitName, sideName, spaced, unitsNamed } from "./format";
import { atPlace, roughLength, spotName, tableIn } from "./landmarks";
import type { LogEntry } from "./log-line";
import { isReferee } from "./seat-context";

const withNote = (text: string, note: string): string => (note ? `${text}: ${note}` : `${text}.`);

/** Such as "victory for Blue (by a whisker)". */
export function offerText({ briefing }: Snapshot, { winners, text }: Offer): string {
  const names = listed(winners.map((side) => sideName(briefing, side)));
  return (names ? `victory for ${names}` : "a draw") + (text && ` (${text})`);
}

export function hazardName(view: Snapshot, { name, side }: Hazard): string {
  return side === view.briefing?.seat?.side ? name : `${name} of ${sideName(view.briefing, side)}`;
}

function announcementText(
  { what, conditions, seat }: Announced,
  view: Snapshot,
): string | undefined {
  const heir = heirOf(view, seat);
  const successor = heir ? seatName(view.briefing, heir) : "another commander";
  const settings = conditions.map(({ name, value }) => `${spaced(name)} to ${spaced(value)}`);
  const texts: Partial<Record<Announcement, string>> = {
    [Announcement.CONDITIONS]: `set ${listed(settings)}`,
    [Announcement.TURN_STEPPED]: "stepped the turn on",
    [Announcement.TURN_STEPPED_BACK]: "stepped the turn back",
    [Announcement.RESIGNED]: "resigned",
    [Announcement.HANDED_OVER]: `resigned, and handed over to ${successor}`,
    [Announcement.END_OFFERED]: "would end the game",
    [Announcement.END_DECLINED]: "would rather play on",
  };
  return texts[what];
}

/** A side's own seat may go by the side's name, but the side does not resign with it. */
function announcerOf({ what, seat }: Announced, { briefing }: Snapshot): string {
  const name = seatName(briefing, seat);
  const isSide = briefing?.sides.some(({ id }) => id === seat) && name === sideName(briefing, seat);
  return what === Announcement.HANDED_OVER && isSide ? `A commander of ${name}` : name;
}

function describe({ case: kind, value }: Notice["kind"], view: Snapshot): LogEntry | undefined {
  const { briefing } = view;
  switch (kind) {
    case "shown": {
      const units = listed(value.contents?.units.map(seenUnitName) ?? [], 12);
      const text = `${seatName(briefing, value.seat)} showed ${units} ${atPlace(view, value.at)}.`;
      return { kind: "sighting", text, at: value.at, topic: "seen", shown: value.contents };
    }
    case "pointed": {
      const to = value.side && `, for ${sideName(briefing, value.side)} alone`;
      const text = `${seatName(briefing, value.seat)} pointed at ${spotName(view, value.at)}${to}`;
      const callout = { kind: "pointer", text: value.text } as const;
      return {
        kind: "report",
        text: withNote(text, value.text),
        at: value.at,
        topic: "report",
        callout,
      };
    }
    case "fireDeclared": {
      const { side, target, radius } = value;
      const table = tableIn(view);
      const around =
        radius > 0 ? `, and ${table ? roughLength(table, radius) : radius} round it` : "";
      const text = `${sideName(briefing, side)} declared fire on ${spotName(view, target)}${around}`;
      const callout = { kind: "fire", text: value.text, radius } as const;
      return {
        kind: "combat",
        text: withNote(text, value.text),
        at: target,
        topic: "combat",
        callout,
      };
    }
    case "hazardMet": {
      if (!value.hazard) return undefined;
      const { at } = value.hazard;
      const what = `${hazardName(view, value.hazard)} ${atPlace(view, at)}`;
      const text =
        value.units.length > 0
          ? `${unitsNamed(view, value.units)} ran into ${what}, and stopped.`
          : `Alarm: ${isReferee(view) ? "something" : "an enemy"} ran into ${what}.`;
      return { kind: "report", text, at, topic: "report" };
    }
    case "announced": {
      const text = announcementText(value, view);
      if (!text) return undefined;
      const isRoutine =
        value.what === Announcement.TURN_STEPPED || value.seat === briefing?.seat?.name;
      const topic = isRoutine ? undefined : "report";
      return { kind: "report", text: `${announcerOf(value, view)} ${text}.`, topic };
    }
    default:
      return undefined;
  }
}

export function tableTalkLine(notice: Notice, view: Snapshot): LogEntry | undefined {
  const entry = describe(notice.kind, view);
  return entry && { ...entry, isNews: true };
}
