// Components that several tabs share.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusMap } from "../../play/controls";
import { Field, Form } from "../../ui/controls";
import type { Item } from "../draft/draft";
import { pathOf } from "../draft/paths";
import { useEditor } from "../editor";
import { startPlacing } from "../tools/pieces";
import type { Tool } from "../tools/tool";
import { keyed, useUnsent } from "./fields";

/** When pressed by keyboard, it moves the focus to the map, where the tool is used. */
export function ToolButton({
  tool,
  children,
}: {
  tool: Tool;
  children: ComponentChildren;
}): JSX.Element {
  const editor = useEditor();
  const isInHand = editor.tool.value?.key === tool.key;
  const press = ({ detail: clicks }: MouseEvent): void => {
    editor.selectTool(isInHand ? undefined : tool);
    if (!isInHand && clicks === 0) focusMap();
  };
  return (
    <button aria-pressed={isInHand} onClick={press}>
      {children}
    </button>
  );
}

/** The fields of what is selected. Key it by the item, so that it comes into view for each. */
export function Selection({
  item,
  title,
  actions,
  children,
}: {
  item: Item;
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const editor = useEditor();
  const heading = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Do not scroll while a tool is selected, or its buttons would move.
    if (!editor.tool.peek()) heading.current?.scrollIntoView({ block: "nearest" });
  }, [editor]);
  const remove = (): void => {
    editor.remove(item);
    focusMap();
  };
  return (
    <section class="chosen" aria-label="Selected" {...keyed(pathOf(item))}>
      <div class="row" ref={heading}>
        <h2>{title}</h2>
        {actions}
        <button onClick={remove}>Delete</button>
      </div>
      <div class="grid">{children}</div>
    </section>
  );
}

/** Adds something by its name. `add` gives false if that is refused, and the name then stays. */
export function NameForm({
  name,
  label,
  button,
  add,
}: {
  name: string;
  label: string;
  button: string;
  add: (text: string) => unknown;
}): JSX.Element {
  const editor = useEditor();
  const field = useUnsent(name);
  const submit = async (): Promise<undefined> => {
    if ((await add(field.value.trim())) !== false) editor.setUnsent(name, "");
  };
  return (
    <Form label={button} class="named" submit={submit}>
      <Field label={label}>
        <input {...field} required pattern=".*\S.*" autocomplete="off" />
      </Field>
      <button>{button}</button>
    </Form>
  );
}

/** That item changes places with the one before it. */
export const withEarlier = <Each,>(list: Each[], index: number): Each[] => [
  ...list.slice(0, index - 1),
  ...list.slice(index - 1, index + 1).reverse(),
  ...list.slice(index + 1),
];

export function MoveButton({ item }: { item: Item }): JSX.Element {
  const editor = useEditor();
  const move = (): void => {
    startPlacing(editor, item);
    focusMap();
  };
  return <button onClick={move}>Move</button>;
}

export function ItemButton({
  item,
  children,
  act,
}: {
  item: Item;
  children: ComponentChildren;
  act?: () => void;
}): JSX.Element {
  const editor = useEditor();
  const isSelected = editor.selectedIn(item.list)?.index === item.index;
  const select = (): void => {
    editor.selectTool(undefined);
    editor.select(item);
  };
  return (
    <button class="plain" aria-current={isSelected} onClick={act ?? select}>
      {children}
    </button>
  );
}
