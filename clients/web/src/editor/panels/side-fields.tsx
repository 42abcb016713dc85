import type { JSX } from "preact";
import { sideName } from "../../game/format";
import { colourOf } from "../../map/sides";
import { Collapsible } from "../../ui/controls";
import { seatNamesIn } from "../draft/commanders";
import type { Draft, Item } from "../draft/draft";
import { pathOf } from "../draft/paths";
import { withId } from "../draft/references";
import { withSide } from "../draft/roster";
import { type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { Entry, keyed } from "./fields";
import { KeyMeasure, KeyTags, KeyText } from "./key-fields";
import { NameForm, withEarlier } from "./parts";

function SideFields({ side, item }: { side: TomlTable; item: Item }): JSX.Element {
  const editor = useEditor();
  const briefing = editor.briefing.value;
  const id = textIn(side.id);
  const playEarlier = (draft: Draft): Draft => ({
    ...draft,
    sides: withEarlier(draft.sides, item.index),
  });
  return (
    <div
      class="side"
      role="group"
      aria-label={sideName(briefing, id)}
      style={{ borderColor: colourOf(briefing, id) }}
      {...keyed(pathOf(item))}
    >
      <div class="named">
        <KeyText path={pathOf(item, "name")} usual={sideName(briefing, id)} />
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
          <KeyText path={pathOf(item, "alliance")} usual="None" />
          <KeyMeasure path={pathOf(item, "breaks_at")} usual="Never" />
          <p class="quiet">Sides that have the same alliance do not fight, and win together.</p>
          <Entry
            label="Id"
            path={pathOf(item, "id")}
            value={id}
            input={{ required: true }}
            taken={seatNamesIn(editor.draft.value)}
            edit={(draft, text) => withId(draft, item, text)}
          />
          {item.index > 0 && (
            <button onClick={() => editor.change(playEarlier)}>Play earlier</button>
          )}
          <KeyTags path={pathOf(item, "traits")} all={editor.palette.sideTraits} />
        </div>
        <KeyText path={pathOf(item, "intelligence")} isLong />
      </Collapsible>
    </div>
  );
}

export function Sides(): JSX.Element {
  const editor = useEditor();
  return (
    <div {...keyed(["side"])}>
      <h3>Sides, in order of play</h3>
      {editor.draft.value.sides.map((side, index) => (
        <SideFields key={index} side={side} item={{ list: "sides", index }} />
      ))}
      <NameForm
        name="newSide"
        label="Name of a new side"
        button="Add the side"
        add={(name) => editor.change((draft) => withSide(draft, name))}
      />
    </div>
  );
}
