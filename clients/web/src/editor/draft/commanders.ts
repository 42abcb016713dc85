// A draft's seats, and the formations and headquarters of each.

import { type Draft, idsOf, tablesOf } from "./draft";
import { listIn, type TomlTable, textIn } from "./toml";

export const hasCouriers = ({ settings }: Draft): boolean => settings.couriers !== undefined;

/** Such a `[[commander]]` adds no seat, but describes the one that its side has anyway. */
export const isOwnSeat = ({ id, side }: TomlTable): boolean => id !== undefined && id === side;

/** Those that each add a seat. */
export const subordinatesIn = (draft: Draft): TomlTable[] =>
  tablesOf(draft, "commanders").filter((each) => !isOwnSeat(each));

export const seatNamesIn = (draft: Draft): Set<string> =>
  idsOf([...draft.sides, ...subordinatesIn(draft)]);

export const formationsOf = ({ units }: Draft, side: unknown): string[] =>
  [
    ...new Set(units.flatMap((unit) => (unit.side === side && textIn(unit.formation)) || [])),
  ].sort();

/** The side's formations that no commander has. */
export function uncommanded(draft: Draft, side: unknown): string[] {
  const taken = tablesOf(draft, "commanders").flatMap((each) =>
    each.side === side ? listIn(each.formations) : [],
  );
  return formationsOf(draft, side).filter((name) => !taken.includes(name));
}

/** Gives the name of the seat that commands a unit. */
export function seatFinder(draft: Draft): (unit: TomlTable) => string {
  const commanders = subordinatesIn(draft);
  return ({ side, formation }) =>
    textIn(
      commanders.find(
        (each) =>
          each.side === side && listIn(each.formations).map(textIn).includes(textIn(formation)),
      )?.id ?? side,
    );
}

export const headquartersOf = ({ headquarters }: TomlTable): string[] =>
  listIn(headquarters).map(textIn);

/** The value of `headquarters` for these units. */
export const asHeadquarters = (ids: string[]): string[] | string | undefined =>
  ids.length > 1 ? ids : ids[0];
