import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Stagger } from "#wire/board";
import { ErrorMessage, Collapsible } from "../../ui/controls";
import { errorText } from "../../ui/hooks";
import type { Draft, DraftPicture, HexSheet, Pair, TableSheet } from "../draft/draft";
import { reshaped } from "../draft/hexes";
import { anchorsWhenStretched, pictureOf } from "../draft/picture";
import { withSheet } from "../draft/places";
import { useEditor } from "../editor";
import { aligner } from "../tools/aligner";
import { Choice, FileField, NumberEntry } from "./fields";
import { NumberingFields, withStraightAxis } from "./numbering-fields";
import { ToolButton } from "./parts";

const staggers: [Stagger, string][] = [
  [Stagger.EVEN_COLUMNS_LOW, "Flat tops, even columns lower"],
  [Stagger.ODD_COLUMNS_LOW, "Flat tops, odd columns lower"],
  [Stagger.EVEN_ROWS_RIGHT, "Pointy tops, even rows to the right"],
  [Stagger.ODD_ROWS_RIGHT, "Pointy tops, odd rows to the right"],
];

function HexSize({ sheet }: { sheet: HexSheet }): JSX.Element {
  const editor = useEditor();
  const resized = (draft: Draft, changes: Partial<HexSheet>): Draft =>
    draft.sheet.kind === "hex" ? withSheet(draft, reshaped(draft.sheet, changes)) : draft;
  return (
    <div class="grid">
      <NumberEntry
        label="Columns"
        value={sheet.columns}
        least={1}
        most={999}
        edit={(draft, columns) => resized(draft, { columns })}
      />
      <NumberEntry
        label="Rows"
        value={sheet.rows}
        least={1}
        most={999}
        edit={(draft, rows) => resized(draft, { rows })}
      />
      <div class="wide">
        <Choice
          label="Hexes"
          value={Stagger[sheet.stagger]}
          options={staggers.map(([stagger, text]) => [Stagger[stagger], text])}
          commit={(name) =>
            editor.change((draft) =>
              withStraightAxis(resized(draft, { stagger: Stagger[name as keyof typeof Stagger] })),
            )
          }
        />
      </div>
    </div>
  );
}

function TableSize({ sheet }: { sheet: TableSheet }): JSX.Element {
  const editor = useEditor();
  const board = editor.board.value;
  const unit = board.kind === "table" ? board.map.unit : "";
  const entry = (label: string, key: "width" | "depth"): JSX.Element => (
    <NumberEntry
      label={`${label} (${unit})`}
      value={sheet[key]}
      least={1}
      most={50_000}
      step="any"
      edit={(draft, length) => withSheet(draft, { ...sheet, [key]: length })}
    />
  );
  return (
    <div class="grid">
      {entry("Width", "width")}
      {entry("Depth", "depth")}
    </div>
  );
}

/** The anchors as numbers, for fine adjustment and for keyboard users. */
function Anchors({ picture, show }: { picture: DraftPicture; show: () => void }): JSX.Element {
  const board = useEditor().board.value;
  const anchors = picture.anchors ?? anchorsWhenStretched(picture, board);
  const entry = (label: string, end: "from" | "to", axis: 0 | 1): JSX.Element => (
    <NumberEntry
      label={label}
      value={anchors[end][axis]}
      step="any"
      commit={show}
      edit={(draft, pixel) => {
        const pair: Pair = axis === 0 ? [pixel, anchors[end][1]] : [anchors[end][0], pixel];
        return { ...draft, picture: { ...picture, anchors: { ...anchors, [end]: pair } } };
      }}
    />
  );
  return (
    <Collapsible title="Line it up by numbers">
      <p class="quiet">The two points, in pixels from the picture's top left corner.</p>
      <div class="grid">
        {entry("First point, across", "from", 0)}
        {entry("First point, down", "from", 1)}
        {entry("Last point, across", "to", 0)}
        {entry("Last point, down", "to", 1)}
      </div>
    </Collapsible>
  );
}

function PictureFields(): JSX.Element {
  const editor = useEditor();
  const [fault, setFault] = useState<string>();
  const { picture } = editor.draft.value;
  const show = (): void => {
    editor.selectTool(undefined);
    editor.showsPicture.value = true;
  };
  const set = (next: DraftPicture | undefined): void => {
    show();
    editor.change((draft) => ({ ...draft, picture: next }));
  };
  const load = async (file: File): Promise<void> => {
    try {
      set(await pictureOf(file.name, file));
      setFault(undefined);
    } catch (error) {
      setFault(errorText(error));
    }
  };
  return (
    <>
      <FileField
        label={picture ? "Another picture" : "A scan or photograph of the map"}
        accept="image/*"
        onFiles={load}
      />
      <ErrorMessage text={fault} />
      {picture ? (
        <>
          <p>
            {picture.name}, {picture.width} by {picture.height} pixels.{" "}
            {!picture.anchors &&
              "It is stretched over the whole board. If it has margins, line it up."}
          </p>
          <div class="row">
            <ToolButton tool={aligner(editor)}>Line it up</ToolButton>
            {picture.anchors && (
              <button onClick={() => set({ ...picture, anchors: undefined })}>Stretch it</button>
            )}
            <button onClick={() => set(undefined)}>Remove it</button>
          </div>
          <Anchors picture={picture} show={show} />
        </>
      ) : (
        <p class="quiet">
          It lies under the grid, for you to paint over. Every player sees it, so leave the counters
          off.
        </p>
      )}
    </>
  );
}

export function MapTab(): JSX.Element {
  const { sheet } = useEditor().draft.value;
  return (
    <>
      <h3>Size</h3>
      {sheet.kind === "hex" ? <HexSize sheet={sheet} /> : <TableSize sheet={sheet} />}
      <h3>Picture</h3>
      <PictureFields />
      {sheet.kind === "hex" && (
        <>
          <h3>Printed hex numbers</h3>
          <NumberingFields sheet={sheet} />
        </>
      )}
    </>
  );
}
