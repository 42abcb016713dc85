// What the umpire does in a game: whether it leaves the rules to the players, and what they see.

import type { JSX } from "preact";
import { Checkbox, Collapsible } from "../../ui/controls";
import { type Draft, withSettings } from "../draft/draft";
import { keywordIn, listIn, type TomlTable, tableIn, tidy } from "../draft/toml";
import { useEditor } from "../editor";
import { Entry, measureOf, Tags } from "./fields";

const withKeys = (draft: Draft, table: string, changes: TomlTable): Draft =>
  withSettings(draft, { [table]: tidy({ ...tableIn(draft.settings[table]), ...changes }) });

/** The defaults of `[sight]`, which are those of the plain rule sets. */
const usualRange = { hex: 3, table: 24 };
const usualHides = ["woods", "forest", "jungle", "town", "city"];
const usualBlocks = [...usualHides, "hill", "mountain"];

function SightFields(): JSX.Element {
  const editor = useEditor();
  const { settings, sheet } = editor.draft.value;
  const board = editor.board.value;
  const sight = tableIn(settings.sight);
  const terrain = board.rules?.terrain.map(({ name }) => name) ?? [];
  const kinds = (title: string, key: string, usual: string[]): JSX.Element => {
    const chosen = sight[key] ?? usual.filter((name) => terrain.includes(name));
    return (
      <Collapsible title={`${title}: ${listIn(chosen).map(keywordIn).join(", ") || "nothing"}`}>
        <Tags
          label={title}
          all={terrain}
          value={chosen}
          commit={(names = []) =>
            editor.change((draft) => withKeys(draft, "sight", { [key]: names }))
          }
        />
      </Collapsible>
    );
  };
  return (
    <>
      <Entry
        label={`Sight range (${board.kind === "hex" ? "hexes" : board.map.unit})`}
        value={sight.range}
        usual={usualRange[sheet.kind]}
        edit={(draft, text) => withKeys(draft, "sight", { range: measureOf(text) })}
      />
      {kinds("Blocks sight", "blocks", usualBlocks)}
      {kinds("Hides units", "hides", usualHides)}
    </>
  );
}

export function UmpireFields(): JSX.Element {
  const editor = useEditor();
  const { settings } = editor.draft.value;
  const { rules } = editor.palette.briefing;
  const isFree = settings.free_play === true;
  const usuallyHasZones = rules?.zonesOfControl !== undefined;
  const hasZones = (tableIn(settings.options).zones_of_control ?? usuallyHasZones) !== false;
  const toggleZones = (draft: Draft): Draft =>
    withKeys(draft, "options", {
      zones_of_control: hasZones === usuallyHasZones ? !hasZones : undefined,
    });
  return (
    <>
      <h3>The umpire</h3>
      <Checkbox
        label="Free play: the players apply the rules by hand"
        checked={isFree}
        onChange={() =>
          editor.change((draft) => withSettings(draft, { free_play: !isFree || undefined }))
        }
      />
      <Checkbox
        label="Zones of control: a mover stops beside an enemy"
        checked={hasZones}
        onChange={() => editor.change(toggleZones)}
      />
      {rules?.names.some((name) => ["plain", "plain-table"].includes(name)) ? (
        <SightFields />
      ) : (
        isFree && (
          <p class="quiet">
            Sight follows these rules. To set its range and terrain yourself, start from the plain
            ones.
          </p>
        )
      )}
    </>
  );
}
