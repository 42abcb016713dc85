import type { Place } from "#wire/board";
import type { Briefing } from "#wire/briefing";
import type { LastKnown } from "#wire/contact";
import type { Snapshot } from "#wire/view";
import { isFriend } from "../game/commanders";
import { capitalised, contactName, listed, spaced, unitName } from "../game/format";
import { hazardsAt } from "../game/hazards";
import { hazardName } from "../game/table-talk";
import { type Board, samePlace } from "../map/board";
import { encloses } from "../map/geometry";
import type { Piece } from "../map/pieces";

/** Such as "0304: woods and road, 120 m". */
export function groundText(board: Board, view: Snapshot, place: Place): string {
  const parts = [listed(board.terrainAt(place).map(spaced))];
  if (board.kind === "hex") {
    const varies = new Set(board.map.grounds.map(({ elevation }) => elevation)).size > 1;
    if (varies) parts.push(`${board.ground(board.cellOf(place))?.elevation ?? 0} m`);
  } else {
    const point = board.at(place);
    const tops = board.featuresAt(point).flatMap(({ area, top }) => (area.raised ? top : []));
    if (tops.length > 0) parts.push(`${board.lengthText(Math.max(...tops))} high`);
    const isScreened = view.clouds.some(
      ({ dense, outline }) =>
        dense &&
        encloses(
          outline.map((corner) => board.drawn(corner)),
          point,
        ),
    );
    if (isScreened) parts.push("smoke screen (sight only from contact)");
  }
  const objective = view.briefing?.objectives.find(
    ({ at, radius }) => at && (samePlace(at, place) || board.distance(at, place) <= radius),
  );
  if (objective) parts.push(`objective ${objective.name}`.trim());
  for (const hazard of hazardsAt(view, (at) => board.distance(at, place)))
    parts.push(hazardName(view, hazard));
  return `${board.nameOf(place)}: ${parts.join(", ")}`;
}

/** `source` is whose map the mark is from, if it is not the seat's own. */
export function markText(
  briefing: Briefing | undefined,
  { contact, turn }: LastKnown,
  source?: string,
): string {
  if (source) return `there in turn ${turn}, by the map from ${source}`;
  return `last ${contact && isFriend(briefing, contact) ? "seen" : "known"} in turn ${turn}`;
}

export function pieceText(view: Snapshot, { units, contact, mark, source }: Piece): string {
  if (!contact) return listed(units.map(unitName));
  const name = contactName(view.briefing, contact);
  return capitalised(mark ? `${markText(view.briefing, mark, source)}: ${name}` : name);
}
