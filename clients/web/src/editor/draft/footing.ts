// What each area of a table stands on. Areas go by their indices, and the table is -1.

import { titled } from "../../game/format";
import type { Draft } from "./draft";
import { areNear, shareOver, sizeOf } from "./outlines";
import { withAreaOn } from "./references";
import { keywordIn, type TomlTable, textIn } from "./toml";

/** An area that is at least this much over another is plainly meant to stand on it. */
export const plainShare = 0.9;

export const areaIdOf = (area: TomlTable, index: number): string =>
  textIn(area.id) || `#${index + 1}`;

export function areaName(areas: TomlTable[], index: number): string {
  const area = areas[index];
  return area ? `${titled(keywordIn(area.terrain))} ${areaIdOf(area, index)}` : "the table";
}

export function supportOf(areas: TomlTable[], index: number): number {
  const on = textIn(areas[index]?.on);
  return on ? areas.findIndex((area, at) => areaIdOf(area, at) === on) : -1;
}

/** The area and all that is below it. A draft may have a cycle. */
export function stackOf(areas: TomlTable[], index: number): number[] {
  const stack: number[] = [];
  for (let at = index; at >= 0 && !stack.includes(at); at = supportOf(areas, at)) stack.push(at);
  return stack;
}

/** Only for comparing, so a height that the rule set gives counts as 1. */
const topOf = (areas: TomlTable[], index: number): number =>
  stackOf(areas, index).reduce((sum, at) => sum + (parseFloat(textIn(areas[at]?.height)) || 1), 0);

/** The highest raised area that has more than `least` of this one over it. */
function highestUnder(areas: TomlTable[], raised: string[], index: number, least: number): number {
  const upper = areas[index] ?? {};
  const isRaised = ({ terrain }: TomlTable): boolean => raised.includes(keywordIn(terrain));
  const candidates = areas.flatMap((lower, at) => {
    if (at === index || !areNear(upper, lower) || !isRaised(lower)) return [];
    // The smaller of two levels is the upper. Of two that are about alike, it is the later.
    const isUnder = !isRaised(upper) || sizeOf(lower) > sizeOf(upper) * (at < index ? 0.8 : 1.25);
    return isUnder && shareOver(upper, lower) > least && !stackOf(areas, at).includes(index)
      ? at
      : [];
  });
  return candidates.sort((a, b) => topOf(areas, a) - topOf(areas, b)).at(-1) ?? -1;
}

const likelySupportOf = (areas: TomlTable[], raised: string[], index: number): number =>
  highestUnder(areas, raised, index, 0.5);

/**
 * Stands each area on what is under most of it, now that area `changed` is new or different. An
 * area that the author stood elsewhere stays there, for as long as that is under it.
 */
export function restacked(old: Draft, draft: Draft, raised: string[], changed: number): Draft {
  const ends = [old.areas[changed], draft.areas[changed]].filter((area) => area !== undefined);
  const affected = [...draft.areas.entries()]
    .filter(([index, area]) => index === changed || ends.some((end) => areNear(area, end)))
    .sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
  const loose = affected.filter(([index, area]) => {
    const below = supportOf(old.areas, index);
    if (!old.areas[index] || below === likelySupportOf(old.areas, raised, index)) return true;
    const lower = draft.areas[below];
    if (!lower || (index !== changed && below !== changed)) return false;
    return !raised.includes(keywordIn(lower.terrain)) || shareOver(area, lower) === 0;
  });
  // All are lifted first, since two of them may have changed places.
  const lifted = new Set(loose.map(([index]) => index));
  const areas = draft.areas.map((area, index) =>
    lifted.has(index) && area.on !== undefined ? { ...area, on: undefined } : area,
  );
  return loose.reduce(
    (next, [index]) => {
      const below = likelySupportOf(next.areas, raised, index);
      return below < 0 ? next : withAreaOn(next, index, below);
    },
    { ...draft, areas },
  );
}

export interface Doubt {
  /** The area that it is over, and by what share of itself. */
  over: number;
  share: number;
}

/** Undefined if the area plainly stands where it should. */
export function doubtAbout(areas: TomlTable[], raised: string[], index: number): Doubt | undefined {
  const below = supportOf(areas, index);
  const highest = highestUnder(areas, raised, index, 1 - plainShare);
  const over = highest >= 0 && topOf(areas, highest) > topOf(areas, below) ? highest : below;
  const [upper, lower] = [areas[index], areas[over]];
  if (!upper || !lower) return undefined;
  const share = shareOver(upper, lower);
  return over === below && share >= plainShare ? undefined : { over, share };
}
