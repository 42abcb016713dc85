// Changes many units at once.

import type { JSX } from "preact";
import { countOf, sideName } from "../../game/format";
import { type Draft, tablesOf } from "../draft/draft";
import { withUnits, withUnitsSide } from "../draft/references";
import { type TomlTable, textIn } from "../draft/toml";
import { inTray, setupOf, withUnitsInZone } from "../draft/zones";
import { useEditor } from "../editor";
import { Choice, Entry, measureOf } from "./fields";

const mixed = "Various";

/** `ticked` has their indices. */
export function SeveralUnits({ ticked }: { ticked: Set<number> }): JSX.Element {
  const editor = useEditor();
  const draft = editor.draft.value;
  const briefing = editor.briefing.value;
  const units = draft.units.filter((_, index) => ticked.has(index));
  /** Undefined if they differ. */
  const shared = (key: string): string | undefined => {
    const [value, ...others] = new Set(units.map((unit) => textIn(unit[key])));
    return others.length > 0 ? undefined : value;
  };
  const changed = (old: Draft, changes: TomlTable): Draft => ({
    ...old,
    units: old.units.map((unit, index) => (ticked.has(index) ? { ...unit, ...changes } : unit)),
  });
  const entry = (label: string, key: string, read: (text?: string) => unknown): JSX.Element => (
    <Entry
      label={label}
      value={shared(key)}
      usual={shared(key) === undefined ? mixed : ""}
      edit={(old, text) => changed(old, { [key]: read(text) })}
    />
  );
  const zones = tablesOf(draft, "zones")
    .filter((zone) => setupOf(zone) !== "home" && zone.side === shared("side"))
    .map(({ id }): [string, string] => [textIn(id), textIn(id)]);
  const remove = (old: Draft): Draft =>
    withUnits(
      old,
      old.units.filter((_, index) => !ticked.has(index)),
    );
  return (
    <div class="grid">
      <Choice
        label="Side"
        value={shared("side") ?? mixed}
        options={briefing.sides.map(({ id }) => [id, sideName(briefing, id)])}
        commit={(side) => editor.change((old) => withUnitsSide(old, ticked, side))}
      />
      {entry("Formation", "formation", (text) => text)}
      {zones.length > 0 && (
        <Choice
          label="Zone"
          value={shared("zone") ?? mixed}
          options={[["", "None"], ...zones]}
          commit={(id) => editor.change((old) => withUnitsInZone(old, ticked, id))}
        />
      )}
      {!units.some(({ tray }) => tray) && entry("Arrives on turn", "arrives", measureOf)}
      <div class="wide row">
        {draft.settings.free_play === true && (
          <button
            disabled={units.every(({ tray }) => tray)}
            onClick={() => editor.change((old) => changed(old, inTray))}
          >
            Put in the tray
          </button>
        )}
        <button onClick={() => editor.change(remove)}>
          Delete {countOf(units.length, "unit")}
        </button>
      </div>
    </div>
  );
}
