// The conditions, such as the weather: how they open, their dice, and their schedule.

import type { JSX } from "preact";
import type { ConditionKind } from "#wire/briefing";
import { spaced, titled } from "../../game/format";
import { Checkbox, Collapsible } from "../../ui/controls";
import type { Draft } from "../draft/draft";
import { valueAt, withValue } from "../draft/paths";
import { listIn, numberIn, type Path, tableIn, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { keyed, NumberEntry } from "./fields";
import { KeyChoice, KeyMeasure } from "./key-fields";

const schedule = ["conditions", "change"];

/** `blank` names the choice of no value. Without it, one is needed. */
function ConditionField({
  kind: { values, isLength },
  path,
  label,
  usual = "",
  blank,
}: {
  kind: ConditionKind;
  path: Path;
  label: string;
  usual?: string;
  blank?: string;
}): JSX.Element {
  if (isLength)
    return (
      <KeyMeasure path={path} label={label} usual={blank ?? usual} isRequired={!blank && !usual} />
    );
  const options = values.map((value): [string, string] => [value, titled(value)]);
  return (
    <KeyChoice
      path={path}
      label={label}
      usual={usual}
      options={blank ? [["", blank], ...options] : options}
    />
  );
}

function Die({ kind }: { kind: ConditionKind }): JSX.Element {
  const editor = useEditor();
  const { name, values } = kind;
  const path = ["conditions", "dice", name];
  const own = valueAt(editor.draft.value, path);
  const faces = listIn(own);
  const withFaces = (draft: Draft, length: number): Draft => {
    const old = listIn(valueAt(draft, path));
    const all = Array.from({ length }, (_, face) => old[face] ?? values[face % values.length]);
    return withValue(draft, path, length > 0 ? all : undefined);
  };
  return (
    <div role="group" aria-label={`Die for the ${spaced(name)}`} {...keyed(path)}>
      <Checkbox
        label={`Roll for the ${spaced(name)} from turn 2`}
        checked={own !== undefined}
        onChange={() => editor.change((draft) => withFaces(draft, own === undefined ? 6 : 0))}
      />
      {own !== undefined && (
        <div class="grid">
          <div class="wide">
            <NumberEntry label="Faces" value={faces.length} least={1} most={100} edit={withFaces} />
          </div>
          {faces.map((_, face) => (
            <ConditionField kind={kind} path={[...path, face]} label={`On a ${face + 1}`} />
          ))}
        </div>
      )}
    </div>
  );
}

const turnOf = (change: unknown): number => numberIn(tableIn(change).turn) ?? 0;

/** The server wants them in order. */
const sorted = (draft: Draft): Draft =>
  withValue(
    draft,
    schedule,
    [...listIn(valueAt(draft, schedule))].sort((a, b) => turnOf(a) - turnOf(b)),
  );

function Schedule({ kinds }: { kinds: ConditionKind[] }): JSX.Element {
  const editor = useEditor();
  const changes = listIn(valueAt(editor.draft.value, schedule));
  const turn = Math.max(1, ...changes.map(turnOf)) + 1;
  const set = (index: number, change: unknown): void =>
    editor.change((draft) => withValue(draft, [...schedule, index], change));
  return (
    <>
      <h3>Changes, of which no side is told</h3>
      {changes.map((change, index) => (
        <div
          key={index}
          class="side grid"
          role="group"
          aria-label={`Change on turn ${turnOf(change)}`}
          {...keyed([...schedule, index])}
        >
          <KeyMeasure path={[...schedule, index, "turn"]} isRequired after={sorted} />
          {kinds.map((kind) => (
            <ConditionField
              kind={kind}
              path={[...schedule, index, kind.name]}
              label={titled(kind.name)}
              blank="No change"
            />
          ))}
          <button onClick={() => set(index, undefined)}>Remove</button>
        </div>
      ))}
      <button onClick={() => set(changes.length, { turn })}>Add a change</button>
    </>
  );
}

export function WeatherFields(): JSX.Element | null {
  const editor = useEditor();
  const draft = editor.draft.value;
  const tables = [["conditions"], ["conditions", "dice"]].map((path) => valueAt(draft, path));
  const isGiven = (name: string): boolean =>
    [...tables, ...listIn(valueAt(draft, schedule))].some(
      (table) => tableIn(table)[name.replaceAll("-", "_")] !== undefined,
    );
  // One with a single value shows only if the draft has it, which may be a fault.
  const kinds = (editor.palette.briefing.rules?.conditions ?? []).filter(
    ({ name, values, isLength }) => isLength || values.length > 1 || isGiven(name),
  );
  if (kinds.length === 0 && draft.settings.conditions === undefined) return null;
  const opening = kinds.map(({ name, values, isLength }) => {
    const value = spaced(textIn(valueAt(draft, ["conditions", name]) ?? values[0]));
    return isLength || /^\d/.test(value) ? `${spaced(name)} ${value}` : value;
  });
  return (
    <Collapsible title={`Weather and light: ${opening.join(", ")}`}>
      <div class="grid" {...keyed(["conditions"])}>
        {kinds.map((kind) => (
          <ConditionField
            kind={kind}
            path={["conditions", kind.name]}
            label={`${titled(kind.name)} on turn 1`}
            usual={kind.values[0]}
          />
        ))}
      </div>
      {kinds.map((kind) => (
        <Die kind={kind} />
      ))}
      <Schedule kinds={kinds} />
    </Collapsible>
  );
}
