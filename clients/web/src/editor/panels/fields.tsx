// Form fields. What is typed is stored at once, and joins the draft when its field loses focus.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spaced } from "../../game/format";
import { Checkbox, Field } from "../../ui/controls";
import type { Draft } from "../draft/draft";
import { keywordIn, listIn, type Path, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { pathText } from "../key-labels";

/** Marks a control as that key's, so that a fault in the key can lead to it. */
export const keyed = (path: Path | undefined): { "data-path"?: string } => ({
  "data-path": path && pathText(path),
});

interface EntryProps {
  label: string;
  path?: Path;
  value: unknown;
  /** The default, shown as a placeholder. */
  usual?: unknown;
  /** `text` is undefined if the field was emptied. */
  edit?: (draft: Draft, text: string | undefined) => Draft;
  /** For whatever is to happen outside the draft, once the text is complete. */
  commit?: (text: string | undefined) => void;
  isLong?: boolean;
  /** Ids in use. A duplicate is refused, since references to the two would be merged for good. */
  taken?: Set<string>;
  input?: Pick<JSX.IntrinsicElements["input"], "type" | "min" | "max" | "step" | "required">;
}

export function Entry({
  label,
  path,
  value,
  usual,
  edit,
  commit,
  isLong,
  taken,
  input,
}: EntryProps): JSX.Element {
  const editor = useEditor();
  const ref = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const text = textIn(value);
  // An uncontrolled input, or each answer from the server would wipe out what is being typed.
  useLayoutEffect(() => {
    if (ref.current) ref.current.value = text;
  }, [text]);
  const onInput = (): void => {
    const field = ref.current;
    if (!field) return;
    const typed = field.value.trim();
    field.setCustomValidity(
      typed && typed !== text && taken?.has(typed) ? "Another has that." : "",
    );
    const counts = edit && field.validity.valid && typed !== text;
    editor.typing.value = counts ? (draft) => edit(draft, typed || undefined) : undefined;
  };
  const onChange = (): void => {
    editor.settle();
    if (ref.current?.reportValidity()) commit?.(ref.current.value.trim() || undefined);
  };
  const onBlur = (): void => {
    editor.settle();
    if (ref.current?.validity.valid === false) ref.current.value = text;
  };
  const common = { ref, onInput, onChange, onBlur, placeholder: textIn(usual), ...keyed(path) };
  return (
    <Field label={label}>
      {isLong ? (
        <textarea rows={4} {...common} />
      ) : (
        <input autocomplete="off" {...input} {...common} />
      )}
    </Field>
  );
}

/** A number, or else text such as "25 mm", which the server will judge. */
export function measureOf(text: string | undefined): number | bigint | string | undefined {
  if (text === undefined || !/^-?(\d+\.?\d*|\.\d+)$/.test(text)) return text;
  if (Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER) return Number(text);
  // A file's numbers have 64 bits.
  return /^-?\d+$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text)
    ? BigInt(text)
    : text;
}

/** The properties of a form's field whose text is kept with the draft until it is submitted. */
export function useUnsent(name: string): {
  name: string;
  value: string;
  onInput: (event: { currentTarget: { value: string } }) => void;
} {
  const editor = useEditor();
  return {
    name,
    value: editor.unsent.value[name] ?? "",
    onInput: ({ currentTarget }) => editor.setUnsent(name, currentTarget.value),
  };
}

export function NumberEntry({
  edit,
  commit,
  least,
  most,
  step = 1,
  ...entry
}: Pick<EntryProps, "label" | "path" | "value"> & {
  least?: number;
  most?: number;
  step?: number | "any";
  edit?: (draft: Draft, value: number) => Draft;
  commit?: (value: number) => void;
}): JSX.Element {
  const input = { type: "number", min: least, max: most, step, required: true };
  return (
    <Entry
      {...entry}
      input={input}
      edit={edit && ((draft, text) => edit(draft, Number(text)))}
      commit={(text) => commit?.(Number(text))}
    />
  );
}

export function Choice({
  label,
  path,
  value,
  options,
  commit,
}: {
  label: string;
  path?: Path;
  value: string;
  options: [value: string, text: string][];
  commit: (value: string) => void;
}): JSX.Element {
  // A faulty value is shown as it is, rather than as one that the draft does not have.
  const all = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  return (
    <Field label={label}>
      <select
        {...keyed(path)}
        value={value}
        onChange={({ currentTarget }) => commit(currentTarget.value)}
      >
        {all.map(([each, text]) => (
          <option value={each}>{text}</option>
        ))}
      </select>
    </Field>
  );
}

export function Tags({
  label,
  path,
  all,
  labelOf = spaced,
  value,
  commit,
}: {
  label: string;
  path?: Path;
  all: string[];
  labelOf?: (tag: string) => string;
  value: unknown;
  commit: (tags: string[] | undefined) => void;
}): JSX.Element | null {
  const own = listIn(value).map(
    (tag) => all.find((each) => keywordIn(each) === keywordIn(tag)) ?? textIn(tag),
  );
  const offered = [...new Set([...all, ...own])];
  const toggle = (tag: string): void => {
    const next = own.includes(tag) ? own.filter((each) => each !== tag) : [...own, tag];
    commit(next.length > 0 ? next : undefined);
  };
  return offered.length === 0 ? null : (
    <fieldset class="tags" {...keyed(path)}>
      <legend>{label}</legend>
      {offered.map((tag) => (
        <Checkbox
          key={tag}
          label={labelOf(tag)}
          checked={own.includes(tag)}
          onChange={() => toggle(tag)}
        />
      ))}
    </fieldset>
  );
}

export function FileField({
  label,
  accept,
  multiple,
  onFiles,
}: {
  label: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (first: File, ...others: File[]) => Promise<void>;
}): JSX.Element {
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const [first, ...others] = input.files ?? [];
    if (first) await onFiles(first, ...others);
    // Cleared, so that the same file can be picked again after a fix.
    input.value = "";
  };
  return (
    <Field label={label}>
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => void choose(currentTarget)}
      />
    </Field>
  );
}
