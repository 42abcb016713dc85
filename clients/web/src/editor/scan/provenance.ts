// Which hexes a person painted, and which were suggested from the picture.

import { wireLabel } from "../../map/numbering";
import type { HexSheet } from "../draft/draft";
import { added, erased, layersOf } from "../draft/hexes";
import type { Guess } from "./classify";
import { type Hex, hexOf } from "./lattice";

/** Each hex is `1000 * row + column`, from 0, which holds when the map changes size. */
export interface Provenance {
  /** Painted with the default terrain, which leaves no other trace. */
  bare: number[];
  /** Those whose terrain came from a suggestion. */
  suggested: number[];
  /** Those for which a suggestion may well be wrong. */
  doubtful: number[];
}

const none: Provenance = { bare: [], suggested: [], doubtful: [] };

const keyOf = ({ column, row }: Hex): number => 1000 * row + column;

const hexLabelled = (label: string): Hex => ({
  column: Number(label.slice(0, label.length / 2)) - 1,
  row: Number(label.slice(label.length / 2)) - 1,
});

const cellOf = ({ columns }: HexSheet, { column, row }: Hex): number => row * columns + column;

/** The cells of those that are on the map. */
export const cellsIn = (sheet: HexSheet, list: keyof Provenance): number[] =>
  (sheet.provenance?.[list] ?? [])
    .map((key) => ({ column: key % 1000, row: Math.floor(key / 1000) }))
    .filter(({ column, row }) => column < sheet.columns && row < sheet.rows)
    .map((hex) => cellOf(sheet, hex));

const labelOf = ({ columns, rows }: HexSheet, cell: number): string =>
  wireLabel({ columns, rows, numbering: [] }, cell);

/** With `terrain`, only those that have it. */
export function suggestedAmong(sheet: HexSheet, labels: string[], terrain?: string): string[] {
  return labels.filter(
    (label) =>
      sheet.provenance?.suggested.includes(keyOf(hexLabelled(label))) &&
      (terrain === undefined || sheet.terrain[terrain]?.includes(label)),
  );
}

/** Before these hexes are painted: they lose what was suggested, and `bare` ones become examples. */
export function byHand(sheet: HexSheet, labels: string[], bare: string[]): HexSheet {
  const old = sheet.provenance ?? none;
  const keys = new Set(labels.map(hexLabelled).map(keyOf));
  const others = (list: number[]): number[] => list.filter((key) => !keys.has(key));
  return {
    ...sheet,
    terrain: erased(sheet.terrain, suggestedAmong(sheet, labels)),
    provenance: {
      bare: [...others(old.bare), ...bare.map(hexLabelled).map(keyOf)],
      suggested: others(old.suggested),
      doubtful: others(old.doubtful),
    },
  };
}

/** A kind is a hex's terrains with this between them. The default terrain's is empty. */
const separator = "\n";

export const terrainsOf = (kind: string): string[] => (kind ? kind.split(separator) : []);

/** The kind of each cell that was painted by hand, or came with the map. */
export function paintedIn(sheet: HexSheet): Map<number, string> {
  const suggested = new Set(cellsIn(sheet, "suggested"));
  const painted = new Map(cellsIn(sheet, "bare").map((cell) => [cell, ""]));
  for (const name of Object.keys(sheet.terrain).sort()) {
    for (const label of sheet.terrain[name] ?? []) {
      const cell = cellOf(sheet, hexLabelled(label));
      if (!suggested.has(cell))
        painted.set(cell, [...terrainsOf(painted.get(cell) ?? ""), name].join(separator));
    }
  }
  return painted;
}

/** Replaces any earlier suggestion, and leaves painted hexes alone. `guesses` are by cell. */
export function withGuesses(sheet: HexSheet, guesses: (Guess | undefined)[]): HexSheet {
  const painted = paintedIn(sheet);
  const open = guesses.flatMap((guess, cell) =>
    guess && !painted.has(cell) ? { ...guess, cell } : [],
  );
  const layers = layersOf(
    open.flatMap(({ kind, cell }) =>
      terrainsOf(kind).map((name): [string, string] => [name, labelOf(sheet, cell)]),
    ),
  );
  const keysOf = (some: { cell: number }[]): number[] =>
    some.map(({ cell }) => keyOf(hexOf(sheet, cell)));
  const stale = cellsIn(sheet, "suggested").map((cell) => labelOf(sheet, cell));
  const { bare, suggested } = sheet.provenance ?? none;
  // Ground that the map has set aside keeps its standing.
  const beyond = suggested.filter((key) => key % 1000 >= sheet.columns || key >= 1000 * sheet.rows);
  return {
    ...sheet,
    terrain: Object.entries(layers).reduce(
      (all, [name, labels]) => added(all, labels, name),
      erased(sheet.terrain, stale),
    ),
    provenance: {
      bare,
      suggested: [...beyond, ...keysOf(open.filter(({ kind }) => kind))],
      doubtful: keysOf(open.filter(({ isDoubtful }) => isDoubtful)),
    },
  };
}
