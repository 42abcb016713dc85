import type { JSX } from "preact";
import { countOf, sideName } from "../../game/format";
import { idsOf, type Item, tablesOf } from "../draft/draft";
import { pathOf } from "../draft/paths";
import { withId } from "../draft/references";
import { type TomlTable, textIn } from "../draft/toml";
import { setupOf, withZoneChanged } from "../draft/zones";
import { useEditor } from "../editor";
import { zoneAdder, zoneBrush, zoneRedrawer } from "../tools/zones";
import { Choice, Entry } from "./fields";
import { KeyPlaces, SideChoice } from "./key-fields";
import { ItemButton, Selection, ToolButton } from "./parts";

const setups: [value: string, text: string, brief: string][] = [
  ["secret", "Its player sets units up here, in secret", "set-up"],
  ["random", "The dice set units up here", "by dice"],
  ["entry", "Reinforcements enter here", "entry"],
  ["home", "It is the side's own country", "home"],
];

function ZoneFields({ zone, item }: { zone: TomlTable; item: Item }): JSX.Element {
  const editor = useEditor();
  const draft = editor.draft.value;
  const isOnHexes = draft.sheet.kind === "hex";
  const count = draft.units.filter(
    (unit) => unit.zone !== undefined && unit.zone === zone.id,
  ).length;
  const change = (changes: TomlTable): void =>
    editor.change((old) => withZoneChanged(old, item.index, changes));
  return (
    <Selection item={item} title={`Zone ${textIn(zone.id)}`}>
      <div class="wide row">
        <ToolButton tool={zoneRedrawer(editor, item)}>Redraw</ToolButton>
        {isOnHexes && <ToolButton tool={zoneBrush(editor, item, false)}>Add hexes</ToolButton>}
        {isOnHexes && <ToolButton tool={zoneBrush(editor, item, true)}>Erase hexes</ToolButton>}
      </div>
      <Entry
        label="Name"
        path={pathOf(item, "id")}
        value={zone.id}
        input={{ required: true }}
        taken={idsOf(tablesOf(draft, "zones"))}
        edit={(old, id) => withId(old, item, id)}
      />
      <SideChoice path={pathOf(item, "side")} commit={(side) => change({ side })} />
      <div class="wide">
        <Choice
          label="What it is for"
          path={pathOf(item, "setup")}
          value={setupOf(zone)}
          options={setups.map(([value, text]) => [value, text])}
          commit={(setup) => change({ setup })}
        />
      </div>
      {(!isOnHexes || (zone.from ?? zone.to) !== undefined) && (
        <>
          <KeyPlaces path={pathOf(item, "from")} />
          <KeyPlaces path={pathOf(item, "to")} />
        </>
      )}
      {isOnHexes && zone.hexes !== undefined && (
        <div class="wide">
          <KeyPlaces path={pathOf(item, "hexes")} isList />
        </div>
      )}
      {setupOf(zone) !== "home" && (
        <p class="quiet">
          It has {countOf(count, "unit")}. Give units their Zone under Units, where Change several
          does many at once.
        </p>
      )}
    </Selection>
  );
}

export function Zones(): JSX.Element {
  const editor = useEditor();
  const briefing = editor.briefing.value;
  const selected = editor.selectedIn("zones");
  return (
    <section aria-label="Zones">
      <h3>Zones</h3>
      <p class="quiet">Where a side sets up unseen, or where its reinforcements enter.</p>
      <div class="row">
        {briefing.sides.map(({ id }) => (
          <ToolButton tool={zoneAdder(editor, id)}>Zone for {sideName(briefing, id)}</ToolButton>
        ))}
      </div>
      {selected && <ZoneFields key={selected.index} zone={selected.table} item={selected} />}
      <ul class="listing">
        {tablesOf(editor.shown.value, "zones").map((zone, index) => (
          <li>
            <ItemButton item={{ list: "zones", index }}>
              <span>{textIn(zone.id) || "Zone"}</span>{" "}
              <small>
                {sideName(briefing, textIn(zone.side))},{" "}
                {setups.find(([value]) => value === setupOf(zone))?.[2]}
              </small>
            </ItemButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
