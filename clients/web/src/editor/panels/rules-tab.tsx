import type { JSX } from "preact";
import { Collapsible } from "../../ui/controls";
import { useEditor } from "../editor";
import { Expectations } from "./expectation-fields";
import { KeyCheck, KeyChoice, KeyMeasure } from "./key-fields";
import { OwnTerrain, OwnTraits } from "./own-rule-fields";
import { PhaseFields } from "./phase-fields";
import { RuleSetFields } from "./rule-set-fields";
import { UmpireFields } from "./umpire-fields";

const choices: Record<string, [string, string][]> = {
  combat: [
    ["tables", "The rule set's tables"],
    ["referee", "The referee"],
  ],
  unobserved_stacks: [
    ["absent", "Nothing"],
    ["top-counter", "Its top counter"],
    ["blank-counter", "A blank counter"],
  ],
};

/** The server lists the options that these rules have, each with its usual value. */
function Options(): JSX.Element {
  const editor = useEditor();
  const { combat } = editor.draft.value.settings;
  const options = editor.palette.briefing.rules?.options ?? [];
  return (
    <div class="grid">
      {options.map(({ name, value }) => {
        // A file may have `combat` at its top, which then overrules the option.
        const path = name === "combat" && combat !== undefined ? [name] : ["options", name];
        if (name in choices)
          return (
            <div class="wide">
              <KeyChoice
                path={path}
                usual={path.length > 1 ? value : ""}
                options={choices[name] ?? []}
              />
            </div>
          );
        if (/^(true|false)$/.test(value)) return <KeyCheck path={path} usual={value === "true"} />;
        const isUnlimited = name === "stacking_limit" && value === "0";
        return <KeyMeasure path={path} usual={isUnlimited ? "None" : value} />;
      })}
    </div>
  );
}

export function RulesTab(): JSX.Element {
  return (
    <>
      <RuleSetFields />
      <UmpireFields />
      <h3>More rules</h3>
      <Collapsible title="Stacking, combat and other options">
        <Options />
      </Collapsible>
      <PhaseFields />
      <OwnTerrain />
      <OwnTraits />
      <Collapsible title="Clock, review and dice">
        <div class="grid">
          <KeyMeasure path={["clock_seconds"]} usual="No limit" />
          <KeyMeasure path={["seed"]} usual="Secret dice" />
          <p class="quiet">A seed fixes the dice, for tests. The players are told of it.</p>
          <KeyCheck path={["review"]} />
        </div>
      </Collapsible>
      <Expectations />
    </>
  );
}
