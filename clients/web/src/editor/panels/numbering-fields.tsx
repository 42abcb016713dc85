import type { JSX } from "preact";
import { printedLabel } from "../../map/numbering";
import { Checkbox, Collapsible } from "../../ui/controls";
import type { HexSheet, Pair } from "../draft/draft";
import { withNumbering } from "../draft/labels";
import {
  axisIn,
  type AxisKey,
  printingOf,
  slantsOf,
  usualFirst,
  usualPattern,
  zigzagOf,
} from "../draft/numbering";
import {
  extentOf,
  keysOf,
  type SheetIndex,
  withAxis,
  withKeys,
  withoutSheet,
  withSheetAdded,
} from "../draft/numbering-edits";
import { keywordIn, listIn, numberIn, type TomlTable, tablesIn, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { NumberingQuiz } from "../scan/numbering-quiz";
import { Choice, Entry, keyed, NumberEntry } from "./fields";

const mostSheets = 64;

interface Props {
  sheet: HexSheet;
  index: SheetIndex;
}

const axisOf = ({ sheet, index }: Props, axis: AxisKey): TomlTable =>
  axisIn(keysOf(sheet.numbering ?? {}, index)[axis]);

const isLettered = (from: unknown): boolean => !/^-?\d*$/.test(textIn(from));

/** What is set for letters means nothing to numbers, and the other way round. */
const startingFrom = (from: string | undefined): TomlTable => ({
  from,
  digits: undefined,
  ...(isLettered(from) ? {} : { skip: undefined, after_z: undefined }),
  ...(from?.startsWith("-") ? { negative: true } : {}),
});

function AxisFields({ axis, ...props }: Props & { axis: AxisKey }): JSX.Element {
  const editor = useEditor();
  const [{ sheet, index }, keys] = [props, axisOf(props, axis)];
  const step = numberIn(keys.step) ?? 1;
  return (
    <div>
      <Entry
        label={axis === "columns" ? "First column" : "First row"}
        value={keys.from}
        usual={usualFirst(sheet)}
        edit={(draft, from) => withAxis(draft, index, axis, startingFrom(from))}
      />
      <Checkbox
        label={axis === "columns" ? "Columns count down" : "Rows count down"}
        checked={step < 0}
        onChange={() =>
          editor.change((draft) =>
            withAxis(draft, index, axis, { step: step === -1 ? undefined : -step }),
          )
        }
      />
    </div>
  );
}

function RarerFields({ axis, ...props }: Props & { axis: AxisKey }): JSX.Element {
  const editor = useEditor();
  const [{ index }, keys] = [props, axisOf(props, axis)];
  const [name, step] = [axis === "columns" ? "Column" : "Row", numberIn(keys.step) ?? 1];
  const signed = (size: number): number | undefined =>
    step > 0 && size === 1 ? undefined : Math.sign(step) * size;
  return (
    <div>
      <NumberEntry
        label={`${name} step`}
        value={Math.abs(step)}
        least={1}
        most={10}
        edit={(draft, size) => withAxis(draft, index, axis, { step: signed(size) })}
      />
      <Checkbox
        label={`${name}s go below zero`}
        checked={keys.negative === true}
        onChange={() =>
          editor.change((draft) =>
            withAxis(draft, index, axis, { negative: keys.negative ? undefined : true }),
          )
        }
      />
      {isLettered(keys.from) ? (
        <>
          <Entry
            label={`${name} letters left out`}
            value={listIn(keys.skip).map(textIn).join(", ")}
            edit={(draft, text) =>
              withAxis(draft, index, axis, {
                skip: text?.toUpperCase().match(/[^\s,;]/g) ?? undefined,
              })
            }
          />
          <Choice
            label={`${name}s after Z`}
            value={keywordIn(keys.after_z) === "ab" ? "AB" : ""}
            options={[
              ["", "AA, BB, CC"],
              ["AB", "AA, AB, AC"],
            ]}
            commit={(way) =>
              editor.change((draft) => withAxis(draft, index, axis, { after_z: way || undefined }))
            }
          />
        </>
      ) : (
        <Entry
          label={`${name} digits`}
          value={keys.digits}
          usual="As the first"
          input={{ type: "number", min: 1, max: 5, step: 1 }}
          edit={(draft, digits) =>
            withAxis(draft, index, axis, { digits: digits && Number(digits) })
          }
        />
      )}
    </div>
  );
}

const staggerOptions = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((shift): [string, string][] => [
  [`${shift}`, `${shift === 1 ? "One" : shift} higher`],
  [`-${shift}`, `${shift === 1 ? "One" : shift} lower`],
]);

function ZigzagFields(props: Props): JSX.Element {
  const editor = useEditor();
  const axis = zigzagOf(props.sheet);
  const keys = axisOf(props, axis);
  const set = (changes: TomlTable): void =>
    editor.change((draft) => withAxis(draft, props.index, axis, changes));
  return (
    <>
      <Choice
        label={axis === "rows" ? "Every second column" : "Every second row"}
        value={textIn(keys.stagger) || "0"}
        options={[["0", "Numbered alike"], ...staggerOptions]}
        commit={(shift) => set({ stagger: Number(shift) || undefined })}
      />
      <Choice
        label={axis === "rows" ? "A numbered row" : "A numbered column"}
        value={keywordIn(keys.slant)}
        options={[
          ["", "Zigzags"],
          ...slantsOf(axis).map((way): [string, string] => [way, `Slants ${way}`]),
        ]}
        commit={(slant) => set({ slant: slant || undefined })}
      />
    </>
  );
}

function CountingFields(props: Props): JSX.Element {
  const { sheet, index } = props;
  return (
    <>
      <div class="grid numbering">
        <AxisFields {...props} axis="columns" />
        <AxisFields {...props} axis="rows" />
        <ZigzagFields {...props} />
        <div class="wide">
          <Entry
            label="Pattern"
            value={keysOf(sheet.numbering ?? {}, index).pattern}
            usual={usualPattern}
            edit={(draft, pattern) => withKeys(draft, index, { pattern })}
          />
        </div>
      </div>
      <Collapsible title="Steps, zeros and letters">
        <div class="grid numbering">
          <RarerFields {...props} axis="columns" />
          <RarerFields {...props} axis="rows" />
        </div>
      </Collapsible>
    </>
  );
}

function SheetFields({ sheet, index }: { sheet: HexSheet; index: number }): JSX.Element {
  const editor = useEditor();
  const extent = extentOf(keysOf(sheet.numbering ?? {}, index), sheet);
  const entry = (label: string, key: "first" | "size", axis: 0 | 1): JSX.Element => (
    <NumberEntry
      label={label}
      value={extent[key][axis]}
      least={1}
      most={999}
      edit={(draft, count) => {
        const pair: Pair = axis === 0 ? [count, extent[key][1]] : [extent[key][0], count];
        return withKeys(draft, index, { [key]: pair });
      }}
    />
  );
  return (
    <fieldset class="numbered-sheet">
      <legend>Sheet {index + 1}</legend>
      <div class="grid">
        {entry("Starts in column", "first", 0)}
        {entry("Starts in row", "first", 1)}
        {entry("Columns on it", "size", 0)}
        {entry("Rows on it", "size", 1)}
      </div>
      <CountingFields sheet={sheet} index={index} />
      <button onClick={() => editor.change((draft) => withoutSheet(draft, index))}>
        Remove sheet {index + 1}
      </button>
    </fieldset>
  );
}

export function NumberingFields({ sheet }: { sheet: HexSheet }): JSX.Element {
  const editor = useEditor();
  const { map, fault } = printingOf(sheet);
  const sheets = tablesIn(sheet.numbering?.sheet);
  const [first, last] = [0, map.columns * map.rows - 1].map((cell) => printedLabel(map, cell));
  return (
    <>
      <p class={fault ? "fault" : "quiet"} aria-live="polite">
        {fault ?? `The top left hex is ${first ?? ""}, and the bottom right one ${last ?? ""}.`}
      </p>
      <NumberingQuiz key={`${sheet.columns} ${sheet.rows} ${sheet.stagger}`} sheet={sheet} />
      <div {...keyed(["map", "numbering"])}>
        {sheets.length === 0 && <CountingFields sheet={sheet} index={undefined} />}
        {sheets.map((_, index) => (
          <SheetFields key={index} sheet={sheet} index={index} />
        ))}
      </div>
      <div class="row">
        <button
          disabled={sheets.length >= mostSheets}
          onClick={() => editor.change(withSheetAdded)}
        >
          Add a numbered sheet
        </button>
        {sheet.numbering && (
          <button onClick={() => editor.change((draft) => withNumbering(draft, undefined))}>
            Use plain numbers
          </button>
        )}
      </div>
    </>
  );
}
