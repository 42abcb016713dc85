// What is printed on each counter.

import type { Briefing } from "#wire/briefing";
import type { Contact, LastKnown } from "#wire/contact";
import type { Unit } from "#wire/unit";
import { isFriend } from "../game/commanders";
import { areFriends, sideOf } from "../game/seat-context";
import { rounded, spaced } from "../game/format";
import { tagsOf } from "../game/markers";
import { shipClassOf } from "./ships";
import { colourOf } from "./sides";

export type Allegiance = "friendly" | "hostile" | "unknown";

export interface Face {
  /** How much is known. Each has a shape or a pattern of its own. */
  level: "full" | "top" | "estimate" | "position";
  colour: string;
  type?: string;
  /** Friendly unless given. */
  allegiance?: Allegiance;
  figures?: string;
  /** What the cardboard counter has printed on it, which takes the place of `figures`. */
  factors?: string;
  /** The id of a picture, which takes the place of all the print once it has been fetched. */
  picture?: string;
  /** Some face other than its front is up. */
  isFlipped?: boolean;
  /** It has markers of free text that only its side knows of, and that an examiner sees. */
  hasPrivateMarker?: boolean;
  hasShownMarker?: boolean;
  /** Its side is showing it to another. */
  isOnShow?: boolean;
  /** On a table, a model is round. */
  isRound?: boolean;
  /** The contact is known, but none of the side's units observes it. */
  isUnobserved?: boolean;
  /** Another commander of the seat's side has it. */
  isFriend?: boolean;
  /** A commander is with it. */
  isHeadquarters?: boolean;
  /** A mark that is from a map in a letter. */
  isEnclosed?: boolean;
  isDugIn?: boolean;
  /** For a ship whose facing is known, which is drawn as a hull and not as a card. */
  heading?: number;
  /** For a last-known mark: when it was lost. Empty if that is written beside it. */
  lost?: string;
}

/** Its markers of free text, which no rule reads. */
export function privateMarkersOf(briefing: Briefing | undefined, { markers }: Unit): string[] {
  if (!briefing?.freePlay) return [];
  const isForRules = (marker: string): boolean =>
    ["fired", "dug-in"].includes(marker) ||
    briefing.rules?.markers.includes(marker) === true ||
    tagsOf([marker]).length === 0;
  return markers.filter((marker) => !isForRules(marker));
}

const isTable = (briefing: Briefing | undefined): boolean => briefing?.map?.kind.case === "table";

export const hasFacing = (briefing: Briefing | undefined): boolean =>
  isTable(briefing) || briefing?.rules?.facesTravel === true;

/** So that ships share their sprites. */
const headingStep = 3;

/** A counter with print of its own stays a card. */
function headingOf(
  briefing: Briefing | undefined,
  { type, facing }: Pick<Unit, "type" | "facing">,
  print: { factors: string; picture: string } | undefined,
): number | undefined {
  const isHull = hasFacing(briefing) && shipClassOf(type) && !print?.factors && !print?.picture;
  return isHull ? Math.round(facing / headingStep) * headingStep : undefined;
}

const isDugIn = (markers: string[]): boolean =>
  markers.includes("fieldwork") || markers.includes("dug-in");

/** The face that is up, or the one with this index. */
export function faceOfUnit(briefing: Briefing | undefined, unit: Unit, index = unit.face): Face {
  const isRound = isTable(briefing);
  const strength = unit.dummy ? "D" : String(unit.strength);
  return {
    level: "full",
    colour: colourOf(briefing, unit.side),
    type: unit.type,
    heading: headingOf(briefing, unit, unit.faces[index]),
    figures: isRound || shipClassOf(unit.type) ? strength : `${strength}-${rounded(unit.movement)}`,
    isRound,
    factors: unit.faces[index]?.factors,
    picture: unit.faces[index]?.picture,
    isFlipped: index > 0,
    isDugIn: isDugIn(unit.markers),
    hasPrivateMarker: privateMarkersOf(briefing, unit).length > 0,
    hasShownMarker: unit.shownMarkers.length > 0,
    isOnShow: unit.shownTo.length > 0,
  };
}

function allegianceOf(briefing: Briefing | undefined, side: string): Allegiance {
  if (!side) return "unknown";
  return areFriends(briefing, briefing?.seat?.side ?? "", side) ? "friendly" : "hostile";
}

/** The top of the stack first. */
export function facesOfContact(briefing: Briefing | undefined, contact: Contact): Face[] {
  const side = sideOf(contact);
  const common = {
    colour: colourOf(briefing, side),
    allegiance: allegianceOf(briefing, side),
    isRound: isTable(briefing),
    isUnobserved: !contact.observed,
    isFriend: isFriend(briefing, contact),
  };
  const { case: level, value: detail } = contact.detail;
  if (level === "top") return [{ ...common, level, type: detail.type }];
  if (level === "estimate") return [{ ...common, level, figures: `≈${String(detail.strength)}` }];
  if (level !== "contents")
    return [{ ...common, level: "position", figures: spaced(detail?.sign ?? "") }];
  const seen = detail.units.map((unit): Face => ({
    ...common,
    level: "full",
    type: unit.type,
    figures: unit.dummy ? "D" : String(unit.strength),
    heading: headingOf(briefing, unit, unit),
    factors: unit.factors,
    picture: unit.picture,
    isDugIn: isDugIn(unit.markers),
    hasShownMarker: unit.shownMarkers.length > 0,
  }));
  return detail.top ? [{ ...common, level: "top", type: detail.top.type }, ...seen] : seen;
}

export function faceOfMark(
  briefing: Briefing | undefined,
  contact: Contact,
  mark: LastKnown,
  isEnclosed = false,
): Face[] {
  const lost = `T${mark.turn}${mark.seenLeaving ? "*" : ""}`;
  return facesOfContact(briefing, contact)
    .slice(0, 1)
    .map((face) => ({ ...face, lost, isEnclosed, picture: undefined, heading: undefined }));
}
