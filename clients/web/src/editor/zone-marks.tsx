// Zones on the editor's map, each in its side's colour.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useMap } from "../map/map-view";
import { outlineOfZone } from "../map/scene";
import { colourOf } from "../map/sides";
import { tablesOf } from "./draft/draft";
import type { TomlTable } from "./draft/toml";
import { useEditor } from "./editor";
import { zoneFor } from "./preview";

function ZoneMark({ table, index }: { table: TomlTable; index: number }): JSX.Element | null {
  const editor = useEditor();
  const { board, pixel } = useMap();
  const { sheet } = editor.shown.value;
  const [zone, outline] = useMemo(() => {
    const own = zoneFor(table, sheet);
    return [own, outlineOfZone(board, own)] as const;
  }, [table, sheet, board]);
  const first = zone.hexes[0] ?? zone.from;
  if (!first || zone.side !== (editor.seat.value?.side ?? zone.side)) return null;
  const [from, to] = [board.at(first), board.at(zone.to ?? first)];
  const isSelected = editor.selectedIn("zones")?.index === index;
  return (
    <g
      class={`zone-mark ${isSelected ? "selected" : ""}`}
      style={{ color: colourOf(editor.briefing.value, zone.side) }}
    >
      <path class="edge" d={outline} />
      <path d={outline} />
      <text
        x={Math.min(from.x, to.x) + (board.kind === "hex" ? -30 : 5 * pixel)}
        y={Math.min(from.y, to.y) + (board.kind === "hex" ? 0 : 16 * pixel)}
        font-size={13 * pixel}
      >
        {zone.id}
      </text>
    </g>
  );
}

export function ZoneMarks(): JSX.Element {
  const zones = tablesOf(useEditor().shown.value, "zones");
  return (
    <>
      {zones.map((table, index) => (
        <ZoneMark table={table} index={index} />
      ))}
    </>
  );
}
