// What came of a combat, as far as the events after it prove.

import type { Place } from "#wire/board";
import type { SeenUnit } from "#wire/contact";
import { Fate } from "#wire/event";
import type { Snapshot } from "#wire/view";
import { outcomeText } from "./combats";
import type { Fight } from "./fight";
import {
  contactName,
  listed,
  seenUnitName,
  sentences,
  shortContactName,
  spaced,
  unitName,
} from "./format";
import { displacement, whereabouts } from "./landmarks";
import type { Told } from "./log-line";
import { moversOf } from "./sightings";
import { kindOf, missingFrom, seenIn, without } from "./stack-changes";
import { rankOf, type Track } from "./tracks";
import { harmText, lossOf, together } from "./trails";

interface Effect {
  who: string;
  what: string;
  /** For the map. Set if it is a loss. */
  hit?: { at: Place | undefined; text: string };
  isRetreat?: boolean;
}

const strengthOf = (units: SeenUnit[]): number =>
  units.reduce((sum, { strength }) => sum + strength, 0);
/** Both sides may have a unit of one name. */
const enemyName = (units: SeenUnit[]): string =>
  `enemy ${listed(units.map(({ name, type, dummy }) => (dummy ? "dummy" : name || spaced(type))))}`;

/** An assault names those that it met, even if their contact shows less. */
function nameOf({ last, claim }: Track): string {
  const { met = [], origins = [], role } = claim?.fight ?? {};
  const isAllThatWasMet = role === "attacker" || origins.length === 1;
  const units = seenIn(last).length > 0 || !isAllThatWasMet ? seenIn(last) : met;
  if (units.length > 0) return enemyName(units);
  return role === "defender" ? "the attacker" : "the target";
}

function retreatOf(view: Snapshot, who: string, route: Place[]): Effect {
  const way = displacement(view, route[0], route.at(-1));
  const what = `fell back ${way && `${way}, `}to ${whereabouts(view, route.at(-1)).name}`;
  return { who, what, isRetreat: true };
}

function ownEffects({ trails }: Fight, view: Snapshot): Effect[] {
  const harms = trails.flatMap((trail) =>
    lossOf(trail).map((loss): Effect => {
      const text = loss.left === undefined ? "destroyed" : `−${loss.unit.strength - loss.left}`;
      return { who: unitName(loss.unit), what: harmText(loss), hit: { at: trail.route[0], text } };
    }),
  );
  const retreats = together(trails.filter(({ left }) => left !== undefined)).map((group) =>
    retreatOf(view, listed(group.map(({ unit }) => unitName(unit))), group[0]?.route ?? []),
  );
  return [...harms, ...retreats];
}

/** Only units that are seen both before and after can be said to be weaker. */
function weakening(track: Track): Effect[] {
  const { first, last } = track;
  const { at } = first;
  if (first.detail.case === "estimate" && last.detail.case === "estimate") {
    const [from, to] = [first.detail.value.strength, last.detail.value.strength];
    const what = `now reported at strength ${to}, down from ${from}`;
    return to < from ? [{ who: nameOf(track), what, hit: { at, text: "weaker" } }] : [];
  }
  const now = without(seenIn(last), seenIn(first), seenUnitName);
  const kinds = new Set(now.map(kindOf));
  const old = without(seenIn(first), seenIn(last), seenUnitName).filter((unit) =>
    kinds.has(kindOf(unit)),
  );
  const [from, to] = [strengthOf(old), strengthOf(now)];
  if (old.length !== now.length || to >= from) return [];
  const hit = { at, text: `−${from - to}` };
  return [{ who: enemyName(now), what: `weakened from ${from} to ${to}`, hit }];
}

