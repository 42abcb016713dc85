// The terrain and the traits that a scenario adds to its rules.

import type { JSX } from "preact";
import { spaced, titled } from "../../game/format";
import { Collapsible } from "../../ui/controls";
import {
  ownTerrainIn,
  ownTraitsIn,
  type TraitKind,
  withoutOwnTrait,
  withoutTerrain,
  withOwnTraits,
} from "../draft/own-rules";
import { valueAt, withValue } from "../draft/paths";
import { keywordIn } from "../draft/toml";
import { useEditor } from "../editor";
import { keyed } from "./fields";
import { KeyMeasure } from "./key-fields";
import { NameForm } from "./parts";
import { useRuleChange } from "./use-rule-change";

const summary = (names: string[]): string => names.map(spaced).join(", ") || "none";

export function OwnTerrain(): JSX.Element {
  const editor = useEditor();
  const [changeRules, outcome] = useRuleChange();
  const names = ownTerrainIn(editor.draft.value.settings).map(([name]) => name);
  const add = (typed: string): Promise<boolean> => {
    const path = ["terrain", keywordIn(typed)];
    const known = editor.palette.briefing.rules?.terrain.find(({ name }) => name === path[1]);
    const cost = known?.impassable ? "impassable" : (known?.moveCost ?? 1);
    return changeRules((draft) => withValue(draft, path, valueAt(draft, path) ?? cost));
  };
  const remove = (name: string): void =>
    void changeRules(
      (draft) => withValue(draft, ["terrain", name], undefined),
      (draft, { briefing }) =>
        briefing.rules?.terrain.some((each) => each.name === keywordIn(name))
          ? draft
          : withoutTerrain(draft, name),
    );
  return (
    <Collapsible title={`Own terrain: ${summary(names)}`}>
      <p class="quiet">
        Add a terrain to paint, or name one of the rule set's to change its cost. A cost is in
        movement points, or else "impassable".
      </p>
      {names.map((name) => (
        <div key={name} class="named">
          <KeyMeasure path={["terrain", name]} label={`${titled(name)} costs`} isRequired />
          <button aria-label={`Remove ${spaced(name)}`} onClick={() => remove(name)}>
            Remove
          </button>
        </div>
      ))}
      <div {...keyed(["terrain"])}>
        <NameForm name="newTerrain" label="Name of a terrain" button="Add the terrain" add={add} />
      </div>
      {outcome}
    </Collapsible>
  );
}

function Traits({ kind }: { kind: TraitKind }): JSX.Element {
  const editor = useEditor();
  const [changeRules, outcome] = useRuleChange();
  const add = (typed: string): Promise<boolean> =>
    changeRules((draft) =>
      withOwnTraits(draft, kind, [
        ...new Set([...ownTraitsIn(draft.settings, kind), keywordIn(typed)]),
      ]),
    );
  return (
    <div {...keyed(["traits", kind])}>
      <NameForm
        name={`new ${kind} trait`}
        label={`A trait for ${kind}s`}
        button={`Add for ${kind}s`}
        add={add}
      />
      <div class="row">
        {ownTraitsIn(editor.draft.value.settings, kind).map((name) => (
          <button onClick={() => void changeRules((draft) => withoutOwnTrait(draft, kind, name))}>
            Remove {spaced(name)}
          </button>
        ))}
      </div>
      {outcome}
    </div>
  );
}

export function OwnTraits(): JSX.Element {
  const { settings } = useEditor().draft.value;
  const names = [...ownTraitsIn(settings, "unit"), ...ownTraitsIn(settings, "side")];
  return (
    <Collapsible title={`Own traits: ${summary(names)}`}>
      <p class="quiet">Such as veteran. Zones of control can go by them, but no other rule does.</p>
      <div {...keyed(["traits"])}>
        <Traits kind="unit" />
        <Traits kind="side" />
      </div>
    </Collapsible>
  );
}
