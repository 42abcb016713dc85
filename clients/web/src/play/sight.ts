// The sight tool's question, and the words for its answer.

import { create } from "@bufbuild/protobuf";
import type { Place } from "#wire/board";
import type { TargetKind } from "#wire/briefing";
import type { Contact } from "#wire/contact";
import { type AskWhy, AskWhySchema, type Explanation } from "#wire/query";
import type { Snapshot } from "#wire/view";
import { foreignContacts } from "../game/commanders";
import { contactName, gradeName, listed, placeName, spaced } from "../game/format";
import { samePlace } from "../map/board";

const contactAt = (view: Snapshot, place: Place | undefined): Contact | undefined =>
  foreignContacts(view).find(({ at }) => samePlace(at, place));

/** With a kind, the server would answer for that and not for the contact that was picked. */
export const askWhy = (
  view: Snapshot,
  origin: Place,
  target: Place,
  kind: TargetKind | undefined,
): AskWhy =>
  create(AskWhySchema, { origin, target, kind: contactAt(view, target) ? undefined : kind });

/** Such as "a vehicle marked fired". The names are those in the server's reasons. */
export function kindName({ traits, markers }: TargetKind): string {
  const noun = traits.map(spaced).join(" ");
  const marked = markers.length > 0 ? ` marked ${listed(markers.map(spaced))}` : "";
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun || "unit"}${marked}`;
}

function rulingOf({ observed, needs, grade }: Explanation): string {
  const shows = gradeName(grade) && ` (${gradeName(grade)})`;
  if (!observed && needs > 0) return `Seen on a roll of ${needs} or more`;
  return (observed ? "Seen" : "Not seen") + shows;
}

/** For above the server's reasons, which name the exceptions. */
export const headingOf = (explanation: Explanation): string =>
  rulingOf(explanation) + (explanation.exceptions.length > 0 ? ", with exceptions" : "");

/** For the map, where it stands alone. */
export function verdictOf(explanation: Explanation, distance: string): string {
  const { observed, needs, exceptions } = explanation;
  const ruling = `${rulingOf(explanation)}, at ${distance}`;
  const kinds = listed(exceptions.map(kindName), 3);
  if (!kinds) return ruling;
  if (observed) return `${ruling}, except ${kinds}`;
  return `${ruling}, but ${kinds} would be seen${needs > 0 ? " with no roll" : ""}`;
}

/** What the answer is about. `kind` is the one that was asked for. */
export function subjectOf(
  view: Snapshot,
  { origin, target }: Explanation,
  kind: TargetKind | undefined,
): string {
  const line = `at ${placeName(target, view.briefing)}, from ${placeName(origin, view.briefing)}.`;
  const contact = kind ? undefined : contactAt(view, target);
  if (contact) return `For ${contactName(view.briefing, contact)} ${line}`;
  const imagined = kind ? kindName(kind) : "an enemy standing";
  return `For ${imagined} ${line} It does not say whether one is there.`;
}
