// Fog between friends, and how their letters travel.

import type { JSX } from "preact";
import { Checkbox, Collapsible } from "../../ui/controls";
import { hasCouriers } from "../draft/commanders";
import { withValue } from "../draft/paths";
import { useEditor } from "../editor";
import { labelOf } from "../key-labels";
import { keyed } from "./fields";
import { KeyMeasure, KeyTags } from "./key-fields";
import { useLengthUnit } from "./umpire-fields";

/** Near enough, on a table, in its steps. On hexes it is one. */
const nearSteps = 3;

function Settings(): JSX.Element {
  const { board, palette } = useEditor();
  const unit = useLengthUnit();
  const near =
    board.value.kind === "hex" ? 1 : Number((nearSteps * board.value.map.step).toPrecision(4));
  const length = (key: string, usual?: number): JSX.Element => (
    <KeyMeasure
      path={["couriers", key]}
      label={`${labelOf(["couriers", key]) ?? ""} (${unit})`}
      usual={usual}
      isRequired={usual === undefined}
    />
  );
  return (
    <div class="grid">
      {length("speed")}
      {length("together", near)}
      {length("capture_within", near)}
      <KeyMeasure path={["couriers", "capture_chance"]} usual={2} />
      <KeyMeasure path={["couriers", "letters"]} usual={50} />
      <KeyTags path={["couriers", "traits"]} all={palette.briefing.rules?.traits ?? []} />
    </div>
  );
}

export function CourierFields(): JSX.Element {
  const editor = useEditor();
  const isOn = hasCouriers(editor.draft.value);
  const speed = 2 * (editor.palette.briefing.rules?.usualMovement ?? 0) || 6;
  return (
    <Collapsible title={`Couriers: ${isOn ? "on" : "off"}`}>
      <div {...keyed(["couriers"])}>
        <Checkbox
          label="Commanders know only what their own units see, and write letters"
          checked={isOn}
          onChange={() =>
            editor.change((draft) => withValue(draft, ["couriers"], isOn ? undefined : { speed }))
          }
        />
        {isOn && <Settings />}
      </div>
    </Collapsible>
  );
}
