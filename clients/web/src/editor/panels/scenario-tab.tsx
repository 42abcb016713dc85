import type { JSX } from "preact";
import { sideName, spaced } from "../../game/format";
import { colourOf } from "../../map/sides";
import { Collapsible, Form, Field } from "../../ui/controls";
import { idsOf, type Item, withSettings } from "../draft/draft";
import { withId } from "../draft/references";
import { withSide } from "../draft/roster";
import { keywordIn, type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { Choice, Entry, measureOf, Tags } from "./fields";

function SideFields({ side, item }: { side: TomlTable; item: Item }): JSX.Element {
  const editor = useEditor();
  const briefing = editor.briefing.value;
  const id = textIn(side.id);
  const set = (changes: TomlTable): void => editor.set(item, changes);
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
          commit={(name) => set({ name })}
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
            commit={(text) => editor.change((draft) => withId(draft, item, text))}
          />
          <Entry label="Alliance" value={side.alliance} commit={(alliance) => set({ alliance })} />
          <Entry
            label="Breaks after losing"
            value={side.breaks_at}
            usual="Never"
            commit={(text) => set({ breaks_at: measureOf(text) })}
          />
          <Tags
            label="Traits"
            all={editor.palette.sideTraits}
            value={side.traits}
            commit={(traits) => set({ traits })}
          />
        </div>
        <Entry
          label="Told to this side alone"
          isLong
          value={side.intelligence}
          commit={(intelligence) => set({ intelligence })}
        />
      </Collapsible>
    </div>
  );
}

export function ScenarioTab(): JSX.Element {
  const editor = useEditor();
  const { settings, sides } = editor.draft.value;
  const { rules, turns } = editor.palette.briefing;
  const set = (changes: TomlTable): void => editor.change((draft) => withSettings(draft, changes));
  return (
    <>
      <Entry label="Title" value={settings.title} commit={(title) => set({ title })} />
      <Entry
        label="Told to every side"
        isLong
        value={settings.description}
        commit={(description) => set({ description })}
      />
      <div class="grid">
        <Entry
          label="Turns"
          value={settings.turns}
          usual={turns}
          commit={(text) => set({ turns: measureOf(text) })}
        />
        <Choice
          label="Sides play"
          value={keywordIn(settings.play) || "in-turn"}
          options={[
            ["in-turn", "In turn"],
            ["at-once", "All at once"],
          ]}
          commit={(play) => set({ play })}
        />
      </div>
      <p class="quiet">Rules: {rules?.names.map(spaced).join(" with ")}.</p>
      <h3>Sides, in order of play</h3>
      {sides.map((side, index) => (
        <SideFields key={index} side={side} item={{ list: "sides", index }} />
      ))}
      <Form
        label="New side"
        class="named"
        clears
        submit={(formValues) => {
          editor.change((draft) => withSide(draft, formValues.text("name").trim()));
          return Promise.resolve(undefined);
        }}
      >
        <Field label="Name of a new side">
          <input name="name" required autocomplete="off" />
        </Field>
        <button>Add the side</button>
      </Form>
    </>
  );
}
