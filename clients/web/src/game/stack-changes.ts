// What changed in an enemy stack, as far as two looks at it show.

import type { Contact, SeenUnit } from "#wire/contact";
import { seenUnitName } from "./format";

export const seenIn = ({ detail }: Contact): SeenUnit[] =>
  detail.case === "contents" ? detail.value.units : [];

export const kindOf = ({ name, type, formation }: SeenUnit): string =>
  JSON.stringify([name, type, formation]);

/** `units`, less one that matches for each of `others`. */
export function without(
  units: SeenUnit[],
  others: SeenUnit[],
  keyOf: (unit: SeenUnit) => string,
): SeenUnit[] {
  const unmatched = others.map(keyOf);
  return units.filter((unit) => {
    const index = unmatched.indexOf(keyOf(unit));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

/** The units that have gone from a stack. None if the seat cannot tell which they are. */
export function missingFrom({ detail: now }: Contact, old: Contact | undefined): SeenUnit[] {
  if (old?.detail.case !== "contents" || old.detail.value.top || now.case !== "contents") return [];
  const [before, after] = [old.detail.value.units, now.value.units];
  const weakened = without(after, before, seenUnitName);
  const gone = without(without(before, after, seenUnitName), weakened, kindOf);
  return gone.some((unit) => weakened.map(kindOf).includes(kindOf(unit))) ? [] : gone;
}

/** Units that came or went. */
export interface Traffic {
  came: boolean;
  /** A contact of those units alone, at the stack's place. */
  party: Contact;
}

/** Undefined unless that is the only change. */
export function trafficBetween(before: Contact, after: Contact): Traffic | undefined {
  const { detail } = after;
  if (before.detail.case !== "contents" || detail.case !== "contents") return undefined;
  const came = without(seenIn(after), seenIn(before), seenUnitName);
  const went = without(seenIn(before), seenIn(after), seenUnitName);
  if (came.length > 0 === went.length > 0) return undefined;
  const value = { ...detail.value, units: [...came, ...went], top: undefined };
  return { came: came.length > 0, party: { ...after, detail: { case: "contents", value } } };
}
