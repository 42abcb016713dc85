import type { JSX } from "preact";
import { printedLabel } from "../../map/numbering";
import { Checkbox } from "../../ui/controls";
import type { Draft, HexSheet } from "../draft/draft";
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
import { keywordIn, numberIn, type TomlTable, tablesIn, textIn, tidy } from "../draft/toml";
import { useEditor } from "../editor";
import { Choice, Entry } from "./fields";

const numberingOf = ({ sheet }: Draft): TomlTable =>
  (sheet.kind === "hex" && sheet.numbering) || {};

const withKeys = (draft: Draft, changes: TomlTable): Draft =>
  withNumbering(draft, tidy({ ...numberingOf(draft), ...changes }));

const withAxis = (draft: Draft, axis: AxisKey, changes: TomlTable): Draft =>
  withKeys(draft, { [axis]: tidy({ ...axisIn(numberingOf(draft)[axis]), ...changes }) });

/** For after the hexes are turned: only the axis that zigzags can be staggered or slanted. */
export function withStraightAxis(draft: Draft): Draft {
  if (draft.sheet.kind !== "hex" || !draft.sheet.numbering) return draft;
  const straight = zigzagOf(draft.sheet) === "rows" ? "columns" : "rows";
  return withAxis(draft, straight, { stagger: undefined, slant: undefined });
}

/** What is set for letters means nothing to numbers, and the other way round. */
const startingFrom = (from: string | undefined): TomlTable =>
  /^\d*$/.test(from ?? "")
    ? { from, digits: undefined, skip: undefined, after_z: undefined }
    : { from, digits: undefined };

function AxisFields({ sheet, axis }: { sheet: HexSheet; axis: AxisKey }): JSX.Element {
  const editor = useEditor();
  const keys = axisIn(sheet.numbering?.[axis]);
  const step = numberIn(keys.step) ?? 1;
  return (
    <div>
      <Entry
        label={axis === "columns" ? "First column" : "First row"}
        value={keys.from}
        usual={usualFirst(sheet)}
        edit={(draft, from) => withAxis(draft, axis, startingFrom(from))}
      />
      <Checkbox
        label={axis === "columns" ? "Columns count down" : "Rows count down"}
        checked={step < 0}
        onChange={() =>
          editor.change((draft) => withAxis(draft, axis, { step: step === -1 ? undefined : -step }))
        }
      />
    </div>
  );
}

function ZigzagFields({ sheet }: { sheet: HexSheet }): JSX.Element {
  const editor = useEditor();
  const axis = zigzagOf(sheet);
  const keys = axisIn(sheet.numbering?.[axis]);
  const set = (changes: TomlTable): void =>
    editor.change((draft) => withAxis(draft, axis, changes));
  return (
    <>
      <Choice
        label={axis === "rows" ? "Every second column" : "Every second row"}
        value={textIn(keys.stagger) || "0"}
        options={[
          ["0", "Numbered alike"],
          ["1", "One higher"],
          ["-1", "One lower"],
        ]}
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

export function NumberingFields({ sheet }: { sheet: HexSheet }): JSX.Element {
  const editor = useEditor();
  const { map, fault } = printingOf(sheet);
  const sheets = tablesIn(sheet.numbering?.sheet).length;
  const [first, last] = [0, map.columns * map.rows - 1].map((cell) => printedLabel(map, cell));
  return (
    <>
      {sheets > 0 ? (
        <p>It is numbered by sheets, which you can change in a text editor.</p>
      ) : (
        <div class="grid numbering">
          <AxisFields sheet={sheet} axis="columns" />
          <AxisFields sheet={sheet} axis="rows" />
          <ZigzagFields sheet={sheet} />
          <div class="wide">
            <Entry
              label="Pattern"
              value={sheet.numbering?.pattern}
              usual={usualPattern}
              edit={(draft, pattern) => withKeys(draft, { pattern })}
            />
          </div>
        </div>
      )}
      <p class="quiet" aria-live="polite">
        {fault ?? `The top left hex is ${first ?? ""}, and the bottom right one ${last ?? ""}.`}
      </p>
      {sheet.numbering && (
        <button onClick={() => editor.change((draft) => withNumbering(draft, undefined))}>
          Use plain numbers
        </button>
      )}
    </>
  );
}
