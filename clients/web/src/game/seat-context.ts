// Who may do what, as worked out from a seat's view.

import type { Briefing, Seat } from "#wire/briefing";
import type { Contact } from "#wire/contact";
import { Review } from "#wire/desk";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";

export const refereeName = "referee";

export const isReferee = (view: Snapshot): boolean => view.briefing?.seat?.side === "";
export const isDeploying = (view: Snapshot): boolean => view.turn?.number === 0;
export const sealsOrders = ({ briefing }: Snapshot): boolean =>
  briefing !== undefined && (briefing.atOnce || briefing.review);

export const commands = (view: Snapshot, unit: Unit): boolean =>
  view.briefing?.seat?.name === (unit.commander || unit.side);

export const isOnBoard = (unit: Unit): boolean => unit.arrives === 0;

/** The seat alone has resigned, and handed its formations over. */
export const hasRetired = ({ briefing, turn }: Snapshot): boolean =>
  turn?.retired.includes(briefing?.seat?.name ?? "") === true;

export const hasResigned = (view: Snapshot): boolean =>
  hasRetired(view) || view.turn?.resigned.includes(view.briefing?.seat?.side ?? "") === true;

/** The turn at which the seat's wait for news ends. Undefined unless it waits. */
export const waitsUntil = ({ briefing, waiting, result }: Snapshot): number | undefined =>
  result ? undefined : waiting.find(({ seat }) => seat === briefing?.seat?.name)?.until;

/** Such a seat is sent nothing, so its view may be many turns behind the game. */
export const waitsForNews = (view: Snapshot): boolean => waitsUntil(view) !== undefined;

/** Whether the server would refuse all of the seat's orders of play. */
export const isPlayStopped = (view: Snapshot): boolean =>
  view.turn?.paused === true || waitsForNews(view);

/** Whether the seat is a player who may move and change its counters now, whoever's turn it is. */
export function playsFreely(view: Snapshot): boolean {
  const { briefing, result, ready } = view;
  if (!briefing?.freePlay || result || isPlayStopped(view) || isReferee(view) || hasResigned(view))
    return false;
  return !sealsOrders(view) || !ready.includes(briefing.seat?.name ?? "");
}

export function activities(view: Snapshot): string[] {
  if (isDeploying(view)) return [];
  return view.briefing?.phases[view.turn?.phaseIndex ?? 0]?.activities ?? [];
}

/** The players' seats known to this view that have not yet ended the phase. */
export function awaitedSeats({ briefing, turn, ready, result }: Snapshot): Seat[] {
  if (result || !turn) return [];
  return (briefing?.seats ?? []).filter(
    ({ name, side }) =>
      side !== "" &&
      !turn.resigned.includes(side) &&
      !turn.retired.includes(name) &&
      [side, ""].includes(turn.side) &&
      !ready.includes(name),
  );
}

export function isAwaited(view: Snapshot): boolean {
  if (isReferee(view)) {
    return !view.result && (view.desk?.review === Review.WAITING || !!view.desk?.pending.length);
  }
  const own = view.briefing?.seat?.name;
  return !isPlayStopped(view) && awaitedSeats(view).some(({ name }) => name === own);
}

/** Identifies a phase: two views with the same key are in the same phase. */
export const phaseKeyOf = ({ turn }: Pick<Snapshot, "turn">): string =>
  `${turn?.number ?? 0}/${turn?.elapsed ?? 0}/${turn?.side ?? ""}/${turn?.phaseIndex ?? 0}`;

/** Empty if only the contact's position is known, or the rules hide whose it is. */
export function sideOf({ detail }: Contact): string {
  return detail.case === undefined || detail.case === "positionOnly" ? "" : detail.value.side;
}

export function areFriends(briefing: Briefing | undefined, first: string, second: string): boolean {
  const allianceOf = (side: string): string | undefined =>
    briefing?.sides.find(({ id }) => id === side)?.alliance;
  return first === second || (!!allianceOf(first) && allianceOf(first) === allianceOf(second));
}

/** The top of the stack first. */
export function inStackOrder(briefing: Briefing | undefined, units: Unit[]): Unit[] {
  const staysBelow = (unit: Unit): number =>
    Number(unit.traits.some((trait) => briefing?.rules?.neverOnTop.includes(trait)));
  return [...units].sort((a, b) => staysBelow(a) - staysBelow(b) || b.topRank - a.topRank);
}
