import type { JSX } from "preact";
import type { Place } from "#wire/board";
import type { LogLine } from "../game/log-line";
import { keyOf } from "./board";
import { polygon, towards } from "./geometry";
import { useMap } from "./map-view";
import { Arrow, Surround } from "./marks";
import { sizeOf } from "./pieces";

export function Burst({ at }: { at: Place }): JSX.Element {
  const { board, pixel } = useMap();
  const radius = sizeOf({ base: 0 }, board, 1 / pixel) * 0.66;
  const points = Array.from({ length: 24 }, (_, index) =>
    towards(board.at(at), 15 * index, radius * (index % 2 ? 1 : 1.2)),
  );
  return <Surround at={board.at(at)} radius={radius * 1.2} d={polygon(points)} kind="burst" />;
}

/** The moves and fights in some lines of the log. */
export function RecentEvents({ lines }: { lines: LogLine[] }): JSX.Element {
  const { board } = useMap();
  const latest = lines.slice(-200);
  const combats = latest.filter(({ kind }) => kind === "combat");
  const fights = new Map(combats.map(({ at }) => [keyOf(at), at]));
  const shots = new Map(
    combats.flatMap(({ at, origins = [] }) =>
      origins.map((from) => [`${keyOf(from)} ${keyOf(at)}`, [board.at(from), board.at(at)]]),
    ),
  );
  return (
    <>
      {latest
        .flatMap(({ movers = [] }) => movers)
        .map(({ route }) => (
          <Arrow through={route.map((place) => board.at(place))} kind="trail" stopsShort />
        ))}
      {[...shots.values()].map((ends) => (
        <Arrow through={ends} kind="shot" stopsShort />
      ))}
      {[...fights.values()].map((at) => at && <Burst at={at} />)}
    </>
  );
}
