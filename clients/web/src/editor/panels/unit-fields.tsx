import type { JSX } from "preact";
import { sideName } from "../../game/format";
import { markerLabel } from "../../game/markers";
import { focusMap } from "../../play/controls";
import { Checkbox, Collapsible } from "../../ui/controls";
import { freshId, idsOf, type Item, withAdded, withChanges } from "../draft/draft";
import { faceChanges, faceValuesOf } from "../draft/faces";
import { withId, withUnitSide } from "../draft/references";
import { type TomlTable, tablesIn, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { startPlacing } from "../tools/pieces";
import { Choice, Entry, measureOf, Tags } from "./fields";
import { Selection } from "./parts";

/** For a unit or an objective. */
export function MoveButton({ item }: { item: Item }): JSX.Element {
  const editor = useEditor();
  const move = (): void => {
    startPlacing(editor, item);
    focusMap();
  };
  return <button onClick={move}>Move</button>;
}

function CopyButton({ item }: { item: Item }): JSX.Element {
  const editor = useEditor();
  const copy = (): void => {
    const { units } = editor.finish();
    const unit = units[item.index] ?? {};
    const id = freshId(textIn(unit.side), idsOf(units));
    editor.change((draft) =>
      withAdded(draft, "units", { ...unit, id, at: undefined, top: undefined, tray: undefined }),
    );
    startPlacing(editor, { list: "units", index: units.length });
    focusMap();
  };
  return <button onClick={copy}>Copy</button>;
}

export function UnitFields({ unit, item }: { unit: TomlTable; item: Item }): JSX.Element {
  const editor = useEditor();
  const { units, settings, sheet } = editor.draft.value;
  const briefing = editor.briefing.value;
  const truth = editor.checker.truth.value;
  const usual = truth?.units.find(({ id }) => id === unit.id) ?? editor.palette.usual;
  const rules = editor.palette.briefing.rules;
  const zones = tablesIn(settings.zone)
    .filter(({ side }) => side === unit.side)
    .map(({ id }) => textIn(id));
  const set = (changes: TomlTable): void => editor.set(item, changes);
  const text = (label: string, key: string, fallback?: string): JSX.Element => (
    <Entry
      label={label}
      value={unit[key]}
      usual={fallback}
      edit={(draft, typed) => withChanges(draft, item, { [key]: typed })}
    />
  );
  const measure = (label: string, key: string, fallback?: number): JSX.Element => (
    <Entry
      label={label}
      value={unit[key]}
      usual={fallback}
      edit={(draft, typed) => withChanges(draft, item, { [key]: measureOf(typed) })}
    />
  );
  const factors = (label: string, face: 0 | 1): JSX.Element => (
    <Entry
      label={label}
      value={faceValuesOf(unit, "factors")[face]}
      edit={(draft, typed) => withChanges(draft, item, faceChanges(unit, "factors", face, typed))}
    />
  );
  const actions = (
    <>
      <MoveButton item={item} />
      <CopyButton item={item} />
    </>
  );
  return (
    <Selection item={item} title={textIn(unit.name) || textIn(unit.id)} actions={actions}>
      {text("Name", "name")}
      <Choice
        label="Side"
        value={textIn(unit.side)}
        options={briefing.sides.map(({ id }) => [id, sideName(briefing, id)])}
        commit={(side) => editor.change((draft) => withUnitSide(draft, item.index, side))}
      />
      {factors("Factors", 0)}
      {factors("Back factors", 1)}
      {measure("Strength", "strength", usual?.strength)}
      {measure("Movement", "movement", usual?.movement)}
      {text("Type", "type", usual?.type)}
      {text("Formation", "formation")}
      {(settings.free_play === true || unit.tray !== undefined) && (
        <div class="wide">
          <Checkbox
            label="Starts in the tray, off the map"
            checked={unit.tray === true}
            onChange={() =>
              set(
                unit.tray
                  ? { tray: undefined }
                  : { tray: true, at: undefined, zone: undefined, arrives: undefined },
              )
            }
          />
        </div>
      )}
      <Tags
        label="Traits"
        all={rules?.traits ?? []}
        value={unit.traits}
        commit={(traits) => set({ traits })}
      />
      <div class="wide">
        <Collapsible title="More">
          <div class="grid">
            <Entry
              label="Id"
              value={unit.id}
              input={{ required: true }}
              taken={idsOf(units)}
              edit={(draft, id) => withId(draft, item, id)}
            />
            {measure("Arrives on turn", "arrives")}
            {measure("Fire range", "fire_range", usual?.fireRange)}
            {measure("Barrage range", "barrage_range", usual?.barrageRange)}
            {(sheet.kind === "table" || rules?.facesTravel) &&
              measure("Facing", "facing", usual?.facing)}
            {sheet.kind === "table" && (
              <>
                {measure("Base", "base", usual?.base)}
                {measure("Height", "height", usual?.height)}
                {measure("Awareness", "awareness", usual?.awareness)}
              </>
            )}
            {(zones.length > 0 || unit.zone !== undefined) && (
              <Choice
                label="Zone"
                value={textIn(unit.zone)}
                options={[["", "None"], ...zones.map((id): [string, string] => [id, id])]}
                commit={(zone) =>
                  set(zone ? { zone, at: undefined, tray: undefined } : { zone: undefined })
                }
              />
            )}
            <div class="wide">
              <Checkbox
                label="Dummy"
                checked={unit.dummy === true}
                onChange={() =>
                  set(unit.dummy ? { dummy: undefined } : { dummy: true, strength: undefined })
                }
              />
              <Checkbox
                label="On top of its stack"
                checked={unit.top === true}
                onChange={() => set({ top: unit.top ? undefined : true })}
              />
            </div>
            <Tags
              label="Markers"
              all={rules?.markers ?? []}
              labelOf={markerLabel}
              value={unit.markers}
              commit={(markers) => set({ markers })}
            />
          </div>
        </Collapsible>
      </div>
    </Selection>
  );
}
