// The choices that a map is imported with.

import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { readToml, tableIn } from "../editor/draft/toml";
import type { HostApi } from "../net/http";
import { Checkbox, Field } from "../ui/controls";
import { useLoaded } from "../ui/hooks";
import type { KnownFile } from "./identify";
import type { ImportedMap, MapChoices } from "./map-import";

interface OptionsProps {
  api: HostApi;
  main: KnownFile;
  pictures: KnownFile[];
  /** Undefined if no attempt has worked yet. */
  imported?: ImportedMap;
  choices: MapChoices;
  choose: (changes: Partial<MapChoices>) => void;
}

function Amount({
  label,
  usual,
  step,
  set,
}: {
  label: string;
  usual: string;
  step: 1 | "any";
  set: (value: number) => void;
}): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="number"
        min={1}
        max={10_000}
        step={step}
        placeholder={usual}
        onChange={({ currentTarget: field }) => field.reportValidity() && set(Number(field.value))}
      />
    </Field>
  );
}

export function MapOptions(props: OptionsProps): JSX.Element {
  const { api, main, pictures, imported, choices, choose } = props;
  const starters = useLoaded(useCallback(() => api.starters(), [api])).value?.starters ?? [];
  const board = imported?.draft.sheet.kind;
  const fitting = starters.filter(
    ({ addOn, scenario }) => !addOn && (!board || tableIn(readToml(scenario).map).kind === board),
  );
  const { layers } = choices;
  const hidden = [...new Set([...(imported?.report.hiddenLayers ?? []), ...layers])].sort();
  const toggle = (layer: string): string[] =>
    layers.includes(layer) ? layers.filter((each) => each !== layer) : [...layers, layer];
  return (
    <>
      <Field label="Rules">
        <select
          value={choices.rules || (imported?.report.rules ?? "")}
          onChange={({ currentTarget }) => choose({ rules: currentTarget.value })}
        >
          {!imported && <option value="">Those that suit it</option>}
          {fitting.map(({ name, title }) => (
            <option value={name}>{title}</option>
          ))}
        </select>
      </Field>
      <p class="quiet">To play a game by its own rulebook, choose Plain sight.</p>
      {main.kind === "megamek-board" && (
        <Amount
          label="Metres for each level"
          usual="6"
          step={1}
          set={(metresPerLevel) => choose({ metresPerLevel })}
        />
      )}
      {main.kind === "tiled-map" && (board !== "table" || choices.table) && (
        <Checkbox
          label="Make a table from its objects, and leave out its tiles"
          checked={choices.table}
          onChange={() => choose({ table: !choices.table, rules: "", width: 0 })}
        />
      )}
      {board === "table" && (
        <Amount
          label="The table's width"
          usual="One for each tile"
          step="any"
          set={(width) => choose({ width })}
        />
      )}
      {hidden.length > 0 && (
        <fieldset class="tags">
          <legend>Hidden layers to take as well</legend>
          {hidden.map((layer) => (
            <Checkbox
              key={layer}
              label={layer}
              checked={layers.includes(layer)}
              onChange={() => choose({ layers: toggle(layer) })}
            />
          ))}
        </fieldset>
      )}
      {pictures.length > 0 && (
        <Field label="Picture under the map">
          <select
            value={choices.picture ?? imported?.picture}
            onChange={({ currentTarget }) => choose({ picture: currentTarget.value })}
          >
            <option value="">None</option>
            {pictures.map(({ name }) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        </Field>
      )}
    </>
  );
}
