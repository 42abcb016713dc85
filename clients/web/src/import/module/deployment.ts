// Makes a module's set-up lawful once its counters have their sides, as the server does for its guesses.

import { type Draft, pairIn, type Sheet, withSettings } from "../../editor/draft/draft";
import { numberIn, type TomlTable, textIn, without } from "../../editor/draft/toml";
import { wireLabel } from "../../map/numbering";

/** The server's limit, for all of a scenario's zones. */
const mostZoneHexes = 1_000_000;

function cornersOf(sheet: Sheet): TomlTable {
  if (sheet.kind === "table") return { from: [0, 0], to: [sheet.width, sheet.depth] };
  const map = { ...sheet, numbering: [] };
  return { from: wireLabel(map, 0), to: wireLabel(map, map.columns * map.rows - 1) };
}

/** A module does not say where reinforcements come on, so they may come on anywhere. */
export function withEntryZones(draft: Draft): Draft {
  const { sheet, sides, units } = draft;
  // One with no counters needs somewhere to put those that its player makes.
  const zones = sides
    .filter(({ id }) => {
      const own = units.filter(({ side }) => side === id);
      return own.length === 0 || own.some(({ tray }) => tray === true);
    })
    .map(({ id }) => ({
      id: `${textIn(id)}-entry`,
      side: id,
      setup: "entry",
      ...cornersOf(sheet),
    }));
  const hexes = sheet.kind === "hex" ? zones.length * sheet.columns * sheet.rows : 0;
  return withSettings(draft, {
    zone: zones.length > 0 && hexes <= mostZoneHexes ? zones : undefined,
  });
}

/** Of two enemies in one hex, or with bases that overlap, the later goes to the tray. */
export function withEnemiesApart(draft: Draft, usualBase: number): Draft {
  const holders = new Map<string, unknown>();
  const models: { side: unknown; x: number; y: number; radius: number }[] = [];
  const takesPlace = ({ at, side, base }: TomlTable): boolean => {
    const point = pairIn(at);
    if (!point) {
      if (!holders.has(textIn(at))) holders.set(textIn(at), side);
      return holders.get(textIn(at)) === side;
    }
    const [[x, y], radius] = [point, (numberIn(base) ?? usualBase) / 2];
    const isFree = models.every(
      (other) =>
        other.side === side ||
        (other.x - x) ** 2 + (other.y - y) ** 2 >= (other.radius + radius) ** 2,
    );
    if (isFree) models.push({ side, x, y, radius });
    return isFree;
  };
  const units = draft.units.map((unit) =>
    unit.at === undefined || takesPlace(unit) ? unit : { ...without(unit, "at"), tray: true },
  );
  return { ...draft, units };
}
