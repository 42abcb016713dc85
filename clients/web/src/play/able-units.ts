// Which units have something left to do, and why the others have not.

import type { OrderTemplate } from "#wire/query";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { seatName, spaced } from "../game/format";
import {
  activities,
  commands,
  isAwaited,
  isDeploying,
  isOnBoard,
  waitsForNews,
} from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { keyOf } from "../map/board";

const isShot = ({ kind, required }: OrderTemplate): boolean =>
  required || kind === "fire" || kind === "barrage";

/** A unit on the march has its order to move. */
const isOpenMove = (view: Snapshot, { kind, unit }: OrderTemplate): boolean =>
  kind === "move" && !unitIn(view, unit)?.march;

/** Those with a green dot. */
export const ableIn = (view: Snapshot, templates: OrderTemplate[]): string[] =>
  templates.filter((each) => isOpenMove(view, each) || isShot(each)).map(({ unit }) => unit);

/** The marker lasts the turn, which may have several moves, so the movement is looked at too. */
const hasMovedNow = ({ turn }: Snapshot, { markers, movement, movementLeft }: Unit): boolean =>
  markers.includes("moved") && movementLeft < movement * (turn?.share ? turn.share : 1) - 0.001;

/** Those that have yet to be given their order for this phase. */
export function waitingIn(view: Snapshot, templates: OrderTemplate[]): string[] {
  const isWaiting = (each: OrderTemplate): boolean => {
    const unit = unitIn(view, each.unit);
    return !!unit && (isShot(each) || (isOpenMove(view, each) && !hasMovedNow(view, unit)));
  };
  return templates.filter(isWaiting).map(({ unit }) => unit);
}

function sealedTest({ sealed }: Snapshot): (unit: Unit) => boolean {
  const [named, attacking] = [new Set<string>(), new Set<string>()];
  for (const { order } of sealed.filter(({ free }) => !free)) {
    const { case: kind, value } = order?.kind ?? {};
    if (kind === "declareAttack") attacking.add(keyOf(value.stack));
    else if (value && "units" in value) for (const id of value.units) named.add(id);
  }
  return ({ id, at, dummy }) => named.has(id) || (!dummy && attacking.has(keyOf(at)));
}

/** Those with no sealed order, declared attack or combat to wait for. */
export function uncommittedAmong(view: Snapshot, units: Unit[]): Unit[] {
  const isSealed = sealedTest(view);
  return units.filter(
    (unit) => !isSealed(unit) && !unit.target && !unit.markers.includes("engaged"),
  );
}

/** In free play any unit can always act, so those are marked that have yet to move in their turn. */
export function unmovedIn(view: Snapshot): string[] {
  const isWaiting = (unit: Unit): boolean =>
    isOnBoard(unit) && unit.movementLeft > 0 && !unit.march && !unit.markers.includes("moved");
  const units = activities(view).includes("move") ? uncommittedAmong(view, view.units) : [];
  return units.filter((unit) => commands(view, unit) && isWaiting(unit)).map(({ id }) => id);
}

function whyNotInThisPhase(view: Snapshot, unit: Unit): string {
  const { markers, movement, movementLeft, fireRange, barrageRange } = unit;
  const allows = (activity: string): boolean => activities(view).includes(activity);
  if (allows("move") && movement > 0 && movementLeft === 0) return "No movement left.";
  if (unit.dummy) return "A dummy cannot fight.";
  if (markers.includes("fought")) return "It has made its assault this turn.";
  if ((allows("fire") && fireRange > 0) || (allows("barrage") && barrageRange > 0)) {
    if (markers.includes("fired")) return "It has already fired.";
    if (markers.includes("faltered")) return "It failed its roll to fire.";
    if (allows("fire") && fireRange > 0) return "It has no enemy that it can fire at.";
  }
  if (allows("move"))
    return movement > 0 && movementLeft < movement
      ? "Too little movement left."
      : "It cannot move.";
  return `It has nothing to do in the ${spaced(view.turn?.phase ?? "")} phase.`;
}

/** For a unit that is offered no order. */
export function whyIdle(view: Snapshot, unit: Unit): string {
  const { briefing, turn, ready } = view;
  if (waitsForNews(view)) return "You are waiting for news. To give orders, stop waiting.";
  if (turn?.paused) return "The game is paused.";
  if (!commands(view, unit))
    return `It takes its orders from ${seatName(briefing, unit.commander || unit.side)}.`;
  if (!isOnBoard(unit))
    return unit.inTray ? "It is in the tray." : `It arrives in turn ${unit.arrives}.`;
  if (ready.includes(briefing?.seat?.name ?? "")) return "You have ended this phase.";
  if (!isAwaited(view)) return "It is not your turn.";
  if (isDeploying(view)) return "The scenario places it.";
  if (sealedTest(view)(unit)) return "It has a sealed order. Withdraw that to give another.";
  if (unit.markers.includes("engaged")) return "It waits for the referee's result.";
  return unit.target ? "It is committed to its attack." : whyNotInThisPhase(view, unit);
}
