// Markers, in words.

import type { Briefing, MarkerMeaning } from "#wire/briefing";
import { spaced } from "./format";

/** The bundled rules keep these for their own reckoning, so they are not written on a counter. */
const bookkeeping = ["unanswered", "shuffling", "still-fast", "marching", "was-marching"];

export const isBookkeeping = (marker: string): boolean => bookkeeping.includes(marker);

/** What the rule file says of it. Undefined for a player's own text. */
export const meaningOf = (
  briefing: Briefing | undefined,
  marker: string,
): MarkerMeaning | undefined => briefing?.rules?.markerMeanings.find(({ name }) => name === marker);

/** These are drawn in another way, or not at all. */
const untagged = /^(moved|moving|road|fieldwork|attack|prepared-assault|used-.*)$/;

/** A player's own text, such as "-1 to hit", keeps its hyphens. */
export const markerText = (marker: string): string =>
  /^[a-z][a-z-]*$/.test(marker) ? spaced(marker) : marker;

/** What is written on a counter. */
export const tagsOf = (markers: string[]): string[] =>
  [...new Set(markers)]
    .filter((each) => !untagged.test(each) && !isBookkeeping(each))
    .map(markerText);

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
