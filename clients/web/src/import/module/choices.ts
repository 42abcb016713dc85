// What a person has changed in the guesses about a module. It outlasts a change of set-up.

import type { ModuleCounter } from "#wire/editor";
import { type Draft, freshId } from "../../editor/draft/draft";
import { type TomlTable, textIn, without } from "../../editor/draft/toml";
import type { Kind } from "./kinds";

export interface Choices {
  /** By a counter's key: a side's id, or `leftOut`. */
  sides: ReadonlyMap<string, string>;
  /** By a counter's key: the layer that is its back, or `noBack`. */
  backs: ReadonlyMap<string, string>;
  /** By a side's id. It has every side that was added. */
  names: ReadonlyMap<string, string>;
  /** Ids, in order of play. Any other side that a set-up has comes after these. */
  order: string[];
  removedSides: string[];
}

export const leftOut = "";
export const noBack = "";
export const mostSides = 16;

export const noChoices: Choices = {
  sides: new Map(),
  backs: new Map(),
  names: new Map(),
  order: [],
  removedSides: [],
};

export interface Side {
  id: string;
  name: string;
}

/** A kind, as it now stands. */
export interface Ruling extends Kind {
  side: string;
  faces: ModuleCounter["faces"][number] | undefined;
  /** Its side is a weak guess, which nobody has confirmed. */
  isDoubtful: boolean;
  isConfirmed: boolean;
}

export function sidesOf(guessed: TomlTable[], { names, order, removedSides }: Choices): Side[] {
  const usual = new Map(guessed.map(({ id, name }) => [textIn(id), textIn(name ?? id)]));
  return [...new Set([...order, ...usual.keys()])]
    .filter((id) => !removedSides.includes(id))
    .map((id) => ({ id, name: names.get(id)?.trim() || (usual.get(id) ?? id) }));
}

/** A counter whose side has gone is left out, and in doubt. */
export function rulingOn(kind: Kind, choices: Choices, sides: Side[]): Ruling {
  const { key, counter } = kind;
  const wanted = choices.sides.get(key) ?? counter.side;
  const hasGone = wanted !== leftOut && !sides.some(({ id }) => id === wanted);
  const isConfirmed = choices.sides.has(key) && !hasGone;
  const back = choices.backs.get(key);
  return {
    ...kind,
    side: hasGone ? leftOut : wanted,
    faces: counter.faces.find(({ layer }) => layer === back) ?? counter.faces[0],
    isDoubtful: hasGone || (counter.doubtful && !isConfirmed),
    isConfirmed,
  };
}

const withEach = (map: ReadonlyMap<string, string>, kinds: Kind[], value: string) =>
  new Map([...map, ...kinds.map(({ key }) => [key, value] as const)]);

export const givenTo = (choices: Choices, kinds: Kind[], side: string): Choices => ({
  ...choices,
  sides: withEach(choices.sides, kinds, side),
});

/** Those that lack the layer stay as they are. */
export function withBack(choices: Choices, kinds: Kind[], layer: string): Choices {
  const able = kinds.filter(({ counter }) => counter.faces.some((each) => each.layer === layer));
  return { ...choices, backs: withEach(choices.backs, able, layer) };
}

export const withSideName = (choices: Choices, id: string, name: string): Choices => ({
  ...choices,
  names: new Map(choices.names).set(id, name),
});

export function withNewSide(choices: Choices, sides: Side[]): Choices {
  const ids = sides.map((side) => side.id);
  const id = freshId("side", new Set([...ids, ...choices.removedSides]));
  const named = withSideName(choices, id, `Side ${sides.length + 1}`);
  return { ...named, order: [...ids, id] };
}

export const withFirstSide = (choices: Choices, sides: Side[], id: string): Choices => ({
  ...choices,
  order: [id, ...sides.map((side) => side.id)],
});

export const withoutSide = (choices: Choices, id: string): Choices => ({
  ...choices,
  removedSides: [...choices.removedSides, id],
});

function unitUnder({ side, faces, counter }: Ruling, unit: TomlTable, index: number): TomlTable {
  const sided = { id: unit.id, side, ...without(unit, "side") };
  if (!faces || faces === counter.faces[0]) return sided;
  const { pictures } = faces;
  const up = faces.up[index] ?? 1;
  return {
    ...without(sided, "picture", "back_picture", "face"),
    ...(pictures.length > 0 && { picture: pictures.length > 1 ? pictures : pictures[0] }),
    ...(up > 1 && { face: up }),
  };
}

/** `whole` has every counter of the module as a unit, with a side or not. Their order is kept. */
export function draftUnder(whole: Draft, rulings: Ruling[], sides: Side[]): Draft {
  const places = new Map(
    rulings.flatMap((ruling) => ruling.counter.units.map((id, index) => [id, { ruling, index }])),
  );
  const units = whole.units.flatMap((unit) => {
    const { ruling, index = 0 } = places.get(textIn(unit.id)) ?? {};
    return ruling && ruling.side !== leftOut ? [unitUnder(ruling, unit, index)] : [];
  });
  return {
    ...whole,
    sides: sides.map((side) => ({ ...whole.sides.find(({ id }) => id === side.id), ...side })),
    units,
  };
}
