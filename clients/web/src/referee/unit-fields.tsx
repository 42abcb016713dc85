// A unit's fields, for the referee's forms.

import type { JSX } from "preact";
import type { Unit } from "#wire/unit";
import { factorsOf, spaced } from "../game/format";
import { isFreeText, markerText } from "../game/markers";
import { useGame } from "../play/game";
import { Checkbox, Field, type FormValues, NumberField } from "../ui/controls";

const texts = { name: "Name", type: "Type", formation: "Formation" } as const;
const measures = {
  strength: "Strength",
  movement: "Movement",
  fireRange: "Fire range",
  barrageRange: "Barrage range",
} as const;
const figure = {
  base: "Base",
  height: "Height",
  facing: "Facing",
  awareness: "Awareness",
} as const;
const numbers = { ...measures, ...figure, movementLeft: "Movement left" };

const keysOf = <Table extends object>(table: Table): (keyof Table)[] =>
  Object.keys(table) as (keyof Table)[];

function Tags({
  name,
  label,
  all,
  own,
  labelOf = spaced,
}: {
  name: string;
  label: string;
  all: string[] | undefined;
  own: string[] | undefined;
  labelOf?: (tag: string) => string;
}): JSX.Element {
  return (
    <fieldset class="tags">
      <legend>{label}</legend>
      {all?.map((tag) => (
        <Checkbox
          label={labelOf(tag)}
          name={name}
          value={tag}
          defaultChecked={own?.includes(tag)}
        />
      ))}
    </fieldset>
  );
}

export const linesIn = (text: string): string[] => [
  ...new Set(text.split("\n").flatMap((line) => line.trim() || [])),
];

/** `names` as an edit's list, unless they are the same as `old`. */
export const unlessSame = (old: string[], names: string[]): { names: string[] } | undefined =>
  JSON.stringify([...old].sort()) === JSON.stringify([...names].sort()) ? undefined : { names };

function Notes({ unit }: { unit?: Unit }): JSX.Element {
  const { briefing } = useGame();
  const own = unit?.markers.filter((each) => isFreeText(briefing, each));
  return (
    <>
      <Field label="Private markers, one a line">
        <textarea name="notes" rows={2} defaultValue={own?.join("\n")} />
      </Field>
      <Field label="Shown markers, one a line">
        <textarea name="shown" rows={2} defaultValue={unit?.shownMarkers.join("\n")} />
      </Field>
    </>
  );
}

export function UnitFields({ unit }: { unit?: Unit }): JSX.Element {
  const { board, briefing } = useGame();
  const shown = [
    ...keysOf(measures),
    ...(unit ? ["movementLeft" as const] : []),
    ...(board.kind === "table" ? keysOf(figure) : []),
  ];
  return (
    <>
      {keysOf(texts).map((key) => (
        <Field label={texts[key]}>
          <input name={key} defaultValue={unit?.[key]} autocomplete="off" />
        </Field>
      ))}
      <Field label="Factors">
        <input
          name="factors"
          maxLength={32}
          defaultValue={unit && factorsOf(unit)}
          autocomplete="off"
        />
      </Field>
      {shown.map((key) => (
        <NumberField
          label={numbers[key]}
          name={key}
          value={unit?.[key]}
          step={key === "strength" ? 1 : "any"}
          max={1_000_000}
        />
      ))}
      <Checkbox label="Dummy" name="dummy" defaultChecked={unit?.dummy} />
      <Tags name="traits" label="Traits" all={briefing.rules?.traits} own={unit?.traits} />
      <Tags
        name="markers"
        label="Markers"
        all={briefing.rules?.markers}
        own={unit?.markers}
        labelOf={markerText}
      />
      {briefing.freePlay && <Notes unit={unit} />}
    </>
  );
}

type Values = Partial<Pick<Unit, keyof typeof texts | keyof typeof numbers | "dummy">>;

/** Only what differs from `unit`, since in a review a correction pins whatever it sets. */
export function valuesIn(formValues: FormValues, unit?: Unit): Values {
  const values: Values = {};
  for (const key of keysOf(texts))
    if (formValues.text(key) !== unit?.[key]) values[key] = formValues.text(key);
  for (const key of keysOf(numbers)) {
    if (formValues.text(key) !== "" && formValues.number(key) !== unit?.[key])
      values[key] = formValues.number(key);
  }
  if (formValues.has("dummy") !== unit?.dummy) values.dummy = formValues.has("dummy");
  return values;
}
