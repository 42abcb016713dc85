// The units, to be searched, picked and ticked.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Unit } from "#wire/unit";
import { placeName, sideName } from "../../game/format";
import { faceOfUnit } from "../../map/faces";
import { focusMap } from "../../play/controls";
import { Counter } from "../../ui/pictures";
import { isUnplaced, type Item } from "../draft/draft";
import { type TomlTable, textIn } from "../draft/toml";
import { type Editor, useEditor } from "../editor";
import { startPlacing } from "../tools/pieces";
import { keyed } from "./fields";
import { ItemButton } from "./parts";
import { SeveralUnits } from "./several-units";

const pageLength = 40;
/** Fewer than this are all in sight. */
const leastToSearch = 12;

interface Ticks {
  ticked: Set<number>;
  set: (units: Unit[], isTicked: boolean) => void;
}

const indexOf = ({ id }: Unit): number => Number(id);

function pick(editor: Editor, unit: Unit): void {
  const item: Item = { list: "units", index: indexOf(unit) };
  if (isUnplaced(editor.draft.value.units[item.index] ?? {})) {
    startPlacing(editor, item);
    focusMap();
    return;
  }
  editor.selectTool(undefined);
  editor.select(item);
  if (unit.at) editor.camera.reveal(editor.board.value.at(unit.at));
}

function Row({ unit, ticks }: { unit: Unit; ticks?: Ticks }): JSX.Element {
  const editor = useEditor();
  const briefing = editor.briefing.value;
  const index = indexOf(unit);
  const zone = textIn(editor.shown.value.units[index]?.zone);
  const contents = (
    <>
      <Counter face={faceOfUnit(briefing, unit)} />
      <span>{unit.name}</span>{" "}
      <small>
        {sideName(briefing, unit.side)} {zone ? `in ${zone}` : placeName(unit.at, briefing)}
      </small>
    </>
  );
  return (
    <li>
      {ticks ? (
        <label>
          <input
            type="checkbox"
            checked={ticks.ticked.has(index)}
            onChange={({ currentTarget }) => ticks.set([unit], currentTarget.checked)}
          />
          {contents}
        </label>
      ) : (
        <ItemButton item={{ list: "units", index }} act={() => pick(editor, unit)}>
          {contents}
        </ItemButton>
      )}
    </li>
  );
}

function UnitList({
  label,
  units,
  ticks,
}: {
  label: string;
  units: Unit[];
  ticks?: Ticks;
}): JSX.Element {
  const [length, setLength] = useState(pageLength);
  return (
    <section aria-label={label}>
      <h3>
        {label}: {units.length}
      </h3>
      <ul class="listing">
        {units.slice(0, length).map((unit) => (
          <Row key={unit.id} unit={unit} ticks={ticks} />
        ))}
      </ul>
      {units.length > length && (
        <div class="row">
          <button onClick={() => setLength(2 * length)}>Show more of the {units.length}</button>
        </div>
      )}
    </section>
  );
}

const groups: [label: string, holds: (unit: TomlTable) => boolean][] = [
  ["Waiting for a place", isUnplaced],
  ["Placed", (unit) => !isUnplaced(unit) && unit.tray !== true],
  ["In the tray", ({ tray }) => tray === true],
];

/** Whether it has each of the words, in any of the keys that a person might know it by. */
function matches(unit: TomlTable, shown: Unit, words: string[]): boolean {
  if (words.length === 0) return true;
  const faces = shown.faces.map(({ factors, picture }) => `${factors} ${picture}`);
  const text = [unit.name, unit.id, unit.side, unit.formation, unit.zone, shown.type, ...faces];
  const all = [...text, ...shown.traits].map(textIn).join(" ").toLowerCase();
  return words.every((word) => all.includes(word));
}

export function UnitLists({ isTicking }: { isTicking: boolean }): JSX.Element {
  const editor = useEditor();
  const briefing = editor.briefing.value;
  const { units } = editor.shown.value;
  const [filter, setFilter] = useState({ text: "", side: "", group: "" });
  const [ticked, setTicked] = useState(new Set<number>());
  // The indices are other units' once any has come or gone.
  useLayoutEffect(() => setTicked(new Set()), [units.length, isTicking]);
  const words = filter.text.toLowerCase().split(" ").filter(Boolean);
  const tableOf = (unit: Unit): TomlTable => units[indexOf(unit)] ?? {};
  const wanted = editor.units.value.filter(
    (unit) => unit.side === (filter.side || unit.side) && matches(tableOf(unit), unit, words),
  );
  const lists = groups
    .filter(([label]) => label === (filter.group || label))
    .map(([label, holds]) => ({ label, own: wanted.filter((unit) => holds(tableOf(unit))) }))
    .filter(({ own }) => own.length > 0);
  const found = lists.flatMap(({ own }) => own);
  const set = (changed: Unit[], isTicked: boolean): void => {
    editor.settle();
    const next = new Set(ticked);
    for (const unit of changed) next[isTicked ? "add" : "delete"](indexOf(unit));
    setTicked(next);
  };
  const select = (key: "side" | "group", label: string, options: string[][]): JSX.Element => (
    <select
      aria-label={label}
      value={filter[key]}
      onChange={({ currentTarget }) => setFilter({ ...filter, [key]: currentTarget.value })}
    >
      {options.map(([value, text = value]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
  return (
    <>
      {(isTicking || units.length > leastToSearch || Object.values(filter).some(Boolean)) && (
        <div class="grid finder" role="search">
          <input
            type="search"
            class="wide"
            aria-label="Find a unit"
            placeholder="Find by name, formation, type or factors"
            onInput={({ currentTarget }) => setFilter({ ...filter, text: currentTarget.value })}
          />
          {select("side", "Whose to list", [
            ["", "Every side"],
            ...briefing.sides.map(({ id }) => [id, sideName(briefing, id)]),
          ])}
          {select("group", "Which to list", [
            ["", "Anywhere"],
            ...groups.map(([label]) => [label]),
          ])}
        </div>
      )}
      {isTicking && (
        <section class="chosen" aria-label="Ticked units">
          <div class="row">
            <h2 aria-live="polite">{ticked.size} ticked</h2>
            <button onClick={() => set(found, true)}>Tick all {found.length}</button>
            <button onClick={() => set(editor.units.value, false)}>Tick none</button>
          </div>
          {ticked.size > 0 && <SeveralUnits ticked={ticked} />}
        </section>
      )}
      {units.length > 0 && found.length === 0 && <p class="quiet">No unit matches.</p>}
      {lists.map(({ label, own }) => (
        <div key={label} {...keyed(label === groups[0]?.[0] ? ["unit", "at"] : undefined)}>
          <UnitList label={label} units={own} ticks={isTicking ? { ticked, set } : undefined} />
        </div>
      ))}
    </>
  );
}
