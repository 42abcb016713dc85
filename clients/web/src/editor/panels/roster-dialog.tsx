import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { RosterHeadings } from "#wire/editor";
import { countOf, listed, sideName } from "../../game/format";
import { FilesField } from "../../import/open-files";
import {
  type Matches,
  matchesFor,
  RosterColumns,
  unknownHeadings,
} from "../../import/roster-columns";
import type { RosterChoices } from "../../net/http";
import { Checkbox, Dialog, Field, type FormValues, Form } from "../../ui/controls";
import { type Draft, isUnplaced } from "../draft/draft";
import { withRoster } from "../draft/roster";
import { textIn } from "../draft/toml";
import { type Editor, useEditor } from "../editor";
import { type NamedFile, picturesAmong, withPacked } from "../packed-files";
import { rosterFaults, rowsIn } from "../roster-rows";
import { startPlacing } from "../tools/pieces";
import { useUnsent } from "./fields";

const restMs = 250;

/** The last that the server gave, which stay on show while a person types. */
function useHeadings(roster: Blob, sheet: string | undefined) {
  const { api } = useEditor();
  const [headings, setHeadings] = useState<RosterHeadings>();
  useLayoutEffect(() => {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      // A fault is reported on adding the units, since the rows may be only half typed.
      const found = await api.rosterHeadings(roster, sheet).catch(() => undefined);
      if (isWanted) setHeadings((old) => found ?? (sheet ? old : undefined));
    };
    const timer = setTimeout(() => (roster.size > 0 ? void ask() : setHeadings(undefined)), restMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [api, roster, sheet]);
  return [headings, setHeadings] as const;
}

const isBareScan = ({ picture, sheet }: Draft): boolean =>
  picture !== undefined &&
  !picture.anchors &&
  sheet.kind === "hex" &&
  !sheet.numbering &&
  Object.keys(sheet.terrain).length === 0;

/** Returns what there is to report. */
async function addUnits(
  editor: Editor,
  roster: Blob,
  choices: RosterChoices,
  formValues: FormValues,
  pictures: NamedFile[],
): Promise<string> {
  const old = editor.draft.value;
  const rows = await rowsIn(editor.api, roster, old.sheet, choices);
  const next = withRoster(old, rows, formValues.text("side"), formValues.has("replaces"));
  const packed = await picturesAmong(next, pictures);
  editor.select(undefined);
  editor.change(() => withPacked(next, packed));
  const replaced = old.units.length + rows.length - next.units.length;
  const instead = replaced > 0 ? `, and replaced ${replaced} that had been here` : "";
  const names = next.sides.map(({ id, name }) => textIn(name ?? id));
  const sides = next.sides === old.sides ? "" : ` The sides are now ${listed(names)}.`;
  return `The roster had ${countOf(rows.length, "unit")}${instead}.${sides}`;
}

export function RosterDialog({
  close,
  report,
  given,
  pictures = [],
}: {
  close: () => void;
  /** Is told how many units were added and how many replaced. */
  report: (text: string) => void;
  /** A file that has been chosen already. */
  given?: NamedFile;
  /** Any that its rows may name. */
  pictures?: NamedFile[];
}): JSX.Element {
  const editor = useEditor();
  const briefing = editor.briefing.value;
  const [{ chosen, sheet }, setSource] = useState<{ chosen?: NamedFile; sheet?: string }>({
    chosen: given,
  });
  const [matches, setMatches] = useState<Matches>(new Map());
  const rowsField = useUnsent("rows");
  const roster = useMemo(
    () => chosen?.file ?? new Blob([rowsField.value]),
    [chosen, rowsField.value],
  );
  const [headings, setHeadings] = useHeadings(roster, sheet);
  const add = async (formValues: FormValues): Promise<string | undefined> => {
    try {
      const found = await editor.api.rosterHeadings(roster, sheet);
      setHeadings(found);
      const shown = headings ? unknownHeadings(headings) : [];
      const unseen = unknownHeadings(found).filter((heading) => !shown.includes(heading));
      if (unseen.length > 0)
        return `Check what is made of ${listed(unseen)}, and add the units again.`;
      const choices = { sheet: found.sheet, columns: matchesFor(found, matches) };
      report(await addUnits(editor, roster, choices, formValues, pictures));
    } catch (error) {
      return rosterFaults(error).slice(0, 10).join("\n");
    }
    if (!chosen) editor.setUnsent("rows", "");
    close();
    const index = editor.draft.value.units.findIndex(isUnplaced);
    if (index >= 0) startPlacing(editor, { list: "units", index });
    return undefined;
  };
  return (
    <Dialog title={chosen?.name ?? "Paste a roster"} close={close}>
      <Form label="Roster" class="roster" submit={add}>
        {isBareScan(editor.draft.value) && (
          <p class="opening-news">
            If it gives hexes, first line the picture up under Map. Until then, the hexes do not
            have their printed numbers.
          </p>
        )}
        {!chosen && (
          <Field label="Rows from a spreadsheet, with their headings">
            <textarea
              {...rowsField}
              rows={6}
              wrap="off"
              spellcheck={false}
              required
              placeholder={
                "id, name, side, strength, traits\nb1, 1st Rifles, blue, 4,\nr1, Hussars, red, 2, recon"
              }
            />
          </Field>
        )}
        <FilesField
          label={chosen ? "Or another file" : "Or a CSV file, or a workbook (.xlsx or .ods)"}
          multiple={false}
          take={([file]) => setSource({ chosen: file })}
        />
        {headings && headings.sheets.length > 1 && (
          <Field label="Sheet">
            <select
              value={sheet ?? headings.sheet}
              onChange={({ currentTarget }) => setSource({ chosen, sheet: currentTarget.value })}
            >
              {headings.sheets.map((name) => (
                <option value={name}>{name}</option>
              ))}
            </select>
          </Field>
        )}
        {headings && <RosterColumns {...{ headings, matches, setMatches }} />}
        <Field label="For rows with no side">
          <select name="side">
            {briefing.sides.map(({ id }) => (
              <option value={id}>{sideName(briefing, id)}</option>
            ))}
          </select>
        </Field>
        <Checkbox name="replaces" label="Replace the units that are there now" />
        <div class="row">
          <button class="primary">Add the units</button>
          <button type="button" onClick={close}>
            Cancel
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
