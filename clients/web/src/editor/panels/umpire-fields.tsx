// What the umpire does in a game: whether it leaves the rules to the players, and what they see.

import type { JSX } from "preact";
import { spaced } from "../../game/format";
import { Checkbox, Collapsible } from "../../ui/controls";
import type { Draft } from "../draft/draft";
import { valueAt, withValue } from "../draft/paths";
import { isTable, keywordIn, listIn } from "../draft/toml";
import { useEditor } from "../editor";
import { labelOf } from "../key-labels";
import { ruleSetting, wordsIn } from "../palette";
import { keyed } from "./fields";
import { KeyCheck, KeyMeasure, KeyTags } from "./key-fields";

export function useLengthUnit(): string {
  const board = useEditor().board.value;
  return board.kind === "hex" ? "hexes" : board.map.unit;
}

function SightFields(): JSX.Element {
  const { draft, palette } = useEditor();
  const unit = useLengthUnit();
  const terrain = palette.briefing.rules?.terrain.map(({ name }) => name) ?? [];
  const measure = ruleSetting(palette, "table.measure") ?? unit;
  /** The length that a row of the rules gives, with its unit if that is not the table's. */
  const usualIn = (row: string): string | undefined => {
    const length = /= ([\d.]+)/.exec(ruleSetting(palette, `rule.${row}`) ?? "")?.[1];
    return length && (measure === unit ? length : `${length} ${measure}`);
  };
  const kinds = (key: string, setting: string): JSX.Element => {
    const [path, usual] = [["sight", key], wordsIn(ruleSetting(palette, setting))];
    const chosen = listIn(valueAt(draft.value, path) ?? usual).map((each) =>
      spaced(keywordIn(each)),
    );
    return (
      <Collapsible title={`${labelOf(path) ?? ""}: ${chosen.join(", ") || "nothing"}`}>
        <KeyTags path={path} all={terrain} usual={usual} />
      </Collapsible>
    );
  };
  return (
    <>
      <h3>Sight</h3>
      <div class="grid">
        <KeyMeasure
          path={["sight", "range"]}
          label={`Sight range (${unit})`}
          usual={usualIn("sight-range")}
        />
        <KeyMeasure path={["sight", "night_range"]} usual={usualIn("night-range")} />
      </div>
      <div class="folds">
        {kinds("blocks", "sight.blocking")}
        {kinds("hides", "sight.cover")}
        <Collapsible title="Seeing from close by">
          <div class="grid">
            <KeyMeasure path={["sight", "hidden_within"]} usual={usualIn("hiding-terrain")} />
            <KeyMeasure
              path={["sight", "examine_within"]}
              usual={usualIn("examine-range") ?? "The whole range"}
            />
          </div>
        </Collapsible>
      </div>
    </>
  );
}

const zonesPath = ["options", "zones_of_control"];

function ZonesOfControl(): JSX.Element {
  const editor = useEditor();
  const { briefing, hexsides } = editor.palette;
  const { traits = [], terrain = [], zonesOfControl: usual } = briefing.rules ?? {};
  const unit = useLengthUnit();
  const own = valueAt(editor.draft.value, zonesPath);
  const path = isTable(own) ? [...zonesPath, "on"] : zonesPath;
  const byDefault = isTable(own) || usual !== undefined;
  const isOn = (valueAt(editor.draft.value, path) ?? byDefault) !== false;
  // Taking away the last exception must not switch them off.
  const stillOn = (draft: Draft): Draft =>
    usual || valueAt(draft, zonesPath) !== undefined ? draft : withValue(draft, zonesPath, true);
  const toggle = (draft: Draft): Draft => {
    const next = withValue(draft, path, isOn === byDefault ? !isOn : undefined);
    return isOn ? next : stillOn(next);
  };
  const tags = (key: string, all: string[], chosen?: string[]): JSX.Element => (
    <KeyTags path={[...zonesPath, key]} all={all} usual={chosen} after={stillOn} />
  );
  const ground = terrain.map(({ name }) => name);
  return (
    <div {...keyed(zonesPath)}>
      <Checkbox
        label="Zones of control: a mover stops beside an enemy"
        checked={isOn}
        onChange={() => editor.change(toggle)}
      />
      {(isOn || isTable(own)) && (
        <Collapsible title="Their reach, and exceptions">
          <div class="grid">
            <KeyMeasure
              path={[...zonesPath, "range"]}
              label={`Reach of a zone (${unit})`}
              usual={
                usual?.range ?? editor.checker.truth.value?.briefing?.rules?.zonesOfControl?.range
              }
              after={stillOn}
            />
            {tags("not_from", traits, usual?.notFrom)}
            {tags("ignored_by", traits, usual?.ignoredBy)}
            {tags("not_into", ground, usual?.notInto)}
            {tags("not_out_of", ground, usual?.notOutOf)}
            {tags("not_across", hexsides, usual?.notAcross)}
          </div>
        </Collapsible>
      )}
    </div>
  );
}

const plainRows = ["sight-range", "night-range", "hiding-terrain", "dug-in"];

export function UmpireFields(): JSX.Element {
  const { draft, palette } = useEditor();
  const hasPlainSight = plainRows.every((row) => ruleSetting(palette, `rule.${row}`) !== undefined);
  return (
    <>
      <h3>The umpire</h3>
      <KeyCheck path={["free_play"]} label="Free play: the players apply the rules by hand" />
      <ZonesOfControl />
      {hasPlainSight ? (
        <SightFields />
      ) : (
        draft.value.settings.free_play === true && (
          <p class="quiet">
            Sight follows these rules. To set its range and terrain yourself, choose the plain ones.
          </p>
        )
      )}
    </>
  );
}
