// Controls that each hold one key of the scenario. An empty one shows the usual value in grey.

import type { JSX } from "preact";
import { sideName } from "../../game/format";
import { Checkbox } from "../../ui/controls";
import type { Draft, Edit } from "../draft/draft";
import { valueAt, withValue } from "../draft/paths";
import { spotsIn, spotsText, spotsTyped } from "../draft/places";
import { keywordIn, listIn, type Path, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { labelOf } from "../key-labels";
import { Choice, Entry, keyed, measureOf, Tags } from "./fields";

interface KeyProps {
  path: Path;
  /** In place of the key's own. */
  label?: string;
  /** What else must change with it, in the same step. */
  after?: Edit;
}

function useKey({ path, label, after = (draft) => draft }: KeyProps): {
  field: { path: Path; label: string; value: unknown };
  written: (draft: Draft, value: unknown) => Draft;
  set: (value: unknown) => void;
} {
  const editor = useEditor();
  const written = (draft: Draft, value: unknown): Draft => after(withValue(draft, path, value));
  return {
    field: { path, label: label ?? labelOf(path) ?? "", value: valueAt(editor.draft.value, path) },
    written,
    set: (value) => editor.change((draft) => written(draft, value)),
  };
}

export function KeyText(props: KeyProps & { usual?: unknown; isLong?: boolean }): JSX.Element {
  const { field, written } = useKey(props);
  return <Entry {...field} usual={props.usual} isLong={props.isLong} edit={written} />;
}

export function KeyMeasure(
  props: KeyProps & { usual?: unknown; isRequired?: boolean },
): JSX.Element {
  const { field, written } = useKey(props);
  return (
    <Entry
      {...field}
      usual={props.usual}
      input={{ required: props.isRequired }}
      edit={(draft, text) => written(draft, measureOf(text))}
    />
  );
}

/** The usual choice is left out of the file. */
export function KeyChoice(
  props: KeyProps & { usual: string; options: [value: string, text: string][] },
): JSX.Element {
  const { field, set } = useKey(props);
  const { usual, options } = props;
  const own = options.find(([each]) => keywordIn(each) === keywordIn(field.value))?.[0];
  return (
    <Choice
      {...field}
      value={field.value === undefined ? usual : (own ?? textIn(field.value))}
      options={options}
      commit={(value) => set(value === usual ? undefined : value)}
    />
  );
}

export function KeyCheck(props: KeyProps & { usual?: boolean }): JSX.Element {
  const { field, set } = useKey(props);
  const { usual = false } = props;
  const isOn = (field.value ?? usual) === true;
  return (
    <div class="wide">
      <Checkbox
        {...keyed(field.path)}
        label={field.label}
        checked={isOn}
        onChange={() => set(isOn === usual ? !isOn : undefined)}
      />
    </div>
  );
}

export function KeyTags(
  props: KeyProps & { all: string[]; usual?: string[]; tagText?: (tag: string) => string },
): JSX.Element {
  const { field, set } = useKey(props);
  const { all, usual = [], tagText } = props;
  return (
    <Tags
      {...field}
      all={all}
      labelOf={tagText}
      value={field.value ?? usual}
      commit={(tags) => set(tags ?? (usual.length > 0 ? [] : undefined))}
    />
  );
}

/** Places as text, for when picking is not exact enough. `empty` is what no text stands for. */
export function KeyPlaces(
  props: KeyProps & { isList?: boolean; usual?: string; empty?: unknown },
): JSX.Element {
  const { field, written } = useKey(props);
  const { sheet } = useEditor().draft.value;
  const spots = props.isList ? listIn(field.value) : spotsIn(field.value, sheet);
  const edit = (draft: Draft, text: string | undefined): Draft => {
    const typed = text === undefined ? [] : spotsTyped(text, draft.sheet);
    if (typed.length === 0) return written(draft, props.empty);
    return written(draft, props.isList || typed.length > 1 ? typed : typed[0]);
  };
  return <Entry {...field} value={spotsText(spots, sheet)} usual={props.usual} edit={edit} />;
}

export function SideChoice({
  commit,
  ...props
}: KeyProps & { commit?: (side: string) => void }): JSX.Element {
  const { field, set } = useKey(props);
  const briefing = useEditor().briefing.value;
  return (
    <Choice
      {...field}
      value={textIn(field.value)}
      options={briefing.sides.map(({ id }) => [id, sideName(briefing, id)])}
      commit={commit ?? set}
    />
  );
}
