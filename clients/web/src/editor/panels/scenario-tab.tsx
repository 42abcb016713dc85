import type { JSX } from "preact";
import { sideName, spaced } from "../../game/format";
import { colourOf } from "../../map/sides";
import { Collapsible, Form, Field } from "../../ui/controls";
import { idsOf, type Item, withChanges, withSettings } from "../draft/draft";
import { withId } from "../draft/references";
import { withSide } from "../draft/roster";
import { keywordIn, type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { Choice, Entry, measureOf, Tags, useUnsent } from "./fields";
import { UmpireFields } from "./umpire-fields";

function SideFields({ side, item }: { side: TomlTable; item: Item }): JSX.Element {
  const editor = useEditor();
  const briefing = editor.briefing.value;
  const id = textIn(side.id);
  return (
    <div
      class="side"
      role="group"
      aria-label={sideName(briefing, id)}
      style={{ borderColor: colourOf(briefing, id) }}
    >
      <div class="named">
        <Entry
          label="Name"
          value={side.name}
          usual={sideName(briefing, id)}
          edit={(draft, name) => withChanges(draft, item, { name })}
        />
        <button
          disabled={briefing.sides.length === 1}
          title="With its units and zones"
          onClick={() => editor.remove(item)}
        >
          Remove
        </button>
      </div>
      <Collapsible title="More">
        <div class="grid">
          <Entry
            label="Id"
            value={id}
            input={{ required: true }}
            taken={idsOf(editor.draft.value.sides)}
            edit={(draft, text) => withId(draft, item, text)}
          />
          <Entry
            label="Alliance"
            value={side.alliance}
            edit={(draft, alliance) => withChanges(draft, item, { alliance })}
          />
          <Entry
            label="Breaks after losing"
            value={side.breaks_at}
            usual="Never"
            edit={(draft, text) => withChanges(draft, item, { breaks_at: measureOf(text) })}
          />
          <Tags
            label="Traits"
            all={editor.palette.sideTraits}
            value={side.traits}
            commit={(traits) => editor.set(item, { traits })}
          />
        </div>
        <Entry
          label="Told to this side alone"
          isLong
          value={side.intelligence}
          edit={(draft, intelligence) => withChanges(draft, item, { intelligence })}
        />
      </Collapsible>
    </div>
  );
}

export function ScenarioTab(): JSX.Element {
  const editor = useEditor();
  const { settings, sides } = editor.draft.value;
  const newSide = useUnsent("newSide");
  const { rules, turns } = editor.palette.briefing;
  return (
    <>
      <Entry
        label="Title"
        value={settings.title}
        edit={(draft, title) => withSettings(draft, { title })}
      />
      <Entry
        label="Told to every side"
        isLong
        value={settings.description}
        edit={(draft, description) => withSettings(draft, { description })}
      />
      <div class="grid">
        <Entry
          label="Turns"
          value={settings.turns}
          usual={settings.free_play === true ? "No limit" : turns}
          edit={(draft, text) => withSettings(draft, { turns: measureOf(text) })}
        />
        <Choice
          label="Sides play"
          value={keywordIn(settings.play) || "in-turn"}
          options={[
            ["in-turn", "In turn"],
            ["at-once", "All at once"],
          ]}
          commit={(play) => editor.change((draft) => withSettings(draft, { play }))}
        />
      </div>
      <p class="quiet">Rules: {rules?.names.map(spaced).join(" with ")}.</p>
      <UmpireFields />
      <h3>Sides, in order of play</h3>
      {sides.map((side, index) => (
        <SideFields key={index} side={side} item={{ list: "sides", index }} />
      ))}
      <Form
        label="New side"
        class="named"
        submit={(formValues) => {
          editor.change((draft) => withSide(draft, formValues.text("newSide").trim()));
          editor.setUnsent("newSide", "");
          return Promise.resolve(undefined);
        }}
      >
        <Field label="Name of a new side">
          <input {...newSide} required autocomplete="off" />
        </Field>
        <button>Add the side</button>
      </Form>
    </>
  );
}
