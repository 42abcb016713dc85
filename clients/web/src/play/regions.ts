// The ground that is highlighted for the order in hand.

import { create } from "@bufbuild/protobuf";
import { ZoneSchema } from "#wire/briefing";
import { isOnBoard } from "../game/seat-context";
import { circle } from "../map/canvas";
import { openPartOf } from "../map/open-ground";
import { outlineOfZone, type Region } from "../map/scene";
import type { TableBoard } from "../map/table-board";
import { besideDistance } from "./by-hand";
import { outlineRound } from "./discs";
import type { Game } from "./game";

/** The side's zones, and the ground beside its models. */
function entryOnTable({ briefing, view, plotter }: Game, board: TableBoard): Region[] {
  const units = plotter.units.value;
  const [first] = units;
  if (!first) return [];
  const corners = {
    from: board.placeAt({ x: 0, y: 0 }),
    to: board.placeAt({ x: board.width, y: board.height }),
  };
  const table = openPartOf(board, create(ZoneSchema, corners), units);
  const patches = table.patches?.map((patch) => ({ inside: table.outline, ...patch }));
  const discs = view.value.units.filter(isOnBoard).map((own) => ({
    centre: board.at(own.at),
    radius: besideDistance(board, first, own) * board.scale,
  }));
  const zones = briefing.zones.map((zone) => outlineOfZone(board, zone));
  const beyondZones = patches?.map((patch) => ({
    ...patch,
    outside: [...patch.outside, ...zones],
  }));
  return [
    ...zones.map((outline): Region => ({ kind: "reach", outline, patches })),
    { kind: "reach", outline: outlineRound(discs), patches: beyondZones },
  ];
}

/** Where units may be brought on. */
function entryRegions(game: Game): Region[] {
  const { board, briefing, view } = game;
  if (board.kind === "table") return entryOnTable(game, board);
  const { zones } = briefing;
  const held = view.value.units.filter(isOnBoard).map(({ at }) => board.cellOf(at));
  const cells = [
    ...zones.flatMap(({ hexes }) => hexes.map((hex) => board.cellOf(hex))),
    ...held.flatMap((cell) => [cell, ...board.neighbours(cell)]),
  ];
  return [{ kind: "reach", outline: board.outline(cells) }];
}

/** The reach, zone or range to highlight for the current verb. */
export function regionsFor(game: Game): Region[] {
  const { plotter, mapTools, board, briefing } = game;
  const verb = plotter.verb.value;
  const [unit] = plotter.units.value;
  const zone = briefing.zones.find(({ id }) => id === verb?.zone);
  const from = plotter.middle.value;
  if (verb?.bringsOn && mapTools.tool.value === "orders") return entryRegions(game);
  if (!unit || !from || mapTools.tool.value !== "orders") return [];
  if (plotter.reach.value) return [{ kind: "reach", outline: plotter.reach.value.outline() }];
  if (zone) {
    const own = plotter.units.value.filter((each) => each.zone === zone.id);
    return [{ kind: "reach", ...openPartOf(board, zone, own) }];
  }
  const range = verb?.range;
  if (!range || plotter.isGroup.value) return [];
  if (board.kind === "table")
    return [
      { kind: "range", outline: circle(board.at(from), (range + unit.base / 2) * board.scale) },
    ];
  const { x, y } = board.at(from);
  const far = (range + 1) * board.stride;
  const near = board.cellsIn({ left: x - far, top: y - far, right: x + far, bottom: y + far });
  return [
    {
      kind: "range",
      outline: board.outline(
        near.filter((cell) => board.distance(from, board.placeOf(cell)) <= range),
      ),
    },
  ];
}
