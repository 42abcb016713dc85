import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { titled } from "../../game/format";
import { heightSwatch, hexsideSwatch, terrainSwatch } from "../../map/legend";
import { Checkbox } from "../../ui/controls";
import { Picture } from "../../ui/pictures";
import type { HexSheet } from "../draft/draft";
import { wiped, withDefaultElevation } from "../draft/hexes";
import { useEditor } from "../editor";
import { SuggestionPanel } from "../scan/suggestion-panel";
import { elevationBrush, hexsideBrush, type Mode, terrainBrush } from "../tools/brushes";
import { roadTool } from "../tools/roads";
import { NumberEntry } from "./fields";
import { ToolButton } from "./parts";

const modes: [Mode, string][] = [
  ["add", "Adds"],
  ["replace", "Replaces"],
  ["erase", "Erases"],
];

export function HexGroundTab({ sheet }: { sheet: HexSheet }): JSX.Element {
  const editor = useEditor();
  const { briefing, hexsides } = editor.palette;
  const mode = useSignal<Mode>("add");
  const metres = useSignal(sheet.defaultElevation + 20);
  const how = (): Mode => mode.value;
  const elevation = elevationBrush(editor, () => metres.value, how);
  const raise = (to: number): void => {
    metres.value = to;
    editor.selectTool(elevation);
  };
  const levels = Object.keys(sheet.elevation)
    .map(Number)
    .sort((a, b) => a - b);
  const clear = (): void => editor.change((draft) => ({ ...draft, sheet: wiped(sheet) }));
  const toggleBlocking = (): void =>
    editor.change((draft) =>
      draft.sheet.kind === "hex"
        ? { ...draft, sheet: { ...draft.sheet, elevationBlocks: !draft.sheet.elevationBlocks } }
        : draft,
    );
  return (
    <>
      <SuggestionPanel />
      <fieldset class="tags">
        <legend>The brush</legend>
        {modes.map(([each, label]) => (
          <Checkbox
            type="radio"
            name="mode"
            label={label}
            checked={mode.value === each}
            onChange={() => (mode.value = each)}
          />
        ))}
      </fieldset>
      <h3>Terrain</h3>
      <div class="palette">
        {briefing.rules?.terrain.map(({ name }) => (
          <ToolButton
            tool={(name === briefing.rules?.roadTerrain ? roadTool : terrainBrush)(
              editor,
              name,
              how,
            )}
          >
            <Picture picture={terrainSwatch(name, briefing.rules)} />
            {titled(name)}
          </ToolButton>
        ))}
      </div>
      {hexsides.length > 0 && <h3>Hexsides</h3>}
      <div class="palette">
        {hexsides.map((name) => (
          <ToolButton tool={hexsideBrush(editor, name, how)}>
            <Picture picture={hexsideSwatch(name)} />
            {titled(name)}
          </ToolButton>
        ))}
      </div>
      <h3>Height</h3>
      <div class="palette">
        <ToolButton tool={elevation}>
          <Picture picture={heightSwatch()} />
          Elevation
        </ToolButton>
        <NumberEntry
          label="Metres"
          value={metres.value}
          least={-10_000}
          most={10_000}
          commit={raise}
        />
      </div>
      <div class="row">
        {levels.length > 0 &&
          [sheet.defaultElevation, ...levels.slice(0, 24)].map((level) => (
            <button onClick={() => raise(level)}>{level} m</button>
          ))}
      </div>
      <NumberEntry
        label="Height of unpainted hexes (m)"
        path={["map", "default_elevation"]}
        value={sheet.defaultElevation}
        least={-10_000}
        most={10_000}
        edit={(draft, level) =>
          draft.sheet.kind === "hex"
            ? { ...draft, sheet: withDefaultElevation(draft.sheet, level) }
            : draft
        }
      />
      <Checkbox
        label="Higher hexes block sight"
        checked={sheet.elevationBlocks}
        onChange={toggleBlocking}
      />
      <p class="quiet">
        A hex may have several kinds of terrain. Shift, or the right button, erases one hex. To pan
        with a brush in hand, use two fingers or the middle button.
      </p>
      <button onClick={clear}>Wipe the map</button>
    </>
  );
}
