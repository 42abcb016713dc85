import type { JSX } from "preact";
import { countOf, titled } from "../../game/format";
import { terrainSwatch } from "../../map/legend";
import { Picture } from "../../ui/pictures";
import { withOutline, withTerrain } from "../draft/areas";
import { idsOf, type Item } from "../draft/draft";
import { areaName, supportOf } from "../draft/footing";
import { cornersOf } from "../draft/outlines";
import { pathOf } from "../draft/paths";
import { pointsTyped } from "../draft/places";
import { withAreaOn, withId } from "../draft/references";
import { keywordIn, type TomlTable } from "../draft/toml";
import { useEditor } from "../editor";
import { areaTool } from "../tools/areas";
import { Choice, Entry } from "./fields";
import { KeyMeasure } from "./key-fields";
import { ItemButton, Selection, ToolButton } from "./parts";

function AreaFields({ area, item }: { area: TomlTable; item: Item }): JSX.Element {
  const editor = useEditor();
  const { areas } = editor.shown.value;
  const { briefing, raised } = editor.palette;
  const below = supportOf(areas, item.index);
  const others = areas.flatMap((each, index): [string, string][] =>
    index === below || (index !== item.index && raised.includes(keywordIn(each.terrain)))
      ? [[String(index), areaName(areas, index)]]
      : [],
  );
  return (
    <Selection item={item} title={areaName(areas, item.index)}>
      <Entry
        label="Name"
        path={pathOf(item, "id")}
        value={area.id}
        taken={idsOf(areas)}
        edit={(draft, id) => withId(draft, item, id)}
      />
      <Choice
        label="Terrain"
        path={pathOf(item, "terrain")}
        value={keywordIn(area.terrain)}
        options={briefing.rules?.terrain.map(({ name }) => [name, titled(name)]) ?? []}
        commit={(terrain) =>
          editor.change((draft) => withTerrain(draft, editor.palette, item.index, terrain))
        }
      />
      <KeyMeasure path={pathOf(item, "height")} />
      <Choice
        label="Stands on"
        path={pathOf(item, "on")}
        value={String(below)}
        options={[["-1", "The table"], ...others]}
        commit={(index) => editor.change((draft) => withAreaOn(draft, item.index, Number(index)))}
      />
      <div class="wide">
        <Entry
          label="Corners"
          path={pathOf(item, "outline")}
          value={cornersOf(area)
            .map((corner) => corner.join(", "))
            .join("; ")}
          edit={(draft, text) => withOutline(draft, editor.palette, item.index, pointsTyped(text))}
        />
      </div>
    </Selection>
  );
}

export function TableGroundTab(): JSX.Element {
  const editor = useEditor();
  const { rules } = editor.palette.briefing;
  const { areas } = editor.draft.value;
  const selected = editor.selectedIn("areas");
  return (
    <>
      <h3>Draw an area</h3>
      <div class="palette">
        {rules?.terrain.slice(1).map(({ name }) => (
          <ToolButton tool={areaTool(editor, name)}>
            <Picture picture={terrainSwatch(name, rules)} />
            {titled(name)}
          </ToolButton>
        ))}
      </div>
      {selected && <AreaFields key={selected.index} area={selected.table} item={selected} />}
      <h3>{countOf(areas.length, "area")}</h3>
      <ul class="listing">
        {areas.map((area, index) => (
          <li>
            <ItemButton item={{ list: "areas", index }}>
              <span>{areaName(areas, index)}</span>{" "}
              {area.on !== undefined && (
                <small>on {areaName(areas, supportOf(areas, index))}</small>
              )}
            </ItemButton>
          </li>
        ))}
      </ul>
      {areas.length > 0 && (
        <div class="row">
          <button onClick={() => editor.change((draft) => ({ ...draft, areas: [] }))}>
            Wipe the map
          </button>
        </div>
      )}
    </>
  );
}
