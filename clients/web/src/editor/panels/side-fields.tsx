// The sides, and the commanders who share them.

import type { JSX } from "preact";
import { sideName } from "../../game/format";
import { colourOf } from "../../map/sides";
import { Collapsible } from "../../ui/controls";
import { type Draft, freshId, idsOf, type Item, tablesOf, withAdded } from "../draft/draft";
import { pathOf } from "../draft/paths";
import { formationsOf, uncommanded, withId } from "../draft/references";
import { withSide } from "../draft/roster";
import { type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { Entry, keyed } from "./fields";
import { KeyMeasure, KeyTags, KeyText, SideChoice } from "./key-fields";
import { NameForm, withEarlier } from "./parts";

const seatsOf = (draft: Draft): Set<string> =>
  idsOf([...draft.sides, ...tablesOf(draft, "commanders")]);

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
            taken={seatsOf(editor.draft.value)}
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

function CommanderFields({ commander, item }: { commander: TomlTable; item: Item }): JSX.Element {
  const editor = useEditor();
  const draft = editor.draft.value;
  return (
    <div
      class="side grid"
      role="group"
      aria-label={`Commander ${textIn(commander.id)}`}
      style={{ borderColor: colourOf(editor.briefing.value, textIn(commander.side)) }}
      {...keyed(pathOf(item))}
    >
      <Entry
        label="Seat"
        path={pathOf(item, "id")}
        value={commander.id}
        input={{ required: true }}
        taken={seatsOf(draft)}
        edit={(old, id) => withId(old, item, id)}
      />
      <SideChoice
        path={pathOf(item, "side")}
        commit={(side) =>
          editor.set(item, { side, formations: uncommanded(draft, side).slice(0, 1) })
        }
      />
      <KeyTags
        path={pathOf(item, "formations")}
        all={formationsOf(draft, commander.side)}
        tagText={(name) => name}
      />
      <button onClick={() => editor.remove(item)}>Remove</button>
    </div>
  );
}

export function Commanders(): JSX.Element {
  const editor = useEditor();
  const draft = editor.draft.value;
  const commanders = tablesOf(draft, "commanders");
  const side = draft.sides.find(({ id }) => uncommanded(draft, id).length > 0)?.id;
  const add = (old: Draft): Draft =>
    withAdded(old, "commanders", {
      id: freshId("commander", seatsOf(old)),
      side,
      formations: uncommanded(old, side).slice(0, 1),
    });
  return (
    <Collapsible title={`Commanders: ${commanders.length || "none"}`}>
      <p class="quiet">
        A commander is another player on a side, who orders some of its formations.{" "}
        {side === undefined && "To add one, first give some units a new Formation, under Units."}
      </p>
      {commanders.map((commander, index) => (
        <CommanderFields key={index} commander={commander} item={{ list: "commanders", index }} />
      ))}
      <button disabled={side === undefined} onClick={() => editor.change(add)}>
        Add a commander
      </button>
    </Collapsible>
  );
}
