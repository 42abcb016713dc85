import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Unit } from "#wire/unit";
import { countOf, placeName, sideName } from "../../game/format";
import { faceOfUnit } from "../../map/faces";
import { focusMap } from "../../play/controls";
import { saveFile } from "../../ui/files";
import { Counter } from "../../ui/pictures";
import { fileNameOf, isUnplaced, type Item } from "../draft/draft";
import { missingPictures } from "../draft/faces";
import { withUnits } from "../draft/references";
import { rosterOf } from "../draft/roster";
import { useEditor } from "../editor";
import { picturesAmong, withPacked } from "../packed-files";
import { startPlacing, unitAdder } from "../tools/pieces";
import { FileField } from "./fields";
import { ItemButton, ToolButton } from "./parts";
import { RosterDialog } from "./roster-dialog";
import { UnitFields } from "./unit-fields";

const mostListed = 100;

function UnitList({
  label,
  units,
  pick,
}: {
  label: string;
  units: Unit[];
  pick: (item: Item, unit: Unit) => void;
}): JSX.Element | null {
  const briefing = useEditor().briefing.value;
  return units.length === 0 ? null : (
    <section aria-label={label}>
      <h3>
        {label}: {units.length}
      </h3>
      <ul class="listing">
        {units.slice(0, mostListed).map((unit) => {
          const item: Item = { list: "units", index: Number(unit.id) };
          return (
            <li key={unit.id}>
              <ItemButton item={item} act={() => pick(item, unit)}>
                <Counter face={faceOfUnit(briefing, unit)} />
                <span>{unit.name}</span>{" "}
                <small>
                  {sideName(briefing, unit.side)} {placeName(unit.at, briefing)}
                </small>
              </ItemButton>
            </li>
          );
        })}
      </ul>
      {units.length > mostListed && <p class="quiet">Search to find the others.</p>}
    </section>
  );
}

export function UnitsTab(): JSX.Element {
  const editor = useEditor();
  const [isPasting, setPasting] = useState(false);
  const [report, setReport] = useState("");
  const [sought, setSought] = useState("");
  const draft = editor.shown.value;
  const briefing = editor.briefing.value;
  const selected = editor.selectedIn("units");
  const found = editor.units.value.filter(({ name, side }) =>
    `${name} ${sideName(briefing, side)}`.toLowerCase().includes(sought.toLowerCase()),
  );
  const waits = ({ id }: Unit): boolean => isUnplaced(draft.units[Number(id)] ?? {});
  const place = (item: Item): void => {
    startPlacing(editor, item);
    focusMap();
  };
  const show = (item: Item, { at }: Unit): void => {
    editor.selectTool(undefined);
    editor.select(item);
    if (at) editor.camera.reveal(editor.board.value.at(at));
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
      <div class="row">
        {briefing.sides.map(({ id }) => (
          <ToolButton tool={unitAdder(editor, id)}>Add for {sideName(briefing, id)}</ToolButton>
        ))}
        <button onClick={() => setPasting(true)}>Paste a roster</button>
      </div>
      <div aria-live="polite">{report && <p class="quiet">{report}</p>}</div>
      {missingPictures(draft).length > 0 && (
        <FileField
          label="The counters' pictures"
          accept=".png,.jpg,.jpeg"
          multiple
          onFiles={addPictures}
        />
      )}
      {selected && <UnitFields key={selected.index} unit={selected.table} item={selected} />}
      {(draft.units.length > 12 || sought) && (
        <input
          type="search"
          aria-label="Find a unit"
          placeholder="Find a unit"
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      )}
      <UnitList label="Waiting for a place" units={found.filter(waits)} pick={place} />
      <UnitList
        label="Placed"
        units={found.filter((unit) => !waits(unit) && !unit.inTray)}
        pick={show}
      />
      <UnitList label="In the tray" units={found.filter(({ inTray }) => inTray)} pick={show} />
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
