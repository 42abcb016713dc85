import type { JSX } from "preact";
import { placeName } from "../../game/format";
import { pathOf } from "../draft/paths";
import { placeIn } from "../draft/places";
import { type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { objectiveAdder } from "../tools/pieces";
import { Hazards } from "./hazard-fields";
import { KeyMeasure, KeyPlaces, KeyText } from "./key-fields";
import { ItemButton, MoveButton, Selection, ToolButton } from "./parts";
import { Zones } from "./zone-fields";

function Objectives(): JSX.Element {
  const editor = useEditor();
  const { objectives, sheet } = editor.shown.value;
  const selected = editor.selectedIn("objectives");
  const whereIs = ({ at }: TomlTable): string =>
    placeName(placeIn(at, sheet), editor.briefing.value) || "Off the map";
  return (
    <section aria-label="Objectives">
      <h3>Objectives</h3>
      <p class="quiet">Each scores its points for the side that holds it when the game ends.</p>
      <div class="row">
        <ToolButton tool={objectiveAdder(editor)}>Add objectives</ToolButton>
      </div>
      {selected && (
        <Selection
          key={selected.index}
          item={selected}
          title={textIn(selected.table.name) || whereIs(selected.table)}
          actions={<MoveButton item={selected} />}
        >
          <KeyText path={pathOf(selected, "name")} />
          <KeyMeasure path={pathOf(selected, "points")} usual={1} />
          <KeyPlaces path={pathOf(selected, "at")} />
          {sheet.kind === "table" && (
            <KeyMeasure
              path={pathOf(selected, "radius")}
              usual={editor.checker.truth.value?.briefing?.objectives[selected.index]?.radius}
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
    </section>
  );
}

export function PlacesTab(): JSX.Element {
  return (
    <>
      <Objectives />
      <Zones />
      <Hazards />
    </>
  );
}
