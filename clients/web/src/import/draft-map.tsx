// A draft's map and counters, to look at before it is kept.

import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Unit } from "#wire/unit";
import { SnapshotSchema } from "#wire/view";
import { placementOf, stretched } from "../editor/draft/picture";
import { textIn } from "../editor/draft/toml";
import type { Opened } from "../editor/open-scenario";
import { boardFor, briefingFor, unitsFor } from "../editor/preview";
import { Camera } from "../map/camera";
import type { XY } from "../map/geometry";
import { MapView, ZoomButtons } from "../map/map-view";
import { Ring } from "../map/marks";
import { pieceAt, piecesOf } from "../map/pieces";

const mostRings = 300;

interface DraftMapProps extends Opened {
  /** The ids of units to ring. */
  marked?: Set<string>;
  /** Is given the ids of the units in a stack that is picked. */
  pick?: (ids: string[]) => void;
}

export function DraftMap({ draft, palette, marked, pick }: DraftMapProps): JSX.Element {
  const { sheet, areas, picture } = draft;
  const board = useMemo(() => boardFor(sheet, areas, palette), [sheet, areas, palette]);
  const camera = useMemo(() => new Camera(board), [board]);
  const backdrop = useMemo(
    () =>
      picture && {
        image: picture.image,
        placement: placementOf(picture, board) ?? stretched,
        isShown: signal(true),
      },
    [picture, board],
  );
  const { scene, units } = useMemo(() => {
    const all = unitsFor(draft, palette);
    const briefing = briefingFor(draft, board);
    const view = create(SnapshotSchema, { briefing, units: all.filter(({ at }) => at) });
    const pieces = piecesOf(view, board);
    return { units: all, scene: { pieces, objectives: [], clouds: [], regions: [] } };
  }, [draft, palette, board]);
  // A drawn unit's id is its index.
  const idOf = ({ id }: Unit): string => textIn(draft.units[Number(id)]?.id);
  const ringed = units.filter((unit) => unit.at && marked?.has(idOf(unit)));
  const tap = (point: XY): void => {
    const piece = pieceAt(scene.pieces, board, point, camera.transform.peek().k);
    if (piece) pick?.(piece.units.map(idOf));
  };
  return (
    <MapView
      board={board}
      camera={camera}
      backdrop={backdrop}
      scene={scene}
      gestures={{ tap }}
      label="The map, as it will be"
      marks={ringed.slice(0, mostRings).map(({ at }) => (
        <Ring at={at} kind="aim" />
      ))}
    >
      <ZoomButtons />
    </MapView>
  );
}
