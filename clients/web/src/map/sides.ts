import type { Briefing } from "#wire/briefing";

/** Each is dark enough for white lettering. */
const palette = [
  "#33619f",
  "#a8382b",
  "#8a6a14",
  "#3f7040",
  "#714a8f",
  "#1f7478",
  "#a1501a",
  "#5c6068",
];
const named: Record<string, number> = { blue: 0, red: 1, yellow: 2, green: 3, gray: 7, grey: 7 };

export const unknownSide = "#4b4740";

/** A side that is named for a colour has it, and the others take those that are left, in order. */
export function colourOf(briefing: Briefing | undefined, side: string): string {
  const ids = briefing?.sides.map(({ id }) => id) ?? [];
  const own = (id: string): string | undefined =>
    Object.hasOwn(named, id) ? palette[named[id] ?? 0] : undefined;
  const free = palette.filter((colour) => !ids.some((id) => own(id) === colour));
  return own(side) ?? free[ids.filter((id) => !own(id)).indexOf(side) % free.length] ?? unknownSide;
}
