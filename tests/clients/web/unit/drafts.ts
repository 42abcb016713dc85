import { Stagger } from "#wire/board";
import type { Draft, HexSheet } from "../../../../clients/web/src/editor/draft/draft";

/** An empty table with two sides, and whatever `parts` adds. */
export const draftWith = (parts: Partial<Draft>): Draft => ({
  settings: {},
  sheet: { kind: "table", width: 48, depth: 36, rest: {} },
  areas: [],
  objectives: [],
  sides: [{ id: "blue" }, { id: "red" }],
  units: [],
  ...parts,
});

/** Twelve bare hexes each way, and whatever `parts` changes. */
export const hexSheetWith = (parts: Partial<HexSheet>): HexSheet => ({
  kind: "hex",
  columns: 12,
  rows: 12,
  stagger: Stagger.EVEN_COLUMNS_LOW,
  defaultElevation: 0,
  elevationBlocks: false,
  roads: [],
  terrain: {},
  elevation: {},
  hexsides: {},
  ...parts,
});
