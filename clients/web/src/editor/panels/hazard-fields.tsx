import type { JSX } from "preact";
import { sideName } from "../../game/format";
import { type Item, tablesOf, withAdded } from "../draft/draft";
import { pathOf } from "../draft/paths";
import { spotsIn, spotsText } from "../draft/places";
import { type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { hazardAdder } from "../tools/pieces";
import { KeyCheck, KeyMeasure, KeyPlaces, KeyText, SideChoice } from "./key-fields";
import { ItemButton, MoveButton, Selection, ToolButton } from "./parts";

const nameOf = ({ name }: TomlTable): string => textIn(name) || "Hazard";

function HazardFields({ hazard, item }: { hazard: TomlTable; item: Item }): JSX.Element {
  const board = useEditor().board.value;
  const isStock = hazard.stock !== undefined;
  return (
    <Selection item={item} title={nameOf(hazard)} actions={!isStock && <MoveButton item={item} />}>
      <KeyText path={pathOf(item, "name")} usual="Hazard" />
      <SideChoice path={pathOf(item, "side")} />
      {isStock && <KeyMeasure path={pathOf(item, "stock")} isRequired />}
      {(!isStock || hazard.at !== undefined) && <KeyPlaces path={pathOf(item, "at")} />}
      {board.kind === "table" && (
        <KeyMeasure path={pathOf(item, "radius")} usual={board.map.step} />
      )}
      <KeyCheck path={pathOf(item, "alarm")} />
    </Selection>
  );
}

export function Hazards(): JSX.Element {
  const editor = useEditor();
  const briefing = editor.briefing.value;
  const draft = editor.shown.value;
  const hazards = tablesOf(draft, "hazards");
  const selected = editor.selectedIn("hazards");
  const addStock = (): void => {
    const stocks = hazards.filter(({ stock }) => stock !== undefined).length;
    const name = stocks > 0 ? `Minefield ${stocks + 1}` : "Minefield";
    const side = hazards.at(-1)?.side ?? draft.sides[0]?.id;
    editor.selectTool(undefined);
    editor.change((old) => withAdded(old, "hazards", { side, name, stock: 3 }));
    editor.select({ list: "hazards", index: hazards.length });
  };
  return (
    <section aria-label="Hazards">
      <h3>Hazards</h3>
      <p class="quiet">Mines, wire and the like, which an enemy finds by running into them.</p>
      <div class="row">
        {briefing.sides.map(({ id }) => (
          <ToolButton tool={hazardAdder(editor, id)}>Lay for {sideName(briefing, id)}</ToolButton>
        ))}
        <button onClick={addStock}>Add a stock for a player to lay</button>
      </div>
      {selected && <HazardFields key={selected.index} hazard={selected.table} item={selected} />}
      <ul class="listing">
        {hazards.map((hazard, index) => (
          <li>
            <ItemButton item={{ list: "hazards", index }}>
              <span>{nameOf(hazard)}</span>{" "}
              <small>
                {sideName(briefing, textIn(hazard.side))},{" "}
                {hazard.stock === undefined
                  ? spotsText(spotsIn(hazard.at, draft.sheet), draft.sheet)
                  : `${textIn(hazard.stock)} in stock`}
              </small>
            </ItemButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
