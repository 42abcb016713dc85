// Markers, in words.

import type { Briefing } from "#wire/briefing";
import { spaced } from "./format";

/** Markers that the bundled rules set for their own bookkeeping, whose names say little. */
const meanings = new Map([
  ["unanswered", "given away by its fire"],
  ["shuffling", "barely moved"],
  ["still-fast", "still at full speed"],
  ["marching", "on the march"],
  ["was-marching", "lately on the march"],
]);

/** These are drawn in another way, or not at all. */
const untagged = /^(moved|moving|road|fieldwork|attack|prepared-assault|used-.*)$/;

/** A player's own text, such as "-1 to hit", keeps its hyphens. */
const written = (marker: string): string =>
  /^[a-z][a-z-]*$/.test(marker) ? spaced(marker) : marker;

export const markerText = (marker: string): string => meanings.get(marker) ?? written(marker);

/** For choosing one: the name that the rules use, and what it means if that is not plain. */
export const markerLabel = (marker: string): string =>
  spaced(marker) + (meanings.has(marker) ? ` (${markerText(marker)})` : "");

/** What is written on a counter. */
export const tagsOf = (markers: string[]): string[] =>
  [...new Set(markers)].filter((each) => !untagged.test(each) && !meanings.has(each)).map(written);

/** The umpire alone sets these. */
const reserved = ["moving", "retreating", "engaged"];

/** The rules' markers that can change who sees a unit, and that a player may set in free play. */
export function sightMarkers({ rules }: Briefing): string[] {
  const { markers = [], targetKinds = [] } = rules ?? {};
  const dugIn = markers.includes("dug-in") ? "dug-in" : "fieldwork";
  const read = ["fired", dugIn, ...targetKinds.flatMap((kind) => kind.markers)];
  return [...new Set(read)].filter((each) => markers.includes(each) && !reserved.includes(each));
}

/** Whether a marker is a player's own text, which no rule reads. */
export const isFreeText = ({ rules }: Briefing, marker: string): boolean =>
  !rules?.markers.includes(marker) && !reserved.includes(marker) && !untagged.test(marker);
