// All that has happened since a player last acted, sorted by how much it matters.

import type { Snapshot } from "#wire/view";
import { countOf, listed, unitName } from "./format";
import type { LogLine, Loss, Topic } from "./log-line";
import { unitIn } from "./unit-index";

export interface Section {
  title: string;
  /** Such as "5 combats". */
  summary: string;
  /** The weightiest first, since only a few show at once. */
  lines: LogLine[];
}

export interface Account {
  destroyed: Loss[];
  weakened: Loss[];
  sections: Section[];
  /** The first and the last, if more than a turn has passed. */
  turns?: [number, number];
}

/** The lines that no rewind may have taken back. A seat is not told how far into a phase one went. */
export function standing(lines: LogLine[]): LogLine[] {
  const kept: LogLine[] = [];
  for (const line of lines) {
    if (line.rewindsTo === undefined) kept.push(line);
    else kept.length = kept.map(({ begins }) => begins).lastIndexOf(line.rewindsTo) + 1;
  }
  return kept;
}

/** One for each unit. They are checked against the view, since a rewind or an undo mends some. */
function lossesIn(lines: LogLine[], view: Snapshot): Loss[] {
  const losses = new Map<string, Loss>();
  for (const { unit, left } of lines.flatMap((line) => line.losses ?? [])) {
    const strength = losses.get(unit.id)?.unit.strength ?? unit.strength;
    losses.set(unit.id, { unit: { ...unit, strength }, left });
  }
  return [...losses.values()].flatMap(({ unit, left }): Loss[] => {
    const now = unitIn(view, unit.id);
    if (!now) return [{ unit, left }];
    return now.strength < unit.strength
      ? [{ unit: { ...unit, at: now.at }, left: now.strength }]
      : [];
  });
}

const counted = (...counts: [count: number, words: string][]): string =>
  counts.flatMap(([count, words]) => (count > 0 ? `${count} ${words}` : [])).join(", ");

/** `lines` are those since the player last acted. Undefined if they have nothing to tell. */
export function accountOf(
  lines: LogLine[],
  unreadChat: LogLine[],
  view: Snapshot,
): Account | undefined {
  const current = new Set(standing(lines));
  const kept = lines.filter(
    (line) =>
      current.has(line) || line.rewindsTo !== undefined || (line.inbox && line.topic === "report"),
  );
  const on = (...topics: Topic[]): LogLine[] =>
    kept.filter(({ topic }) => topic && topics.includes(topic));
  const [combats, found, lost, seen] = [on("combat"), on("found"), on("lost"), on("seen")];
  // A long wait may have many changes of weather, which must not bury what ended it.
  const rankOf = ({ inbox, kind }: LogLine): number => (inbox ? 0 : kind === "phase" ? 2 : 1);
  const reports = [
    ...on("referee"),
    ...on("report").sort((one, other) => rankOf(one) - rankOf(other)),
  ];
  const weightOf = ({ hits = [], movers = [] }: LogLine): number =>
    hits.some(({ text }) => text === "destroyed") ? 2 : Number(hits.length + movers.length > 0);
  const [letters, friends] = [on("letter"), on("friend")];
  const sections: Section[] = [
    { title: "Letters", summary: countOf(letters.length, "letter"), lines: letters },
    {
      title: "Combats",
      summary: countOf(combats.length, "combat"),
      lines: combats.sort((one, other) => weightOf(other) - weightOf(one)),
    },
    { title: "Dice", summary: countOf(on("dice").length, "roll"), lines: on("dice") },
    {
      title: "Contacts",
      summary: counted(
        [found.length, "found"],
        [lost.length, "lost"],
        [seen.length, "moved or changed"],
      ),
      // In their own order, or one that was lost and found again would seem to be gone.
      lines: [...on("found", "lost"), ...seen],
    },
    {
      title: "Friends",
      summary: `${countOf(friends.length, "sighting")} of friends`,
      lines: friends,
    },
    { title: "Reports", summary: countOf(reports.length, "report"), lines: reports },
    { title: "Chat", summary: countOf(unreadChat.length, "message"), lines: unreadChat },
  ].filter((section) => section.lines.length > 0);
  const losses = lossesIn(lines, view);
  if (losses.length + sections.length === 0) return undefined;
  const [first, last] = [Math.max(1, kept[0]?.turn ?? 0), kept.at(-1)?.turn ?? 0];
  return {
    turns: last - first > 1 ? [first, last] : undefined,
    destroyed: losses.filter(({ left }) => left === undefined),
    weakened: losses.filter(({ left }) => left !== undefined),
    sections,
  };
}

function contactCounts(lines: LogLine[]): string[] {
  const lost = lines.filter(({ topic }) => topic === "lost").length;
  return [
    lines.length > lost ? countOf(lines.length - lost, "sighting") : "",
    counted([lost, "lost from sight"]),
  ];
}

/** The whole account in one line, such as "Scouts destroyed · 1 weakened · 5 combats". */
export function headlineOf({ destroyed, weakened, sections, turns }: Account): string {
  const names = listed(destroyed.map(({ unit }) => unitName(unit)));
  return [
    turns && `Turns ${turns[0]} to ${turns[1]}`,
    destroyed.length > 2 ? `${destroyed.length} units destroyed` : names && `${names} destroyed`,
    counted([weakened.length, "weakened"]),
    ...sections.flatMap(({ title, summary, lines }) =>
      title === "Contacts" ? contactCounts(lines) : summary,
    ),
  ]
    .filter(Boolean)
    .join(" · ");
}
