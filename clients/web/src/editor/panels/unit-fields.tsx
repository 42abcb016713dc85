import type { JSX } from "preact";
import { markerText } from "../../game/markers";
import { focusMap } from "../../play/controls";
import { Checkbox, Collapsible } from "../../ui/controls";
import {
  type Draft,
  freshId,
  idsOf,
  isUnplaced,
  type Item,
  tableOf,
  tablesOf,
  withAdded,
  withChanges,
} from "../draft/draft";
import { pathOf } from "../draft/paths";
import { withId, withUnitsSide } from "../draft/references";
import { type Path, type TomlTable, textIn } from "../draft/toml";
import { inTray, setupOf, withUnitsInZone } from "../draft/zones";
import { useEditor } from "../editor";
import { patrolPlotter, startPlacing } from "../tools/pieces";
import { FaceFields, FactorsEntry } from "./face-fields";
import { Choice, Entry, keyed } from "./fields";
import { KeyCheck, KeyMeasure, KeyPlaces, KeyTags, KeyText, SideChoice } from "./key-fields";
import { MoveButton, Selection, ToolButton } from "./parts";

interface UnitProps {
  unit: TomlTable;
  item: Item;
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

function ArrivalFields({ unit, item }: UnitProps): JSX.Element {
  const editor = useEditor();
  const zones = tablesOf(editor.draft.value, "zones")
    .filter((zone) => zone.side === unit.side && setupOf(zone) !== "home")
    .map(({ id }): [string, string] => [textIn(id), textIn(id)]);
  const isPatrol = unit.patrol !== undefined;
  return (
    <Collapsible title="Place, zone and arrival">
      <div class="grid">
        <KeyPlaces path={pathOf(item, "at")} usual={unit.zone === undefined ? "" : "In its zone"} />
        <KeyMeasure path={pathOf(item, "arrives")} usual="At the start" />
        <Choice
          label="Zone"
          path={pathOf(item, "zone")}
          value={textIn(unit.zone)}
          options={[["", "None"], ...zones]}
          commit={(id) =>
            editor.change((draft) => withUnitsInZone(draft, new Set([item.index]), id))
          }
        />
        {zones.length === 0 && <span class="quiet">Draw its side's zones under Places.</span>}
        <KeyCheck path={pathOf(item, "top")} />
        <div class="wide" {...keyed(isPatrol ? undefined : pathOf(item, "patrol"))}>
          <Checkbox
            label="A patrol, under no player's command"
            checked={isPatrol}
            onChange={() => editor.set(item, { patrol: isPatrol ? undefined : [] })}
          />
        </div>
        {isPatrol && (
          <>
            <KeyPlaces
              path={pathOf(item, "patrol")}
              label="Its round"
              usual="Stays at its post"
              empty={[]}
              isList
            />
            <ToolButton tool={patrolPlotter(editor, item)}>Pick its round</ToolButton>
          </>
        )}
      </div>
    </Collapsible>
  );
}

export function UnitFields({ unit, item }: UnitProps): JSX.Element {
  const editor = useEditor();
  const { units, settings, sheet } = editor.draft.value;
  const known = editor.checker.truth.value?.units.find(({ id }) => id === unit.id);
  const usual = known ?? editor.palette.usual;
  const rules = editor.palette.briefing.rules;
  const key = (name: string): Path => pathOf(item, name);
  const asDummy = (draft: Draft): Draft =>
    tableOf(draft, item).dummy ? withChanges(draft, item, { strength: undefined }) : draft;
  const asInTray = (draft: Draft): Draft =>
    tableOf(draft, item).tray ? withChanges(draft, item, inTray) : draft;
  const actions = (
    <>
      <MoveButton item={item} />
      <CopyButton item={item} />
    </>
  );
  return (
    <Selection item={item} title={textIn(unit.name) || textIn(unit.id)} actions={actions}>
      <KeyText path={key("name")} />
      <SideChoice
        path={key("side")}
        commit={(side) =>
          editor.change((draft) => withUnitsSide(draft, new Set([item.index]), side))
        }
      />
      <FactorsEntry item={item} face={0} />
      <FactorsEntry item={item} face={1} />
      <KeyMeasure path={key("strength")} usual={usual?.strength} />
      <KeyMeasure path={key("movement")} usual={isUnplaced(unit) ? "" : usual?.movement} />
      <KeyText path={key("type")} usual={usual?.type} />
      <KeyText path={key("formation")} />
      {(settings.free_play === true || unit.tray !== undefined) && (
        <KeyCheck path={key("tray")} after={asInTray} />
      )}
      <KeyTags path={key("traits")} all={rules?.traits ?? []} />
      <div class="wide">
        <ArrivalFields unit={unit} item={item} />
        <FaceFields unit={unit} item={item} />
        <Collapsible title="More">
          <div class="grid">
            <Entry
              label="Id"
              path={key("id")}
              value={unit.id}
              input={{ required: true }}
              taken={idsOf(units)}
              edit={(draft, id) => withId(draft, item, id)}
            />
            <KeyMeasure path={key("fire_range")} usual={usual?.fireRange} />
            <KeyMeasure path={key("barrage_range")} usual={usual?.barrageRange} />
            {(sheet.kind === "table" || rules?.facesTravel) && (
              <KeyMeasure path={key("facing")} usual={usual?.facing} />
            )}
            {sheet.kind === "table" && (
              <>
                <KeyMeasure path={key("base")} usual={usual?.base} />
                <KeyMeasure path={key("height")} usual={usual?.height} />
                <KeyMeasure path={key("awareness")} usual={usual?.awareness} />
              </>
            )}
            <KeyCheck path={key("dummy")} after={asDummy} />
            <KeyTags path={key("markers")} all={rules?.markers ?? []} tagText={markerText} />
          </div>
        </Collapsible>
      </div>
    </Selection>
  );
}
