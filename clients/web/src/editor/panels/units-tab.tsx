import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { countOf, sideName } from "../../game/format";
import { saveFile } from "../../ui/files";
import { fileNameOf } from "../draft/draft";
import { missingPictures } from "../draft/faces";
import { withUnits } from "../draft/references";
import { rosterOf } from "../draft/roster";
import { useEditor } from "../editor";
import { picturesAmong, withPacked } from "../packed-files";
import { unitAdder } from "../tools/pieces";
import { FileField, keyed } from "./fields";
import { ToolButton } from "./parts";
import { RosterDialog } from "./roster-dialog";
import { UnitFields } from "./unit-fields";
import { UnitLists } from "./unit-lists";

export function UnitsTab(): JSX.Element {
  const editor = useEditor();
  const [isPasting, setPasting] = useState(false);
  const [report, setReport] = useState("");
  const [wantsTicks, setWantsTicks] = useState(false);
  const draft = editor.shown.value;
  const briefing = editor.briefing.value;
  const selected = editor.selectedIn("units");
  const isTicking = wantsTicks && !selected;
  const toggleTicks = (): void => {
    editor.selectTool(undefined);
    editor.select(undefined);
    setWantsTicks(!isTicking);
  };
  const addPictures = async (...files: File[]): Promise<void> => {
    const packed = await picturesAmong(
      draft,
      files.map((file) => ({ name: file.name, file })),
    );
    editor.change((old) => withPacked(old, packed));
    setReport(`${countOf(packed.length, "picture")} added.`);
  };
  return (
    <>
      <div class="row" {...keyed(["unit"])}>
        {briefing.sides.map(({ id }) => (
          <ToolButton tool={unitAdder(editor, id)}>Add for {sideName(briefing, id)}</ToolButton>
        ))}
        <button onClick={() => setPasting(true)}>Paste a roster</button>
        {draft.units.length > 1 && (
          <button aria-pressed={isTicking} onClick={toggleTicks}>
            Change several
          </button>
        )}
      </div>
      <div aria-live="polite">{report && <p class="quiet">{report}</p>}</div>
      {missingPictures(draft).length > 0 && (
        <div {...keyed(["file"])}>
          <FileField
            label="The counters' pictures"
            accept=".png,.jpg,.jpeg"
            multiple
            onFiles={addPictures}
          />
        </div>
      )}
      {selected && <UnitFields key={selected.index} unit={selected.table} item={selected} />}
      <UnitLists isTicking={isTicking} />
      {draft.units.length > 0 && (
        <div class="row">
          <button onClick={() => saveFile(`${fileNameOf(draft)}.csv`, rosterOf(editor.finish()))}>
            Download the roster
          </button>
          <button onClick={() => editor.change((old) => withUnits(old, []))}>
            Delete {draft.units.length > 1 && "all"} {countOf(draft.units.length, "unit")}
          </button>
        </div>
      )}
      {isPasting && <RosterDialog close={() => setPasting(false)} report={setReport} />}
    </>
  );
}
