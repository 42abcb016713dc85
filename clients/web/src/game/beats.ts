// Cuts what happened into a few beats, to be played on the map one after another.

import { create } from "@bufbuild/protobuf";
import { type Update, UpdateSchema } from "#wire/event";
import type { Snapshot } from "#wire/view";
import { samePlace } from "../map/board";
import { fold } from "./fold";
import type { LogLine, Mover } from "./log-line";

export interface Beat {
  lines: LogLine[];
  /** Each with all the ground that it covers in the beat. */
  movers: Mover[];
  before: Snapshot;
  after: Snapshot;
  durationMs: number;
}

/** However much happened, it is played within this. */
export const longestPlayMs = 20_000;
const mostBeats = 12;
const [sightingMs, moveMs, combatMs] = [1300, 1700, 2400];

/** Lines, and the last event that they tell. */
interface Run {
  lines: LogLine[];
  sequence: bigint;
  last: number;
}

const isDrawn = ({ kind, topic, at, movers, losses }: LogLine): boolean =>
  !!movers?.length || !!losses?.length || (!!at && !!topic && kind !== "report");
const hasCombat = ({ lines }: Run): boolean => lines.some(({ kind }) => kind === "combat");
const merged = (runs: Run[]): Run[] =>
  runs.slice(-1).map((last) => ({ ...last, lines: runs.flatMap(({ lines }) => lines) }));

/** Lines whose events are interleaved happened at once, and no view lies between them. */
function runsOf(lines: LogLine[]): Run[] {
  const runs: Run[] = [];
  for (const line of lines.filter(isDrawn)) {
    const { sequence, span } = line;
    const run = runs.at(-1);
    if (run?.sequence === sequence && span.first <= run.last) {
      run.lines.push(line);
      run.last = Math.max(run.last, span.last);
    } else runs.push({ lines: [line], sequence, last: span.last });
  }
  return runs;
}

function joinedWhere(runs: Run[], joins: (first: Run, next: Run) => boolean): Run[] {
  const stretches: Run[][] = [];
  for (const run of runs) {
    const stretch = stretches.at(-1);
    if (stretch?.[0] && joins(stretch[0], run)) stretch.push(run);
    else stretches.push([run]);
  }
  return stretches.flatMap(merged);
}

/** The seat's own moves in one update are played as one, since a wait may bring many turns' worth. */
function withMarchesJoined(runs: Run[]): Run[] {
  const isOwnMove = ({ lines }: Run): boolean => lines.every(({ kind }) => kind === "move");
  return joinedWhere(
    runs,
    (first, next) => first.sequence === next.sequence && isOwnMove(first) && isOwnMove(next),
  );
}

/** Moves are played together before any combats are. */
function fewer(runs: Run[]): Run[] {
  if (runs.length <= mostBeats) return runs;
  const joined = joinedWhere(runs, (first, next) => !hasCombat(first) && !hasCombat(next));
  const count = Math.min(joined.length, mostBeats);
  const bound = (index: number): number => Math.floor((index * joined.length) / count);
  return Array.from({ length: count }, (_, index) =>
    merged(joined.slice(bound(index), bound(index + 1))),
  ).flat();
}

/** One that moves twice in a beat is drawn once, along both routes. */
function chained(lines: LogLine[]): Mover[] {
  const movers: Mover[] = [];
  const byEnd = new Map<string, Mover>();
  for (const mover of lines.flatMap((line) => line.movers ?? [])) {
    const keyAt = (end: 0 | 1): string =>
      JSON.stringify(mover.ids?.[end] ?? mover.units?.map(({ id }) => id));
    let whole = byEnd.get(keyAt(0));
    if (whole && samePlace(whole.route.at(-1), mover.route[0])) {
      whole.route = [...whole.route, ...mover.route.slice(1)];
    } else movers.push((whole = { ...mover }));
    byEnd.set(keyAt(1), whole);
  }
  return movers;
}

/** Folds forwards to any event, even one within an update. */
function cursorOver(
  opening: Snapshot,
  updates: Update[],
): (sequence: bigint, events: number) => Snapshot {
  let [view, next] = [opening, 0];
  return (sequence, events) => {
    for (let update = updates[next]; update && update.sequence < sequence; update = updates[++next])
      view = fold(view, update);
    const part = updates[next]?.events.slice(0, events);
    return fold(view, create(UpdateSchema, { sequence, events: part }));
  };
}

/** `lines` were told by some of `updates`, which follow `opening`. */
export function beatsOf(lines: LogLine[], opening: Snapshot, updates: Update[]): Beat[] {
  const viewAt = cursorOver(opening, updates);
  const runs = fewer(withMarchesJoined(runsOf(lines)));
  return runs.flatMap((run) => {
    const [first] = run.lines;
    if (!first) return [];
    const movers = chained(run.lines);
    const usualMs = hasCombat(run) ? combatMs : movers.length > 0 ? moveMs : sightingMs;
    return {
      lines: run.lines,
      movers,
      before: viewAt(first.sequence, first.span.first),
      after: viewAt(run.sequence, run.last + 1),
      durationMs: Math.min(usualMs, Math.floor(longestPlayMs / runs.length)),
    };
  });
}

export const canBePlayed = (lines: LogLine[]): boolean => lines.some(isDrawn);
