// The orders of free play that are confirmed on the map.

import { unitsNamed } from "../game/format";
import { targetName } from "../game/order-text";
import { isDeploying, isOnBoard } from "../game/seat-context";
import { whyNoFooting } from "./impassable";
import type { Selection, Verb } from "./verb";

function bringOnVerb({ view, board, units }: Selection): Verb {
  const ids = units.map(({ id }) => id);
  return {
    label: "Bring on",
    hint: "Pick a place in one of your zones, or at or beside one of your units.",
    isUsual: true,
    bringsOn: true,
    refusal: (at) => whyNoFooting(board, at, units),
    draft: (at) => ({
      text: `Bring on ${unitsNamed(view, ids)} at ${board.nameOf(at)}`,
      at,
      order: { case: "bringOn", value: { units: ids, at } },
    }),
  };
}

function showVerb({ view, units, at }: Selection, conceal: boolean): Verb {
  const ids = units.map(({ id }) => id);
  const names = unitsNamed(view, ids);
  return {
    label: conceal ? "Conceal" : "Show",
    draft: () => ({
      text: conceal ? `Stop showing ${names}` : `Show ${names}`,
      at,
      order: { case: "show", value: { units: ids, conceal } },
    }),
  };
}

function fireVerb({ view, units }: Selection): Verb {
  return {
    label: "Declare fire",
    hint: "Pick any place, seen or not. The firers are marked as having fired.",
    snaps: true,
    draft: (target) => ({
      text: `Declare fire on ${targetName(view, target)}`,
      at: target,
      order: { case: "declareFire", value: { target, units: units.map(({ id }) => id) } },
    }),
  };
}

export function freeVerbs(selection: Selection): Verb[] {
  const { view, units } = selection;
  if (units.every(({ inTray }) => inTray)) return [bringOnVerb(selection)];
  if (!units.some(isOnBoard)) return selection.isGroup ? [] : [bringOnVerb(selection)];
  if (!units.every(isOnBoard)) return [];
  if (isDeploying(view)) return [];
  const isShowing = units.map(({ shownTo }) => shownTo.length > 0);
  return [
    showVerb(selection, false),
    fireVerb(selection),
    ...(isShowing.includes(true) ? [showVerb(selection, true)] : []),
  ];
}
