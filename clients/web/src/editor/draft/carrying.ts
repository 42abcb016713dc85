// Moves an area of a table with all that stands on it.

import { encloses } from "../../map/geometry";
import type { TerrainRules } from "./areas";
import { type Draft, type Pair, pairIn, tablesOf, withTables } from "./draft";
import { restacked, stackOf } from "./footing";
import { cornersOf } from "./outlines";
import { keywordIn, type TomlTable } from "./toml";

const exact = (length: number): number => Number(length.toFixed(4));

/** Only raised ground carries pieces: a wood that is dragged leaves the models that were in it. */
export function withAreaMoved(
  draft: Draft,
  rules: TerrainRules,
  index: number,
  [across, down]: Pair,
): Draft {
  const { areas, sheet } = draft;
  if (sheet.kind !== "table") return draft;
  const moved = ([x, y]: Pair): Pair => [exact(x + across), exact(y + down)];
  const carried = areas.filter((_, at) => stackOf(areas, at).includes(index));
  const levels = carried
    .filter(({ terrain }) => rules.raised.includes(keywordIn(terrain)))
    .map((area) => cornersOf(area).map(([x, y]) => ({ x, y })));
  const withPieceMoved = (piece: TomlTable): TomlTable => {
    const at = pairIn(piece.at);
    if (!at || !levels.some((outline) => encloses(outline, { x: at[0], y: at[1] }))) return piece;
    // An area may overhang the table, but a piece stops at its edge.
    const [x, y] = moved(at);
    const within = (length: number, most: number): number => Math.min(Math.max(length, 0), most);
    return { ...piece, at: [within(x, sheet.width), within(y, sheet.depth)] };
  };
  const shifted = areas.map((area) =>
    carried.includes(area) ? { ...area, outline: cornersOf(area).map(moved) } : area,
  );
  return (["units", "objectives", "hazards"] as const).reduce(
    (all, list) => withTables(all, list, tablesOf(all, list).map(withPieceMoved)),
    restacked(draft, { ...draft, areas: shifted }, rules.raised, index),
  );
}
