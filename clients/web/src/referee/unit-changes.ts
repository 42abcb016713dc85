// How a unit differs from what it was, field by field.

import type { Unit } from "#wire/unit";
import { spaced } from "../game/format";
import { markerText } from "../game/markers";
import type { Board } from "../map/board";

export interface Change {
  field: string;
  from: string;
  to: string;
}

export const changeText = ({ field, from, to }: Change): string => `${field}: ${from} → ${to}`;

/** Finer than `rounded`, so that a small change does not pass for none. */
export const exact = (value: number): string => String(Number(value.toFixed(2)));

const listOf = (names: string[]): string => [...names].sort().join(", ");

export function faceName(index: number, count: number): string {
  if (index === 0) return "front";
  return count === 2 ? "back" : `face ${index + 1}`;
}

export function whereabouts(board: Board, unit: Unit): string {
  if (unit.inTray) return "the tray";
  return board.nameOf(unit.at) + (unit.arrives > 0 ? `, due in turn ${unit.arrives}` : "");
}

const fields: Record<string, (unit: Unit, board: Board) => string> = {
  Place: (unit, board) => whereabouts(board, unit),
  Name: ({ name }) => name,
  Type: ({ type }) => spaced(type),
  Formation: ({ formation }) => formation,
  Face: ({ face, faces }) => faceName(face, faces.length),
  Factors: ({ face, faces }) => faces[face]?.factors ?? "",
  Strength: ({ strength }) => String(strength),
  Movement: ({ movement }) => exact(movement),
  "Movement left": ({ movementLeft }) => exact(movementLeft),
  Traits: ({ traits }) => listOf(traits.map(spaced)),
  Markers: ({ markers }) => listOf(markers.map(markerText)),
  "Shown markers": ({ shownMarkers }) => listOf(shownMarkers),
  Dummy: ({ dummy }) => (dummy ? "yes" : "no"),
  "Fire range": ({ fireRange }) => exact(fireRange),
  "Barrage range": ({ barrageRange }) => exact(barrageRange),
  Base: ({ base }) => exact(base),
  Height: ({ height }) => exact(height),
  Facing: ({ facing }) => exact(facing),
  Awareness: ({ awareness }) => exact(awareness),
};

export function changesBetween(board: Board, before: Unit, after: Unit): Change[] {
  return Object.entries(fields).flatMap(([field, textOf]) => {
    const [from, to] = [textOf(before, board), textOf(after, board)];
    return from === to ? [] : { field, from: from || "none", to: to || "none" };
  });
}

/** Such as "6-4-8, strength 6, at K7". */
export function unitOutline(board: Board, unit: Unit): string {
  return [
    unit.faces[unit.face]?.factors,
    unit.dummy ? "dummy" : unit.strength > 0 && `strength ${unit.strength}`,
    `${unit.inTray ? "in" : "at"} ${whereabouts(board, unit)}`,
  ]
    .filter(Boolean)
    .join(", ");
}
