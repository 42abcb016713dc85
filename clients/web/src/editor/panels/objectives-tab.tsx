import type { JSX } from "preact";
import { placeName } from "../../game/format";
import { withChanges } from "../draft/draft";
import { placeIn } from "../draft/places";
import { type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { objectiveAdder } from "../tools/pieces";
import { Entry, measureOf } from "./fields";
import { ItemButton, Selection, ToolButton } from "./parts";
import { MoveButton } from "./unit-fields";

export function ObjectivesTab(): JSX.Element {
  const editor = useEditor();
  const { objectives, sheet } = editor.shown.value;
  const selected = editor.selectedIn("objectives");
  const whereIs = ({ at }: TomlTable): string =>
    placeName(placeIn(at, sheet), editor.briefing.value) || "Off the map";
  return (
    <>
      <div class="row">
        <ToolButton tool={objectiveAdder(editor)}>Add objectives</ToolButton>
      </div>
      <p class="quiet">Each scores its points for the side that holds it when the game ends.</p>
      {selected && (
        <Selection
          key={selected.index}
          item={selected}
          title={textIn(selected.table.name) || whereIs(selected.table)}
          actions={<MoveButton item={selected} />}
        >
          <Entry
            label="Name"
            value={selected.table.name}
            edit={(draft, name) => withChanges(draft, selected, { name })}
          />
          <Entry
            label="Points"
            value={selected.table.points}
            usual={1}
            edit={(draft, text) => withChanges(draft, selected, { points: measureOf(text) })}
          />
          {sheet.kind === "table" && (
            <Entry
              label="Radius"
              value={selected.table.radius}
              usual={editor.checker.truth.value?.briefing?.objectives[selected.index]?.radius}
              edit={(draft, text) => withChanges(draft, selected, { radius: measureOf(text) })}
            />
          )}
        </Selection>
      )}
      <ul class="listing">
        {objectives.map((objective, index) => (
          <li>
            <ItemButton item={{ list: "objectives", index }}>
              <span>
                {textIn(objective.name) || "Objective"} ★{textIn(objective.points) || 1}
              </span>{" "}
              <small>{whereIs(objective)}</small>
            </ItemButton>
          </li>
        ))}
      </ul>
    </>
  );
}
