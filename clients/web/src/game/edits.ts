// What was done by hand in free play, in words.

import type { Place } from "#wire/board";
import type { Briefing } from "#wire/briefing";
import type { Edit } from "#wire/free_play";
import type { Unit } from "#wire/unit";
import { samePlace } from "../map/board";
import { factorsOf, listed, rounded, spaced, unitName } from "./format";
import { atPlace } from "./landmarks";
import type { Loss } from "./log-line";
import { markerText } from "./markers";
import { isOnBoard } from "./seat-context";

const named = (units: Unit[]): string => listed(units.map(unitName));

function markerChanges(before: string[], after: string[], suffix = ""): string[] {
  const lacking = (list: string[], other: string[]): string[] =>
    list.filter((each) => !other.includes(each)).map((each) => `“${markerText(each)}”`);
  return [
    ...lacking(after, before).map((marker) => `marked ${marker}${suffix}`),
    ...lacking(before, after).map((marker) => `no longer marked ${marker}`),
  ];
}

export function changesTo(before: Unit, after: Unit): string[] {
  const change = (label: string, read: (unit: Unit) => string | number): string[] => {
    const [old, now] = [before, after]
      .map(read)
      .map((value) => (typeof value === "number" ? rounded(value) : value || "none"));
    return old === now ? [] : [`${label} ${old ?? ""} to ${now ?? ""}`];
  };
  const isFlipped = before.face !== after.face;
  const factors = factorsOf(after);
  return [
    ...(before.name === after.name ? [] : [`renamed ${unitName(after)}`]),
    ...(isFlipped ? [factors ? `flipped to ${factors}` : "flipped"] : change("factors", factorsOf)),
    // A flip that brings the face's own numbers needs no more said.
    ...(isFlipped && after.faces[after.face]?.strength === after.strength
      ? []
      : change("strength", ({ strength }) => strength)),
    ...(isFlipped && after.faces[after.face]?.movement === after.movement
      ? []
      : change("movement", ({ movement }) => movement)),
    ...(before.movement === after.movement
      ? change("movement left", ({ movementLeft }) => movementLeft)
      : []),
    ...change("type", ({ type }) => spaced(type)),
    ...change("formation", ({ formation }) => formation),
    ...change("traits", ({ traits }) => traits.map(spaced).join(" and ")),
    ...(before.dummy === after.dummy ? [] : [after.dummy ? "made a dummy" : "no longer a dummy"]),
    ...markerChanges(before.markers, after.markers),
    ...markerChanges(before.shownMarkers, after.shownMarkers, " openly"),
  ];
}

export const placeOfEdit = ({ before, after }: Edit): Place | undefined =>
  [...after, ...before].find(isOnBoard)?.at;

export function lossesIn({ kind, before, after: [now] }: Edit): Loss[] {
  if (kind === "destroy") return before.map((unit) => ({ unit }));
  const [unit] = before;
  const isWeaker = kind === "editUnit" && unit && now && now.strength < unit.strength;
  return isWeaker ? [{ unit, left: now.strength }] : [];
}

/** Such as "1st Tanks: flipped to 3-2-8". It has no full stop. */
export function editText(briefing: Briefing | undefined, edit: Edit): string {
  const { kind, before, after } = edit;
  const where = after.some(({ inTray }) => inTray)
    ? "in the tray"
    : atPlace({ briefing }, placeOfEdit(edit));
  const isIn = (units: Unit[]) => (unit: Unit) => units.some(({ id }) => id === unit.id);
  const [old, now] = [before[0], after[0]];
  switch (kind) {
    case "destroy":
      return `${named(before)}: eliminated ${where}`;
    case "remove":
      return `${named(before)}: ${now ? "put in the tray" : "taken out of the game"}`;
    case "addUnit":
      return `${named(after)}: new ${where}`;
    case "bringOn":
      return `${named(after)}: brought on ${where}`;
    case "split":
      return `${named(before)}: split into strengths ${listed(after.map(({ strength }) => String(strength)))}`;
    case "merge":
      return `${named(before.filter((unit) => !isIn(after)(unit)))}: merged into ${named(after)}`;
    default: {
      const changes = old && now ? changesTo(old, now) : [];
      if (old && now && !samePlace(old.at, now.at)) changes.unshift(`put ${where}`);
      return `${named(old ? before : after)}: ${changes.join(", ") || "changed"}`;
    }
  }
}

/** Such as "9 of 8 movement (1 over)". */
export function costText(cost: number, allowance: number): string {
  const over = cost > allowance + 1e-6 ? ` (${rounded(cost - allowance)} over)` : "";
  return `${rounded(cost)} of ${rounded(allowance)} movement${over}`;
}
