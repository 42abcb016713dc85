import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Stagger } from "#wire/board";
import { ErrorMessage } from "../../ui/controls";
import { errorText } from "../../ui/hooks";
import type { Draft, DraftPicture, HexSheet, TableSheet } from "../draft/draft";
import { reshaped } from "../draft/hexes";
import { withStraightAxis } from "../draft/numbering-edits";
import { keptInPlace, pictureOf } from "../draft/picture";
import { withSheet } from "../draft/places";
import { useEditor } from "../editor";
import { staggerNames } from "../scan/lattice";
import { LineUpDialog } from "../scan/line-up-dialog";
import { Choice, FileField, keyed, NumberEntry } from "./fields";
import { NumberingFields } from "./numbering-fields";
import { TableScaleFields } from "./table-scale";

function resized(draft: Draft, changes: Partial<HexSheet>): Draft {
  if (draft.sheet.kind !== "hex") return draft;
  const sheet = reshaped(draft.sheet, changes);
  const picture = draft.picture && keptInPlace(draft.picture, draft.sheet, sheet);
  return withSheet({ ...draft, picture }, sheet);
}

function HexSize({ sheet }: { sheet: HexSheet }): JSX.Element {
  const editor = useEditor();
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
          options={staggerNames.map(([stagger, text]) => [Stagger[stagger], text])}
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

function PictureFields(): JSX.Element {
  const editor = useEditor();
  const [fault, setFault] = useState<string>();
  const [liningUp, setLiningUp] = useState<DraftPicture>();
  const { picture, sheet } = editor.draft.value;
  const set = async (next?: Promise<DraftPicture>): Promise<void> => {
    try {
      const loaded = await next;
      editor.selectTool(undefined);
      editor.showsPicture.value = true;
      editor.change((draft) => ({ ...draft, picture: loaded }));
      setFault(undefined);
    } catch (error) {
      setFault(errorText(error));
    }
  };
  const { name = "", file } = picture?.original ?? picture ?? {};
  return (
    <div {...keyed(["map", "picture"])}>
      {picture && file ? (
        <>
          <p>
            {name}, {picture.original && "straightened to "}
            {picture.width} by {picture.height} pixels.{" "}
            {picture.anchors
              ? "It is lined up: paint over it under Ground."
              : `Pick its corners to lay it on the ${sheet.kind === "hex" ? "grid. That also finds the map's size and numbers" : "table"}.`}
          </p>
          <div class="row">
            <button class={picture.anchors ? "" : "primary"} onClick={() => setLiningUp(picture)}>
              Line it up
            </button>
            {picture.anchors && (
              <button onClick={() => void set(pictureOf(name, file))}>Stretch it</button>
            )}
            <button onClick={() => void set()}>Remove it</button>
          </div>
        </>
      ) : (
        <p class="quiet">
          It lies under the grid, for you to paint over. Every player sees it, so leave the counters
          off.
        </p>
      )}
      <FileField
        label={picture ? "Another picture" : "A scan or photograph of the map"}
        accept="image/*"
        onFiles={(chosen) => set(pictureOf(chosen.name, chosen))}
      />
      <ErrorMessage text={fault} />
      {liningUp && <LineUpDialog picture={liningUp} close={() => setLiningUp(undefined)} />}
    </div>
  );
}

export function MapTab(): JSX.Element {
  const { sheet } = useEditor().draft.value;
  return (
    <>
      <h3>Picture</h3>
      <PictureFields />
      <h3>Size</h3>
      {sheet.kind === "hex" ? (
        <>
          <HexSize sheet={sheet} />
          <h3>Printed hex numbers</h3>
          <NumberingFields sheet={sheet} />
        </>
      ) : (
        <>
          <TableSize sheet={sheet} />
          <TableScaleFields />
        </>
      )}
    </>
  );
}
