// The commanders who share a side.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideName } from "../../game/format";
import { colourOf } from "../../map/sides";
import { Collapsible } from "../../ui/controls";
import {
  asHeadquarters,
  formationsOf,
  hasCouriers,
  headquartersOf,
  isOwnSeat,
  seatFinder,
  seatNamesIn,
  uncommanded,
} from "../draft/commanders";
import { type Draft, freshId, type Item, tablesOf, withAdded } from "../draft/draft";
import { pathOf } from "../draft/paths";
import { withId } from "../draft/references";
import { type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { Choice, Entry, keyed } from "./fields";
import { KeyTags, KeyText, SideChoice } from "./key-fields";
import { withEarlier } from "./parts";

interface CommanderProps {
  commander: TomlTable;
  item: Item;
}

function Headquarters({ commander, item }: CommanderProps): JSX.Element {
  const editor = useEditor();
  const draft = editor.draft.value;
  const chosen = headquartersOf(commander);
  const seatOf = seatFinder(draft);
  const nameOf = (id: string): string =>
    textIn(draft.units.find((unit) => textIn(unit.id) === id)?.name) || id;
  const others = draft.units
    .filter((unit) => seatOf(unit) === textIn(commander.id))
    .filter(({ id, dummy, patrol }) => !dummy && !patrol && !chosen.includes(textIn(id)))
    .map(({ id, name }): [string, string] => [textIn(id), textIn(name) || textIn(id)]);
  const [picked, setPicked] = useState("");
  const [next] = others.find(([id]) => id === picked) ?? others[0] ?? [];
  const set = (ids: string[]): void => editor.set(item, { headquarters: asHeadquarters(ids) });
  return (
    <fieldset class="wide succession" {...keyed(pathOf(item, "headquarters"))}>
      <legend>Headquarters, in order of succession</legend>
      <ol class="items">
        {chosen.map((id, index) => (
          <li key={index}>
            <span>
              {index + 1}. <bdi>{nameOf(id)}</bdi>
            </span>
            {index > 0 && (
              <button
                aria-label={`Put ${nameOf(id)} earlier`}
                onClick={() => set(withEarlier(chosen, index))}
              >
                Earlier
              </button>
            )}
            <button
              aria-label={`Drop ${nameOf(id)}`}
              onClick={() => set(chosen.filter((_, at) => at !== index))}
            >
              Drop
            </button>
          </li>
        ))}
      </ol>
      {chosen.length === 0 && <p class="quiet">Its first unit with the trait hq, or else any.</p>}
      {next !== undefined && (
        <div class="named">
          <Choice label="Unit" value={next} options={others} commit={setPicked} />
          <button onClick={() => set([...chosen, next])}>Add to the list</button>
        </div>
      )}
    </fieldset>
  );
}

function SeatFields({ commander, item }: CommanderProps): JSX.Element {
  const editor = useEditor();
  const draft = editor.draft.value;
  const changeSide = (side: string): void =>
    editor.set(item, {
      side,
      formations: uncommanded(draft, side).slice(0, 1),
      headquarters: undefined,
    });
  return (
    <>
      <Entry
        label="Seat"
        path={pathOf(item, "id")}
        value={commander.id}
        input={{ required: true }}
        taken={seatNamesIn(draft)}
        edit={(old, id) => withId(old, item, id)}
      />
      <SideChoice path={pathOf(item, "side")} commit={changeSide} />
    </>
  );
}

function CommanderFields({ commander, item }: CommanderProps): JSX.Element {
  const editor = useEditor();
  const [draft, briefing] = [editor.draft.value, editor.briefing.value];
  const [isOwn, side] = [isOwnSeat(commander), textIn(commander.side)];
  const title = isOwn
    ? `${sideName(briefing, side)}'s own seat`
    : `Commander ${textIn(commander.id)}`;
  return (
    <div
      class="side grid"
      role="group"
      aria-label={title}
      style={{ borderColor: colourOf(briefing, side) }}
      {...keyed(pathOf(item))}
    >
      {isOwn ? (
        <p>
          <b>{title}</b>, with every formation that no other commander has.
        </p>
      ) : (
        <SeatFields commander={commander} item={item} />
      )}
      <div class="wide">
        <KeyText path={pathOf(item, "name")} />
      </div>
      {(!isOwn || commander.formations !== undefined) && (
        <KeyTags
          path={pathOf(item, "formations")}
          all={isOwn ? [] : formationsOf(draft, commander.side)}
          tagText={(name) => name}
        />
      )}
      {(hasCouriers(draft) || commander.headquarters !== undefined) && (
        <Headquarters commander={commander} item={item} />
      )}
      <div class="wide">
        <KeyText path={pathOf(item, "intelligence")} isLong />
      </div>
      <button onClick={() => editor.remove(item)}>Remove</button>
    </div>
  );
}

export function Commanders(): JSX.Element {
  const editor = useEditor();
  const draft = editor.draft.value;
  const commanders = tablesOf(draft, "commanders");
  const side = draft.sides.find(({ id }) => uncommanded(draft, id).length > 0)?.id;
  const undescribed = draft.sides.filter(({ id }) => !commanders.some((each) => each.id === id));
  const add = (old: Draft): Draft =>
    withAdded(old, "commanders", {
      id: freshId("commander", seatNamesIn(old)),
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
      <div class="row">
        <button disabled={side === undefined} onClick={() => editor.change(add)}>
          Add a commander
        </button>
        {undescribed.map(({ id }) => (
          <button
            onClick={() => editor.change((old) => withAdded(old, "commanders", { id, side: id }))}
          >
            Describe {sideName(editor.briefing.value, textIn(id))}'s own seat
          </button>
        ))}
      </div>
    </Collapsible>
  );
}
