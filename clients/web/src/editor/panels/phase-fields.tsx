// The sequence of play.

import type { JSX } from "preact";
import { spaced } from "../../game/format";
import { Collapsible } from "../../ui/controls";
import type { Draft } from "../draft/draft";
import { withValue } from "../draft/paths";
import { allowedIn, phasesOf, type UsualPhases, withPhases } from "../draft/phases";
import { isTable, keywordIn } from "../draft/toml";
import { useEditor } from "../editor";
import { type Palette, wordsIn } from "../palette";
import { Entry, keyed, Tags } from "./fields";
import { NameForm, withEarlier } from "./parts";

const activities = ["move", "dig-in", "declare-attack", "fire", "barrage", "assault"];

const usualPhasesOf = ({ briefing: { phases, rules } }: Palette): UsualPhases => ({
  names: phases.map(({ name }) => name),
  allowed: new Map(
    rules?.settings.flatMap(({ name, value }) =>
      name.startsWith("phase.") ? [[name.slice("phase.".length), wordsIn(value)] as const] : [],
    ),
  ),
});

function Allowed({ name, usual }: { name: string; usual: UsualPhases }): JSX.Element {
  const editor = useEditor();
  const path = ["phase", name];
  return (
    <Tags
      label="Allows"
      path={path}
      all={activities}
      value={allowedIn(editor.draft.value, usual, name)}
      commit={(allowed = []) => editor.change((draft) => withValue(draft, path, allowed))}
    />
  );
}

export function PhaseFields(): JSX.Element {
  const editor = useEditor();
  const draft = editor.draft.value;
  const usual = usualPhasesOf(editor.palette);
  const names = phasesOf(draft, usual);
  const { phase: described } = draft.settings;
  const unused = Object.keys(isTable(described) ? described : {}).filter(
    (name) => !names.some((each) => keywordIn(each) === keywordIn(name)),
  );
  const changed = (change: (old: string[]) => string[], like?: string) => (old: Draft) =>
    withPhases(old, usual, change(phasesOf(old, usual)), like);
  return (
    <Collapsible title={`Sequence of play: ${names.map(spaced).join(", ")}`}>
      <div {...keyed(["phases"])}>
        {names.map((name, index) => (
          <div key={index} class="side phase" role="group" aria-label={`Phase ${index + 1}`}>
            <Entry
              label="Name"
              value={spaced(name)}
              input={{ required: true }}
              edit={(old, text) =>
                changed(
                  (all) => all.map((each, at) => (at === index ? keywordIn(text) : each)),
                  name,
                )(old)
              }
            />
            <button
              disabled={index === 0}
              onClick={() => editor.change(changed((all) => withEarlier(all, index)))}
            >
              Earlier
            </button>
            <button
              disabled={names.length === 1}
              onClick={() => editor.change(changed((all) => all.filter((_, at) => at !== index)))}
            >
              Remove
            </button>
            <Allowed name={name} usual={usual} />
          </div>
        ))}
        <NameForm
          name="newPhase"
          label="Name of a new phase"
          button="Add the phase"
          add={(name) => editor.change(changed((all) => [...all, keywordIn(name)]))}
        />
      </div>
      <div class="row">
        {unused.map((name) => (
          <button
            {...keyed(["phase", name])}
            onClick={() => editor.change((old) => withValue(old, ["phase", name], undefined))}
          >
            Forget {spaced(name)}, which is not played
          </button>
        ))}
      </div>
    </Collapsible>
  );
}
