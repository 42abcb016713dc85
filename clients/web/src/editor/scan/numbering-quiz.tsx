// Sets a map's numbering from the printed labels of a few hexes.

import { type Signal, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Stagger } from "#wire/board";
import { polygon } from "../../map/geometry";
import { Outlined } from "../../map/marks";
import { Field, Form } from "../../ui/controls";
import type { HexSheet } from "../draft/draft";
import { withNumbering } from "../draft/labels";
import { pixelsOf } from "../draft/picture";
import { type Editor, useEditor } from "../editor";
import type { Tool } from "../tools/tool";
import { project } from "./homography";
import { type Clue, inferNumbering, nextQuestion } from "./infer-numbering";
import { centreOf, cornersOf, type Hex, hexNearest, pitch } from "./lattice";
import { Loupe } from "./loupe";

const topLeft: Hex = { column: 0, row: 0 };

/** The hex whose label is wanted is ringed. Picking another asks for that one instead. */
function quizFor(
  editor: Editor,
  stagger: Stagger,
  onPicked: () => void,
): { asked: Signal<Hex>; tool: Tool } {
  const asked = signal(topLeft);
  const tool: Tool = {
    key: "numbering",
    isTransient: true,
    hint: () => ["Printed numbers", "Type the ringed hex's, or pick another."],
    tap(point) {
      if (!editor.board.peek().placeAt(point)) return;
      asked.value = hexNearest(stagger, point);
      onPicked();
    },
    marks: () => <Outlined d={polygon(cornersOf(stagger, asked.value))} kind="plot" />,
  };
  return { asked, tool };
}

function AskedHex({ sheet, hex }: { sheet: HexSheet; hex: Hex }): JSX.Element | null {
  const { draft, board } = useEditor();
  const { picture } = draft.value;
  if (!picture) return null;
  const [toPicture, scale] = [pixelsOf(picture, board.value), picture.image.width / picture.width];
  const { x, y } = project(toPicture, centreOf(sheet.stagger, hex));
  return (
    <Loupe
      image={picture.image}
      at={{ x: x * scale, y: y * scale }}
      width={1.4 * pitch * toPicture[0] * scale}
    />
  );
}

/** Key it by the grid, since the labels so far mean nothing on another. */
export function NumberingQuiz({ sheet }: { sheet: HexSheet }): JSX.Element {
  const editor = useEditor();
  const input = useRef<HTMLInputElement>(null);
  const clues = useSignal<Clue[]>([]);
  const { columns, rows, stagger } = sheet;
  const { asked, tool } = useMemo(
    () => quizFor(editor, stagger, () => input.current?.focus()),
    [editor, stagger],
  );
  const ask = (hex: Hex): void => {
    asked.value = hex;
    editor.camera.reveal(centreOf(stagger, hex));
  };
  const start = (): void => {
    clues.value = [];
    editor.selectTool(tool);
    ask(topLeft);
    requestAnimationFrame(() => input.current?.focus());
  };
  const answer = (label: string): string | undefined => {
    const { column, row } = asked.value;
    const all = [
      ...clues.value.filter((clue) => clue.column !== column || clue.row !== row),
      { column, row, label },
    ];
    const { candidates, fault } = inferNumbering({ columns, rows, stagger }, all);
    const next = nextQuestion({ columns, rows, stagger }, candidates);
    if (fault) return fault;
    clues.value = all;
    if (next) {
      ask(next);
    } else {
      editor.selectTool(undefined);
      editor.change((draft) => withNumbering(draft, candidates[0]?.numbering));
    }
    return undefined;
  };
  const isAsking = editor.tool.value === tool;
  return (
    <>
      <button onClick={start}>{isAsking ? "Start again" : "Set them from a few hexes"}</button>
      {isAsking && (
        <Form
          label="Printed numbers"
          class="question"
          clears
          submit={(values) => Promise.resolve(answer(values.text("label")))}
        >
          <AskedHex sheet={sheet} hex={asked.value} />
          <div>
            <Field label={`Number in column ${asked.value.column + 1}, row ${asked.value.row + 1}`}>
              <input
                ref={input}
                name="label"
                required
                autocomplete="off"
                autocapitalize="characters"
                spellcheck={false}
                maxLength={20}
              />
            </Field>
            <button class="primary">Next</button>
          </div>
          <p class="quiet" aria-live="polite">
            {clues.value.length > 0 &&
              `Several numberings have ${clues.value.map(({ label }) => label).join(", ")}. This hex tells them apart.`}
          </p>
        </Form>
      )}
    </>
  );
}
