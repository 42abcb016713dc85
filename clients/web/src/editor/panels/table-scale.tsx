// What a table is measured in.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Collapsible } from "../../ui/controls";
import { valueAt, withValue } from "../draft/paths";
import { textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { Choice, Entry } from "./fields";
import { useRuleChange } from "./use-rule-change";

const units: [string, string][] = [
  ["inch", "Inches"],
  ["cm", "Centimetres"],
  ["mm", "Millimetres"],
  ["pace", "Paces"],
  ["yard", "Yards"],
  ["metre", "Metres"],
  ["mile", "Miles"],
];
const [unitPath, scalePath] = [
  ["map", "unit"],
  ["map", "ground_scale"],
];

export function TableScaleFields(): JSX.Element {
  const editor = useEditor();
  const [changeRules, outcome] = useRuleChange();
  // Each of the two may need the other, so one that is refused waits for it.
  const [refused, setRefused] = useState<{ unit: string; scale: string }>();
  const board = editor.board.value;
  const { unit, scale } = refused ?? {
    unit: board.kind === "table" ? board.map.unit : "",
    scale: textIn(valueAt(editor.draft.value, scalePath)),
  };
  const set = async (both: { unit: string; scale: string }): Promise<void> => {
    setRefused(both);
    const isTaken = await changeRules((draft) =>
      withValue(withValue(draft, unitPath, both.unit), scalePath, both.scale || undefined),
    );
    if (isTaken) setRefused((latest) => (latest === both ? undefined : latest));
  };
  return (
    <Collapsible title="Unit and ground scale">
      <div class="grid">
        <Choice
          label="Measured in"
          path={unitPath}
          value={unit}
          options={units}
          commit={(next) => void set({ unit: next, scale })}
        />
        <Entry
          label="Ground scale"
          path={scalePath}
          value={scale}
          usual="None"
          commit={(next = "") => void set({ unit, scale: next })}
        />
      </div>
      {outcome}
      <p class="quiet">
        Your own numbers stay as they are, and the rule set's are converted. A ground scale, such as
        1 inch = 25 paces, lets you mix table and ground measures.
      </p>
    </Collapsible>
  );
}
