// Tests of who sees whom at the start.

import type { JSX } from "preact";
import { Collapsible } from "../../ui/controls";
import { type Draft, type Item, tablesOf, withAdded } from "../draft/draft";
import { pathOf } from "../draft/paths";
import { type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { labelOf } from "../key-labels";
import { ruleSetting } from "../palette";
import { Choice, keyed } from "./fields";
import { KeyChoice, KeyMeasure } from "./key-fields";

const grades: [string, string][] = [
  ["", "Any"],
  ["hidden", "Hidden"],
  ["concealed", "Concealed"],
  ["obscured", "Obscured"],
  ["visible", "Visible"],
  ["exposed", "Exposed"],
];

const onBoard = ({ units }: Draft): TomlTable[] =>
  units.filter(({ at, arrives }) => at !== undefined && arrives === undefined);

function Expectation({ table, item }: { table: TomlTable; item: Item }): JSX.Element {
  const editor = useEditor();
  const units = onBoard(editor.draft.value).map(({ id, name }): [string, string] => [
    textIn(id),
    textIn(name ?? id),
  ]);
  const choice = (
    key: string,
    options: [string, string][],
    read: (text: string) => unknown,
  ): JSX.Element => (
    <Choice
      label={labelOf(pathOf(item, key)) ?? key}
      path={pathOf(item, key)}
      value={typeof table[key] === "boolean" ? String(table[key]) : textIn(table[key])}
      options={options}
      commit={(text) => editor.set(item, { [key]: text ? read(text) : undefined })}
    />
  );
  const answers: [string, string][] = [
    ["", "Either"],
    ["true", "Yes"],
    ["false", "No"],
  ];
  return (
    <div
      class="side grid"
      role="group"
      aria-label={`Test ${item.index + 1}`}
      {...keyed(pathOf(item))}
    >
      {["observer", "target"].map((key) => choice(key, units, String))}
      {["observed", "examined", "located"].map((key) =>
        choice(key, answers, (text) => text === "true"),
      )}
      <KeyMeasure path={pathOf(item, "needs")} usual="Any" />
      {ruleSetting(editor.palette, "sight.policy") === "graded" && (
        <KeyChoice path={pathOf(item, "grade")} usual="" options={grades} />
      )}
      <button onClick={() => editor.remove(item)}>Remove</button>
    </div>
  );
}

export function Expectations(): JSX.Element {
  const editor = useEditor();
  const draft = editor.draft.value;
  const tables = tablesOf(draft, "expectations");
  const [observer, ...others] = onBoard(draft);
  const target = others.find(({ side }) => side !== observer?.side);
  const add = (old: Draft): Draft =>
    withAdded(old, "expectations", { observer: observer?.id, target: target?.id, observed: false });
  return (
    <Collapsible title={`Tests of the opening sight: ${tables.length || "none"}`}>
      <p class="quiet">
        They go into the download, where <code>vedette check</code> runs them. They change nothing
        in play. {!target && "To add one, first place a unit for each of two sides."}
      </p>
      {tables.map((table, index) => (
        <Expectation key={index} table={table} item={{ list: "expectations", index }} />
      ))}
      <button disabled={!target} onClick={() => editor.change(add)}>
        Add a test
      </button>
    </Collapsible>
  );
}
