// Movement costs, for plotting only: the server checks every move. Both must agree with
// tests/vectors/path-costs.json.

import type { Rules, Terrain } from "#wire/briefing";

export const highestCost = (kinds: Terrain[] | undefined, names: string[]): number =>
  Math.max(0, ...(kinds ?? []).map(({ name, moveCost }) => (names.includes(name) ? moveCost : 0)));

export const isRoad = (rules: Rules | undefined, terrain: string[]): boolean =>
  rules !== undefined && terrain.includes(rules.roadTerrain);