function enemyEffects(track: Track, view: Snapshot): Effect[] {
  const { first, last, lost, route, source, changes } = track;
  const hit = { at: first.at, text: "destroyed" };
  const effects = changes
    .filter(({ losses }) => losses)
    .map(({ before, after }): Effect => {
      // Of several that are missing, some may only have been lost from sight.
      const [gone, ...others] = missingFrom(after, before);
      const who = gone && others.length === 0 ? enemyName([gone]) : "part of the stack";
      return { who, what: "destroyed", hit };
    });
  const who = source && seenIn(last).length === 0 ? "part of the stack" : nameOf(track);
  if (lost?.fate === Fate.DESTROYED) return [...effects, { who, what: "destroyed", hit }];
  effects.push(...weakening(track));
  if (route.length > 1) effects.push(retreatOf(view, who, route));
  if (lost?.fate === Fate.OUT_OF_SIGHT) return [...effects, { who, what: "then lost from sight" }];
  const isChanged = contactName(view.briefing, first) !== contactName(view.briefing, last);
  if (effects.length > 0 || !isChanged || track.isHost || rankOf(last) < rankOf(first))
    return effects;
  return [{ who: "now seen there:", what: shortContactName(view.briefing, last) }];
}

/** Such as "Scouts weakened from 4 to 3, and fell back to 0302". */
function joined(effects: Effect[]): string[] {
  const clauses: { who: string; whats: string[] }[] = [];
  for (const { who, what } of effects) {
    const previous = clauses.at(-1);
    if (previous?.who === who) previous.whats.push(what);
    else clauses.push({ who, whats: [what] });
  }
  return clauses.map(({ who, whats }) => {
    const last = whats.pop() ?? "";
    return `${who} ${[...whats, whats.length > 0 ? `and ${last}` : last].join(", ")}`;
  });
}

function isToldLater(fight: Fight): boolean {
  let last = fight;
  while (last.next) last = last.next;
  return last !== fight && last.tracks.some(({ span }) => span);
}

/** The part of the result that was not seen to happen, or that nothing did. */
function remainder(fight: Fight, own: Effect[], enemy: Effect[]): string {
  const { outcome, role, hasResult } = fight;
  const isQuiet = ![...own, ...enemy].some(({ hit, isRetreat }) => hit ?? isRetreat);
  if (!hasResult) return "";
  if (role === "both") return outcome && isQuiet ? outcomeText(outcome) : "";
  if (!outcome) {
    if (isToldLater(fight)) return "any effect is told with the next attack there";
    return isQuiet ? "no effect seen" : "";
  }
  const [attacker, defender] = role === "attacker" ? [own, enemy] : [enemy, own];
  const isGone = defender.at(-1)?.hit?.text === "destroyed";
  const rest = {
    ...outcome,
    attackerLoss: attacker.some(({ hit }) => hit) ? 0 : outcome.attackerLoss,
    defenderLoss: defender.some(({ hit }) => hit) ? 0 : outcome.defenderLoss,
    retreat: isGone || defender.some(({ isRetreat }) => isRetreat) ? 0 : outcome.retreat,
  };
  return isQuiet || rest.attackerLoss + rest.defenderLoss + rest.retreat > 0
    ? outcomeText(rest)
    : "";
}

export function fightLine(fight: Fight, view: Snapshot): Told {
  const { heading, index, at, origins, trails, tracks } = fight;
  const own = ownEffects(fight, view);
  const enemy = tracks.flatMap((track) => enemyEffects(track, view));
  const retreats = together(trails).map((group) => ({
    route: group[0]?.route ?? [],
    units: group.map(({ unit }) => unit),
  }));
  const ends = [...trails, ...tracks].map(({ span }) => span?.last ?? index);
  const hits = [...own, ...enemy].flatMap(({ hit }) => (hit?.at ? { ...hit, at: hit.at } : []));
  const result = sentences(...joined(own), ...joined(enemy), remainder(fight, own, enemy));
  return {
    kind: "combat",
    topic: "combat",
    text: sentences(heading, result),
    upshot: hits.length > 0 ? result : undefined,
    at,
    origins,
    movers: [...retreats, ...tracks.flatMap(moversOf)],
    losses: trails.flatMap(lossOf),
    hits,
    span: { first: index, last: ends.reduce((one, other) => Math.max(one, other), index) },
  };
}
