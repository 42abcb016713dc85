// The rule set, and its add-ons.

import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { titled } from "../../game/format";
import { Checkbox, Collapsible } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { type Draft, withSettings } from "../draft/draft";
import { ruleNamesOf, withRuleNames } from "../draft/own-rules";
import { decoded, readToml, tableIn, tablesIn } from "../draft/toml";
import { useEditor } from "../editor";
import { Choice, FileField } from "./fields";
import { useRuleChange } from "./use-rule-change";

function withRuleFile(draft: Draft, name: string, text: string, isAddOn: boolean): Draft {
  const [base = "", ...addOns] = ruleNamesOf(draft);
  const others = tablesIn(draft.settings.file).filter((file) => file.name !== name);
  const names = isAddOn ? [base, ...addOns, name] : [name, ...addOns];
  return withRuleNames(withSettings(draft, { file: [...others, { name, text }] }), [
    ...new Set(names),
  ]);
}

export function RuleSetFields(): JSX.Element {
  const editor = useEditor();
  const { api } = editor;
  const [changeRules, outcome] = useRuleChange();
  const { value: starters = [] } = useLoaded(
    useCallback(async () => {
      const list = await api.starters();
      return list.starters.map((starter) => {
        const isTable = tableIn(readToml(starter.scenario).map).width !== undefined;
        return { ...starter, board: isTable ? "table" : "hex" };
      });
    }, [api]),
  );
  const draft = editor.draft.value;
  const [base = "", ...addOns] = ruleNamesOf(draft);
  const { kind } = draft.sheet;
  const bases = starters.filter(({ addOn, board }) => !addOn && board === kind);
  // An add-on that starts on hexes does not need them.
  const offered = starters.filter(({ addOn, board }) => addOn && [kind, "hex"].includes(board));
  const titleOf = (name: string): string =>
    starters.find((each) => each.name === name)?.title ?? name;
  const rename = (change: (names: string[]) => string[]): void =>
    void changeRules((old) => withRuleNames(old, change(ruleNamesOf(old))));
  const load = async (file: File): Promise<void> => {
    const text = await decoded(file);
    // Patterns, so that a file with faults is left for the server to report.
    const extended = /^extends *= *["'](.*)["']/m.exec(text)?.[1];
    const isAddOn = /^add_on *= *true/m.test(text) || offered.some(({ name }) => name === extended);
    await changeRules((old) => withRuleFile(old, file.name, text, isAddOn));
  };
  return (
    <>
      <Choice
        label="Rule set"
        path={["rules"]}
        value={base}
        options={bases.map(({ name }) => [name, titled(name)])}
        commit={(name) => rename(([, ...rest]) => [name, ...rest])}
      />
      {titleOf(base) !== base && <p class="quiet">{titleOf(base)}.</p>}
      <Collapsible title={`Add-ons: ${addOns.map(titled).join(", ") || "none"}`}>
        {[...new Set([...offered.map(({ name }) => name), ...addOns])].map((name) => (
          <div key={name}>
            <Checkbox
              label={titleOf(name)}
              checked={addOns.includes(name)}
              onChange={() =>
                rename((names) =>
                  names.includes(name) ? names.filter((each) => each !== name) : [...names, name],
                )
              }
            />
          </div>
        ))}
        <FileField label="Or a rule file of your own" accept=".toml" onFiles={load} />
      </Collapsible>
      {outcome}
    </>
  );
}
